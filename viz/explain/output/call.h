/* The libproj calls that rebuild a camera. */
#ifndef VIZ_EXPLAIN_CALL_H
#define VIZ_EXPLAIN_CALL_H

#include "explain/cameras/matrix.h"

/* C statements that give `camera`, `status` and `matrix`; and `distortion`, for a calibration. `matrix` is the 4x4 that
 * was read, column-major, or else the camera's own for OpenGL. */
char *rebuilding_call(const found_camera *c, const reading *r, prj_vec2 size);

#endif
