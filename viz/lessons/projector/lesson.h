/* Seen from above, with the wall at the top. Every step hands one texture matrix, right or wrong, to the same
 * drawing. */
#ifndef LESSONS_PROJECTOR_LESSON_H
#define LESSONS_PROJECTOR_LESSON_H

#include "stage/lesson.h"

enum {
    EYE_X,
    EYE_Y,
    FOV,
    TURN,
    PROBE,
    HEIGHT,
    BIAS,
    DIVIDE,
    FIRST_ROW,
    V_SCALE,
    SHIFT,
    CARDS,                      /* the place of each of three */
    UNUSED_HEIGHTS = CARDS + 3, /* of the cards, which lie in one row. Scripts may still set them */
    LEFT_DEPTH = UNUSED_HEIGHTS + 3,
    RIGHT_DEPTH,
    CORNERS, /* u and v of each of four */
    FRAME_LEFT = CORNERS + 8,
    FRAME_RIGHT,
    FRAME_TOP,
    CLIP_X,
    CLIP_W,
    POINT_U,
    PICTURE
};

void projector_draw_prediction(stage *s);
void projector_draw_quarter(stage *s);
void projector_draw_two_frustums(stage *s);
void projector_draw_divide(stage *s);
void projector_draw_flip(stage *s);
void projector_draw_cards(stage *s);
void projector_draw_frame(stage *s);

extern const challenge projector_quarter_challenge, projector_frame_challenge;

#endif
