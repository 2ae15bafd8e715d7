/* Seen from the side, cut through the middle of the slide, so that u runs across the figure. */
#ifndef LESSONS_PLANAR_LESSON_H
#define LESSONS_PLANAR_LESSON_H

#include "stage/lesson.h"

enum {
    EYE_X,
    EYE_Y,
    TARGET,
    WIDTH,
    PROBE,
    TILT,
    SWING,
    ARM,
    METHOD,
    MIN_FACING,
    WRAP,
    AROUND,
    UPWARDS,
    FIRST_MARK,
    SPAN,
    FOURTH_SIDE,
    SECOND_MARK,
    SECOND_U
};

enum {
    STEEPEST_TILT = 80
};

enum {
    PLANE,
    CYLINDER,
    SPHERE
};

void planar_draw_prediction(stage *s);
void planar_draw_throwing(stage *s);
void planar_draw_asking(stage *s);
void planar_draw_stretch(stage *s);
void planar_draw_decal(stage *s);
void planar_draw_wraps(stage *s);
void planar_draw_marks(stage *s);

extern const challenge planar_marks_challenge;

#endif
