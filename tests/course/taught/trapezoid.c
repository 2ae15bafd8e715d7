#include "shown.h"

#include "lessons/trapezoid/model.h"

static int prediction(const moment *m)
{
    const double *v = m->values;
    const quad shape =
        quad_through((point[]){{v[A_X], v[A_Y]}, {v[B_X], v[B_Y]}, {v[C_X], v[C_Y]}, {v[D_X], v[D_Y]}}, 0);
    const double up = (through(&shape.from_texture, pt(0.5, 0.5)).y - v[A_Y]) / (v[D_Y] - v[A_Y]);
    EXPECT(v[B_X] - v[A_X] > v[C_X] - v[D_X]);
    return up < 0.49 ? 1 : up > 0.51 ? 3 : 2;
}

#define CENTRE_AT "trapezoid/6?long_side=4&short_side=1&mark="

/* One span is out by 256 (2 - 1) / (2 + 1) = 85.3 texels, seven by 9.1 and eight by 7.4. */
#define SPANS_OF "trapezoid/7?long_side=4&short_side=1&limit=8&spans="

/* The diagonals cross at the origin, and are cut into 3 and 1, and 1.5 and 1. */
#define KITE "trapezoid/3?a_x=-3&a_y=0&b_x=0&b_y=-1.5&c_x=1&c_y=0&d_x=0&d_y=1"

static void holds(void)
{
    expect_shown(KITE, "{A}} = @frac{@camera{3.00 + 1.00}}{@camera{1.00}} = @depth{4.00}");
    expect_shown(KITE, "{D}} = @frac{@camera{1.00 + 1.50}}{@camera{1.50}} = @depth{1.67}");
    expect_shown("trapezoid/3?c_x=-0.2&c_y=-1.5", "do not cross");
    expect_shown(CENTRE_AT "0.8&checked=yes", "= 0.800");
    expect_shown(SPANS_OF "8&error=7.4&checked=yes", "out by 7.4. One span fewer leaves 9.1");

    /* The floor beside the graph is as wrong as the graph says: one span puts the middle row halfway up. */
    EXPECT_NEAR(row_in_spans(4, 1, 0.5f), 0.5, 1e-6);
    EXPECT_NEAR(row_in_spans(4, 2, 0.5f), 0.2, 1e-6);

    /* The sheet's two formulas lead to the answer, even with the root kept to three decimals. */
    expect_shown(SPANS_OF "1&paper=yes", "@frac{256 · @camera{4 / 1}}");
    for (unsigned seed = 1; seed <= 300; seed++) {
        moment m = moment_start(&trapezoid_lesson, 6, seed);
        double *v = m.values;
        for (v[SPANS] = 0, v[SPAN_ERROR] = INFINITY; v[SPAN_ERROR] >= v[LIMIT];) {
            const double sides = v[LONG_SIDE] / v[SHORT_SIDE], ratio = 1 + (sides - 1) / ++v[SPANS];
            const double root = round(1000 * sqrt(ratio)) / 1000;
            v[SPAN_ERROR] = round(2560 * sides / (v[SPANS] * ratio) * (root - 1) / (root + 1)) / 10;
        }
        EXPECT_THAT(trapezoid_spans_challenge.check(v).solved, "seed %u", seed);
    }
}

const taught trapezoid_taught = {
    .prediction = prediction,
    .given = "prj_camera camera = {0};",
    .wrong =
        {
            {CENTRE_AT "0.5", 1, "halfway up"},
            {CENTRE_AT "0.2", 2, "wrong end"},
            {CENTRE_AT "0.75", 3, "their sum"},
            {CENTRE_AT "0.81", 0, "is lower"},
            {CENTRE_AT "0.79", 0, "is higher"},
            {SPANS_OF "11&error=7.8", 1, "only halved"},
            {SPANS_OF "4&error=5.3", 2, "quartered"},
            {SPANS_OF "8&error=14.7", 3, "square root"},
            {SPANS_OF "8&error=7", 0, "out by 7.4"},
            {SPANS_OF "7&error=9.1", 0, "more spans"},
            {SPANS_OF "9&error=6", 0, "fewer spans"},
        },
    .holds = holds,
};
