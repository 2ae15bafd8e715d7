#include "model.h"
#include "replies.h"

enum {
    AS_IF_AFFINE = 1,
    THE_OTHER_WAY,
    NOT_DIVIDED_BACK,
    LINEAR_W,
    INVERSE_W
};

/* Either end may be the near one. */
static void pose_wall(dice *random, double *v)
{
    const int near_end = random_flip(random) ? W_A : W_B;
    v[near_end] = random_multiple(random, 2, 6, 1);
    v[W_A + W_B - near_end] = random_multiple(random, v[near_end] + 3, 6 * v[near_end], 1);
}

static bool same_w(double w, double wanted)
{
    return fabs(w - wanted) <= 0.006 + 0.01 * wanted;
}

static double w_at(const double *v, double along_wall)
{
    return prj_lerp((float)v[W_A], (float)v[W_B], (float)along_wall);
}

static double value_if(mistake fault, const double *v)
{
    return value_at((ramp){(float)v[W_A], (float)v[W_B], fault}, v[T]);
}

static void pose_middle(dice *random, double *v)
{
    pose_wall(random, v);
    v[T] = random_index(random, 12, 41) / 50.0; /* where a plain lerp is well out */
    v[VALUE] = 0;
}

static void solve_middle(double *v)
{
    v[VALUE] = value_if(MISTAKE_NONE, v);
    v[W] = w_at(v, v[VALUE]);
}

static verdict check_middle(const double *v)
{
    const double t = v[T], value = value_if(MISTAKE_NONE, v), w = w_at(v, value);
    if (close_to(v[VALUE], value) && same_w(v[W], w))
        return verdict_right(middle_right, 1 - t, v[W_A], t, v[W_B], w, t, v[W_B], w, t / v[W_B] * as_shown(w, 3));
    if (close_to(v[VALUE], t))
        return verdict_wrong(AS_IF_AFFINE, middle_as_if_affine);
    if (same_w(v[W], w_at(v, t)))
        return verdict_wrong(LINEAR_W, middle_linear_w);
    if (close_to(v[VALUE], value) && close_to(v[W], 1 / w))
        return verdict_wrong(INVERSE_W, middle_inverse_w);
    if (close_to(v[VALUE], value))
        return verdict_wrong(0, middle_wrong_w, 1 - t, v[W_A], t, v[W_B], w);
    if (close_to(v[VALUE], value_if(MISTAKE_TIMES_W, v)))
        return verdict_wrong(THE_OTHER_WAY, middle_weighted_by_w);
    if (close_to(v[VALUE], value_if(MISTAKE_NO_DIVIDE_BACK, v)))
        return verdict_wrong(NOT_DIVIDED_BACK, middle_not_divided_back);
    return verdict_wrong(0, v[VALUE] > value ? middle_too_high : middle_too_low);
}

/* The nail is put behind a pixel, since evenly chosen nails would crowd the answers at the screen's ends. */
static void pose_half(dice *random, double *v)
{
    pose_wall(random, v);
    const double t = random_multiple(random, 0.1, 0.9, 0.01) + 0.00317; /* so that no rounding is a toss-up */
    v[VALUE] = round(100 * value_at(ramp_of(v), t)) / 100;
    v[T] = 0;
}

static void solve_half(double *v)
{
    v[T] = where_is(ramp_of(v), v[VALUE]);
}

static verdict check_half(const double *v)
{
    const double along = v[VALUE], t = where_is(ramp_of(v), along), w = w_at(v, along);
    if (close_to(v[T], t))
        return verdict_right(half_right, 1 - along, v[W_A], along, v[W_B], w, along, v[W_B], w, t);
    if (close_to(v[T], along))
        return verdict_wrong(AS_IF_AFFINE, half_as_if_affine);
    if (close_to(v[T], value_at(ramp_of(v), along)))
        return verdict_wrong(THE_OTHER_WAY, half_the_other_way, along);
    return verdict_wrong(0, v[T] > t ? half_too_far_right : half_too_far_left);
}

const challenge ramp_middle_challenge = {
    "middle",
    pose_middle,
    solve_middle,
    check_middle,
    {
        [AS_IF_AFFINE] = N_("interpolates linearly on the screen"),
        [THE_OTHER_WAY] = N_("weights each end by w, not by 1/w"),
        [NOT_DIVIDED_BACK] = N_("interpolates value/w, and does not divide by 1/w"),
        [LINEAR_W] = N_("interpolates w, not 1/w, on the screen"),
        [INVERSE_W] = N_("gives 1/w for w"),
    },
};

const challenge ramp_half_challenge = {
    "half",
    pose_half,
    solve_half,
    check_half,
    {
        [AS_IF_AFFINE] = N_("interpolates linearly on the screen"),
        [THE_OTHER_WAY] = N_("maps the screen to the wall, not the wall to the screen"),
    },
};
