/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_CLIP_REPLIES_H
#define LESSONS_CLIP_REPLIES_H

#include "base/base.h"

static const char cut_correct[] =
    N_("$t = (%g - %g) / (%g - (%g)) = %.3f$. There $x = %g + %.3f · (%g) = %.3f$, and $x/w = %.3f / %g = %.2f$.");
static const char cut_at_the_eye[] =
    N_("That is level with the eye, where $w = 0$ and the divide has no answer. Stop sooner, at the near plane.");
static const char cut_from_the_other_end[] =
    N_("That is the share that is thrown away, measured from $b$. Measure $t$ from $a$.");
static const char cut_too_soon[] = N_(
    "That cut throws away rail that should be seen. Depth changes evenly with $t$: how much of the change is needed?");
static const char cut_too_late[] =
    N_("That cut is past the near plane. Depth changes evenly with $t$: how much of the change is needed?");
static const char cut_not_divided[] =
    N_("The cut is right, and that is its clip $x$. Now it is safe to divide by its $w$, which is near.");
static const char cut_divided_first[] =
    N_("The cut is right, but you divided the ends and then mixed them. Mix first, in clip space, and divide last.");
static const char cut_lands_left[] =
    N_("The cut is right, but it lands further left. Mix the ends' $x$ by $t$, then divide by near.");
static const char cut_lands_right[] =
    N_("The cut is right, but it lands further right. Mix the ends' $x$ by $t$, then divide by near.");

#endif
