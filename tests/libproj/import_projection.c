#include "suites.h"

START_TEST(a_projection_matrix_gives_its_lens_back)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const prj_convention convention = s.camera.convention;
        prj_lens lens;
        EXPECT(prj_lens_from_matrix(convention, s.camera.clip_from_view, &lens) == PRJ_OK);
        EXPECT(lens.perspective == s.camera.lens.perspective);
        const double size = fabs(s.left) + fabs(s.right) + fabs(s.bottom) + fabs(s.top);
        EXPECT_VEC4(VEC4(lens.left, lens.right, lens.bottom, lens.top), VEC4(s.left, s.right, s.bottom, s.top),
                    1e-6 * size);
        EXPECT_NEAR(lens.near_depth, s.near_depth,
                    1e-6 * (lens.perspective ? s.near_depth : fabs(s.near_depth) + fabs(s.far_depth)));
        if (lens.perspective)
            EXPECT_NEAR(s.near_depth / lens.far_depth, s.near_depth / s.far_depth, 1e-6);
        else
            EXPECT_NEAR(lens.far_depth, s.far_depth, 1e-6 * (fabs(s.near_depth) + fabs(s.far_depth)));
    }
}
END_TEST

START_TEST(a_matrix_that_is_not_this_conventions_projection_is_refused)
{
    const prj_mat4 plain = plain_camera(PRJ_OPENGL).clip_from_view;
    const prj_mat4 moved = prj_mat4_multiply(plain, prj_mat4_translation(VEC3(0, 0, -3)));
    prj_convention reversed = PRJ_OPENGL;
    reversed.reversed_z = true;
    prj_lens lens = {.left = 7};
    EXPECT(prj_lens_from_matrix(PRJ_OPENGL, prj_mat4_transpose(plain), &lens) == PRJ_ERROR_NOT_PROJECTION);
    EXPECT(prj_lens_from_matrix(PRJ_OPENGL, moved, &lens) == PRJ_ERROR_NOT_PROJECTION);
    EXPECT(prj_lens_from_matrix(PRJ_OPENGL, (prj_mat4){{0}}, &lens) == PRJ_ERROR_NOT_PROJECTION);
    EXPECT(prj_lens_from_matrix(PRJ_OPENGL, (prj_mat4){{NAN}}, &lens) == PRJ_ERROR_NOT_FINITE);
    EXPECT(prj_lens_from_matrix(PRJ_DIRECT3D, plain, &lens) == PRJ_ERROR_CONVENTION);
    EXPECT(prj_lens_from_matrix(reversed, plain, &lens) == PRJ_ERROR_CONVENTION);
    EXPECT(lens.left == 7);
}
END_TEST

START_TEST(a_transposed_matrix_is_refused)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        prj_frustum frustum;
        EXPECT(prj_frustum_init(&frustum, s.camera.convention, prj_mat4_transpose(s.camera.clip_from_world)) ==
               PRJ_ERROR_TRANSPOSED);
    }
}
END_TEST

/* As a user might have it: a common lens, and an eye that is often on an axis or level. */
static prj_camera everyday_camera(long number)
{
    const float nears[] = {0.01f, 0.1f, 0.3f, 0.7f}, fars[] = {50, 100, 1000, INFINITY};
    const float near_depth = nears[random_below(4)], far_depth = fars[random_below(4)];
    const prj_lens lens = number / CONVENTIONS % 4 ? prj_lens_fov(random_between(0.5, 1.5), near_depth, far_depth)
                                                   : prj_lens_orthographic(-8, 8, -4.5f, 4.5f, near_depth, 80);
    prj_vec3 eye = prj_add(random_vec3(4), VEC3(5, 5, 7));
    eye.x *= (float)random_below(2), eye.y *= (float)random_below(2), eye.z *= random_below(4) ? 1 : -1;
    describe("convention %ld, eye (%.9g, %.9g, %.9g), perspective %d, depths %g..%g", number % CONVENTIONS, eye.x,
             eye.y, eye.z, lens.perspective, near_depth, lens.far_depth);
    return camera_of(numbered_convention(number), prj_look_at(eye, origin, y_up), lens,
                     (prj_viewport){0, 0, 1920, 1080});
}

START_TEST(the_usual_wrong_matrices_are_refused)
{
    const prj_camera usual = usual_camera_at(VEC3(0, 0, 5));
    const prj_mat4 twice = prj_mat4_scaling(VEC3(2, 2, 2));
    prj_frustum frustum;
    EXPECT_REFUSED(
        prj_frustum_init(&frustum, PRJ_OPENGL, prj_mat4_multiply(usual.view_from_world, usual.clip_from_view)),
        PRJ_ERROR_WRONG_ORDER, frustum);
    EXPECT_REFUSED(prj_frustum_init(&frustum, PRJ_OPENGL, usual.world_from_clip), PRJ_ERROR_INVERTED, frustum);
    EXPECT_REFUSED(prj_frustum_init(&frustum, PRJ_OPENGL, prj_mat4_transpose(prj_clip_from_model(&usual, twice))),
                   PRJ_ERROR_TRANSPOSED, frustum);

    FOR_EACH_CASE (2 * SCENES) {
        const prj_camera camera = everyday_camera(case_number);
        const prj_mat4 wrong[] = {prj_mat4_transpose(camera.clip_from_world), camera.world_from_clip,
                                  prj_mat4_multiply(camera.view_from_world, camera.clip_from_view),
                                  prj_mat4_transpose(prj_clip_from_model(&camera, twice))};

        /* Along an axis, the later ones can be some other camera's matrix, number for number. */
        const bool on_axis = camera.pose.eye.x == 0 && camera.pose.eye.y == 0;
        for (int i = 0; i < (!on_axis ? 4 : camera.lens.perspective ? 3 : 1); i++)
            EXPECT_THAT(prj_frustum_init(&frustum, camera.convention, wrong[i]) != PRJ_OK, "matrix %d is accepted", i);
    }
}
END_TEST

START_TEST(oblique_warped_and_model_scaled_matrices_are_accepted)
{
    prj_frustum close_range;
    EXPECT_OK(prj_frustum_init(&close_range, PRJ_OPENGL,
                               camera_at_origin(PRJ_OPENGL, prj_lens_fov(1, 0.3f, 0.8f)).clip_from_view));
    FOR_EACH_CASE (4 * SCENES) {
        prj_camera camera = everyday_camera(case_number);
        const unsigned kind = random_below(8);
        const float size = random_below(2) ? 2 : random_scale(1e-3, 1e3);
        const prj_vec3 sizes =
            kind & 1 ? VEC3(size, size, size) : prj_scale(prj_add(random_vec3(1), VEC3(1.5f, 1.5f, 1.5f)), size);
        prj_mat4 model = prj_mat4_scaling(kind ? sizes : VEC3(1, 1, 1));
        if (kind & 2)
            model = prj_mat4_multiply(
                prj_mat4_multiply(prj_mat4_translation(random_vec3(1)), prj_mat4_rotation(random_direction(), 1)),
                model);
        if (kind % 4 == 0 || kind == 7)
            EXPECT_OK(prj_camera_init_mirror(&camera, &camera, VEC4(0.1f, 0.2f, 1, 0)));
        describe("kind %u, sizes (%.9g, %.9g, %.9g)", kind, sizes.x, sizes.y, sizes.z);

        prj_mat4 model_from_world, warp;
        prj_frustum frustum;
        EXPECT_OK(prj_keystone((prj_vec2[]){{-1, -1}, {1, -1}, {0.8f, 1}, {-0.8f, 1}}, &warp));
        EXPECT_OK(prj_frustum_init(&frustum, camera.convention, prj_mat4_multiply(warp, camera.clip_from_world)));
        EXPECT_OK(prj_mat4_inverse(model, &model_from_world));
        EXPECT_OK(prj_frustum_init(&frustum, camera.convention, prj_mat4_multiply(camera.clip_from_world, model)));
        const prj_vec3 world = random_vec3(3);
        EXPECT(prj_project(&camera, world).outside ||
               prj_sphere_visible(&frustum, (prj_sphere){xyz_of(transformed(model_from_world, world)), 1e-3f / size}));
    }
}
END_TEST

START_TEST(where_the_digits_cannot_fix_far_nothing_visible_is_lost)
{
    FOR_EACH_CASE (2 * SCENES) {
        const float near_depth = case_number < CONVENTIONS ? 0.01f : random_scale(1e-3, 1);
        const float far_depth = case_number < CONVENTIONS ? 1e5f : near_depth * random_scale(1e4, 1e9);
        const prj_convention convention = numbered_convention(case_number);
        const prj_camera camera = camera_of(convention, prj_look_at(random_vec3(5), origin, y_up),
                                            prj_lens_fov(1, near_depth, far_depth), square_viewport);
        prj_lens lens;
        prj_frustum frustum;
        EXPECT_OK(prj_lens_from_matrix(convention, camera.clip_from_view, &lens));
        EXPECT_OK(
            prj_frustum_init(&frustum, convention, prj_mat4_multiply(camera.clip_from_view, camera.view_from_world)));
        EXPECT(lens.far_depth >= 0.9999f * far_depth);
        const prj_vec2 window = {random_between(10, 790), random_between(10, 790)};
        EXPECT(prj_sphere_visible(
            &frustum,
            (prj_sphere){prj_add(camera.pose.eye, prj_point_from_eye(&camera, window, 0.9999f * far_depth)), 0}));
    }
    const prj_camera usual = usual_camera_at(VEC3(0, 0, 5));
    prj_lens lens;
    EXPECT_OK(prj_lens_from_matrix(PRJ_OPENGL, usual.clip_from_view, &lens));
    EXPECT(lens.far_depth == 100);
}
END_TEST

Suite *import_projection_suite(void)
{
    const TTest *const tests[] = {
        a_projection_matrix_gives_its_lens_back,
        a_matrix_that_is_not_this_conventions_projection_is_refused,
        a_transposed_matrix_is_refused,
        the_usual_wrong_matrices_are_refused,
        oblique_warped_and_model_scaled_matrices_are_accepted,
        where_the_digits_cannot_fix_far_nothing_visible_is_lost,
        NULL,
    };
    return suite_of("import_projection", tests);
}
