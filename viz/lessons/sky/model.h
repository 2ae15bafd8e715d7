/* What the figures and the challenges share. */
#ifndef LESSONS_SKY_MODEL_H
#define LESSONS_SKY_MODEL_H

#include "lesson.h"
#include "render/render.h"
#include "stage/view.h"

static const float far_depths[] = {10, 20, 100, INFINITY};
static const prj_vec2 middle_pixel = {320, 240};
static const float eye_height = 1, post_height = 1.9f;

static inline prj_pose pose_of(const double *v)
{
    const float heading = prj_radians((float)v[HEADING]);
    return (prj_pose){.eye = {(float)v[EYE_X], eye_height, (float)-v[EYE_Y]},
                      .forward = {sinf(heading), 0, -cosf(heading)},
                      .up = WORLD_UP};
}

static inline prj_lens lens_to(double far_depth)
{
    return prj_lens_perspective(prj_radians(60), VIEWPORT_ASPECT, 1, (float)far_depth);
}

/* The repaired sky must show through both. */
static inline prj_lens repair_lens(const double *v, bool endless)
{
    return lens_to(endless ? INFINITY : far_depths[(int)v[FAR]]);
}

/* What the sky shader has for the middle pixel, before any divide. */
static inline prj_vec4 unprojected(const double *v, const prj_camera *camera)
{
    return prj_mat4_transform(v[TRANSLATION] > 0 ? camera->world_from_clip : prj_sky_matrix(camera),
                              (prj_vec4){0, 0, 1, 1});
}

static inline bool divides_by_zero(const double *v, const prj_camera *camera)
{
    return v[DIVIDE] > 0 && !isfinite(prj_length(blind_divide(unprojected(v, camera))));
}

static inline mistake translation_fault(const double *v, const prj_camera *camera)
{
    return v[TRANSLATION] > 0 && isfinite(camera->lens.far_depth) ? MISTAKE_SLIDING_SKY : MISTAKE_NONE;
}

/* Drawn first, the sky is not tested at all. */
static inline bool fills_empty_pixels(const double *v, double comparison)
{
    const bool strict = comparison == (double)LESS || comparison == (double)GREATER;
    const float cleared = (float)v[FAR_VALUE];
    return v[ORDER] == 0 || mistaken_sky_passes(strict ? MISTAKE_SKY_LESS : MISTAKE_NONE, cleared, cleared);
}

/* Whether the comparison lets the further surface win. */
static inline bool covers_scenery(const double *v)
{
    return v[ORDER] > 0 && (v[COMPARISON] >= (double)GREATER) == (v[FAR_VALUE] == 1);
}

/* In degrees, at the middle pixel. */
static inline float slide_of(const double *v, const prj_camera *camera)
{
    const prj_vec3 right = prj_sky_direction(camera, middle_pixel);
    const prj_vec3 used = mistaken_sky_direction(translation_fault(v, camera), camera, middle_pixel);
    return prj_degrees(atan2f(prj_length(prj_cross(right, used)), prj_dot(right, used)));
}

enum {
    FACE_AT_FAR = 1,
    EDGE_AT_FAR,
    STRICT_TEST,
    BACKWARD_TEST,
    TRANSLATION_KEPT
};

static const prj_vec3 top_corner = {1, 1, -1};

#endif
