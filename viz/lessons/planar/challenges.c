#include "model.h"
#include "replies.h"

static void pose_marks(dice *random, double *v)
{
    v[WIDTH] = random_multiple(random, 1.6, 2, 0.2);
    v[SPAN] = 2 * v[WIDTH] - random_multiple(random, 0.2, 0.6, 0.2);
    v[FIRST_MARK] = random_multiple(random, -1.5, -0.5, 0.5);
    v[FOURTH_SIDE] = random_flip(random);
    v[TARGET] = -1;
    v[TILT] = 15;
}

static void solve_marks(double *v)
{
    v[TARGET] = v[FIRST_MARK] + v[SPAN] / 2;
    v[TILT] = prj_degrees((float)acos(v[WIDTH] / (v[SPAN] + 0.4)));
}

static verdict check_marks(const double *v)
{
    const beam b = tilted_slab(v, TILT);
    const double length = v[WIDTH] / floor_cosine(&b), by_sine = v[WIDTH] / sinf(prj_radians((float)v[TILT]));
    const bool covered = covers(&b, mark_at(v, 0)) && covers(&b, mark_at(v, 2));
    if (covered && !covers(&b, mark_at(v, 3)))
        return verdict_right(marks_right, v[TILT], length / v[WIDTH], v[WIDTH], length);
    if (length < v[SPAN] && by_sine > v[SPAN] - 0.1 && by_sine < v[SPAN] + 1)
        return verdict_wrong(ANGLE_FROM_THE_FLOOR, marks_angle_from_the_floor);
    if (length < v[SPAN])
        return verdict_wrong(0, marks_too_short, length, v[SPAN]);
    if (covered)
        return verdict_wrong(0, marks_fourth_covered);
    return verdict_wrong(0, marks_off_centre);
}

const challenge planar_marks_challenge = {"marks", pose_marks, solve_marks, check_marks, {NULL}};
