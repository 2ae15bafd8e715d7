#include "model.h"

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
        return verdict_right("Yes: %.0f° stretches the slide %.2f times, from %g to %.2f.", v[TILT], length / v[WIDTH],
                             v[WIDTH], length);
    if (length < v[SPAN] && by_sine > v[SPAN] - 0.1 && by_sine < v[SPAN] + 1)
        return verdict_wrong(ANGLE_FROM_THE_FLOOR, "That would be right as the beam's angle to the floor. But $θ$ is "
                                                   "measured from the normal: a low beam stretches most.");
    if (length < v[SPAN])
        return verdict_wrong(0, "The picture is %.2f long, and the marks span %g. Tilt further.", length, v[SPAN]);
    return verdict_wrong(0, "The picture is long enough, but %s. It reaches $L/2$ each side of the target.",
                         covered ? "covers the fourth mark" : "off centre");
}

const challenge planar_marks_challenge = {"marks", pose_marks, solve_marks, check_marks};
