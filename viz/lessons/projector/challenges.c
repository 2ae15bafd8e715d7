#include "model.h"
#include "replies.h"

static const double tolerance = 0.0101; /* two decimals, even if they are cut off and not rounded */

static void pose_cards(dice *random, double *v)
{
    v[SHIFT] = random_multiple(random, 0.5, 1, 0.5);
    v[CARDS + P_CARD] = 1;
    v[CARDS + SHIFT_CARD] = random_index(random, 2, 4);
    v[CARDS + HALVE_CARD] = 5 - v[CARDS + SHIFT_CARD];
    const int w = random_index(random, 2, 10), fifths = random_index(random, 1 + w / 2, 9 * w / 2);
    v[CLIP_W] = w;
    v[CLIP_X] = (random_flip(random) ? fifths : -fifths) / 5.0;
}

static double u_of_point(const double *v)
{
    const prj_vec4 clip = {(float)v[CLIP_X], 0, 0, (float)v[CLIP_W]};
    return blind_divide(prj_mat4_transform(prj_texture_bias(PRJ_OPENGL, PRJ_V_UP), clip)).x;
}

static void solve_cards(double *v)
{
    v[CARDS + SHIFT_CARD] = v[SHIFT] < 1 ? 1 : 2;
    v[CARDS + HALVE_CARD] = v[SHIFT] < 1 ? 2 : 1;
    v[CARDS + P_CARD] = 3;
    v[POINT_U] = u_of_point(v);
}

static verdict check_point(const double *v)
{
    const double x = v[CLIP_X], w = v[CLIP_W], u = u_of_point(v), typed = v[POINT_U];
    if (fabs(typed - u) <= tolerance)
        return verdict_right(cards_right, v[SHIFT] < 1 ? _(cards_halve_first) : _(cards_add_first), x / 2, w / 2, w, u);
    if (fabs(typed - x / w) <= tolerance)
        return verdict_wrong(U_IS_NDC, cards_u_is_ndc, u);
    if (fabs(typed - (x + 1) / 2) <= tolerance || fabs(typed - (x + w) / 2) <= tolerance)
        return verdict_wrong(U_NOT_DIVIDED, cards_u_not_divided, u);
    if (fabs(typed - (x + 1) / 2 / w) <= tolerance)
        return verdict_wrong(HALF_WITHOUT_W, cards_half_without_w, u);
    return verdict_wrong(0, cards_u_wrong, u);
}

static verdict check_cards(const double *v)
{
    int order[CARD_COUNT];
    order_cards(v + CARDS, CARD_COUNT, order);
    if (order[CARD_COUNT - 1] != P_CARD)
        return verdict_wrong(BIAS_TOO_EARLY, cards_bias_too_early);
    const rig r = rig_of_cards(v);
    const double low = u_at_edge(&r, 0), high = u_at_edge(&r, 1);
    if (fabs(low) + fabs(high - 1) < 0.01)
        return check_point(v);
    return order[1] == SHIFT_CARD ? verdict_wrong(BIAS_IN_THE_WRONG_ORDER, cards_halved_too_late, low, high)
                                  : verdict_wrong(BIAS_IN_THE_WRONG_ORDER, cards_halved_too_soon, low, high);
}

static void pose_frame(dice *random, double *v)
{
    const bool left_nearer = random_flip(random);
    const int nearer = random_index(random, 3, 5);
    v[left_nearer ? LEFT_DEPTH : RIGHT_DEPTH] = nearer;
    v[left_nearer ? RIGHT_DEPTH : LEFT_DEPTH] = nearer + random_index(random, 1, 3);
    v[FRAME_LEFT] = -random_index(random, 8, 15) / 10.0;
    v[FRAME_RIGHT] = random_index(random, 8, 15) / 10.0;
    v[FRAME_TOP] = random_index(random, 9, 15) / 10.0;
}

static void solve_frame(double *v)
{
    const rig r = rig_of_frame(v);
    for (int i = 0; i < 4; i++) {
        const prj_vec3 uv = prj_project(&r.beam.projector, frame_corner(v, &r, i)).window;
        v[CORNERS + 2 * i] = uv.x;
        v[CORNERS + 2 * i + 1] = uv.y;
    }
}

static verdict check_frame(const double *v)
{
    double right[MOST_PARAMETERS];
    memcpy(right, v, sizeof right);
    solve_frame(right);
    int worst = CORNERS;
    bool halved = true;
    for (int i = CORNERS; i < CORNERS + 8; i++) {
        worst = fabs(v[i] - right[i]) > fabs(v[worst] - right[worst]) ? i : worst;
        halved &= fabs(v[i] - (right[i] + 0.5) / 2) <= tolerance;
    }
    if (fabs(v[worst] - right[worst]) <= tolerance)
        return verdict_right(frame_right, -v[FRAME_LEFT], v[LEFT_DEPTH], 0.5 + v[FRAME_LEFT] / v[LEFT_DEPTH],
                             v[FRAME_TOP], v[LEFT_DEPTH], corner_at(right, 0).y, corner_at(right, 3).y, v[FRAME_RIGHT],
                             v[RIGHT_DEPTH], 0.5 + v[FRAME_RIGHT] / v[RIGHT_DEPTH], v[FRAME_TOP], v[RIGHT_DEPTH],
                             corner_at(right, 1).y, corner_at(right, 2).y);
    if (halved)
        return verdict_wrong(HALVED_AGAIN, frame_halved_again);
    const double left_extra = corner_at(v, 3).y - corner_at(v, 0).y - (corner_at(v, 2).y - corner_at(v, 1).y);
    if (fabs(left_extra) < 0.025)
        return verdict_wrong(STILL_A_RECTANGLE, frame_still_a_rectangle);
    if ((left_extra > 0) == (v[LEFT_DEPTH] > v[RIGHT_DEPTH]))
        return verdict_wrong(KEYSTONE_DOUBLED, frame_keystone_doubled);
    const point placed = corner_at(v, (worst - CORNERS) / 2), wanted = corner_at(right, (worst - CORNERS) / 2);
    return verdict_wrong(0, frame_corner_out, placed.x, placed.y, wanted.x, wanted.y);
}

const challenge projector_quarter_challenge = {
    "quarter",
    pose_cards,
    solve_cards,
    check_cards,
    {
        [BIAS_TOO_EARLY] = N_("applies the bias before the projection"),
        [BIAS_IN_THE_WRONG_ORDER] = N_("halves and shifts in the wrong order"),
        [U_IS_NDC] = N_("uses NDC as texture coordinates"),
        [U_NOT_DIVIDED] = N_("leaves out the projector's divide"),
        [HALF_WITHOUT_W] = N_("adds ½ in clip space, where w/2 belongs"),
    },
};

const challenge projector_frame_challenge = {
    "frame",
    pose_frame,
    solve_frame,
    check_frame,
    {
        [STILL_A_RECTANGLE] = N_("gives both sides of the frame one depth"),
        [KEYSTONE_DOUBLED] = N_("copies the keystone instead of undoing it"),
        [HALVED_AGAIN] = N_("halves what is already in slide widths"),
    },
};
