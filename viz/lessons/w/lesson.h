/* A world with one axis, x, whose points are pairs (x, w). In the scene that axis is a line on the floor. */
#ifndef LESSONS_W_LESSON_H
#define LESSONS_W_LESSON_H

#include "stage/lesson.h"

enum {
    X,
    W,
    FACTOR,
    SHIFT,
    TILT,
    ASIDE,
    AHEAD,
    START,
    ALONG,
    GIVEN_X,
    GIVEN_W,
    NEW_X,
    NEW_W,
    MEET_X,
    MEET_Y,
    RISE
};

void w_draw_prediction(stage *s);
void w_draw_along(stage *s);
void w_draw_across(stage *s);
void w_draw_matrix(stage *s);
void w_draw_rails(stage *s);
void w_draw_name(stage *s);
void w_draw_meeting(stage *s);

extern const challenge w_name_challenge, w_rails_challenge;

#endif
