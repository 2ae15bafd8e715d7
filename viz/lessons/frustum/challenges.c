#include "model.h"

static float depth_of_centre(const double *v)
{
    prj_camera camera;
    return prj_camera_init(&camera, PRJ_OPENGL, pose_at(0), lens_of(v), VIEWPORT) == PRJ_OK
               ? prj_depth_from_buffer(&camera, 0.5f)
               : NAN;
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
        return verdict_right(
            "Yes: %.2f, not %.2f. The front half of the box holds only the first %.0f%% of the frustum's depth.",
            wanted, halfway, 100 * (wanted - v[NEAR]) / (v[FAR] - v[NEAR]));
    if (fabs(v[WALL] - halfway) <= 0.3)
        return verdict_wrong(HALFWAY_IN_THE_WORLD, "That is halfway in the world, not in the box. The box is even in "
                                                   "$1/d$, so take the halfway value of that.");
    return verdict_wrong(0, "The wall lands %s the centre. Put $s = 0.5$ in the formula.",
                         v[WALL] > wanted ? "beyond" : "short of");
}

const challenge frustum_centre_challenge = {"centre", pose_centre, solve_centre, check_centre};
