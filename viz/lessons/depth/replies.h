/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_DEPTH_REPLIES_H
#define LESSONS_DEPTH_REPLIES_H

#include "base/base.h"

static const char planes_clipped[] = N_("Precision is not free: the near plane has now cut away the object at %g.");
static const char planes_right[] =
    N_("Yes: a step is %.3f there. Any near from %.2f to %g will do, and far hardly matters.");
static const char planes_moved_far[] =
    N_("Pulling far in barely helps: $1/f$ is tiny beside $1/n$. A step is still %.2f.");
static const char planes_too_coarse[] =
    N_("A step at the wall is %.3f, which is more than the gap. It shrinks as near grows.");

#endif
