#include "model.h"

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
        return verdict_right(
            "Yes. Dividing first would have put $B$ beyond @b{far}, and cut the rail at the wrong plane.");
    if (fabs(w) <= 0.2)
        return verdict_wrong(
            AT_THE_EYE,
            "That is level with the eye, where $w = 0$ and the divide has no answer. Stop sooner, at the near plane.");
    if (fabs(1 - v[T] - wanted) <= 0.015)
        return verdict_wrong(FROM_THE_OTHER_END,
                             "That is the share that is thrown away, measured from $B$. Measure $t$ from $A$.");
    return verdict_wrong(0, "That cut %s. Depth changes evenly with $t$: how much of the change is needed?",
                         v[T] < wanted ? "throws away rail that should be seen" : "is past the near plane");
}

const challenge clip_cut_challenge = {"cut", pose_cut, solve_cut, check_cut};
