#include "model.h"
#include "replies.h"

static bool corner_is_kept(const double *v, double half_side)
{
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = top_corner, .up = WORLD_UP};
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose, lens_to(v[BOX_FAR]), VIEWPORT);
    return !prj_project(&camera, prj_scale(top_corner, (float)half_side)).outside;
}

static void pose_box(dice *random, double *v)
{
    v[BOX_FAR] = random_multiple(random, 60, 150, 10);
    v[HALF_SIDE] = 0.4 * v[BOX_FAR];
}

static void solve_box(double *v)
{
    v[HALF_SIDE] = floor(10 * v[BOX_FAR] / prj_length(top_corner)) / 10;
}

static verdict check_box(const double *v)
{
    const double h = v[HALF_SIDE], far_depth = v[BOX_FAR], corner = h * prj_length(top_corner);
    if (corner_is_kept(v, h))
        return corner_is_kept(v, 1.03 * h) ? verdict_wrong(0, box_too_small, corner)
                                           : verdict_right(box_right, far_depth, far_depth / prj_length(top_corner));
    if (fabs(h / far_depth - 1) < 0.04)
        return verdict_wrong(FACE_AT_FAR, box_face_at_far);
    if (fabs(M_SQRT2 * h / far_depth - 1) < 0.04)
        return verdict_wrong(EDGE_AT_FAR, box_edge_at_far, corner);
    return verdict_wrong(0, box_too_large, corner);
}

static void solve_repair(double *v)
{
    v[TRANSLATION] = v[DIVIDE] = 0;
    v[ORDER] = 1;
    v[COMPARISON] = v[FAR_VALUE] > 0 ? LEQUAL : GEQUAL;
}

/* Starts from a sound sky, and spoils two or three of its four switches. */
static void pose_repair(dice *random, double *v)
{
    v[FAR] = random_multiple(random, 0, 1, 1);
    v[EYE_X] = random_multiple(random, -3, -1, 0.5);
    v[FAR_VALUE] = random_flip(random);
    solve_repair(v);
    int sound[] = {ORDER, COMPARISON, TRANSLATION, DIVIDE};
    for (int i = 0, faults = random_index(random, 2, 4); i < faults; i++) {
        const int pick = random_index(random, i, COUNT_OF(sound)), spoilt = sound[pick];
        sound[pick] = sound[i];
        v[spoilt] = spoilt == COMPARISON ? (v[FAR_VALUE] > 0 ? LESS : GREATER) : v[spoilt] == 0;
    }
}

static verdict check_repair(const double *v)
{
    if (covers_scenery(v))
        return v[FAR_VALUE] > 0 ? verdict_wrong(BACKWARD_TEST, repair_nearer_is_less)
                                : verdict_wrong(BACKWARD_TEST, repair_nearer_is_greater);
    if (!fills_empty_pixels(v, v[COMPARISON]))
        return verdict_wrong(STRICT_TEST, repair_strict_test, v[FAR_VALUE], v[FAR_VALUE]);
    for (int endless = 0; endless < 2; endless++) {
        const prj_camera camera = sure_camera(PRJ_OPENGL, pose_of(v), repair_lens(v, endless), VIEWPORT);
        if (divides_by_zero(v, &camera))
            return verdict_wrong(0, repair_divides_by_zero);
        if (slide_of(v, &camera) > 0.01f)
            return verdict_wrong(TRANSLATION_KEPT, repair_translation_kept, slide_of(v, &camera));
    }
    if (v[ORDER] == 0)
        return verdict_wrong(0, repair_drawn_first);
    return verdict_right(repair_right, v[FAR_VALUE] > 0 ? "LEQUAL" : "GEQUAL");
}

const challenge sky_box_challenge = {"box", pose_box, solve_box, check_box, {NULL}};
const challenge sky_repair_challenge = {"repair", pose_repair, solve_repair, check_repair, {NULL}};
