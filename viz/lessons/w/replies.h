/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_W_REPLIES_H
#define LESSONS_W_REPLIES_H

#include "base/base.h"

static const char name_right[] = N_("Yes: both numbers are multiplied by %g, so both pairs name the place %.3g.");
static const char name_added[] =
    N_("You added the same to both numbers, and that path misses the origin. Multiply them by the same.");
static const char name_times_new_w[] =
    N_("That is a name for the place %g: you read $x$ alone, as if $w$ were 1. Divide first.");
static const char name_kept_x[] = N_("You kept $x$, but $x$ alone is not the place. A larger $w$ needs a larger $x$.");
static const char name_another_place[] = N_("Your pair names the place %.3g, and the given one names %.3g.");
static const char rails_right[] =
    N_("Yes: on the horizon, %g/%g of the way to the edge. Where the rails start plays no part.");
static const char rails_picture_centre[] =
    N_("Only rails that run straight ahead meet at the centre. Each direction has a vanishing point of its own.");
static const char rails_as_a_place[] = N_(
    "That is the floor at the arrow's tip, with $w = 1$. A direction has $w = 0$, so the eye's height cannot move it.");
static const char rails_end_of_track[] = N_("The track stops there, with its rails still apart. Follow it for ever.");
static const char rails_off_the_horizon[] = N_("The direction is level, so its image is on the horizon.");
static const char rails_wrong_across[] = N_("The height is right. Across, divide $x$ by the depth.");

#endif
