/* One suite per module of libproj. CK_RUN_SUITE=lens runs one alone. */
#ifndef TESTS_LIBPROJ_SUITES_H
#define TESTS_LIBPROJ_SUITES_H

#include "scene.h"

Suite *status_suite(void);
Suite *vector_suite(void);
Suite *matrix_suite(void);
Suite *convention_suite(void);
Suite *pose_suite(void);
Suite *lens_suite(void);
Suite *camera_suite(void);
Suite *depth_suite(void);
Suite *project_suite(void);
Suite *screen_suite(void);
Suite *stages_suite(void);
Suite *clip_suite(void);
Suite *frustum_suite(void);
Suite *interpolate_suite(void);
Suite *homography_suite(void);
Suite *projector_suite(void);
Suite *decal_suite(void);
Suite *sky_suite(void);
Suite *import_pose_suite(void);
Suite *import_projection_suite(void);
Suite *distortion_suite(void);
Suite *derived_suite(void);
Suite *overlay_suite(void);
Suite *hit_suite(void);
Suite *finite_suite(void);
Suite *batch_suite(void);
Suite *accuracy_suite(void);

#endif
