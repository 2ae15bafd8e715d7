/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_RAMP_REPLIES_H
#define LESSONS_RAMP_REPLIES_H

#include "base/base.h"

static const char middle_right[] = N_("$w = 1 / (%g/%g + %g/%g) = %.3f$, and the value is $(%g/%g) · %.3f = %.3f$.");
static const char middle_as_if_affine[] = N_(
    "That value is $t$ itself, a plain lerp. But the near part of the wall takes more than its share of the screen.");
static const char middle_weighted_by_w[] =
    N_("That weights each end by $w$. The weight is $1/w$, so the nearer end counts for more.");
static const char middle_not_divided_back[] =
    N_("That is the lerp of value$/w$. Divide it by the lerp of $1/w$, to get the value back.");
static const char middle_linear_w[] =
    N_("$w$ is even along the wall, but not along the screen. Lerp $1/w$ instead, and take the reciprocal.");
static const char middle_inverse_w[] =
    N_("The value is right, but what you gave for $w$ is $1/w$. Take its reciprocal.");
static const char middle_wrong_w[] = N_("The value is right, but $w = 1 / (%g/%g + %g/%g) = %.2f$.");
static const char middle_too_high[] = N_(
    "That value is seen right of the pixel. Lerp value$/w$ from $0/w_a$ to $1/w_b$, and divide by the lerp of $1/w$.");
static const char middle_too_low[] = N_(
    "That value is seen left of the pixel. Lerp value$/w$ from $0/w_a$ to $1/w_b$, and divide by the lerp of $1/w$.");
static const char half_right[] = N_("The nail has $w = %g · %g + %g · %g = %g$, so $t = %g · %g / %g = %.3f$.");
static const char half_as_if_affine[] =
    N_("That is $s$ itself. The near part of the wall looks larger, which pushes the nail towards the far end.");
static const char half_the_other_way[] =
    N_("That is the value at $t = %g$. This question runs the other way, from the wall to the screen.");
static const char half_too_far_right[] =
    N_("The nail appears left of your mark. Its $w$ is a plain lerp along the wall, and then $t = s w_b / w$.");
static const char half_too_far_left[] =
    N_("The nail appears right of your mark. Its $w$ is a plain lerp along the wall, and then $t = s w_b / w$.");

#endif
