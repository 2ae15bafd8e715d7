/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_CUBEMAP_REPLIES_H
#define LESSONS_CUBEMAP_REPLIES_H

#include "base/base.h"

static const char texel_right[] = N_("Yes: face %s at (%.2f, %.2f).");
static const char texel_signed_largest[] = N_(
    "That component is the greatest only if signs count. Compare sizes: the sign just picks between opposite faces.");
static const char texel_opposite_face[] =
    N_("The right axis, but the wrong end of it. The largest component's sign picks the face.");
static const char texel_other_face[] =
    N_("The direction leaves through another face. Which component is largest, and what is its sign?");
static const char texel_mirrored_s[] =
    N_("Mirrored: that is where it appears from inside. On this face $s$ grows towards $%s$.");
static const char texel_flipped_t[] = N_("Upside down. On this face $t$ grows towards $%s$.");
static const char texel_undivided[] = N_("Too far from the middle: you have left out the divide by $m = %g$.");
static const char texel_elsewhere[] =
    N_("The right face, but the dashed arrow shows that your texel lies in another direction.");
static const char mirror_from_behind[] = N_("You are looking at the back of the mirror.");
static const char mirror_right[] = N_("Yes: the normal lies halfway between the eye and the sun. Shaders call that the "
                                      "half vector, and put highlights there.");
static const char mirror_facing_the_sun[] = N_("The mirror faces the sun, but your ray bounces as far again past the "
                                               "normal. Turning a mirror turns the ray twice as much.");
static const char mirror_facing_the_eye[] = N_("The mirror faces you, so it shows what is behind you.");
static const char mirror_misses[] =
    N_("The ray misses the sun. It leaves at the same angle to the normal as it came in.");

#endif
