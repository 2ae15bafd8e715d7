#include "answers.h"

const grade_suspect interpolate_suspects[] = {
    {MISTAKE_AFFINE, 1, NULL},         {MISTAKE_TIMES_W, 2, NULL},
    {MISTAKE_NO_DIVIDE_BACK, 2, NULL}, {MISTAKE_LINEAR_W, 2, NULL},
    {MISTAKE_SWAPPED_ENDS, 1, NULL},   {MISTAKE_UNDIVIDED_VALUES, 1, NULL},
    {MISTAKE_FRACTION_ONLY, 1, NULL},  {0},
};

static float value_of(grade_guess guess, float a, float a_w, float b, float b_w, float t)
{
    const float over_w = mistaken_lerp(MISTAKE_NO_DIVIDE_BACK, a, a_w, b, b_w, t);
    const float inverse_w = mistaken_lerp(MISTAKE_NO_DIVIDE_BACK, 1, a_w, 1, b_w, t);
    switch (guess.fault) {
    case MISTAKE_TIMES_W:
        if (guess.form > 0)
            return prj_lerp(a * a_w, b * b_w, t);
        break;
    case MISTAKE_NO_DIVIDE_BACK:
        return guess.form ? over_w * inverse_w : over_w;
    case MISTAKE_LINEAR_W:
        return guess.form ? over_w / prj_lerp(a_w, b_w, t) : over_w * prj_lerp(a_w, b_w, t);
    case MISTAKE_SWAPPED_ENDS:
        return prj_lerp_perspective(a, a_w, b, b_w, 1 - t);
    case MISTAKE_UNDIVIDED_VALUES:
        return prj_lerp(a, b, t) / inverse_w;
    case MISTAKE_FRACTION_ONLY:
        return prj_surface_t(a_w, b_w, t);
    default:
        break;
    }
    return mistaken_lerp(guess.fault, a, a_w, b, b_w, t);
}

bool answer_interpolate(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    const float *in = trial->in;
    *result = (grade_result){.returned = value_of(guess, in[0], in[1], in[2], in[3], in[4])};
    return true;
}
