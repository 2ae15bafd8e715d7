#include "model.h"
#include "replies.h"

enum { /* each is drawn as the picture that it would throw */
    NO_BIAS = 1,
    BIAS_TOO_EARLY,
    BIAS_IN_THE_WRONG_ORDER,
    STILL_A_RECTANGLE,
    KEYSTONE_DOUBLED
};

static void pose_cards(dice *random, double *v)
{
    v[SHIFT] = random_multiple(random, 0.5, 1, 0.5);
    v[CARDS + 2 * SHIFT_CARD] = random_multiple(random, 1.5, 3, 1.5);
    v[CARDS + 2 * HALVE_CARD] = 4.5 - v[CARDS + 2 * SHIFT_CARD];
}

static void solve_cards(double *v)
{
    v[CARDS + 2 * SHIFT_CARD] = v[SHIFT] < 1 ? 1.5 : 2.7;
    v[CARDS + 2 * HALVE_CARD] = v[SHIFT] < 1 ? 2.7 : 1.5;
    v[CARDS + 2 * SHIFT_CARD + 1] = v[CARDS + 2 * HALVE_CARD + 1] = 2;
}

static verdict check_cards(const double *v)
{
    const rig r = rig_of_cards(v);
    const prj_vec3 low = blind_divide(texture_position(&r, hit_wall(&r, 0, 0)));
    const prj_vec3 high = blind_divide(texture_position(&r, hit_wall(&r, 1, 1)));
    if (hypotf(low.x, low.y) + hypotf(high.x - 1, high.y - 1) < 0.01f)
        return verdict_right(cards_right);
    int order[CARD_COUNT];
    const int count = cards_played(v, order);
    if (card_at(v, P_CARD).y < 1)
        return verdict_wrong(0, cards_without_p);
    if (order[0] != P_CARD)
        return verdict_wrong(BIAS_TOO_EARLY, cards_bias_too_early);
    if (count == 1)
        return verdict_wrong(NO_BIAS, cards_no_bias);
    const char *minus = low.x < -0.005f ? "−" : "";
    if (count < CARD_COUNT)
        return verdict_wrong(0, cards_one_missing, minus, fabsf(low.x), high.x);
    if (order[1] == SHIFT_CARD)
        return verdict_wrong(BIAS_IN_THE_WRONG_ORDER, cards_halved_too_late, minus, fabsf(low.x), high.x);
    return verdict_wrong(BIAS_IN_THE_WRONG_ORDER, cards_halved_too_soon, minus, fabsf(low.x), high.x);
}

static void pose_frame(dice *random, double *v)
{
    const bool left_nearer = random_flip(random);
    const double nearer = random_multiple(random, 3, 4, 1);
    v[left_nearer ? LEFT_DEPTH : RIGHT_DEPTH] = nearer;
    v[left_nearer ? RIGHT_DEPTH : LEFT_DEPTH] = nearer + random_multiple(random, 1, 2, 1);
}

static void solve_frame(double *v)
{
    const rig r = rig_of_frame(v);
    for (int i = 0; i < 4; i++) {
        const prj_vec3 uv = prj_project(&r.beam.projector, frame_corner(&r, i)).window;
        v[CORNERS + 2 * i] = uv.x;
        v[CORNERS + 2 * i + 1] = uv.y;
    }
}

static verdict check_frame(const double *v)
{
    const rig r = rig_of_frame(v);
    const double diagonal = prj_length(prj_sub(frame_corner(&r, 2), frame_corner(&r, 0)));
    double worst = 0;
    for (int i = 0; i < 4; i++) {
        const prj_vec3 landed = hit_wall(&r, corner_at(v, i).x, corner_at(v, i).y);
        worst = fmax(worst, prj_length(prj_sub(landed, frame_corner(&r, i))) / diagonal);
    }
    if (worst <= 0.01)
        return verdict_right(frame_right);
    const double left_extra = corner_at(v, 3).y - corner_at(v, 0).y - (corner_at(v, 2).y - corner_at(v, 1).y);
    if (fabs(left_extra) < 0.025)
        return verdict_wrong(STILL_A_RECTANGLE, frame_still_a_rectangle);
    if ((left_extra > 0) == (v[LEFT_DEPTH] > v[RIGHT_DEPTH]))
        return verdict_wrong(KEYSTONE_DOUBLED, frame_keystone_doubled);
    return verdict_wrong(0, frame_corner_out, 100 * worst);
}

const challenge projector_quarter_challenge = {"quarter", pose_cards, solve_cards, check_cards, {NULL}};
const challenge projector_frame_challenge = {"frame", pose_frame, solve_frame, check_frame, {NULL}};
