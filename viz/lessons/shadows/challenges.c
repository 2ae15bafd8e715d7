#include "model.h"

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

/* The misconception is the number, from 1, of the first probe that is wrong. */
static verdict check_probes(const double *v)
{
    static const char *const reasons[] = {
        [LIT] = "passes all three tests: its ray reaches the lamp without meeting anything",
        [BEHIND] = "is a back projection: its $u$ and $v$ are in range only because $w < 0$",
        [FACES_AWAY] = "has its normal turned from the lamp, so it fails before the depth map is read",
        [HIDDEN] = "is in front and faces the lamp, but the ball is nearer on its ray",
        [OFF_THE_SLIDE] = "is outside the beam",
    };
    for (int i = 0; i < PROBES; i++)
        if ((fate)v[ANSWERS + i] == UNDECIDED)
            return verdict_wrong(0, "Give every point an answer first: %c has none.", 'A' + i);
    const lighting l = quiz_room(v);
    for (int i = 0; i < PROBES; i++) {
        const fate truth = fate_of(&l, spot_at(&l, v[PLACES + i]));
        if ((fate)v[ANSWERS + i] != truth)
            return verdict_wrong(i + 1, "Look again at %c. It %s.", 'A' + i, reasons[truth]);
    }
    return verdict_right("Yes. All six have $u$ and $v$ within 0..1, and only two are lit.");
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
        return verdict_wrong(SLOPE_FORGOTTEN, "Half a texel is the error across the beam. On a slope the error in "
                                              "depth is $tan θ$ times that, so the steps still break the surface.");
    if (acne > 0)
        return verdict_wrong(0, "Acne still covers %.0f%% of the open floor.", ceil(100 * acne));
    if (gap > v[GAP_LIMIT] && fabs(v[BIAS] - 2 * least_bias(v)) < 0.025)
        return verdict_wrong(WHOLE_TEXEL,
                             "That allows for a whole texel, and the gap is %.2f. Each depth is taken at "
                             "a texel's centre, so half is enough.",
                             gap);
    if (gap > v[GAP_LIMIT])
        return verdict_wrong(0, "No acne, but the shadow starts %.2f from the board, which seems to float.", gap);
    return verdict_right("Yes: no acne, and a gap of %.2f. Only finer texels would let you do much better.", gap);
}

const challenge shadows_probes_challenge = {"probes", pose_probes, solve_probes, check_probes};
const challenge shadows_bias_challenge = {"bias", pose_bias, solve_bias, check_bias};
