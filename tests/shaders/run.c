/* run-shaders FILE... holds each file's GLSL to libproj, as verify holds shaders/. It prints a line per file: the
 * file, and then the functions that differ. For tests/shaders.sh. */
#include "verify/calls.h"
#include "verify/driver.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    EXIT_SKIPPED = 77
};

static bool try_file(const char *path, guint32 seed, GError **error)
{
    g_autofree char *library = NULL;
    g_autoptr(GArray) results =
        g_file_get_contents(path, &library, NULL, error) ? try_functions(library, seed, error) : NULL;
    if (!results)
        return false;
    printf("%s:", path);
    for (guint i = 0; i < results->len; i++)
        if (function_differs(&g_array_index(results, function_result, i)))
            printf(" %s", g_array_index(results, function_result, i).name);
    putchar('\n');
    return true;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    gl_driver driver;
    const char *seed = g_getenv("PRJ_TEST_SEED");
    const bool opened = gl_driver_open(&driver, &error);
    for (int i = 1; i < argc && !error; i++)
        try_file(argv[i], seed ? (guint32)g_ascii_strtoull(seed, NULL, 10) : 1, &error);
    if (!error)
        return EXIT_SUCCESS;
    g_printerr("%s\n", error->message);
    return opened ? EXIT_FAILURE : EXIT_SKIPPED;
}
