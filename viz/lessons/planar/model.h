/* What the figures and the challenges share. */
#ifndef LESSONS_PLANAR_MODEL_H
#define LESSONS_PLANAR_MODEL_H

#include "lesson.h"
#include "stage/beam.h"

static inline beam slab(prj_convention convention, const double *v, point eye)
{
    const float half = (float)v[WIDTH] / 2;
    return beam_aim(convention, SECTION_FLOOR, eye, pt(v[TARGET], 0),
                    prj_lens_orthographic(-half, half, -half, half, 0, 20));
}

static inline beam tilted_slab(const double *v, int angle)
{
    return slab(PRJ_OPENGL, v, polar(pt(v[TARGET], 0), v[ARM], M_PI_2 + prj_radians((float)v[angle])));
}

static inline double floor_cosine(const beam *b)
{
    return prj_facing(&b->projector, (prj_vec3){0, 0, 0}, WORLD_UP);
}

enum {
    ANGLE_FROM_THE_FLOOR = 1
};

/* Marks 0 to 2 are to be covered, and mark 3 missed. */
static inline point mark_at(const double *v, int index)
{
    const double offsets[] = {0, 0.4 * v[SPAN], v[SPAN], v[FOURTH_SIDE] > 0 ? v[SPAN] + 0.5 : -0.5};
    return pt(v[FIRST_MARK] + offsets[index], 0);
}

static inline bool covers(const beam *b, point mark)
{
    return !beam_lookup(b, MISTAKE_NONE, (spot){mark, {0, 1}}).unlit;
}

#endif
