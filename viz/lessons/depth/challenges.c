#include "model.h"
#include "replies.h"

/* A step is in proportion to 1 / near - 1 / far, so one camera's step gives the near that any other step needs. */
static double least_near(const double *v)
{
    const prj_camera camera = duel_camera(PRJ_OPENGL, duel_of(v));
    const double allowed = v[GAP] / step_at(&camera, v[DEPTH], (int)v[BITS]);
    return 1 / (allowed * (1 / v[NEAR] - 1 / v[FAR]) + 1 / v[FAR]);
}

static void pose_planes(dice *random, double *v)
{
    v[DEPTH] = random_multiple(random, 80, 140, 20);
    v[GAP] = random_multiple(random, 0.1, 0.2, 0.05);
    v[OBJECT_DEPTH] = ceil(2.4 * least_near(v)) / 2;
}

static void solve_planes(double *v)
{
    v[NEAR] = (least_near(v) + v[OBJECT_DEPTH]) / 2;
}

static verdict check_planes(const double *v)
{
    const prj_camera camera = duel_camera(PRJ_OPENGL, duel_of(v));
    const double size = step_at(&camera, v[DEPTH], (int)v[BITS]);
    if (prj_buffer_from_depth(&camera, (float)v[OBJECT_DEPTH]) < -1e-4f)
        return verdict_wrong(CLIPPED, planes_clipped, v[OBJECT_DEPTH]);
    if (size <= v[GAP])
        return verdict_right(planes_right, size, ceil(100 * least_near(v)) / 100, v[OBJECT_DEPTH]);
    if (v[FAR] < FIRST_FAR && size > 2 * v[GAP])
        return verdict_wrong(MOVED_FAR, planes_moved_far, size);
    return verdict_wrong(0, planes_too_coarse, size);
}

const challenge depth_planes_challenge = {"planes", pose_planes, solve_planes, check_planes, {NULL}};
