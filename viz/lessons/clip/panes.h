/* What every step draws: the floor from above, the camera's picture and, in some, the outside view. */
#ifndef LESSONS_CLIP_PANES_H
#define LESSONS_CLIP_PANES_H

#include "model.h"

static const point eye = {0, 0};

typedef struct figure {
    stage *s;
    prj_camera camera;
    point a, b;
    pane plan, image; /* the image's coordinates are NDC */
    box middle;       /* for a third pane, if the step has one */
} figure;

static inline point landing(prj_vec4 clip)
{
    const prj_vec3 ndc = blind_divide(clip);
    return pt(ndc.x, ndc.y);
}

scene clip_backdrop(void);

/* Declares the panes, and draws the plan and the picture of `world`. */
figure clip_figure(stage *s, const scene *world, bool three_panes);

/* On the plan. */
void clip_draw_screen(const figure *f);
void clip_draw_near(const figure *f);

/* In the middle pane, with the camera's image plane at a depth. */
view clip_show_outside(const figure *f, scene world, float image_depth);

/* Where the divide puts a point of the floor, on the screen at depth 1. Draws its line through the eye. */
prj_vec3 clip_divide_outside(const view *outside, point at);

#endif
