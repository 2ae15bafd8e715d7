#include "model.h"
#include "replies.h"

static void pose_image(dice *random, double *v)
{
    v[SCREEN] = random_multiple(random, 1.5, 2, 0.5);
    v[Z] = random_multiple(random, 4, 5, 1);
    v[X] = v[Z] * random_multiple(random, 0.5, 0.6, 0.1);
    v[IMAGE] = -0.5;
}

static void solve_image(double *v)
{
    v[IMAGE] = image_of(v[X], v[Z], v[SCREEN]);
}

static verdict check_image(const double *v)
{
    const double tolerance = 0.025, d = v[SCREEN], wanted = image_of(v[X], v[Z], d);
    if (fabs(v[IMAGE] - wanted) <= tolerance)
        return verdict_right(image_right, d, v[X], v[Z], wanted);
    if (fabs(v[IMAGE] - image_of(v[X], v[Z], 1)) <= tolerance)
        return verdict_wrong(SCREEN_FORGOTTEN, image_screen_forgotten, d);
    if (fabs(v[IMAGE] - image_of(v[X], hypot(v[X], v[Z]), d)) <= tolerance)
        return verdict_wrong(BY_DISTANCE, image_by_distance);
    if (v[IMAGE] >= screen_half_width - tolerance)
        return verdict_wrong(DEPTH_DROPPED, image_depth_dropped);
    if (v[IMAGE] > wanted)
        return verdict_wrong(0, image_too_far_right);
    return verdict_wrong(0, image_too_far_left);
}

static void pose_match(dice *random, double *v)
{
    v[FIRST_HEIGHT] = 1.5;
    v[FIRST_Z] = random_multiple(random, 3, 4, 1);
    v[SECOND_HEIGHT] = v[FIRST_HEIGHT] * random_multiple(random, 1.5, v[FIRST_Z] < 4 ? 2.5 : 2, 0.5);
    v[SECOND_Z] = 9;
}

static void solve_match(double *v)
{
    v[SECOND_Z] = v[FIRST_Z] * v[SECOND_HEIGHT] / v[FIRST_HEIGHT];
}

static verdict check_match(const double *v)
{
    const double d = v[SCREEN], z = v[SECOND_Z], taller = v[SECOND_HEIGHT] / v[FIRST_HEIGHT];
    const double ratio = image_height(v[SECOND_HEIGHT], z, d) / image_height(v[FIRST_HEIGHT], v[FIRST_Z], d);
    if (fabs(ratio - 1) <= 0.02)
        return verdict_right(match_right, taller, taller);
    if (fabs(z - d - taller * (v[FIRST_Z] - d)) <= 0.08)
        return verdict_wrong(FROM_THE_SCREEN, match_from_the_screen, taller);
    if (fabs(z - v[FIRST_Z] - (v[SECOND_HEIGHT] - v[FIRST_HEIGHT])) <= 0.08)
        return verdict_wrong(ADDED, match_added);
    if (ratio > 1)
        return verdict_wrong(0, match_too_tall);
    return verdict_wrong(0, match_too_short);
}

const challenge divide_image_challenge = {"image", pose_image, solve_image, check_image, {NULL}};
const challenge divide_match_challenge = {"match", pose_match, solve_match, check_match, {NULL}};
