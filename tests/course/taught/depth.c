#include "shown.h"

#include "lessons/depth/model.h"

static bool is_safe(duel d)
{
    const prj_camera camera = duel_camera(PRJ_OPENGL, d);
    return prj_depth_step(&camera, d.depth, PRJ_DEPTH_16) <= d.gap;
}

static int prediction(const moment *m)
{
    const duel posed = duel_of(m->values);
    EXPECT(posed.bits == 16 && posed.near_depth == 0.1f && posed.far_depth == 1000 && !is_safe(posed));
    duel far_in = posed, near_out = posed;
    far_in.far_depth = 100;
    near_out.near_depth = 1;
    return is_safe(far_in) + 2 * is_safe(near_out);
}

/* 1/near = 0.1 x 65535 / 100² + 1/1000, so near is 1.524. */
#define NEAR_AT "depth/6?bits=16&far=1000&depth=100&gap=0.1&near="

/* With near at 2, a step is (100² / 65535) (1/2 - 1/1000) = 0.0761. */
#define GAP_OF "depth/7?bits=16&far=1000&depth=100&object=2&safe_gap="

/* "The least that is safe" may be rounded up as well as to the nearest. */
static void accepts_either_rounding(double rounded(double))
{
    for (unsigned seed = 1; seed <= 300; seed++) {
        moment m = moment_start(&depth_lesson, 5, seed);
        double *v = m.values;
        v[NEAR] = rounded(100 / (v[GAP] * (exp2(v[BITS]) - 1) / (v[DEPTH] * v[DEPTH]) + 1 / v[FAR])) / 100;
        EXPECT_THAT(depth_planes_challenge.check(v).solved, "step 6, seed %u", seed);

        moment next = moment_start(&depth_lesson, 6, seed);
        v = next.values;
        const double step_size = v[DEPTH] * v[DEPTH] / (exp2(v[BITS]) - 1) * (1 / v[OBJECT_DEPTH] - 1 / v[FAR]);
        v[SAFE_GAP] = rounded(1000 * step_size) / 1000;
        EXPECT_THAT(depth_gap_challenge.check(v).solved, "step 7, seed %u", seed);
    }
}

static void holds(void)
{
    accepts_either_rounding(round);
    accepts_either_rounding(ceil);
    expect_shown(NEAR_AT "1.52&checked=yes", "≈ 1.524");
    expect_shown(GAP_OF "0.076&checked=yes", "≈ 0.0761");

    /* A step of 0.10002 is not shown as "0.100 > 0.1". */
    expect_shown("depth/4?near=1.5233&depth=100&gap=0.1", "@camera{0.100} ≈ @texture{0.1}");

    /* One far serves the matrix and the step: 2 x 100 x 1 / 99, and 50² / 2²⁴ x 0.99. */
    expect_shown("depth/5?curve_far=100&clip_control=off", "−2.020");
    expect_shown("depth/5?curve_far=100&clip_control=off", "0.000148");
}

const taught depth_taught = {
    .prediction = prediction,
    .given = "prj_camera camera = {0}; float fov = 1; prj_pose pose = {0}; prj_viewport viewport = {0};",
    .wrong =
        {
            {NEAR_AT "0.015", 1, "square of depth"},
            {NEAR_AT "0.66", 2, "Take its reciprocal"},
            {NEAR_AT "1.48", 0, "0.1029, and the gap only 0.1"},
            {NEAR_AT "2", 0, "clips more than it must"},
            {GAP_OF "0.00076", 1, "square of depth"},
            {GAP_OF "0.015", 2, "evenly"},
            {GAP_OF "1.526", 3, "near can go out"},
            {GAP_OF "0.07", 0, "less than one step"},
            {GAP_OF "0.08", 0, "less will do"},
        },
    .holds = holds,
};
