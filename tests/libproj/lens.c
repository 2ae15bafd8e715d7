#include "suites.h"

static prj_mat4 opengl_matrix(prj_lens lens)
{
    return camera_at_origin(PRJ_OPENGL, lens).clip_from_view;
}

static void expect_lens_refused(prj_lens lens, prj_status status)
{
    prj_camera camera;
    prj_intrinsics intrinsics;
    EXPECT_STATUS(prj_lens_check(lens), status);
    EXPECT_REFUSED(prj_camera_init(&camera, PRJ_OPENGL, down_z, lens, square_viewport), status, camera);
    EXPECT_REFUSED(prj_intrinsics_from_lens(lens, 640, 480, &intrinsics), status, intrinsics);
    EXPECT(isnan(prj_lens_fov_x(lens)) && isnan(prj_lens_fov_y(lens)));
}

START_TEST(fields_of_view_are_related_by_their_tangents)
{
    const prj_lens lens = prj_lens_perspective(prj_radians(60), 16.0f / 9, 0.5f, 5);
    EXPECT_NEAR(opengl_matrix(lens).m[5], 1.732050807569, 3e-7);
    EXPECT_NEAR(prj_degrees(prj_lens_fov_x(lens)), 91.492844519677, 2e-5);
    EXPECT_NEAR(prj_degrees(prj_lens_fov_y(lens)), 60, 2e-5);
    EXPECT_MAT4(opengl_matrix(prj_lens_horizontal(prj_radians(91.492844519677f), 16.0f / 9, 0.5f, 5)),
                opengl_matrix(lens), 1e-6);

    const prj_lens lopsided_mirror = prj_lens_frustum(0, 2, 2, -2, 2, 5);
    EXPECT_NEAR(prj_lens_fov_x(lopsided_mirror), PRJ_PI / 4, 1e-7);
    EXPECT_NEAR(prj_lens_fov_y(lopsided_mirror), PRJ_PI / 2, 1e-7);
    EXPECT(prj_lens_fov_x(prj_lens_orthographic(-1, 1, -1, 1, 1, 5)) == 0);
}
END_TEST

START_TEST(a_focal_length_sees_the_sensor_at_that_distance)
{
    EXPECT_MAT4(opengl_matrix(prj_lens_focal(50, 36, 24, 0.1f, 9)),
                opengl_matrix(prj_lens_frustum(-0.036f, 0.036f, -0.024f, 0.024f, 0.1f, 9)), 1e-6);
}
END_TEST

START_TEST(an_infinite_far_gives_the_limit_matrix)
{
    const prj_lens endless = prj_lens_perspective(prj_radians(90), 1, 1, INFINITY);
    prj_convention reversed = PRJ_WEBGPU;
    reversed.reversed_z = true;
    EXPECT_ROW(opengl_matrix(endless), 2, VEC4(0, 0, -1, -2), 0);
    EXPECT_ROW(camera_at_origin(PRJ_WEBGPU, endless).clip_from_view, 2, VEC4(0, 0, -1, -1), 0);
    EXPECT_ROW(camera_at_origin(reversed, endless).clip_from_view, 2, VEC4(0, 0, 0, 1), 0);
}
END_TEST

START_TEST(a_rounded_matrix_holds_far_only_as_a_range)
{
    const float fars[] = {48600, 48660, 50050, 50110},
                stored = opengl_matrix(prj_lens_perspective(1, 1, 0.1f, 50000)).m[10];
    for (int i = 0; i < 4; i++)
        EXPECT((opengl_matrix(prj_lens_perspective(1, 1, 0.1f, fars[i])).m[10] == stored) == (i == 1 || i == 2));
}
END_TEST

START_TEST(whole_numbers_are_pixel_centres)
{
    const prj_mat4 centred =
        opengl_matrix(prj_lens_intrinsics((prj_intrinsics){500, 500, 319.5f, 239.5f, 640, 480}, 1, 5));
    EXPECT_ROW(centred, 0, VEC4(1.5625f, 0, 0, 0), 2e-7);
    EXPECT_ROW(centred, 1, VEC4(0, 2.083333333333f, 0, 0), 3e-7);

    const prj_lens lens = prj_lens_intrinsics((prj_intrinsics){500, 500, 300, 260, 640, 480}, 1, 5);
    EXPECT_NEAR(opengl_matrix(lens).m[8], 0.0609375, 1e-7);
    EXPECT_NEAR(opengl_matrix(lens).m[9], 0.085416666667, 1e-7);
    const prj_pose opencv = {.eye = origin, .forward = {0, 0, 1}, .up = {0, -1, 0}};
    const prj_camera camera = camera_of(PRJ_OPENGL, opencv, lens, (prj_viewport){0, 0, 640, 480});
    const prj_vec3 window = prj_project(&camera, VEC3(0.2f, 0.1f, 2)).window;
    EXPECT_VEC2(prj_pixel_from_window(&camera, VEC2(window.x, window.y)), VEC2(350, 285), 1e-4);
}
END_TEST

START_TEST(intrinsics_give_the_pinhole_formula_and_come_back)
{
    FOR_EACH_CASE (SCENES) {
        const prj_vec3 focal = prj_add(random_vec3(300), VEC3(700, 700, 0)), centre = random_vec3(600);
        const prj_intrinsics k = {focal.x, focal.y, centre.x, centre.y, 640, 480};
        const prj_lens lens = prj_lens_intrinsics(k, random_scale(1e-3, 10), INFINITY);
        const prj_camera camera =
            camera_of(numbered_convention(case_number), down_z, lens, (prj_viewport){30, 70, 640, 480});
        const prj_vec3 seen = prj_add(random_vec3(10), VEC3(0, 0, 30)); /* right, down, ahead */
        const prj_vec3 window =
            prj_project(&camera, prj_world_from_view(
                                     &camera, VEC3(seen.x, -seen.y, camera.convention.left_handed ? seen.z : -seen.z)))
                .window;
        EXPECT_VEC2(prj_pixel_from_window(&camera, VEC2(window.x, window.y)),
                    VEC2(k.fx * seen.x / seen.z + k.cx, k.fy * seen.y / seen.z + k.cy), 1e-3);

        prj_intrinsics back;
        EXPECT_OK(prj_intrinsics_from_lens(lens, 640, 480, &back));
        EXPECT_VEC4(VEC4(back.fx, back.fy, back.cx, back.cy), VEC4(k.fx, k.fy, k.cx, k.cy), 1e-3);
        EXPECT(back.width == 640 && back.height == 480);
    }
}
END_TEST

START_TEST(only_a_pinhole_has_intrinsics)
{
    const prj_lens lens = prj_lens_perspective(1, 1, 1, 5);
    const struct {
        prj_lens lens;
        float width, height;
        prj_status status;
    } cases[] = {
        {prj_lens_orthographic(-1, 1, -1, 1, 1, 5), 8, 8, PRJ_ERROR_NOT_PERSPECTIVE},
        {prj_lens_frustum(1, -1, -1, 1, 1, 5), 8, 8, PRJ_ERROR_NOT_PERSPECTIVE},
        {prj_lens_frustum(-1, 1, 1, -1, 1, 5), 8, 8, PRJ_ERROR_NOT_PERSPECTIVE},
        {prj_lens_frustum(0, 1e-38f, -1, 1, 1, 5), 8, 8, PRJ_ERROR_OVERFLOW},
        {lens, 0, 8, PRJ_ERROR_EMPTY_VIEWPORT},
        {lens, 8, 0, PRJ_ERROR_EMPTY_VIEWPORT},
        {lens, NAN, 8, PRJ_ERROR_NOT_FINITE},
        {lens, 8, INFINITY, PRJ_ERROR_NOT_FINITE},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        prj_intrinsics k;
        EXPECT_REFUSED(prj_intrinsics_from_lens(cases[i].lens, cases[i].width, cases[i].height, &k), cases[i].status,
                       k);
    }
}
END_TEST

START_TEST(a_bad_angle_aspect_or_depth_is_refused_by_name)
{
    static const struct {
        float fov, aspect, near_depth, far_depth;
        prj_status status;
    } cases[] = {
        {60, 1, 1, 5, PRJ_ERROR_FOV_TOO_LARGE},
        {(float)PRJ_PI, 1, 1, 5, PRJ_ERROR_FOV_TOO_LARGE},
        {0, 1, 1, 5, PRJ_ERROR_FOV_TOO_SMALL},
        {-1, 1, 1, 5, PRJ_ERROR_FOV_TOO_SMALL},
        {NAN, 1, 1, 5, PRJ_ERROR_NOT_FINITE},
        {INFINITY, 1, 1, 5, PRJ_ERROR_NOT_FINITE},
        {1, 0, 1, 5, PRJ_ERROR_ASPECT},
        {1, -1, 1, 5, PRJ_ERROR_ASPECT},
        {1, INFINITY, 1, 5, PRJ_ERROR_ASPECT},
        {1, NAN, 1, 5, PRJ_ERROR_ASPECT},
        {1, 1, 0, 5, PRJ_ERROR_NEAR},
        {1, 1, -1, 5, PRJ_ERROR_NEAR},
        {1, 1, NAN, 5, PRJ_ERROR_NOT_FINITE},
        {1, 1, INFINITY, 5, PRJ_ERROR_NOT_FINITE},
        {1, 1, 1, NAN, PRJ_ERROR_NOT_FINITE},
        {1, 1, 5, 5, PRJ_ERROR_FAR},
        {1, 1, 5, 1, PRJ_ERROR_FAR},
        {1, 1, 1, -INFINITY, PRJ_ERROR_FAR},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const float fov = cases[i].fov, aspect = cases[i].aspect, n = cases[i].near_depth, f = cases[i].far_depth;
        expect_lens_refused(prj_lens_perspective(fov, aspect, n, f), cases[i].status);
        expect_lens_refused(prj_lens_horizontal(fov, aspect, n, f), cases[i].status);
    }
}
END_TEST

START_TEST(a_bad_box_or_pinhole_is_refused_by_name)
{
    expect_lens_refused(prj_lens_frustum(1, 1, -1, 1, 1, 5), PRJ_ERROR_EMPTY_LENS);
    expect_lens_refused(prj_lens_orthographic(-1, 1, 2, 2, 1, 5), PRJ_ERROR_EMPTY_LENS);
    expect_lens_refused(prj_lens_orthographic(-1, 1, -1, 1, 1, INFINITY), PRJ_ERROR_INFINITE_ORTHOGRAPHIC);
    expect_lens_refused(prj_lens_orthographic(-1, 1, -1, 1, 1, -1), PRJ_ERROR_FAR);
    expect_lens_refused(prj_lens_focal(-50, 36, 24, 1, 5), PRJ_ERROR_FOCAL_LENGTH);
    for (int i = 0; i < 5 * 3; i++) {
        float box[5] = {-1, 1, -1, 1, 1};
        box[i % 5] = not_finite[i / 5];
        expect_lens_refused(prj_lens_orthographic(box[0], box[1], box[2], box[3], box[4], 5), PRJ_ERROR_NOT_FINITE);
    }
    for (int i = 0; i < 6 * 3 + 4; i++) {
        float k[6] = {500, 500, 640, 480, 300, 200};
        k[i % 6] = i < 6 * 3 ? not_finite[i / 6] : 0;
        expect_lens_refused(prj_lens_intrinsics((prj_intrinsics){k[0], k[1], k[4], k[5], k[2], k[3]}, 1, 5),
                            i < 6 * 3 ? PRJ_ERROR_NOT_FINITE : PRJ_ERROR_FOCAL_LENGTH);
    }
}
END_TEST

START_TEST(an_orthographic_lens_may_be_in_pixels_and_start_behind_the_eye)
{
    for (int near_depth = -1; near_depth <= 0; near_depth++) {
        const prj_camera camera =
            camera_at_origin(PRJ_OPENGL, prj_lens_orthographic(0, 800, 800, 0, (float)near_depth, 1));
        const prj_projected projected = prj_project(&camera, VEC3(100, 30, 0));
        EXPECT(projected.outside == 0);
        EXPECT_VEC3(projected.window, VEC3(100, 770, near_depth ? 0.5f : 0), 1e-4);
    }
}
END_TEST

START_TEST(other_depths_keep_the_picture)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const prj_lens lens = prj_lens_with_depths(s.camera.lens, 3, 7);
        const prj_camera cascade = camera_of(s.camera.convention, s.camera.pose, lens, s.camera.viewport);
        const prj_vec3 world = world_at(&s, random_spot(&s, 0));
        EXPECT_VEC2(prj_xy(prj_project(&cascade, world).window), xy_of(window_at(&s, spot_of(&s, world))), 0.01);
        EXPECT(lens.near_depth == 3 && lens.far_depth == 7);
    }
    EXPECT(prj_lens_check(prj_lens_with_depths(prj_lens_perspective(60, 1, 1, 5), 1, 2)) == PRJ_ERROR_FOV_TOO_LARGE);
    EXPECT(prj_lens_check(prj_lens_with_depths(prj_lens_perspective(1, 1, 1, 5), 0, 2)) == PRJ_ERROR_NEAR);
}
END_TEST

START_TEST(a_truncated_or_inverted_aspect_is_refused_unless_it_is_meant)
{
    static const int sizes[][2] = {{1920, 1080}, {640, 480}, {3440, 1440}, {5760, 1080}, {1030, 1024}};
    const prj_pose pose = prj_look_at(VEC3(0, 0, 5), origin, y_up);
    for (size_t i = 0; i < 2 * (sizeof sizes / sizeof *sizes); i++) {
        const int width = sizes[i / 2][0], height = sizes[i / 2][1], truncated = width / height;
        const prj_viewport viewport = {0, 0, (float)width, (float)height};
        prj_lens (*const build)(float, float, float, float) = i % 2 ? prj_lens_horizontal : prj_lens_perspective;
        prj_lens lens = build(1, (float)truncated, 0.1f, 100);
        prj_camera camera;
        prj_screen screen;
        EXPECT_REFUSED(prj_camera_init(&camera, PRJ_OPENGL, pose, lens, viewport), PRJ_ERROR_INTEGER_ASPECT, camera);
        EXPECT_REFUSED(prj_camera_init(&camera, PRJ_OPENGL, pose, prj_lens_with_depths(lens, 1, 2), viewport),
                       PRJ_ERROR_INTEGER_ASPECT, camera);
        EXPECT_REFUSED(prj_screen_init_ratio(&screen, viewport.width, viewport.height, 0.5f, (float)truncated),
                       PRJ_ERROR_INTEGER_ASPECT, screen);
        EXPECT_REFUSED(
            prj_camera_init(&camera, PRJ_OPENGL, pose, build(1, viewport.height / viewport.width, 1, 2), viewport),
            PRJ_ERROR_INVERSE_ASPECT, camera);
        EXPECT_OK(prj_camera_init(&camera, PRJ_OPENGL, pose, build(1, 1.25f, 1, 2), viewport));
        lens.fit = PRJ_STRETCH;
        EXPECT_OK(prj_camera_init(&camera, PRJ_OPENGL, pose, lens, viewport));
        EXPECT_NEAR(camera.clip_from_view.m[5] / camera.clip_from_view.m[0], truncated, 1e-6);
    }
}
END_TEST

START_TEST(a_fitted_lens_follows_the_viewport_through_every_resize)
{
    const prj_camera usual = usual_camera_at(VEC3(0, 0, 5));
    EXPECT_NEAR(prj_project(&usual, VEC3(1, 1, 0)).window.x, 1147.06, 0.005);
    EXPECT(isnan(prj_lens_fov_x(prj_lens_fov(1, 1, 2))) && fabsf(prj_lens_fov_y(prj_lens_fov(1, 1, 2)) - 1) < 1e-6f);

    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        prj_camera camera = s.camera;
        const bool by_width = random_below(2);
        camera.lens.fit = by_width ? PRJ_FIT_WIDTH : PRJ_FIT_HEIGHT;
        for (int resize = 0; resize < 3; resize++) {
            const prj_viewport viewport = {0, 0, random_scale(50, 4000), random_scale(50, 4000)};
            camera = camera_of(camera.convention, camera.pose, camera.lens, viewport);
            const prj_lens lens = camera.lens;
            const double across = (lens.right - lens.left) / (s.right - s.left),
                         up = (lens.top - lens.bottom) / (s.top - s.bottom);
            EXPECT_NEAR(fabsf((lens.right - lens.left) / (lens.top - lens.bottom)) * viewport.height / viewport.width,
                        1, 1e-4);
            EXPECT((by_width ? up : across) > 0.999999 && (by_width ? up : across) < 1.000001 && across > 0 && up > 0);
            EXPECT_VEC2(VEC2(lens.left + lens.right, lens.bottom + lens.top), VEC2(s.left + s.right, s.bottom + s.top),
                        1e-3);
        }
    }
}
END_TEST

START_TEST(assigning_near_does_not_zoom)
{
    prj_lens sixty = prj_lens_perspective(prj_radians(60), 1, 0.1f, 100);
    sixty.near_depth = 1;
    EXPECT_NEAR(prj_degrees(prj_lens_fov_y(sixty)), 60, 2e-5);

    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        prj_lens lens = s.camera.lens;
        lens.near_depth = (float)s.reach * random_between(0.01, 0.9);
        const prj_camera camera = camera_of(s.camera.convention, s.camera.pose, lens, s.camera.viewport);
        const spot place = random_spot(&s, 0);
        EXPECT_VEC2(prj_xy(prj_project(&camera, world_at(&s, place)).window), xy_of(window_at(&s, place)), 0.01);
        EXPECT_NEAR(camera.lens.left, s.left * w_at(&s, lens.near_depth) / w_at(&s, s.near_depth),
                    1e-6 * (fabs(s.left) + s.reach));
    }
}
END_TEST

Suite *lens_suite(void)
{
    const TTest *const tests[] = {
        fields_of_view_are_related_by_their_tangents,
        a_focal_length_sees_the_sensor_at_that_distance,
        an_infinite_far_gives_the_limit_matrix,
        a_rounded_matrix_holds_far_only_as_a_range,
        whole_numbers_are_pixel_centres,
        intrinsics_give_the_pinhole_formula_and_come_back,
        only_a_pinhole_has_intrinsics,
        a_bad_angle_aspect_or_depth_is_refused_by_name,
        a_bad_box_or_pinhole_is_refused_by_name,
        an_orthographic_lens_may_be_in_pixels_and_start_behind_the_eye,
        other_depths_keep_the_picture,
        a_truncated_or_inverted_aspect_is_refused_unless_it_is_meant,
        a_fitted_lens_follows_the_viewport_through_every_resize,
        assigning_near_does_not_zoom,
        NULL,
    };
    return suite_of("lens", tests);
}
