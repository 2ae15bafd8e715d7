/* Halfway across the screen is not halfway along a surface that recedes. What does vary evenly on the screen is
 * value / w and 1 / w, so interpolate those and divide (Heckbert and Moreton, 1991).
 *
 * Each w is a clip w. It must be positive, so clip first; otherwise the result is NaN. */
#ifndef PRJ_INTERPOLATE_H
#define PRJ_INTERPOLATE_H

#include "depth.h"

/* Chapter 8. t is measured on the screen, from a's image to b's. */
PRJ_INLINE float prj_lerp_perspective(float a, float a_w, float b, float b_w, float t) {
    const float value_over_w = prj_lerp(a / a_w, b / b_w, t);
    const float one_over_w = prj_lerp(prj_inverse_w(a_w), prj_inverse_w(b_w), t);
    return value_over_w / (one_over_w > 0 ? one_over_w : NAN);
}

/* How far along the surface, 0..1, lies the point that is screen_t of the way across the screen; and the inverse. */
PRJ_INLINE float prj_surface_t(float a_w, float b_w, float screen_t) {
    return prj_lerp_perspective(0, a_w, 1, b_w, screen_t);
}

float prj_screen_t(float a_w, float b_w, float surface_t);

/* The largest error of prj_lerp used in place of prj_lerp_perspective, as a fraction of b - a. */
float prj_affine_error(float a_w, float b_w);

/* The weights that make `point` from three corners on the screen. They sum to 1; one is negative outside. */
PRJ_MUST_CHECK prj_status prj_barycentric(const prj_vec2 corners[3], prj_vec2 point, prj_vec3 *screen_weights);

/* From screen weights and the corners' w to the weights on the surface, which are the ones for attributes. */
PRJ_MUST_CHECK prj_status prj_perspective_weights(prj_vec3 screen_weights, prj_vec3 w, prj_vec3 *surface_weights);

#endif
