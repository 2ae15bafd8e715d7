#include "course/taught.h"

#include "lessons/ramp/lesson.h"

static int prediction(const moment *m)
{
    const float value = prj_lerp_perspective(0, (float)m->values[W_A], 1, (float)m->values[W_B], 0.5f);
    return value < 0.25f ? 2 : value > 0.75f ? 3 : 1;
}

/* The wall runs from (-w_a, w_a) to (w_b, w_b), and the pixel's ray is x = (2 t - 1) depth. An answer found by crossing
 * those lines, and rounded as the text asks, passes. */
static void holds(void)
{
    for (unsigned seed = 1; seed <= 300; seed++) {
        moment m = moment_start(&ramp_lesson, 5, seed);
        double *v = m.values;
        const double slope = 2 * v[T] - 1;
        const double along = v[W_A] * (1 + slope) / (v[W_A] + v[W_B] - slope * (v[W_B] - v[W_A]));
        v[VALUE] = round(100 * along) / 100;
        v[W] = round(100 * (v[W_A] + along * (v[W_B] - v[W_A]))) / 100;
        EXPECT_THAT(ramp_middle_challenge.check(v).solved, "step 6, seed %u", seed);

        moment next = moment_start(&ramp_lesson, 6, seed);
        v = next.values;
        const double x = -v[W_A] + v[VALUE] * (v[W_A] + v[W_B]), depth = v[W_A] + v[VALUE] * (v[W_B] - v[W_A]);
        v[T] = round(50 * (x / depth + 1)) / 100;
        EXPECT_THAT(ramp_half_challenge.check(v).solved, "step 7, seed %u", seed);

        /* So does one from the formula on the page, with s / w kept to four decimals. */
        v[T] = round(round(1e4 * v[VALUE] / depth) * v[W_B] / 100) / 100;
        EXPECT_THAT(ramp_half_challenge.check(v).solved, "step 7 by the formula, seed %u", seed);
    }
}

/* At the middle of the screen, 1/w = (1/2 + 1/8) / 2, so w is 3.2 and the value 0.2. The wall's middle is at t = 0.8.
 */
#define PIXEL "ramp/6?w_a=2&w_b=8&t=0.5&"
#define NAIL "ramp/7?w_a=2&w_b=8&value=0.5&"

const taught ramp_taught = {
    .prediction = prediction,
    .wrong =
        {
            {PIXEL "w=5&value=0.5", 1, "plain lerp"},
            {PIXEL "w=3.2&value=0.8", 2, "nearer end counts for more"},
            {PIXEL "w=3.2&value=0.06", 3, "Divide it"},
            {PIXEL "w=5&value=0.2", 4, "Lerp $1/w$"},
            {PIXEL "w=0.31&value=0.2", 5, "Take its reciprocal"},
            {PIXEL "w=4&value=0.2", 0, "= 3.20"},
            {PIXEL "w=3.2&value=0.22", 0, "right of the pixel"},
            {PIXEL "w=3.2&value=0.18", 0, "left of the pixel"},
            {NAIL "t=0.5", 1, "$s$ itself"},
            {NAIL "t=0.2", 2, "the other way"},
            {NAIL "t=0.82", 0, "left of your mark"},
            {NAIL "t=0.78", 0, "right of your mark"},
        },
    .holds = holds,
};
