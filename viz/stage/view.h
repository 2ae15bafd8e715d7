/* A camera's picture as a pane: the rendered scene, and crisp lines and labels over it.
 *
 * The pane's coordinates are the camera's window coordinates. Points are in the lesson's right-handed world. */
#ifndef STAGE_VIEW_H
#define STAGE_VIEW_H

#include "render/scenes.h"
#include "stage.h"

#define VIEWPORT ((prj_viewport){0, 0, 640, 480})
#define VIEWPORT_ASPECT (4.0f / 3)
#define WORLD_UP ((prj_vec3){0, 1, 0})

typedef struct view {
    pane pane;
    prj_camera camera;
} view;

/* The largest picture of the camera's shape that fits at the top of `area`. */
view view_of(const stage *s, box area, const prj_camera *camera);

/* The same under a caption, with the two centred in `area`. */
view view_captioned(const stage *s, box area, const char *caption, const prj_camera *camera);

/* On the theme's own background, with a border. Returns the share, 0..1, of pixels on which the sky was shaded. */
double view_render(const view *v, const scene *world);

/* view_captioned and view_render together. */
view view_show(const stage *s, box area, const char *caption, const prj_camera *camera, const scene *world);

/* Veils a bright picture in the dark theme, whose pale inks would be lost on it. view_render does so for a sky. */
void dim_daylight(canvas *c, box area);

/* For the pane_ and handle_ functions. NaN behind the eye, which they leave out. */
point view_point(const view *v, prj_vec3 world);

/* Cut at the near plane. They are not hidden by the scene. */
void view_line(const view *v, prj_vec3 a, prj_vec3 b, pen with);
void view_polygon(const view *v, const prj_vec3 *corners, int count, ink which, double alpha); /* up to 8, convex */

#endif
