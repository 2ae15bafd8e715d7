#include "suites.h"

static dvec3 expected_ndc(const scene *s, spot place)
{
    const prj_convention convention = s->camera.convention;
    const double value = window_at(s, place).z;
    return (dvec3){2 * place.across - 1, (2 * place.up - 1) * (convention.clip_y_down ? -1 : 1),
                   convention.depth_zero_to_one ? value : 2 * value - 1};
}

START_TEST(the_matrices_draw_the_models_picture)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const spot place = random_spot(&s, 0.5);
        const prj_vec4 clip = transformed(s.camera.clip_from_world, world_at(&s, place));
        EXPECT_VEC3(divided(clip), narrow(expected_ndc(&s, place)), 3e-5);
        EXPECT_NEAR(clip.w / w_at(&s, place.depth), 1, 1e-5);
        EXPECT_MAT4(prj_mat4_multiply(s.camera.clip_from_view, s.camera.view_from_world), s.camera.clip_from_world,
                    1e-5);
    }
}
END_TEST

START_TEST(each_matrix_comes_with_its_inverse)
{
    FOR_EACH_CASE (SCENES) {
        const prj_camera camera = random_scene(case_number).camera;
        EXPECT_MAT4(prj_mat4_multiply(camera.world_from_view, camera.view_from_world), prj_mat4_identity(), 3e-6);
        EXPECT_MAT4(prj_mat4_multiply(camera.view_from_clip, camera.clip_from_view), prj_mat4_identity(), 5e-5);
        EXPECT_MAT4(prj_mat4_multiply(camera.world_from_clip, camera.clip_from_world), prj_mat4_identity(), 1e-4);
    }
}
END_TEST

START_TEST(a_model_beside_a_distant_camera_keeps_its_digits)
{
    FOR_EACH_CASE (SCENES) {
        const prj_camera nearby = random_scene(case_number).camera;
        const prj_vec3 eye = random_vec3(6.4e6), target = prj_add(eye, prj_scale(nearby.pose.forward, 100));
        const scene s = scene_of(nearby.convention, eye, target, nearby.pose.up, nearby.lens, nearby.viewport);
        const spot place = random_spot(&s, 0);
        const prj_vec3 anchor = world_at(&s, place);
        const dvec3 local = scale(subtract(from_eye_at(&s, place), subtract(widen(anchor), s.eye)), 0.5);
        const prj_mat4 model = prj_mat4_multiply(prj_mat4_translation(anchor), prj_mat4_scaling(VEC3(2, 2, 2)));
        EXPECT_VEC3(divided(transformed(prj_clip_from_model(&s.camera, model), narrow(local))),
                    narrow(expected_ndc(&s, place)), 2e-5);
    }
}
END_TEST

static void expect_camera_refused(prj_pose pose, prj_lens lens, prj_viewport viewport, prj_status status)
{
    prj_camera camera;
    for (int number = 0; number < CONVENTIONS; number++)
        EXPECT_REFUSED(prj_camera_init(&camera, numbered_convention(number), pose, lens, viewport), status, camera);
}

START_TEST(a_bad_pose_is_refused_by_name)
{
    const prj_lens lens = prj_lens_perspective(1, 1, 1, 5);
    const prj_vec3 eye = {1, 2, 3};
    expect_camera_refused(prj_look_at(eye, eye, y_up), lens, square_viewport, PRJ_ERROR_EYE_AT_TARGET);
    expect_camera_refused(prj_look_at(eye, origin, origin), lens, square_viewport, PRJ_ERROR_ZERO_UP);
    for (int i = 0; i < 9 * 3; i++) {
        float v[9] = {1, 2, 3, 4, 4, 4, 0, 1, 0};
        v[i % 9] = not_finite[i / 9];
        const prj_pose pose = {.eye = {v[0], v[1], v[2]}, .forward = {v[3], v[4], v[5]}, .up = {v[6], v[7], v[8]}};
        expect_camera_refused(pose, lens, square_viewport, PRJ_ERROR_NOT_FINITE);
        expect_camera_refused(prj_look_at(pose.eye, pose.forward, pose.up), lens, square_viewport,
                              PRJ_ERROR_NOT_FINITE);
    }
}
END_TEST

START_TEST(a_bad_viewport_is_refused_before_the_aspect_it_spoils)
{
    static const prj_viewport empty[] = {{0, 0, 0, 0}, {0, 0, 8, 0}, {0, 0, 0, 8}, {0, 8, 8, -8}};
    for (int i = 0; i < 4; i++)
        expect_camera_refused(down_z, prj_lens_perspective(1, empty[i].width / empty[i].height, 1, 5), empty[i],
                              PRJ_ERROR_EMPTY_VIEWPORT);
    for (int i = 0; i < 4 * 3; i++) {
        float v[4] = {0, 0, 8, 8};
        v[i % 4] = not_finite[i / 4];
        expect_camera_refused(down_z, prj_lens_perspective(1, 1, 1, 5), (prj_viewport){v[0], v[1], v[2], v[3]},
                              PRJ_ERROR_NOT_FINITE);
    }
}
END_TEST

START_TEST(a_camera_that_floats_cannot_hold_is_refused)
{
    const prj_pose remote = {.eye = {3e38f, 3e38f, 3e38f}, .forward = {1, 1, 1}, .up = y_up};
    const prj_lens box = prj_lens_orthographic(-10, 10, -10, 10, -10, 10);
    expect_camera_refused(remote, box, square_viewport, PRJ_ERROR_OVERFLOW);
    expect_camera_refused(down_z, box, (prj_viewport){0, 0, 1e-40f, 8}, PRJ_ERROR_OVERFLOW);
    expect_camera_refused(down_z, box, (prj_viewport){0, 3e38f, 8, 3e38f}, PRJ_ERROR_OVERFLOW);
    expect_camera_refused(down_z, prj_lens_orthographic(0, 1e-40f, -1, 1, 1, 5), square_viewport, PRJ_ERROR_OVERFLOW);
    expect_camera_refused(down_z, prj_lens_perspective(1, 1, 1e-42f, 5), square_viewport, PRJ_ERROR_OVERFLOW);
}
END_TEST

Suite *camera_suite(void)
{
    const TTest *const tests[] = {
        the_matrices_draw_the_models_picture,
        each_matrix_comes_with_its_inverse,
        a_model_beside_a_distant_camera_keeps_its_digits,
        a_bad_pose_is_refused_by_name,
        a_bad_viewport_is_refused_before_the_aspect_it_spoils,
        a_camera_that_floats_cannot_hold_is_refused,
        NULL,
    };
    return suite_of("camera", tests);
}
