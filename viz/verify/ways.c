#include "ways.h"

#include "reference.h"

#include <glib.h>

enum {
    ANGLE = 1 << LENS_ANGLE,
    PERSPECTIVE = ANGLE | 1 << LENS_SIDES,
    ANY_SHAPE = PERSPECTIVE | 1 << LENS_BOX
};

static prj_mat4 imported(mat4s matrix)
{
    return prj_mat4_from_columns((const float *)&matrix);
}

static prj_status by_look_at(const camera_plan *plan, prj_pose *pose)
{
    const prj_convention is = plan->convention;
    *pose = prj_look_at(scene_handed(is, plan->eye), scene_handed(is, plan->target), scene_handed(is, plan->up));
    return PRJ_OK;
}

static prj_status by_direction(const camera_plan *plan, prj_pose *pose)
{
    const prj_pose in_scene = {.eye = plan->eye, .forward = prj_sub(plan->target, plan->eye), .up = plan->up};
    *pose = scene_handed_pose(plan->convention, in_scene);
    return PRJ_OK;
}

static prj_status by_view_matrix(const camera_plan *plan, prj_pose *pose)
{
    return prj_pose_from_view_matrix(plan->convention, imported(reference_view_from_world(plan)), pose);
}

static prj_status by_camera_matrix(const camera_plan *plan, prj_pose *pose)
{
    const mat4s world_from_view = glms_mat4_inv(reference_view_from_world(plan));
    return prj_pose_from_camera_matrix(plan->convention, imported(world_from_view), pose);
}

/* OpenCV's camera is OpenGL's with y and z negated. */
static mat4s opencv_view(const camera_plan *plan)
{
    return glms_mat4_mul(glms_scale_make((vec3s){{1, -1, -1}}), reference_view_from_world(plan));
}

static prj_status by_opencv(const camera_plan *plan, prj_pose *pose)
{
    const mat4s view = opencv_view(plan);
    double rotation[9], translation[3];
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            rotation[3 * row + column] = view.raw[column][row];
        translation[row] = view.raw[3][row];
    }
    return prj_pose_from_opencv(plan->convention, rotation, translation, pose);
}

static prj_status by_rvec(const camera_plan *plan, prj_pose *pose)
{
    const mat4s view = opencv_view(plan);
    const versors q = glms_mat4_quat(view);
    const double sine = glms_quat_imaglen(q), k = sine > 0 ? 2 * atan2(sine, q.w) / sine : 0;
    return prj_pose_from_rvec(plan->convention, (double[]){k * q.x, k * q.y, k * q.z},
                              (double[]){view.m30, view.m31, view.m32}, pose);
}

static prj_status by_quaternion(const camera_plan *plan, prj_pose *pose)
{
    const mat4s m = glms_mat4_inv(reference_view_from_world(plan));
    const versors q = glms_mat4_quat(m);
    return prj_pose_from_quaternion(plan->convention, (prj_dvec3){m.m30, m.m31, m.m32},
                                    (prj_quaternion){q.x, q.y, q.z, q.w}, pose);
}

const pose_way pose_ways[] = {
    {"prj_look_at", by_look_at, false},
    {"a forward direction", by_direction, false},
    {"prj_pose_from_view_matrix", by_view_matrix, false},
    {"prj_pose_from_camera_matrix", by_camera_matrix, false},
    {"prj_pose_from_opencv", by_opencv, true},
    {"prj_pose_from_rvec", by_rvec, true},
    {"prj_pose_from_quaternion", by_quaternion, false},
};
const int pose_way_count = G_N_ELEMENTS(pose_ways);

static prj_lens plain_lens(lens_plan lens)
{
    const lens_sides s = lens.sides;
    if (lens.shape == LENS_ANGLE)
        return prj_lens_perspective(prj_radians(lens.degrees), lens.aspect, lens.near_depth, lens.far_depth);
    if (lens.shape == LENS_SIDES)
        return prj_lens_frustum(s.left, s.right, s.bottom, s.top, lens.near_depth, lens.far_depth);
    return prj_lens_orthographic(s.left, s.right, s.bottom, s.top, lens.near_depth, lens.far_depth);
}

/* OpenGL's matrix, whose m00 and m11 are the focal length over half the width and over half the height. */
static mat4s opengl_projection(const camera_plan *plan)
{
    return reference_clip_from_view(&(camera_plan){.lens = plan->lens});
}

static prj_status by_numbers(const camera_plan *plan, prj_lens *lens)
{
    *lens = plain_lens(plan->lens);
    return PRJ_OK;
}

static prj_status by_horizontal(const camera_plan *plan, prj_lens *lens)
{
    const float fov_x = 2 * atanf(1 / opengl_projection(plan).m00);
    *lens = prj_lens_horizontal(fov_x, plan->lens.aspect, plan->lens.near_depth, plan->lens.far_depth);
    return PRJ_OK;
}

/* Fitted to a viewport of the plan's own shape, and then kept as it is. */
static prj_status by_fov(const camera_plan *plan, prj_lens *lens)
{
    const lens_plan wanted = plan->lens;
    prj_camera fitted = {0};
    const prj_status status =
        prj_camera_init(&fitted, PRJ_OPENGL, (prj_pose){.forward = {0, 0, -1}, .up = {0, 1, 0}},
                        prj_lens_fov(prj_radians(wanted.degrees), wanted.near_depth, wanted.far_depth),
                        (prj_viewport){0, 0, wanted.aspect, 1});
    *lens = fitted.lens;
    lens->fit = PRJ_STRETCH;
    return status;
}

static prj_status by_focal(const camera_plan *plan, prj_lens *lens)
{
    const mat4s m = opengl_projection(plan);
    const float focal = 35;
    *lens = prj_lens_focal(focal, 2 * focal / m.m00, 2 * focal / m.m11, plan->lens.near_depth, plan->lens.far_depth);
    return PRJ_OK;
}

/* OpenCV's pixels run down from the top left, whose centre is (0, 0). */
static prj_status by_intrinsics(const camera_plan *plan, prj_lens *lens)
{
    const mat4s m = opengl_projection(plan);
    const prj_intrinsics calibration = {.fx = m.m00 * (float)VIEW_WIDTH / 2,
                                        .fy = m.m11 * (float)VIEW_HEIGHT / 2,
                                        .cx = (1 - m.m20) * (float)VIEW_WIDTH / 2 - 0.5f,
                                        .cy = (1 + m.m21) * (float)VIEW_HEIGHT / 2 - 0.5f,
                                        .width = VIEW_WIDTH,
                                        .height = VIEW_HEIGHT};
    *lens = prj_lens_intrinsics(calibration, plan->lens.near_depth, plan->lens.far_depth);
    return PRJ_OK;
}

static prj_status by_own_intrinsics(const camera_plan *plan, prj_lens *lens)
{
    prj_intrinsics calibration;
    const prj_status status = prj_intrinsics_from_lens(plain_lens(plan->lens), VIEW_WIDTH, VIEW_HEIGHT, &calibration);
    if (status == PRJ_OK)
        *lens = prj_lens_intrinsics(calibration, plan->lens.near_depth, plan->lens.far_depth);
    return status;
}

static prj_status by_other_depths(const camera_plan *plan, prj_lens *lens)
{
    lens_plan other = plan->lens;
    other.near_depth *= 2;
    other.far_depth = 3 * other.near_depth;
    const lens_sides s = other.sides;
    if (other.shape == LENS_SIDES)
        other.sides = (lens_sides){2 * s.left, 2 * s.right, 2 * s.bottom, 2 * s.top};
    *lens = prj_lens_with_depths(plain_lens(other), plan->lens.near_depth, plan->lens.far_depth);
    return PRJ_OK;
}

static prj_status by_matrix(const camera_plan *plan, prj_lens *lens)
{
    return prj_lens_from_matrix(plan->convention, imported(reference_clip_from_view(plan)), lens);
}

static prj_status by_converted_matrix(const camera_plan *plan, prj_lens *lens)
{
    const prj_mat4 converted = prj_convert_projection(imported(opengl_projection(plan)), PRJ_OPENGL, plan->convention);
    return prj_lens_from_matrix(plan->convention, converted, lens);
}

const lens_way lens_ways[] = {
    {"its angle or sides", by_numbers, ANY_SHAPE},
    {"prj_lens_horizontal", by_horizontal, ANGLE},
    {"prj_lens_fov", by_fov, ANGLE},
    {"prj_lens_focal", by_focal, ANGLE},
    {"prj_lens_intrinsics", by_intrinsics, PERSPECTIVE},
    {"prj_intrinsics_from_lens", by_own_intrinsics, PERSPECTIVE},
    {"prj_lens_with_depths", by_other_depths, ANY_SHAPE},
    {"prj_lens_from_matrix", by_matrix, ANY_SHAPE},
    {"prj_convert_projection", by_converted_matrix, ANY_SHAPE},
};
const int lens_way_count = G_N_ELEMENTS(lens_ways);

bool lens_way_suits(int way, lens_shape shape)
{
    return lens_ways[way].shapes >> shape & 1;
}

prj_status camera_from_plan(const camera_plan *plan, prj_camera *camera)
{
    const prj_convention is = plan->convention;
    if (plan->lens.shape == LENS_CUBE_FACE)
        return prj_camera_init_cube_face(camera, is, plan->lens.face, scene_handed(is, plan->eye),
                                         plan->lens.near_depth, plan->lens.far_depth, VIEW_HEIGHT);
    prj_pose pose;
    prj_lens lens;
    prj_status status = pose_ways[plan->pose_way].build(plan, &pose);
    if (status == PRJ_OK)
        status = lens_ways[plan->lens_way].build(plan, &lens);
    if (status == PRJ_OK)
        status = prj_camera_init(camera, is, pose, lens, (prj_viewport){0, 0, VIEW_WIDTH, VIEW_HEIGHT});
    return status;
}
