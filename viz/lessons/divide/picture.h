/* What the eye sees on its screen. */
#ifndef LESSONS_DIVIDE_PICTURE_H
#define LESSONS_DIVIDE_PICTURE_H

#include "model.h"

static const point eye = {0, 0};

/* From a point of the view from above, and a height over the eye. */
static inline prj_vec3 in_scene(point from_above, double y)
{
    return (prj_vec3){(float)from_above.x, (float)y, (float)-from_above.y};
}

static inline scene bare_floor(void)
{
    scene world = scene_empty();
    prj_mat4 *placing = &scene_add_floor(&world, HORIZON)->world_from_model;
    *placing = prj_mat4_multiply(prj_mat4_translation(in_scene(eye, -eye_height)), *placing);
    return world;
}

/* Thin, so that all of it is at one depth. */
static inline void add_post(scene *world, point foot, double height, uint32_t tint)
{
    scene_add_box(world, in_scene(foot, height / 2 - eye_height), (prj_vec3){0.14f, (float)height / 2, 0.03f}, tint);
}

static inline prj_lens screen_at(double f)
{
    return prj_lens_focal((float)f, 2 * screen_half_width, 2 * screen_half_height, 0.05f, HORIZON);
}

static inline prj_camera eye_camera(prj_lens lens)
{
    return sure_camera(PRJ_DIRECT3D, (prj_pose){.forward = {0, 0, -1}, .up = WORLD_UP}, lens, VIEWPORT);
}

static inline view show_screen(stage *s, box frame, const char *caption, double f, const scene *world)
{
    const prj_camera camera = eye_camera(screen_at(f));
    return view_show(s, frame, caption, &camera, world);
}

#endif
