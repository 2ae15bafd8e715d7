/* A real camera's picture as a pane, and the lines that its lens bends. */
#ifndef LESSONS_LENS_IMAGE_H
#define LESSONS_LENS_IMAGE_H

#include "model.h"
#include "stage/plan.h"

/* Declares two panes, each for a picture. */
void image_halves(stage *s, box halves[2]);

/* In OpenCV's pixels, empty, and as large as fits under its caption. */
pane image_pane(const stage *s, box area, const char *caption, prj_intrinsics K);

/* The picture of a straight segment. */
void image_line(const pane *p, const real_camera *camera, prj_vec3 a, prj_vec3 b, pen with);

/* A sheet of squares in the plane z = 1 of OPENCV_AXES, centred on the axis. */
typedef struct grid {
    int columns, rows;
    float side;
} grid;

/* As `camera` sees it. If `undone` is not NULL, that bend is then taken out of the picture. */
void image_grid(const pane *p, const real_camera *camera, const prj_distortion *undone, grid sheet, pen with);

#endif
