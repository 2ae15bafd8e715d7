/* projviz export: steps, a lesson or the whole course to a file, with no display. */
#include "cairo/output.h"
#include "cairo/pages.h"
#include "cli.h"
#include "cli_language.h"
#include "commands.h"
#include "deck.h"
#include "file.h"
#include "homework.h"
#include "picture_file.h"

enum {
    SMALLEST_SIDE = 64,
    LARGEST_SIDE = 8192
};

typedef struct request {
    char *path, *step, *size, *language;
    char **links, **assignments, **images;
    gboolean dark, figure, answers;
    homework_request homework;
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

/* As deck_moments. Reading a link may choose its language, which --lang overrides. */
static GArray *requested_moments(const request *r, bool every_step)
{
    GArray *moments = deck_moments(&(deck_request){r->links, r->step, r->assignments, every_step, r->answers});
    if (r->language)
        language_choose(r->language);
    return moments;
}

static bool sets_language(char **texts)
{
    for (; texts && *texts; texts++)
        if (g_regex_match_simple("(^|[?&])\\s*lang\\s*=", *texts, G_REGEX_CASELESS | G_REGEX_RAW, 0))
            return true;
    return false;
}

static bool same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && file_same(&first, &second);
}

static bool names_html(const char *path)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && (g_ascii_strcasecmp(ending, ".html") == 0 || g_ascii_strcasecmp(ending, ".htm") == 0);
}

static int export_html(const request *r)
{
    if (r->size || r->figure)
        return cli_fail("%s is for pictures: a web page fits itself to the browser", r->size ? "--size" : "--figure");
    if (r->images)
        return cli_fail("--image is not for a web page: drop the picture on the open page");
    if (!*r->links && (r->step || r->assignments))
        return cli_fail("name a lesson ('projviz list' shows them) for --step or --set to apply to");
    g_autoptr(GArray) start = *r->links ? requested_moments(r, false) : NULL;
    if (*r->links && !start)
        return EXIT_BAD_INPUT;
    if (r->answers || (start && start->len > 1))
        return cli_fail("a web page holds the whole course, and opens at one step: several, or --answers, need a PDF");

    const bool language_asked = r->language || sets_language(r->links) || sets_language(r->assignments);
    const html_opening opening = {start ? &g_array_index(start, moment, 0) : NULL, r->dark,
                                  language_asked ? languages[language_chosen()].code : NULL, NULL};
    g_autoptr(GError) error = NULL;
    return html_write(r->path, &opening, &error) ? EXIT_SUCCESS : cli_fail("%s", error->message);
}

static int export_pages(const request *r)
{
    g_autoptr(GError) error = NULL;
    output_format format;
    if (!r->path)
        return cli_fail("export needs -o FILE, ending in .png, .svg, .pdf or .html");
    if (!output_format_of(r->path, &format, NULL))
        return cli_fail("'%s' must end in .png, .svg, .pdf or .html", r->path);
    if (!*r->links && (format != OUTPUT_PDF || r->step))
        return cli_fail(
            "name a lesson ('projviz list' shows them): only HTML, or a PDF without --step, holds the whole course");

    const frame_kind kind = r->figure ? FRAME_FIGURE : FRAME_PAGE;
    int width = (int)frame_design_size(kind).x, height = (int)frame_design_size(kind).y;
    if (r->size && !read_size(r->size, &width, &height))
        return cli_fail("--size must be WIDTHxHEIGHT, each from %d to %d, not '%s'", SMALLEST_SIDE, LARGEST_SIDE,
                        r->size);

    g_autoptr(GArray) moments = requested_moments(r, format == OUTPUT_PDF);
    if (!moments)
        return EXIT_BAD_INPUT;
    if (moments->len > 1 && format != OUTPUT_PDF)
        return cli_fail("that makes %u pages, and only a PDF holds more than one", moments->len);
    for (char **image = r->images; image && *image; image++) {
        if (same_file(*image, r->path))
            return cli_fail("'%s' is this command's own input: give -o another file", r->path);
        if (!picture_file_use(*image, NULL, &error))
            return cli_fail("%s", error->message);
    }

    const pages all = {&g_array_index(moments, moment, 0), (int)moments->len, kind, r->dark};
    return pages_write(&all, r->path, width, height, &error) ? EXIT_SUCCESS : cli_fail("%s", error->message);
}

static int export_homework(const request *r)
{
    const homework_request *asked = &r->homework;
    if (!asked->lists)
        return cli_fail("--student, --key, --edition and --tries go with --homework LIST");
    if (*r->links)
        return cli_fail("unexpected argument '%s': part the homework's list with commas, and quote a name", *r->links);
    if (r->step || r->assignments || r->size || r->figure || r->answers || r->images)
        return cli_fail("--step, --set, --size, --figure, --answers and --image do not apply to --homework");
    if (!names_html(r->path))
        return r->dark ? cli_fail("--dark does not apply to sheets") : export_homework_sheets(asked, r->path);
    const html_opening opening = {.dark = r->dark, .language = r->language ? languages[language_chosen()].code : NULL};
    return export_homework_page(asked, r->path, opening);
}

static int export_requested(const request *r)
{
    const homework_request *asked = &r->homework;
    if (asked->lists || asked->students || asked->key || asked->edition || asked->tries)
        return export_homework(r);
    return names_html(r->path) ? export_html(r) : export_pages(r);
}

int export_command(int argc, char **argv)
{
    /* FILENAME takes the bytes as they are, whatever the locale. */
    request r = {0};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &r.path, "Write to FILE.png, .svg, .pdf or .html", "FILE"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &r.step, "Only this step, counted from 1, or these: 2-5", "N"},
        {"answers", 0, 0, G_OPTION_ARG_NONE, &r.answers, "Show each prediction and challenge posed, then solved", NULL},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &r.assignments, "Set a parameter; may be repeated", "NAME=VALUE"},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &r.size, "Pixels, or points in a PDF (default 1280x800)", "WxH"},
        {"figure", 0, 0, G_OPTION_ARG_NONE, &r.figure, "The figure alone, without text or formula", NULL},
        {"dark", 0, 0, G_OPTION_ARG_NONE, &r.dark, "Use the dark theme", NULL},
        {"image", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &r.images, "A PNG or JPEG as the slide, or if 2:1, the sky",
         "FILE"},
        {"homework", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &r.homework.lists,
         "Set these challenges, such as ramp:middle,depth, or all", "LIST"},
        {"edition", 0, 0, G_OPTION_ARG_FILENAME, &r.homework.edition, "Vary the homework's problems, such as by year",
         "WORD"},
        {"tries", 0, 0, G_OPTION_ARG_FILENAME, &r.homework.tries, "Tries at each of its challenges (default 3)", "N"},
        {"student", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &r.homework.students,
         "Write its A4 sheets for this name; may be repeated", "NAME"},
        {"key", 0, 0, G_OPTION_ARG_NONE, &r.homework.key, "Add the worked answers to the sheets", NULL},
        CLI_LANGUAGE_OPTION(&r.language),
        {0},
    };
    const char *summary =
        "Draws steps to a file. A LESSON is such as ramp, ramp/4, ramp/2-5 or ramp,depth. A PDF has a\n"
        "page per step, and without a lesson is the whole course. HTML is the whole interactive course\n"
        "in one file, which opens at LESSON. 'projviz list LESSON' shows the parameters.";
    const bool parsed =
        cli_parse(&argc, &argv, "export [LESSON...] -o FILE", summary, options, G_MAXINT) && cli_language(r.language);
    r.links = argv + 1;
    const int status = parsed ? export_requested(&r) : EXIT_BAD_INPUT;
    g_strfreev(r.homework.lists);
    g_free(r.homework.edition);
    g_free(r.homework.tries);
    g_strfreev(r.homework.students);
    g_free(r.language);
    g_strfreev(r.images);
    g_free(r.path);
    g_free(r.step);
    g_free(r.size);
    g_strfreev(r.assignments);
    return status;
}
