/* Cameras that were built elsewhere: other libraries' matrices, trackers' quaternions and OpenCV's calibrations. A pose
 * keeps all the digits that it is given. */
#ifndef PRJ_IMPORT_H
#define PRJ_IMPORT_H

#include "../core/frustum.h"

/* Hamilton's, as in glTF, OpenXR, ROS, GLM and Eigen. Some of those list w first, so name the members. */
typedef struct prj_quaternion {
    double x, y, z, w;
} prj_quaternion;

/* From a rotation and translation, which must be orthonormal within 0.002: scale, shear and mirrors are refused. */
PRJ_MUST_CHECK prj_status prj_pose_from_view_matrix(prj_convention convention, prj_mat4 view_from_world,
                                                    prj_pose *pose);
PRJ_MUST_CHECK prj_status prj_pose_from_camera_matrix(prj_convention convention, prj_mat4 world_from_view,
                                                      prj_pose *pose);

/* The rotation turns the view's axes into the world's: with none, the camera looks along -z, or +z if left-handed. */
PRJ_MUST_CHECK prj_status prj_pose_from_quaternion(prj_convention convention, prj_dvec3 eye, prj_quaternion rotation,
                                                   prj_pose *pose);

/* From OpenCV's camera = R world + t (x right, y down, z forward), with R row by row or as an rvec. OpenCV's world is
 * right-handed, so here and for a 3x4 matrix a left-handed convention is refused. */
PRJ_MUST_CHECK prj_status prj_pose_from_opencv(prj_convention convention, const double rotation[9],
                                               const double translation[3], prj_pose *pose);
PRJ_MUST_CHECK prj_status prj_pose_from_rvec(prj_convention convention, const double rvec[3], const double tvec[3],
                                             prj_pose *pose);

/* From K [R | t] row by row, at any scale and of either sign, for an image of `width` by `height` OpenCV pixels. */
PRJ_MUST_CHECK prj_status prj_camera_init_3x4(prj_camera *camera, prj_convention convention, const double matrix[12],
                                              float width, float height, float near_depth, float far_depth);

/* From a projection matrix in its own convention; prj_analyse needs none. Where a float matrix cannot fix a distant
 * far, this and prj_frustum_init take the farthest that fits, which may be INFINITY. */
PRJ_MUST_CHECK prj_status prj_lens_from_matrix(prj_convention convention, prj_mat4 clip_from_view, prj_lens *lens);

/* The same lens as a clip_from_view matrix of another convention. Where handedness differs, the result expects view z
 * negated. */
prj_mat4 prj_convert_projection(prj_mat4 clip_from_view, prj_convention from, prj_convention to);

/* From projection * view, which may be oblique or times a model matrix. Refuses one that is transposed, inverted or
 * multiplied in the wrong order. Gribb and Hartmann, "Fast extraction of viewing frustum planes", 2001. */
PRJ_MUST_CHECK prj_status prj_frustum_init(prj_frustum *frustum, prj_convention convention, prj_mat4 clip_from_world);

#endif
