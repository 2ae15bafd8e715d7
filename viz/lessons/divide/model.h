/* What the figures and the challenges share. */
#ifndef LESSONS_DIVIDE_MODEL_H
#define LESSONS_DIVIDE_MODEL_H

#include "lesson.h"
#include "stage/view.h"

static const float eye_height = 1, screen_half_width = 1.5f, screen_half_height = 1.125f;

/* Where a point that is `aside` from the line of sight lands on a screen at depth d. NaN if it has no image. */
static inline double image_of(double aside, double z, double d)
{
    prj_vec3 image;
    return prj_ndc_from_clip((prj_vec4){(float)aside, 0, 0, (float)z}, &image) == PRJ_OK ? d * image.x : NAN;
}

static inline double image_height(double height, double z, double d)
{
    return image_of(height - eye_height, z, d) - image_of(-eye_height, z, d);
}

enum {
    DEPTH_DROPPED = 1,
    SCREEN_FORGOTTEN,
    BY_DISTANCE,
    ADDED,
    FROM_THE_SCREEN
};

#endif
