/* What the figures and the challenges share. */
#ifndef LESSONS_FRUSTUM_MODEL_H
#define LESSONS_FRUSTUM_MODEL_H

#include "lesson.h"
#include "stage/view.h"

static const float eye_height = 1, eye_z = 6, viewport_height = 480;

static inline prj_vec3 in_scene(double depth, double height)
{
    return (prj_vec3){0, eye_height + (float)height, eye_z - (float)depth};
}

static inline prj_pose pose_at(float pulled)
{
    return (prj_pose){.eye = in_scene(-pulled, 0), .forward = {0, 0, -1}, .up = WORLD_UP};
}

static inline prj_viewport viewport_of(const double *v)
{
    return (prj_viewport){0, 0, (float)v[ASPECT] * viewport_height, viewport_height};
}

static inline prj_lens lens_of(mistake fault, const double *v)
{
    return mistaken_lens(fault, prj_radians((float)v[FOV]), (float)v[ASPECT], (float)v[NEAR], (float)v[FAR]);
}

/* NaN if near is not before far. */
static inline double depth_stored_as(const double *v, double stored)
{
    prj_camera camera;
    if (prj_camera_init(&camera, PRJ_OPENGL, pose_at(0), lens_of(MISTAKE_NONE, v), viewport_of(v)) != PRJ_OK)
        return NAN;
    return prj_depth_from_buffer(&camera, (float)stored);
}

/* Where a matrix keeps its entries, by row and column from 1. */
enum {
    ENTRY_11 = 0,
    ENTRY_33 = 10,
    ENTRY_34 = 14
};

#endif
