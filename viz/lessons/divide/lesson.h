/* The eye is at the origin, with x right, y up and z ahead. That is a left-handed world, so the camera here is always
 * Direct3D's, and the probe shows the very numbers that the figure does. */
#ifndef LESSONS_DIVIDE_LESSON_H
#define LESSONS_DIVIDE_LESSON_H

#include "stage/lesson.h"

enum {
    X,
    Y,
    Z,
    SCREEN,
    POST_Z,
    IMAGE,
    FREE_Z,
    FIRST_HEIGHT,
    FIRST_Z,
    SECOND_HEIGHT,
    SECOND_Z
};

void divide_draw_prediction(stage *s);
void divide_draw_without_depth(stage *s);
void divide_draw_one_ray(stage *s);
void divide_draw_triangles(stage *s);
void divide_draw_anywhere(stage *s);
void divide_draw_find_image(stage *s);
void divide_draw_match(stage *s);

extern const challenge divide_image_challenge, divide_match_challenge;

#endif
