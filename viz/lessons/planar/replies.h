/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_PLANAR_REPLIES_H
#define LESSONS_PLANAR_REPLIES_H

#include "base/base.h"

static const char marks_right[] =
    N_("Aim midway, at $%g$. The length is $%g + 0.5 = %g$, so $cos α = %g / %g$ and $α ≈ %.0f°$. The inner square is "
       "%g from the picture's left end, so $u = %g / %g = %.2f$.");
static const char marks_angle_from_the_floor[] = N_("That would be right as the beam's angle to the floor. But $α$ is "
                                                    "measured from the normal, so use the cosine: $α ≈ %.0f°$.");
static const char marks_no_overhang[] =
    N_("That is too short by an overhang or two. Add 0.25 at each end: the length is $%g + 0.5 = %g$, so $α ≈ %.0f°$.");
static const char marks_length_wrong[] =
    N_("The picture is %.2f long, and should be %g. That takes $cos α = %g / %g$, so $α ≈ %.0f°$.");
static const char marks_aimed_at_an_end[] =
    N_("The length is right. But the target is the picture's middle, not its end: aim midway, at $%g$.");
static const char marks_off_centre[] =
    N_("The length is right, but the picture is off centre. Aim midway between the outer squares, at $%g$.");
static const char marks_u_not_stretched[] = N_("The beam is right. But a distance on the floor is a share of the "
                                               "picture's length, %g, and not of the slide's width: $u = %.2f$.");
static const char marks_u_from_the_middle[] =
    N_("The beam is right. But the slide's middle has $u = ½$, not 0, so add a half: $u = %.2f$.");
static const char marks_u_wrong[] = N_("The beam is right, but not $u$. It runs evenly from 0 at the picture's left "
                                       "end to 1 at its right, so $u = %g / %g = %.2f$.");

#endif
