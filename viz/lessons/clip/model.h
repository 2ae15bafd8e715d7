/* What the figures and the challenges share. */
#ifndef LESSONS_CLIP_MODEL_H
#define LESSONS_CLIP_MODEL_H

#include "lesson.h"
#include "stage/view.h"

static const float eye_height = 0.75f, eye_z = 5, far_depth = 10;

static inline prj_vec3 on_floor(point at)
{
    return (prj_vec3){(float)at.x, 0, eye_z - (float)at.y};
}

static inline prj_camera camera_of(prj_convention convention, const double *v)
{
    return sure_camera(convention, (prj_pose){.eye = {0, eye_height, eye_z}, .forward = {0, 0, -1}, .up = WORLD_UP},
                       prj_lens_horizontal(prj_radians(90), VIEWPORT_ASPECT, (float)v[NEAR], far_depth), VIEWPORT);
}

static inline prj_vec4 clip_of(const prj_camera *camera, point at)
{
    return prj_clip_from_world(camera, scene_handed(camera->convention, on_floor(at)));
}

static inline point corner(const double *v, int index)
{
    return pt(v[A_X + 2 * index], v[A_W + 2 * index]);
}

static inline bool cut_at_near(const prj_camera *camera, point a, point b, prj_segment *kept)
{
    return prj_clip_segment(camera->convention, PRJ_NEAR, clip_of(camera, a), clip_of(camera, b), kept);
}

enum {
    AT_THE_EYE = 1,
    FROM_THE_OTHER_END,
    NOT_DIVIDED,
    DIVIDED_FIRST
};

static inline float t_of_cut(const double *v)
{
    const prj_camera camera = camera_of(PRJ_OPENGL, v);
    prj_segment kept;
    return cut_at_near(&camera, corner(v, 0), corner(v, 1), &kept) ? kept.t_to : 1;
}

#endif
