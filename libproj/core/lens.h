/* A lens is the shape of what a camera sees: a rectangle on the near plane, swept to the far plane either away from
 * the eye (perspective) or straight ahead (orthographic). projection.c turns that shape into a matrix, and the builders
 * in lens.c are only ways to fill it in.
 *
 * A builder given bad input returns a lens of NaNs that remembers the cause, and prj_camera_init reports it. */
#ifndef PRJ_LENS_H
#define PRJ_LENS_H

#include "convention.h"

/* What prj_camera_init does when the lens and the viewport differ in shape. */
typedef enum prj_fit {
    PRJ_STRETCH,     /* keeps the sides, so the picture is stretched */
    PRJ_FIT_WIDTH,   /* moves left and right, about their middle, to match the viewport */
    PRJ_FIT_HEIGHT,  /* moves bottom and top */
    PRJ_CHECK_ASPECT /* stretches, but refuses the viewport's own aspect if it is truncated or upside down */
} prj_fit;

typedef struct prj_lens {
    float left, right, bottom, top; /* world units on the near plane; exchanging a pair mirrors the picture */
    float near_depth, far_depth;    /* world units ahead of the eye; a perspective far may be INFINITY */
    bool perspective;
    prj_status fault;
    prj_fit fit;
    float sides_depth;   /* near_depth when the sides were set, so that changing near_depth does not zoom; or 0 */
    prj_vec4 near_plane; /* unless zero, an oblique plane in (right, up, depth) that takes the near plane's place */
} prj_lens;

/* A pinhole calibration in pixels, with y down. As in OpenCV, whole numbers are pixel centres, so a centred lens has
 * cx = (width - 1) / 2. COLMAP's cx and cy are 0.5 larger. */
typedef struct prj_intrinsics {
    float fx, fy, cx, cy, width, height;
} prj_intrinsics;

/* From the full vertical field of view, in radians. Its width is left to the viewport, so it is never stretched. */
prj_lens prj_lens_fov(float fov_y, float near_depth, float far_depth);

/* From the vertical or horizontal field of view, with a shape of its own: aspect is width / height. */
prj_lens prj_lens_perspective(float fov_y, float aspect, float near_depth, float far_depth);
prj_lens prj_lens_horizontal(float fov_x, float aspect, float near_depth, float far_depth);

prj_lens prj_lens_frustum(float left, float right, float bottom, float top, float near_depth, float far_depth);
prj_lens prj_lens_orthographic(float left, float right, float bottom, float top, float near_depth, float far_depth);

/* From a focal length and the part of the sensor that the picture covers, all three in one unit such as mm. */
prj_lens prj_lens_focal(float focal_length, float sensor_width, float sensor_height, float near_depth, float far_depth);

prj_lens prj_lens_intrinsics(prj_intrinsics intrinsics, float near_depth, float far_depth);
PRJ_MUST_CHECK prj_status prj_intrinsics_from_lens(prj_lens lens, float width, float height,
                                                   prj_intrinsics *intrinsics);

/* The same picture between other depths. */
prj_lens prj_lens_with_depths(prj_lens lens, float near_depth, float far_depth);

/* The angle from the left side to the right, and from the bottom to the top, in radians: 0 if orthographic, and
 * NaN for a lens that would be refused or has yet to get that side from a viewport. */
float prj_lens_fov_x(prj_lens lens);
float prj_lens_fov_y(prj_lens lens);

PRJ_MUST_CHECK prj_status prj_lens_check(prj_lens lens);

#endif
