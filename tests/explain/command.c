/* projviz explain, run as a user runs it. */
#include "suites.h"

#include <cairo.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <string.h>

/* 90 degrees, square, near 1, far 5. */
static const char square[] = "1 0 0 0\n0 1 0 0\n0 0 -1.5 -2.5\n0 0 -1 0\n";

/* Returns standard output and standard error together. */
static char *run(const char *input, const char *arguments, int status)
{
    g_autofree char *program = g_shell_quote(g_getenv("PROJVIZ"));
    g_autofree char *line = g_strdup_printf("%s explain %s", program, arguments);
    g_auto(GStrv) argv = NULL;
    ck_assert(g_shell_parse_argv(line, NULL, &argv, NULL));
    const GSubprocessFlags errors =
        strstr(arguments, "--json") ? G_SUBPROCESS_FLAGS_STDERR_SILENCE : G_SUBPROCESS_FLAGS_STDERR_MERGE;
    g_autoptr(GSubprocess) child =
        g_subprocess_newv((const char *const *)argv,
                          (input ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) | G_SUBPROCESS_FLAGS_STDOUT_PIPE | errors, NULL);
    char *output = NULL;
    ck_assert(child && g_subprocess_communicate_utf8(child, input, NULL, &output, NULL, NULL));
    ck_assert_msg(g_subprocess_get_exit_status(child) == status, "%s: %s", arguments, output);
    return output;
}

static void expect_words(const char *input, const char *arguments, int status, const char *words)
{
    g_autofree char *output = run(input, arguments, status);
    ck_assert_msg(strstr(output, words), "%s: no '%s' in %s", arguments, words, output);
}

/* `wanted` is the JSON array of all that the path matches. */
static void expect_json(const char *input, const char *arguments, int status, const char *path, const char *wanted)
{
    g_autofree char *output = run(input, arguments, status);
    g_autoptr(JsonNode) root = json_from_string(output, NULL);
    ck_assert_msg(root, "not JSON: %s", output);
    g_autoptr(JsonNode) matches = json_path_query(path, root, NULL);
    g_autoptr(JsonNode) expected = json_from_string(wanted, NULL);
    g_autofree char *got = json_to_string(matches, FALSE);
    ck_assert_msg(json_node_equal(matches, expected), "%s %s is %s", arguments, path, got);
}

START_TEST(the_report_leads_with_the_likeliest_reading)
{
    expect_words(square, "", 0, "Perspective projection for OpenGL\n");
    expect_words("0.7 0 -0.7 0\n0 1 0 0\n0.7 0 0.7 -5\n0 0 0 1", "", 0, "View matrix or its inverse (undecided)\n");
    expect_words(square, "-", 0, "prj_lens_perspective(prj_radians(90), 1, 1, 5)");
    expect_words(square, "--api=WebGPU", 0, "near           1.66666");
    expect_words("0.974 0.000 0.000 0.000 0.000 1.732 0.000 0.000 0.000 0.000 -1.000 -1.000 0.000 0.000 -0.200 0.000",
                 "", 0, "infinite (or at least 390)");
}
END_TEST

START_TEST(a_point_is_followed_to_its_verdict)
{
    expect_json(square, "--json --point 1,0.5,-2 --size 800x800", 0, "$.point.ndc", "[[0.5, 0.25, 0.25]]");
    expect_json(square, "--json --point 1,0.5,-2 --size 800x800", 0, "$.point.window", "[[600.0, 500.0, 0.625]]");
    expect_json(square, "--json --point 1,0.5,2", 0, "$.point.outside", "[[\"behind\"]]");
    expect_words(square, "--point '(1, 0.5, -2)'", 0, "On screen");
    expect_words(square, "--point 1,0.5,2", 0, "2 behind the eye");
    expect_words(square, "--point -3,0,-2", 0, "left of the picture");
    expect_words(square, "--point 0,0,-0.5", 0, "closer than near");
    expect_words(square, "--point 0,9,-6", 0, "above the picture (NDC y is 1.5) and beyond far");
}
END_TEST

START_TEST(json_is_valid_whatever_happens)
{
    expect_json(square, "--json", 0, "$.readings[0].kind", "[\"perspective\"]");
    expect_json(square, "--json", 0, "$.readings[0].near", "[1.0]");
    expect_json(square, "--json", 0, "$.readings[0].far", "[5.0]");
    expect_json("2 0 0 0 0 3 0 0 0 0 0 1 0 0 10 0", "--json", 0, "$.readings[0].far", "[null]");
    expect_json("1 0 0 0 0 1 0 0 0 0 1 0 1 2 3 1", "--json", 0, "$.readings[0].eye", "[[-1.0, -2.0, -3.0]]");
    expect_json("nan 0 0 0 0 1 0 0 0 0 1 0 1 2 3 1", "--json", 1, "$.faults[*].name", "[\"nan\"]");
    expect_json("1e-8 1e20 0 0 0 0 0 0 0 0 0 0 0 0 0 0", "--json", 1, "$.readings", "[[]]");
    expect_json("1 2 3", "--json", 2, "$.readings", "[[]]");
    expect_json(NULL, "--json --bogus", 2, "$.readings", "[[]]");
    expect_json(NULL, "--json 'no \"such\" \xff file'", 2, "$.readings", "[[]]");
}
END_TEST

START_TEST(bad_input_gets_one_line)
{
    expect_words(NULL, "--api glide", 2, "no API is called 'glide'");
    expect_words(NULL, "--point 1,2", 2, "three finite numbers");
    expect_words(NULL, "--point 1,5,2,5,3", 2, "three finite numbers");
    expect_words(NULL, "--point 1,2,nan", 2, "three finite numbers");
    expect_words(NULL, "--size 0x600", 2, "--size takes");
    expect_words(NULL, "/dev/zero", 2, "not text");
    expect_words(NULL, "--as upwards", 2, "not 'upwards'");
    expect_words(NULL, ".", 2, "cannot read .");
}
END_TEST

/* The points of an images.txt do not count towards the limit, and anything else does. */
START_TEST(several_files_are_one_text_of_limited_size)
{
    g_autofree char *folder = g_dir_make_tmp("explain test XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "cameras.txt", NULL), *quoted = g_shell_quote(path);
    g_autofree char *arguments = g_strconcat("--json --point 1,2,0 - ", quoted, NULL);
    ck_assert(g_file_set_contents(path, "4 PINHOLE 640 480 500 500 320.5 240.5", -1, NULL));
    g_autoptr(GString) line = g_string_new(NULL);
    while (line->len < 1000000)
        g_string_append(line, "2362.39 248.498 58396 1784.7 268.254 -1 ");
    g_autoptr(GString) images = g_string_new(NULL);
    for (int i = 1; i <= 65; i++)
        g_string_append_printf(images, "%d 1 0 0 0 0 0 10 4 %d.jpg\n%s\n", i, i, line->str);
    expect_json(images->str, arguments, 0, "$.cameras[64].pixel", "[[370.0, 340.0]]");

    ck_assert(g_file_set_contents(path, g_strdelimit(images->str, "j", '\n'), -1, NULL));
    expect_words(NULL, quoted, 2, "over 64 MB");
    ck_assert(g_remove(path) == 0 && g_rmdir(folder) == 0);
}
END_TEST

START_TEST(the_picture_is_written)
{
    g_autofree char *folder = g_dir_make_tmp("explain test XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "frustum.png", NULL), *quoted = g_shell_quote(path);
    g_autofree char *arguments = g_strconcat("-o ", quoted, NULL);
    expect_words("1 2 3", arguments, 2, "found 3 numbers");
    ck_assert(!g_file_test(path, G_FILE_TEST_EXISTS));
    expect_words(square, arguments, 0, "OpenGL");
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    ck_assert_int_eq(cairo_image_surface_get_width(image), 1920);
    cairo_surface_destroy(image);
    ck_assert(g_remove(path) == 0 && g_rmdir(folder) == 0);
}
END_TEST

Suite *command_suite(void)
{
    return suite_of("command", (const TTest *const[]){
                                   the_report_leads_with_the_likeliest_reading, a_point_is_followed_to_its_verdict,
                                   json_is_valid_whatever_happens, bad_input_gets_one_line,
                                   several_files_are_one_text_of_limited_size, the_picture_is_written, NULL});
}
