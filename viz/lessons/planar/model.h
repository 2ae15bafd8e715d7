/* What the figures and the challenges share. */
#ifndef LESSONS_PLANAR_MODEL_H
#define LESSONS_PLANAR_MODEL_H

#include "lesson.h"
#include "stage/beam.h"

static const surface ground = {{-40, 0}, {40, 0}, 0};
static const float slab_depth = 100;

static inline beam slab(prj_convention convention, const double *v, point eye)
{
    const float half = (float)v[WIDTH] / 2;
    return beam_aim(convention, SECTION_FLOOR, eye, pt(v[TARGET], 0),
                    prj_lens_orthographic(-half, half, -half, half, 0, slab_depth));
}

/* A low slide backs away, so as to stay above the floor. */
static inline beam tilted_slab(const double *v, int angle)
{
    const double tilt = prj_radians((float)v[angle]), arm = fmax(v[ARM], v[WIDTH] / 2 * fabs(tan(tilt)) + 0.2);
    return slab(PRJ_OPENGL, v, polar(pt(v[TARGET], 0), arm, M_PI_2 + tilt));
}

enum {
    ANGLE_FROM_THE_FLOOR = 1,
    OVERHANG_FORGOTTEN,
    AIMED_AT_AN_END,
    U_NOT_STRETCHED,
    U_FROM_THE_MIDDLE
};

static const double overhang = 0.25;

/* Marks 0 to 2 are to be covered, and mark 3 missed. */
static inline point mark_at(const double *v, int index)
{
    const double first = v[FIRST_MARK], third = first + v[SPAN];
    const double places[] = {first, v[SECOND_MARK], third,
                             v[FOURTH_SIDE] > 0 ? third + 2 * overhang : first - 2 * overhang};
    return pt(places[index], 0);
}

#endif
