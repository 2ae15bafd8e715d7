#include "suites.h"

START_TEST(planes_measure_the_distance_to_each_side)
{
    FOR_EACH_CASE (2 * SCENES) {
        const scene s = random_scene(case_number);
        prj_frustum frustums[2] = {prj_camera_frustum(&s.camera)};
        EXPECT_OK(prj_frustum_init(&frustums[1], s.camera.convention, s.camera.clip_from_world));
        const prj_vec3 point = random_clear_point(&s);
        const unsigned outside = prj_project(&s.camera, point).outside;
        for (int i = 0; i < 2; i++) {
            prj_vec4 planes[6];
            prj_frustum_world_planes(&frustums[i], planes);
            for (int side = 0; side < 6; side++) {
                const double distance = distance_inside(&s, side, point);
                EXPECT((prj_plane_at(planes[side], point) < 0) == ((outside & 1u << side) != 0));
                if (isfinite(distance))
                    EXPECT_NEAR(prj_plane_at(planes[side], point), distance, 1e-4 * s.reach);
                else
                    EXPECT_VEC3(xyz_of(planes[side]), origin, 0);
            }
        }
    }
}
END_TEST

START_TEST(near_and_far_planes_follow_the_depth_convention)
{
    const prj_camera plain = plain_camera(PRJ_WEBGPU);
    prj_frustum frustum;
    EXPECT_OK(prj_frustum_init(&frustum, PRJ_WEBGPU, plain.clip_from_view));
    EXPECT_VEC4(frustum.planes[4], VEC4(0, 0, -1, -1), 1e-7);
    EXPECT(prj_sphere_visible(&frustum, (prj_sphere){{0, 0, -3}, 0}) &&
           !prj_sphere_visible(&frustum, (prj_sphere){{0, 0, 3}, 0}));

    prj_convention reversed = PRJ_WEBGPU;
    reversed.reversed_z = true;
    const prj_camera endless = camera_at_origin(reversed, prj_lens_perspective(prj_radians(90), 1, 0.5f, INFINITY));
    prj_frustum frustums[2] = {prj_camera_frustum(&endless)};
    EXPECT_OK(prj_frustum_init(&frustums[1], reversed, endless.clip_from_view));
    for (int i = 0; i < 2; i++) {
        EXPECT_VEC4(frustums[i].planes[4], VEC4(0, 0, -1, -0.5f), 0);
        EXPECT_VEC4(frustums[i].planes[5], VEC4(0, 0, 0, 0.5f), 0);
    }
    EXPECT_REFUSED(prj_frustum_init(&frustum, PRJ_OPENGL, (prj_mat4){{0}}), PRJ_ERROR_SINGULAR, frustum);
    EXPECT_REFUSED(prj_frustum_init(&frustum, PRJ_OPENGL, (prj_mat4){{NAN}}), PRJ_ERROR_NOT_FINITE, frustum);
}
END_TEST

START_TEST(planes_keep_their_digits_for_a_deep_lens_far_from_the_origin)
{
    FOR_EACH_CASE (SCENES) {
        const prj_vec3 eye = random_vec3(6.4e6), target = random_vec3(6.4e6);
        const scene s = scene_of(numbered_convention(case_number), eye, target, y_up,
                                 prj_lens_perspective(1, 1, 0.001f, 1e6f), square_viewport);
        const prj_frustum frustum = prj_camera_frustum(&s.camera);
        const prj_vec3 point = world_at(&s, random_spot(&s, 1)), from_origin = prj_sub(point, frustum.origin);
        for (int side = 0; side < 6; side++)
            EXPECT_NEAR(prj_plane_at(frustum.planes[side], from_origin), distance_inside(&s, side, point),
                        1e-6 * (side == 5 ? 1e6 : 0.001 + prj_length(from_origin)));
    }
}
END_TEST

START_TEST(corners_bound_a_slice_in_the_documented_order)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const float depths[2] = {case_number % 3 ? s.camera.lens.near_depth : 0, (float)random_spot(&s, 0).depth};
        prj_vec3 corners[8];
        EXPECT_OK(prj_frustum_corners(&s.camera, depths[0], depths[1], corners));
        for (int i = 0; i < 8; i++)
            EXPECT_VEC3(corners[i], world_at(&s, (spot){i & 1, i >> 1 & 1, depths[i >> 2]}), 1e-5 * s.reach);
    }
    const prj_camera camera = camera_at_origin(PRJ_OPENGL, prj_lens_perspective(2, 1, 1, INFINITY));
    prj_vec3 corners[8];
    EXPECT_REFUSED(prj_frustum_corners(&camera, 1, INFINITY, corners), PRJ_ERROR_AT_INFINITY, corners);
    EXPECT_REFUSED(prj_frustum_corners(&camera, 1, 3e38f, corners), PRJ_ERROR_AT_INFINITY, corners);
    for (int i = 0; i < 2; i++) {
        EXPECT_REFUSED(prj_frustum_corners(&camera, i ? NAN : 1, i ? 2 : NAN, corners), PRJ_ERROR_NOT_FINITE, corners);
        EXPECT_REFUSED(prj_frustum_corners(&camera, i ? -1 : 1, i ? 2 : -2, corners), PRJ_ERROR_BEHIND, corners);
    }
}
END_TEST

START_TEST(a_shape_is_dropped_just_when_it_is_wholly_outside_a_side)
{
    FOR_EACH_CASE (4 * SCENES) {
        const scene s = random_scene(case_number);
        const prj_frustum frustum = prj_camera_frustum(&s.camera);
        const prj_vec3 centre = random_clear_point(&s);
        const float radius = random_scale(0.01, 10);
        const prj_vec3 half = prj_scale(prj_add(random_vec3(1), VEC3(1, 1, 1)), radius);
        const prj_box box = {prj_sub(centre, half), prj_add(centre, half)};

        double sphere_reach = INFINITY, box_reach = INFINITY;
        for (int side = 0; side < 6; side++) {
            double deepest = -INFINITY;
            for (int i = 0; i < 8; i++) {
                const prj_vec3 corner = {i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y,
                                         i & 4 ? box.max.z : box.min.z};
                deepest = fmax(deepest, distance_inside(&s, side, corner));
            }
            box_reach = fmin(box_reach, deepest);
            sphere_reach = fmin(sphere_reach, distance_inside(&s, side, centre) + radius);
        }
        EXPECT(fabs(sphere_reach) < 1e-3 ||
               prj_sphere_visible(&frustum, (prj_sphere){centre, radius}) == (sphere_reach > 0));
        EXPECT(fabs(box_reach) < 1e-3 || prj_box_visible(&frustum, box) == (box_reach > 0));
    }
}
END_TEST

START_TEST(culling_keeps_whatever_touches_the_view)
{
    const prj_camera camera = plain_camera(PRJ_OPENGL);
    const prj_frustum frustum = prj_camera_frustum(&camera);
    EXPECT_NEAR(prj_plane_at(frustum.planes[1], VEC3(4.2f, 0, -3)), -0.848528137424, 1e-6);
    EXPECT(prj_sphere_visible(&frustum, (prj_sphere){{4.2f, 0, -3}, 1}));
    EXPECT(prj_sphere_visible(&frustum, (prj_sphere){{0, 0, -7}, 2}));
    EXPECT(prj_sphere_visible(&frustum, (prj_sphere){{0, 0, 99}, INFINITY}));
    EXPECT(prj_box_visible(&frustum, (prj_box){{-10, -0.1f, -3.1f}, {10, 0.1f, -2.9f}}));
    EXPECT(prj_box_visible(&frustum, (prj_box){{0, 0, -5}, {0, 0, -5}}));
    EXPECT(prj_box_visible(&frustum, (prj_box){{-INFINITY, -INFINITY, -INFINITY}, {INFINITY, INFINITY, INFINITY}}));
    EXPECT(!prj_box_visible(&frustum, (prj_box){{-INFINITY, -INFINITY, 0}, {INFINITY, INFINITY, INFINITY}}));

    /* Conservative: this one is clear of the frustum, but no single plane says so. */
    EXPECT(prj_box_visible(&frustum, (prj_box){{6, -1, -20}, {20, 1, -4}}));
}
END_TEST

START_TEST(an_empty_or_nan_shape_is_dropped)
{
    const prj_camera camera = plain_camera(PRJ_OPENGL);
    const prj_frustum frustum = prj_camera_frustum(&camera);
    for (int i = 0; i < 6 + 3; i++) {
        float v[6] = {-0.1f, -0.1f, -3.1f, 0.1f, 0.1f, -2.9f};
        v[i % 6] = i < 6 ? NAN : v[i % 6] + 0.3f;
        EXPECT(!prj_box_visible(&frustum, (prj_box){{v[0], v[1], v[2]}, {v[3], v[4], v[5]}}));
        EXPECT(prj_sphere_visible(&frustum, (prj_sphere){{v[0], v[1], v[2]}, v[3]}) == (i > 3));
    }
}
END_TEST

Suite *frustum_suite(void)
{
    const TTest *const tests[] = {
        planes_measure_the_distance_to_each_side,
        near_and_far_planes_follow_the_depth_convention,
        planes_keep_their_digits_for_a_deep_lens_far_from_the_origin,
        corners_bound_a_slice_in_the_documented_order,
        a_shape_is_dropped_just_when_it_is_wholly_outside_a_side,
        culling_keeps_whatever_touches_the_view,
        an_empty_or_nan_shape_is_dropped,
        NULL,
    };
    return suite_of("frustum", tests);
}
