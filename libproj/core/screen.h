/* The smallest camera: the eye is at the origin, x is right, y is down and z is ahead. */
#ifndef PRJ_SCREEN_H
#define PRJ_SCREEN_H

#include "camera.h"

typedef struct prj_screen {
    float width, height, factor_x, factor_y; /* all in pixels */
} prj_screen;

/* Chapters 1 and 2. window is (u, v, z). There are no near and far planes. */
PRJ_INLINE prj_projected prj_screen_project(const prj_screen *screen, prj_vec3 point) {
    const float fx = screen->factor_x, fy = screen->factor_y, w = screen->width, h = screen->height;
    const float x = point.x, y = point.y;
    const float depth = point.z < INFINITY ? point.z : NAN;
    const float z = depth > 0 ? depth : NAN; /* dividing by a negative z would mirror the point into view */

    const float u = fx * x / z + w / 2;
    const float v = fy * y / z + h / 2;

    /* The flags are those of the same point in clip space (chapter 4), whose w is the depth, not this width. */
    return PRJ_VALUE(prj_projected, {u, v, point.z}, prj_outside_picture(fx * x * (2 / w), fy * y * (-2 / h), depth));
}

/* The point that projects to window = (u, v, z). NaN unless z > 0. */
prj_vec3 prj_screen_unproject(const prj_screen *screen, prj_vec3 window);

/* The angles are in radians, from the axis to the edge of the view. */
PRJ_MUST_CHECK prj_status prj_screen_init(prj_screen *screen, float width, float height, float half_angle_x,
                                          float half_angle_y);

/* ratio is the displayed picture's width / height as a ruler measures it, so it also serves non-square pixels:
 * 640 x 400 on a 4:3 tube has ratio 4.0f / 3. */
PRJ_MUST_CHECK prj_status prj_screen_init_ratio(prj_screen *screen, float width, float height, float half_angle_x,
                                                float ratio);

/* The camera, in PRJ_WEBGPU's convention, that puts every point on the same pixel as the screen does. */
PRJ_MUST_CHECK prj_status prj_camera_init_screen(prj_camera *camera, const prj_screen *screen, float near_depth,
                                                 float far_depth);

#endif
