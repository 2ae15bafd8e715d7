#include "camera.h"
#include "precise.h"

static bool fits_in_floats(const prj_camera *camera) {
    const prj_camera_terms *terms = &camera->terms;
    return prj_mat4_is_finite(&camera->clip_from_view) && prj_mat4_is_finite(&camera->view_from_clip) &&
           prj_mat4_is_finite(&camera->clip_from_world) && prj_mat4_is_finite(&camera->world_from_clip) &&
           prj_mat4_is_finite(&camera->view_from_world) && prj_is_finite(terms->per_pixel_x) &&
           prj_is_finite(terms->per_pixel_y) && isfinite(terms->axis_pixel.x) && isfinite(terms->axis_pixel.y) &&
           !isinf(terms->pinhole.fx) && !isinf(terms->pinhole.fy) &&
           (terms->oblique ? finite4(terms->oblique_q) : isnormal(terms->per_q));
}

prj_status prj_camera_init(prj_camera *camera, prj_convention convention, prj_pose pose, prj_lens lens,
                           prj_viewport viewport) {
    if (!isfinite(viewport.x) || !isfinite(viewport.y)) return PRJ_ERROR_NOT_FINITE;
    prj_status status = prj_lens_fit(&lens, viewport.width, viewport.height);
    if (status == PRJ_OK) status = prj_pose_check(pose);
    if (status != PRJ_OK) return status;

    const pose_axes axes = prj_pose_axes(convention, pose);
    const dmat4 V = prj_view_matrix(convention, axes), V_inverse = prj_camera_matrix(convention, axes);
    const dmat4 P = prj_projection_matrix(convention, &lens), P_inverse = prj_projection_inverse(P);
    prj_camera built = {
        .convention = convention,
        .pose = prj_pose_of(axes.eye, axes.forward, axes.up),
        .right = narrow(axes.right),
        .lens = lens,
        .viewport = viewport,
        .view_from_world = prj_dmat4_narrow(V),
        .world_from_view = prj_dmat4_narrow(V_inverse),
        .clip_from_view = prj_dmat4_narrow(P),
        .view_from_clip = prj_dmat4_narrow(P_inverse),
        .clip_from_world = prj_dmat4_narrow(prj_dmat4_multiply(P, V)),
        .world_from_clip = prj_dmat4_narrow(prj_dmat4_multiply(V_inverse, P_inverse)),
    };
    built.terms = prj_fuse(&built, &axes, &P);
    if (!fits_in_floats(&built)) return PRJ_ERROR_OVERFLOW;
    *camera = built;
    return PRJ_OK;
}

/* P V M. In V M the model's place and the eye cancel, before anything is rounded. */
dmat4 prj_exact_clip_from_model(const prj_camera *camera, prj_mat4 world_from_model) {
    const dmat4 P = prj_projection_matrix(camera->convention, &camera->lens);
    const dmat4 V = prj_view_matrix(camera->convention, axes_of(camera));
    return prj_dmat4_multiply(P, prj_dmat4_multiply(V, prj_dmat4_widen(world_from_model)));
}

prj_mat4 prj_clip_from_model(const prj_camera *camera, prj_mat4 world_from_model) {
    return prj_dmat4_narrow(prj_exact_clip_from_model(camera, world_from_model));
}
