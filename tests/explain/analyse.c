#include "cameras.h"

#include <stdlib.h>

static const prj_pose raised = {.eye = {3, 2, 5}, .forward = {-3, -2, -5}, .up = {0, 1, 0}};
static const prj_mat4 unrounded;

static prj_status analyse_printed(prj_mat4 matrix, bool by_rows, int decimals, prj_analysis *analysis)
{
    char text[PRINTED_SIZE], *rest = text;
    print_matrix(text, matrix, by_rows, decimals);
    describe("%s", text);
    prj_mat4 rounding;
    for (int i = 0; i < 16; i++) {
        matrix.m[i] = strtof(rest, &rest);
        rounding.m[i] = decimals == ALL_DIGITS ? 0 : powf(10, (float)-decimals) / 2;
    }
    return prj_analyse(matrix, rounding, analysis);
}

static bool within(prj_range range, double value)
{
    const double slack = isinf(value) ? 0 : 3e-7 * fabs(value) + 1e-7;
    return range.low - slack <= value && value <= range.high + slack;
}

static bool same_switches(prj_convention a, prj_convention b)
{
    return a.left_handed == b.left_handed && a.depth_zero_to_one == b.depth_zero_to_one &&
           a.reversed_z == b.reversed_z && a.clip_y_down == b.clip_y_down;
}

/* Whether the reading's ranges hold all that this kind of matrix keeps of the camera. */
static bool is_camera(const prj_reading *r, const prj_camera *camera, prj_matrix_kind kind)
{
    const prj_range *m = r->measures;
    const prj_lens lens = camera->lens;
    const prj_vec3 eye = camera->pose.eye;
    const bool facing = prj_dot(r->pose.forward, camera->pose.forward) > 0.999f;
    const bool placed = within(m[PRJ_MEASURE_EYE_X], eye.x) && within(m[PRJ_MEASURE_EYE_Y], eye.y) &&
                        within(m[PRJ_MEASURE_EYE_Z], eye.z);
    if (r->kind != kind || r->convention.left_handed != camera->convention.left_handed)
        return false;
    if (kind == PRJ_VIEW_MATRIX)
        return facing && placed && prj_dot(r->pose.up, camera->pose.up) > 0.999f;

    const double near_w = lens.perspective ? lens.near_depth : 1, width = (double)lens.right - lens.left,
                 height = (double)lens.top - lens.bottom;
    if (!same_switches(r->convention, camera->convention) || r->lens.perspective != lens.perspective ||
        !within(m[PRJ_MEASURE_WIDTH], fabs(width) / near_w) || !within(m[PRJ_MEASURE_HEIGHT], fabs(height) / near_w))
        return false;
    if (kind == PRJ_VIEW_PROJECTION_MATRIX && !lens.perspective)
        return facing && within(m[PRJ_MEASURE_FAR], (double)lens.far_depth - lens.near_depth);
    return within(m[PRJ_MEASURE_NEAR], lens.near_depth) && within(m[PRJ_MEASURE_FAR], lens.far_depth) &&
           within(m[PRJ_MEASURE_SHIFT_X], (lens.right + lens.left) / (2 * width)) &&
           within(m[PRJ_MEASURE_SHIFT_Y], (lens.top + lens.bottom) / (2 * height)) &&
           (kind == PRJ_PROJECTION_MATRIX || (facing && placed));
}

START_TEST(any_camera_is_among_its_own_readings)
{
    FOR_EACH_CASE (3840) {
        const prj_pose pose = any_pose();
        const prj_camera camera = camera_from(convention_numbered(case_number), pose, any_lens());
        const prj_matrix_kind kind = case_number / 32 % 3;
        const bool by_rows = case_number / 96 % 2;
        const int decimals = (const int[]){ALL_DIGITS, 6, 5, 4}[random_below(4)];
        prj_analysis analysis;
        EXPECT(analyse_printed(matrix_of(&camera, kind), by_rows, decimals, &analysis) == PRJ_OK);

        bool found = false;
        for (size_t i = 0; i < analysis.count; i++)
            found |= analysis.readings[i].transposed == by_rows && is_camera(&analysis.readings[i], &camera, kind);
        EXPECT_THAT(found, "kind %d, near %g, far %g is not among %zu readings", kind, camera.lens.near_depth,
                    camera.lens.far_depth, analysis.count);
    }
}
END_TEST

START_TEST(every_reading_rebuilds_the_matrix)
{
    FOR_EACH_CASE (960) {
        const prj_pose pose = any_pose();
        const prj_camera camera = camera_from(convention_numbered(case_number), pose, any_lens());
        const prj_mat4 given = matrix_of(&camera, case_number / 32 % 3);
        prj_analysis analysis;
        EXPECT(prj_analyse(given, unrounded, &analysis) == PRJ_OK);
        float largest = 0;
        for (int i = 0; i < 16; i++)
            largest = fmaxf(largest, fabsf(given.m[i]));
        for (const prj_reading *r = analysis.readings; r < analysis.readings + analysis.count; r++) {
            const prj_camera again = camera_from(r->convention, r->pose, r->lens);
            const prj_mat4 rebuilt = matrix_of(&again, r->kind);
            for (int i = 0; i < 16; i++)
                EXPECT_NEAR((r->transposed ? prj_mat4_transpose(rebuilt) : rebuilt).m[i], given.m[i], 2e-5 * largest);
            EXPECT(r == analysis.readings || r[-1].oddness <= r->oddness);
        }
    }
}
END_TEST

START_TEST(ordinary_cameras_come_first_as_what_they_are)
{
    static const float depths[][2] = {{0.1f, 100},  {0.1f, 1000}, {0.3f, 1000}, {0.05f, 4000},   {1, 500},
                                      {0.01f, 100}, {10, 10000},  {0.5f, 50},   {0.1f, INFINITY}};
    const prj_convention presets[] = {PRJ_OPENGL, PRJ_VULKAN, PRJ_DIRECT3D, PRJ_METAL};
    FOR_EACH_CASE (1500) {
        prj_convention convention = presets[random_below(4)];
        convention.reversed_z = convention.depth_zero_to_one && random_below(2);
        const float *depth = depths[random_below(9)];
        /* A product keeps too few digits to tell near 0.05 in -1..1 from near 0.1 in 0..1. */
        const bool posed = depth[0] != 0.05f && random_below(2), by_rows = random_below(2),
                   flat = !posed && isfinite(depth[1]) && random_below(2);
        const prj_lens lens =
            flat ? prj_lens_orthographic(-16, 16, -9, 9, depth[0], depth[1])
                 : prj_lens_perspective(prj_radians(30 + 5 * (float)random_below(15)), 16.0f / 9, depth[0], depth[1]);
        const prj_vec3 eye = prj_scale(prj_normalize(random_vec3(1)), 4);
        const prj_camera camera = camera_from(convention, prj_look_at(eye, (prj_vec3){0}, raised.up), lens);
        const prj_matrix_kind kind = posed ? PRJ_VIEW_PROJECTION_MATRIX : PRJ_PROJECTION_MATRIX;

        prj_analysis analysis;
        EXPECT(analyse_printed(matrix_of(&camera, kind), by_rows, ALL_DIGITS, &analysis) == PRJ_OK);
        const prj_reading *first = &analysis.readings[0];
        EXPECT_THAT(is_camera(first, &camera, kind), "near %g, far %g was read as %g, %g", depth[0], depth[1],
                    first->lens.near_depth, first->lens.far_depth);
        EXPECT(first->lens.near_depth == depth[0]);
    }
}
END_TEST

START_TEST(lost_digits_give_a_range)
{
    prj_analysis analysis;
    prj_camera camera = camera_from(PRJ_OPENGL, raised, prj_lens_perspective(1, 1.5f, 0.1f, 50000));
    EXPECT(prj_analyse(camera.clip_from_view, unrounded, &analysis) == PRJ_OK);
    prj_range far_depth = analysis.readings[0].measures[PRJ_MEASURE_FAR];
    EXPECT(far_depth.low > 45000 && far_depth.low <= 48630 && far_depth.high >= 50081 && far_depth.high < 55000);

    /* -1.0002 prints as -1.000, and -1.0005 is far 400. */
    camera = camera_from(PRJ_OPENGL, raised, prj_lens_perspective(1, 1.5f, 0.1f, 1000));
    EXPECT(analyse_printed(camera.clip_from_view, true, 3, &analysis) == PRJ_OK);
    far_depth = analysis.readings[0].measures[PRJ_MEASURE_FAR];
    EXPECT(isinf(far_depth.value) && isinf(analysis.readings[0].lens.far_depth));
    EXPECT_NEAR(far_depth.low, 400, 10);
}
END_TEST

START_TEST(a_model_scale_and_a_negated_z_are_reported)
{
    const prj_camera camera = camera_from(PRJ_DIRECT3D, raised, prj_lens_perspective(1, 1.5f, 1, 100));
    prj_analysis analysis;
    EXPECT(prj_analyse(prj_clip_from_model(&camera, prj_mat4_scaling((prj_vec3){2, 2, 2})), unrounded, &analysis) ==
           PRJ_OK);
    EXPECT_NEAR(analysis.readings[0].scale, 2, 1e-6);
    EXPECT_NEAR(analysis.readings[0].pose.eye.z, 2.5, 1e-5);

    const prj_mat4 negated = prj_mat4_multiply(prj_mat4_scaling((prj_vec3){1, 1, -1}), camera.view_from_world);
    EXPECT(prj_analyse(negated, unrounded, &analysis) == PRJ_OK);
    EXPECT(analysis.readings[0].z_negated && is_camera(&analysis.readings[0], &camera, PRJ_VIEW_MATRIX));
}
END_TEST

START_TEST(refusals_name_the_cause_and_leave_the_output)
{
    static const struct {
        prj_mat4 matrix;
        prj_status status;
    } cases[] = {
        {{{0}}, PRJ_ERROR_NOT_A_CAMERA},
        {{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}}, PRJ_ERROR_NOT_A_CAMERA},
        {{{1, 0, 0, 0, 0.5f, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}, PRJ_ERROR_NOT_A_CAMERA},
        {{{NAN}}, PRJ_ERROR_NOT_FINITE},
        {{{1, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1, -1, 0, 0, 0, 0}}, PRJ_ERROR_NEAR},
        {{{1, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1.002f, -1, 0, 0, 0.2f, 0}}, PRJ_ERROR_FAR},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        prj_analysis analysis = {.count = 99};
        ck_assert_int_eq(prj_analyse(cases[i].matrix, unrounded, &analysis), cases[i].status);
        ck_assert_uint_eq(analysis.count, 99);
    }
}
END_TEST

int main(void)
{
    return run_suites((Suite *const[]){
        suite_of("analyse",
                 (const TTest *const[]){any_camera_is_among_its_own_readings, every_reading_rebuilds_the_matrix,
                                        ordinary_cameras_come_first_as_what_they_are, lost_digits_give_a_range,
                                        a_model_scale_and_a_negated_z_are_reported,
                                        refusals_name_the_cause_and_leave_the_output, NULL}),
        NULL});
}
