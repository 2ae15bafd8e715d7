#include "model.h"
#include "replies.h"

static void pose_cut(dice *random, double *v)
{
    v[A_W] = random_multiple(random, 3, 5, 1);
    v[B_W] = random_multiple(random, -3, -1, 1);
    v[NEAR] = random_multiple(random, 1, 2, 0.5);
    v[T] = 0.1;
}

static void solve_cut(double *v)
{
    v[T] = t_of_cut(v);
}

static verdict check_cut(const double *v)
{
    const double wanted = t_of_cut(v), w = prj_lerp((float)v[A_W], (float)v[B_W], (float)v[T]);
    if (fabs(v[T] - wanted) <= 0.015)
        return verdict_right(cut_correct);
    if (fabs(w) <= 0.2)
        return verdict_wrong(AT_THE_EYE, cut_at_the_eye);
    if (fabs(1 - v[T] - wanted) <= 0.015)
        return verdict_wrong(FROM_THE_OTHER_END, cut_from_the_other_end);
    if (v[T] < wanted)
        return verdict_wrong(0, cut_too_soon);
    return verdict_wrong(0, cut_too_late);
}

const challenge clip_cut_challenge = {"cut", pose_cut, solve_cut, check_cut, {NULL}};
