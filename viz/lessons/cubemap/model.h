/* What the figures and the challenges share. */
#ifndef LESSONS_CUBEMAP_MODEL_H
#define LESSONS_CUBEMAP_MODEL_H

#include "lesson.h"
#include "stage/view.h"

static const char *const face_names[] = {"+X", "−X", "+Y", "−Y", "+Z", "−Z"};
static const char *const axis_names[] = {"+x", "-x", "+y", "-y", "+z", "-z"};

static inline prj_vec3 direction_of(const double *v)
{
    return (prj_vec3){(float)v[X], (float)v[Y], (float)-v[AHEAD]};
}

static inline prj_cube_texel texel_of(const double *v)
{
    return (prj_cube_texel){(prj_cube_face)v[FACE], (float)v[U], (float)v[V]};
}

static inline prj_vec3 axis_of(prj_cube_face face)
{
    return prj_cube_direction((prj_cube_texel){face, 0.5f, 0.5f});
}

/* On the cube that fills -1..1. */
static inline prj_vec3 on_cube(prj_cube_texel texel)
{
    const prj_vec3 direction = prj_cube_direction(texel);
    return prj_scale(direction, 1 / prj_dot(direction, axis_of(texel.face)));
}

/* The axis along which a face's u, or else its v, grows. */
static inline prj_cube_face growth(prj_cube_face face, bool of_v)
{
    return prj_cube_lookup(prj_sub(on_cube((prj_cube_texel){face, !of_v, of_v}), on_cube((prj_cube_texel){face, 0, 0})))
        .face;
}

static inline point flat(prj_vec3 v)
{
    return pt(v.x, -v.z);
}

/* Degrees anticlockwise from the right of the page. */
static inline prj_vec3 bearing(double degrees)
{
    return (prj_vec3){cosf(prj_radians((float)degrees)), 0, -sinf(prj_radians((float)degrees))};
}

enum {
    SIGNED_LARGEST = 1,
    OPPOSITE_FACE,
    MIRRORED_U,
    FLIPPED_V,
    UNDIVIDED
};

enum {
    FACING_THE_SUN = 1,
    FACING_THE_EYE,
    FACING_AWAY,
    RAY_TURNS_ONCE,
    RAY_TURNS_BACK
};

/* The protractor is turned so that its mark for the sun points at the real one. */
static inline prj_vec3 on_protractor(const double *v, double degrees)
{
    const point sun = flat(sky_sun_direction());
    return bearing(degrees - v[SUN] + prj_degrees((float)atan2(sun.y, sun.x)));
}

/* The eye looks up as steeply as the sun stands, and an upright mirror keeps that slope. */
static inline prj_vec3 gaze(const double *v)
{
    const prj_vec3 sun = sky_sun_direction();
    return prj_sub((prj_vec3){0, sun.y, 0}, prj_scale(on_protractor(v, v[EYE]), hypotf(sun.x, sun.z)));
}

#endif
