/* What the figures and the challenges share. */
#ifndef LESSONS_SKY_MODEL_H
#define LESSONS_SKY_MODEL_H

#include "lesson.h"
#include "render/render.h"
#include "stage/view.h"

static const float far_depths[] = {10, 20, 100, INFINITY};
static const prj_vec2 middle_pixel = {320, 240};
static const float eye_height = 1;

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
    return prj_lens_horizontal(prj_radians((float)v[FOV]), VIEWPORT_ASPECT, 0.25f,
                               endless ? INFINITY : far_depths[(int)v[FAR]]);
}

/* The window position of the pixel whose NDC are the parameters, with y up. */
static inline prj_vec2 chosen_pixel(const double *v, const prj_camera *camera)
{
    return prj_window_from_pixel(camera,
                                 (prj_vec2){319.5f + 320 * (float)v[PIXEL_X], 239.5f - 240 * (float)v[PIXEL_Y]});
}

/* The heading, in degrees, that the chosen pixel looks up. */
static inline double bearing_of(const double *v)
{
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose_of(v), repair_lens(v, true), VIEWPORT);
    const prj_vec3 d = prj_sky_direction(&camera, chosen_pixel(v, &camera));
    return prj_degrees(atan2f(d.x, -d.z));
}

/* How an engine draws its sky. */
typedef struct switches {
    bool first, translation, divide;
    int comparison;
    float far_value;
} switches;

static inline switches switches_of(const double *v)
{
    return (switches){v[ORDER] == 0, v[TRANSLATION] > 0, v[DIVIDE] > 0, (int)v[COMPARISON], (float)v[FAR_VALUE]};
}

/* Each bit of `faults` spoils one switch. */
static inline switches with_faults(const double *v, int faults)
{
    const int sound = v[FAR_VALUE] > 0 ? LEQUAL : GEQUAL, strict = v[FAR_VALUE] > 0 ? LESS : GREATER;
    return (switches){faults & 1, faults & 2, faults & 4, faults & 8 ? strict : sound, (float)v[FAR_VALUE]};
}

/* What the sky shader has for the middle pixel, before any divide. */
static inline prj_vec4 unprojected(switches set, const prj_camera *camera)
{
    return prj_mat4_transform(set.translation ? camera->world_from_clip : prj_sky_matrix(camera),
                              (prj_vec4){0, 0, 1, 1});
}

static inline bool divides_by_zero(switches set, const prj_camera *camera)
{
    return set.divide && !isfinite(prj_length(blind_divide(unprojected(set, camera))));
}

static inline mistake translation_fault(switches set, const prj_camera *camera)
{
    return set.translation && isfinite(camera->lens.far_depth) ? MISTAKE_SLIDING_SKY : MISTAKE_NONE;
}

/* First or last, the sky meets the cleared buffer there. */
static inline bool fills_empty_pixels(switches set)
{
    const bool strict = set.comparison == LESS || set.comparison == GREATER;
    return mistaken_sky_passes(strict ? MISTAKE_SKY_LESS : MISTAKE_NONE, set.far_value, set.far_value);
}

/* Whether the comparison lets the further surface win. */
static inline bool covers_scenery(switches set)
{
    return !set.first && (set.comparison >= GREATER) == (set.far_value == 1);
}

/* In degrees, at the middle pixel. */
static inline float slide_of(switches set, const prj_camera *camera)
{
    const prj_vec3 right = prj_sky_direction(camera, middle_pixel);
    const prj_vec3 used = mistaken_sky_direction(translation_fault(set, camera), camera, middle_pixel);
    return prj_degrees(atan2f(prj_length(prj_cross(right, used)), prj_dot(right, used)));
}

/* Of the challenge's box, for a half-side of 1. */
static inline prj_vec3 top_corner(const double *v)
{
    return (prj_vec3){1, (float)v[TALL], -1};
}

static inline double largest_half_side(const double *v)
{
    return v[BOX_FAR] / prj_length(top_corner(v));
}

enum {
    FACE_AT_FAR = 1,
    EDGE_AT_FAR,
    TAKEN_FOR_A_CUBE,
    SIDES_ADDED
};

enum {
    STRICT_TEST = 1,
    BACKWARD_TEST,
    TRANSLATION_KEPT,
    DIVIDED,
    DRAWN_FIRST,
    EVEN_ANGLES,
    ROTATION_DROPPED
};

#endif
