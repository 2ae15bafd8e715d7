/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_PIXELS_REPLIES_H
#define LESSONS_PIXELS_REPLIES_H

#include "base/base.h"

static const char factor_right[] =
    N_("$f = %g / (2 tan %g°) = %.1f$. The edges of the view land on the edges of the screen.");
static const char factor_whole_angle[] = N_("That takes the tangent of the whole field of view, so the camera sees "
                                            "twice the angle. From the middle to one edge is $θ/2$.");
static const char factor_nothing_halved[] = N_("That is the whole width over the tangent of the whole angle. The "
                                               "halves do not cancel: only half the wedge is a right-angled triangle.");
static const char factor_no_tangent[] =
    N_("That shares the pixels evenly over the angle, which would need a curved screen. A flat one needs the tangent.");
static const char factor_too_large[] = N_("The edge of the view lands at column %.0f, not %g, so $f$ is too large.");
static const char factor_too_small[] = N_("The edge of the view lands at column %.0f, not %g, so $f$ is too small.");
static const char round_across_first[] = N_("Start with $f_x$, which must fit %g° to the %g columns.");
static const char round_right[] = N_("$f_x = %g / (2 tan %g°) = %.1f$ and $f_y = (4 / 3) · %g / (2 tan %g°) = "
                                     "%.1f$. The tube stretches the oval in memory into a circle.");
static const char round_square_pixels[] =
    N_("Equal focal lengths assume square pixels. The ball is round in memory, and the tube stretches it.");
static const char round_same_angle[] =
    N_("That fits the same angle from top to bottom, as if the tube were square. Its aspect ratio is $4 / 3$.");
static const char round_angle_divided[] =
    N_("That divides the angle by the aspect ratio. It is the tangent that is in proportion to the picture's size.");
static const char round_too_tall[] =
    N_("$f_x$ is correct, but the ball is too tall. Take the aspect ratio from the shape of the tube.");
static const char round_too_wide[] =
    N_("$f_x$ is correct, but the ball is too wide. Take the aspect ratio from the shape of the tube.");

#endif
