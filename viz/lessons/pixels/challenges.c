#include "model.h"
#include "replies.h"

/* To the nearest pixel, from a tangent that may have been rounded to three figures. */
static bool close_to(double value, double wanted)
{
    return wanted > 0 && fabs(value - wanted) <= fmax(0.004 * wanted, 1);
}

static double factor_for(const double *v, mistake fault)
{
    return screen_of(v[WIDTH], v[HEIGHT], mistaken_half_angle(fault, prj_radians((float)v[FOV] / 2)), 1).factor_x;
}

static void pose_factor(dice *random, double *v)
{
    static const double widths[] = {480,  512,  640,  720,  800,  960,  1024, 1152,
                                    1280, 1440, 1600, 1680, 1920, 2048, 2560, 3840};
    v[WIDTH] = widths[random_index(random, 0, COUNT_OF(widths))];
    v[FOV] = random_multiple(random, 30, 120, 5);
    v[FACTOR] = v[WIDTH] / 4;
}

static void solve_factor(double *v)
{
    v[FACTOR] = factor_for(v, MISTAKE_NONE);
}

static verdict check_factor(const double *v)
{
    const double f = v[FACTOR], wanted = factor_for(v, MISTAKE_NONE), whole = factor_for(v, MISTAKE_HALF_ANGLE);
    if (close_to(f, wanted))
        return verdict_right(factor_right, v[WIDTH], v[FOV] / 2, worked_focal(v[WIDTH], v[FOV] / 2));
    if (close_to(f, whole))
        return verdict_wrong(WHOLE_ANGLE, factor_whole_angle);
    if (close_to(f, 2 * whole))
        return verdict_wrong(NOTHING_HALVED, factor_nothing_halved);
    if (close_to(f, v[WIDTH] / prj_radians((float)v[FOV])))
        return verdict_wrong(NO_TANGENT, factor_no_tangent);
    const prj_screen screen = guessed_screen(v);
    const double column = column_of(&screen, at_angle(v[FOV] / 2, 1));
    if (f > wanted)
        return verdict_wrong(0, factor_too_large, column, v[WIDTH]);
    return verdict_wrong(0, factor_too_small, column, v[WIDTH]);
}

static prj_screen tube_screen(const double *v, double aspect)
{
    return screen_of(v[WIDTH], v[HEIGHT], prj_radians((float)v[FOV] / 2), aspect);
}

/* None of these has square pixels on the tube. */
static void pose_round(dice *random, double *v)
{
    static const point sizes[] = {{256, 224}, {256, 240}, {320, 200}, {320, 256}, {352, 288}, {384, 224},
                                  {512, 256}, {512, 448}, {560, 384}, {640, 200}, {640, 350}, {640, 400},
                                  {640, 512}, {720, 350}, {720, 400}, {720, 480}, {720, 576}, {1280, 1024}};
    const point size = sizes[random_index(random, 0, COUNT_OF(sizes))];
    v[WIDTH] = size.x;
    v[HEIGHT] = size.y;
    v[FOV] = random_multiple(random, 40, 110, 5);
}

static void solve_round(double *v)
{
    v[FACTOR_X] = tube_screen(v, tube_aspect).factor_x;
    v[FACTOR_Y] = tube_screen(v, tube_aspect).factor_y;
}

static verdict check_round(const double *v)
{
    const prj_screen wanted = tube_screen(v, tube_aspect);
    const double half = v[FOV] / 2;
    if (!close_to(v[FACTOR_X], wanted.factor_x))
        return close_to(v[FACTOR_X], factor_for(v, MISTAKE_HALF_ANGLE))
                   ? verdict_wrong(WHOLE_ANGLE, factor_whole_angle)
                   : verdict_wrong(0, round_across_first, v[FOV], v[WIDTH]);
    const double from_rounded_x = v[FACTOR_X] * wanted.factor_y / wanted.factor_x;
    if (close_to(v[FACTOR_Y], wanted.factor_y) || fabs(v[FACTOR_Y] - from_rounded_x) < 0.501)
        return verdict_right(round_right, v[WIDTH], half, worked_focal(v[WIDTH], half), v[HEIGHT], half,
                             worked_focal(v[HEIGHT] * 4 / 3, half));
    if (close_to(v[FACTOR_Y], v[FACTOR_X]))
        return verdict_wrong(SQUARE_PIXELS, round_square_pixels);
    if (close_to(v[FACTOR_Y], tube_screen(v, 1).factor_y))
        return verdict_wrong(SAME_ANGLE, round_same_angle);
    if (close_to(v[FACTOR_Y], worked_focal(v[HEIGHT], half / tube_aspect)))
        return verdict_wrong(ANGLE_DIVIDED, round_angle_divided);
    if (v[FACTOR_Y] > wanted.factor_y)
        return verdict_wrong(0, round_too_tall);
    return verdict_wrong(0, round_too_wide);
}

const challenge pixels_factor_challenge = {"factor",
                                           pose_factor,
                                           solve_factor,
                                           check_factor,
                                           {
                                               [WHOLE_ANGLE] = N_("uses the whole field of view for half"),
                                               [NOTHING_HALVED] = N_("halves neither width nor angle"),
                                               [NO_TANGENT] = N_("spreads pixels evenly over the angle"),
                                           }};
const challenge pixels_round_challenge = {"round",
                                          pose_round,
                                          solve_round,
                                          check_round,
                                          {
                                              [WHOLE_ANGLE] = N_("uses the whole field of view for half"),
                                              [SQUARE_PIXELS] = N_("assumes square pixels"),
                                              [SAME_ANGLE] = N_("uses one angle both ways"),
                                              [ANGLE_DIVIDED] = N_("scales the angle, not its tangent"),
                                          }};
