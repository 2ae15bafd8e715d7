#include "answers.h"

const grade_suspect cube_suspects[] = {
    {MISTAKE_MIRRORED_CUBE, 1, NULL},
    {MISTAKE_FLIPPED_V, 2, NULL},
    {MISTAKE_MIRRORED_S, 1, NULL},
    {MISTAKE_SIGNED_DIVIDE, 1, NULL},
    {MISTAKE_FACE_DIRECTION, 1, NULL},
    {MISTAKE_OPPOSITE_FACE, 2, NULL},
    {MISTAKE_MIXED_AXES, 1, NULL},
    {MISTAKE_NO_DIVIDE, 1, NULL},
    {MISTAKE_BY_DISTANCE, 1, NULL},
    {MISTAKE_NO_BIAS, 1, NULL},
    {MISTAKE_BIAS_ORDER, 1, "projector"},
    {MISTAKE_BIAS_TWICE, 1, NULL},
    {MISTAKE_PARTIAL_BIAS, PARTIAL_BIAS_FORMS, NULL},
    {MISTAKE_MAJOR_AXIS, 1, NULL},
    {MISTAKE_ROUNDED, 1, NULL},
    {0},
};

/* A direction's parts along a face's s, its t and the way to its middle. */
static prj_vec3 parts_on(prj_cube_face face, prj_vec3 direction)
{
    const float across = prj_dot(direction, prj_cube_direction((prj_cube_texel){face, 1, 0.5f}));
    const float down = prj_dot(direction, prj_cube_direction((prj_cube_texel){face, 0.5f, 1}));
    const float depth = prj_dot(direction, prj_cube_direction((prj_cube_texel){face, 0.5f, 0.5f}));
    return (prj_vec3){(float)G_SQRT2 * across - depth, (float)G_SQRT2 * down - depth, depth};
}

static prj_cube_texel divided_by(float divisor, prj_cube_face face, prj_vec3 direction)
{
    const prj_vec3 parts = parts_on(face, direction);
    return (prj_cube_texel){face, 0.5f + parts.x / divisor / 2, 0.5f + parts.y / divisor / 2};
}

/* Each of s and t, or its mirror image if that is nearer to the student's. */
static prj_cube_texel mirrored_as_given(prj_cube_texel texel, const grade_result *given)
{
    return (prj_cube_texel){texel.face, (texel.s > 0.5f) == (given->out[0] > 0.5f) ? texel.s : 1 - texel.s,
                            (texel.t > 0.5f) == (given->out[1] > 0.5f) ? texel.t : 1 - texel.t};
}

static prj_cube_texel texel_of(grade_guess guess, prj_vec3 direction, const grade_result *given)
{
    const prj_cube_texel right = mistaken_cube_lookup(guess.fault, direction);
    const prj_cube_face face = right.face;
    const prj_cube_face given_face =
        given->returned >= 0 && given->returned < 6 ? (prj_cube_face)given->returned : face;
    const float depth = parts_on(face, direction).z, given_depth = fabsf(parts_on(given_face, direction).z);
    switch (guess.fault) {
    case MISTAKE_FLIPPED_V: /* everywhere, or only where t runs along y */
        return guess.form == 1 && face / 2 == 1 ? right : mistaken_cube_texel(guess.fault, right);
    case MISTAKE_MIRRORED_S:
        return (prj_cube_texel){face, 1 - right.s, right.t};
    case MISTAKE_SIGNED_DIVIDE:
        return divided_by(face % 2 ? -depth : depth, face, direction);
    case MISTAKE_FACE_DIRECTION:
        return mirrored_as_given(right, given);
    case MISTAKE_OPPOSITE_FACE:
        return guess.form ? divided_by(depth, face ^ 1, direction) : (prj_cube_texel){face ^ 1, right.s, right.t};
    case MISTAKE_MIXED_AXES:
        return (prj_cube_texel){face, right.t, right.s};
    case MISTAKE_NO_DIVIDE:
        return divided_by(1, face, direction);
    case MISTAKE_BY_DISTANCE:
        return divided_by(prj_length(direction), face, direction);
    case MISTAKE_MAJOR_AXIS:
        if (given_face / 2 == face / 2)
            return right;
        return mirrored_as_given(divided_by(given_depth, given_face, direction), given);
    case MISTAKE_ROUNDED: /* any face that ties with the right one once the sizes are whole */
        return divided_by(truncf(depth), truncf(given_depth) == truncf(depth) ? given_face : face, direction);
    default:
        return (prj_cube_texel){face, answer_rebias(guess, right.s), answer_rebias(guess, right.t)};
    }
}

bool answer_cube(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    const prj_vec3 direction = grade_vec3(trial->in);
    const prj_cube_texel texel =
        guess.fault ? texel_of(guess, direction, &trial->results[BY_STUDENT]) : prj_cube_lookup(direction);
    *result = (grade_result){texel.face, {texel.s, texel.t}};

    /* A divide by 0, or almost, leaves no digits to compare. */
    return fabsf(texel.s) < 20 && fabsf(texel.t) < 20;
}
