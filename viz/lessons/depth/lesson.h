/* Two scenes: a poster just in front of a distant wall, and the course's scene under a buffer of only four bits. */
#ifndef LESSONS_DEPTH_LESSON_H
#define LESSONS_DEPTH_LESSON_H

#include "stage/lesson.h"

#define FIRST_NEAR 0.1
#define FIRST_FAR 1000.0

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
    OBJECT_DEPTH
};

void depth_draw_prediction(stage *s);
void depth_draw_fight(stage *s);
void depth_draw_levels(stage *s);
void depth_draw_step_size(stage *s);
void depth_draw_reversed(stage *s);
void depth_draw_challenge(stage *s);

extern const challenge depth_planes_challenge;

#endif
