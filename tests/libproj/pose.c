#include "suites.h"

START_TEST(looking_along_up_falls_back_as_documented)
{
    const prj_mat4 view = camera_posed(PRJ_OPENGL, prj_look_at(VEC3(2, 7, 3), VEC3(2, 0, 3), y_up)).view_from_world;
    EXPECT_ROW(view, 0, VEC4(1, 0, 0, -2), 0);
    EXPECT_ROW(view, 1, VEC4(0, 0, -1, 3), 0);
    EXPECT_ROW(view, 2, VEC4(0, 1, 0, -7), 0);
    EXPECT_ROW(view, 3, VEC4(0, 0, 0, 1), 0);
    EXPECT_VEC3(camera_posed(PRJ_OPENGL, prj_look_at(origin, y_up, y_up)).pose.up, VEC3(0, 0, 1), 0);
    EXPECT_VEC3(camera_posed(PRJ_OPENGL, prj_look_at(origin, VEC3(0, 0, -4), VEC3(0, 0, 1))).pose.up, y_up, 0);
    EXPECT_VEC3(camera_posed(PRJ_OPENGL, prj_look_at(VEC3(1e-7f, 1, 0), origin, y_up)).pose.up, VEC3(0, 0, -1), 1e-6);
    EXPECT_VEC3(camera_posed(PRJ_OPENGL, prj_look_at(VEC3(1e-5f, 1, 0), origin, y_up)).pose.up, VEC3(-1, 0, 0), 2e-5);
}
END_TEST

START_TEST(looking_almost_along_up_gives_square_axes)
{
    FOR_EACH_CASE (SCENES) {
        const prj_vec3 up = random_direction(), nudge = random_vec3(random_scale(1e-10, 1e-4));
        const prj_vec3 target = prj_scale(prj_add(up, nudge), random_below(2) ? 3 : -7);
        const prj_camera camera = camera_posed(numbered_convention(case_number), prj_look_at(origin, target, up));
        EXPECT_VEC3(camera.pose.forward, prj_normalize(target), 2e-7);
        EXPECT_MAT4(prj_mat4_multiply(camera.view_from_world, prj_mat4_transpose(camera.view_from_world)),
                    prj_mat4_identity(), 5e-7);
    }
}
END_TEST

START_TEST(forward_and_up_may_have_any_length)
{
    FOR_EACH_CASE (200) {
        const float ahead = case_number ? random_scale(1e-36, 1e36) : 1e-8f;
        const prj_vec3 up = prj_scale(VEC3(1, 1, 0), random_scale(1e-36, 1e36));
        const prj_pose poses[] = {prj_look_at(origin, VEC3(ahead, 0, 0), up), {.forward = {ahead, 0, 0}, .up = up}};
        for (int i = 0; i < 2; i++) {
            const prj_camera camera = camera_posed(PRJ_OPENGL, poses[i]);
            EXPECT_VEC3(camera.pose.forward, VEC3(1, 0, 0), 1e-7);
            EXPECT_VEC3(camera.pose.up, y_up, 1e-7);
        }
    }
}
END_TEST

START_TEST(the_exact_eye_counts_only_while_it_rounds_to_the_eye)
{
    prj_pose pose = prj_look_at_double((dvec3){6378137.24, 0, 0}, (dvec3){6378137.24, 1, 0}, VEC3(1, 0, 0));
    prj_camera camera = usual_camera(pose);
    EXPECT_VEC2(prj_xy(prj_project_double(&camera, (dvec3){6378137.1, 10, 0.3}).window), VEC2(931.9408f, 526.9057f),
                2e-4);

    for (int step = 0; step < 5; step++)
        camera = usual_camera(prj_pose_at(camera.pose, add(camera.pose.exact_eye, (dvec3){0.1, 0, 0})));
    EXPECT_NEAR(camera.pose.exact_eye.x, 6378137.74, 1e-8);

    pose.eye.x = 7;
    EXPECT(usual_camera(pose).pose.exact_eye.x == 7);
    fill_canary(&pose, sizeof pose);
    pose.eye = VEC3(1, 2, 3), pose.forward = down_z.forward, pose.up = y_up;
    camera = usual_camera(pose);
    EXPECT_VEC3(prj_view_from_world(&camera, origin), VEC3(-1, -2, -3), 0);
}
END_TEST

Suite *pose_suite(void)
{
    const TTest *const tests[] = {
        looking_along_up_falls_back_as_documented,
        looking_almost_along_up_gives_square_axes,
        forward_and_up_may_have_any_length,
        the_exact_eye_counts_only_while_it_rounds_to_the_eye,
        NULL,
    };
    return suite_of("pose", tests);
}
