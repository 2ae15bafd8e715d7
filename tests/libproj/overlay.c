#include "suites.h"

/* A short walk towards a point, from a place under the viewport's centre, shows on screen which way it lies. */
START_TEST(a_marker_sits_on_the_point_or_on_the_margin_towards_it)
{
    FOR_EACH_CASE (4 * SCENES) {
        const scene s = random_scene(case_number);
        const prj_vec3 point = random_clear_point(&s);
        const float margin = random_between(0, 50);
        const prj_marker marker = prj_edge_marker(&s.camera, point, margin);

        const spot middle = {0.5, 0.5, s.reach}, place = spot_of(&s, point);
        const dvec3 centre = window_at(&s, middle), at = {marker.position.x, marker.position.y, centre.z};
        const double to_margin = fmin(s.camera.viewport.width / 2 - fabs(at.x - centre.x),
                                      s.camera.viewport.height / 2 - fabs(at.y - centre.y)) -
                                 margin;
        if (marker.on_screen) {
            EXPECT(w_at(&s, place.depth) > 0 && to_margin > -0.01);
            EXPECT_VEC2(marker.position, xy_of(window_at(&s, place)), 0.05);
            EXPECT_VEC2(marker.direction, VEC2(0, 0), 0);
            continue;
        }
        const dvec3 walked = between(from_eye_at(&s, middle), subtract(widen(point), s.eye), 0.01);
        dvec3 way = subtract(window_at(&s, spot_from_eye(&s, walked)), centre);
        way.z = 0;
        EXPECT_NEAR(to_margin, 0, 0.01);
        EXPECT_VEC2(marker.direction, xy_of(unit(way)), 1e-3 / hypot(place.across - 0.5, place.up - 0.5));
        EXPECT_VEC2(marker.direction, xy_of(unit(subtract(at, centre))), 1e-4);
        if (w_at(&s, place.depth) > 0)
            EXPECT(dot(subtract(window_at(&s, place), at), unit(way)) > -0.05);
    }
}
END_TEST

START_TEST(a_marker_straight_behind_points_down)
{
    const prj_camera y_rises = plain_camera(PRJ_OPENGL), y_falls = plain_camera(PRJ_VULKAN);
    EXPECT_VEC2(prj_edge_marker(&y_rises, VEC3(0, 0, 3), 20).position, VEC2(400, 20), 0);
    EXPECT_VEC2(prj_edge_marker(&y_falls, VEC3(0, 0, 3), 20).position, VEC2(400, 780), 0);
    EXPECT_VEC2(prj_edge_marker(&y_falls, VEC3(1, 0, 3), 20).position, VEC2(780, 400), 0);
    EXPECT_VEC2(prj_edge_marker(&y_falls, VEC3(1, 0, 3), 999).position, VEC2(400, 400), 0);
    EXPECT_VEC2(prj_edge_marker(&y_falls, VEC3(0, 1, 3), 20).position, VEC2(400, 20), 0);
    const prj_marker lost = prj_edge_marker(&y_rises, VEC3(NAN, 0, -3), 20);
    EXPECT(!lost.on_screen && isnan(lost.position.x) && isnan(lost.direction.y));
}
END_TEST

/* The window bounds of many points of a sphere's surface, and of the rim where the near plane cuts it. */
static prj_vec4 sampled_bounds(const scene *s, dvec3 centre, double radius)
{
    prj_vec4 bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    const double cut = fmax(-1, (s->near_depth - dot(centre, s->forward)) / radius);
    for (int i = 0; i < 4 * 1001; i++) {
        const int slice = i / 4;
        const double angle = acos(cut) * slice / 1000;
        const dvec3 aside = scale(i & 1 ? s->upward : s->rightward, (i & 2 ? 1 : -1) * sin(angle));
        const prj_vec2 p = xy_of(
            window_at(s, spot_from_eye(s, add(centre, scale(add(aside, scale(s->forward, cos(angle))), radius)))));
        bounds = VEC4(fminf(bounds.x, p.x), fminf(bounds.y, p.y), fmaxf(bounds.z, p.x), fmaxf(bounds.w, p.y));
    }
    return bounds;
}

START_TEST(a_spheres_bounds_touch_what_is_past_the_near_plane)
{
    FOR_EACH_CASE (2 * CONVENTIONS * LENS_KINDS) {
        const scene s = random_scene(case_number);
        const prj_sphere ball = {random_clear_point(&s), random_scale(0.01, 2) * (float)s.reach};
        const dvec3 centre = subtract(widen(ball.centre), s.eye);
        prj_viewport got;
        if (dot(centre, s.forward) + ball.radius < s.near_depth) {
            EXPECT_REFUSED(prj_sphere_bounds(&s.camera, ball, &got), PRJ_ERROR_BEHIND, got);
            continue;
        }
        EXPECT_OK(prj_sphere_bounds(&s.camera, ball, &got));
        const prj_vec4 want = sampled_bounds(&s, centre, ball.radius);
        EXPECT_VEC4(VEC4(got.x, got.y, got.x + got.width, got.y + got.height), want,
                    0.02 + 1e-3 * (got.width + got.height));
    }
    const prj_camera camera = usual_camera(down_z);
    prj_viewport got;
    EXPECT_OK(prj_sphere_bounds(&camera, (prj_sphere){{3, 0, -5}, 1}, &got));
    EXPECT_VEC2(VEC2(got.x, got.x + got.width), VEC2(1320.695f, 1768.439f), 1e-3);
    EXPECT_REFUSED(prj_sphere_bounds(&camera, (prj_sphere){{3, 0, -5}, -1}, &got), PRJ_ERROR_EMPTY_SHAPE, got);
    EXPECT_REFUSED(prj_sphere_bounds(&camera, (prj_sphere){{NAN, 0, -5}, 1}, &got), PRJ_ERROR_NOT_FINITE, got);
}
END_TEST

static prj_vec3 by_matrix(const prj_camera *to, const prj_camera *from, prj_vec3 window)
{
    return prj_project_clip(to, transformed(prj_reprojection_matrix(to, from), prj_ndc_from_window(from, window)))
        .window;
}

START_TEST(reprojection_finds_the_same_point_in_another_frame)
{
    FOR_EACH_CASE (SCENES) {
        const scene near_origin = random_scene(case_number), from = moved_far(&near_origin, random_scale(1, 6e6));
        const prj_vec3 window = narrow(window_at(&from, random_spot(&from, 0)));
        EXPECT_VEC3(prj_reproject(&from.camera, &from.camera, window).window, window, 1e-3);
        EXPECT_VEC3(by_matrix(&from.camera, &from.camera, window), window, 1e-3);

        /* Any other camera, in any convention, placed so that it sees the point. */
        const dvec3 world = add(from.eye, from_eye_at(&from, spot_under(&from, window)));
        scene to = random_scene(random_below(SCENES));
        const spot place = {random_between(0.1, 0.9), random_between(0.1, 0.9), 0.9 * to.reach};
        to.eye = subtract(world, from_eye_at(&to, place));
        to = moved_far(&to, 0);
        const prj_projected moved = prj_reproject(&to.camera, &from.camera, window);
        EXPECT(moved.outside == 0);
        EXPECT_WINDOW(moved.window, window_at(&to, place));
        EXPECT_VEC2(prj_xy(by_matrix(&to.camera, &from.camera, window)), xy_of(window_at(&to, place)), 0.5);
    }
}
END_TEST

START_TEST(the_sky_turns_with_the_camera_but_does_not_move_with_it)
{
    for (int number = 0; number < CONVENTIONS; number++) {
        const prj_convention convention = numbered_convention(number);
        const prj_lens lens = prj_lens_fov(prj_radians(90), 0.1f, INFINITY);
        const prj_camera before = camera_of(convention, down_z, lens, square_viewport);
        const prj_camera after = camera_of(
            convention, (prj_pose){.eye = {70, 8, 9}, .forward = {0.5f, 0, -1}, .up = y_up}, lens, square_viewport);
        const prj_vec3 sky = {400, 400, convention.reversed_z ? 0 : 1};
        const prj_vec2 want = {convention.left_handed ? 600 : 200, 400};
        EXPECT_VEC2(prj_xy(prj_reproject(&after, &before, sky).window), want, 1e-3);
        EXPECT_VEC2(prj_xy(by_matrix(&after, &before, sky)), want, 0.1);
    }
}
END_TEST

Suite *overlay_suite(void)
{
    const TTest *const tests[] = {
        a_marker_sits_on_the_point_or_on_the_margin_towards_it,  a_marker_straight_behind_points_down,
        a_spheres_bounds_touch_what_is_past_the_near_plane,      reprojection_finds_the_same_point_in_another_frame,
        the_sky_turns_with_the_camera_but_does_not_move_with_it, NULL,
    };
    return suite_of("overlay", tests);
}
