#include "model.h"
#include "replies.h"

static void pose_name(dice *random, double *v)
{
    v[GIVEN_W] = random_multiple(random, 2, 4, 1);
    v[GIVEN_X] = v[GIVEN_W] + (v[GIVEN_W] == 3 && random_flip(random) ? 2 : 1);
    v[NEW_W] = v[GIVEN_W] * random_multiple(random, 2, floor(9 / v[GIVEN_W]), 1);
}

static void solve_name(double *v)
{
    v[NEW_X] = place_of(pt(v[GIVEN_X], v[GIVEN_W])) * v[NEW_W];
}

static verdict check_name(const double *v)
{
    const double wanted = place_of(pt(v[GIVEN_X], v[GIVEN_W])), found = place_of(pt(v[NEW_X], v[NEW_W]));
    if (fabs(found - wanted) < 0.01)
        return verdict_right(name_right, v[NEW_W] / v[GIVEN_W], wanted);
    if (v[NEW_X] - v[GIVEN_X] == v[NEW_W] - v[GIVEN_W])
        return verdict_wrong(ADDED, name_added);
    if (v[NEW_X] == v[GIVEN_X] * v[NEW_W])
        return verdict_wrong(TIMES_NEW_W, name_times_new_w, v[GIVEN_X]);
    if (v[NEW_X] == v[GIVEN_X])
        return verdict_wrong(KEPT_X, name_kept_x);
    return verdict_wrong(0, name_another_place, found, wanted);
}

static point seen_in_opengl(prj_vec3 xyz, float w)
{
    const prj_camera camera = rails_camera(PRJ_OPENGL);
    return image_of(&camera, xyz, w);
}

static void pose_meeting(dice *random, double *v)
{
    const double hand = random_flip(random) ? 1 : -1;
    v[ASIDE] = hand * random_multiple(random, 1, 3, 1);
    v[AHEAD] = random_multiple(random, 4, 5, 1);
    v[START] = -hand * random_multiple(random, 1.5, 2.5, 0.5);
}

static void solve_meeting(double *v)
{
    const point wanted = seen_in_opengl(heading_of(v), 0);
    v[MEET_X] = wanted.x;
    v[MEET_Y] = wanted.y;
}

static verdict check_meeting(const double *v)
{
    const point answer = {v[MEET_X], v[MEET_Y]}, wanted = seen_in_opengl(heading_of(v), 0);
    if (distance(answer, wanted) <= 0.04)
        return verdict_right(rails_right, fabs(v[ASIDE]), v[AHEAD]);
    if (distance(answer, origin) <= 0.08)
        return verdict_wrong(PICTURE_CENTRE, rails_picture_centre);
    if (distance(answer, seen_in_opengl(heading_of(v), 1)) <= 0.08)
        return verdict_wrong(AS_A_PLACE, rails_as_a_place);
    if (distance(answer, seen_in_opengl(on_rail(v, 0, short_rails), 1)) <= 0.22)
        return verdict_wrong(END_OF_TRACK, rails_end_of_track);
    if (fabs(answer.y - wanted.y) > 0.03)
        return verdict_wrong(0, rails_off_the_horizon);
    return verdict_wrong(0, rails_wrong_across);
}

const challenge w_name_challenge = {"name", pose_name, solve_name, check_name, {NULL}};
const challenge w_rails_challenge = {"rails", pose_meeting, solve_meeting, check_meeting, {NULL}};
