/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_DIVIDE_REPLIES_H
#define LESSONS_DIVIDE_REPLIES_H

#include "base/base.h"

static const char image_right[] =
    N_("$x′ = (x / z) · f = (%g / %g) · %g = %.3f$. The eye, the image and the ball lie on one ray.");
static const char image_screen_forgotten[] =
    N_("That is $x / z$, the image on a screen at depth 1. This screen is at depth %g, so multiply by that.");
static const char image_by_distance[] =
    N_("That divides by the distance along the ray. Depth is measured straight ahead, along the line of sight.");
static const char image_depth_dropped[] = N_("That is $x′ = x$, or as near as the screen allows, which drops the "
                                             "depth. The image is where the ray to the eye crosses the screen.");
static const char image_too_far_right[] =
    N_("The ray through your dot passes right of the ball's centre. Divide $x$ by $z$, then multiply by $f$.");
static const char image_too_far_left[] =
    N_("The ray through your dot passes left of the ball's centre. Divide $x$ by $z$, then multiply by $f$.");
static const char match_right[] = N_("Height over depth must be equal, so $z = %g · %g / %g = %g$. A picture "
                                     "cannot tell a small, close thing from a large, distant one.");
static const char match_from_the_screen[] =
    N_("That scales the distance from the screen. The triangles meet at the eye, so depth is measured from there.");
static const char match_added[] = N_("That adds the extra height to the depth. Similar triangles keep ratios, not "
                                     "differences: how many times as tall is it?");
static const char match_inverted[] =
    N_("The ratio is upside down. To look the same, the taller post must be the further one.");
static const char match_not_in_front[] = N_("Only a post in front of the eye has an image: its depth must be above 0.");
static const char match_too_tall[] = N_("Its image is too tall there. Make height over depth the same for both posts.");
static const char match_too_short[] =
    N_("Its image is too short there. Make height over depth the same for both posts.");

#endif
