#include "answers.h"

/* ---- texture_matrix */

const grade_suspect texture_matrix_suspects[] = {
    {MISTAKE_NO_BIAS, 1, NULL},
    {MISTAKE_FLIPPED_V, 1, NULL},
    {MISTAKE_DEPTH_RANGE, 1, NULL},
    {MISTAKE_WRONG_ORDER, 5, NULL},
    {MISTAKE_TRANSPOSED, 2, "camera"},
    {MISTAKE_BIAS_ORDER, 1, NULL},
    {MISTAKE_BIAS_TWICE, 1, NULL},
    {MISTAKE_PARTIAL_BIAS, PARTIAL_BIAS_FORMS, NULL},
    {MISTAKE_BIAS_WITHOUT_W, 3, NULL},
    {MISTAKE_MISSING_MATRIX, 2, NULL},
    {MISTAKE_ENTRYWISE_PRODUCT, 2, "camera"},
    {0},
};

static prj_mat4 product_of(prj_mat4 a, prj_mat4 b, prj_mat4 c)
{
    return prj_mat4_multiply(a, prj_mat4_multiply(b, c));
}

static prj_mat4 entrywise(prj_mat4 a, prj_mat4 b)
{
    for (int i = 0; i < 16; i++)
        a.m[i] *= b.m[i];
    return a;
}

/* Halves and adds a half: to the translation alone, to the first three rows, or to every number. */
static prj_mat4 biased_without_w(prj_mat4 matrix, int form)
{
    for (int i = 0; i < 16; i++)
        if (i % 4 < 3 || form == 2)
            matrix.m[i] = matrix.m[i] / 2 + (i >= 12 || form > 0 ? 0.5f : 0);
    return matrix;
}

static prj_mat4 texture_of(grade_guess guess, const prj_camera *projector)
{
    const prj_mat4 b = prj_texture_bias(PRJ_OPENGL, PRJ_V_UP);
    const prj_mat4 p = projector->clip_from_view, v = projector->view_from_world;
    const answer_bias step = answer_bias_of(guess);
    switch (guess.fault) {
    case MISTAKE_WRONG_ORDER:
        if (guess.form > 0) {
            const prj_mat4 *const orders[][3] = {{&b, &v, &p}, {&p, &v, &b}, {&p, &b, &v}, {&v, &b, &p}};
            return product_of(*orders[guess.form - 1][0], *orders[guess.form - 1][1], *orders[guess.form - 1][2]);
        }
        break;
    case MISTAKE_TRANSPOSED:
        if (guess.form > 0)
            return product_of(prj_mat4_transpose(b), p, v);
        break;
    case MISTAKE_BIAS_ORDER:
    case MISTAKE_BIAS_TWICE:
    case MISTAKE_PARTIAL_BIAS:
        return product_of(prj_mat4_translation((prj_vec3){step.shift, step.shift, step.shift}),
                          prj_mat4_scaling((prj_vec3){step.scale, step.scale, step.scale}), projector->clip_from_world);
    case MISTAKE_BIAS_WITHOUT_W:
        return biased_without_w(projector->clip_from_world, guess.form);
    case MISTAKE_MISSING_MATRIX:
        return prj_mat4_multiply(b, guess.form ? v : p);
    case MISTAKE_ENTRYWISE_PRODUCT:
        return guess.form ? prj_mat4_multiply(b, entrywise(p, v)) : entrywise(b, entrywise(p, v));
    default:
        break;
    }
    return mistaken_texture_product(guess.fault, projector, PRJ_V_UP);
}

bool answer_texture_matrix(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    *result = grade_matrix_result(texture_of(guess, &trial->camera));
    return true;
}

/* ---- projector_lookup */

const grade_suspect lookup_suspects[] = {
    {MISTAKE_BACK_PROJECTION, 1, NULL},
    {MISTAKE_NO_FACING, 1, NULL},
    {MISTAKE_NO_BIAS, 1, "projector"},
    {MISTAKE_FLIPPED_V, 1, "projector"},
    {MISTAKE_TRANSPOSED, 1, "camera"},
    {MISTAKE_FACING_REVERSED, 1, NULL},
    {MISTAKE_FACING_DIRECTION, 4, NULL},
    {MISTAKE_DEPTH_LIMITS, 3, NULL},
    {MISTAKE_SLIDE_BOUNDS, 15, NULL},
    {MISTAKE_BIAS_TWICE, 2, "projector"},
    {MISTAKE_NO_DIVIDE, 2, "projector"},
    {MISTAKE_NO_TRANSLATION, 1, "camera"},
    {0},
};

/* The numbers that must all be positive for a point to be lit. */
typedef enum test {
    TEST_LEFT,
    TEST_RIGHT,
    TEST_BOTTOM,
    TEST_TOP,
    TEST_FRONT,
    TEST_FACING,
    TEST_NEAR,
    TEST_FAR,
    TESTS
} test;

static void set_bounds(float tests[TESTS], prj_vec3 uv)
{
    tests[TEST_LEFT] = uv.x, tests[TEST_RIGHT] = 1 - uv.x, tests[TEST_BOTTOM] = uv.y, tests[TEST_TOP] = 1 - uv.y;
}

/* The lookup through the matrix, step by step, so that one step can go wrong. */
static bool look_up_by_hand(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    const prj_vec3 eye = grade_vec3(trial->in + 16), at = grade_vec3(trial->in + 19);
    const prj_vec4 world = {at.x, at.y, at.z, guess.fault == MISTAKE_NO_TRANSLATION ? 0 : 1};
    const prj_vec4 slide = prj_mat4_transform(prj_mat4_from_columns(trial->in), world);
    const prj_vec3 divided = blind_divide(slide), normal = grade_vec3(trial->in + 22);
    const prj_vec3 ways[] = {eye, prj_scale(at, -1), at, prj_scale(trial->camera.pose.forward, -1)};
    float tests[TESTS] = {[TEST_FRONT] = slide.w, prj_facing(&trial->camera, at, normal), 1, 1};
    prj_vec3 uv = divided;
    if (guess.fault == MISTAKE_BIAS_TWICE)
        uv = (prj_vec3){answer_rebias(guess, uv.x), answer_rebias(guess, uv.y), 0};
    if (guess.fault == MISTAKE_NO_DIVIDE)
        uv = (prj_vec3){slide.x, slide.y, 0};

    /* The second form of those two tests the right u and v, and spoils them afterwards. */
    set_bounds(tests, guess.form ? divided : uv);
    if (guess.fault == MISTAKE_FACING_REVERSED)
        tests[TEST_FACING] *= -1;
    if (guess.fault == MISTAKE_FACING_DIRECTION)
        tests[TEST_FACING] = prj_dot(normal, ways[guess.form]);
    if (guess.fault == MISTAKE_DEPTH_LIMITS)
        tests[TEST_NEAR] = guess.form != 1 ? slide.z : 1, tests[TEST_FAR] = guess.form != 0 ? 1 - divided.z : 1;

    /* Any of the four sides may be forgotten. With all four, the first form, the point is lit wherever it is. */
    for (int side = 0; guess.fault == MISTAKE_SLIDE_BOUNDS && side < 4; side++)
        if ((15 - guess.form) >> side & 1)
            tests[side] = 1;

    *result = (grade_result){1, {uv.x, uv.y}};
    for (test i = 0; i < TESTS; i++) {
        if (answer_is_tie(tests[i]))
            return false;
        result->returned = tests[i] < 0 ? 0 : result->returned;
    }
    return true;
}

bool answer_lookup(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    if (guess.fault >= MISTAKE_COUNT)
        return look_up_by_hand(guess, trial, result);
    const prj_lookup lookup = mistaken_matrix_lookup(guess.fault, &trial->camera, PRJ_V_UP, grade_vec3(trial->in + 19),
                                                     grade_vec3(trial->in + 22));
    const float u = lookup.texture.x, v = lookup.texture.y;
    *result = (grade_result){!lookup.unlit, {u, v}};
    const bool moves_slide = guess.fault == MISTAKE_NO_BIAS || guess.fault == MISTAKE_TRANSPOSED;
    return !moves_slide || !(answer_is_tie(u * (1 - u)) || answer_is_tie(v * (1 - v)));
}
