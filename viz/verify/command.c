#include "cairo/output.h"
#include "cli.h"
#include "commands.h"
#include "report.h"
#include "shaders.h"

enum {
    EXIT_DIFFERS = 1,
    EXIT_NO_OPENGL = 77, /* what automake takes for a skipped test */
    MOST_CAMERAS = 1000
};

typedef struct options {
    char *output, *mistake, *scene;
    int cameras, seed;
} options;

static bool is_named(const char *name, const char *typed)
{
    g_autofree char *plain = g_strdelimit(g_strstrip(g_strdup(typed)), "_ ", '-');
    return g_ascii_strcasecmp(name, plain) == 0;
}

static bool find_mistake(const char *typed, mistake *found)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (mistake fault = MISTAKE_NONE; fault < MISTAKE_COUNT; fault++) {
        if (!render_can_make(fault))
            continue;
        *found = fault;
        if (is_named(mistake_story_of(fault)->name, typed))
            return true;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", mistake_story_of(fault)->name);
    }
    cli_fail("verify has no mistake called '%s': try %s", typed, names->str);
    return false;
}

static const verify_case *find_case(const char *typed)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < verify_case_count; i++) {
        if (is_named(verify_cases[i].name, typed))
            return &verify_cases[i];
        g_string_append_printf(names, "%s%s", i ? ", " : "", verify_cases[i].name);
    }
    cli_fail("no scene is called '%s': try %s", typed, names->str);
    return NULL;
}

/* `only` may be NULL, for every scene and the functions of shaders/. */
static int run(verify_report report, const verify_case *only, const char *output)
{
    g_autoptr(GError) error = NULL;
    report.case_count = only ? 1 : verify_case_count;
    g_autofree case_result *cases = report.cases = g_new0(case_result, (gsize)report.case_count);
    gl_renderer *renderer = gl_renderer_new(report.setting.driver, VIEW_WIDTH, VIEW_HEIGHT, true);
    print_heading(&report);
    for (int i = 0; i < report.case_count && !error; i++)
        if (try_case(only ? only : &verify_cases[i], report.setting, renderer, &cases[i], &error))
            print_case(&cases[i]);
    gl_renderer_free(renderer);
    g_autofree char *library = shader_library();
    g_autoptr(GArray) functions = only || error ? NULL : try_functions(library, (guint32)report.setting.seed, &error);
    report.functions = functions;
    if (error)
        return cli_fail("%s", error->message);

    print_conclusion(&report);
    if (output && !write_report(&report, output, &error))
        return cli_fail("%s", error->message);
    return all_agree(&report) ? EXIT_SUCCESS : EXIT_DIFFERS;
}

static int verify(const options *given)
{
    g_autoptr(GError) error = NULL;
    output_format format;
    mistake fault = MISTAKE_NONE;
    const verify_case *only = given->scene ? find_case(given->scene) : NULL;
    if ((given->scene && !only) || (given->mistake && !find_mistake(given->mistake, &fault)))
        return EXIT_BAD_INPUT;
    if (given->cameras < 0 || given->cameras > MOST_CAMERAS)
        return cli_fail("--cameras takes a number from 0 to %d, not %d", MOST_CAMERAS, given->cameras);
    if (given->output && !output_format_of(given->output, &format, &error))
        return cli_fail("%s", error->message);

    gl_driver driver;
    if (!gl_driver_open(&driver, &error)) {
        cli_fail("%s", error->message);
        return EXIT_NO_OPENGL;
    }
    const trial_setting setting = {.driver = &driver, .fault = fault, .views = 1 + given->cameras, .seed = given->seed};
    return run((verify_report){.setting = setting}, only, given->output);
}

int verify_command(int argc, char **argv)
{
    options given = {.cameras = 8, .seed = 1};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output,
         "Write a report: a PDF, or its first page as PNG or SVG", "FILE"},
        {"mistake", 0, 0, G_OPTION_ARG_STRING, &given.mistake, "Put a classic error into our side, such as affine",
         "NAME"},
        {"scene", 0, 0, G_OPTION_ARG_STRING, &given.scene, "Draw only this scene", "NAME"},
        {"cameras", 0, 0, G_OPTION_ARG_INT, &given.cameras, "Random cameras per scene, after its own (8)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &given.seed, "Seed of the random cameras (1)", "N"},
        {0},
    };
    const char *summary = "Draws each scene with libproj and with this machine's OpenGL, and compares them.\n"
                          "Exits with 0 if they agree, 1 if they differ, and 77 if there is no OpenGL.";
    const int status =
        cli_parse(&argc, &argv, "verify [-o FILE]", summary, entries, 0) ? verify(&given) : EXIT_BAD_INPUT;
    g_free(given.output);
    g_free(given.mistake);
    g_free(given.scene);
    return status;
}
