#include "sky.h"
#include "precise.h"

/* Chapter 13: (P R)^-1 = R^-1 P^-1, where R is the view matrix without its translation. */
prj_mat4 prj_sky_matrix(const prj_camera *camera) {
    const prj_vec3 forward = camera->pose.forward;
    if (!camera->lens.perspective) return (prj_mat4){{[12] = forward.x, forward.y, forward.z}};

    prj_mat4 R_inverse = camera->world_from_view;
    R_inverse.m[12] = R_inverse.m[13] = R_inverse.m[14] = 0;
    const prj_mat4 P_inverse = camera->view_from_clip;
    return prj_mat4_multiply(R_inverse, P_inverse);
}

/* The inverse of prj_along_face. Its axes are at right angles, so the inverse is the transpose. */
static prj_vec3 from_face(prj_cube_face face, prj_vec3 along) {
    const bool on_z = face / 2 == 2, on_y = face / 2 == 1;
    const float end = face % 2 ? -1 : 1;
    return (prj_vec3){prj_dot(along, prj_along_face(on_z, on_y, end, (prj_vec3){1, 0, 0})),
                      prj_dot(along, prj_along_face(on_z, on_y, end, (prj_vec3){0, 1, 0})),
                      prj_dot(along, prj_along_face(on_z, on_y, end, (prj_vec3){0, 0, 1}))};
}

prj_vec3 prj_cube_direction(prj_cube_texel texel) {
    if ((unsigned)texel.face >= 6) return (prj_vec3){NAN, NAN, NAN};
    return prj_normalize(from_face(texel.face, (prj_vec3){2 * texel.s - 1, 2 * texel.t - 1, 1}));
}

prj_status prj_camera_init_cube_face(prj_camera *camera, prj_convention convention, prj_cube_face face, prj_vec3 eye,
                                     float near_depth, float far_depth, float size) {
    if ((unsigned)face >= 6) return PRJ_ERROR_INDEX;

    /* Choose the up that puts s to the right; then flip the lens if window y would run against t. */
    const prj_pose pose = {.eye = eye,
                           .forward = from_face(face, (prj_vec3){0, 0, 1}),
                           .up = from_face(face, (prj_vec3){0, convention.left_handed ? -1 : 1, 0})};
    const float top = convention.left_handed == convention.pixel_y_down ? near_depth : -near_depth;
    const prj_lens lens = prj_lens_frustum(-near_depth, near_depth, -top, top, near_depth, far_depth);
    return prj_camera_init(camera, convention, pose, lens, (prj_viewport){0, 0, size, size});
}
