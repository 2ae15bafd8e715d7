#include "model.h"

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
        return verdict_right("Yes: $-1$ goes to $0$, and $1$ to $1$. Together your two cards are the bias matrix $B$.");
    int order[CARD_COUNT];
    const int count = cards_played(v, order);
    if (card_at(v, P_CARD).y < 1)
        return verdict_wrong(0, "Without $P$ there is no perspective: the slide is thrown along parallel rays.");
    if (order[0] != P_CARD)
        return verdict_wrong(BIAS_TOO_EARLY, "The rightmost card acts first. To the right of $P$ a card changes view "
                                             "space, but it is the NDC that need changing.");
    if (count == 1)
        return verdict_wrong(NO_BIAS, "That is $P V$ alone, so the slide still fills a quarter of the beam.");
    const char *cause = count < CARD_COUNT       ? "One card is not enough."
                        : order[1] == SHIFT_CARD ? "Wrong order: halving afterwards halves the ½ too."
                                                 : "Wrong order: after halving, 1 is too much to add.";
    return verdict_wrong(count == CARD_COUNT ? BIAS_IN_THE_WRONG_ORDER : 0,
                         "%s Across the beam $u$ runs from %s%.2f to %.2f, not from 0 to 1.", cause,
                         low.x < -0.005f ? "−" : "", fabsf(low.x), high.x);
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
        return verdict_right("Yes. You have drawn what a camera in the projector's place would see of the frame.");
    const double left_extra = corner_at(v, 3).y - corner_at(v, 0).y - (corner_at(v, 2).y - corner_at(v, 1).y);
    if (fabs(left_extra) < 0.025)
        return verdict_wrong(STILL_A_RECTANGLE, "Equal sides on the slide land unequal on the wall: that is the "
                                                "keystone. Divide each side by its own depth.");
    if ((left_extra > 0) == (v[LEFT_DEPTH] > v[RIGHT_DEPTH]))
        return verdict_wrong(KEYSTONE_DOUBLED, "That copies the keystone, and so doubles it. The far side is magnified "
                                               "most, so it must be the shorter on the slide.");
    return verdict_wrong(0, "The right way round, but a corner is out by %.1f%% of the frame's diagonal.", 100 * worst);
}

const challenge projector_quarter_challenge = {"quarter", pose_cards, solve_cards, check_cards};
const challenge projector_frame_challenge = {"frame", pose_frame, solve_frame, check_frame};
