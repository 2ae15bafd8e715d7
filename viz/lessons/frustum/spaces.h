/* The frustum and its scene in any of four spaces, or on the way from one to the next: from the side, with depth
 * running to the right (spaces.c), and from outside (solid.c). */
#ifndef LESSONS_FRUSTUM_SPACES_H
#define LESSONS_FRUSTUM_SPACES_H

#include "model.h"

enum {
    VIEW,
    CLIP,
    NDC,
    PIXELS,
    SPACE_COUNT
};

static const float post_depths[] = {3, 6};

typedef struct figure {
    stage *s;
    prj_camera camera;
    float pulled; /* how far the eye has gone back from depth 0 */
    double space; /* VIEW..PIXELS, or between two */
    pane spaces[SPACE_COUNT], page;
} figure;

course_layout frustum_layout(void);

/* Points are in the scene's right-handed world. The result's z grows with depth, in every space and API. */
prj_vec3 frustum_in_space(const figure *f, int space, prj_vec3 world);

/* A point is this share of the way from space `*from` to the next. */
float frustum_blend(const figure *f, prj_vec3 world, int *from);

/* The point at a depth on the ray that is `across` and `up` of the way from the picture's middle to its edges. */
prj_vec3 frustum_on_ray(const figure *f, double across, double up, double depth);

/* Captions an area, and aims the calls below at it. */
void frustum_move_to(figure *f, box area, double space);
point frustum_place(const figure *f, prj_vec3 world); /* on the page */
void frustum_draw_slice(const figure *f, double depth, pen with);
void frustum_draw_outline(const figure *f, bool rays); /* with its labels */
void frustum_draw_contents(const figure *f);

/* The outside view of the camera in its scene. If `probed` is given, with the ray to it. */
view frustum_show_camera(const figure *f, box area, const prj_vec3 *probed);

/* The outside view of what is left inside the frustum, carried to the figure's space. */
void frustum_show_solid(const figure *f, box area, const prj_vec3 *probed);

#endif
