#include "model.h"
#include "replies.h"

enum {
    NOT_SQUARED = 1,
    NOT_TURNED_OVER
};

enum {
    EVEN_STEPS = NOT_SQUARED + 1,
    NEAR_NOT_MOVED
};

/* Rounded to the last place that is asked for, or up to it, since both challenges ask for the least that is safe. And a
 * little more for rounding on the way. */
static bool close_to(double answer, double wanted, double last_place)
{
    return fabs(answer - wanted) <= (answer > wanted ? 1 : 0.6) * last_place + 0.005 * wanted;
}

/* No depth is twice another, which two more bits would turn into the same problem. */
static void pose_wall(dice *random, double *v)
{
    v[BITS] = random_multiple(random, 12, 20, 2);
    v[DEPTH] = random_multiple(random, 105, 200, 5);
    v[FAR] = random_multiple(random, 500, 2000, 500);
}

static double step_with_near(const double *v, double near_depth)
{
    duel d = duel_of(v);
    d.near_depth = (float)near_depth;
    const prj_camera camera = duel_camera(PRJ_OPENGL, d);
    return step_at(&camera, v[DEPTH], d.bits);
}

static void pose_planes(dice *random, double *v)
{
    do {
        pose_wall(random, v);
        v[GAP] = random_multiple(random, 0.05, 0.5, 0.05);
    } while (least_near(v) < 0.3141 || least_near(v) > 7.919);
}

static void solve_planes(double *v)
{
    v[NEAR] = least_near(v);
}

static verdict check_planes(const double *v)
{
    const double wanted = least_near(v), share = 1 / wanted - 1 / v[FAR];
    if (close_to(v[NEAR], wanted, 0.01))
        return verdict_right(planes_right, v[GAP], top_level((int)v[BITS]), v[DEPTH], v[FAR], wanted);
    if (close_to(v[NEAR], 1 / wanted, 0.01))
        return verdict_wrong(NOT_TURNED_OVER, planes_not_turned_over);
    if (fabs(v[NEAR] * share * v[DEPTH] - 1) <= 0.25) /* loosely, since so small a number keeps few digits */
        return verdict_wrong(NOT_SQUARED, not_squared);
    if (v[NEAR] < wanted)
        return verdict_wrong(0, planes_too_close, step_with_near(v, v[NEAR]), v[GAP]);
    return verdict_wrong(0, planes_too_far_out);
}

static void pose_gap(dice *random, double *v)
{
    do {
        pose_wall(random, v);
        v[OBJECT_DEPTH] = random_multiple(random, 0.5, 5, 0.5);
    } while (step_with_near(v, v[OBJECT_DEPTH]) < 0.03141 || step_with_near(v, v[OBJECT_DEPTH]) > 0.9713);
}

static void solve_gap(double *v)
{
    v[SAFE_GAP] = step_with_near(v, v[OBJECT_DEPTH]);
}

static verdict check_gap(const double *v)
{
    const double wanted = step_with_near(v, v[OBJECT_DEPTH]), top = top_level((int)v[BITS]);
    if (close_to(v[SAFE_GAP], wanted, 0.001))
        return verdict_right(gap_right, v[DEPTH], top, v[OBJECT_DEPTH], v[FAR], wanted);
    if (fabs(v[SAFE_GAP] * v[DEPTH] / wanted - 1) <= 0.25)
        return verdict_wrong(NOT_SQUARED, not_squared);
    if (close_to(v[SAFE_GAP], (v[FAR] - v[OBJECT_DEPTH]) / top, 0.001))
        return verdict_wrong(EVEN_STEPS, gap_even_steps);
    if (close_to(v[SAFE_GAP], step_with_near(v, 0.1), 0.001))
        return verdict_wrong(NEAR_NOT_MOVED, gap_near_not_moved);
    return verdict_wrong(0, v[SAFE_GAP] < wanted ? gap_too_small : gap_too_large);
}

const challenge depth_planes_challenge = {
    "planes",
    pose_planes,
    solve_planes,
    check_planes,
    {
        [NOT_SQUARED] = N_("takes a step to grow with depth, not its square"),
        [NOT_TURNED_OVER] = N_("gives 1/near for near"),
    },
};

const challenge depth_gap_challenge = {
    "gap",
    pose_gap,
    solve_gap,
    check_gap,
    {
        [NOT_SQUARED] = N_("takes a step to grow with depth, not its square"),
        [EVEN_STEPS] = N_("takes the depth buffer's steps to be even"),
        [NEAR_NOT_MOVED] = N_("leaves near closer than it needs to be"),
    },
};
