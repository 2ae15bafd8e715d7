/* Each function's answer, right or with one mistake, and the mistakes that it can be asked to make. */
#ifndef GRADE_ANSWERS_H
#define GRADE_ANSWERS_H

#include "exercise.h"

bool answer_screen(grade_guess guess, const grade_trial *trial, grade_result *result);
bool answer_look_at(grade_guess guess, const grade_trial *trial, grade_result *result);
bool answer_perspective(grade_guess guess, const grade_trial *trial, grade_result *result);
bool answer_clip(grade_guess guess, const grade_trial *trial, grade_result *result);
bool answer_interpolate(grade_guess guess, const grade_trial *trial, grade_result *result);
bool answer_texture_matrix(grade_guess guess, const grade_trial *trial, grade_result *result);
bool answer_lookup(grade_guess guess, const grade_trial *trial, grade_result *result);
bool answer_cube(grade_guess guess, const grade_trial *trial, grade_result *result);

extern const grade_suspect screen_suspects[], look_at_suspects[], perspective_suspects[], clip_suspects[],
    interpolate_suspects[], texture_matrix_suspects[], lookup_suspects[], cube_suspects[];

/* ---- What several of them share */

/* The step from -1..1 to 0..1, as a mistake in it would take it. */
typedef struct answer_bias {
    float scale, shift;
} answer_bias;

enum {
    PARTIAL_BIAS_FORMS = 3
};

answer_bias answer_bias_of(grade_guess guess);

/* Takes a coordinate that is rightly in 0..1 to where that step would have put it. */
float answer_rebias(grade_guess guess, float coordinate);

/* Whether a mistake's own test of this value against 0 could go either way. */
bool answer_is_tie(float value);

bool clip_same_vertex(const grade_trial *trial, const float a[4], const float b[4]);

#endif
