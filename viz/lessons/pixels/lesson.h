/* The world is the screen formula's own: the eye is at the origin, x is right, y is down and z is ahead.
 *
 * From above, the screen is a ruler of pixels that stands its focal length away from the eye. */
#ifndef LESSONS_PIXELS_LESSON_H
#define LESSONS_PIXELS_LESSON_H

#include "stage/lesson.h"

enum {
    ANGLE,
    FACTOR,
    WIDTH,
    HEIGHT,
    X,
    Z,
    RATIO_FROM,
    ZOOM,
    DOLLY,
    FOV,
    FACTOR_X,
    FACTOR_Y
};

void pixels_draw_prediction(stage *s);
void pixels_draw_factor(stage *s);
void pixels_draw_classic(stage *s);
void pixels_draw_oval(stage *s);
void pixels_draw_zoom_and_dolly(stage *s);
void pixels_draw_find_factor(stage *s);
void pixels_draw_round(stage *s);

extern const challenge pixels_factor_challenge, pixels_round_challenge;

#endif
