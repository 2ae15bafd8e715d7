/* Scenes that lessons share. */
#ifndef VIZ_RENDER_SCENES_H
#define VIZ_RENDER_SCENES_H

#include "scene.h"

/* ---- The course's running scene: a chequered floor, two posts and the mark */

typedef struct course_layout {
    float floor_half_side;
    prj_vec3 post_feet[2];
    float post_heights[2];
    prj_vec3 mark_foot;
    float mark_height;
} course_layout;

enum {
    COURSE_FLOOR,
    COURSE_FIRST_POST,
    COURSE_SECOND_POST,
    COURSE_MARK
};

course_layout course_default_layout(void);
scene scene_course(course_layout layout);

/* ---- Interpolation */

/* Two bars of ten stripes that cover equal rectangles. The upper has w = 1 throughout; the lower runs from 1 to 20. */
scene scene_ramps(void);

/* A bar for that scene's own view, where it spans NDC x -0.8..0.8 and y bottom..top. Each w may be 0.1 to 100. */
mesh ramp_bar(float bottom, float top, float left_w, float right_w, mesh_vertex storage[6]);

/* A cube with 4 x 4 texels on each face. MISTAKE_AFFINE shows it without w. */
scene scene_cube(void);

/* The sky's six faces as a room. From outside, the near walls are culled, so one sees in. */
void scene_add_sky_room(scene *world, prj_vec3 centre, prj_vec3 half_size);

#endif
