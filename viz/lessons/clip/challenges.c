#include "model.h"
#include "replies.h"

static const double tolerance = 0.008; /* for a fraction given to two decimals */

static double x_at(const double *v, double t)
{
    return between(corner(v, 0), corner(v, 1), t).x;
}

/* The cut lands in the picture, and away from its middle, where a missing divide would not show. */
static void pose_cut(dice *random, double *v)
{
    double image;
    do {
        v[A_X] = random_multiple(random, -2, 2, 0.5);
        v[A_W] = random_multiple(random, 3, 5, 0.5);
        v[B_X] = random_multiple(random, -3, 3, 0.5);
        v[B_W] = random_multiple(random, -3, -1, 0.5);
        v[NEAR] = random_multiple(random, 1.2, 2, 0.1);
        image = fabs(x_at(v, t_of_cut(v))) / v[NEAR];
    } while (image < 0.30103 || image > 0.95106); /* limits that no quotient of these numbers comes close to */
    v[T] = 0;
}

static void solve_cut(double *v)
{
    v[T] = t_of_cut(v);
    v[IMAGE] = x_at(v, t_of_cut(v)) / v[NEAR];
}

/* The student may have gone on from their own rounded t. */
static bool is_x_over(const double *v, double divisor)
{
    return fabs(v[IMAGE] - x_at(v, t_of_cut(v)) / divisor) <= 0.012 ||
           fabs(v[IMAGE] - x_at(v, v[T]) / divisor) <= 0.012;
}

static verdict check_landing(const double *v)
{
    const double t = t_of_cut(v), across = v[B_X] - v[A_X], x = as_shown(v[A_X] + as_shown(t, 3) * across, 3) + 0.0;
    const prj_camera camera = camera_of(PRJ_OPENGL, v);
    const float a = blind_divide(clip_of(&camera, corner(v, 0))).x, b = blind_divide(clip_of(&camera, corner(v, 1))).x;
    if (is_x_over(v, v[NEAR]))
        return verdict_right(cut_correct, v[A_W], v[NEAR], v[A_W], v[B_W], t, v[A_X], t, across, x, x, v[NEAR],
                             x / v[NEAR]);
    if (is_x_over(v, 1))
        return verdict_wrong(NOT_DIVIDED, cut_not_divided);
    if (fabs(v[IMAGE] - prj_lerp(a, b, (float)t)) <= 0.025)
        return verdict_wrong(DIVIDED_FIRST, cut_divided_first);
    return verdict_wrong(0, v[IMAGE] > x / v[NEAR] ? cut_lands_left : cut_lands_right);
}

static verdict check_cut(const double *v)
{
    const double wanted = t_of_cut(v);
    if (fabs(v[T] - wanted) <= tolerance)
        return check_landing(v);
    if (fabs(between(corner(v, 0), corner(v, 1), v[T]).y) <= 0.15)
        return verdict_wrong(AT_THE_EYE, cut_at_the_eye);
    if (fabs(1 - v[T] - wanted) <= tolerance)
        return verdict_wrong(FROM_THE_OTHER_END, cut_from_the_other_end);
    return verdict_wrong(0, v[T] < wanted ? cut_too_soon : cut_too_late);
}

const challenge clip_cut_challenge = {
    "cut",
    pose_cut,
    solve_cut,
    check_cut,
    {
        [AT_THE_EYE] = N_("cuts at w = 0, not at the near plane"),
        [FROM_THE_OTHER_END] = N_("measures the cut from the wrong end"),
        [NOT_DIVIDED] = N_("does not divide after clipping"),
        [DIVIDED_FIRST] = N_("divides before clipping"),
    },
};
