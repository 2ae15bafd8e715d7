/* A real camera is a pinhole and then a bend, which grows with the distance from the axis. These calls take a camera
 * for the pose and the pinhole, and work in image pixels, as OpenCV counts them. Near and far play no part.
 *
 *     (a, b) = (x, y) / z        or, for a fisheye, (x, y) scaled until its length is the angle from the axis
 *     q = a a + b b              g = (1 + k1 q + k2 q^2 + ...) / (1 + k4 q + k5 q^2 + k6 q^3)
 *     u = fx (a g + 2 p1 a b + p2 (q + 2 a a)) + cx
 *     v = fy (b g + 2 p2 a b + p1 (q + 2 b b)) + cy
 */
#ifndef PRJ_DISTORTION_H
#define PRJ_DISTORTION_H

#include "../core/project.h"

typedef struct prj_distortion {
    bool fisheye, rational;
    float above[4], below[3], p1, p2; /* the coefficients of (g - 1)'s numerator and denominator, and tangential ones */
    float q_limit, bent_q_limit;      /* q where the model turns back, and how large it is there after the bend */
} prj_distortion;

typedef struct prj_imaged {
    prj_vec2 pixel;   /* NaN for a point that has none */
    unsigned outside; /* a side of the picture, PRJ_BEHIND or PRJ_BEYOND_LENS; 0 if the point is in the picture */
} prj_imaged;

/* `model` is "opencv", with k1, k2, p1, p2 and then k3 or k3..k6, or "fisheye", with k1..k4. The names that ROS, Kalibr
 * and COLMAP have for those two will do as well, in any letter case. */
PRJ_MUST_CHECK prj_status prj_distortion_init(prj_distortion *distortion, const char *model, const double *coefficients,
                                              size_t count);

/* The ray from the eye through a pixel. Its direction is NaN if nothing bends that far, or with no perspective. */
prj_ray prj_distorted_ray(const prj_camera *camera, const prj_distortion *distortion, prj_vec2 pixel);

prj_imaged prj_project_distorted(const prj_camera *camera, const prj_distortion *distortion, prj_vec3 world);
prj_imaged prj_project_distorted_double(const prj_camera *camera, const prj_distortion *distortion, prj_dvec3 world);

#endif
