#include "model.h"

enum {
    HALFWAY_UP = 1,
    TOWARDS_THE_LONG_SIDE,
    AS_IF_HALVED,
    AS_IF_QUARTERED
};

static double height_of_centre(const double *v)
{
    const quad shape = trapezoid_of(v);
    return (landing(&shape, pt(0.5, 0.5), MISTAKE_NONE).y - shape.corners[0].y) /
           (shape.corners[3].y - shape.corners[0].y);
}

static void pose_sides(dice *random, double *v)
{
    v[SHORT_SIDE] = random_multiple(random, 1, 2, 1);
    v[LONG_SIDE] = random_multiple(random, 2 + 2 * v[SHORT_SIDE], 8, 1);
    v[LIMIT] = random_multiple(random, 6, 12, 2);
}

static void solve_centre(double *v)
{
    v[MARK] = height_of_centre(v);
}

static verdict check_centre(const double *v)
{
    const double wanted = height_of_centre(v);
    if (fabs(v[MARK] - wanted) <= 0.012)
        return verdict_right(
            "Yes: $%g / (%g + %g)$, or %.0f%% of the way. The diagonals cut each other in the ratio of the two sides.",
            v[LONG_SIDE], v[LONG_SIDE], v[SHORT_SIDE], 100 * wanted);
    if (fabs(v[MARK] - 0.5) <= 0.04)
        return verdict_wrong(
            HALFWAY_UP,
            "That is halfway up the picture, not across the floor. The far half of the square looks smaller.");
    if (fabs(v[MARK] - (1 - wanted)) <= 0.04)
        return verdict_wrong(
            TOWARDS_THE_LONG_SIDE,
            "The right ratio, from the wrong end. The short side is the distant one, and the centre lies towards it.");
    return verdict_wrong(0, "Lines from the bottom corners through the centre must reach the top corners. Yours miss.");
}

static double fewest_spans(const double *v)
{
    double spans = 1;
    while (spans < MOST_SPANS && last_of(v, spans).error >= v[LIMIT])
        spans++;
    return spans;
}

static void solve_spans(double *v)
{
    v[SPANS] = fewest_spans(v);
}

static verdict check_spans(const double *v)
{
    const double error = last_of(v, v[SPANS]).error, wanted = fewest_spans(v);
    const double shrink = last_of(v, 1).error / v[LIMIT];
    if (v[SPANS] == wanted)
        return verdict_right("Yes: %.1f texels, for only %g divides along the whole floor.", error, v[SPANS] + 1);
    if (v[SPANS] < wanted && v[SPANS] == ceil(sqrt(shrink)))
        return verdict_wrong(AS_IF_QUARTERED, "That would do if twice the spans quartered the error. But the last span "
                                              "holds more than its share of the texels.");
    if (v[SPANS] < wanted)
        return verdict_wrong(0, "The last span is still out by %.1f texels.", error);
    if (v[SPANS] == ceil(shrink))
        return verdict_wrong(
            AS_IF_HALVED,
            "That is as if twice the spans only halved the error. But $N$ and $r$ both fall, so fewer will do.");
    return verdict_wrong(0, "Only %.1f texels out, but you pay for divides that you do not need.", error);
}

const challenge trapezoid_centre_challenge = {"centre", pose_sides, solve_centre, check_centre};
const challenge trapezoid_spans_challenge = {"spans", pose_sides, solve_spans, check_spans};
