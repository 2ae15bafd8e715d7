/* Sweeps each control and turns the view in every step, with no window, and prints the slowest frames and what the heap
 * does. */
#include "window/chrome.h"

#include <malloc.h>
#include <stdio.h>

enum {
    STOPS = 12, /* along each drag */
    TRIES = 3,  /* of each frame; the fastest counts, since other processes only add time */
    LONG_RUN = 10000
};

typedef struct result {
    const moment *moment;
    double milliseconds, hurried;
} result;

static cairo_surface_t *surface;

static double draw(shell *sh)
{
    const gint64 start = g_get_monotonic_time();
    cairo_t *cr = cairo_create(surface);
    shell_draw(sh, cr, PAGE_WIDTH, PAGE_HEIGHT, NULL);
    cairo_destroy(cr);
    return (double)(g_get_monotonic_time() - start) / 1000;
}

/* The slowest frame while each control in turn sweeps its range, as in a drag or Play, and then the outside view turns.
 */
static double slowest_frame(shell *sh, bool hurried)
{
    sh->hurried = hurried;
    moment *m = shell_moment(sh);
    m->values[GUESS] = 1;
    const moment start = *m;
    int indices[MOST_PARAMETERS + 1];
    const int count = moment_controls(m, indices) + 1;
    indices[count - 1] = VIEW_TURN;
    double slowest = 0;
    for (int frame = 0; frame < count * STOPS; frame++) {
        const int index = indices[frame / STOPS];
        moment_move(m, index, parameter_at(moment_parameter(m, index), (frame % STOPS) / (STOPS - 1.0)));
        double fastest = INFINITY;
        for (int try = 0; try < TRIES; try++)
            fastest = fmin(fastest, draw(sh));
        slowest = fmax(slowest, fastest);
        *m = start;
    }
    return slowest;
}

static int slower_first(const void *a, const void *b)
{
    const double first = ((const result *)a)->milliseconds, second = ((const result *)b)->milliseconds;
    return (first < second) - (first > second);
}

static double heap_megabytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

/* Round and round the course, with a slightly different value every time. */
static void long_run(shell *sh, int steps)
{
    for (int frame = 0; frame < LONG_RUN; frame++) {
        if (frame % steps == 0)
            shell_act(sh, ACTION_LESSON, 0);
        draw(sh);
        if (sh->offered.handle_count > 0) {
            const handle *h = &sh->offered.handles[frame % sh->offered.handle_count];
            handle_drag(h, polar(h->at, 20, frame), shell_moment(sh));
        }
        shell_act(sh, ACTION_NEXT, 0);
        if ((frame + 1) % (LONG_RUN / 5) == 0)
            printf("| %d | %.1f |\n", frame + 1, heap_megabytes());
    }
}

int main(void)
{
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE_WIDTH, PAGE_HEIGHT);
    g_autoptr(shell) sh = shell_new(NULL);
    result results[LESSON_COUNT * MOST_STEPS];
    int steps = 0;
    for (int i = 0; i < LESSON_COUNT; i++)
        for (int s = 0; s < lesson_step_count(course[i]); s++) {
            const double hurried = slowest_frame(sh, true);
            results[steps++] = (result){shell_moment(sh), slowest_frame(sh, false), hurried};
            shell_act(sh, ACTION_NEXT, 0);
        }

    qsort(results, (size_t)steps, sizeof *results, slower_first);
    printf("\n| Slowest frame of a drag, 1280x800 | ms | ms, coarse |\n|---|---:|---:|\n");
    for (int i = 0; i < 5; i++)
        printf("| `%s`, step %d | %.1f | %.1f |\n", results[i].moment->lesson->name, results[i].moment->step + 1,
               results[i].milliseconds, results[i].hurried);
    printf("| median of all %d steps | %.1f | |\n", steps, results[steps / 2].milliseconds);

    printf("\n| Frames drawn | Heap, MB |\n|---:|---:|\n");
    long_run(sh, MAX(steps, 1));
    cairo_surface_destroy(surface);
    return EXIT_SUCCESS;
}
