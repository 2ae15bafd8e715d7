/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_PIXELS_REPLIES_H
#define LESSONS_PIXELS_REPLIES_H

#include "base/base.h"

static const char factor_right[] =
    N_("Yes: $%g / (2 tan %g°) = %.1f$. The edges of the view land on the edges of the screen.");
static const char factor_whole_angle[] = N_("That takes the whole field of view for $a$, so the camera sees twice the "
                                            "angle. $a$ runs from the middle to one edge.");
static const char factor_nothing_halved[] = N_("That is the whole width over the tangent of the whole angle. The "
                                               "halves do not cancel: only half the wedge is a right-angled triangle.");
static const char factor_no_tangent[] =
    N_("That shares the pixels evenly over the angle, which would need a curved screen. A flat one needs the tangent.");
static const char factor_too_large[] = N_("The edge of the view lands at column %.0f, not %g, so $f$ is too large.");
static const char factor_too_small[] = N_("The edge of the view lands at column %.0f, not %g, so $f$ is too small.");
static const char round_across_first[] = N_("Start with $f_x$, which must fit 90° to the %g columns. Here $a$ is 45°.");
static const char round_right[] =
    N_("Yes: %g and %.1f. The ball is oval in memory, so that the tube's tall pixels make it round.");
static const char round_square_pixels[] =
    N_("Equal factors assume square pixels. The ball is round in memory, and the tube stretches it upwards.");
static const char round_same_angle[] =
    N_("That fits 90° from top to bottom too, as if the tube were square. It is wider than it is tall, by $r$.");
static const char round_too_tall[] =
    N_("$f_x$ is right, but the ball is too tall. Take $r$ from the shape of the tube.");
static const char round_too_wide[] =
    N_("$f_x$ is right, but the ball is too wide. Take $r$ from the shape of the tube.");

#endif
