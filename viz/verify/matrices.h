/* Some of a camera's matrices draw nothing, so all are also held against cglm's, entry by entry. */
#ifndef VIZ_VERIFY_MATRICES_H
#define VIZ_VERIFY_MATRICES_H

#include "plan.h"

/* The name of the first that differs, or NULL. */
const char *first_wrong_matrix(const camera_plan *plan, const prj_camera *camera);

#endif
