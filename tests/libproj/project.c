#include "suites.h"

START_TEST(points_land_where_the_model_puts_them_or_are_flagged)
{
    FOR_EACH_CASE (4 * SCENES) {
        const scene s = random_scene(case_number);
        const prj_vec3 point = random_clear_point(&s);
        const prj_projected projected = prj_project(&s.camera, point);
        EXPECT(projected.outside == expected_outside(&s, point));
        if (projected.outside & PRJ_BEHIND)
            EXPECT(all_nan(projected.window));
        else
            EXPECT_WINDOW(projected.window, window_at(&s, spot_of(&s, point)));
    }
}
END_TEST

START_TEST(the_boundary_is_inside)
{
    const prj_camera camera = camera_at_origin(PRJ_OPENGL, prj_lens_frustum(-1, 1, -1, 1, 1, 5));
    EXPECT(prj_project(&camera, VEC3(-1, -1, -1)).outside == 0);
    EXPECT(prj_project(&camera, VEC3(5, 5, -5)).outside == 0);
    EXPECT(prj_outside_picture(0, 0, 0) == PRJ_BEHIND);
}
END_TEST

START_TEST(behind_in_the_eyes_plane_or_not_finite_is_never_inside)
{
    const prj_camera camera = plain_camera(PRJ_OPENGL);
    const prj_vec3 unseen[] = {{1, 0.5f, 2}, {0, 0, 2}, {1, 0, 0}, {0, 0, 0}};
    for (int i = 0; i < 4; i++) {
        const prj_projected projected = prj_project(&camera, unseen[i]);
        EXPECT((projected.outside & PRJ_BEHIND) && all_nan(projected.window));
    }
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const prj_camera upright = camera_at_origin(s.camera.convention, s.camera.lens);
        float v[3] = {0, 0, -(float)s.reach};
        v[random_below(3)] = not_finite[case_number % 3];
        EXPECT(prj_project(&s.camera, VEC3(v[0], v[1], v[2])).outside != 0);
        EXPECT(prj_project(&upright, VEC3(v[0], v[1], v[2])).outside != 0);
    }
}
END_TEST

START_TEST(the_picture_is_the_same_in_any_unit)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const float k = random_scale(1e-30, 1e30);
        prj_lens lens = s.camera.lens;
        lens.left *= k, lens.right *= k, lens.bottom *= k, lens.top *= k, lens.near_depth *= k, lens.far_depth *= k;
        lens.sides_depth *= k;
        prj_pose pose = s.camera.pose;
        pose.eye = prj_scale(pose.eye, k);
        const prj_camera camera = camera_of(s.camera.convention, pose, lens, s.camera.viewport);

        const spot place = random_spot(&s, -0.01);
        const prj_vec3 point = world_at(&s, place), window = prj_project(&camera, prj_scale(point, k)).window;
        EXPECT_WINDOW(window, window_at(&s, place));
        prj_vec3 back = origin;
        EXPECT_OK(prj_unproject(&camera, window, &back));
        EXPECT_VEC3(prj_scale(back, 1 / k), point, 1e-4 * s.reach);
    }
    const prj_camera endless = camera_at_origin(PRJ_OPENGL, prj_lens_frustum(-1, 1, -1, 1, 1, INFINITY));
    EXPECT_VEC3(prj_project(&endless, VEC3(1e37f, 1e37f, -2e37f)).window, VEC3(600, 600, 1), 1e-3);
}
END_TEST

START_TEST(unprojecting_finds_the_point_under_a_window_position)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const prj_vec3 window = narrow(window_at(&s, random_spot(&s, 0.5)));
        prj_vec3 world = origin, from_eye = origin;
        EXPECT_OK(prj_unproject(&s.camera, window, &world));
        EXPECT_OK(prj_unproject_from_eye(&s.camera, window, &from_eye));
        EXPECT_VEC3(world, world_at(&s, spot_under(&s, window)), 1e-5 * s.reach);
        EXPECT_VEC3(from_eye, narrow(from_eye_at(&s, spot_under(&s, window))), 1e-5 * s.reach);
    }
    const prj_camera camera = plain_camera(PRJ_WEBGPU);
    prj_vec3 world = origin;
    EXPECT_OK(prj_unproject(&camera, VEC3(600, 400, 0.625f), &world));
    EXPECT_VEC3(world, VEC3(1, 0, -2), 1e-6);
}
END_TEST

START_TEST(a_window_position_with_no_point_is_refused)
{
    const prj_camera endless = camera_at_origin(PRJ_OPENGL, prj_lens_perspective(1, 1, 1, INFINITY));
    prj_vec3 point;
    EXPECT_REFUSED(prj_unproject(&endless, VEC3(400, 400, 1), &point), PRJ_ERROR_AT_INFINITY, point);
    EXPECT_REFUSED(prj_unproject(&endless, VEC3(10, 10, 1.5f), &point), PRJ_ERROR_AT_INFINITY, point);
    EXPECT_REFUSED(prj_unproject(&endless, VEC3(NAN, 10, 0.5f), &point), PRJ_ERROR_NOT_FINITE, point);
    EXPECT_REFUSED(prj_unproject_from_eye(&endless, VEC3(10, 10, -INFINITY), &point), PRJ_ERROR_NOT_FINITE, point);
}
END_TEST

START_TEST(a_pick_ray_starts_on_the_near_plane_and_stays_under_its_pixel)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const spot place = random_spot(&s, 0.5);
        const spot start = {place.across, place.up, s.near_depth}, end = {place.across, place.up, s.reach};
        const prj_ray ray = prj_pick_ray(&s.camera, xy_of(window_at(&s, place)));
        EXPECT_VEC3(ray.origin, world_at(&s, start), 1e-4);
        EXPECT_VEC3(ray.direction, narrow(unit(subtract(from_eye_at(&s, end), from_eye_at(&s, start)))), 2e-6);
        EXPECT(all_nan(prj_pick_ray(&s.camera, VEC2(NAN, 0)).direction));
    }
    const prj_camera flat = camera_at_origin(PRJ_OPENGL, prj_lens_orthographic(-4, 4, -3, 3, 1, 5));
    EXPECT_VEC3(prj_pick_ray(&flat, VEC2(600, 600)).origin, VEC3(2, 1.5f, -1), 1e-6);
    EXPECT_VEC3(prj_pick_ray(&flat, VEC2(600, 600)).direction, VEC3(0, 0, -1), 0);
}
END_TEST

START_TEST(the_fused_formulas_are_the_plain_ones)
{
    FOR_EACH_CASE (2 * SCENES) {
        const scene s = random_scene(case_number);
        const prj_vec3 world = world_at(&s, random_spot(&s, 0.2));
        const prj_projected fused = prj_project(&s.camera, world);

        /* V, P, the divide and the viewport. */
        const prj_vec4 clip = prj_mat4_transform(s.camera.clip_from_view, transformed(s.camera.view_from_world, world));
        prj_vec3 ndc;
        EXPECT_OK(prj_ndc_from_clip(clip, &ndc));
        EXPECT_WINDOW(fused.window, widen(prj_window_from_ndc(&s.camera, ndc)));

        /* bias * P * V, and the sky's (P R)^-1. */
        EXPECT_VEC3(prj_projector_lookup(&s.camera, PRJ_V_UP, world, origin).texture,
                    divided(transformed(prj_texture_matrix(&s.camera, PRJ_V_UP), world)), 5e-5);
        EXPECT_VEC3(prj_sky_direction(&s.camera, prj_xy(fused.window)),
                    prj_normalize(xyz_of(transformed(prj_sky_matrix(&s.camera), ndc))), 2e-5);

        /* u = fx x / z + w / 2. */
        prj_screen screen;
        prj_camera same;
        EXPECT_OK(prj_screen_init(&screen, 640, 400, random_between(0.3, 1), random_between(0.3, 1)));
        EXPECT_OK(prj_camera_init_screen(&same, &screen, 1, 9));
        const prj_vec3 ahead = prj_add(random_vec3(2), VEC3(0, 0, 5));
        EXPECT_VEC2(prj_xy(prj_project(&same, ahead).window), prj_xy(prj_screen_project(&screen, ahead).window), 1e-3);
    }
}
END_TEST

START_TEST(a_point_in_view_has_a_buffer_value_within_0_and_1)
{
    FOR_EACH_CASE (4 * SCENES) {
        const scene s = random_scene(case_number);
        const prj_camera camera = camera_at_origin(s.camera.convention, s.camera.lens);
        for (int end = 0; end < 2; end++) {
            const float value = prj_project(&camera, VEC3(0, 0, (float)-(end ? s.reach : s.near_depth))).window.z;
            EXPECT(value >= 0 && value <= 1 && !signbit(value));
        }
    }
}
END_TEST

START_TEST(a_camera_in_double_is_exact_however_far_out_it_is)
{
    FOR_EACH_CASE (SCENES) {
        const scene near_origin = random_scene(case_number), s = moved_far(&near_origin, 6.4e6);
        const spot place = random_spot(&s, 0);
        const dvec3 world = add(s.eye, from_eye_at(&s, place)), window = window_at(&s, place);
        EXPECT_VEC2(prj_xy(prj_project_double(&s.camera, world).window), xy_of(window), 2e-3);
        dvec3 back;
        EXPECT_OK(prj_unproject_double(&s.camera, narrow(window), &back));
        EXPECT_NEAR(length(subtract(back, world)), 0, 1e-5 * s.reach);

        /* Everything that takes a float point sees it from the exact eye too. */
        const prj_vec3 coarse = narrow(add(s.eye, from_eye_at(&s, (spot){place.across, place.up, s.reach + 2})));
        const dvec3 step = subtract(widen(coarse), s.eye);
        EXPECT_VEC2(prj_xy(prj_project(&s.camera, coarse).window), xy_of(window_at(&s, spot_of(&s, coarse))), 2e-3);
        EXPECT_NEAR(prj_view_from_world(&s.camera, coarse).x, dot(step, s.rightward), 1e-6 * (length(step) + 1));
        EXPECT_NEAR(prj_facing(&s.camera, coarse, y_up), -(s.camera.lens.perspective ? unit(step) : s.forward).y, 1e-6);
        const prj_frustum frustum = prj_camera_frustum(&s.camera);
        EXPECT_NEAR(prj_plane_at(frustum.planes[0], prj_sub(coarse, frustum.origin)), distance_inside(&s, 0, coarse),
                    1e-6 * (length(step) + 1));
        const prj_vec4 clip = transformed(prj_clip_from_model(&s.camera, prj_mat4_translation(coarse)), origin);
        EXPECT_NEAR(clip.x / clip.w, 2 * spot_of(&s, coarse).across - 1, 1e-5);
    }
}
END_TEST

START_TEST(a_pick_ray_passes_through_its_pixel_however_far_out_it_is)
{
    FOR_EACH_CASE (2 * SCENES) {
        /* As a program that knows only origin and direction has it. */
        const prj_vec3 eye = random_vec3(case_number % 3 ? random_scale(1, 1e7) : 1e6);
        const scene s =
            scene_of(numbered_convention(case_number), eye, origin, y_up,
                     prj_lens_perspective(prj_radians(60), 16.0f / 9, 0.1f, 100), (prj_viewport){0, 0, 1920, 1080});
        const prj_vec2 window = xy_of(window_at(&s, random_spot(&s, 0)));
        prj_ray ray = prj_pick_ray(&s.camera, window);
        dvec3 along = add(widen(ray.origin), scale(widen(ray.direction), 5));
        EXPECT_VEC2(xy_of(window_at(&s, spot_from_eye(&s, subtract(along, s.eye)))), window, 0.01);

        /* With every digit, for any lens, and from the near plane. */
        const scene near_origin = random_scene(case_number), any = moved_far(&near_origin, 6.4e6);
        const spot place = random_spot(&any, 0);
        ray = prj_pick_ray(&any.camera, xy_of(window_at(&any, place)));
        along = subtract(prj_ray_point(ray, (float)ray.start), any.eye);
        EXPECT_NEAR(length(subtract(along, from_eye_at(&any, (spot){place.across, place.up, any.near_depth}))), 0,
                    1e-4);
    }
}
END_TEST

Suite *project_suite(void)
{
    const TTest *const tests[] = {
        points_land_where_the_model_puts_them_or_are_flagged,
        the_boundary_is_inside,
        behind_in_the_eyes_plane_or_not_finite_is_never_inside,
        the_picture_is_the_same_in_any_unit,
        unprojecting_finds_the_point_under_a_window_position,
        a_window_position_with_no_point_is_refused,
        a_pick_ray_starts_on_the_near_plane_and_stays_under_its_pixel,
        the_fused_formulas_are_the_plain_ones,
        a_point_in_view_has_a_buffer_value_within_0_and_1,
        a_camera_in_double_is_exact_however_far_out_it_is,
        a_pick_ray_passes_through_its_pixel_however_far_out_it_is,
        NULL,
    };
    return suite_of("project", tests);
}
