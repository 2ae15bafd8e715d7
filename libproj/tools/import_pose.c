#include "../core/precise.h"
#include "import.h"

static prj_status check_rigid(const dmat4 *matrix) {
    const prj_mat4 rounded = prj_dmat4_narrow(*matrix);
    if (!prj_mat4_is_finite(&rounded)) return PRJ_ERROR_NOT_FINITE;
    if (length(row_of(matrix, 3)) > 1e-6 || fabs(matrix->at[3][3] - 1) > 1e-6) return PRJ_ERROR_NOT_RIGID;
    for (int i = 0; i < 3; i++)
        for (int j = i; j < 3; j++)
            if (fabs(dot(row_of(matrix, i), row_of(matrix, j)) - (i == j)) > 2e-3) /* three printed decimals pass */
                return PRJ_ERROR_NOT_RIGID;
    return dot(cross(row_of(matrix, 0), row_of(matrix, 1)), row_of(matrix, 2)) > 0 ? PRJ_OK : PRJ_ERROR_MIRRORED;
}

static prj_status give_pose(dvec3 eye, dvec3 forward, dvec3 up, prj_pose *pose) {
    if (!prj_is_finite(narrow(eye))) return PRJ_ERROR_OVERFLOW;
    *pose = prj_pose_of(eye, forward, up);
    return PRJ_OK;
}

/* The point that the first three rows take to 0, by Cramer's rule: a rounded rotation's transpose is only nearly its
 * inverse. */
static dvec3 null_point(const dmat4 *matrix) {
    dvec3 sum = {0, 0, 0};
    for (int i = 0; i < 3; i++)
        sum = subtract(sum, scale(cross(row_of(matrix, (i + 1) % 3), row_of(matrix, (i + 2) % 3)), matrix->at[i][3]));
    return scale(sum, 1 / dot(row_of(matrix, 0), cross(row_of(matrix, 1), row_of(matrix, 2))));
}

/* `up` and `ahead` are the view y of the picture's top and the view z that the camera looks along: 1 or -1. */
static prj_status pose_from_view(dmat4 view, double up, double ahead, prj_pose *pose) {
    const prj_status status = check_rigid(&view);
    if (status != PRJ_OK) return status;
    return give_pose(null_point(&view), scale(row_of(&view, 2), ahead), scale(row_of(&view, 1), up), pose);
}

prj_status prj_pose_from_view_matrix(prj_convention convention, prj_mat4 view_from_world, prj_pose *pose) {
    return pose_from_view(prj_dmat4_widen(view_from_world), 1, sign(convention.left_handed), pose);
}

prj_status prj_pose_from_camera_matrix(prj_convention convention, prj_mat4 world_from_view, prj_pose *pose) {
    const dmat4 wide = prj_dmat4_widen(world_from_view);
    const prj_status status = check_rigid(&wide);
    if (status != PRJ_OK) return status;
    const dmat4 columns = prj_dmat4_widen(prj_mat4_transpose(world_from_view));
    const dvec3 forward = scale(row_of(&columns, 2), sign(convention.left_handed));
    return give_pose(row_of(&columns, 3), forward, row_of(&columns, 1), pose);
}

static dvec3 turned(prj_quaternion q, dvec3 v) {
    const dvec3 axis = {q.x, q.y, q.z}, twice = scale(cross(axis, v), 2 / (dot(axis, axis) + q.w * q.w));
    return add(v, add(scale(twice, q.w), cross(axis, twice)));
}

prj_status prj_pose_from_quaternion(prj_convention convention, prj_dvec3 eye, prj_quaternion rotation, prj_pose *pose) {
    const double size = hypot(length((dvec3){rotation.x, rotation.y, rotation.z}), rotation.w);
    if (!isfinite(size + eye.x + eye.y + eye.z)) return PRJ_ERROR_NOT_FINITE;
    if (fabs(size - 1) > 0.01) return PRJ_ERROR_NOT_ROTATION; /* two printed decimals pass */
    const dvec3 ahead = {0, 0, sign(convention.left_handed)};
    return give_pose(eye, turned(rotation, ahead), turned(rotation, (dvec3){0, 1, 0}), pose);
}

static prj_status pose_from_opencv(prj_convention convention, dmat4 view, const double t[3], prj_pose *pose) {
    view.at[0][3] = t[0], view.at[1][3] = t[1], view.at[2][3] = t[2];
    return convention.left_handed ? PRJ_ERROR_MIRRORED : pose_from_view(view, -1, 1, pose);
}

prj_status prj_pose_from_opencv(prj_convention convention, const double rotation[9], const double translation[3],
                                prj_pose *pose) {
    const double *r = rotation;
    const dmat4 view = {{{r[0], r[1], r[2], 0}, {r[3], r[4], r[5], 0}, {r[6], r[7], r[8], 0}, {0, 0, 0, 1}}};
    return pose_from_opencv(convention, view, translation, pose);
}

/* An rvec is the axis, times the angle in radians. */
prj_status prj_pose_from_rvec(prj_convention convention, const double rvec[3], const double tvec[3], prj_pose *pose) {
    const dvec3 axis = {rvec[0], rvec[1], rvec[2]};
    const double angle = length(axis);
    if (isfinite(angle) && angle > 2 * PRJ_PI + 1e-3) return PRJ_ERROR_NOT_ROTATION;
    return pose_from_opencv(convention, prj_dmat4_rotation(angle > 0 ? axis : (dvec3){1, 0, 0}, angle), tvec, pose);
}

/* Scaled so that its last row is the unit forward, the rows are fx right + skew down + cx forward, and fy down +
 * cy forward. Hartley and Zisserman, "Multiple view geometry", section 6.2. */
prj_status prj_camera_init_3x4(prj_camera *camera, prj_convention convention, const double matrix[12], float width,
                               float height, float near_depth, float far_depth) {
    dmat4 P = {{{0}}};
    for (int i = 0; i < 12; i++) {
        if (!isfinite(matrix[i])) return PRJ_ERROR_NOT_FINITE;
        P.at[i / 4][i % 4] = matrix[i];
    }
    const double determinant = dot(row_of(&P, 0), cross(row_of(&P, 1), row_of(&P, 2)));
    if (length(row_of(&P, 2)) == 0) return PRJ_ERROR_NOT_PERSPECTIVE;
    if (!(fabs(determinant) > 1e-9 * length(row_of(&P, 0)) * length(row_of(&P, 1)) * length(row_of(&P, 2))))
        return PRJ_ERROR_SINGULAR;
    if (convention.left_handed) return PRJ_ERROR_MIRRORED;

    const double k = sign(determinant > 0) / length(row_of(&P, 2));
    const dvec3 u = scale(row_of(&P, 0), k), v = scale(row_of(&P, 1), k), forward = scale(row_of(&P, 2), k);
    const dvec3 down = unit(subtract(v, scale(forward, dot(v, forward))));
    const double fy = dot(v, down), cy = dot(v, forward);
    if (fabs(dot(u, down)) / fy * fmax(fabs(cy), fabs(height - cy)) > 0.05) return PRJ_ERROR_SKEW;
    const prj_intrinsics K = {
        (float)dot(u, cross(down, forward)), (float)fy, (float)dot(u, forward), (float)cy, width, height};
    return prj_camera_init(camera, convention, prj_pose_of(null_point(&P), forward, scale(down, -1)),
                           prj_lens_intrinsics(K, near_depth, far_depth), (prj_viewport){0, 0, width, height});
}
