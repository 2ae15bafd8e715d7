#include "status.h"

static const char *const messages[] = {
    [PRJ_OK] = "no error",
    [PRJ_ERROR_NOT_FINITE] = "a parameter is NaN or infinite: only a perspective far distance may be INFINITY",
    [PRJ_ERROR_OVERFLOW] = "the result is too large or too small for a float: use units closer to the scene's size",
    [PRJ_ERROR_EYE_AT_TARGET] = "the eye is at the target, so there is no view direction: move one of them",
    [PRJ_ERROR_ZERO_UP] = "the up vector is zero: give a direction such as (0, 1, 0)",
    [PRJ_ERROR_NOT_RIGID] = "the matrix is not a rotation and a translation: remove any scale, or transpose it",
    [PRJ_ERROR_MIRRORED] = "the picture would be mirrored: check left_handed, and that no single axis is negated",
    [PRJ_ERROR_FOV_TOO_SMALL] = "the field of view is 0 or negative: give an angle between 0 and pi radians",
    [PRJ_ERROR_FOV_TOO_LARGE] = "the field of view is pi or more (a half-angle, pi/2): degrees? Use prj_radians",
    [PRJ_ERROR_ASPECT] = "the aspect ratio is not positive and finite: integer division, or a window of height 0?",
    [PRJ_ERROR_FOCAL_LENGTH] = "a focal length, sensor size or image size is 0 or negative: all must be positive",
    [PRJ_ERROR_NEAR] = "a perspective near distance is 0 or negative: give a positive distance such as 0.1",
    [PRJ_ERROR_FAR] = "far is not beyond near: to reverse depth, keep near < far and set reversed_z in the convention",
    [PRJ_ERROR_EMPTY_LENS] = "left equals right, or bottom equals top: give the lens a width and a height",
    [PRJ_ERROR_INFINITE_ORTHOGRAPHIC] = "an orthographic lens cannot have an infinite far: give a finite distance",
    [PRJ_ERROR_NOT_PERSPECTIVE] = "the lens is orthographic or mirrored, so it has no focal length in pixels",
    [PRJ_ERROR_NOT_PROJECTION] = "the matrix is not a projection alone: is it transposed, oblique or times a view?",
    [PRJ_ERROR_CONVENTION] =
        "the matrix is no camera in this convention: check left_handed, reversed_z, near and the product's order",
    [PRJ_ERROR_TRANSPOSED] = "the matrix is a camera's, but transposed: translation belongs in m[12..14]",
    [PRJ_ERROR_EMPTY_VIEWPORT] = "the viewport or map, less any margin, is empty: minimised window? Skip this frame",
    [PRJ_ERROR_SINGULAR] = "the matrix is singular within rounding: a scale or near of 0, or an eye too far out?",
    [PRJ_ERROR_BEHIND] = "it is behind the eye (w <= 0), or a shape short of near: clip before dividing",
    [PRJ_ERROR_AT_INFINITY] = "the point is at or past infinity: it has only a direction (prj_sky_direction)",
    [PRJ_ERROR_NO_HIT] = "the ray misses: it runs past the shape, or points away from it",
    [PRJ_ERROR_COLLINEAR] = "three of the points lie on one line: move them apart",
    [PRJ_ERROR_NOT_CONVEX] = "the quad is not convex: give its corners in order around the edge",
    [PRJ_ERROR_INDEX] = "an index is out of range: check the vertex count or the cube face",
    [PRJ_ERROR_CAPACITY] = "the result does not fit: give a larger buffer or fewer vertices",
    [PRJ_ERROR_NOT_A_CAMERA] = "the matrix is no projection, view or view-projection in either storage order",
    [PRJ_ERROR_INTEGER_ASPECT] =
        "the aspect is the viewport's after integer division: divide floats, or set lens.fit = PRJ_STRETCH",
    [PRJ_ERROR_INVERSE_ASPECT] =
        "the aspect is the viewport's height / width: give width / height, or set lens.fit = PRJ_STRETCH",
    [PRJ_ERROR_WRONG_ORDER] = "the matrix is view * projection, or an inverse: give projection * view",
    [PRJ_ERROR_INVERTED] = "the matrix is a camera's, but inverted: give clip_from_world, not world_from_clip",
    [PRJ_ERROR_NOT_ROTATION] = "the quaternion's length is not 1, or the rvec's is above 2 pi: angles, or degrees?",
    [PRJ_ERROR_SKEW] = "the matrix shears the picture by over 0.05 px: calibrate with no skew, or check its row order",
    [PRJ_ERROR_LENS_MODEL] =
        "the lens model is neither \"opencv\" nor \"fisheye\": give its terms as one, or calibrate again",
    [PRJ_ERROR_COEFFICIENTS] =
        "the distortion coefficients are not k1, k2, p1, p2 and 0, 1 or 4 more, or a fisheye's 4: leave out fx to cy",
    [PRJ_ERROR_THIN_PRISM] = "OpenCV's thin prism and tilted sensor models are not supported: calibrate without them",
    [PRJ_ERROR_PLANE_UNSEEN] = "the mirror or near plane is out of view, edge on, or has no normal: skip it this frame",
    [PRJ_ERROR_EMPTY_SHAPE] = "the box, sphere or direction has no size, or a negative one: check min, max or radius",
    [PRJ_ERROR_STRIDE] = "give the points as either floats or doubles, with a stride in bytes that spans a whole point",
};

const char *prj_status_message(prj_status status) {
    return (size_t)status < sizeof messages / sizeof *messages ? messages[status] : "unknown status";
}
