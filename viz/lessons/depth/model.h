/* What the figures and the challenges share. */
#ifndef LESSONS_DEPTH_MODEL_H
#define LESSONS_DEPTH_MODEL_H

#include "lesson.h"
#include "stage/plan.h"

/* What decides a fight between the wall and the poster. */
typedef struct duel {
    float near_depth, far_depth, depth, gap;
    int bits;
    bool poster_wins_ties;
} duel;

static inline duel duel_of(const double *v)
{
    return (duel){(float)v[NEAR], (float)v[FAR], (float)v[DEPTH], (float)v[GAP], (int)v[BITS], v[TEST] != v[FIRST]};
}

/* The wall stands on the origin and keeps its size at any depth. The lens is shifted down to it, not tilted, so that
 * depth is the same all the way up the wall. */
static inline prj_camera duel_camera(prj_convention convention, duel d)
{
    const float k = d.near_depth / d.depth, height = 0.22f * d.depth;
    const prj_lens lens =
        prj_lens_frustum(-3.2f * k, 3.2f * k, (-1.3f - height) * k, (3.5f - height) * k, d.near_depth, d.far_depth);
    return sure_camera(convention, (prj_pose){.eye = {0, height, d.depth}, .forward = {0, 0, -1}, .up = WORLD_UP}, lens,
                       VIEWPORT);
}

static inline double top_level(int bits)
{
    return ldexp(1, bits) - 1;
}

static inline double step_at(const prj_camera *camera, double depth, int bits)
{
    return prj_depth_step(camera, (float)depth, PRJ_DEPTH_16) * top_level(16) / top_level(bits);
}

static inline double level_at(const prj_camera *camera, double depth, int bits)
{
    return rint(prj_buffer_from_depth(camera, (float)depth) * top_level(bits));
}

/* A step is in proportion to 1 / near - 1 / far, so one camera's step gives the near that any other step needs. */
static inline double least_near(const double *v)
{
    duel d = duel_of(v);
    d.near_depth = 1;
    const prj_camera camera = duel_camera(PRJ_OPENGL, d);
    return 1 / (v[GAP] / step_at(&camera, v[DEPTH], d.bits) * (1 - 1 / v[FAR]) + 1 / v[FAR]);
}

/* The picture of the wall and its poster, with a tick if the poster is whole. */
void depth_show_duel(stage *s, box area, const char *caption, duel d);

/* The same with the poster's far edge at the duel's depth, so that a step there decides, and with no tick. */
void depth_show_far_edge(stage *s, box area, const char *caption, duel d);

#endif
