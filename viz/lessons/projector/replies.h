/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_PROJECTOR_REPLIES_H
#define LESSONS_PROJECTOR_REPLIES_H

#include "base/base.h"

static const char cards_right[] = N_("After $P$, %s. Together the two cards are $B$. For the point, $u = (x/2 + "
                                     "w/2) / w = (%g + %g) / %g = %.2f$.");
static const char cards_halve_first[] = N_("halve, then add ½");
static const char cards_add_first[] = N_("add 1, then halve");
static const char cards_bias_too_early[] = N_("The rightmost card acts first. To the right of $P$ a card changes view "
                                              "space, but it is the NDC that need changing.");
static const char cards_halved_too_late[] = N_("Wrong order: halving afterwards halves the ½ too. Across the beam $u$ "
                                               "runs from $%.2f$ to $%.2f$, not from 0 to 1.");
static const char cards_halved_too_soon[] = N_("Wrong order: after halving, 1 is too much to add. Across the beam $u$ "
                                               "runs from $%.2f$ to $%.2f$, not from 0 to 1.");
static const char cards_u_is_ndc[] =
    N_("The cards are right. But $x / w$ is the NDC, which still needs halving and shifting: $u = %.2f$.");
static const char cards_u_not_divided[] =
    N_("The cards are right. But $x$ is in clip space, so the divide by $w$ is still to do: $u = %.2f$.");
static const char cards_half_without_w[] = N_("The cards are right. But before the divide, a matrix adds $w/2$ and not "
                                              "½, so that ½ is left after it: $u = %.2f$.");
static const char cards_u_wrong[] =
    N_("The cards are right, but not $u$. Divide $x$ by $w$, halve, and add a half: $u = %.2f$.");
static const char frame_right[] = N_("A camera at the lens would see this. Left: $u = 0.5 - %g / %g = %.3f$, $v = "
                                     "0.5 ± %g / %g$, so %.3f and %.3f. "
                                     "Right: $u = 0.5 + %g / %g = %.3f$, $v = 0.5 ± %g / %g$, so %.3f and %.3f.");
static const char frame_still_a_rectangle[] =
    N_("Equal sides on the slide land unequal on the wall: that is the keystone. Divide each side by its own depth.");
static const char frame_keystone_doubled[] = N_("That copies the keystone, and so doubles it. The far side is "
                                                "magnified most, so it must be the shorter on the slide.");
static const char frame_halved_again[] = N_("The right shape, at half the size. This slide is 1 wide at depth 1, so "
                                            "$x / w$ already runs from $-½$ to $½$: only add the half.");
static const char frame_corner_out[] = N_("The right way round, but your corner at $(%.2f, %.2f)$ belongs at $(%.2f, "
                                          "%.2f)$. Divide its $x$ and $y$ by its depth, and add a half.");

#endif
