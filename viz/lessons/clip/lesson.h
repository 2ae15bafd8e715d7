/* Seen from above, through a 90 degree lens, so that the floor plan is also the (x, w) plane of clip space. */
#ifndef LESSONS_CLIP_LESSON_H
#define LESSONS_CLIP_LESSON_H

#include "stage/lesson.h"

/* Each corner's w follows its x. */
enum {
    A_X,
    A_W,
    B_X,
    B_W,
    C_X,
    C_W,
    T,
    NEAR,
    METHOD,
    IMAGE
};

void clip_draw_prediction(stage *s);
void clip_draw_failure(stage *s);
void clip_draw_journey(stage *s);
void clip_draw_wedge_test(stage *s);
void clip_draw_cut(stage *s);
void clip_draw_triangle(stage *s);
void clip_draw_challenge(stage *s);

extern const challenge clip_cut_challenge;

#endif
