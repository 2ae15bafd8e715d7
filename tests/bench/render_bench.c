/* Times the software renderer against Mesa's llvmpipe on the harness scenes, one thread each, and prints a table.
 *
 * Both draw the same colours. OpenGL's meshes, textures and shaders are ready beforehand, and its picture is not read
 * back. Decals are left out, since only one side cuts them beforehand. An argument picks one scene. */
#include "verify/opengl.h"
#include "verify/subject.h"
#include "verify/views.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    WIDTH = 1280,
    HEIGHT = 800,
    TURNS = 15,
    FRAMES_PER_TURN = 3
};

/* On a busy machine a wall clock would favour the side with the shorter frames, which are interrupted less. */
static double processor_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* The fraction of pixels in which some channel differs visibly. */
static double fraction_unlike(const uint32_t *a, const uint32_t *b)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        bool unlike = false;
        for (int shift = 0; shift < 24; shift += 8)
            unlike |= abs((int)(a[i] >> shift & 255) - (int)(b[i] >> shift & 255)) > 4;
        count += unlike;
    }
    return (double)count / (WIDTH * HEIGHT);
}

static bool race(const verify_case *which, const gl_driver *driver, gl_renderer *renderer, GError **error)
{
    static uint32_t ours[WIDTH * HEIGHT], theirs[WIDTH * HEIGHT];
    const verify_view view = view_of_case(which, 0, 0, driver);
    subject built = subject_new(&view.plan);
    double best[2] = {INFINITY, INFINITY};
    bool drawn = true;
    for (int frame = 0; drawn && frame < 2 * TURNS * FRAMES_PER_TURN; frame++) {
        const int side = frame / FRAMES_PER_TURN % 2;
        const double start = processor_milliseconds();
        if (side == 0)
            subject_draw(&built, (render_target){WIDTH, HEIGHT, ours, NULL});
        else
            drawn = gl_renderer_draw(renderer, &view.plan, error);
        best[side] = fmin(best[side], processor_milliseconds() - start);
    }
    subject_free(&built);
    if (!drawn)
        return false;

    gl_renderer_read(renderer, (render_target){WIDTH, HEIGHT, theirs, NULL}, NULL);
    if (fraction_unlike(ours, theirs) > 0.001) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "the two pictures of %s differ", which->name);
        return false;
    }
    printf("| %s | %.2f | %.2f | %.1fx |\n", which->name, best[0], best[1], best[1] / best[0]);
    return true;
}

int main(int argc, char **argv)
{
    g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", false);
    g_setenv("LP_NUM_THREADS", "0", false);
    g_autoptr(GError) error = NULL;
    gl_driver driver;
    if (gl_driver_open(&driver, &error)) {
        gl_renderer *renderer = gl_renderer_new(&driver, WIDTH, HEIGHT, false);
        printf("One frame at %d x %d, against %s, OpenGL %s.\n\n", WIDTH, HEIGHT, driver.renderer, driver.version);
        puts("| Scene | libproj, ms | OpenGL, ms | Speed-up |\n|---|--:|--:|--:|");
        for (int i = 0; i < verify_case_count && !error; i++)
            if (strcmp(verify_cases[i].name, "decals") != 0 && (argc < 2 || strcmp(argv[1], verify_cases[i].name) == 0))
                race(&verify_cases[i], &driver, renderer, &error);
        gl_renderer_free(renderer);
    }
    if (error)
        fprintf(stderr, "bench-render: %s\n", error->message);
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
