#include "overlay.h"
#include "../core/precise.h"

prj_marker prj_edge_marker(const prj_camera *camera, prj_vec3 world, float margin) {
    if (isnan(margin)) return (prj_marker){.position = {NAN, NAN}, .direction = {NAN, NAN}};
    const prj_camera_terms *terms = &camera->terms;
    const double reach_x = fmaxf(terms->half_size.x - margin, 0),
                 reach_y = fmaxf(fabsf(terms->half_size.y) - margin, 0);
    const prj_vec3 window = prj_project(camera, world).window;
    if (fabsf(window.x - terms->centre.x) <= reach_x && fabsf(window.y - terms->centre.y) <= reach_y)
        return (prj_marker){.position = {window.x, window.y}, .on_screen = true};

    /* Before the divide, x and y still point the right way for a point behind the eye. */
    const prj_vec3 from_eye = prj_sub(world, camera->pose.eye);
    dvec3 way = {(double)terms->half_size.x * prj_plane_at(terms->x_row, from_eye),
                 (double)terms->half_size.y * prj_plane_at(terms->y_row, from_eye), 0};
    if (way.x == 0 && way.y == 0) way.y = -terms->half_size.y;
    way = unit(way);

    const double travel = fmin(reach_x / fabs(way.x), reach_y / fabs(way.y));
    return (prj_marker){
        .position = {(float)(terms->centre.x + travel * way.x), (float)(terms->centre.y + travel * way.y)},
        .direction = {(float)way.x, (float)way.y},
    };
}

/* One end (-1 or 1) of a circle's extent in offset / w: where a ray from the eye grazes it, unless that is in front of
 * the near plane, and then where it crosses that plane. */
static double circle_edge(const prj_lens *lens, double offset, double depth, double radius, double end) {
    const double n = lens->near_depth, half_chord = sqrt(fmax(0, radius * radius - (depth - n) * (depth - n)));
    if (!lens->perspective) return offset + end * (depth >= n ? radius : half_chord);
    const double squared = offset * offset + depth * depth, tangent = sqrt(fmax(0, squared - radius * radius));
    const double graze_offset = tangent * offset + end * radius * depth,
                 graze_depth = tangent * depth - end * radius * offset;
    return graze_depth * tangent > n * squared ? graze_offset / graze_depth : (offset + end * half_chord) / n;
}

prj_status prj_sphere_bounds(const prj_camera *camera, prj_sphere sphere, prj_viewport *bounds) {
    const pose_axes axes = axes_of(camera);
    const dvec3 c = into_axes(&axes, subtract(widen(sphere.centre), axes.eye));
    if (!isfinite(c.x + c.y + c.z + sphere.radius)) return PRJ_ERROR_NOT_FINITE;
    if (sphere.radius < 0) return PRJ_ERROR_EMPTY_SHAPE;
    if (c.z + sphere.radius < camera->lens.near_depth) return PRJ_ERROR_BEHIND;

    const dvec3 low = prj_lens_corner(&camera->lens, 0, 1), high = prj_lens_corner(&camera->lens, 3, 1);
    const prj_vec2 axis = camera->terms.axis_pixel, half = camera->terms.half_size;
    double x[2], y[2];
    for (int i = 0; i < 2; i++) {
        x[i] = axis.x + 2 * half.x / (high.x - low.x) * circle_edge(&camera->lens, c.x, c.z, sphere.radius, sign(i));
        y[i] = axis.y + 2 * half.y / (high.y - low.y) * circle_edge(&camera->lens, c.y, c.z, sphere.radius, sign(i));
    }
    const prj_vec4 r = narrow_row((dvec3){fmin(x[0], x[1]), fmin(y[0], y[1]), fabs(x[1] - x[0])}, fabs(y[1] - y[0]));
    if (!finite4(r)) return PRJ_ERROR_OVERFLOW;
    *bounds = (prj_viewport){r.x, r.y, r.z, r.w};
    return PRJ_OK;
}

prj_mat4 prj_reprojection_matrix(const prj_camera *to, const prj_camera *from) {
    pose_axes to_axes = prj_pose_axes(to->convention, to->pose),
              from_axes = prj_pose_axes(from->convention, from->pose);
    from_axes.eye = subtract(from_axes.eye, to_axes.eye);
    to_axes.eye = (dvec3){0, 0, 0};
    const dmat4 view_from_view =
        prj_dmat4_multiply(prj_view_matrix(to->convention, to_axes), prj_camera_matrix(from->convention, from_axes));
    const dmat4 from_inverse = prj_projection_inverse(prj_projection_matrix(from->convention, &from->lens));
    return prj_dmat4_narrow(prj_dmat4_multiply(prj_projection_matrix(to->convention, &to->lens),
                                               prj_dmat4_multiply(view_from_view, from_inverse)));
}
