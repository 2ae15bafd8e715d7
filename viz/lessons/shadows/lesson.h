/* Seen from the side: first a lamp in a room, then the sun on a floor, where the errors of a shadow map are even. */
#ifndef LESSONS_SHADOWS_LESSON_H
#define LESSONS_SHADOWS_LESSON_H

#include "stage/lesson.h"

enum {
    PROBES = 6,
    MOST_TEXELS = 1024
};

enum {
    LAMP_X,
    LAMP_Y,
    BALL_X,
    BALL_Y,
    PROBE,
    LENS,
    GUARD,
    TESTS, /* in front, facing, nearest */
    TEXELS = TESTS + 3,
    BIAS,
    TILT,
    GAP_LIMIT,
    PLACES,
    ANSWERS = PLACES + PROBES,
    CLIP_Y = ANSWERS + PROBES,
    CLIP_W,
    POINT_V,
    BEAM_WIDTH,
    CURE,
    MAP_WIDTH,
    MAP_SIZE
};

/* What becomes of a point: the first test that it fails, if any. */
typedef enum fate {
    UNDECIDED,
    LIT,
    BEHIND,
    FACES_AWAY,
    HIDDEN,
    OFF_THE_SLIDE
} fate;

enum {
    UV_ONLY,
    W_POSITIVE,
    DEPTH_IN_RANGE
};

enum {
    CONSTANT_BIAS,
    SLOPE_BIAS,
    NORMAL_OFFSET
};

void shadows_draw_prediction(stage *s);
void shadows_draw_behind(stage *s);
void shadows_draw_facing(stage *s);
void shadows_draw_nearest(stage *s);
void shadows_draw_acne(stage *s);
void shadows_draw_probes(stage *s);
void shadows_draw_bias(stage *s);
void shadows_draw_cures(stage *s);
void shadows_draw_size(stage *s);

extern const challenge shadows_probes_challenge, shadows_bias_challenge, shadows_size_challenge;

#endif
