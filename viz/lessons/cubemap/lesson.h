/* Diagrams are seen from above, with -z up the page. What a face's u and v mean is asked of libproj, never tabled. */
#ifndef LESSONS_CUBEMAP_LESSON_H
#define LESSONS_CUBEMAP_LESSON_H

#include "stage/lesson.h"

enum {
    FOV,
    X,
    Y,
    AHEAD,
    FACE,
    U,
    V,
    NEGATE,
    NORMAL,
    EYE,
    LOOK_UP,
    SUN,
    TURN,
    SHAPE,
    NUDGE,
    RAY
};

void cubemap_draw_prediction(stage *s);
void cubemap_draw_one_camera(stage *s);
void cubemap_draw_lookup(stage *s);
void cubemap_draw_inside_out(stage *s);
void cubemap_draw_reflection(stage *s);
void cubemap_draw_texel_challenge(stage *s);
void cubemap_draw_mirror(stage *s);

extern const challenge cubemap_texel_challenge, cubemap_sun_challenge;

#endif
