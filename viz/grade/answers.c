#include "answers.h"

answer_bias answer_bias_of(grade_guess guess)
{
    static const answer_bias partial[PARTIAL_BIAS_FORMS] = {{0.5f, 0}, {1, 0.5f}, {1, 1}};
    switch (guess.fault) {
    case MISTAKE_NO_BIAS:
        return (answer_bias){1, 0};
    case MISTAKE_BIAS_ORDER:
        return (answer_bias){0.5f, 0.25f};
    case MISTAKE_BIAS_TWICE:
        return (answer_bias){0.25f, 0.75f};
    case MISTAKE_PARTIAL_BIAS:
        return partial[guess.form];
    default:
        return (answer_bias){0.5f, 0.5f};
    }
}

float answer_rebias(grade_guess guess, float coordinate)
{
    const answer_bias bias = answer_bias_of(guess);
    return 2 * bias.scale * coordinate + (bias.shift - bias.scale);
}

bool answer_is_tie(float value)
{
    return !(fabsf(value) > 0.002f);
}

bool clip_same_vertex(const grade_trial *trial, const float a[4], const float b[4])
{
    for (int i = 0; i < 4; i++)
        if (!grade_close(trial->rounding[i], a[i], b[i]))
            return false;
    return true;
}
