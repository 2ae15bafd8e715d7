/* Right, or a named refusal. A call that can fail returns a status and leaves its output untouched.
 *
 * Per-point formulas have no status, so that they vectorise. Where no answer exists they give NaN, never a
 * plausible number. */
#ifndef PRJ_STATUS_H
#define PRJ_STATUS_H

#include "api.h"

typedef enum prj_status {
    PRJ_OK,
    PRJ_ERROR_NOT_FINITE,
    PRJ_ERROR_OVERFLOW,
    PRJ_ERROR_EYE_AT_TARGET,
    PRJ_ERROR_ZERO_UP,
    PRJ_ERROR_NOT_RIGID,
    PRJ_ERROR_MIRRORED,
    PRJ_ERROR_FOV_TOO_SMALL,
    PRJ_ERROR_FOV_TOO_LARGE,
    PRJ_ERROR_ASPECT,
    PRJ_ERROR_FOCAL_LENGTH,
    PRJ_ERROR_NEAR,
    PRJ_ERROR_FAR,
    PRJ_ERROR_EMPTY_LENS,
    PRJ_ERROR_INFINITE_ORTHOGRAPHIC,
    PRJ_ERROR_NOT_PERSPECTIVE,
    PRJ_ERROR_NOT_PROJECTION,
    PRJ_ERROR_CONVENTION,
    PRJ_ERROR_TRANSPOSED,
    PRJ_ERROR_EMPTY_VIEWPORT,
    PRJ_ERROR_SINGULAR,
    PRJ_ERROR_BEHIND,
    PRJ_ERROR_AT_INFINITY,
    PRJ_ERROR_NO_HIT,
    PRJ_ERROR_COLLINEAR,
    PRJ_ERROR_NOT_CONVEX,
    PRJ_ERROR_INDEX,
    PRJ_ERROR_CAPACITY,
    PRJ_ERROR_NOT_A_CAMERA,
    PRJ_ERROR_INTEGER_ASPECT,
    PRJ_ERROR_INVERSE_ASPECT,
    PRJ_ERROR_WRONG_ORDER,
    PRJ_ERROR_INVERTED,
    PRJ_ERROR_NOT_ROTATION,
    PRJ_ERROR_SKEW,
    PRJ_ERROR_LENS_MODEL,
    PRJ_ERROR_COEFFICIENTS,
    PRJ_ERROR_THIN_PRISM,
    PRJ_ERROR_PLANE_UNSEEN,
    PRJ_ERROR_EMPTY_SHAPE,
    PRJ_ERROR_STRIDE
} prj_status;

/* One line that names the cause and the fix. Never NULL; the text is static. */
const char *prj_status_message(prj_status status);

#endif
