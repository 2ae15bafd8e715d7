#include "model.h"
#include "replies.h"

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
        return verdict_right(centre_right, v[LONG_SIDE], v[LONG_SIDE], v[SHORT_SIDE], 100 * wanted);
    if (fabs(v[MARK] - 0.5) <= 0.04)
        return verdict_wrong(HALFWAY_UP, centre_halfway_up);
    if (fabs(v[MARK] - (1 - wanted)) <= 0.04)
        return verdict_wrong(TOWARDS_THE_LONG_SIDE, centre_towards_the_long_side);
    return verdict_wrong(0, centre_elsewhere);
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
        return verdict_right(spans_right, error, v[SPANS] + 1);
    if (v[SPANS] < wanted && v[SPANS] == ceil(sqrt(shrink)))
        return verdict_wrong(AS_IF_QUARTERED, spans_as_if_quartered);
    if (v[SPANS] < wanted)
        return verdict_wrong(0, spans_too_few, error);
    if (v[SPANS] == ceil(shrink))
        return verdict_wrong(AS_IF_HALVED, spans_as_if_halved);
    return verdict_wrong(0, spans_too_many, error);
}

const challenge trapezoid_centre_challenge = {"centre", pose_sides, solve_centre, check_centre, {NULL}};
const challenge trapezoid_spans_challenge = {"spans", pose_sides, solve_spans, check_spans, {NULL}};
