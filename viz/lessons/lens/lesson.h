/* A real camera, as a calibration describes it: the divide, a bend, and then focal length and principal point. */
#ifndef LESSONS_LENS_LESSON_H
#define LESSONS_LENS_LESSON_H

#include "stage/lesson.h"

enum {
    K_1,
    K_2,
    ACROSS, /* a point's x / z and y / z */
    DOWN,
    RADIUS,
    FOCAL,
    C_X,
    C_Y,
    WIDTH,
    HEIGHT,
    STRAIGHTEN,
    SHOW_GRID,
    POINT_X,
    POINT_Y,
    POINT_Z,
    SEEN_AT,
    FOUND_K_1,
    P_11,
    P_13,
    P_23
};

void lens_draw_prediction(stage *s);
void lens_draw_bend(stage *s);
void lens_draw_intrinsics(stage *s);
void lens_draw_frustum(stage *s);
void lens_draw_overlay(stage *s);
void lens_draw_turning(stage *s);
void lens_draw_fisheye(stage *s);
void lens_draw_straighten(stage *s);
void lens_draw_matrix(stage *s);

extern const challenge lens_straighten_challenge, lens_matrix_challenge;

#endif
