/* From a matrix back to the cameras that could have built it.
 *
 * A matrix seldom has one reading. It does not say whether it lists rows or columns, and depth -1..1 with near 0.1 is
 * also 0..1 with near 0.1998. Readings are therefore ranked: common conventions, round distances and upright cameras
 * come first. */
#ifndef PRJ_ANALYSE_H
#define PRJ_ANALYSE_H

#include "../core/camera.h"

typedef enum prj_matrix_kind { PRJ_PROJECTION_MATRIX, PRJ_VIEW_MATRIX, PRJ_VIEW_PROJECTION_MATRIX } prj_matrix_kind;

// clang-format off
typedef enum prj_measure {
    PRJ_MEASURE_NEAR, PRJ_MEASURE_FAR,
    PRJ_MEASURE_FOV_X, PRJ_MEASURE_FOV_Y,     /* radians; 0 if orthographic */
    PRJ_MEASURE_WIDTH, PRJ_MEASURE_HEIGHT,    /* at depth 1 */
    PRJ_MEASURE_ASPECT,
    PRJ_MEASURE_SHIFT_X, PRJ_MEASURE_SHIFT_Y, /* from the axis to the picture's centre, in widths and heights */
    PRJ_MEASURE_EYE_X, PRJ_MEASURE_EYE_Y, PRJ_MEASURE_EYE_Z,
    PRJ_MEASURES
} prj_measure;
// clang-format on

/* The best estimate, and the limits that rounding allows. */
typedef struct prj_range {
    float value, low, high;
} prj_range;

/* Where the matrix has no pose, `pose` is the one whose view matrix is the identity; where it has no lens, `lens` is a
 * box of side 2. An orthographic view-projection fixes only a box, so its eye is put at the centre of the near face. */
typedef struct prj_reading {
    prj_matrix_kind kind;
    bool transposed;           /* the floats list rows, not columns */
    bool z_negated;            /* a view matrix that also changes handedness, by negating its z row */
    float scale;               /* the matrix is the camera's times this, as after a uniform model scale; else 1 */
    float oddness;             /* the rank: lower is likelier, and 1 is about one more digit in near */
    prj_convention convention; /* no matrix shows pixel_y_down: it is set to depth_zero_to_one, as in the presets */
    prj_pose pose;
    prj_lens lens; /* near and far are the roundest that fit; far is INFINITY if that fits */
    prj_range measures[PRJ_MEASURES];
} prj_reading;

typedef struct prj_analysis {
    size_t count;
    prj_reading readings[68]; /* likeliest first; two orders of 16 projections, 16 view-projections and 2 views */
} prj_analysis;

/* `rounding` is how far printing may have moved each entry: 0.0005 for three decimals, or all 0. A float's own rounding
 * is always allowed for. PRJ_ERROR_NEAR and PRJ_ERROR_FAR mean a perspective camera in all but its depth row. */
PRJ_MUST_CHECK prj_status prj_analyse(prj_mat4 matrix, prj_mat4 rounding, prj_analysis *analysis);

#endif
