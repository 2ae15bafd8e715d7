/* A flat surface seen in perspective is a homography: a 3x3 matrix and a divide, fixed by where four points land.
 *
 * Quads list their corners in order around the edge, either way round, in any one unit. */
#ifndef PRJ_HOMOGRAPHY_H
#define PRJ_HOMOGRAPHY_H

#include "convention.h"

/* [row][column], as OpenCV has it, on (x, y, 1). A matrix and its negative are the same map, so one that you write in
 * yourself does not say which side of its horizon is real. prj_homography_init makes w positive on that side, and
 * records that it has by copying the last row to `horizon`. */
typedef struct prj_homography {
    double at[3][3];
    double horizon[3];
} prj_homography;

/* The map that sends from[i] to to[i]. Exchange the two for its inverse. Refuses quads that cannot be views of one
 * flat shape, as when their corners are in different orders. */
PRJ_MUST_CHECK prj_status prj_homography_init(prj_homography *homography, const prj_vec2 from[4], const prj_vec2 to[4]);
PRJ_MUST_CHECK prj_status prj_homography_init_double(prj_homography *homography, const prj_dvec2 from[4],
                                                     const prj_dvec2 to[4]);

/* Refuses a point on the horizon, whose image is at infinity, or known to be beyond it, whose image is mirrored. */
PRJ_MUST_CHECK prj_status prj_homography_apply(const prj_homography *homography, prj_vec2 point, prj_vec2 *image);
PRJ_MUST_CHECK prj_status prj_homography_apply_double(const prj_homography *homography, prj_dvec2 point,
                                                      prj_dvec2 *image);

/* The 1 / w of each corner of a convex quad that is the picture of a rectangle, scaled so that the largest is 1.
 * Interpolate (u q, v q, q) and divide per pixel, and the texture shows no seam along the diagonal. */
PRJ_MUST_CHECK prj_status prj_quad_q(const prj_vec2 corners[4], float q[4]);

/* Keystone correction: a matrix to put after the projection. It moves NDC corners (-1,-1), (1,-1), (1,1), (-1,1) to a
 * convex quad in NDC, and shrinks z so that depth in the picture stays in range and in order. Clip before it, and undo
 * it to read the depth buffer, as examples/keystone.c does. */
PRJ_MUST_CHECK prj_status prj_keystone(const prj_vec2 corners[4], prj_mat4 *warped_from_clip);

#endif
