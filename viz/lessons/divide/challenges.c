#include "model.h"
#include "replies.h"

static const double image_tolerance = 0.0051, depth_tolerance = 0.051; /* two decimals, and one */

static double image_by_ray_length(const double *v)
{
    return image_of(v[X], hypot(v[X], v[Z]), v[SCREEN]);
}

/* Two decimals hold x / z exactly, and dividing by the distance does not happen to work. */
static void pose_image(dice *random, double *v)
{
    static const double depths[] = {4, 5, 6, 8, 10}, focal_lengths[] = {1.2, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.5, 2.6};
    double image;
    do {
        v[SCREEN] = focal_lengths[random_index(random, 0, COUNT_OF(focal_lengths))];
        v[Z] = depths[random_index(random, 0, COUNT_OF(depths))];
        v[X] = random_multiple(random, -5, 5, 0.2);
        image = image_of(v[X], v[Z], v[SCREEN]);
    } while (fabs(image) > 1.377 || fabs(remainder(v[X] / v[Z], 0.01)) > 1e-6 ||
             fabs(image - image_by_ray_length(v)) < 0.0155);
    v[IMAGE] = 0;
}

static void solve_image(double *v)
{
    v[IMAGE] = image_of(v[X], v[Z], v[SCREEN]);
}

static verdict check_image(const double *v)
{
    const double f = v[SCREEN], wanted = image_of(v[X], v[Z], f);
    if (fabs(v[IMAGE] - wanted) <= image_tolerance)
        return verdict_right(image_right, v[X], v[Z], f, wanted);
    if (fabs(v[IMAGE] - image_of(v[X], v[Z], 1)) <= image_tolerance)
        return verdict_wrong(SCREEN_FORGOTTEN, image_screen_forgotten, f);
    if (fabs(v[IMAGE] - image_by_ray_length(v)) <= image_tolerance)
        return verdict_wrong(BY_DISTANCE, image_by_distance);
    if (fabs(v[IMAGE] - CLAMP(v[X], -screen_half_width, screen_half_width)) <= image_tolerance)
        return verdict_wrong(DEPTH_DROPPED, image_depth_dropped);
    if (v[IMAGE] > wanted)
        return verdict_wrong(0, image_too_far_right);
    return verdict_wrong(0, image_too_far_left);
}

static double depth_by_adding(const double *v)
{
    return v[FIRST_Z] + v[SECOND_HEIGHT] - v[FIRST_HEIGHT];
}

/* Both images fit on the screen, the answer is plainly nearest one tenth, and adding does not happen to work. */
static void pose_match(dice *random, double *v)
{
    static const double ratios[] = {0.6, 0.7, 0.75, 0.8, 1.2, 1.25, 1.3, 1.4, 1.5, 1.6, 1.75, 1.8, 2.2};
    double z;
    do {
        v[FIRST_HEIGHT] = random_multiple(random, 2, 3.6, 0.2);
        v[FIRST_Z] = random_multiple(random, 4.8, 9, 0.1);
        v[SECOND_HEIGHT] = v[FIRST_HEIGHT] * ratios[random_index(random, 0, COUNT_OF(ratios))];
        z = matching_depth(v);
    } while (fabs(remainder(v[SECOND_HEIGHT], 0.05)) > 1e-6 || fabs(remainder(z, 0.1)) > 0.027 || z < 3.01 ||
             z > 14.01 || fabs(depth_by_adding(v) - z) < 0.333);
}

static void solve_match(double *v)
{
    v[SECOND_Z] = matching_depth(v);
}

static verdict check_match(const double *v)
{
    const double f = v[SCREEN], z = v[SECOND_Z], times = v[SECOND_HEIGHT] / v[FIRST_HEIGHT];
    if (fabs(z - matching_depth(v)) <= depth_tolerance)
        return verdict_right(match_right, v[FIRST_Z], v[SECOND_HEIGHT], v[FIRST_HEIGHT], matching_depth(v));
    if (z <= 0)
        return verdict_wrong(0, match_not_in_front);
    if (fabs(z - depth_by_adding(v)) <= depth_tolerance)
        return verdict_wrong(ADDED, match_added);
    if (fabs(z - f - times * (v[FIRST_Z] - f)) <= depth_tolerance)
        return verdict_wrong(FROM_THE_SCREEN, match_from_the_screen);
    if (fabs(z - v[FIRST_Z] / times) <= depth_tolerance)
        return verdict_wrong(RATIO_INVERTED, match_inverted);
    if (z < matching_depth(v))
        return verdict_wrong(0, match_too_tall);
    return verdict_wrong(0, match_too_short);
}

const challenge divide_image_challenge = {"image",
                                          pose_image,
                                          solve_image,
                                          check_image,
                                          {
                                              [DEPTH_DROPPED] = N_("drops the depth"),
                                              [SCREEN_FORGOTTEN] = N_("forgets the focal length"),
                                              [BY_DISTANCE] = N_("divides by distance, not depth"),
                                          }};
const challenge divide_match_challenge = {"match",
                                          pose_match,
                                          solve_match,
                                          check_match,
                                          {
                                              [ADDED] = N_("adds where a ratio is needed"),
                                              [FROM_THE_SCREEN] = N_("measures depth from the screen"),
                                              [RATIO_INVERTED] = N_("takes the ratio upside down"),
                                          }};
