/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_SKY_REPLIES_H
#define LESSONS_SKY_REPLIES_H

#include "base/base.h"

static const char box_too_small[] = N_("Safe, but it could be larger: no part of it is more than %.1f away.");
static const char box_right[] = N_("Yes: the limit is %g / √3 = %.1f. Scenery beyond that can vanish behind the sky, "
                                   "so a box wastes 42%% of the range.");
static const char box_face_at_far[] = N_("That puts the middle of each face at far. All the rest is further away.");
static const char box_edge_at_far[] =
    N_("That fits from above, where a corner is really an upright edge. Look up: the top of that edge is %.1f away.");
static const char box_too_large[] = N_("A corner is %.1f away, which is beyond far.");
static const char repair_nearer_is_less[] =
    N_("The sky paints over the scenery. Far is stored as 1 here, so nearer means less.");
static const char repair_nearer_is_greater[] =
    N_("The sky paints over the scenery. Far is stored as 0 here, so nearer means greater.");
static const char repair_strict_test[] =
    N_("The sky vanishes. The buffer was cleared to %g, and the quad is at %g too.");
static const char repair_divides_by_zero[] =
    N_("With no far plane the sky is lost: $w$ is 0 there. Only the direction matters, not its length.");
static const char repair_translation_kept[] =
    N_("The sky slides: from here it is %.1f° out. It should not know where the eye is.");
static const char repair_drawn_first[] = N_("The picture is right, but drawing the sky first only dodges the depth "
                                            "test, and shades every pixel that the scene then covers.");
static const char repair_right[] = N_("Yes: rotation alone, no divide, and drawn last with %s.");

#endif
