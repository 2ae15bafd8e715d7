/* The maps are seen from above, with x to the right and z down the page, so that an unmoved camera looks up the page.
 * The eye stays at y = 0, over a lowered floor, and the maps tell the whole story. */
#ifndef LESSONS_CAMERA_LESSON_H
#define LESSONS_CAMERA_LESSON_H

#include "stage/lesson.h"

enum {
    EYE_X,
    EYE_Z,
    TARGET_X,
    TARGET_Z,
    TARGET_Y,
    TILT,
    UNDO,
    CARD_P,
    CARD_V,
    CARD_M,
    MARK_X,
    PHOTO_X, /* each pose is three parameters in this order */
    PHOTO_Z,
    PHOTO_TURN,
    YOUR_X,
    YOUR_Z,
    YOUR_TURN,
    DEAL,    /* which of the shuffles in model.h gives the unnamed cards their matrices */
    PLACE_A, /* of those cards */
    PLACE_B,
    PLACE_C,
    ENTRY
};

void camera_draw_prediction(stage *s);
void camera_draw_no_inverse(stage *s);
void camera_draw_two_frames(stage *s);
void camera_draw_look_at(stage *s);
void camera_draw_product(stage *s);
void camera_draw_photograph(stage *s);
void camera_draw_order(stage *s);

extern const challenge camera_pose_challenge, camera_order_challenge;

#endif
