/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_TRAPEZOID_REPLIES_H
#define LESSONS_TRAPEZOID_REPLIES_H

#include "base/base.h"

static const char centre_right[] =
    N_("Yes: $%g / (%g + %g)$, or %.0f%% of the way. The diagonals cut each other in the ratio of the two sides.");
static const char centre_halfway_up[] =
    N_("That is halfway up the picture, not across the floor. The far half of the square looks smaller.");
static const char centre_towards_the_long_side[] =
    N_("The right ratio, from the wrong end. The short side is the distant one, and the centre lies towards it.");
static const char centre_elsewhere[] =
    N_("Lines from the bottom corners through the centre must reach the top corners. Yours miss.");
static const char spans_right[] = N_("Yes: %.1f texels, for only %g divides along the whole floor.");
static const char spans_as_if_quartered[] = N_(
    "That would do if twice the spans quartered the error. But the last span holds more than its share of the texels.");
static const char spans_too_few[] = N_("The last span is still out by %.1f texels.");
static const char spans_as_if_halved[] =
    N_("That is as if twice the spans only halved the error. But $N$ and $r$ both fall, so fewer will do.");
static const char spans_too_many[] = N_("Only %.1f texels out, but you pay for divides that you do not need.");

#endif
