/* Mostly the filling in of prj_camera_terms, which has no new mathematics. */
#include "project.h"
#include "precise.h"

#include <float.h>

prj_status prj_unproject_double(const prj_camera *camera, prj_vec3 window, prj_dvec3 *world) {
    prj_vec3 from_eye;
    const prj_status status = prj_unproject_from_eye(camera, window, &from_eye);
    if (status == PRJ_OK) *world = prj_plus_eye(camera, from_eye);
    return status;
}

/* A row of P V, for points measured from the float eye. The rest of the eye goes into the constant, at no cost. */
static prj_vec4 fused_row(dvec3 row, double constant, prj_vec3 eye_remainder) {
    return narrow_row(row, constant - dot(row, widen(eye_remainder)));
}

/* Rows 2 and 3 of the inverse give depth / w and 1 / w. One of those is 1, and the other is q. */
static prj_vec4 oblique_q(const prj_camera *camera, dmat4 clip_from_view) {
    const prj_convention convention = camera->convention;
    const dmat4 inverse = prj_projection_inverse(clip_from_view);
    const double *q = inverse.at[camera->lens.perspective ? 3 : 2];
    const double k = camera->lens.perspective ? 1 : sign(convention.left_handed);
    const double low = convention.depth_zero_to_one ? 0 : -1;
    return narrow_row(scale((dvec3){q[0], q[1] * sign(!convention.clip_y_down), q[2] * (1 - low)}, k),
                      (q[3] + q[2] * low) * k);
}

prj_camera_terms prj_fuse(const prj_camera *camera, const pose_axes *axes, const dmat4 *clip_from_view) {
    const prj_convention convention = camera->convention;
    const prj_lens *lens = &camera->lens;
    const prj_viewport viewport = camera->viewport;

    /* P's first two rows, with y up: clip x = x_scale x + x_shift w. */
    const double *x = clip_from_view->at[0], *y = clip_from_view->at[1], *w = clip_from_view->at[3];
    const double up = sign(!convention.clip_y_down), w_per_depth = lens->perspective;
    const double x_scale = x[0], x_shift = x[2] * w[2] + x[3];
    const double y_scale = up * y[1], y_shift = up * (y[2] * w[2] + y[3]);
    const double half_x = viewport.width / 2.0, half_y = viewport.height / 2.0, rising = sign(!convention.pixel_y_down);
    const double centre_x = viewport.x + half_x, centre_y = viewport.y + half_y, focal = lens->perspective ? 1 : NAN;

    const volatile prj_vec3 rounded = camera->pose.eye; /* or gcc 12's vectoriser may drop that rounding */
    const prj_vec3 rest = narrow(subtract(axes->eye, (dvec3){rounded.x, rounded.y, rounded.z}));
    prj_camera_terms terms = {
        .eye_remainder = rest,
        .x_row = fused_row(out_of_axes(axes, (dvec3){x_scale, 0, x_shift * w_per_depth}), x[3], rest),
        .y_row = fused_row(out_of_axes(axes, (dvec3){0, y_scale, y_shift * w_per_depth}), up * y[3], rest),
        .depth_row = fused_row(axes->forward, 0, rest),
        .centre = {(float)centre_x, (float)centre_y},
        .half_size = {(float)half_x, (float)(rising * half_y)},
        .axis_pixel = {(float)(centre_x + half_x * x_shift), (float)(centre_y + rising * half_y * y_shift)},
        .per_pixel_x = narrow(scale(axes->right, 1 / (x_scale * half_x))),
        .per_pixel_y = narrow(scale(axes->up, rising / (y_scale * half_y))),
        .pinhole = {(float)(focal * half_x * x_scale), (float)(focal * half_y * y_scale),
                    (float)(half_x * (1 + x_shift) - 0.5), (float)(half_y * (1 - y_shift) - 0.5), viewport.width,
                    viewport.height},
        .far_limit = isinf(lens->far_depth) ? FLT_MAX : lens->far_depth,
        .q_0 = prj_q_from_depth(camera, convention.reversed_z ? lens->far_depth : lens->near_depth),
        .q_1 = prj_q_from_depth(camera, convention.reversed_z ? lens->near_depth : lens->far_depth),
        .oblique = is_oblique(lens),
    };
    if (terms.oblique) {
        terms.oblique_q = oblique_q(camera, *clip_from_view);
        terms.q_0 = terms.q_1 = NAN;
    }
    terms.per_q = 1 / (terms.q_1 - terms.q_0);

    /* Would rounding a point of the near plane to floats move it by a tenth of a pixel? */
    const double rounding = FLT_EPSILON * length(axes->eye) * fabsf(terms.pinhole.fy) / lens->near_depth;
    terms.rays_from_eye = rounding > 0.1;
    return terms;
}
