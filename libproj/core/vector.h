/* The few vector operations that cameras need. The structs are packed floats, so an array of another library's
 * three-float vectors is an array of prj_vec3. */
#ifndef PRJ_VECTOR_H
#define PRJ_VECTOR_H

#include "api.h"

#define PRJ_PI 3.14159265358979323846

typedef struct prj_vec2 {
    float x, y;
} prj_vec2;

typedef struct prj_vec3 {
    float x, y, z;
} prj_vec3;

/* A homogeneous point, or a plane whose inside is where x X + y Y + z Z + w >= 0. */
typedef struct prj_vec4 {
    float x, y, z, w;
} prj_vec4;

/* For places far from the origin: floats are half a unit apart at the Earth's radius. */
typedef struct prj_dvec2 {
    double x, y;
} prj_dvec2;

typedef struct prj_dvec3 {
    double x, y, z;
} prj_dvec3;

typedef struct prj_dvec4 {
    double x, y, z, w;
} prj_dvec4;

/* Axis-aligned. Bounds may be infinite. */
typedef struct prj_box {
    prj_vec3 min, max;
} prj_box;

typedef struct prj_sphere {
    prj_vec3 centre;
    float radius;
} prj_sphere;

float prj_radians(float degrees);
float prj_degrees(float radians);

PRJ_INLINE prj_vec2 prj_xy(prj_vec3 v) {
    return PRJ_VALUE(prj_vec2, v.x, v.y);
}

/* Zero times infinity or NaN is NaN. */
PRJ_PART bool prj_is_finite(prj_vec3 v) {
    return 0 * v.x + 0 * v.y + 0 * v.z == 0;
}

PRJ_INLINE prj_vec3 prj_add(prj_vec3 a, prj_vec3 b) {
    return PRJ_VALUE(prj_vec3, a.x + b.x, a.y + b.y, a.z + b.z);
}

PRJ_INLINE prj_vec3 prj_sub(prj_vec3 a, prj_vec3 b) {
    return PRJ_VALUE(prj_vec3, a.x - b.x, a.y - b.y, a.z - b.z);
}

PRJ_INLINE prj_vec3 prj_scale(prj_vec3 v, float factor) {
    return PRJ_VALUE(prj_vec3, v.x * factor, v.y * factor, v.z * factor);
}

PRJ_INLINE float prj_dot(prj_vec3 a, prj_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Exactly a at t = 0 and exactly b at t = 1. */
PRJ_INLINE float prj_lerp(float a, float b, float t) {
    return (1 - t) * a + t * b;
}

/* A plane, or a matrix row, applied to (point, 1). For a unit normal this is the signed distance. */
PRJ_INLINE float prj_plane_at(prj_vec4 plane, prj_vec3 point) {
    return plane.w + plane.x * point.x + plane.y * point.y + plane.z * point.z;
}

prj_vec3 prj_cross(prj_vec3 a, prj_vec3 b);
float prj_length(prj_vec3 v);

/* NaN for a zero vector, which has no direction. */
prj_vec3 prj_normalize(prj_vec3 v);

#endif
