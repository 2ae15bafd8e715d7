#include "model.h"
#include "replies.h"

static bool close_to(double value, double wanted)
{
    return fabs(value - wanted) <= fmax(0.02 * wanted, 4); /* a mouse moves a factor by 2 or 3 at a time */
}

static double factor_for(const double *v, mistake fault)
{
    return screen_of(v[WIDTH], v[HEIGHT], mistaken_half_angle(fault, prj_radians((float)v[FOV] / 2)), 1).factor_x;
}

static void pose_factor(dice *random, double *v)
{
    v[WIDTH] = random_multiple(random, 480, 640, 80);
    v[FOV] = random_multiple(random, 50, 70, 10);
    v[FACTOR] = 300;
}

static void solve_factor(double *v)
{
    v[FACTOR] = factor_for(v, MISTAKE_NONE);
}

static verdict check_factor(const double *v)
{
    const prj_screen screen = guessed_screen(v);
    const double f = v[FACTOR], whole = factor_for(v, MISTAKE_HALF_ANGLE);
    if (fits(&screen, v[FOV] / 2))
        return verdict_right(factor_right, v[WIDTH], v[FOV] / 2, factor_for(v, MISTAKE_NONE));
    if (close_to(f, whole))
        return verdict_wrong(WHOLE_ANGLE, factor_whole_angle);
    if (close_to(f, 2 * whole))
        return verdict_wrong(NOTHING_HALVED, factor_nothing_halved);
    if (close_to(f, v[WIDTH] / prj_radians((float)v[FOV])))
        return verdict_wrong(NO_TANGENT, factor_no_tangent);
    const double column = column_of(&screen, at_angle(v[FOV] / 2, 1));
    if (f > factor_for(v, MISTAKE_NONE))
        return verdict_wrong(0, factor_too_large, column, v[WIDTH]);
    return verdict_wrong(0, factor_too_small, column, v[WIDTH]);
}

static prj_screen tube_screen(const double *v)
{
    return screen_of(v[WIDTH], v[HEIGHT], prj_radians(45), tube_ratio);
}

static void pose_round(dice *random, double *v)
{
    v[WIDTH] = random_multiple(random, 640, 720, 80);
    v[HEIGHT] = random_multiple(random, 360, 420, 20);
}

static void solve_round(double *v)
{
    v[FACTOR_X] = tube_screen(v).factor_x;
    v[FACTOR_Y] = tube_screen(v).factor_y;
}

static verdict check_round(const double *v)
{
    const prj_screen wanted = tube_screen(v);
    if (!close_to(v[FACTOR_X], wanted.factor_x))
        return verdict_wrong(0, round_across_first, v[WIDTH]);
    if (close_to(v[FACTOR_Y], wanted.factor_y))
        return verdict_right(round_right, wanted.factor_x, wanted.factor_y);
    if (close_to(v[FACTOR_Y], v[FACTOR_X]))
        return verdict_wrong(SQUARE_PIXELS, round_square_pixels);
    if (close_to(v[FACTOR_Y], screen_of(v[WIDTH], v[HEIGHT], prj_radians(45), 1).factor_y))
        return verdict_wrong(SAME_ANGLE, round_same_angle);
    if (v[FACTOR_Y] > wanted.factor_y)
        return verdict_wrong(0, round_too_tall);
    return verdict_wrong(0, round_too_wide);
}

const challenge pixels_factor_challenge = {"factor", pose_factor, solve_factor, check_factor, {NULL}};
const challenge pixels_round_challenge = {"round", pose_round, solve_round, check_round, {NULL}};
