#include "suites.h"

START_TEST(interpolation_gives_worked_values)
{
    EXPECT(prj_lerp(1e8f, 0.1f, 1) == 0.1f && prj_lerp(0.1f, 1e8f, 0) == 0.1f && prj_lerp(2, 10, 0.25f) == 4);
    EXPECT_NEAR(prj_lerp_perspective(0, 1, 1, 4, 0.5f), 0.2, 1e-7);
    EXPECT_NEAR(prj_lerp_perspective(1, 1, 4, 4, 0.5f), 1.6, 2e-7);
    EXPECT_NEAR(prj_screen_t(1, 20, 0.5f), 20.0 / 21, 1e-7);
    prj_vec3 weights;
    EXPECT_OK(prj_perspective_weights(VEC3(1.0f / 3, 1.0f / 3, 1.0f / 3), VEC3(1, 2, 4), &weights));
    EXPECT_VEC3(weights, VEC3(4.0f / 7, 2.0f / 7, 1.0f / 7), 1e-7);
}
END_TEST

START_TEST(the_interpolated_point_lies_on_the_pixels_ray)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const spot a = random_spot(&s, 0), b = random_spot(&s, 0);
        const float a_w = (float)w_at(&s, a.depth), b_w = (float)w_at(&s, b.depth), t = random_between(0, 1);
        const float along = prj_surface_t(a_w, b_w, t);
        const spot hit = spot_from_eye(&s, between(from_eye_at(&s, a), from_eye_at(&s, b), along));
        EXPECT_NEAR(hit.across, a.across + t * (b.across - a.across), 2e-5);
        EXPECT_NEAR(hit.up, a.up + t * (b.up - a.up), 2e-5);
        EXPECT_NEAR(prj_lerp_perspective((float)a.depth, a_w, (float)b.depth, b_w, t), hit.depth, 1e-6 * s.reach);
        EXPECT_NEAR(prj_screen_t(a_w, b_w, along), t, 2e-5);
    }
}
END_TEST

START_TEST(surface_weights_are_where_the_ray_meets_the_triangle)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        spot spots[3] = {{0.1, 0.1, 0}, {0.9, 0.3, 0}, {0.4, 0.9, 0}}, probe = random_spot(&s, -0.4);
        prj_vec2 corners[3];
        dvec3 at[3];
        for (int i = 0; i < 3; i++) {
            spots[i].depth = random_spot(&s, 0).depth;
            corners[i] = xy_of(window_at(&s, spots[i]));
            at[i] = from_eye_at(&s, spots[i]);
        }
        const dvec3 w = {w_at(&s, spots[0].depth), w_at(&s, spots[1].depth), w_at(&s, spots[2].depth)};
        prj_vec3 on_screen, on_surface;
        EXPECT_OK(prj_barycentric(corners, xy_of(window_at(&s, probe)), &on_screen));
        EXPECT_OK(prj_perspective_weights(on_screen, narrow(w), &on_surface));

        /* Each weight is the volume that the ray spans with the opposite edge. */
        const dvec3 start = from_eye_at(&s, (spot){probe.across, probe.up, 0});
        const dvec3 heading = subtract(from_eye_at(&s, (spot){probe.across, probe.up, 1}), start);
        double volume[3];
        for (int i = 0; i < 3; i++)
            volume[i] = dot(heading, cross(subtract(at[(i + 1) % 3], start), subtract(at[(i + 2) % 3], start)));
        const dvec3 weights = scale((dvec3){volume[0], volume[1], volume[2]}, 1 / (volume[0] + volume[1] + volume[2]));
        EXPECT_VEC3(on_surface, narrow(weights), 2e-5);
        EXPECT_NEAR(on_screen.x + on_screen.y + on_screen.z, 1, 1e-6);
    }
}
END_TEST

START_TEST(the_affine_error_is_the_worst_gap_found_by_search)
{
    FOR_EACH_CASE (100) {
        const float a_w = random_scale(1, 50), b_w = random_scale(1, 50);
        double worst = 0;
        for (int i = 0; i <= 2000; i++)
            worst = fmax(worst, fabs(i / 2000.0 - prj_surface_t(a_w, b_w, (float)i / 2000)));
        EXPECT_NEAR(prj_affine_error(a_w, b_w), worst, 1e-5);
    }
}
END_TEST

START_TEST(an_end_behind_the_eye_has_no_interpolation)
{
    const float unusable[] = {0, -0.25f, NAN};
    for (int i = 0; i < 3; i++) {
        EXPECT(isnan(prj_surface_t(unusable[i], 1, 0.5f)) && isnan(prj_surface_t(1, unusable[i], 0.5f)));
        EXPECT(isnan(prj_affine_error(unusable[i], 1)) && isnan(prj_affine_error(1, unusable[i])));
    }
    EXPECT(isnan(prj_surface_t(1, 2, 2)) && isnan(prj_surface_t(1, 2, 3))); /* at and past the vanishing point */

    const prj_vec3 even = {0.5f, 0.25f, 0.25f}, behind[] = {{1, 1, -1.0f / 3}, {0, 1, 1}, {1, 0, 1}, {1, 1, 0}};
    prj_vec3 weights;
    for (int i = 0; i < 4; i++)
        EXPECT_REFUSED(prj_perspective_weights(even, behind[i], &weights), PRJ_ERROR_BEHIND, weights);
    EXPECT_REFUSED(prj_perspective_weights(VEC3(-1, 1, 1), VEC3(1, 2, 2), &weights), PRJ_ERROR_AT_INFINITY, weights);
    EXPECT_REFUSED(prj_perspective_weights(even, VEC3(1, NAN, 1), &weights), PRJ_ERROR_NOT_FINITE, weights);
    EXPECT_REFUSED(prj_perspective_weights(VEC3(NAN, 0, 0), even, &weights), PRJ_ERROR_NOT_FINITE, weights);
}
END_TEST

START_TEST(a_triangle_needs_area_but_no_set_size)
{
    prj_vec3 weights;
    FOR_EACH_CASE (200) {
        const float k = random_scale(1e-30, 1e30);
        const prj_vec2 sliver[] = {{0, 0}, {k, 0}, {k, k / 10000}}, line[] = {{0, 0}, {k, 3 * k}, {2 * k, 6 * k}};
        EXPECT_OK(prj_barycentric(sliver, VEC2(2 * k, k / 10000), &weights));
        EXPECT_VEC3(weights, VEC3(-1, 1, 1), 1e-6);
        EXPECT_REFUSED(prj_barycentric(line, VEC2(k, 0), &weights), PRJ_ERROR_COLLINEAR, weights);
        EXPECT_REFUSED(prj_barycentric(sliver, VEC2(not_finite[case_number % 3], 0), &weights), PRJ_ERROR_NOT_FINITE,
                       weights);
    }
    const prj_vec2 dot_sized[] = {{1, 1}, {1, 1}, {1, 1}};
    EXPECT_REFUSED(prj_barycentric(dot_sized, VEC2(1, 1), &weights), PRJ_ERROR_COLLINEAR, weights);
}
END_TEST

START_TEST(a_distant_point_has_large_weights_or_none)
{
    const prj_vec2 corners[] = {{0, 0}, {4, 0}, {0, 2}}, tiny[] = {{0, 0}, {1e-30f, 0}, {0, 1e-30f}};
    prj_vec3 weights;
    EXPECT_OK(prj_barycentric(corners, VEC2(1e18f, 1e18f), &weights));
    EXPECT_VEC3(weights, VEC3(-7.5e17f, 2.5e17f, 5e17f), 1e11);
    EXPECT_REFUSED(prj_barycentric(tiny, VEC2(1e18f, 0), &weights), PRJ_ERROR_OVERFLOW, weights);
}
END_TEST

Suite *interpolate_suite(void)
{
    const TTest *const tests[] = {
        interpolation_gives_worked_values,
        the_interpolated_point_lies_on_the_pixels_ray,
        surface_weights_are_where_the_ray_meets_the_triangle,
        the_affine_error_is_the_worst_gap_found_by_search,
        an_end_behind_the_eye_has_no_interpolation,
        a_triangle_needs_area_but_no_set_size,
        a_distant_point_has_large_weights_or_none,
        NULL,
    };
    return suite_of("interpolate", tests);
}
