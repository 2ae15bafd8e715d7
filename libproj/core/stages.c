#include "stages.h"
#include "precise.h"
#include "project.h"

/* Chapter 4: the perspective divide. */
prj_status prj_ndc_from_clip(prj_vec4 clip, prj_vec3 *ndc) {
    const prj_vec3 divided = {clip.x / clip.w, clip.y / clip.w, clip.z / clip.w};

    if (!finite4(clip)) return PRJ_ERROR_NOT_FINITE;
    if (clip.w <= 0) return PRJ_ERROR_BEHIND;
    if (!prj_is_finite(divided)) return PRJ_ERROR_OVERFLOW;
    *ndc = divided;
    return PRJ_OK;
}

/* -1 if NDC y and window y run opposite ways. */
static float y_flip(prj_convention convention) {
    return convention.clip_y_down == convention.pixel_y_down ? 1 : -1;
}

/* Chapter 5: the viewport stretches -1..1 over its pixels. */
prj_vec3 prj_window_from_ndc(const prj_camera *camera, prj_vec3 ndc) {
    const float X = camera->viewport.x, Y = camera->viewport.y, W = camera->viewport.width, H = camera->viewport.height;
    const double x = ndc.x, y = y_flip(camera->convention) * ndc.y, z = ndc.z;
    return narrow((dvec3){
        X + W * (x + 1) / 2,
        Y + H * (y + 1) / 2,
        camera->convention.depth_zero_to_one ? z : (z + 1) / 2,
    });
}

prj_vec3 prj_ndc_from_window(const prj_camera *camera, prj_vec3 window) {
    const double X = camera->viewport.x, Y = camera->viewport.y, W = camera->viewport.width,
                 H = camera->viewport.height;
    return narrow((dvec3){
        2 * (window.x - X) / W - 1,
        (2 * (window.y - Y) / H - 1) * y_flip(camera->convention),
        camera->convention.depth_zero_to_one ? window.z : 2 * window.z - 1,
    });
}

prj_status prj_clip_from_ndc(const prj_camera *camera, prj_vec3 ndc, prj_vec4 *clip) {
    if (!prj_is_finite(ndc)) return PRJ_ERROR_NOT_FINITE;
    const float w = prj_w_from_depth(camera, prj_depth_under(camera, prj_window_from_ndc(camera, ndc)));
    const prj_vec4 product = {ndc.x * w, ndc.y * w, ndc.z * w, w};
    if (!isfinite(w)) return PRJ_ERROR_AT_INFINITY;
    if (!finite4(product) || !isnormal(w)) return PRJ_ERROR_OVERFLOW;
    *clip = product;
    return PRJ_OK;
}

prj_projected prj_project_clip(const prj_camera *camera, prj_vec4 clip) {
    prj_vec3 ndc;
    if (prj_ndc_from_clip(clip, &ndc) != PRJ_OK) ndc = (prj_vec3){NAN, NAN, NAN};
    return (prj_projected){prj_window_from_ndc(camera, ndc), prj_clip_outside(camera->convention, clip)};
}

/* V p, with the eye subtracted first. */
prj_vec3 prj_view_from_world(const prj_camera *camera, prj_vec3 world) {
    const pose_axes axes = axes_of(camera);
    const dvec3 view = into_axes(&axes, subtract(widen(world), axes.eye));
    return narrow((dvec3){view.x, view.y, camera->convention.left_handed ? view.z : -view.z});
}

prj_vec3 prj_world_from_view(const prj_camera *camera, prj_vec3 view) {
    const pose_axes axes = axes_of(camera);
    const double depth = camera->convention.left_handed ? view.z : -view.z;
    return narrow(add(axes.eye, out_of_axes(&axes, (dvec3){view.x, view.y, depth})));
}

prj_vec4 prj_clip_from_view(const prj_camera *camera, prj_vec3 view) {
    return prj_mat4_transform(camera->clip_from_view, (prj_vec4){view.x, view.y, view.z, 1});
}

prj_vec3 prj_view_from_clip(const prj_camera *camera, prj_vec4 clip) {
    /* The product's w is 1 in theory, and a difference of two large numbers in practice: do not divide by it. */
    const prj_vec4 view = prj_mat4_transform(camera->view_from_clip, clip);
    return (prj_vec3){view.x, view.y, view.z};
}

prj_vec4 prj_clip_from_world(const prj_camera *camera, prj_vec3 world) {
    return prj_clip_from_view(camera, prj_view_from_world(camera, world));
}

prj_vec2 prj_pixel_from_window(const prj_camera *camera, prj_vec2 window) {
    const float y = window.y - camera->viewport.y;
    const float from_top = camera->convention.pixel_y_down ? y : camera->viewport.height - y;
    return (prj_vec2){window.x - camera->viewport.x - 0.5f, from_top - 0.5f};
}

prj_vec2 prj_window_from_pixel(const prj_camera *camera, prj_vec2 pixel) {
    const float from_top = pixel.y + 0.5f;
    const float y = camera->convention.pixel_y_down ? from_top : camera->viewport.height - from_top;
    return (prj_vec2){camera->viewport.x + pixel.x + 0.5f, camera->viewport.y + y};
}
