/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_DIVIDE_REPLIES_H
#define LESSONS_DIVIDE_REPLIES_H

#include "base/base.h"

static const char image_right[] = N_("Yes: $%g · %g / %g = %.2f$. The eye, your dot and the ball lie on one ray.");
static const char image_screen_forgotten[] =
    N_("That is $x / z$, the image on a screen at depth 1. This screen is at depth %g.");
static const char image_by_distance[] =
    N_("That divides by the distance along the ray. Depth is measured straight ahead, along the line of sight.");
static const char image_depth_dropped[] = N_(
    "You are heading for $x′ = x$, which drops the depth. The image is where the ray to the eye crosses the screen.");
static const char image_too_far_right[] =
    N_("The ray through your dot passes right of the ball. Put the numbers in the formula.");
static const char image_too_far_left[] =
    N_("The ray through your dot passes left of the ball. Put the numbers in the formula.");
static const char match_right[] = N_("Yes: %g times as tall, and %g times as deep. A picture alone cannot tell a "
                                     "small, near thing from a large, distant one.");
static const char match_from_the_screen[] = N_("That multiplies the distance from the screen by %g. The triangles meet "
                                               "at the eye, so depth is measured from there.");
static const char match_added[] = N_("That adds the extra height to the depth. Similar triangles keep ratios, not "
                                     "differences: how many times as tall is it?");
static const char match_too_tall[] = N_("Its image is too tall. Make $h / z$ the same for both posts.");
static const char match_too_short[] = N_("Its image is too short. Make $h / z$ the same for both posts.");

#endif
