/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_DEPTH_REPLIES_H
#define LESSONS_DEPTH_REPLIES_H

#include "base/base.h"

static const char planes_right[] =
    N_("Set the step equal to the gap: near is $1 / (%g · %.0f / %g^2 + 1/%g) ≈ %.3f$. Far hardly matters.");
static const char planes_not_turned_over[] = N_("That is 1/near. Take its reciprocal.");
static const char planes_too_close[] =
    N_("A step at the wall is then %.4f, and the gap only %g, so they still fight. It shrinks as near grows.");
static const char planes_too_far_out[] =
    N_("That stops the fight, but clips more than it must. Set the step equal to the gap, and solve for 1/near.");
static const char not_squared[] =
    N_("That is as if a step grew in proportion to depth. It grows with the square of depth.");
static const char gap_right[] =
    N_("Near goes at the object. The gap must be one step, $(%g^2 / %.0f) · (1/%g - 1/%g) ≈ %.4f$.");
static const char gap_even_steps[] = N_("That shares the levels out evenly from near to far, as an orthographic lens "
                                        "does. Under perspective they are even in 1/depth.");
static const char gap_near_not_moved[] =
    N_("That is the step with near at 0.1. Nothing comes closer than the object, so near can go out that far.");
static const char gap_too_small[] =
    N_("That is less than one step, so the two can tie. Put near at the object, and work out the step at the wall.");
static const char gap_too_large[] =
    N_("That is safe, but less will do. Put near at the object, and work out the step at the wall.");

#endif
