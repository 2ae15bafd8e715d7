#include "suites.h"

static const prj_vec2 square[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

static prj_vec2 mapped(const prj_vec2 from[4], const prj_vec2 to[4], prj_vec2 point)
{
    prj_homography homography;
    prj_vec2 image;
    EXPECT_OK(prj_homography_init(&homography, from, to));
    EXPECT_OK(prj_homography_apply(&homography, point, &image));
    return image;
}

/* A tilted parallelogram in front of a camera, and its picture. */
typedef struct poster {
    dvec3 centre, across, up;
    prj_vec2 corners[4];
    double w[4];
} poster;

static spot poster_spot(const scene *s, const poster *p, prj_vec2 local)
{
    return spot_from_eye(s, add(p->centre, add(scale(p->across, local.x), scale(p->up, local.y))));
}

static poster random_poster(const scene *s)
{
    const double size = s->reach / 5;
    poster p = {.centre = from_eye_at(s, (spot){0.5, 0.5, s->reach})};
    const double turn = random_between(-0.5, 0.5), lean = random_between(-0.5, 0.5);
    p.across = scale(add(s->rightward, scale(s->forward, turn * 0.6)), random_below(2) ? size : -size);
    p.up = scale(add(s->upward, scale(s->forward, lean * 0.6)), size);
    for (int i = 0; i < 4; i++) {
        const spot place = poster_spot(s, &p, square[i]);
        p.corners[i] = xy_of(window_at(s, place));
        p.w[i] = w_at(s, place.depth);
    }
    return p;
}

START_TEST(four_corners_predict_the_rest_of_a_photographed_plane)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const poster p = random_poster(&s);
        const prj_vec2 local = xy_of(widen(random_vec3(1.2))), seen = xy_of(window_at(&s, poster_spot(&s, &p, local)));
        EXPECT_VEC2(mapped(square, p.corners, local), seen, 5e-3);
        EXPECT_VEC2(mapped(p.corners, square, seen), local, 5e-3);

        float q[4];
        EXPECT_OK(prj_quad_q(p.corners, q));
        const double nearest = fmin(fmin(p.w[0], p.w[1]), fmin(p.w[2], p.w[3]));
        for (int i = 0; i < 4; i++)
            EXPECT_NEAR(q[i], nearest / p.w[i], 1e-3);
    }
}
END_TEST

START_TEST(no_entry_is_forced_to_one_and_map_coordinates_keep_their_digits)
{
    const prj_vec2 from[4] = {{1, 0}, {2, 0}, {2, 1}, {1, 1}}, to[4] = {{1, 0}, {0.5f, 0}, {0.5f, 0.5f}, {1, 1}};
    prj_homography homography;
    EXPECT_OK(prj_homography_init(&homography, from, to));
    for (int i = 0; i < 9; i++)
        EXPECT_NEAR(homography.at[i / 3][i % 3], i / 3 + i % 3 == 2, 1e-15);
    EXPECT_VEC2(mapped(from, to, VEC2(4, 2)), VEC2(0.25f, 0.5f), 0);

    prj_vec2 image;
    EXPECT_REFUSED(prj_homography_apply(&homography, VEC2(0, 5), &image), PRJ_ERROR_AT_INFINITY, image);
    EXPECT_REFUSED(prj_homography_apply(&homography, VEC2(-1, 5), &image), PRJ_ERROR_AT_INFINITY, image);
    EXPECT_REFUSED(prj_homography_apply(&homography, VEC2(1e-30f, 1e30f), &image), PRJ_ERROR_AT_INFINITY, image);
    EXPECT_REFUSED(prj_homography_apply(&homography, VEC2(1, NAN), &image), PRJ_ERROR_NOT_FINITE, image);

    const prj_vec2 field[4] = {{500000, 4000000}, {500100, 4000000}, {500080, 4000050}, {500020, 4000050}};
    const prj_vec2 sheet[4] = {{0, 0}, {1000, 0}, {1000, 1000}, {0, 1000}};
    EXPECT_VEC2(mapped(field, sheet, VEC2(500050, 4000025)), VEC2(500, 375), 1e-4);
    EXPECT_VEC2(mapped(sheet, field, VEC2(500, 375)), VEC2(500050, 4000025), 0);
}
END_TEST

START_TEST(a_quad_that_no_square_looks_like_is_refused)
{
    static const struct {
        prj_vec2 corners[4];
        prj_status status;
    } cases[] = {
        {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}, PRJ_ERROR_NOT_CONVEX},
        {{{0, 0}, {4, 0}, {1, 1}, {0, 4}}, PRJ_ERROR_NOT_CONVEX},
        {{{0, 0}, {1, 1}, {2, 2}, {0, 4}}, PRJ_ERROR_COLLINEAR},
        {{{0, 0}, {0, 0}, {1, 1}, {0, 1}}, PRJ_ERROR_COLLINEAR},
        {{{0, 0}, {1, 0}, {1, NAN}, {0, 1}}, PRJ_ERROR_NOT_FINITE},
    };
    for (size_t i = 0; i < 4 * (sizeof cases / sizeof *cases); i++) {
        prj_vec2 corners[4];
        for (size_t k = 0; k < 4; k++)
            corners[k] = cases[i / 4].corners[(i + k) % 4];
        const prj_status status = cases[i / 4].status;
        prj_homography homography;
        prj_mat4 warp;
        float q[4];
        EXPECT_REFUSED(prj_homography_init(&homography, square, corners), status, homography);
        EXPECT_REFUSED(prj_homography_init(&homography, corners, square), status, homography);
        EXPECT_REFUSED(prj_quad_q(corners, q), status, q);
        EXPECT_REFUSED(prj_keystone(corners, &warp), status, warp);
    }
    const prj_vec2 *dart = cases[1].corners, doubled[4] = {{0, 0}, {8, 0}, {2, 2}, {0, 8}};
    EXPECT_VEC2(mapped(dart, doubled, VEC2(3, 5)), VEC2(6, 10), 1e-6);
}
END_TEST

START_TEST(keystone_moves_the_corners_and_keeps_depth_in_range_and_in_order)
{
    FOR_EACH_CASE (SCENES) {
        const prj_convention convention = numbered_convention(case_number);
        const float mirror = random_below(2) ? 1 : -1;
        prj_vec2 corners[4];
        for (int i = 0; i < 4; i++) {
            const prj_vec3 nudge = random_vec3(0.4);
            corners[i] = VEC2(mirror * (square[i].x + nudge.x), square[i].y + nudge.y);
        }
        prj_mat4 warp;
        EXPECT_OK(prj_keystone(corners, &warp));

        float highest = 0;
        for (int i = 0; i < 4; i++) {
            const prj_vec4 top = transformed(warp, VEC3(square[i].x, square[i].y, 1));
            const prj_vec3 low =
                divided(transformed(warp, VEC3(square[i].x, square[i].y, convention.depth_zero_to_one ? 0 : -1)));
            EXPECT_VEC2(VEC2(low.x, low.y), corners[i], 1e-5);
            EXPECT(top.w > 0 && low.z < divided(top).z && low.z >= (convention.depth_zero_to_one ? 0 : -1.00001f));
            highest = fmaxf(highest, divided(top).z);
        }
        EXPECT_NEAR(highest, 1, 1e-5);
    }
}
END_TEST

START_TEST(a_matrix_from_elsewhere_may_have_either_sign)
{
    const prj_vec2 road[4] = {{580, 460}, {700, 460}, {1100, 720}, {200, 720}},
                   plan[4] = {{300, 0}, {980, 0}, {980, 720}, {300, 720}};
    prj_homography built;
    prj_vec2 image;
    EXPECT_OK(prj_homography_init(&built, road, plan));
    EXPECT(built.at[2][2] < 0); /* the top left corner is sky, so OpenCV's scaling negates w */
    EXPECT_REFUSED(prj_homography_apply(&built, VEC2(640, 100), &image), PRJ_ERROR_AT_INFINITY, image);

    /* Written over zeros, over an earlier homography, and over whatever was in memory. */
    for (int kind = 0; kind < 6; kind++) {
        prj_homography written = kind % 3 == 0 ? (prj_homography){0} : built;
        if (kind % 3 == 2)
            fill_canary(&written, sizeof written);
        for (int i = 0; i < 9; i++)
            written.at[i / 3][i % 3] = built.at[i / 3][i % 3] / built.at[2][2] * (kind < 3 ? 1 : -1);
        EXPECT_OK(prj_homography_apply(&written, VEC2(640, 600), &image));
        EXPECT_VEC2(image, VEC2(633.219f, 646.154f), 1e-3);
    }
    const prj_homography negative = {.at = {{0, 0, -1}, {0, -1, 0}, {-1, 0, 0}}};
    EXPECT_REFUSED(prj_homography_apply(&negative, VEC2(0, 5), &image), PRJ_ERROR_AT_INFINITY, image);
}
END_TEST

START_TEST(corners_in_double_keep_a_small_plot_on_a_map)
{
    const double x = 500000.25, y = 5400000.35;
    const prj_dvec2 plot[4] = {{x, y}, {x + 10, y}, {x + 10, y + 8}, {x, y + 8}};
    const prj_dvec2 sheet[4] = {{0, 0}, {1000, 0}, {1000, 800}, {0, 800}};
    prj_homography there, back;
    prj_dvec2 image;
    EXPECT_OK(prj_homography_init_double(&there, plot, sheet));
    EXPECT_OK(prj_homography_init_double(&back, sheet, plot));
    EXPECT_OK(prj_homography_apply_double(&there, (prj_dvec2){x + 7.53, y + 2.01}, &image));
    EXPECT_NEAR(hypot(image.x - 753, image.y - 201), 0, 1e-6);
    EXPECT_OK(prj_homography_apply_double(&back, (prj_dvec2){753, 201}, &image));
    EXPECT_NEAR(hypot(image.x - x - 7.53, image.y - y - 2.01), 0, 1e-8);

    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const poster p = random_poster(&s);
        prj_dvec2 on_map[4], seen[4];
        for (int i = 0; i < 4; i++) {
            const dvec3 window = window_at(&s, poster_spot(&s, &p, square[i]));
            on_map[i] = (prj_dvec2){x + square[i].x, y + square[i].y}, seen[i] = (prj_dvec2){window.x, window.y};
        }
        const prj_vec2 local = prj_xy(random_vec3(1));
        const dvec3 want = window_at(&s, poster_spot(&s, &p, local));
        EXPECT_OK(prj_homography_init_double(&there, on_map, seen));
        EXPECT_OK(prj_homography_apply_double(&there, (prj_dvec2){x + local.x, y + local.y}, &image));
        EXPECT_NEAR(hypot(image.x - want.x, image.y - want.y), 0, 1e-5);
    }
}
END_TEST

Suite *homography_suite(void)
{
    const TTest *const tests[] = {
        four_corners_predict_the_rest_of_a_photographed_plane,
        no_entry_is_forced_to_one_and_map_coordinates_keep_their_digits,
        a_quad_that_no_square_looks_like_is_refused,
        keystone_moves_the_corners_and_keeps_depth_in_range_and_in_order,
        a_matrix_from_elsewhere_may_have_either_sign,
        corners_in_double_keep_a_small_plot_on_a_map,
        NULL,
    };
    return suite_of("homography", tests);
}
