#include "cairo/output.h"
#include "cli.h"
#include "commands.h"
#include "explanation.h"

#include <errno.h>
#include <gio/gio.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    EXIT_NO_CAMERA = 1
};

typedef struct options {
    char *api, *point, *size, *output;
    gboolean json, all, dark;
} options;

/* Exactly `count` finite numbers with one of `separators` between each two, in brackets or not. */
static bool read_floats(const char *text, const char *separators, float *values, int count)
{
    text += strspn(text, " ([");
    for (int i = 0; i < count; i++) {
        g_autofree char *field = g_strndup(text, strcspn(text, separators));
        char *end;
        values[i] = (float)g_ascii_strtod(field, &end);
        text += strlen(field);
        if (end == field || end[strspn(end, "f )]")] || !isfinite(values[i]) || (*text != 0) != (i + 1 < count))
            return false;
        text += *text != 0;
    }
    return true;
}

static bool read_question(const options *given, question *asked, GError **error)
{
    float xyz[3] = {0}, size[2] = {0};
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
    else if (given->output)
        output_format_of(given->output, &format, error);
    asked->has_point = given->point != NULL;
    asked->point = (prj_vec3){xyz[0], xyz[1], xyz[2]};
    asked->size = (prj_vec2){size[0], size[1]};
    return !*error;
}

/* Reads one byte past the limit and no more, so that an endless input is refused at once. */
static explanation *explain_file(const char *path, question asked, GError **error)
{
    const bool piped = !path || strcmp(path, "-") == 0;
    if (piped && isatty(STDIN_FILENO))
        fputs("Paste a 4x4 matrix, then press Ctrl+D on a new line.\n", stderr);
    FILE *file = piped ? stdin : fopen(path, "rb");
    g_autofree char *text = file ? g_malloc(PASTE_MOST_BYTES + 1) : NULL;
    const size_t length = file ? fread(text, 1, PASTE_MOST_BYTES + 1, file) : 0;
    if (!file || ferror(file))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "cannot read %s: %s", piped ? "standard input" : path,
                    g_strerror(errno));
    if (file && !piped)
        fclose(file);
    return *error ? NULL : explanation_new(text, length, asked, error);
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

static int run(const options *given, const char *path)
{
    g_autoptr(GError) error = NULL;
    question asked = {0};
    g_autoptr(explanation) e = read_question(given, &asked, &error) ? explain_file(path, asked, &error) : NULL;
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
    return first_reading(e) ? 0 : EXIT_NO_CAMERA;
}

int explain_command(int argc, char **argv)
{
    options given = {0};
    const GOptionEntry entries[] = {
        {"api", 0, 0, G_OPTION_ARG_STRING, &given.api,
         "Keep the readings that fit opengl, vulkan, direct3d, metal or webgpu", "NAME"},
        {"point", 0, 0, G_OPTION_ARG_STRING, &given.point, "Follow a point to the screen", "X,Y,Z"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &given.size, "The viewport, to place the point and check the aspect",
         "WxH"},
        {"all", 0, 0, G_OPTION_ARG_NONE, &given.all, "List the unlikely readings too", NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &given.json, "Print JSON", NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, "Draw the frustum in a PNG, SVG or PDF file", "FILE"},
        {"dark", 0, 0, G_OPTION_ARG_NONE, &given.dark, "Draw on a dark page", NULL},
        {0},
    };
    const bool wants_json = g_strv_contains((const char *const *)argv, "--json");
    const bool parsed =
        cli_parse(&argc, &argv, "explain [FILE]",
                  "Says which camera a pasted 4x4 matrix is. Reads standard input if there is no FILE.", entries, 1);
    if (!parsed && wants_json)
        print_json(NULL, "the command line is wrong: see projviz explain --help");
    const int status = parsed ? run(&given, argc > 1 ? argv[1] : NULL) : EXIT_BAD_INPUT;
    g_free(given.api), g_free(given.point), g_free(given.size), g_free(given.output);
    return status;
}
