#include "answers.h"

const grade_suspect look_at_suspects[] = {
    {MISTAKE_TRANSPOSED, 3, NULL},
    {MISTAKE_NO_INVERSE, 1, NULL},
    {MISTAKE_HANDEDNESS, 2, NULL},
    {MISTAKE_WRONG_ORDER, 1, NULL},
    {MISTAKE_CROSS_ORDER, 3, NULL},
    {MISTAKE_NO_TRANSLATION, 1, NULL},
    {MISTAKE_TRANSLATION_SIGN, 8, NULL},
    {MISTAKE_TARGET_AS_DIRECTION, 1, NULL},
    {MISTAKE_RAW_UP, 2, NULL},
    {MISTAKE_NOT_NORMALISED, 1, NULL},
    {0},
};

/* -1 for each axis whose bit is set, and otherwise 1. */
static prj_vec3 signs_of(int bits)
{
    return (prj_vec3){bits & 1 ? -1 : 1, bits & 2 ? -1 : 1, bits & 4 ? -1 : 1};
}

static prj_mat4 scale_rows(prj_vec3 scales, prj_mat4 view)
{
    return prj_mat4_multiply(prj_mat4_scaling(scales), view);
}

static prj_mat4 with_translation(prj_mat4 view, prj_vec3 translation)
{
    view.m[12] = translation.x, view.m[13] = translation.y, view.m[14] = translation.z;
    return view;
}

static prj_mat4 with_up_row(prj_mat4 view, prj_vec3 up, prj_vec3 eye)
{
    view.m[1] = up.x, view.m[5] = up.y, view.m[9] = up.z, view.m[13] = -prj_dot(up, eye);
    return view;
}

/* The length of an axis in the student's matrix, if it has one. */
static float axis_length(const grade_trial *trial, int row)
{
    const float *given = trial->results[BY_STUDENT].out;
    const float length = prj_length((prj_vec3){given[row], given[4 + row], given[8 + row]});
    return length > 0 ? length : 1;
}

static prj_mat4 view_of(grade_guess guess, const grade_trial *trial)
{
    const prj_mat4 view = trial->camera.view_from_world;
    const prj_vec3 eye = grade_vec3(trial->in), up = grade_vec3(trial->in + 6), translation = grade_vec3(view.m + 12);
    const prj_mat4 turn = with_translation(view, (prj_vec3){0, 0, 0});
    const prj_mat4 turned_back = with_translation(prj_mat4_transpose(turn), translation);
    switch (guess.fault) {
    case MISTAKE_TRANSPOSED: /* all of it, only the turn, or only the translation */
        if (guess.form > 0)
            return guess.form == 1 ? turned_back : prj_mat4_transpose(turned_back);
        break;
    case MISTAKE_HANDEDNESS:
        if (guess.form > 0)
            return scale_rows(signs_of(4), view);
        break;
    case MISTAKE_CROSS_ORDER:
        return scale_rows(signs_of(guess.form + 1), view);
    case MISTAKE_NO_TRANSLATION:
        return turn;
    case MISTAKE_TRANSLATION_SIGN: /* on any of the axes, or the eye itself is added */
        return with_translation(view, guess.form ? grade_vec3(scale_rows(signs_of(guess.form), view).m + 12) : eye);
    case MISTAKE_RAW_UP:
        return with_up_row(view, guess.form ? prj_normalize(up) : up, eye);
    case MISTAKE_NOT_NORMALISED:
        return scale_rows((prj_vec3){axis_length(trial, 0), axis_length(trial, 1), axis_length(trial, 2)}, view);
    default:
        break;
    }
    return mistaken_view(guess.fault, &trial->camera);
}

bool answer_look_at(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    if (guess.fault != MISTAKE_TARGET_AS_DIRECTION) {
        *result = grade_matrix_result(view_of(guess, trial));
        return true;
    }
    const prj_pose pose = {
        .eye = grade_vec3(trial->in), .forward = grade_vec3(trial->in + 3), .up = grade_vec3(trial->in + 6)};
    if (!(grade_sine(pose.forward, pose.up) > 0.1f))
        return false;
    *result = grade_matrix_result(grade_camera(pose, trial->camera.lens).view_from_world);
    return true;
}
