/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_FRUSTUM_REPLIES_H
#define LESSONS_FRUSTUM_REPLIES_H

#include "base/base.h"

static const char no_frustum[] = N_("There is no such frustum: near must come before far.");
static const char centre_right[] =
    N_("The depth is $1 / (%g/%g + %g/%g) = %.2f$. That is only %.0f%% of the way from near to far.");
static const char centre_even_in_depth[] = N_("That is the same fraction of the way through the frustum. But the box "
                                              "is even in 1/depth, so mix 1/near and 1/far.");
static const char centre_from_the_far_end[] =
    N_("The two weights are exchanged. A stored value of 0 must give near, and 1 must give far.");
static const char centre_not_turned_over[] = N_("That is 1/depth. Take its reciprocal.");
static const char centre_beyond[] =
    N_("The wall lands beyond the line. Mix 1/near and 1/far by the stored value, and take the reciprocal.");
static const char centre_short[] =
    N_("The wall lands short of the line. Mix 1/near and 1/far by the stored value, and take the reciprocal.");
static const char entries_right[] =
    N_("$P_{11} = 1 / (%g · tan %g°) = %.2f$, and $P_{34} = -2 · %g · %g / (%g - %g) = %.2f$.");
static const char entries_whole_angle[] =
    N_("$P_{11}$ has the whole field of view in its tangent. The edge is only $θ/2$ from the axis.");
static const char entries_times_aspect[] =
    N_("A wider picture holds more $x$, so $x$ must shrink to fit the box: divide $f$ by the aspect ratio.");
static const char entries_no_aspect[] =
    N_("That is $f$, which suits $y$. The frustum's width is its height times the aspect ratio, so divide by that.");
static const char entries_times_tangent[] =
    N_("The top edge is at $tan(θ/2)$ times the depth, and must land on 1. So divide by the tangent.");
static const char entries_too_wide[] = N_("$P_{11}$ is too large, so the sides land outside the box. It is $1 / "
                                          "tan(θ/2)$, in degrees here, over the aspect ratio.");
static const char entries_too_narrow[] = N_("$P_{11}$ is too small, so the sides miss those of the box. It is $1 / "
                                            "tan(θ/2)$, in degrees here, over the aspect ratio.");
static const char entries_other_depth_range[] =
    N_("That $P_{34}$ is for a box that starts at $z = 0$, as in Vulkan. OpenGL's is twice as long.");
static const char entries_wrong_sign[] =
    N_("$P_{34}$ has the wrong sign. The eye looks along $-z$, so on the near plane $z$ is negative.");
static const char entries_near_too_deep[] = N_("$P_{11}$ is right, but $P_{34}$ is too high. Put the near plane's $z$, "
                                               "which is negative, in the formula, and ask for $-1$.");
static const char entries_near_too_shallow[] = N_("$P_{11}$ is right, but $P_{34}$ is too low. Put the near plane's "
                                                  "$z$, which is negative, in the formula, and ask for $-1$.");

#endif
