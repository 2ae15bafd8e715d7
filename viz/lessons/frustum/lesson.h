/* A camera looks at two equal posts. Its frustum is followed from view space to pixels. */
#ifndef LESSONS_FRUSTUM_LESSON_H
#define LESSONS_FRUSTUM_LESSON_H

#include "stage/lesson.h"

enum {
    NEAR,
    FAR,
    FOV,
    DEPTH,
    HEIGHT,
    SPACE,
    PULL_BACK,
    BOX_Z,
    BOX_Y,
    WALL,
    ASPECT,
    FROM_OUTSIDE,
    P_11,
    P_34
};

enum {
    ORTHOGRAPHIC = 100 /* the pull-back that stands for infinity */
};

void frustum_draw_prediction(stage *s);
void frustum_draw_matrix_alone(stage *s);
void frustum_draw_divide(stage *s);
void frustum_draw_entries(stage *s);
void frustum_draw_orthographic(stage *s);
void frustum_draw_backwards(stage *s);
void frustum_draw_centre(stage *s);
void frustum_draw_missing_entries(stage *s);

extern const challenge frustum_centre_challenge, frustum_entries_challenge;

#endif
