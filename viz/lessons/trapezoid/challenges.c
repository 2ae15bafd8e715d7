#include "model.h"
#include "replies.h"

enum {
    HALFWAY_UP = 1,
    TOWARDS_THE_LONG_SIDE,
    BY_DIFFERENCE
};

enum {
    AS_IF_HALVED = 1,
    AS_IF_QUARTERED,
    NO_ROOT
};

static double height_of_centre(const double *v)
{
    const quad shape = trapezoid_of(v);
    return (landing(&shape, pt(0.5, 0.5), MISTAKE_NONE).y - shape.corners[0].y) /
           (shape.corners[3].y - shape.corners[0].y);
}

static void pose_centre(dice *random, double *v)
{
    v[SHORT_SIDE] = random_multiple(random, 0.8, 2.5, 0.1);
    v[LONG_SIDE] = random_multiple(random, 4, 8, 0.2);
    v[MARK] = 0.1;
}

static void solve_centre(double *v)
{
    v[MARK] = height_of_centre(v);
}

static verdict check_centre(const double *v)
{
    const double wanted = height_of_centre(v);
    if (fabs(v[MARK] - wanted) <= 0.0015)
        return verdict_right(centre_right, v[LONG_SIDE], v[LONG_SIDE], v[SHORT_SIDE], wanted);
    if (fabs(v[MARK] - 0.5) <= 0.01)
        return verdict_wrong(HALFWAY_UP, centre_halfway_up);
    if (fabs(v[MARK] - (1 - wanted)) <= 0.005)
        return verdict_wrong(TOWARDS_THE_LONG_SIDE, centre_towards_the_long_side);
    if (fabs(v[MARK] - (1 - v[SHORT_SIDE] / v[LONG_SIDE])) <= 0.0015)
        return verdict_wrong(BY_DIFFERENCE, centre_by_difference);
    return verdict_wrong(0, v[MARK] > wanted ? centre_too_high : centre_too_low);
}

static double fewest_spans(const double *v)
{
    double spans = 1;
    while (spans < MOST_SPANS && last_of(v, spans).error >= v[LIMIT])
        spans++;
    return spans;
}

/* Rounding on a calculator must not change which side of the limit an error falls. */
static bool is_clear_cut(const double *v)
{
    const double spans = fewest_spans(v), margin = 0.1731;
    return spans >= 3 && spans <= 14 && last_of(v, spans).error < v[LIMIT] - margin &&
           last_of(v, spans - 1).error > v[LIMIT] + margin;
}

static void pose_spans(dice *random, double *v)
{
    do {
        v[SHORT_SIDE] = random_multiple(random, 1, 2.5, 0.1);
        v[LONG_SIDE] = random_multiple(random, 4, 8, 0.5);
        v[LIMIT] = random_multiple(random, 4, 16, 1);
    } while (!is_clear_cut(v));
}

static void solve_spans(double *v)
{
    v[SPANS] = fewest_spans(v);
    v[SPAN_ERROR] = last_of(v, v[SPANS]).error;
}

static verdict check_spans(const double *v)
{
    const last_span last = last_of(v, v[SPANS]);
    const double wanted = fewest_spans(v), shrink = last_of(v, 1).error / v[LIMIT];
    if (v[SPANS] < wanted && v[SPANS] == ceil(sqrt(shrink)))
        return verdict_wrong(AS_IF_QUARTERED, spans_as_if_quartered);
    if (v[SPANS] > wanted && v[SPANS] == ceil(shrink))
        return verdict_wrong(AS_IF_HALVED, spans_as_if_halved);
    if (v[SPANS] != wanted)
        return verdict_wrong(0, v[SPANS] < wanted ? spans_too_few : spans_too_many, last.error);
    if (fabs(v[SPAN_ERROR] - last.error) <= 0.12) /* one decimal, from a ratio and a root of three */
        return verdict_right(spans_right, wanted, last.texels, last.ratio, last.error,
                             last_of(v, fmax(wanted - 1, 1)).error);
    if (fabs(v[SPAN_ERROR] - last.texels * (last.ratio - 1) / (last.ratio + 1)) <= 0.15)
        return verdict_wrong(NO_ROOT, spans_no_root);
    return verdict_wrong(0, spans_wrong_error, last.texels, last.ratio, last.error);
}

const challenge trapezoid_centre_challenge = {
    "centre",
    pose_centre,
    solve_centre,
    check_centre,
    {
        [HALFWAY_UP] = N_("interpolates linearly on the screen"),
        [TOWARDS_THE_LONG_SIDE] = N_("puts the centre towards the near side"),
        [BY_DIFFERENCE] = N_("takes a part of the diagonal for the whole"),
    },
};

const challenge trapezoid_spans_challenge = {
    "spans",
    pose_spans,
    solve_spans,
    check_spans,
    {
        [AS_IF_HALVED] = N_("takes twice the spans to halve the error"),
        [AS_IF_QUARTERED] = N_("takes twice the spans to quarter the error"),
        [NO_ROOT] = N_("leaves the square root out of the error"),
    },
};
