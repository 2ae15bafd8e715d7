/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_W_REPLIES_H
#define LESSONS_W_REPLIES_H

#include "base/base.h"

static const char name_right[] =
    N_("Both pairs must have one $x / w$, so $x = (%g / %g) · (%g) = %g$. Both then name the place $%.3g$.");
static const char name_added[] =
    N_("You added the same to both numbers, and that path misses the origin. Multiply them by the same.");
static const char name_times_new_w[] =
    N_("That is a name for the place $%g$: you read $x$ alone, as if $w$ were 1. Divide first.");
static const char name_kept_x[] =
    N_("You kept $x$, but $x$ alone is not the place. Whatever multiplies $w$ must multiply $x$.");
static const char name_inverse[] = N_("That keeps the product $x w$. It is the quotient $x / w$ that names the place.");
static const char name_nothing[] = N_("With $w = 0$, a pair names no place.");
static const char name_another_place[] = N_("Your pair names the place $%.3f$, and the given one names $%.3f$.");
static const char rails_right[] = N_("A direction has $w = 0$, so the start and the eye's height drop out. NDC $x = %g "
                                     "/ %g = %.2f$, and $y = (4 / 3) · %g / %g = %.2f$.");
static const char rails_picture_centre[] =
    N_("Only rails that run straight ahead meet at the centre. Each direction has a vanishing point of its own.");
static const char rails_as_a_place[] =
    N_("That is the image of a place, with $w = 1$. A direction has $w = 0$, so the eye's height cannot move it.");
static const char rails_end_of_track[] = N_("The track stops there, with its rails still apart. Follow it for ever.");
static const char rails_on_the_horizon[] =
    N_("Only level rails meet on the horizon. These climb, so they meet above it.");
static const char rails_aspect_forgotten[] =
    N_("That is the rise over the depth. The picture is less tall than wide, so $P$ also multiplies $y$ by $4 / 3$.");
static const char rails_wrong_across[] = N_("Across, divide the direction's $x$ by its clip $w$, which is its depth.");
static const char rails_too_high[] =
    N_("$x$ is correct, but the rails meet lower. Divide the direction's clip $y$ by its depth.");
static const char rails_too_low[] =
    N_("$x$ is correct, but the rails meet higher. Divide the direction's clip $y$ by its depth.");

#endif
