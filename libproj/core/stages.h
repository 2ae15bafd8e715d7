/* A point's journey one space at a time, each step beside its inverse.
 *
 *     world   the scene's own units
 *     view    the same units from the eye: x right, y up, looking along -z (+z if left-handed)
 *     clip    x, y, z, w before the divide; the view is where x, y and z lie within w's reach
 *     NDC     after the divide; the view is a box, -1..1 in x and y
 *     window  pixels, and the 0..1 depth buffer value
 */
#ifndef PRJ_STAGES_H
#define PRJ_STAGES_H

#include "camera.h"

/* The divide refuses w <= 0. Its inverse needs the camera, to recover w from z. */
PRJ_MUST_CHECK prj_status prj_ndc_from_clip(prj_vec4 clip, prj_vec3 *ndc);
PRJ_MUST_CHECK prj_status prj_clip_from_ndc(const prj_camera *camera, prj_vec3 ndc, prj_vec4 *clip);

prj_vec3 prj_window_from_ndc(const prj_camera *camera, prj_vec3 ndc);
prj_vec3 prj_ndc_from_window(const prj_camera *camera, prj_vec3 window);

/* Both of those, for a point that was clipped or warped on the way. */
prj_projected prj_project_clip(const prj_camera *camera, prj_vec4 clip);

/* The two steps before them, V and P. */
prj_vec3 prj_view_from_world(const prj_camera *camera, prj_vec3 world);
prj_vec3 prj_world_from_view(const prj_camera *camera, prj_vec3 view);

prj_vec4 prj_clip_from_view(const prj_camera *camera, prj_vec3 view);
prj_vec3 prj_view_from_clip(const prj_camera *camera, prj_vec4 clip); /* with the w that prj_clip_from_view gives */

prj_vec4 prj_clip_from_world(const prj_camera *camera, prj_vec3 world);

/* An image pixel as OpenCV counts them: from the viewport's top left, y down, with whole numbers at pixel centres.
 * A mouse position is one too, once the viewport's top left corner is subtracted. */
prj_vec2 prj_pixel_from_window(const prj_camera *camera, prj_vec2 window);
prj_vec2 prj_window_from_pixel(const prj_camera *camera, prj_vec2 pixel);

#endif
