#include "model.h"
#include "replies.h"

/* A degree allows for a cosine that was cut to two decimals, and for the rounding after it. */
static const double tilt_tolerance = 1.001, target_tolerance = 0.06, u_tolerance = 0.015;

static double wanted_length(const double *v)
{
    return v[SPAN] + 2 * overhang;
}

static double tilt_for(const double *v, double length)
{
    return prj_degrees((float)acos(fmin(v[WIDTH] / length, 1)));
}

static void pose_marks(dice *random, double *v)
{
    const int width = random_index(random, 14, 25); /* these are in tenths */
    /* Half as long again or more, so that the tilt is well past 45 degrees, where sine and cosine agree. */
    const int span = random_index(random, (3 * width + 1) / 2 - 3, MIN(2 * width, 40));
    const int first = random_index(random, -5, 10) - span / 2;
    const int from_the_end = random_index(random, 3, span / 2 - 2);
    v[WIDTH] = width / 10.0;
    v[SPAN] = span / 10.0;
    v[FIRST_MARK] = MIN(first, 0) / 10.0;
    v[SECOND_MARK] = (MIN(first, 0) + (random_flip(random) ? from_the_end : span - from_the_end)) / 10.0;
    v[FOURTH_SIDE] = random_flip(random);
    v[TARGET] = -1;
    v[TILT] = 15;
}

static void solve_marks(double *v)
{
    v[TARGET] = v[FIRST_MARK] + v[SPAN] / 2;
    v[TILT] = fmin(tilt_for(v, wanted_length(v)), STEEPEST_TILT);
    const beam b = tilted_slab(v, TILT);
    v[SECOND_U] = beam_lookup(&b, MISTAKE_NONE, (spot){mark_at(v, 1), {0, 1}}).texture.x;
}

static bool is_tilted_by(const double *v, double degrees)
{
    return fabs(v[TILT] - degrees) <= tilt_tolerance;
}

static verdict correct_tilt(const double *v)
{
    const beam b = tilted_slab(v, TILT);
    const double length = v[WIDTH] / prj_facing(&b.projector, (prj_vec3){0, 0, 0}, WORLD_UP);
    const double wanted = wanted_length(v), tilt = tilt_for(v, wanted);
    if (is_tilted_by(v, 90 - tilt))
        return verdict_wrong(ANGLE_FROM_THE_FLOOR, marks_angle_from_the_floor, tilt);
    if (is_tilted_by(v, tilt_for(v, v[SPAN])) || is_tilted_by(v, tilt_for(v, v[SPAN] + overhang)))
        return verdict_wrong(OVERHANG_FORGOTTEN, marks_no_overhang, v[SPAN], wanted, tilt);
    return verdict_wrong(0, marks_length_wrong, length, wanted, v[WIDTH], wanted, tilt);
}

static verdict check_marks(const double *v)
{
    double right[MOST_PARAMETERS];
    memcpy(right, v, sizeof right);
    solve_marks(right);
    const double wanted = wanted_length(v), middle = as_shown(right[TARGET], 4) + 0.0;
    const double along = as_shown(v[SECOND_MARK] - v[FIRST_MARK] + overhang, 4), u = along / wanted;
    const double off_centre = fabs(v[TARGET] - middle);

    if (v[WIDTH] > wanted || !is_tilted_by(v, tilt_for(v, wanted)))
        return correct_tilt(v);
    if (fabs(off_centre - v[SPAN] / 2 - overhang / 2) < overhang)
        return verdict_wrong(AIMED_AT_AN_END, marks_aimed_at_an_end, middle);
    if (off_centre > target_tolerance)
        return verdict_wrong(0, marks_off_centre, middle);
    if (fabs(v[SECOND_U] - right[SECOND_U]) <= u_tolerance)
        return verdict_right(marks_right, middle, v[SPAN], wanted, v[WIDTH], wanted, right[TILT], along, along, wanted,
                             u);
    if (fabs(v[SECOND_U] - 0.5 - (v[SECOND_MARK] - middle) / v[WIDTH]) <= u_tolerance ||
        fabs(v[SECOND_U] - along / v[WIDTH]) <= u_tolerance)
        return verdict_wrong(U_NOT_STRETCHED, marks_u_not_stretched, wanted, u);
    if (fabs(v[SECOND_U] + 0.5 - u) <= u_tolerance)
        return verdict_wrong(U_FROM_THE_MIDDLE, marks_u_from_the_middle, u);
    return verdict_wrong(0, marks_u_wrong, along, wanted, u);
}

const challenge planar_marks_challenge = {
    "marks",
    pose_marks,
    solve_marks,
    check_marks,
    {
        [ANGLE_FROM_THE_FLOOR] = N_("measures the tilt from the floor, not the normal"),
        [OVERHANG_FORGOTTEN] = N_("leaves out the overhang"),
        [AIMED_AT_AN_END] = N_("aims the beam at the picture's end"),
        [U_NOT_STRETCHED] = N_("finds u without the stretch"),
        [U_FROM_THE_MIDDLE] = N_("measures u from the slide's middle"),
    },
};
