/* A pose says where a camera stands and which way it faces, in world space. The picture's right follows from the
 * convention's handedness. */
#ifndef PRJ_POSE_H
#define PRJ_POSE_H

#include "convention.h"

/* forward and up may have any length and need not be at right angles. If they are parallel within 1e-6 radians, up
 * becomes -z when looking down y, +z when looking up y, and +y when looking over 45 degrees from the y axis. */
typedef struct prj_pose {
    prj_vec3 eye, forward, up;
    prj_dvec3 exact_eye; /* set by the calls here, and ignored once it no longer rounds to `eye` */
} prj_pose;

/* prj_camera_init refuses the result if the eye is at the target or up is zero. */
prj_pose prj_look_at(prj_vec3 eye, prj_vec3 target, prj_vec3 up);
prj_pose prj_look_at_double(prj_dvec3 eye, prj_dvec3 target, prj_vec3 up);

/* The same pose with its eye moved, keeping every digit. */
prj_pose prj_pose_at(prj_pose pose, prj_dvec3 eye);

#endif
