/* What the figures and the challenges share. */
#ifndef LESSONS_W_MODEL_H
#define LESSONS_W_MODEL_H

#include "lesson.h"
#include "stage/plan.h"

static const point origin = {0, 0}, first_name = {1.5, 1};
static const float mark_height = 1.7f, eye_height = 1.5f;
static const double half_gauge = 0.5;

/* A pair and its opposite lie on one line, and libproj divides only by a positive w. NaN for a direction. */
static inline float place_of(point pair)
{
    const float sign = pair.y < 0 ? -1 : 1;
    prj_vec3 place;
    return prj_ndc_from_clip((prj_vec4){sign * (float)pair.x, 0, 0, sign * (float)pair.y}, &place) == PRJ_OK ? place.x
                                                                                                             : NAN;
}

static inline prj_vec3 on_axis(double x)
{
    return (prj_vec3){(float)x, 0, 0};
}

/* The x that goes with the new w. */
static inline double renamed_x(const double *v)
{
    return v[GIVEN_X] * v[NEW_W] / v[GIVEN_W] + 0.0;
}

/* A floor that reaches so far beyond the origin. */
static inline scene floor_to(float far_edge)
{
    scene world = scene_empty();
    scene_add_floor(&world, 8 * far_edge)->world_from_model.m[14] = 7 * far_edge;
    return world;
}

enum {
    ADDED = 1,
    TIMES_NEW_W,
    KEPT_X,
    SCALED_INVERSELY
};

/* The rails' camera is level and sees 90 degrees across, so NDC x is simply aside / ahead. */
static inline prj_camera rails_camera(prj_convention convention)
{
    return sure_camera(convention, (prj_pose){.eye = {0, eye_height, 0}, .forward = {0, 0, -1}, .up = WORLD_UP},
                       prj_lens_horizontal(prj_radians(90), VIEWPORT_ASPECT, 0.5f, INFINITY), VIEWPORT);
}

static inline prj_vec3 heading_of(const double *v)
{
    return (prj_vec3){(float)v[ASIDE], (float)v[RISE], -(float)v[AHEAD]};
}

static inline prj_vec3 on_rail(const double *v, int hand, float headings)
{
    return prj_add(on_axis(v[START] + hand * half_gauge), prj_scale(heading_of(v), headings));
}

static inline prj_vec4 clip_of(const prj_camera *camera, prj_vec3 xyz, float w)
{
    const prj_vec3 handed = scene_handed(camera->convention, xyz);
    return prj_mat4_transform(camera->clip_from_world, (prj_vec4){handed.x, handed.y, handed.z, w});
}

/* Where (xyz, w) is in the picture: -1..1 each way, with y up in every API. */
static inline point image_of(const prj_camera *camera, prj_vec3 xyz, float w)
{
    prj_vec3 ndc;
    if (prj_ndc_from_clip(clip_of(camera, xyz, w), &ndc) != PRJ_OK)
        return pt(NAN, NAN);
    return pt(ndc.x, camera->convention.clip_y_down ? -ndc.y : ndc.y);
}

static const float short_rails = 0.8f; /* in headings */

enum {
    PICTURE_CENTRE = 1,
    AS_A_PLACE,
    END_OF_TRACK,
    ON_THE_HORIZON,
    ASPECT_FORGOTTEN
};

#endif
