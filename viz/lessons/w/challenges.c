#include "model.h"
#include "replies.h"

static const double name_tolerance = 0.051, ndc_tolerance = 0.016;

static int name_misconception(const double *v, double x)
{
    const double slips[] = {[ADDED] = v[GIVEN_X] + v[NEW_W] - v[GIVEN_W],
                            [TIMES_NEW_W] = v[GIVEN_X] * v[NEW_W],
                            [KEPT_X] = v[GIVEN_X],
                            [SCALED_INVERSELY] = v[GIVEN_X] * v[GIVEN_W] / v[NEW_W]};
    for (int i = ADDED; i <= SCALED_INVERSELY; i++)
        if (fabs(x - slips[i]) <= name_tolerance)
            return i;
    return 0;
}

/* The answer is exact to one decimal, is none of the given numbers, and comes from no misconception. */
static void pose_name(dice *random, double *v)
{
    int x, w, new_w;
    do {
        v[GIVEN_X] = x = random_index(random, -9, 10);
        v[GIVEN_W] = w = random_index(random, 2, 7);
        v[NEW_W] = new_w = random_index(random, -6, 13);
    } while (abs(x) < 2 || abs(new_w) < 2 || abs(x) == w || abs(new_w) == w || 10 * x * new_w % w ||
             abs(x * new_w) > 20 * w || name_misconception(v, renamed_x(v)));
}

static void solve_name(double *v)
{
    v[NEW_X] = renamed_x(v);
}

static verdict check_name(const double *v)
{
    const double wanted = place_of(pt(v[GIVEN_X], v[GIVEN_W])), found = place_of(pt(v[NEW_X], v[NEW_W]));
    if (isnan(found))
        return verdict_wrong(0, name_nothing);
    if (fabs(v[NEW_X] - renamed_x(v)) <= name_tolerance)
        return verdict_right(name_right, v[GIVEN_X], v[GIVEN_W], v[NEW_W], renamed_x(v), wanted);
    switch (name_misconception(v, v[NEW_X])) {
    case ADDED:
        return verdict_wrong(ADDED, name_added);
    case TIMES_NEW_W:
        return verdict_wrong(TIMES_NEW_W, name_times_new_w, v[GIVEN_X]);
    case KEPT_X:
        return verdict_wrong(KEPT_X, name_kept_x);
    case SCALED_INVERSELY:
        return verdict_wrong(SCALED_INVERSELY, name_inverse);
    default:
        return verdict_wrong(0, name_another_place, found, wanted);
    }
}

static void pose_meeting(dice *random, double *v)
{
    const double hand = random_flip(random) ? 1 : -1;
    v[ASIDE] = hand * random_multiple(random, 0.6, 3.4, 0.2);
    v[AHEAD] = random_multiple(random, 4, 6, 1);
    v[RISE] = random_multiple(random, 0.6, 2.4, 0.3);
    v[START] = -hand * random_multiple(random, 1.5, 2.5, 0.5);
}

static void solve_meeting(double *v)
{
    const prj_camera camera = rails_camera(PRJ_OPENGL);
    const point wanted = image_of(&camera, heading_of(v), 0);
    v[MEET_X] = wanted.x;
    v[MEET_Y] = wanted.y;
}

static verdict check_meeting(const double *v)
{
    const prj_camera camera = rails_camera(PRJ_OPENGL);
    const point answer = {v[MEET_X], v[MEET_Y]}, wanted = image_of(&camera, heading_of(v), 0);
    const bool across = fabs(answer.x - wanted.x) <= ndc_tolerance;
    if (across && fabs(answer.y - wanted.y) <= ndc_tolerance)
        return verdict_right(rails_right, v[ASIDE], v[AHEAD], v[ASIDE] / v[AHEAD], v[RISE], v[AHEAD],
                             4 * v[RISE] / (3 * v[AHEAD]));
    if (distance(answer, origin) <= 0.04)
        return verdict_wrong(PICTURE_CENTRE, rails_picture_centre);
    if (across && fabs(answer.y) <= ndc_tolerance)
        return verdict_wrong(ON_THE_HORIZON, rails_on_the_horizon);
    if (across && fabs(answer.y - wanted.y / VIEWPORT_ASPECT) <= ndc_tolerance)
        return verdict_wrong(ASPECT_FORGOTTEN, rails_aspect_forgotten);
    if (distance(answer, image_of(&camera, heading_of(v), 1)) <= 0.04)
        return verdict_wrong(AS_A_PLACE, rails_as_a_place);
    if (distance(answer, image_of(&camera, on_rail(v, 0, short_rails), 1)) <= 0.12)
        return verdict_wrong(END_OF_TRACK, rails_end_of_track);
    if (!across)
        return verdict_wrong(0, rails_wrong_across);
    return answer.y > wanted.y ? verdict_wrong(0, rails_too_high) : verdict_wrong(0, rails_too_low);
}

const challenge w_name_challenge = {"name",
                                    pose_name,
                                    solve_name,
                                    check_name,
                                    {
                                        [ADDED] = N_("adds where a ratio is needed"),
                                        [TIMES_NEW_W] = N_("forgets to divide by w"),
                                        [KEPT_X] = N_("changes w alone"),
                                        [SCALED_INVERSELY] = N_("takes the ratio upside down"),
                                    }};
const challenge w_rails_challenge = {"rails",
                                     pose_meeting,
                                     solve_meeting,
                                     check_meeting,
                                     {
                                         [PICTURE_CENTRE] = N_("puts every vanishing point at the centre"),
                                         [AS_A_PLACE] = N_("gives a direction w = 1"),
                                         [END_OF_TRACK] = N_("stops at the end of the track"),
                                         [ON_THE_HORIZON] = N_("puts every vanishing point on the horizon"),
                                         [ASPECT_FORGOTTEN] = N_("forgets the aspect ratio"),
                                     }};
