/* The outside view: a scene seen from beside its cameras, which a student can turn and zoom.
 *
 *     scene world = scene_course(course_default_layout());
 *     const outside_camera eye = {&camera, .to_depth = 8, .image_depth = 1.5f, .ink = INK_CAMERA};
 *     outside_add_image(&world, &eye, outside_photograph(s->c, &world, &camera));
 *     const view v = outside_show(s, area, _("From outside"), (vantage){{0, 1, 0}, 6, 50, 25}, &world);
 *     outside_draw_camera(&v, &eye);
 *     outside_draw_ray(&v, &eye, probed_point, INK_TEXTURE);
 *
 * Points are in the scene's right-handed world, whatever a shown camera's convention. Draw more with view.h. */
#ifndef STAGE_OUTSIDE_H
#define STAGE_OUTSIDE_H

#include "view.h"

/* Where the view starts. */
typedef struct vantage {
    prj_vec3 centre;
    float radius;      /* of the sphere that just fits */
    double turn, tilt; /* in degrees: 0 looks from +z and 90 from +x; a positive tilt looks down */
} vantage;

/* A camera or a projector that is seen from outside. */
typedef struct outside_camera {
    const prj_camera *camera;
    float to_depth;    /* where the wire frustum ends: finite */
    float image_depth; /* where the image plane stands; 0 for the near plane */
    ink ink;
    const char *label;     /* markup beside the eye, or NULL */
    float floor_half_side; /* of a floor at y = 0, if the frustum cuts one: the cut is traced, and wire beneath fades */
} outside_camera;

/* An empty view that fills `area`, with y up. */
view outside_view(canvas *c, box area, vantage from);

/* A step's one outside view, turned and zoomed as the student has left it. `world` may be NULL. */
view outside_show(stage *s, box area, const char *caption, vantage start, const scene *world);

/* The wire frustum, the eye, and the image plane with a peak on its top side. */
void outside_draw_camera(const view *v, const outside_camera *shown);

/* The ray from the camera to a point, marked there and where it crosses the image plane. */
void outside_draw_ray(const view *v, const outside_camera *shown, prj_vec3 world, ink which);

/* Hangs a picture, such as a slide, in the image plane. */
void outside_add_image(scene *world, const outside_camera *shown, texture picture);

/* What a camera sees, small. It lasts until canvas_end. */
texture outside_photograph(canvas *c, const scene *world, const prj_camera *camera);

#endif
