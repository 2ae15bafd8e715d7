/* What the depth buffer holds. Its value s runs from 0 to 1 in every convention, evenly in a quantity q: the depth d
 * for an orthographic lens, and 1 / d for a perspective one, which spends most values close to the near plane.
 *
 *          1/n - 1/d
 *     s = -----------        1/d = (1 - s) / n + s / f        reversed_z exchanges n and f
 *          1/n - 1/f
 *
 * Depth is measured along the view axis, in world units. Distance is measured along a pixel's ray. Behind an oblique
 * near plane s depends on the pixel too, so these calls give NaN: prj_project and prj_unproject have the answer. */
#ifndef PRJ_DEPTH_H
#define PRJ_DEPTH_H

#include "camera.h"

typedef enum prj_depth_format { PRJ_DEPTH_16, PRJ_DEPTH_24, PRJ_DEPTH_FLOAT } prj_depth_format;

/* Clip w at a depth: the depth itself under perspective, else 1. Adding 0 * depth passes a NaN on. */
PRJ_INLINE float prj_w_from_depth(const prj_camera *camera, float depth) {
    return camera->lens.perspective ? depth : 1 + 0 * depth;
}

/* The divide. Behind the eye it would mirror the point into view, so there it gives NaN. */
PRJ_PART float prj_inverse_w(float w) {
    return prj_one_if(w > 0) / w;
}

PRJ_PART float prj_q_from_depth(const prj_camera *camera, float depth) {
    return camera->lens.perspective ? prj_inverse_w(depth) : depth;
}

PRJ_PART float prj_depth_from_q(const prj_camera *camera, float q) {
    const float inverse = 1 / (q >= 0 ? q : NAN);
    return camera->lens.perspective ? inverse : q;
}

/* Chapter 7: s = (q - q_0) / (q_1 - q_0). Between near and far the value is within 0..1, even after rounding. */
PRJ_INLINE float prj_buffer_from_depth(const prj_camera *camera, float depth) {
    return (prj_q_from_depth(camera, depth) - camera->terms.q_0) * camera->terms.per_q + 0.0f; /* + 0: never -0 */
}

/* INFINITY at an infinite far plane, and NaN for a value that no depth has. */
PRJ_INLINE float prj_depth_from_buffer(const prj_camera *camera, float value) {
    return prj_depth_from_q(camera, prj_lerp(camera->terms.q_0, camera->terms.q_1, value));
}

/* How far apart, in world units, two surfaces at this depth must be for the buffer to tell them apart. */
float prj_depth_step(const prj_camera *camera, float depth, prj_depth_format format);

/* From the eye, or from the eye's plane if orthographic, to the point at this depth under a window position. */
float prj_distance_from_depth(const prj_camera *camera, prj_vec2 window, float depth);

#endif
