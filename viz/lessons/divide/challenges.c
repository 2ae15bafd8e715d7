#include "model.h"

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
        return verdict_right("Yes: $%g · %g / %g = %.2f$. The eye, your dot and the ball lie on one ray.", d, v[X],
                             v[Z], wanted);
    if (fabs(v[IMAGE] - image_of(v[X], v[Z], 1)) <= tolerance)
        return verdict_wrong(SCREEN_FORGOTTEN,
                             "That is $x / z$, the image on a screen at depth 1. This screen is at depth %g.", d);
    if (fabs(v[IMAGE] - image_of(v[X], hypot(v[X], v[Z]), d)) <= tolerance)
        return verdict_wrong(
            BY_DISTANCE,
            "That divides by the distance along the ray. Depth is measured straight ahead, along the line of sight.");
    if (v[IMAGE] >= screen_half_width - tolerance)
        return verdict_wrong(DEPTH_DROPPED, "You are heading for $x′ = x$, which drops the depth. The image is where "
                                            "the ray to the eye crosses the screen.");
    return verdict_wrong(0, "The ray through your dot passes %s of the ball. Put the numbers in the formula.",
                         v[IMAGE] > wanted ? "right" : "left");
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
        return verdict_right("Yes: %g times as tall, and %g times as deep. A picture alone cannot tell a small, near "
                             "thing from a large, distant one.",
                             taller, taller);
    if (fabs(z - d - taller * (v[FIRST_Z] - d)) <= 0.08)
        return verdict_wrong(FROM_THE_SCREEN,
                             "That multiplies the distance from the screen by %g. The triangles meet at the eye, so "
                             "depth is measured from there.",
                             taller);
    if (fabs(z - v[FIRST_Z] - (v[SECOND_HEIGHT] - v[FIRST_HEIGHT])) <= 0.08)
        return verdict_wrong(ADDED, "That adds the extra height to the depth. Similar triangles keep ratios, not "
                                    "differences: how many times as tall is it?");
    return verdict_wrong(0, "Its image is too %s. Make $h / z$ the same for both posts.", ratio > 1 ? "tall" : "short");
}

const challenge divide_image_challenge = {"image", pose_image, solve_image, check_image};
const challenge divide_match_challenge = {"match", pose_match, solve_match, check_match};
