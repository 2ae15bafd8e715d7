/* A diagram beside a picture of the same scene. Each object is in both, in one colour. */
#ifndef STAGE_PLAN_H
#define STAGE_PLAN_H

#include "view.h"

/* A floor and a far plane that reach so far end within a pixel of eye level. */
#define HORIZON 1000.0f

/* Declares two panes: a diagram, and the frame, which it returns, of the largest 4:3 picture that leaves it room. */
box picture_beside(stage *s, box *diagram, double stacked_height);

/* A viewport 640 wide, in the shape of what a caption leaves of `frame`. */
prj_viewport viewport_filling(const stage *s, box frame, const char *caption);

/* view_show in such a viewport, which keeps the camera's angle across: a narrow pane wastes no height. */
view view_filling(const stage *s, box frame, const char *caption, const prj_camera *camera, const scene *world);

/* For an object of the scene that is the step's subject, and so has an ink. */
uint32_t ink_tint(const canvas *c, ink which);

/* A post from above, and the flag stood up to be recognised. Each is left out if its foot is outside the pane. */
void plan_post(const pane *p, point foot, ink which);
void plan_flag(const pane *p, point foot, ink which);

/* A marker that shows against whatever the picture has behind it. */
void picture_marker(const pane *p, point at, ink which);

#endif
