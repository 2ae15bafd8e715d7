#include "project.h"

/* Towards 0: distant values round to 1, and the floats above 1 are twice as far apart as any in the buffer. */
static double float_spacing(float value) {
    return fabsf(value) - nextafterf(fabsf(value), -1);
}

static double value_spacing(const prj_camera *camera, float value, prj_depth_format format) {
    if (format != PRJ_DEPTH_FLOAT) return format == PRJ_DEPTH_16 ? 1.0 / 0xffff : 1.0 / 0xffffff;
    if (camera->convention.depth_zero_to_one) return float_spacing(value);
    /* A value that passes through a float NDC z in -1..1 has lost the fine steps near 0 that reversed_z is for. */
    return fmax(float_spacing(value), float_spacing(2 * value - 1) / 2);
}

float prj_depth_step(const prj_camera *camera, float depth, prj_depth_format format) {
    const float value = prj_buffer_from_depth(camera, depth);
    if (isnan(value)) return NAN;
    const double w = prj_w_from_depth(camera, depth);
    const double depth_per_value = w * w / fabsf(camera->terms.per_q);
    return (float)(depth_per_value * value_spacing(camera, value, format));
}

float prj_distance_from_depth(const prj_camera *camera, prj_vec2 window, float depth) {
    return depth * prj_length(prj_pixel_heading(camera, window));
}
