#include "pose.h"
#include "precise.h"

/* Chapter 3. Each row measures a world point along one of the camera's axes, starting from the eye e. */
dmat4 prj_view_matrix(prj_convention convention, pose_axes axes) {
    const dvec3 right = axes.right, up = axes.up, e = axes.eye;
    const dvec3 z = convention.left_handed ? axes.forward : scale(axes.forward, -1);
    // clang-format off
    return (dmat4){{
        {right.x, right.y, right.z, -dot(right, e)},
        {   up.x,    up.y,    up.z,    -dot(up, e)},
        {    z.x,     z.y,     z.z,     -dot(z, e)},
        {      0,       0,       0,              1},
    }};
    // clang-format on
}

/* Its inverse has the axes and the eye as columns. */
dmat4 prj_camera_matrix(prj_convention convention, pose_axes axes) {
    const dvec3 right = axes.right, up = axes.up, e = axes.eye;
    const dvec3 z = convention.left_handed ? axes.forward : scale(axes.forward, -1);
    return (dmat4){{
        {right.x, up.x, z.x, e.x},
        {right.y, up.y, z.y, e.y},
        {right.z, up.z, z.z, e.z},
        {0, 0, 0, 1},
    }};
}

/* Within a few roundings of a float direction. */
static bool parallel(dvec3 a, dvec3 b) {
    const dvec3 normal = cross(a, b);
    return dot(normal, normal) <= 1e-12 * dot(a, a) * dot(b, b);
}

/* Look-at. The pose's up is only a hint, which chooses the roll. */
pose_axes prj_pose_axes(prj_convention convention, prj_pose pose) {
    const dvec3 forward = unit(widen(pose.forward));
    dvec3 hint = widen(pose.up);
    if (parallel(forward, hint)) hint = forward.y * forward.y > 0.5 ? (dvec3){0, 0, forward.y} : (dvec3){0, 1, 0};

    const dvec3 right = unit(cross(forward, hint));
    const dvec3 up = cross(right, forward);
    return (pose_axes){convention.left_handed ? scale(right, -1) : right, up, forward,
                       best_digits(pose.eye, pose.exact_eye)};
}

prj_pose prj_pose_of(dvec3 eye, dvec3 forward, dvec3 up) {
    return (prj_pose){narrow(eye), narrow(forward), narrow(up), eye};
}

prj_pose prj_look_at_double(prj_dvec3 eye, prj_dvec3 target, prj_vec3 up) {
    /* Square up before forward is rounded: looking almost along up would turn that rounding into roll. */
    const dvec3 forward = subtract(target, eye), hint = widen(up);
    return prj_pose_of(eye, forward, parallel(forward, hint) ? hint : unit(cross(cross(forward, hint), forward)));
}

prj_pose prj_look_at(prj_vec3 eye, prj_vec3 target, prj_vec3 up) {
    return prj_look_at_double(widen(eye), widen(target), up);
}

prj_pose prj_pose_at(prj_pose pose, prj_dvec3 eye) {
    return prj_pose_of(eye, widen(pose.forward), widen(pose.up));
}

prj_status prj_pose_check(prj_pose pose) {
    if (!prj_is_finite(pose.eye) || !prj_is_finite(pose.forward) || !prj_is_finite(pose.up))
        return PRJ_ERROR_NOT_FINITE;
    if (pose.forward.x == 0 && pose.forward.y == 0 && pose.forward.z == 0) return PRJ_ERROR_EYE_AT_TARGET;
    if (pose.up.x == 0 && pose.up.y == 0 && pose.up.z == 0) return PRJ_ERROR_ZERO_UP;
    return PRJ_OK;
}
