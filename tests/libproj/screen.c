#include "suites.h"

static prj_screen random_screen(void)
{
    const prj_vec3 size = prj_add(random_vec3(800), VEC3(1000, 1000, 0));
    const float half_x = random_between(0.2, 1.3), half_y = random_between(0.2, 1.3);
    describe("%g x %g, half-angles %.9g and %.9g", size.x, size.y, half_x, half_y);
    prj_screen screen;
    EXPECT_OK(prj_screen_init(&screen, size.x, size.y, half_x, half_y));
    EXPECT_VEC3(prj_screen_project(&screen, VEC3(2 * tanf(half_x), -2 * tanf(half_y), 2)).window, VEC3(size.x, 0, 2),
                1e-3);
    return screen;
}

START_TEST(the_formula_has_an_inverse_and_an_equivalent_camera)
{
    FOR_EACH_CASE (SCENES) {
        const prj_screen screen = random_screen();
        prj_camera camera;
        EXPECT_OK(prj_camera_init_screen(&camera, &screen, 0.5f, 200));
        EXPECT(camera.lens.near_depth == 0.5f && camera.lens.far_depth == 200);

        /* One of nine regions: the screen, or beyond a side or a corner. */
        const int column = (int)random_below(3), row = (int)random_below(3);
        const prj_vec3 inside = prj_add(random_vec3(0.49), VEC3(0.5f, 0.5f, 0));
        const prj_vec3 window = {((float)column - 1 + inside.x) * screen.width,
                                 ((float)row - 1 + inside.y) * screen.height, random_scale(1, 100)};
        const unsigned by_column[] = {PRJ_LEFT, 0, PRJ_RIGHT}, by_row[] = {PRJ_TOP, 0, PRJ_BOTTOM};
        const prj_vec3 point = prj_screen_unproject(&screen, window);
        const prj_projected direct = prj_screen_project(&screen, point), seen = prj_project(&camera, point);
        EXPECT_VEC3(direct.window, window, 2e-3);
        EXPECT_VEC2(VEC2(seen.window.x, seen.window.y), VEC2(window.x, window.y), 2e-3);
        EXPECT(direct.outside == (by_column[column] | by_row[row]) && seen.outside == direct.outside);
    }
}
END_TEST

START_TEST(a_ratio_serves_non_square_pixels)
{
    prj_screen screen;
    EXPECT_OK(prj_screen_init_ratio(&screen, 640, 400, prj_radians(45), 4.0f / 3));
    EXPECT_VEC2(VEC2(screen.factor_x, screen.factor_y), VEC2(320, 266.66667f), 1e-4);
    EXPECT_VEC3(prj_screen_project(&screen, VEC3(1, 0.5f, 4)).window, VEC3(400, 233.33333f, 4), 1e-4);
    EXPECT_OK(prj_screen_init_ratio(&screen, 640, 400, prj_radians(30), 1.6f));
    EXPECT_VEC2(VEC2(screen.factor_x, screen.factor_y), VEC2(554.25626f, 554.25626f), 2e-4);
}
END_TEST

START_TEST(nothing_behind_the_eye_has_a_pixel)
{
    const prj_screen screen = {640, 400, 320, 320};
    const float depths[] = {-4, 0, NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 5; i++) {
        const prj_projected projected = prj_screen_project(&screen, VEC3(0, 0, depths[i]));
        EXPECT((projected.outside & PRJ_BEHIND) && isnan(projected.window.x) && isnan(projected.window.y));
    }
    for (int i = 0; i < 3; i++) {
        EXPECT(all_nan(prj_screen_unproject(&screen, VEC3(10, 10, depths[i]))));
        EXPECT(prj_screen_project(&screen, VEC3(not_finite[i], 0, 1)).outside != 0);
    }
}
END_TEST

START_TEST(a_bad_screen_is_refused_by_name)
{
    static const struct {
        float width, height, half_angle;
        prj_status status;
    } cases[] = {
        {0, 8, 1, PRJ_ERROR_EMPTY_VIEWPORT}, {8, 0, 1, PRJ_ERROR_EMPTY_VIEWPORT},
        {NAN, 8, 1, PRJ_ERROR_NOT_FINITE},   {8, INFINITY, 1, PRJ_ERROR_NOT_FINITE},
        {8, 8, NAN, PRJ_ERROR_NOT_FINITE},   {8, 8, 0, PRJ_ERROR_FOV_TOO_SMALL},
        {8, 8, 45, PRJ_ERROR_FOV_TOO_LARGE}, {8, 8, (float)PRJ_PI / 2, PRJ_ERROR_FOV_TOO_LARGE},
        {8, 8, 1e-40f, PRJ_ERROR_OVERFLOW},
    };
    prj_screen screen;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const float width = cases[i].width, height = cases[i].height, angle = cases[i].half_angle;
        EXPECT_REFUSED(prj_screen_init(&screen, width, height, angle, 1), cases[i].status, screen);
        EXPECT_REFUSED(prj_screen_init(&screen, width, height, 1, angle), cases[i].status, screen);
        EXPECT_REFUSED(prj_screen_init_ratio(&screen, width, height, angle, 1), cases[i].status, screen);
    }
    EXPECT_REFUSED(prj_screen_init_ratio(&screen, 8, 8, 1, 0), PRJ_ERROR_ASPECT, screen);
    prj_camera camera;
    EXPECT_REFUSED(prj_camera_init_screen(&camera, &(prj_screen){8, 8, 4, 4}, 0, 1), PRJ_ERROR_NEAR, camera);
}
END_TEST

Suite *screen_suite(void)
{
    const TTest *const tests[] = {
        the_formula_has_an_inverse_and_an_equivalent_camera,
        a_ratio_serves_non_square_pixels,
        nothing_behind_the_eye_has_a_pixel,
        a_bad_screen_is_refused_by_name,
        NULL,
    };
    return suite_of("screen", tests);
}
