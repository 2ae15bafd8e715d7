#include "suites.h"

static prj_vec2 pixel_of(const prj_camera *camera, dvec3 world)
{
    return prj_pixel_from_window(camera, prj_xy(prj_project_double(camera, world).window));
}

static void expect_axes(const scene *s, prj_pose pose)
{
    const prj_camera camera = camera_posed(s->camera.convention, pose);
    EXPECT_VEC3(camera.pose.eye, narrow(s->eye), 2e-6);
    EXPECT_VEC3(camera.pose.forward, narrow(s->forward), 3e-7);
    EXPECT_VEC3(camera.pose.up, narrow(s->upward), 3e-7);
    EXPECT_VEC3(camera.right, narrow(s->rightward), 3e-7);
}

START_TEST(a_pose_comes_back_from_either_matrix)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        prj_pose pose = s.camera.pose;
        expect_axes(&s, pose);
        EXPECT_OK(prj_pose_from_view_matrix(s.camera.convention, s.camera.view_from_world, &pose));
        expect_axes(&s, pose);
        EXPECT_OK(prj_pose_from_camera_matrix(s.camera.convention, s.camera.world_from_view, &pose));
        expect_axes(&s, pose);
    }
}
END_TEST

START_TEST(a_matrix_that_is_not_rigid_is_refused)
{
    const prj_mat4 moved = prj_mat4_translation(VEC3(1, 2, 3));
    const struct {
        prj_mat4 matrix;
        prj_status status;
    } cases[] = {
        {prj_mat4_scaling(VEC3(1, 1, 1.01f)), PRJ_ERROR_NOT_RIGID},
        {prj_mat4_scaling(VEC3(0.99f, 1, 1)), PRJ_ERROR_NOT_RIGID},
        {{{1, 0, 0, 0, 0.01f, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}, PRJ_ERROR_NOT_RIGID},
        {{{[0] = 1, [5] = 1, [10] = 1, [15] = 2}}, PRJ_ERROR_NOT_RIGID},
        {prj_mat4_transpose(moved), PRJ_ERROR_NOT_RIGID},
        {plain_camera(PRJ_OPENGL).clip_from_view, PRJ_ERROR_NOT_RIGID},
        {prj_mat4_scaling(VEC3(1, -1, 1)), PRJ_ERROR_MIRRORED},
        {prj_mat4_translation(VEC3(0, NAN, 0)), PRJ_ERROR_NOT_FINITE},
        {prj_mat4_scaling(VEC3(INFINITY, 1, 1)), PRJ_ERROR_NOT_FINITE},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        prj_pose pose;
        EXPECT_REFUSED(prj_pose_from_view_matrix(PRJ_OPENGL, cases[i].matrix, &pose), cases[i].status, pose);
        EXPECT_REFUSED(prj_pose_from_camera_matrix(PRJ_DIRECT3D, cases[i].matrix, &pose), cases[i].status, pose);
    }
}
END_TEST

START_TEST(a_view_printed_with_three_decimals_still_centres_on_its_eye)
{
    FOR_EACH_CASE (SCENES) {
        const prj_camera camera = random_scene(case_number).camera;
        prj_mat4 view = camera.view_from_world;
        for (int i = 0; i < 16; i++)
            view.m[i] = roundf(view.m[i] * 1000) / 1000;
        prj_pose pose;
        EXPECT_OK(prj_pose_from_view_matrix(camera.convention, view, &pose));
        EXPECT_VEC3(xyz_of(transformed(view, pose.eye)), origin, 3e-6);
    }
}
END_TEST

START_TEST(opencv_axes_become_the_conventions)
{
    const double rotation[9] = {0, 0, 1, 0, 1, 0, -1, 0, 0}, translation[3] = {1, 2, 3}, lost[3] = {1, NAN, 3};
    prj_pose pose;
    EXPECT_REFUSED(prj_pose_from_opencv(PRJ_DIRECT3D, rotation, translation, &pose), PRJ_ERROR_MIRRORED, pose);
    EXPECT_REFUSED(prj_pose_from_opencv(PRJ_OPENGL, rotation, lost, &pose), PRJ_ERROR_NOT_FINITE, pose);
    EXPECT_OK(prj_pose_from_opencv(PRJ_OPENGL, rotation, translation, &pose));
    const prj_camera camera = camera_posed(PRJ_OPENGL, pose);
    EXPECT_ROW(camera.view_from_world, 0, VEC4(0, 0, 1, 1), 0);
    EXPECT_ROW(camera.view_from_world, 1, VEC4(0, -1, 0, -2), 0);
    EXPECT_ROW(camera.view_from_world, 2, VEC4(1, 0, 0, -3), 0);
    EXPECT_VEC3(pose.eye, VEC3(3, -2, -1), 0);
    EXPECT_VEC3(prj_view_from_world(&camera, VEC3(1, 0, 0)), VEC3(1, -2, -2), 0);
}
END_TEST

START_TEST(opencv_rows_are_right_down_and_forward)
{
    FOR_EACH_CASE (200) {
        const scene s = random_scene(2 * case_number); /* the right-handed ones */
        const dvec3 x = s.rightward, y = scale(s.upward, -1), z = s.forward;
        const double rotation[9] = {x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y, z.z};
        const double translation[3] = {-dot(x, s.eye), -dot(y, s.eye), -dot(z, s.eye)};
        prj_pose pose;
        EXPECT_OK(prj_pose_from_opencv(s.camera.convention, rotation, translation, &pose));
        expect_axes(&s, pose);
    }
}
END_TEST

START_TEST(a_drones_pose_keeps_its_digits)
{
    const double rotation[9] = {1, 0, 0, 0, -1, 0, 0, 0, -1}, rvec[3] = {PRJ_PI, 0, 0},
                 t[3] = {-500000.3, 5400000.24, 60};
    const prj_intrinsics k = {3666.67f, 3666.67f, 2735.5f, 1823.5f, 5472, 3648};
    prj_pose poses[2];
    EXPECT_OK(prj_pose_from_opencv(PRJ_OPENGL, rotation, t, &poses[0]));
    EXPECT_OK(prj_pose_from_rvec(PRJ_OPENGL, rvec, t, &poses[1]));
    for (int i = 0; i < 2; i++) {
        const prj_camera camera =
            camera_of(PRJ_OPENGL, poses[i], prj_lens_intrinsics(k, 1, 500), (prj_viewport){0, 0, 5472, 3648});
        EXPECT_VEC2(pixel_of(&camera, (dvec3){500010, 5400005, 0}), VEC2(3328.278f, 1532.611f), 1e-3);
    }
}
END_TEST

START_TEST(a_distant_view_matrix_keeps_the_eye_that_it_implies)
{
    FOR_EACH_CASE (SCENES) {
        const scene near_origin = random_scene(case_number), s = moved_far(&near_origin, 1e6);
        const float *m = s.camera.view_from_world.m;
        prj_pose pose;
        EXPECT_OK(prj_pose_from_view_matrix(s.camera.convention, s.camera.view_from_world, &pose));
        for (int row = 0; row < 3; row++)
            EXPECT_NEAR(dot((dvec3){m[row], m[4 + row], m[8 + row]}, pose.exact_eye) + m[12 + row], 0, 1e-8);
    }
}
END_TEST

/* A vector turned about a unit axis, by splitting it into the part along the axis and the part that goes round. */
static dvec3 turned(dvec3 v, dvec3 axis, double angle)
{
    const dvec3 along = scale(axis, dot(v, axis)), round = subtract(v, along);
    return add(along, add(scale(round, cos(angle)), scale(cross(axis, round), sin(angle))));
}

START_TEST(a_quaternion_or_an_rvec_turns_the_axes_about_its_own)
{
    FOR_EACH_CASE (SCENES) {
        const prj_convention convention = numbered_convention(case_number);
        const dvec3 axis = unit(widen(random_direction())), eye = widen(random_vec3(4));
        const double angle = case_number < CONVENTIONS ? 0 : random_between(-6.28, 6.28),
                     size = random_between(0.995, 1.005);
        const dvec3 v = scale(axis, size * sin(angle / 2));
        scene s = {.camera.convention = convention,
                   .eye = eye,
                   .rightward = turned((dvec3){1, 0, 0}, axis, angle),
                   .upward = turned((dvec3){0, 1, 0}, axis, angle),
                   .forward = turned((dvec3){0, 0, convention.left_handed ? 1 : -1}, axis, angle)};
        prj_pose pose;
        EXPECT_OK(
            prj_pose_from_quaternion(convention, eye, (prj_quaternion){v.x, v.y, v.z, size * cos(angle / 2)}, &pose));
        expect_axes(&s, pose);

        /* An rvec turns the world into the camera, so the camera's axes are turned the other way. */
        const dvec3 t = scale(turned(eye, axis, angle), -1);
        const double rvec[3] = {axis.x * angle, axis.y * angle, axis.z * angle}, tvec[3] = {t.x, t.y, t.z};
        s.rightward = turned((dvec3){1, 0, 0}, axis, -angle), s.upward = turned((dvec3){0, -1, 0}, axis, -angle);
        s.forward = turned((dvec3){0, 0, 1}, axis, -angle);
        EXPECT_STATUS(prj_pose_from_rvec(convention, rvec, tvec, &pose),
                      convention.left_handed ? PRJ_ERROR_MIRRORED : PRJ_OK);
        if (!convention.left_handed)
            expect_axes(&s, pose);
    }
}
END_TEST

START_TEST(a_quaternion_and_an_rvec_give_worked_values)
{
    prj_pose pose;
    EXPECT_OK(
        prj_pose_from_quaternion(PRJ_OPENGL, (dvec3){0, 1.6, 0}, (prj_quaternion){0, 0.258819, 0, 0.965926}, &pose));
    prj_camera camera = usual_camera(pose);
    EXPECT_VEC2(prj_xy(prj_project(&camera, VEC3(-1, 1, -3)).window), VEC2(1151.3966f, 358.8603f), 1e-3);

    const double rvec[3] = {0.3, -0.5, 0.1}, tvec[3] = {-0.2, 0.1, 4}, degrees[3] = {0, 90, 0}, lost[3] = {NAN, 0, 0};
    EXPECT_OK(prj_pose_from_rvec(PRJ_VULKAN, rvec, tvec, &pose));
    camera =
        camera_of(PRJ_VULKAN, pose, prj_lens_intrinsics((prj_intrinsics){500, 500, 319.5f, 239.5f, 640, 480}, 1, 9),
                  (prj_viewport){0, 0, 640, 480});
    EXPECT_VEC2(pixel_of(&camera, (dvec3){0.2, -0.1, 0.3}), VEC2(302.6585f, 229.8995f), 2e-4);

    const dvec3 here = {0, 0, 0};
    EXPECT_REFUSED(prj_pose_from_rvec(PRJ_OPENGL, degrees, tvec, &pose), PRJ_ERROR_NOT_ROTATION, pose);
    EXPECT_REFUSED(prj_pose_from_rvec(PRJ_OPENGL, lost, tvec, &pose), PRJ_ERROR_NOT_FINITE, pose);
    EXPECT_REFUSED(prj_pose_from_quaternion(PRJ_OPENGL, here, (prj_quaternion){0}, &pose), PRJ_ERROR_NOT_ROTATION,
                   pose);
    EXPECT_REFUSED(prj_pose_from_quaternion(PRJ_OPENGL, here, (prj_quaternion){0, 1, 0, 0.5}, &pose),
                   PRJ_ERROR_NOT_ROTATION, pose);
    EXPECT_REFUSED(prj_pose_from_quaternion(PRJ_OPENGL, here, (prj_quaternion){.w = NAN}, &pose), PRJ_ERROR_NOT_FINITE,
                   pose);
    EXPECT_REFUSED(prj_pose_from_quaternion(PRJ_OPENGL, (dvec3){1e300, 0, 0}, (prj_quaternion){.w = 1}, &pose),
                   PRJ_ERROR_OVERFLOW, pose);
}
END_TEST

START_TEST(a_3x4_matrix_at_any_scale_gives_the_camera_with_its_pixels)
{
    FOR_EACH_CASE (SCENES) {
        const scene near_origin = random_scene(case_number & ~1L), s = moved_far(&near_origin, random_scale(1, 6e6));
        const prj_convention convention = numbered_convention(case_number);
        const double fx = random_scale(300, 3000), fy = fx * random_scale(0.8, 1.2),
                     k = random_scale(1e-9, 1e9) * (random_below(2) ? 1 : -1);
        const dvec3 rows[3] = {add(scale(s.rightward, fx), scale(s.forward, 610.5)),
                               add(scale(s.upward, -fy), scale(s.forward, 175)), s.forward};
        double P[12];
        for (int i = 0; i < 3; i++)
            P[4 * i] = k * rows[i].x, P[4 * i + 1] = k * rows[i].y, P[4 * i + 2] = k * rows[i].z,
                  P[4 * i + 3] = -k * dot(rows[i], s.eye);

        prj_camera camera;
        if (convention.left_handed) {
            EXPECT_REFUSED(prj_camera_init_3x4(&camera, convention, P, 1242, 375, 1, 99), PRJ_ERROR_MIRRORED, camera);
            continue;
        }
        EXPECT_OK(prj_camera_init_3x4(&camera, convention, P, 1242, 375, 1, 99));
        const dvec3 step = add(scale(s.forward, 20), widen(random_vec3(3)));
        EXPECT_VEC2(pixel_of(&camera, add(s.eye, step)),
                    VEC2(dot(rows[0], step) / dot(rows[2], step), dot(rows[1], step) / dot(rows[2], step)), 1e-3);
        EXPECT_NEAR(length(subtract(camera.pose.exact_eye, s.eye)), 0, 1e-7);
    }
    const double skewed[12] = {500, 1, 320, 0, 0, 500, 240, 0, 0, 0, 1, 0},
                 affine[12] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1}, lost[12] = {[11] = NAN};
    prj_camera camera;
    EXPECT_REFUSED(prj_camera_init_3x4(&camera, PRJ_OPENGL, skewed, 640, 480, 1, 9), PRJ_ERROR_SKEW, camera);
    EXPECT_REFUSED(prj_camera_init_3x4(&camera, PRJ_OPENGL, affine, 640, 480, 1, 9), PRJ_ERROR_NOT_PERSPECTIVE, camera);
    EXPECT_REFUSED(prj_camera_init_3x4(&camera, PRJ_OPENGL, (double[12]){[10] = 1}, 640, 480, 1, 9), PRJ_ERROR_SINGULAR,
                   camera);
    EXPECT_REFUSED(prj_camera_init_3x4(&camera, PRJ_OPENGL, lost, 640, 480, 1, 9), PRJ_ERROR_NOT_FINITE, camera);
}
END_TEST

Suite *import_pose_suite(void)
{
    const TTest *const tests[] = {
        a_pose_comes_back_from_either_matrix,
        a_matrix_that_is_not_rigid_is_refused,
        a_view_printed_with_three_decimals_still_centres_on_its_eye,
        opencv_axes_become_the_conventions,
        opencv_rows_are_right_down_and_forward,
        a_drones_pose_keeps_its_digits,
        a_distant_view_matrix_keeps_the_eye_that_it_implies,
        a_quaternion_or_an_rvec_turns_the_axes_about_its_own,
        a_quaternion_and_an_rvec_give_worked_values,
        a_3x4_matrix_at_any_scale_gives_the_camera_with_its_pixels,
        NULL,
    };
    return suite_of("import_pose", tests);
}
