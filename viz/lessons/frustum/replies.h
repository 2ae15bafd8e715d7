/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_FRUSTUM_REPLIES_H
#define LESSONS_FRUSTUM_REPLIES_H

#include "base/base.h"

static const char centre_right[] =
    N_("Yes: %.2f, not %.2f. The front half of the box holds only the first %.0f%% of the frustum's depth.");
static const char centre_halfway_in_the_world[] =
    N_("That is halfway in the world, not in the box. The box is even in $1/d$, so take the halfway value of that.");
static const char centre_beyond[] = N_("The wall lands beyond the centre. Put $s = 0.5$ in the formula.");
static const char centre_short[] = N_("The wall lands short of the centre. Put $s = 0.5$ in the formula.");

#endif
