/* Two scenes: a poster just in front of a distant wall, and the course's scene under a buffer of only four bits. */
#ifndef LESSONS_DEPTH_LESSON_H
#define LESSONS_DEPTH_LESSON_H

#include "stage/lesson.h"

enum {
    NEAR,
    FAR,
    BITS,
    DEPTH,
    GAP,
    TEST,
    FIRST,
    CURVE_NEAR,
    CURVE_FAR,
    POST,
    REVERSED,
    CLIP_CONTROL,
    OBJECT_DEPTH,
    SAFE_GAP
};

void depth_draw_prediction(stage *s);
void depth_draw_fight(stage *s);
void depth_draw_levels(stage *s);
void depth_draw_step_size(stage *s);
void depth_draw_reversed(stage *s);
void depth_draw_least_near(stage *s);
void depth_draw_safe_gap(stage *s);

extern const challenge depth_planes_challenge, depth_gap_challenge;

#endif
