/* What the figures and the challenges share. */
#ifndef LESSONS_FRUSTUM_MODEL_H
#define LESSONS_FRUSTUM_MODEL_H

#include "lesson.h"
#include "stage/view.h"

static const float eye_height = 1, eye_z = 6, post_height = 1.7f, post_depths[] = {3, 6};

static inline prj_vec3 in_scene(double depth, double height)
{
    return (prj_vec3){0, eye_height + (float)height, eye_z - (float)depth};
}

static inline prj_pose pose_at(float pulled)
{
    return (prj_pose){.eye = in_scene(-pulled, 0), .forward = {0, 0, -1}, .up = WORLD_UP};
}

static inline prj_lens lens_of(const double *v)
{
    return prj_lens_perspective(prj_radians((float)v[FOV]), VIEWPORT_ASPECT, (float)v[NEAR], (float)v[FAR]);
}

enum {
    HALFWAY_IN_THE_WORLD = 1
};

#endif
