#include "frustum.h"
#include "precise.h"
#include "project.h"

/* Side 0..5 in lens space. The first four lean out by the slope of the picture's edge, if there is perspective. */
static dvec4 lens_plane(const prj_lens *lens, int side) {
    const double edges[4] = {lens->left, lens->right, lens->bottom, lens->top};
    if (side < 4) {
        const double inwards = sign(edges[side ^ 1] > edges[side]), edge = inwards * edges[side];
        return (dvec4){side < 2 ? inwards : 0, side < 2 ? 0 : inwards, lens->perspective ? -edge / lens->near_depth : 0,
                       lens->perspective ? 0 : -edge};
    }
    if (side == 5)
        return isinf(lens->far_depth) ? (dvec4){0, 0, 0, lens->near_depth} : (dvec4){0, 0, -1, lens->far_depth};
    const prj_vec4 oblique = lens->near_plane;
    return is_oblique(lens) ? (dvec4){oblique.x, oblique.y, oblique.z, oblique.w} : (dvec4){0, 0, 1, -lens->near_depth};
}

prj_frustum prj_camera_frustum(const prj_camera *camera) {
    const pose_axes axes = axes_of(camera);
    prj_frustum frustum = {.origin = camera->pose.eye};
    for (int side = 0; side < 6; side++) {
        const dvec4 plane = lens_plane(&camera->lens, side);
        const dvec3 normal = out_of_axes(&axes, normal_of(plane));
        frustum.planes[side] = unit_plane(normal, plane.w - dot(normal, widen(camera->terms.eye_remainder)));
    }
    return frustum;
}

void prj_cut_to_view(const prj_camera *camera, unsigned sides, exact_polygon *polygon) {
    const pose_axes axes = axes_of(camera);
    for (size_t i = 0; i < polygon->count; i++) {
        double *p = polygon->vertices[i];
        const dvec3 seen = into_axes(&axes, subtract((dvec3){p[0], p[1], p[2]}, axes.eye));
        p[0] = seen.x, p[1] = seen.y, p[2] = seen.z;
    }
    for (int side = 0; side < 6 && polygon->count > 0; side++)
        if (sides & 1u << side) prj_cut_polygon(polygon, lens_plane(&camera->lens, side), 0);
    if (sides & PRJ_NEAR && camera->lens.perspective) prj_cut_before_eye(polygon, (dvec4){0, 0, 1, 0});
}

void prj_frustum_world_planes(const prj_frustum *frustum, prj_vec4 planes[6]) {
    for (int side = 0; side < 6; side++) {
        const dvec3 normal = {frustum->planes[side].x, frustum->planes[side].y, frustum->planes[side].z};
        planes[side] = narrow_row(normal, frustum->planes[side].w - dot(normal, widen(frustum->origin)));
    }
}

prj_status prj_frustum_corners(const prj_camera *camera, float from_depth, float to_depth, prj_vec3 corners[8]) {
    if (isnan(from_depth) || isnan(to_depth)) return PRJ_ERROR_NOT_FINITE;
    if (camera->lens.perspective && (from_depth < 0 || to_depth < 0)) return PRJ_ERROR_BEHIND;

    const prj_vec2 centre = camera->terms.centre, half = camera->terms.half_size;
    prj_vec3 found[8];
    for (int i = 0; i < 8; i++) {
        const prj_vec2 window = {centre.x + (i & 1 ? half.x : -half.x), centre.y + (i & 2 ? half.y : -half.y)};
        found[i] = prj_add(camera->pose.eye, prj_point_from_eye(camera, window, i & 4 ? to_depth : from_depth));
        if (!prj_is_finite(found[i])) return PRJ_ERROR_AT_INFINITY;
    }
    memcpy(corners, found, sizeof found);
    return PRJ_OK;
}
