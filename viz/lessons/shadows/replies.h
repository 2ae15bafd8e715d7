/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_SHADOWS_REPLIES_H
#define LESSONS_SHADOWS_REPLIES_H

#include "base/base.h"

static const char probe_is_lit[] =
    N_("Point %c is lit. It passes all three tests: its ray reaches the lamp without meeting anything.");
static const char probe_is_behind[] = N_(
    "Point %c is behind. It is a back projection: its $u$ and $v$ are in range only because two minus signs cancel.");
static const char probe_faces_away[] =
    N_("Point %c faces away. Its normal is turned from the lamp, so it fails before the shadow map is read.");
static const char probe_is_hidden[] =
    N_("Point %c is hidden. It is in front and faces the lamp, but the ball is nearer on its ray.");
static const char probe_is_outside[] = N_("Point %c is outside the beam.");
static const char probe_unanswered[] =
    N_("Point %c has no answer. Every point needs one, and the light now shows them.");
static const char probes_right[] =
    N_("Lit: %s. Behind: %s. Facing away: %s. Hidden: %s. The point behind has "
       "$v = (%g / (%g) + 1) / 2 = %.2f$, which looks fine: only $w < 0$ gives it away.");
static const char probes_sign_lost[] = N_(
    "All six are right. But $w$ is negative, and the divide keeps its sign, which turns the ghost over: $v = %.2f$.");
static const char probes_v_is_ndc[] =
    N_("All six are right. But $y / w$ is the NDC, which still needs halving and shifting: $v = %.2f$.");
static const char probes_v_wrong[] =
    N_("All six are right, but not $v$. Divide $y$ by $w$, halve, and add a half: $v = %.2f$.");

static const char bias_slope_forgotten[] = N_("A texel's width is measured across the beam. On a slope the error in "
                                              "depth is $tan α$ times that: the least bias is %.3f.");
static const char bias_whole_texel[] =
    N_("That allows for a whole texel. Each depth is taken at a texel's centre, so half is enough: %.3f.");
static const char bias_angle_from_the_floor[] = N_("That takes $α$ from the floor. It is measured from the normal, so "
                                                   "a low sun needs the most: the least bias is %.3f.");
static const char bias_too_small[] =
    N_("Too little: the steps still break the surface. Half a texel times $tan α$ is %.3f.");
static const char bias_too_large[] =
    N_("No acne, but a longer gap than need be. Half a texel times $tan α$ is enough: %.3f.");
static const char bias_right[] =
    N_("A point is at most half a texel from where its depth was stored, so the bias "
       "is $%g / %g / 2 × tan %g° = %.3f$. Finer texels or a normal offset would shorten the gap.");

static const char size_offset_as_shortfall[] = N_("That keeps the offset within the limit. But the shadow's tip moves "
                                                  "by the offset times $tan α$, which makes it %.0f texels.");
static const char size_tangent_inverted[] = N_("The tangent is upside down. The shortfall is the side opposite $α$, so "
                                               "it is the offset times $tan α$, which makes it %.0f texels.");
static const char size_sine_forgotten[] =
    N_("That lifts each point by a whole texel. The offset is only $sin α$ of one, so %.0f texels will do.");
static const char size_too_few[] =
    N_("Too few. The shortfall is a texel times $sin α$ times $tan α$, so it takes %.0f texels.");
static const char size_too_many[] =
    N_("More than it takes. The shortfall is a texel times $sin α$ times $tan α$, so %.0f texels will do.");
static const char size_right[] = N_("The shortfall is the offset times $tan α$, so it takes $%g × sin %g° × tan "
                                    "%g° / %g = %.1f$ texels. A real map would have the next power of two.");

#endif
