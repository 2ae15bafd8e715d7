/* camera = convention + pose + lens + viewport. A projector or a light is a camera too.
 *
 * The matrices are for the GPU. The library's own calls subtract the eye before they rotate, so they stay exact however
 * far the camera is from the origin. */
#ifndef PRJ_CAMERA_H
#define PRJ_CAMERA_H

#include "lens.h"
#include "pose.h"

/* In pixels. (x, y) is the corner with the lowest window coordinates; pixel centres lie at whole numbers + 0.5. */
typedef struct prj_viewport {
    float x, y, width, height;
} prj_viewport;

/* What depth.h and project.h work out ahead. Not for callers, and best skipped on a first reading. */
typedef struct prj_camera_terms {
    prj_vec3 eye_remainder;            /* exact_eye - eye */
    prj_vec4 x_row, y_row, depth_row;  /* clip x, clip y (up) and depth of a point measured from `eye` */
    prj_vec2 centre, half_size;        /* of the viewport; half_size.y is negative if pixel y is down */
    prj_vec2 axis_pixel;               /* where the view axis meets the window */
    prj_vec3 per_pixel_x, per_pixel_y; /* the world step of one pixel where w = 1 */
    prj_intrinsics pinhole;            /* fx or fy is negative if the picture is mirrored, and NaN if orthographic */
    float far_limit;                   /* far, but finite */
    float q_0, q_1, per_q;             /* q where the buffer holds 0 and 1, and 1 / (q_1 - q_0); NaN if oblique */
    prj_vec4 oblique_q;                /* then q is this row times (NDC x, NDC y up, buffer value, 1) */
    bool oblique, rays_from_eye;
} prj_camera_terms;

/* Read any field. To change one, call prj_camera_init again. */
typedef struct prj_camera {
    prj_convention convention;
    prj_pose pose;  /* with unit forward and up at right angles */
    prj_vec3 right; /* the third unit axis */
    prj_lens lens;  /* as fitted to the viewport */
    prj_viewport viewport;
    prj_mat4 view_from_world, world_from_view; /* the view matrix, and the camera matrix */
    prj_mat4 clip_from_view, view_from_clip;   /* the projection matrix */
    prj_mat4 clip_from_world, world_from_clip; /* the view-projection matrix */
    prj_camera_terms terms;
} prj_camera;

PRJ_MUST_CHECK prj_status prj_camera_init(prj_camera *camera, prj_convention convention, prj_pose pose, prj_lens lens,
                                          prj_viewport viewport);

/* The model-view-projection matrix, multiplied in double: exact for a model near a camera far from the origin. */
prj_mat4 prj_clip_from_model(const prj_camera *camera, prj_mat4 world_from_model);

#endif
