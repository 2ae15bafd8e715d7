/* Diagrams are seen from above, with -z up the page. A heading is in degrees clockwise from there. */
#ifndef LESSONS_SKY_LESSON_H
#define LESSONS_SKY_LESSON_H

#include "stage/lesson.h"

enum {
    EYE_X,
    EYE_Y,
    HEADING,
    BOX,
    PIXEL_X,
    PIXEL_Y,
    FAR,
    TRANSLATION,
    DIVIDE,
    ORDER,
    TEST,
    WALL,
    ROW,
    BOX_FAR,
    HALF_SIDE,
    FAR_VALUE,
    COMPARISON,
    PINNED,
    TALL,
    FOV,
    FAULTS,
    BEARING
};

enum {
    LESS,
    LEQUAL,
    GREATER,
    GEQUAL
};

enum {
    COLUMNS = 40,
    ROWS = 30
};

void sky_draw_prediction(stage *s);
void sky_draw_real_box(stage *s);
void sky_draw_backwards(stage *s);
void sky_draw_translation(stage *s);
void sky_draw_order(stage *s);
void sky_draw_box_challenge(stage *s);
void sky_draw_repair(stage *s);

extern const challenge sky_box_challenge, sky_repair_challenge;

#endif
