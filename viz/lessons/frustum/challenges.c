#include "model.h"
#include "replies.h"

static float depth_of_centre(const double *v)
{
    const prj_camera camera = sure_camera(PRJ_OPENGL, pose_at(0), lens_of(v), VIEWPORT);
    return prj_depth_from_buffer(&camera, 0.5f);
}

static void pose_centre(dice *random, double *v)
{
    v[NEAR] = random_multiple(random, 1, 2.5, 0.5);
    v[FAR] = random_multiple(random, 7, 10, 1);
    v[WALL] = v[FAR] - 1;
    v[FOV] = 34;
}

static void solve_centre(double *v)
{
    v[WALL] = depth_of_centre(v);
}

static verdict check_centre(const double *v)
{
    const double wanted = depth_of_centre(v), halfway = (v[NEAR] + v[FAR]) / 2;
    if (fabs(v[WALL] - wanted) <= 0.06)
        return verdict_right(centre_right, wanted, halfway, 100 * (wanted - v[NEAR]) / (v[FAR] - v[NEAR]));
    if (fabs(v[WALL] - halfway) <= 0.3)
        return verdict_wrong(HALFWAY_IN_THE_WORLD, centre_halfway_in_the_world);
    if (v[WALL] > wanted)
        return verdict_wrong(0, centre_beyond);
    return verdict_wrong(0, centre_short);
}

const challenge frustum_centre_challenge = {"centre", pose_centre, solve_centre, check_centre, {NULL}};
