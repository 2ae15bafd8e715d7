/* What the challenges answer. In a header, so that the compiler checks each format. */
#ifndef LESSONS_SHADOWS_REPLIES_H
#define LESSONS_SHADOWS_REPLIES_H

#include "base/base.h"

static const char probe_is_lit[] =
    N_("Look again at %c. It passes all three tests: its ray reaches the lamp without meeting anything.");
static const char probe_is_behind[] =
    N_("Look again at %c. It is a back projection: its $u$ and $v$ are in range only because $w < 0$.");
static const char probe_faces_away[] =
    N_("Look again at %c. It has its normal turned from the lamp, so it fails before the depth map is read.");
static const char probe_is_hidden[] =
    N_("Look again at %c. It is in front and faces the lamp, but the ball is nearer on its ray.");
static const char probe_is_outside[] = N_("Look again at %c. It is outside the beam.");
static const char probe_unanswered[] = N_("Give every point an answer first: %c has none.");
static const char probes_right[] = N_("Yes. All six have $u$ and $v$ within 0..1, and only two are lit.");
static const char bias_slope_forgotten[] = N_("Half a texel is the error across the beam. On a slope the error in "
                                              "depth is $tan θ$ times that, so the steps still break the surface.");
static const char bias_too_small[] = N_("Acne still covers %.0f%% of the open floor.");
static const char bias_whole_texel[] = N_(
    "That allows for a whole texel, and the gap is %.2f. Each depth is taken at a texel's centre, so half is enough.");
static const char bias_too_large[] = N_("No acne, but the shadow starts %.2f from the board, which seems to float.");
static const char bias_right[] = N_("Yes: no acne, and a gap of %.2f. Only finer texels would let you do much better.");

#endif
