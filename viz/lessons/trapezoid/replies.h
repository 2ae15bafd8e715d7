/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_TRAPEZOID_REPLIES_H
#define LESSONS_TRAPEZOID_REPLIES_H

#include "base/base.h"

static const char centre_right[] =
    N_("The diagonals cut each other in the ratio of the two sides, so $t = %g / (%g + %g) = %.3f$.");
static const char centre_halfway_up[] =
    N_("That is halfway up the picture, not across the floor. The far half of the square looks smaller.");
static const char centre_towards_the_long_side[] =
    N_("The right ratio, from the wrong end. The short side is the distant one, and the centre lies towards it.");
static const char centre_by_difference[] = N_(
    "That is $1$ minus short over long. The two parts of a diagonal are as the sides, so the whole is as their sum.");
static const char centre_too_high[] =
    N_("The centre is lower. The diagonals cut each other in the ratio of the long side to the short.");
static const char centre_too_low[] =
    N_("The centre is higher. The diagonals cut each other in the ratio of the long side to the short.");
static const char spans_right[] = N_("With %g spans, the last is %.2f texels long, with a ratio of %.4f, and is out by "
                                     "%.1f. One span fewer leaves %.1f.");
static const char spans_no_root[] =
    N_("The number of spans is right, but the error needs the square root of the ratio.");
static const char spans_wrong_error[] =
    N_("The number of spans is right, but the last is %.2f texels long, with a ratio of %.4f, and so is out by %.1f.");
static const char spans_as_if_quartered[] = N_(
    "That would do if twice the spans quartered the error. But the last span holds more than its share of the texels.");
static const char spans_too_few[] = N_("The last span is still out by %.1f texels, so more spans are needed.");
static const char spans_as_if_halved[] = N_(
    "That is as if twice the spans only halved the error. But the length and the ratio both fall, so fewer will do.");
static const char spans_too_many[] =
    N_("Only %.1f texels out, but fewer spans would do: you pay for divides that you do not need.");

#endif
