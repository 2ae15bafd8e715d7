/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_PROJECTOR_REPLIES_H
#define LESSONS_PROJECTOR_REPLIES_H

#include "base/base.h"

static const char cards_right[] =
    N_("Yes: $-1$ goes to $0$, and $1$ to $1$. Together your two cards are the bias matrix $B$.");
static const char cards_without_p[] =
    N_("Without $P$ there is no perspective: the slide is thrown along parallel rays.");
static const char cards_bias_too_early[] = N_("The rightmost card acts first. To the right of $P$ a card changes view "
                                              "space, but it is the NDC that need changing.");
static const char cards_no_bias[] = N_("That is $P V$ alone, so the slide still fills a quarter of the beam.");
static const char cards_one_missing[] =
    N_("One card is not enough. Across the beam $u$ runs from %s%.2f to %.2f, not from 0 to 1.");
static const char cards_halved_too_late[] = N_(
    "Wrong order: halving afterwards halves the ½ too. Across the beam $u$ runs from %s%.2f to %.2f, not from 0 to 1.");
static const char cards_halved_too_soon[] = N_(
    "Wrong order: after halving, 1 is too much to add. Across the beam $u$ runs from %s%.2f to %.2f, not from 0 to 1.");
static const char frame_right[] =
    N_("Yes. You have drawn what a camera in the projector's place would see of the frame.");
static const char frame_still_a_rectangle[] =
    N_("Equal sides on the slide land unequal on the wall: that is the keystone. Divide each side by its own depth.");
static const char frame_keystone_doubled[] = N_("That copies the keystone, and so doubles it. The far side is "
                                                "magnified most, so it must be the shorter on the slide.");
static const char frame_corner_out[] =
    N_("The right way round, but a corner is out by %.1f%% of the frame's diagonal.");

#endif
