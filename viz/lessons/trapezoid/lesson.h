/* A chequered square on a quad. Corners A, B, C, D run counter-clockwise from the bottom left. */
#ifndef LESSONS_TRAPEZOID_LESSON_H
#define LESSONS_TRAPEZOID_LESSON_H

#include "stage/lesson.h"

#define MOST_SPANS 24.0

enum {
    A_X,
    A_Y,
    B_X,
    B_Y,
    C_X,
    C_Y,
    D_X,
    D_Y,
    SPLIT,
    WIPE,
    SPANS,
    TURN,
    DISTANCE,
    LONG_SIDE,
    SHORT_SIDE,
    MARK,
    LIMIT,
    SPAN_ERROR
};

void trapezoid_draw_prediction(stage *s);
void trapezoid_draw_crease(stage *s);
void trapezoid_draw_q(stage *s);
void trapezoid_draw_subdivision(stage *s);
void trapezoid_draw_cube(stage *s);
void trapezoid_draw_centre(stage *s);
void trapezoid_draw_span_challenge(stage *s);

extern const challenge trapezoid_centre_challenge, trapezoid_spans_challenge;

#endif
