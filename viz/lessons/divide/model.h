/* What the figures and the challenges share. */
#ifndef LESSONS_DIVIDE_MODEL_H
#define LESSONS_DIVIDE_MODEL_H

#include "lesson.h"
#include "stage/plan.h"

static const float eye_height = 1, screen_half_width = 1.5f, screen_half_height = 1.125f;

/* Where a point that is `aside` from the line of sight lands on a screen at depth f. NaN if it has no image. */
static inline double image_of(double aside, double z, double f)
{
    prj_vec3 image;
    return prj_ndc_from_clip((prj_vec4){(float)aside, 0, 0, (float)z}, &image) == PRJ_OK ? f * image.x : NAN;
}

/* The depth at which the second post looks as tall as the first. */
static inline double matching_depth(const double *v)
{
    return v[FIRST_Z] * v[SECOND_HEIGHT] / v[FIRST_HEIGHT];
}

enum {
    DEPTH_DROPPED = 1,
    SCREEN_FORGOTTEN,
    BY_DISTANCE
};

enum {
    ADDED = 1,
    FROM_THE_SCREEN,
    RATIO_INVERTED
};

#endif
