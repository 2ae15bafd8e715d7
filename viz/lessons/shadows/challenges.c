#include "model.h"
#include "replies.h"

/* Far enough from any boundary, and from the earlier probes, to be judged by eye. */
static bool is_clear_case(const lighting *l, const double *v, int index, fate wanted)
{
    const double place = v[PLACES + index], margin = place < (double)BALL ? 0.04 : 0.08;
    for (int way = -1; way <= 1; way++)
        if (fate_of(l, surface_spot(l->surfaces[(int)place], place - floor(place) + way * margin)) != wanted)
            return false;
    for (int i = 0; i < index; i++)
        if (distance(spot_at(l, place).at, spot_at(l, v[PLACES + i]).at) < 0.5)
            return false;
    return true;
}

static void pose_probes(dice *random, double *v)
{
    struct {
        int surface;
        fate wanted;
    } cases[PROBES] = {{BACK_WALL, BEHIND}, {BALL, LIT},          {BALL, FACES_AWAY},
                       {FRONT_WALL, LIT},   {FRONT_WALL, HIDDEN}, {FRONT_WALL, HIDDEN}};
    v[LAMP_Y] = random_multiple(random, 2, 2.8, 0.2);
    v[BALL_X] = random_multiple(random, 1.6, 2.2, 0.2);
    v[BALL_Y] = 2.4 + (random_flip(random) ? 0.4 : -0.4);
    const lighting l = quiz_room(v);
    for (int i = 0; i < PROBES; i++) {
        const int pick = random_index(random, i, PROBES);
        int tries = 0;
        do
            v[PLACES + i] = cases[pick].surface + random_multiple(random, 0, 0.99, 0.01);
        while (!is_clear_case(&l, v, i, cases[pick].wanted) && ++tries < 1000);
        cases[pick] = cases[i];
    }
}

static void solve_probes(double *v)
{
    const lighting l = quiz_room(v);
    for (int i = 0; i < PROBES; i++)
        v[ANSWERS + i] = fate_of(&l, spot_at(&l, v[PLACES + i]));
}

/* The misconception is the number, from 1, of the probe. */
static verdict correction(int index, fate truth)
{
    const int number = index + 1, letter = 'A' + index;
    switch (truth) {
    case LIT:
        return verdict_wrong(number, probe_is_lit, letter);
    case BEHIND:
        return verdict_wrong(number, probe_is_behind, letter);
    case FACES_AWAY:
        return verdict_wrong(number, probe_faces_away, letter);
    case HIDDEN:
        return verdict_wrong(number, probe_is_hidden, letter);
    default:
        return verdict_wrong(number, probe_is_outside, letter);
    }
}

static verdict check_probes(const double *v)
{
    for (int i = 0; i < PROBES; i++)
        if ((fate)v[ANSWERS + i] == UNDECIDED)
            return verdict_wrong(0, probe_unanswered, 'A' + i);
    const lighting l = quiz_room(v);
    for (int i = 0; i < PROBES; i++) {
        const fate truth = fate_of(&l, spot_at(&l, v[PLACES + i]));
        if ((fate)v[ANSWERS + i] != truth)
            return correction(i, truth);
    }
    return verdict_right(probes_right);
}

enum {
    SLOPE_FORGOTTEN = 1,
    WHOLE_TEXEL
};

static void solve_bias(double *v)
{
    v[BIAS] = least_bias(v) + 0.015;
}

static void pose_bias(dice *random, double *v)
{
    v[TILT] = random_multiple(random, 55, 65, 5);
    v[TEXELS] = random_multiple(random, 8, 16, 8);
    v[BIAS] = 1.3 * least_bias(v);
    const lighting generous = yard(v);
    v[GAP_LIMIT] = ceil(gap_of(&generous) / 0.05) * 0.05;
    v[BIAS] = 0;
}

static verdict check_bias(const double *v)
{
    const lighting l = yard(v);
    const double acne = acne_of(&l), gap = gap_of(&l), half_texel = sun_width / v[TEXELS] / 2;
    if (acne > 0 && fabs(v[BIAS] - half_texel) < 0.015)
        return verdict_wrong(SLOPE_FORGOTTEN, bias_slope_forgotten);
    if (acne > 0)
        return verdict_wrong(0, bias_too_small, ceil(100 * acne));
    if (gap > v[GAP_LIMIT] && fabs(v[BIAS] - 2 * least_bias(v)) < 0.025)
        return verdict_wrong(WHOLE_TEXEL, bias_whole_texel, gap);
    if (gap > v[GAP_LIMIT])
        return verdict_wrong(0, bias_too_large, gap);
    return verdict_right(bias_right, gap);
}

const challenge shadows_probes_challenge = {"probes", pose_probes, solve_probes, check_probes, {NULL}};
const challenge shadows_bias_challenge = {"bias", pose_bias, solve_bias, check_bias, {NULL}};
