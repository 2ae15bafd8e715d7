/* The course's scene, with a bar across its posts and the slide as a poster, through a real lens. */
#ifndef LESSONS_LENS_PHOTOGRAPH_H
#define LESSONS_LENS_PHOTOGRAPH_H

#include "image.h"

/* The posts and their bar make a gate, whose top corners are at r = 0.7 from this pose. */
#define FACING_THE_GATE ((prj_pose){.eye = {0, 1.32f, 5}, .forward = {0, 0, -1}, .up = {0, 1, 0}})

/* From the left post's foot, over the bar, to the right one's. */
extern const prj_vec3 gate_corners[4];

scene gate_scene(void);

/* For an image_pane; it lasts until canvas_end. A pixel that no ray reaches is blank. If `straightened`, the bend is
 * then undone. */
texture photograph_take(const pane *p, const real_camera *camera, bool straightened);
void photograph_show(const pane *p, texture taken);

/* Both, with a label where the picture's corner is blank. */
texture photograph_draw(const pane *p, const real_camera *camera);

#endif
