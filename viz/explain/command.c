#include "cairo/output.h"
#include "cli.h"
#include "commands.h"
#include "output/reports.h"
#include "text/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    EXIT_NO_CAMERA = 1,
    MOST_FILES = 1000
};

typedef struct options {
    char *api, *as, *point, *size, *output;
    gboolean json, all, dark;
} options;

/* Exactly `count` finite numbers with one of `separators` between each two, in brackets or not. */
static bool read_floats(const char *text, const char *separators, double *values, int count)
{
    text += strspn(text, " ([");
    for (int i = 0; i < count; i++) {
        g_autofree char *part = g_strndup(text, strcspn(text, separators));
        char *end;
        values[i] = g_ascii_strtod(part, &end);
        text += strlen(part);
        if (end == part || end[strspn(end, "f )]")] || !isfinite((float)values[i]) || (*text != 0) != (i + 1 < count))
            return false;
        text += *text != 0;
    }
    return true;
}

static bool read_inquiry(const options *given, inquiry *asked, GError **error)
{
    double xyz[3] = {0}, size[2] = {0};
    output_format format;
    if (given->api && !graphics_api_named(given->api, &asked->api))
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "no API is called '%s': try opengl, vulkan, direct3d, metal or webgpu", given->api);
    else if (given->point && !read_floats(given->point, ",;", xyz, 3))
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "--point takes three finite numbers such as 1,0.5,-2, not '%s'", given->point);
    else if (given->size &&
             !(read_floats(given->size, "xX,", size, 2) && MIN(size[0], size[1]) >= 1 && MAX(size[0], size[1]) <= 1e6f))
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "--size takes a width and a height from 1 to a million, such as 1920x1080, not '%s'", given->size);
    else if ((!given->as || hints_named(given->as, &asked->as, error)) && given->output)
        output_format_of(given->output, &format, error);
    asked->has_point = given->point != NULL;
    asked->point = (prj_dvec3){xyz[0], xyz[1], xyz[2]};
    asked->size = (prj_vec2){(float)size[0], (float)size[1]};
    return !*error;
}

static bool append_file(GString *text, const char *path, GError **error)
{
    if (strcmp(path, "-") == 0) {
        if (isatty(STDIN_FILENO))
            fputs("Paste a matrix or a camera file, then press Ctrl+D on a new line.\n", stderr);
        return text_append_file(text, stdin, "standard input", error);
    }
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(error, "cannot read %s: %s", path, g_strerror(errno));
    const bool read = text_append_file(text, file, path, error);
    fclose(file);
    return read;
}

/* Several files are one text, parted as YAML's documents are. */
static explanation *explain_files(char *const *paths, int count, inquiry asked, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < MAX(count, 1); i++)
        if (!append_file(g_string_append(text, i ? "\n\n---\n" : ""), count ? paths[i] : "-", error))
            return NULL;
    return explanation_new(text->str, asked, error);
}

typedef struct page {
    const explanation *explanation;
    bool dark;
} page;

static void paint_page(cairo_t *cr, double width, double height, G_GNUC_UNUSED int number, void *data)
{
    const page *p = data;
    canvas c = canvas_on_cairo(cr, width, height, pt(PAGE_WIDTH, PAGE_HEIGHT), p->dark);
    explanation_draw(&c, c.page, p->explanation);
    canvas_end(&c);
}

static void print_json(const explanation *e, const char *error)
{
    g_autofree char *json = json_report(e, error);
    puts(json);
}

static int run(const options *given, char *const *paths, int count)
{
    g_autoptr(GError) error = NULL;
    inquiry asked = {0};
    g_autoptr(explanation) e = read_inquiry(given, &asked, &error) ? explain_files(paths, count, asked, &error) : NULL;
    if (e && given->output)
        output_write(given->output, PAGE_WIDTH * 3 / 2, PAGE_HEIGHT * 3 / 2, 1, paint_page, &(page){e, given->dark},
                     &error);
    if (given->json)
        print_json(error ? NULL : e, error ? error->message : NULL);
    if (error)
        return cli_fail("%s", error->message);
    if (!given->json) {
        g_autofree char *report = text_report(e, given->all);
        fputs(report, stdout);
    }
    return first_camera(e) ? 0 : EXIT_NO_CAMERA;
}

int explain_command(int argc, char **argv)
{
    options given = {0};
    const GOptionEntry entries[] = {
        {"api", 0, 0, G_OPTION_ARG_STRING, &given.api,
         "Keep the readings that fit opengl, vulkan, direct3d, metal or webgpu", "NAME"},
        {"as", 0, 0, G_OPTION_ARG_STRING, &given.as, "Settle what the numbers cannot, as in camera-to-world,opencv",
         "WORDS"},
        {"point", 0, 0, G_OPTION_ARG_STRING, &given.point, "Follow a point to the screen", "X,Y,Z"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &given.size, "The viewport, to place the point and check the lens", "WxH"},
        {"all", 0, 0, G_OPTION_ARG_NONE, &given.all, "List every camera, and the unlikely readings too", NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &given.json, "Print JSON", NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, "Draw the frusta in a PNG, SVG or PDF file", "FILE"},
        {"dark", 0, 0, G_OPTION_ARG_NONE, &given.dark, "Draw on a dark page", NULL},
        {0},
    };
    const bool wants_json = g_strv_contains((const char *const *)argv, "--json");
    const bool parsed = cli_parse(
        &argc, &argv, "explain [FILE...]",
        "Says which cameras a pasted matrix or a camera file holds. Reads standard input if there is no FILE.", entries,
        MOST_FILES);
    if (!parsed && wants_json)
        print_json(NULL, "the command line is wrong: see projviz explain --help");
    const int status = parsed ? run(&given, argv + 1, argc - 1) : EXIT_BAD_INPUT;
    g_free(given.api), g_free(given.as), g_free(given.point), g_free(given.size), g_free(given.output);
    return status;
}
