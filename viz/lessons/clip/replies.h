/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_CLIP_REPLIES_H
#define LESSONS_CLIP_REPLIES_H

#include "base/base.h"

static const char cut_correct[] =
    N_("Yes. Dividing first would have put $B$ beyond @b{far}, and cut the rail at the wrong plane.");
static const char cut_at_the_eye[] =
    N_("That is level with the eye, where $w = 0$ and the divide has no answer. Stop sooner, at the near plane.");
static const char cut_from_the_other_end[] =
    N_("That is the share that is thrown away, measured from $B$. Measure $t$ from $A$.");
static const char cut_too_soon[] = N_(
    "That cut throws away rail that should be seen. Depth changes evenly with $t$: how much of the change is needed?");
static const char cut_too_late[] =
    N_("That cut is past the near plane. Depth changes evenly with $t$: how much of the change is needed?");

#endif
