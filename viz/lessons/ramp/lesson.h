/* A value runs from 0 to 1 along a bar. Seen from above, the bar is a wall whose ends lie at depths w_a and w_b. */
#ifndef LESSONS_RAMP_LESSON_H
#define LESSONS_RAMP_LESSON_H

#include "stage/lesson.h"

enum {
    W_A,
    W_B,
    T,
    DEPTH_A,
    DEPTH_B,
    SCALE,
    VALUE,
    W
};

void ramp_draw_prediction(stage *s);
void ramp_draw_wall(stage *s);
void ramp_draw_graphs(stage *s);
void ramp_draw_formula_step(stage *s);
void ramp_draw_ratio(stage *s);
void ramp_draw_middle(stage *s);
void ramp_draw_half(stage *s);

extern const challenge ramp_middle_challenge, ramp_half_challenge;

#endif
