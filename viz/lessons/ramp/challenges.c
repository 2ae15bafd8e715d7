#include "model.h"
#include "replies.h"

enum {
    AS_IF_AFFINE = 1,
    THE_OTHER_WAY
};

static const double tolerance = 0.012;

static void pose_ends(dice *random, double *v)
{
    v[W_A] = random_multiple(random, 1, 2, 1);
    v[W_B] = v[W_A] * random_multiple(random, 3, 9, 1);
}

static void pose_middle(dice *random, double *v)
{
    pose_ends(random, v);
    v[VALUE] = 0.62;
}

static void solve_middle(double *v)
{
    v[VALUE] = value_at(ramp_of(v), 0.5);
}

static verdict check_middle(const double *v)
{
    const double wanted = value_at(ramp_of(v), 0.5);
    if (fabs(v[VALUE] - wanted) <= tolerance)
        return verdict_right(middle_right, v[W_A], v[W_A] + v[W_B], wanted);
    if (fabs(v[VALUE] - 0.5) <= 0.03)
        return verdict_wrong(AS_IF_AFFINE, middle_as_if_affine);
    if (fabs(v[VALUE] - (1 - wanted)) <= 0.03)
        return verdict_wrong(THE_OTHER_WAY, middle_weighted_by_w);
    if (v[VALUE] > wanted)
        return verdict_wrong(0, middle_too_far_right);
    return verdict_wrong(0, middle_too_far_left);
}

static void pose_half(dice *random, double *v)
{
    pose_ends(random, v);
    v[W_B] += 1;
    v[T] = 0.38;
}

static void solve_half(double *v)
{
    v[T] = where_is(ramp_of(v), 0.5);
}

static verdict check_half(const double *v)
{
    const double wanted = where_is(ramp_of(v), 0.5);
    if (fabs(v[T] - wanted) <= tolerance)
        return verdict_right(half_right, wanted, 100 * (1 - wanted));
    if (fabs(v[T] - 0.5) <= 0.03)
        return verdict_wrong(AS_IF_AFFINE, half_as_if_affine);
    if (fabs(v[T] - (1 - wanted)) <= 0.03)
        return verdict_wrong(THE_OTHER_WAY, half_the_other_way);
    return verdict_wrong(0, half_elsewhere, value_at(ramp_of(v), v[T]));
}

const challenge ramp_middle_challenge = {"middle", pose_middle, solve_middle, check_middle, {NULL}};
const challenge ramp_half_challenge = {"half", pose_half, solve_half, check_half, {NULL}};
