/* Checks that the contenders for each job agree, then times them in turns and prints Markdown tables.
 * An argument keeps only the jobs whose title holds it. */
#include "workload.h"

#include <libproj/batch/lanes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MOST_CONTENDERS = 40,
    SIZE_COUNT = 5,
    CHECKED = 1000
};

static const size_t sizes[SIZE_COUNT] = {1, 16, 1000, 30000, 10000000};

static const struct {
    const char *title;
    size_t floats; /* of output to compare, after CHECKED points */
    int sizes;
} jobs[JOB_COUNT] = {
    [PROJECT] = {"Project", 3 * CHECKED, 5},
    [UNPROJECT] = {"Unproject", 3 * CHECKED, 5},
    [BOXES] = {"Cull boxes", 0, 5},
    [SPHERES] = {"Cull spheres", 0, 5},
    [BUFFER] = {"Depth buffer to points", 3 * CHECKED, 5},
    [SCREEN] = {"Screen formula", 3 * CHECKED, 5},
    [SPAN] = {"Perspective span", CHECKED, 5},
    [LOOKUP] = {"Projector lookup", 3 * CHECKED, 5},
    [SKY] = {"Sky directions", 3 * CHECKED, 5},
    [CUBE] = {"Cube lookup", 3 * CHECKED, 5},
    [STRIDED] = {"Project, 16 bytes apart", 3 * CHECKED, 5},
    [DOUBLES] = {"Project doubles", 3 * CHECKED, 5},
    [DISTORT] = {"Project with distortion", 2 * CHECKED, 4},
    [UNDISTORT] = {"Distorted pixel to ray", 3 * CHECKED, 4},
    [FISHEYE] = {"Project through a fisheye", 2 * CHECKED, 4},
    [UNFISHEYE] = {"Fisheye pixel to ray", 3 * CHECKED, 4},
    [REPROJECT] = {"Reproject", 3 * CHECKED, 5},
    [TRIANGLES] = {"Ray and triangles", 1, 4},
    [PICK] = {"Pick ray", 6 * CHECKED, 3},
    [SET_UP] = {"Camera set-up", 16, 1},
    [OTHER_CALLS] = {"Other calls", 0, 1},
};

typedef struct contender {
    role role;
    char name[96];
    contender_function *run;
    size_t lanes;
    double nanoseconds[SIZE_COUNT];
} contender;

static contender contenders[JOB_COUNT][MOST_CONTENDERS];
static int contender_counts[JOB_COUNT];

static size_t widest(void)
{
#if WIDEST == 16
    __builtin_cpu_init();
    return CAN_RUN_16 ? 16 : CAN_RUN_8 ? 8 : 4;
#else
    return WIDEST;
#endif
}

static void add_contender(job which, role as, const char *name, size_t lanes, contender_function *run)
{
    if (contender_counts[which] == MOST_CONTENDERS)
        abort();
    contender *added = &contenders[which][contender_counts[which]++];
    *added = (contender){.role = as, .run = run, .lanes = lanes};
    if (as == BINARY || lanes == 0)
        snprintf(added->name, sizeof added->name, "%s%s", name, as == BINARY || as == REFERENCE ? "" : " (-O2)");
    else
        snprintf(added->name, sizeof added->name, "%s (%zu-bit)", name, 32 * lanes);
}

/* The -O2 builds are for comparing single calls. */
void enter(job which, role as, const char *name, size_t lanes, contender_function *run)
{
    for (size_t width = widest(); as == OURS && width >= 4; width /= 2)
        add_contender(which, as, name, width, run);
    const bool single = which >= PICK, both = which == PROJECT || which == BOXES || which == TRIANGLES;
    if (as == PEER ? both || single == (lanes == 0) : as != OURS && (as == USER_LOOP) == (lanes > 0))
        add_contender(which, as, name, lanes, run);
}

static void run(const contender *c, const workload *w, size_t repeats)
{
    prj_most_lanes = c->lanes ? c->lanes : 16;
    for (size_t i = 0; i < repeats; i++)
        c->run(w);
}

/* Loose enough for peers that invert a float matrix, and for a point that rounding moves across a side. */
static bool all_agree(job which, workload w)
{
    static float expected[6 * CHECKED];
    static uint8_t expected_flags[CHECKED];
    w.count = CHECKED;
    for (int c = 0; c < contender_counts[which] && which != OTHER_CALLS; c++) {
        const contender *it = &contenders[which][c];
        if (it->role == REFERENCE)
            continue;
        memset(w.out, 0, sizeof expected);
        memset(w.flags, 0, CHECKED);
        run(it, &w, 1);
        if (c == 0) {
            memcpy(expected, w.out, sizeof expected);
            memcpy(expected_flags, w.flags, CHECKED);
        }

        /* OpenCV gives a ray as x / z and y / z, and stops short of converging. */
        const prj_vec2 *slopes = (const prj_vec2 *)w.out;
        for (size_t i = CHECKED; it->role == BINARY && (which == UNDISTORT || which == UNFISHEYE) && i-- > 0;)
            w.out[i] = prj_normalize((prj_vec3){slopes[i].x, slopes[i].y, 1});

        const float *got = &w.out->x;
        int wrong = 0, flips = 0;
        for (size_t i = 0; i < jobs[which].floats; i++)
            wrong +=
                isnan(got[i]) != isnan(expected[i]) || fabsf(got[i] - expected[i]) > 5e-3f + 1e-4f * fabsf(expected[i]);
        for (size_t i = 0; i < CHECKED && (it->role <= OUR_LOOP || jobs[which].floats == 0); i++)
            flips += w.flags[i] != expected_flags[i];
        if (wrong > 0 || flips > 1) {
            fprintf(stderr, "%s: %s disagrees on %d values and %d flags\n", jobs[which].title, it->name, wrong, flips);
            return false;
        }
    }
    return true;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e9 * (double)time.tv_sec + (double)time.tv_nsec;
}

/* The best of many short turns, which another process can only make longer. */
static void time_all(job which, workload w, int size)
{
    w.count = sizes[size];
    const size_t repeats = 1 + (w.count < 1000 ? 16000 : 120000) / w.count;
    const int turns = repeats == 1 ? 5 : 60;
    for (int turn = 0; turn < turns; turn++)
        for (int c = 0; c < contender_counts[which]; c++) {
            contender *it = &contenders[which][c];
            const double start = now();
            run(it, &w, repeats);
            const double each = (now() - start) / (double)(repeats * w.count);
            it->nanoseconds[size] = turn == 0 ? each : fmin(each, it->nanoseconds[size]);
        }
}

static int by_role(const void *a, const void *b)
{
    const contender *first = a, *second = b;
    if (first->role != second->role)
        return first->role < second->role ? -1 : 1;
    return first->lanes != second->lanes ? (int)second->lanes - (int)first->lanes : strcmp(first->name, second->name);
}

static void print_table(job which)
{
    printf("\n| %s, ns each |", jobs[which].title);
    for (int size = 0; size < jobs[which].sizes; size++)
        printf(" %zu |", sizes[size]);
    printf("\n|---|%.*s\n", 5 * jobs[which].sizes, "---:|---:|---:|---:|---:|");
    for (int c = 0; c < contender_counts[which]; c++) {
        printf("| %s |", contenders[which][c].name);
        for (int size = 0; size < jobs[which].sizes; size++)
            printf(" %.2f |", contenders[which][c].nanoseconds[size]);
        printf("\n");
    }
}

/* Each width against the fastest peer that was built for it, at CHECKED elements. */
static void print_speed_ups(job which)
{
    for (const contender *ours = contenders[which]; ours->run && ours->role == OURS; ours++) {
        const contender *best = NULL;
        for (const contender *c = ours; c < contenders[which] + contender_counts[which]; c++)
            if ((c->role == BINARY || (c->role == PEER && c->lanes == ours->lanes)) &&
                (!best || c->nanoseconds[2] < best->nanoseconds[2]))
                best = c;
        if (best)
            printf("%s%.1fx %s\n", ours == contenders[which] ? "\n- " : "- ",
                   best->nanoseconds[2] / ours->nanoseconds[2], best->name);
    }
    fflush(stdout);
}

int main(int argc, char **argv)
{
    const workload w = workload_new(sizes[SIZE_COUNT - 1]);
    for (job which = 0; which < JOB_COUNT; which++) {
        if (argc > 1 && !strstr(jobs[which].title, argv[1]))
            continue;
        qsort(contenders[which], (size_t)contender_counts[which], sizeof(contender), by_role);
        if (!all_agree(which, w))
            return EXIT_FAILURE;
        for (int size = 0; size < jobs[which].sizes; size++)
            time_all(which, w, size);
        print_table(which);
        print_speed_ups(which);
    }
    return EXIT_SUCCESS;
}
