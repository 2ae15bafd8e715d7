/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_LENS_REPLIES_H
#define LESSONS_LENS_REPLIES_H

#include "base/base.h"

static const char straighten_right[] = N_("A pinhole gives $f x/z = %g$ and the lens $p_x - c_x = %g$. With $r^2 "
                                          "= %g^2 + %g^2 = %g$, that makes $k_1 = (%g / %g - 1) / %g = %.3f$.");
static const char straighten_wrong_sign[] = N_("The size is right, but that sign doubles the bend. $k_1$ describes the "
                                               "lens: negative if it pulls points in, positive if it pushes them out.");
static const char straighten_not_squared[] =
    N_("That divides by $r$. The factor is $1 + k_1 r^2$, so divide by $r^2$.");
static const char straighten_only_x[] =
    N_("That takes $r$ to be $x/z$. It is the distance from the centre, so $y/z$ counts too, even for $p_x$.");
static const char straighten_not_divided[] =
    N_("That takes $r$ from $x$ and $y$ as they are. The bend comes after the divide: $r^2 = (x/z)^2 + (y/z)^2$.");
static const char straighten_no_radius[] =
    N_("That is $k_1 r^2$, the share by which this one point moved. Divide it by $r^2$.");
static const char straighten_too_high[] =
    N_("Too high: a barrel is left. Divide $p_x - c_x$ by the pinhole's $f x/z$, to get $1 + k_1 r^2$.");
static const char straighten_too_low[] =
    N_("Too low: a pincushion is left. Divide $p_x - c_x$ by the pinhole's $f x/z$, to get $1 + k_1 r^2$.");

static const char matrix_right[] =
    N_("$P_{11} = 2 · %g / %g = %.4f$, $P_{13} = 1 - 2 · %g / %g = %.4f$ and $P_{23} = 2 · %g / %g - 1 = %.4f$.");
static const char matrix_in_pixels[] =
    N_("$K$ gives pixels, but $P$ gives NDC. The picture is $W$ pixels wide and 2 units of NDC, so scale by $2/W$.");
static const char matrix_unit_width[] =
    N_("$P_{11}$ is half what it should be. NDC runs from $-1$ to $1$, so $W$ pixels are 2 units.");
static const char matrix_wrong_scale[] =
    N_("$f$ is in pixels, and $W$ pixels are 2 units of NDC. So $P_{11} = 2 · %g / %g = %.4f$.");
static const char matrix_centred[] =
    N_("Zeros put the axis in the middle of the picture. This camera's axis is at the principal point.");
static const char matrix_z_ahead[] = N_("$P_{13}$ has the wrong sign. It multiplies $z$, and the divide is by $-z$, so "
                                        "the axis lands at $-P_{13}$ in NDC.");
static const char matrix_y_down[] =
    N_("$P_{23}$ has the wrong sign. $c_y$ counts down from the top, but NDC's $y$ runs up.");
static const char matrix_no_half_pixel[] = N_("Half a pixel off. Pixel 0's centre is 0.5 from the edge, so the axis is "
                                              "$c_x + 0.5$ from the left and $c_y + 0.5$ from the top.");
static const char matrix_wrong_x[] =
    N_("The axis is %g of %g pixels from the left, which is $%.4f$ in NDC. $P_{13}$ is minus that.");
static const char matrix_wrong_y[] =
    N_("The axis is %g of %g pixels from the top, which is $%.4f$ in NDC. $P_{23}$ is minus that.");

#endif
