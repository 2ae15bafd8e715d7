/* projviz export: steps, a lesson or the whole course to a file, with no display. */
#include "cairo/output.h"
#include "cairo/pages.h"
#include "cli.h"
#include "cli_moment.h"
#include "commands.h"
#include "html.h"
#include "lessons/link.h"

enum {
    SMALLEST_SIDE = 64,
    LARGEST_SIDE = 8192
};

typedef struct request {
    char *path, *step, *size;
    char **assignments;
    gboolean dark, figure;
} request;

static bool read_size(const char *text, int *width, int *height)
{
    g_auto(GStrv) sides = g_regex_split_simple("\\s*(?:[xX*,]|×)\\s*", text, G_REGEX_RAW, 0);
    gint64 across, down;
    if (g_strv_length(sides) != 2 ||
        !g_ascii_string_to_signed(g_strstrip(sides[0]), 10, SMALLEST_SIDE, LARGEST_SIDE, &across, NULL) ||
        !g_ascii_string_to_signed(g_strstrip(sides[1]), 10, SMALLEST_SIDE, LARGEST_SIDE, &down, NULL))
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

/* Every step of one lesson, or of them all. */
static bool add_steps(GArray *moments, const char *link, char **assignments)
{
    for (int i = 0; i < (link ? 1 : LESSON_COUNT); i++) {
        moment m;
        for (int number = 1; number == 1 || number <= lesson_step_count(m.lesson); number++) {
            g_autofree char *step_number = g_strdup_printf("%d", number);
            if (!cli_moment(link ? link : course[i]->name, step_number, assignments, &m))
                return false;
            g_array_append_val(moments, m);
        }
    }
    return true;
}

static bool names_html(const char *path)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && (g_ascii_strcasecmp(ending, ".html") == 0 || g_ascii_strcasecmp(ending, ".htm") == 0);
}

static int export_html(const request *r, const char *lesson_name)
{
    if (r->size || r->figure)
        return cli_fail("%s is for pictures: a web page fits itself to the browser", r->size ? "--size" : "--figure");
    if (!lesson_name && (r->step || r->assignments))
        return cli_fail("name a lesson ('projviz list' shows them) for --step or --set to apply to");
    moment start;
    if (lesson_name && !cli_moment(lesson_name, r->step, r->assignments, &start))
        return EXIT_BAD_INPUT;
    g_autoptr(GError) error = NULL;
    return html_write(r->path, lesson_name ? &start : NULL, r->dark, &error) ? EXIT_SUCCESS
                                                                             : cli_fail("%s", error->message);
}

static int export_pages(const request *r, const char *lesson_name)
{
    g_autoptr(GError) error = NULL;
    output_format format;
    if (!r->path)
        return cli_fail("export needs -o FILE, ending in .png, .svg, .pdf or .html");
    if (!output_format_of(r->path, &format, NULL))
        return cli_fail("'%s' must end in .png, .svg, .pdf or .html", r->path);
    if (!lesson_name && (format != OUTPUT_PDF || r->step))
        return cli_fail(
            "name a lesson ('projviz list' shows them): only HTML, or a PDF without --step, holds the whole course");

    const frame_kind kind = r->figure ? FRAME_FIGURE : FRAME_PAGE;
    int width = (int)frame_design_size(kind).x, height = (int)frame_design_size(kind).y;
    if (r->size && !read_size(r->size, &width, &height))
        return cli_fail("--size must be WIDTHxHEIGHT, each from %d to %d, not '%s'", SMALLEST_SIDE, LARGEST_SIDE,
                        r->size);

    g_autoptr(GArray) moments = g_array_new(FALSE, FALSE, sizeof(moment));
    const bool names_step = r->step || link_names_step(lesson_name);
    if (format == OUTPUT_PDF && !names_step) {
        if (!add_steps(moments, lesson_name, r->assignments))
            return EXIT_BAD_INPUT;
    } else {
        g_array_set_size(moments, 1);
        if (!cli_moment(lesson_name, r->step, r->assignments, &g_array_index(moments, moment, 0)))
            return EXIT_BAD_INPUT;
    }

    const pages all = {&g_array_index(moments, moment, 0), (int)moments->len, kind, r->dark};
    return pages_write(&all, r->path, width, height, &error) ? EXIT_SUCCESS : cli_fail("%s", error->message);
}

int export_command(int argc, char **argv)
{
    /* FILENAME takes the bytes as they are, whatever the locale. */
    request r = {0};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &r.path, "Write to FILE.png, .svg, .pdf or .html", "FILE"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &r.step, "Only this step, counted from 1", "N"},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &r.assignments, "Set a parameter; may be repeated", "NAME=VALUE"},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &r.size, "Pixels, or points in a PDF (default 1280x800)", "WxH"},
        {"figure", 0, 0, G_OPTION_ARG_NONE, &r.figure, "The figure alone, without text or formula", NULL},
        {"dark", 0, 0, G_OPTION_ARG_NONE, &r.dark, "Use the dark theme", NULL},
        {0},
    };
    const char *summary = "Draws a step to a file. A PDF without --step has a page per step, and without a lesson is\n"
                          "the whole course. HTML is the whole interactive course in one file, which opens at LESSON.\n"
                          "'projviz list LESSON' shows the parameters.";
    const bool parsed = cli_parse(&argc, &argv, "export [LESSON] -o FILE", summary, options, 1);
    const char *lesson_name = argc > 1 ? argv[1] : NULL;
    const int status = !parsed              ? EXIT_BAD_INPUT
                       : names_html(r.path) ? export_html(&r, lesson_name)
                                            : export_pages(&r, lesson_name);
    g_free(r.path);
    g_free(r.step);
    g_free(r.size);
    g_strfreev(r.assignments);
    return status;
}
