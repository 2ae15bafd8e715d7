#include "interpolate.h"
#include "precise.h"

float prj_screen_t(float a_w, float b_w, float surface_t) {
    return prj_surface_t(b_w, a_w, surface_t);
}

/* t - surface_t peaks where the surface's slope is 1, at t = sqrt(b_w) / (sqrt(a_w) + sqrt(b_w)). */
float prj_affine_error(float a_w, float b_w) {
    if (!(a_w > 0 && b_w > 0)) return NAN;
    const double a = sqrt((double)a_w), b = sqrt((double)b_w);
    return (float)(fabs(a - b) / (a + b));
}

/* Each is its share of a total. */
static prj_status give_weights(dvec3 shares, double total, prj_vec3 *weights) {
    const prj_vec3 rounded = narrow(scale(shares, 1 / total));
    if (!prj_is_finite(rounded)) return PRJ_ERROR_OVERFLOW;
    *weights = rounded;
    return PRJ_OK;
}

prj_status prj_barycentric(const prj_vec2 corners[3], prj_vec2 point, prj_vec3 *screen_weights) {
    const prj_dvec2 a = {corners[0].x, corners[0].y}, b = {corners[1].x, corners[1].y};
    const prj_dvec2 c = {corners[2].x, corners[2].y}, p = {point.x, point.y};
    const dvec3 opposite_areas = {signed_area(b, c, p), signed_area(c, a, p), signed_area(a, b, p)};
    if (!isfinite(opposite_areas.x + opposite_areas.y + opposite_areas.z)) return PRJ_ERROR_NOT_FINITE;
    if (collinear(a, b, c)) return PRJ_ERROR_COLLINEAR;
    return give_weights(opposite_areas, signed_area(a, b, c), screen_weights);
}

prj_status prj_perspective_weights(prj_vec3 screen_weights, prj_vec3 w, prj_vec3 *surface_weights) {
    if (!prj_is_finite(screen_weights) || !prj_is_finite(w)) return PRJ_ERROR_NOT_FINITE;
    if (w.x <= 0 || w.y <= 0 || w.z <= 0) return PRJ_ERROR_BEHIND;

    const dvec3 weights = widen(screen_weights), over_w = {weights.x / w.x, weights.y / w.y, weights.z / w.z};
    const double inverse_w = over_w.x + over_w.y + over_w.z;
    if (inverse_w <= 0) return PRJ_ERROR_AT_INFINITY; /* outside the triangle, beyond its plane's horizon */
    return give_weights(over_w, inverse_w, surface_weights);
}
