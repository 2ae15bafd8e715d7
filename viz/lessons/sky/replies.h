/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_SKY_REPLIES_H
#define LESSONS_SKY_REPLIES_H

#include "base/base.h"

static const char box_right[] =
    N_("The camera can face a corner, which is $√(1 + 1 + %g^2)$ half-sides away. So the limit is $%g / √%g = %.1f$.");
static const char box_too_small[] = N_("Safe, but it could be larger: even its corners are well short of far.");
static const char box_too_large[] = N_("Too large: a corner is %.1f away, which is beyond far.");
static const char box_face_at_far[] = N_("That puts the middle of each side at far. All the rest is further away.");
static const char box_edge_at_far[] =
    N_("That fits from above, where a corner is really an upright edge. Look up: the top of that edge is %.1f away.");
static const char box_taken_for_a_cube[] = N_("That suits a cube. A corner of this box is at (1, %g, 1) half-sides.");
static const char box_sides_added[] =
    N_("You added a corner's three coordinates. Its distance is the root of the sum of their squares.");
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
static const char repair_drawn_first[] =
    N_("The picture is right, but drawn first, the sky shades every pixel that the scene then covers.");
static const char repair_even_angles[] =
    N_("The switches are right. But pixels are spread evenly along a flat screen, not in angle: the angle from "
       "straight ahead has the tangent $x tan(θ/2)$.");
static const char repair_rotation_dropped[] =
    N_("The switches are right. But that angle is from straight ahead: only the translation goes, so add the heading.");
static const char repair_further_left[] =
    N_("The switches are right, but the pixel looks further left. Before turning, its ray is $(x tan(θ/2), 0, -1)$.");
static const char repair_further_right[] =
    N_("The switches are right, but the pixel looks further right. Before turning, its ray is $(x tan(θ/2), 0, -1)$.");
static const char repair_right[] = N_(
    "Drawn last, %s, no translation, no divide. The ray's slope is $%g tan %g° = %.3f$, which is $%.1f°$. Adding the "
    "heading gives $%.1f°$.");

#endif
