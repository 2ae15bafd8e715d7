/* The calls that explain prints, compiled and run. */
#include "cameras.h"

#include <stdlib.h>

static int calls_run, calibrations_run;

/* Within the last printed digit but one, and the rounding of a float eye. */
static void expect_rebuilt(prj_status status, prj_vec3 eye, prj_mat4 matrix, bool by_rows, int decimals, char *pasted,
                           int line)
{
    ck_assert_int_eq(status, PRJ_OK);
    prj_mat4 wanted;
    float largest = 0;
    for (int i = 0; i < 16; i++) {
        wanted.m[i] = strtof(pasted, &pasted);
        largest = fmaxf(largest, fabsf(wanted.m[i]));
    }
    const double tolerance =
        (2e-6 + 5e-7 * prj_length(eye)) * largest + (decimals == ALL_DIGITS ? 0 : 10 * pow(10, -decimals));
    for (int i = 0; i < 16; i++) {
        const float got = (by_rows ? prj_mat4_transpose(matrix) : matrix).m[i];
        EXPECT_THAT(fabsf(got - wanted.m[i]) <= tolerance, "the call above line %d gives %.9g for %.9g", line, got,
                    wanted.m[i]);
    }
    calls_run++;
}

static void expect_pixel(prj_status status, const prj_camera *camera, const prj_distortion *distortion, prj_dvec3 world,
                         char *wanted, int line)
{
    ck_assert_int_eq(status, PRJ_OK);
    const prj_vec2 got = distortion ? prj_project_distorted_double(camera, distortion, world).pixel
                                    : prj_pixel_from_window(camera, prj_xy(prj_project_double(camera, world).window));
    const float x = strtof(wanted, &wanted), y = strtof(wanted, NULL);
    EXPECT_THAT(hypotf(got.x - x, got.y - y) < 0.005f, "the call above line %d gives %g, %g", line, got.x, got.y);
    calibrations_run++;
}

START_TEST(printed_calls_rebuild_the_matrix)
{
#if __has_include("explain-calls.inc") /* the linter runs without it */
#include "explain-calls.inc"
#else
    (void)expect_rebuilt, (void)expect_pixel;
#endif
    ck_assert_int_eq(calls_run, 192);
    ck_assert_int_gt(calibrations_run, 50);
}
END_TEST

int main(void)
{
    return run_suites(
        (Suite *const[]){suite_of("calls", (const TTest *const[]){printed_calls_rebuild_the_matrix, NULL}), NULL});
}
