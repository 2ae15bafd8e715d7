#include "exercise.h"

const grade_function *const grade_functions[GRADE_FUNCTIONS] = {
    &grade_screen,      &grade_look_at,        &grade_perspective,      &grade_clip,
    &grade_interpolate, &grade_texture_matrix, &grade_projector_lookup, &grade_cube,
};
