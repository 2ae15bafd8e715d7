#include "answers.h"

#include <string.h>

const grade_suspect clip_suspects[] = {
    {MISTAKE_NO_CLIP, 2, NULL},     {MISTAKE_DEPTH_RANGE, 1, NULL},  {MISTAKE_DROPPED_WHOLE, 1, NULL},
    {MISTAKE_WRONG_PLANE, 4, NULL}, {MISTAKE_W_TEST, 3, NULL},       {MISTAKE_EARLY_DIVIDE, 3, NULL},
    {MISTAKE_WRONG_CUT, 8, NULL},   {MISTAKE_W_NOT_CUT, 5, NULL},    {MISTAKE_OPEN_OUTLINE, 1, NULL},
    {MISTAKE_WINDING, 1, NULL},     {MISTAKE_VERTEX_ORDER, 1, NULL}, {0},
};

static void add_vertex(grade_result *result, prj_vec4 vertex)
{
    memcpy(&result->out[4 * (int)result->returned++], &vertex, sizeof vertex);
}

static bool clip_with_libproj(mistake fault, const prj_vec4 corners[3], grade_result *result)
{
    prj_polygon polygon = {.count = 3};
    for (int i = 0; i < 3; i++)
        polygon.vertices[i].clip = corners[i];
    if (mistaken_clip_near(fault, PRJ_OPENGL, &polygon) != PRJ_OK)
        return false;
    for (size_t i = 0; i < polygon.count; i++)
        add_vertex(result, polygon.vertices[i].clip);
    return true;
}

/* What the mistake takes to be positive inside. */
static float margin_of(grade_guess guess, prj_vec4 v)
{
    if (guess.fault == MISTAKE_WRONG_PLANE)
        return (float[]){v.z - v.w, v.w - v.z, -v.z - v.w, v.z + 1}[guess.form];
    if (guess.fault == MISTAKE_W_TEST && guess.form == 0)
        return v.w;
    return guess.fault == MISTAKE_DEPTH_RANGE ? v.z : v.z + v.w;
}

static bool is_inside(grade_guess guess, prj_vec4 v)
{
    if (guess.fault == MISTAKE_EARLY_DIVIDE && guess.form == 0)
        return blind_divide(v).z >= -1;
    return margin_of(guess, v) >= 0 && (v.w > 0 || guess.fault != MISTAKE_W_TEST || guess.form != 1);
}

static prj_vec4 cut(grade_guess guess, prj_vec4 from, prj_vec4 to)
{
    const float a = margin_of(guess, from), b = margin_of(guess, to), right = a / (a - b);
    const float fractions[] = {1 - right,
                               -right,
                               right - 1,
                               0.5f,
                               a / (a + b),
                               a / (from.z - to.z),
                               from.z / (from.z - to.z),
                               from.w / (from.w - to.w)};
    const float t = guess.fault == MISTAKE_WRONG_CUT ? fractions[guess.form] : right;
    const float stand_ins[] = {from.w, to.w, a > 0 ? from.w : to.w, 1, 0};
    return (prj_vec4){prj_lerp(from.x, to.x, t), prj_lerp(from.y, to.y, t), prj_lerp(from.z, to.z, t),
                      guess.fault == MISTAKE_W_NOT_CUT ? stand_ins[guess.form] : prj_lerp(from.w, to.w, t)};
}

/* The walk round the edges, which libproj cannot be made to get wrong in these ways. */
static void clip_by_hand(grade_guess guess, const prj_vec4 corners[3], grade_result *result)
{
    const int step = guess.fault == MISTAKE_WINDING ? 2 : 1;
    for (int i = 0; i < 3; i++) {
        const prj_vec4 from = corners[i * step % 3], to = corners[(i + 1) * step % 3];
        if (is_inside(guess, from))
            add_vertex(result, from);
        if (is_inside(guess, from) != is_inside(guess, to) && (i < 2 || guess.fault != MISTAKE_OPEN_OUTLINE))
            add_vertex(result, cut(guess, from, to));
    }
    if (guess.fault == MISTAKE_EARLY_DIVIDE && guess.form > 0)
        for (int i = 0; i < 4 * (int)result->returned; i++)
            result->out[i] /= i % 4 < 3 || guess.form == 1 ? result->out[i | 3] : 1;
}

static bool has_each_vertex(const grade_trial *trial, const grade_result *of, const grade_result *in)
{
    int found = 0;
    for (int i = 0; i < (int)of->returned; i++)
        for (int j = 0; j < (int)of->returned; j++)
            found |= clip_same_vertex(trial, &of->out[4 * i], &in->out[4 * j]) << i;
    return of->returned == in->returned && found == (1 << (int)of->returned) - 1;
}

static bool is_tie(grade_guess guess, prj_vec4 corner)
{
    const bool uses_w = guess.fault == MISTAKE_W_TEST || guess.fault == MISTAKE_EARLY_DIVIDE;
    return answer_is_tie(margin_of(guess, corner)) || (uses_w && answer_is_tie(corner.w));
}

bool answer_clip(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    prj_vec4 corners[3];
    memcpy(corners, trial->in, sizeof corners);
    *result = (grade_result){0};
    if (guess.fault && (is_tie(guess, corners[0]) || is_tie(guess, corners[1]) || is_tie(guess, corners[2])))
        return false;

    /* Two forms drop what is wholly outside, or wholly behind the eye, before anything else. */
    if (guess.fault == MISTAKE_NO_CLIP && guess.form == 1 && trial->results[BY_LIBPROJ].returned == 0)
        return true;
    if (guess.fault == MISTAKE_W_TEST && guess.form == 2 && fmaxf(corners[0].w, fmaxf(corners[1].w, corners[2].w)) < 0)
        return true;
    if (guess.fault < MISTAKE_COUNT)
        return clip_with_libproj(guess.fault, corners, result);

    clip_by_hand(guess, corners, result);
    if (guess.fault == MISTAKE_VERTEX_ORDER && has_each_vertex(trial, result, &trial->results[BY_STUDENT]))
        *result = trial->results[BY_STUDENT];

    /* A cut that is flung far away, by a divide by almost 0, has no digits to compare. */
    for (int i = 0; i < 4 * (int)result->returned; i++)
        if (!(fabsf(result->out[i]) < 20 * trial->rounding[i].size))
            return false;
    return true;
}
