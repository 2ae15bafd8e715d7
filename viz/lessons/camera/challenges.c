#include "model.h"
#include "replies.h"

enum {
    THE_OPPOSITE_WAY = 1,
    TURNED_INSTEAD,
    READING_ORDER,
    VIEW_BEFORE_MODEL
};

static void pose_photograph(dice *random, double *v)
{
    const double way = random_flip(random) ? 1 : -1, aside = random_multiple(random, 1, 2.5, 0.5);
    v[PHOTO_X] = way * aside;
    v[PHOTO_Z] = random_multiple(random, 0.5, 2, 0.5);
    v[PHOTO_TURN] = way * (10 * aside + random_multiple(random, -5, 0, 5));
}

static void solve_photograph(double *v)
{
    for (int i = 0; i < 3; i++)
        v[YOUR_X + i] = v[PHOTO_X + i];
}

static verdict check_photograph(const double *v)
{
    const prj_camera photograph = sure_camera(PRJ_OPENGL, pose_of(v + PHOTO_X), course_lens(), VIEWPORT);
    const prj_camera yours = sure_camera(PRJ_OPENGL, pose_of(v + YOUR_X), course_lens(), VIEWPORT);
    double worst = 0, shift = 0;
    for (int i = 0; i < 2 * POSTS; i++) {
        const prj_vec3 end = i < POSTS ? feet[i] : top_of(i - POSTS);
        const prj_vec3 miss = prj_sub(prj_project(&yours, end).window, prj_project(&photograph, end).window);
        worst = isfinite(miss.x) ? fmax(worst, hypotf(miss.x, miss.y)) : INFINITY;
        shift += miss.x / (2 * POSTS);
    }
    if (worst <= 2)
        return verdict_right(pose_right);
    if (v[YOUR_X] * v[PHOTO_X] < 0)
        return verdict_wrong(THE_OPPOSITE_WAY, pose_the_opposite_way);
    if (v[YOUR_X] != v[PHOTO_X] && fabs(shift) < 30)
        return verdict_wrong(TURNED_INSTEAD, pose_turned_instead);
    if (v[YOUR_X] < v[PHOTO_X])
        return verdict_wrong(0, pose_step_right);
    if (v[YOUR_X] > v[PHOTO_X])
        return verdict_wrong(0, pose_step_left);
    if (v[YOUR_Z] < v[PHOTO_Z])
        return verdict_wrong(0, pose_step_back);
    if (v[YOUR_Z] > v[PHOTO_Z])
        return verdict_wrong(0, pose_step_forwards);
    return verdict_wrong(0, pose_now_turn);
}

static void pose_cards(dice *random, double *v)
{
    static const double shuffles[][CARDS] = {{1, 0, 2}, {1, 2, 0}, {2, 0, 1}};
    const double *places = shuffles[random_index(random, 0, COUNT_OF(shuffles))];
    for (int card = 0; card < CARDS; card++)
        v[CARD_P + card] = places[card];
    v[MARK_X] = random_multiple(random, -1, 1, 0.5);
    v[EYE_X] = random_multiple(random, -1.5, 1.5, 1);
    v[EYE_Z] = random_multiple(random, 0.5, 2, 0.5);
}

static void solve_cards(double *v)
{
    for (int card = 0; card < CARDS; card++)
        v[CARD_P + card] = card;
}

static verdict check_cards(const double *v)
{
    prj_camera camera;
    if (prj_camera_init(&camera, PRJ_OPENGL, prj_look_at(eye_of(v), target_of(v), WORLD_UP), course_lens(), VIEWPORT) !=
        PRJ_OK)
        return verdict_wrong(0, order_no_camera);
    const hand h = deal(v, &camera);
    bool lands = true;
    for (int i = 0; i < MARK_CORNERS; i++) {
        const prj_vec3 corner = prj_scale((prj_vec3){mark_outline[i].x, mark_outline[i].y, 0}, post_height);
        const prj_vec3 wanted = prj_project(&camera, prj_add(mark_foot(v), corner)).window;
        lands &= distance(through_cards(&h, &camera, i), pt(wanted.x, wanted.y)) <= 2;
    }
    if (lands)
        return verdict_right(order_right);
    if (h.order[0] == 2 && h.order[1] == 1)
        return verdict_wrong(READING_ORDER, order_as_read);
    if (h.order[0] == 0)
        return verdict_wrong(VIEW_BEFORE_MODEL, order_view_before_model);
    return verdict_wrong(0, order_projection_not_last);
}

const challenge camera_pose_challenge = {"pose", pose_photograph, solve_photograph, check_photograph, {NULL}};
const challenge camera_order_challenge = {"order", pose_cards, solve_cards, check_cards, {NULL}};
