/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_CUBEMAP_REPLIES_H
#define LESSONS_CUBEMAP_REPLIES_H

#include "base/base.h"

static const char texel_right[] =
    N_("The largest magnitude is %g, on face %s. So $u = 0.5 %c %g / %g = %.2f$ and $v = 0.5 %c %g / %g = %.2f$.");
static const char texel_signed_largest[] = N_("That component is the greatest only if signs count. Compare magnitudes: "
                                              "the sign just picks between opposite faces.");
static const char texel_opposite_face[] =
    N_("The right axis, but the wrong end of it. The largest component's sign picks the face.");
static const char texel_other_face[] =
    N_("The direction leaves through another face. Which component is largest, and what is its sign?");
static const char texel_mirrored_u[] =
    N_("Mirrored: that is where it appears from inside. On this face $u$ grows towards $%s$.");
static const char texel_flipped_v[] = N_("Upside down. On this face $v$ grows towards $%s$.");
static const char texel_undivided[] = N_("You have left out the divide by the depth, which is %g.");
static const char texel_elsewhere[] =
    N_("The right face, but the dashed arrow shows that your texel lies in another direction.");
static const char mirror_from_behind[] = N_("You are looking at the back of the mirror.");
static const char mirror_right[] =
    N_("They are %g° apart, and $n$ lies halfway, at $%g°$: shaders call it the half vector. The ray turns twice as "
       "far as the mirror: $%g %c 2 × %g = %s$.");
static const char mirror_facing_the_sun[] =
    N_("The mirror faces the sun, but your ray bounces as far again past the normal.");
static const char mirror_facing_the_eye[] = N_("The mirror faces you, so it shows what is behind you.");
static const char mirror_facing_away[] =
    N_("That is halfway the long way round, so you see the back of the mirror. Add 180°.");
static const char mirror_misses[] =
    N_("The ray misses the sun. It leaves at the same angle to the normal as it came in.");
static const char mirror_ray_turns_once[] =
    N_("The normal is right. But turning it changes the angle in and the angle out, so the ray turns twice as far.");
static const char mirror_ray_turns_back[] = N_("The normal is right. But the ray turns the same way as the mirror.");
static const char mirror_ray_misses[] =
    N_("The normal is right. After the turn, the ray is as far past the new normal as the eye is short of it.");

#endif
