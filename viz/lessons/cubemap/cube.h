/* The cube map as the figures draw it: one face, unfolded, and in 3D. */
#ifndef LESSONS_CUBEMAP_CUBE_H
#define LESSONS_CUBEMAP_CUBE_H

#include "model.h"

#define SQUARE_VIEWPORT ((prj_viewport){0, 0, 480, 480})
#define STACKED_SQUARE 380.0

static const point unit_square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
static const prj_vec3 cube_centre = {0, 0, 0};

static inline prj_lens square_lens(double degrees)
{
    return prj_lens_perspective(prj_radians((float)degrees), 1, 0.1f, 50);
}

/* A face's picture, in a pane whose coordinates are u and v. */
pane cube_draw_face(canvas *c, box area, texture image);

/* The six faces in a cross. `marked` may be NULL. */
void cube_draw_net(canvas *c, box area, const prj_cube_texel *marked);

/* The outside view: the far faces as a room, and the near ones as edges. */
view cube_show(stage *s, box area);

/* An arrow from the centre to a texel, and the outline of its face. */
void cube_draw_strike(const view *cube, prj_cube_texel texel, pen with);

/* Marks a point in front of the camera, boldly enough for any sky. */
void cube_mark(const view *picture, prj_vec3 world);

#endif
