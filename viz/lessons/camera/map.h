/* The scene from above. Its matrices are OpenGL's, whatever the API: only the z axis's arrow changes. */
#ifndef LESSONS_CAMERA_MAP_H
#define LESSONS_CAMERA_MAP_H

#include "model.h"

static inline point flat(prj_vec3 p)
{
    return pt(p.x, p.z);
}

static inline point on_map(prj_mat4 matrix, prj_vec3 p)
{
    return flat(carried(matrix, p));
}

/* An empty map, which grows to hold the two points. */
pane map_pane(stage *s, box area, const char *caption, point first, point second);

/* Each is drawn where `moving` takes it. The second post is in `subject`. */
void map_draw_scene(const pane *map, prj_mat4 moving, ink subject);
void map_draw_grid(const pane *map, prj_mat4 moving);
void map_draw_axes(const stage *s, const pane *map, prj_mat4 moving);
void map_draw_camera(const pane *map, prj_mat4 moving, pen with);

#endif
