/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_RAMP_REPLIES_H
#define LESSONS_RAMP_REPLIES_H

#include "base/base.h"

static const char middle_right[] = N_("Yes. At $t = 0.5$ the formula reduces to $w_a / (w_a + w_b) = %g / %g = %.3f$.");
static const char middle_as_if_affine[] = N_("That is the halfway point on the screen, not on the wall. The near half "
                                             "of the wall covers far more than half the bar.");
static const char middle_weighted_by_w[] =
    N_("That weights each end by $w$. The weight is $1/w$, so the nearer end counts for more.");
static const char middle_too_far_right[] = N_("That value is found right of the middle. Put $t = 0.5$ in the formula.");
static const char middle_too_far_left[] = N_("That value is found left of the middle. Put $t = 0.5$ in the formula.");
static const char half_right[] =
    N_("Yes: $t = w_b / (w_a + w_b) = %.3f$. The far half of the wall gets only %.0f%% of the pixels.");
static const char half_as_if_affine[] =
    N_("That is the middle of the screen, not of the wall. Count the stripes on each side of your mark.");
static const char half_the_other_way[] =
    N_("That is the value at the middle of the screen. This question runs the other way, from wall to screen.");
static const char half_elsewhere[] = N_("The value there is $%.3f$. Set the formula equal to $0.5$ and solve for $t$.");

#endif
