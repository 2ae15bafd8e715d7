#include "model.h"

static bool corner_is_kept(const double *v, double half_side)
{
    prj_camera camera;
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = top_corner, .up = WORLD_UP};
    return prj_camera_init(&camera, PRJ_OPENGL, pose, lens_to(v[BOX_FAR]), VIEWPORT) == PRJ_OK &&
           !prj_project(&camera, prj_scale(top_corner, (float)half_side)).outside;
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
        return corner_is_kept(v, 1.03 * h)
                   ? verdict_wrong(0, "Safe, but it could be larger: no part of it is more than %.1f away.", corner)
                   : verdict_right("Yes: the limit is %g / √3 = %.1f. Scenery beyond that can vanish behind the sky, "
                                   "so a box wastes 42%% of the range.",
                                   far_depth, far_depth / prj_length(top_corner));
    if (fabs(h / far_depth - 1) < 0.04)
        return verdict_wrong(FACE_AT_FAR, "That puts the middle of each face at far. All the rest is further away.");
    if (fabs(M_SQRT2 * h / far_depth - 1) < 0.04)
        return verdict_wrong(EDGE_AT_FAR,
                             "That fits from above, where a corner is really an upright edge. Look up: "
                             "the top of that edge is %.1f away.",
                             corner);
    return verdict_wrong(0, "A corner is %.1f away, which is beyond far.", corner);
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
        return verdict_wrong(BACKWARD_TEST,
                             "The sky paints over the scenery. Far is stored as %g here, so nearer means %s.",
                             v[FAR_VALUE], v[FAR_VALUE] > 0 ? "less" : "greater");
    if (!fills_empty_pixels(v, v[COMPARISON]))
        return verdict_wrong(STRICT_TEST, "The sky vanishes. The buffer was cleared to %g, and the quad is at %g too.",
                             v[FAR_VALUE], v[FAR_VALUE]);
    for (int endless = 0; endless < 2; endless++) {
        prj_camera camera;
        if (prj_camera_init(&camera, PRJ_OPENGL, pose_of(v), lens_to(endless ? INFINITY : far_depths[(int)v[FAR]]),
                            VIEWPORT) != PRJ_OK)
            return verdict_wrong(0, "There is no such camera.");
        if (divides_by_zero(v, &camera))
            return verdict_wrong(
                0, "With no far plane the sky is lost: $w$ is 0 there. Only the direction matters, not its length.");
        if (slide_of(v, &camera) > 0.01f)
            return verdict_wrong(TRANSLATION_KEPT,
                                 "The sky slides: from here it is %.1f° out. It should not know where the eye is.",
                                 slide_of(v, &camera));
    }
    if (v[ORDER] == 0)
        return verdict_wrong(0, "The picture is right, but drawing the sky first only dodges the depth test, and "
                                "shades every pixel that the scene then covers.");
    return verdict_right("Yes: rotation alone, no divide, and drawn last with %s.",
                         v[FAR_VALUE] > 0 ? "LEQUAL" : "GEQUAL");
}

const challenge sky_box_challenge = {"box", pose_box, solve_box, check_box};
const challenge sky_repair_challenge = {"repair", pose_repair, solve_repair, check_repair};
