#include "model.h"
#include "replies.h"

static const double v_tolerance = 0.0101, size_tolerance = 0.02;

static prj_vec4 clip_at(const lighting *l, double place)
{
    return prj_clip_from_world(&l->beam.projector, beam_world(&l->beam, spot_at(l, place).at));
}

/* Far enough from any boundary, and from the earlier probes, to be judged by eye. */
static bool is_clear_case(const lighting *l, const double *v, int index, fate wanted)
{
    const double place = v[PLACES + index], margin = place < (double)BALL ? 0.04 : 0.05;
    for (int way = -1; way <= 1; way++)
        if (shadows_true_fate(l, surface_spot(l->surfaces[(int)place], place - floor(place) + way * margin)) != wanted)
            return false;
    for (int i = 0; i < index; i++)
        if (distance(spot_at(l, place).at, spot_at(l, v[PLACES + i]).at) < 0.6)
            return false;
    const prj_vec4 clip = clip_at(l, place);
    return wanted != BEHIND || fabsf(clip.y / clip.w) > 0.2f; /* or a lost sign would not show */
}

static void pose_probes(dice *random, double *v)
{
    struct {
        int surface;
        fate wanted;
    } cases[PROBES] = {{BACK_WALL, BEHIND}, {BALL, LIT}, {BALL, FACES_AWAY}, {FRONT_WALL, LIT}, {FRONT_WALL, HIDDEN}};
    cases[PROBES - 1] = cases[random_flip(random) ? 2 : 4];
    v[LAMP_X] = random_index(random, -9, -5) / 5.0;
    v[LAMP_Y] = random_index(random, 10, 15) / 5.0;
    v[BALL_X] = random_index(random, 10, 14) / 5.0;
    v[BALL_Y] = random_flip(random) ? 2.8 : 2;
    const lighting l = shadows_room(PRJ_OPENGL, v, false);
    for (int i = 0; i < PROBES; i++) {
        const int pick = random_index(random, i, PROBES);
        int tries = 0;
        do
            v[PLACES + i] = cases[pick].surface + random_index(random, 0, 100) / 100.0;
        while (!is_clear_case(&l, v, i, cases[pick].wanted) && ++tries < 2000);
        if (cases[pick].wanted == BEHIND) {
            v[CLIP_Y] = as_shown(clip_at(&l, v[PLACES + i]).y, 1);
            v[CLIP_W] = as_shown(clip_at(&l, v[PLACES + i]).w, 1);
        }
        cases[pick] = cases[i];
    }
}

static double v_of_point(const double *v)
{
    const prj_vec4 clip = {0, (float)v[CLIP_Y], 0, (float)v[CLIP_W]};
    return blind_divide(prj_mat4_transform(prj_texture_bias(PRJ_OPENGL, PRJ_V_UP), clip)).y;
}

static void solve_probes(double *v)
{
    const lighting l = shadows_room(PRJ_OPENGL, v, false);
    for (int i = 0; i < PROBES; i++)
        v[ANSWERS + i] = shadows_true_fate(&l, spot_at(&l, v[PLACES + i]));
    v[POINT_V] = v_of_point(v);
}

static verdict correction(int letter, fate answer, fate truth)
{
    if (answer == UNDECIDED)
        return verdict_wrong(0, probe_unanswered, letter);
    switch (truth) {
    case LIT:
        return verdict_wrong(LIT_MISSED, probe_is_lit, letter);
    case BEHIND:
        return verdict_wrong(GHOST_MISSED, probe_is_behind, letter);
    case FACES_AWAY:
        return verdict_wrong(answer == HIDDEN ? MAP_BEFORE_FACING : FACING_MISSED, probe_faces_away, letter);
    case HIDDEN:
        return verdict_wrong(BLOCKER_MISSED, probe_is_hidden, letter);
    default:
        return verdict_wrong(0, probe_is_outside, letter);
    }
}

static verdict worked_probes(const double *v)
{
    char letters[HIDDEN + 1][2 * PROBES + 1] = {{0}};
    for (int i = 0; i < PROBES; i++) {
        char *list = letters[(int)v[ANSWERS + i]], *end = list + strlen(list);
        if (end > list)
            *end++ = ' ';
        *end = (char)('A' + i);
    }
    return verdict_right(probes_right, letters[LIT], letters[BEHIND], letters[FACES_AWAY], letters[HIDDEN], v[CLIP_Y],
                         v[CLIP_W], v_of_point(v));
}

static verdict check_probes(const double *v)
{
    const lighting l = shadows_room(PRJ_OPENGL, v, false);
    for (int i = 0; i < PROBES; i++) {
        const fate truth = shadows_true_fate(&l, spot_at(&l, v[PLACES + i]));
        if ((fate)v[ANSWERS + i] != truth)
            return correction('A' + i, (fate)v[ANSWERS + i], truth);
    }
    const double right = v_of_point(v);
    if (fabs(v[POINT_V] - right) <= v_tolerance)
        return worked_probes(v);
    if (fabs(v[POINT_V] - (1 - right)) <= v_tolerance)
        return verdict_wrong(SIGN_OF_W_LOST, probes_sign_lost, right);
    if (fabs(v[POINT_V] - v[CLIP_Y] / v[CLIP_W]) <= v_tolerance)
        return verdict_wrong(V_IS_NDC, probes_v_is_ndc, right);
    return verdict_wrong(0, probes_v_wrong, right);
}

static void pose_bias(dice *random, double *v)
{
    /* Low, so that a forgotten tangent shows, and never near 63 degrees, where it would cancel the half. */
    const int degrees = random_index(random, 50, 74);
    v[TILT] = degrees < 63 ? degrees : degrees + 2;
    v[TEXELS] = 2 * random_index(random, 4, 9);
    v[BEAM_WIDTH] = random_index(random, 14, 21) / 5.0;
}

static void solve_bias(double *v)
{
    v[BIAS] = least_bias(v);
}

/* Allows for a texel that was rounded to three decimals and a tangent to two, as well as the result. */
static bool is_about(double bias, double exact)
{
    return fabs(bias - exact) <= 0.0012 + 0.003 * exact;
}

static verdict check_bias(const double *v)
{
    const double least = least_bias(v), half_texel = v[BEAM_WIDTH] / v[TEXELS] / 2, bias = v[BIAS];
    if (is_about(bias, least))
        return verdict_right(bias_right, v[BEAM_WIDTH], v[TEXELS], v[TILT], least);
    if (is_about(bias, half_texel) || is_about(bias, 2 * half_texel))
        return verdict_wrong(SLOPE_FORGOTTEN, bias_slope_forgotten, least);
    if (is_about(bias, 2 * least))
        return verdict_wrong(WHOLE_TEXEL, bias_whole_texel, least);
    if (is_about(bias, half_texel * tan(M_PI_2 - tilt_of(v))))
        return verdict_wrong(ANGLE_FROM_THE_FLOOR, bias_angle_from_the_floor, least);
    return bias < least ? verdict_wrong(0, bias_too_small, least) : verdict_wrong(0, bias_too_large, least);
}

static void pose_size(dice *random, double *v)
{
    /* A slip would not show near 45 degrees, where tan is 1, or 52, where sin tan is; and at 38, two slips agree. */
    static const int tilts[] = {30, 32, 33, 34, 35, 36, 40, 48, 49, 50, 54, 55, 58, 60, 62, 65, 66, 68, 70, 72};
    v[TILT] = tilts[random_index(random, 0, COUNT_OF(tilts))];
    v[MAP_WIDTH] = 10 * random_index(random, 3, 11);
    v[GAP_LIMIT] = random_index(random, 1, 5) / 20.0;
}

static double least_size(const double *v)
{
    return v[MAP_WIDTH] * sin(tilt_of(v)) * tan(tilt_of(v)) / v[GAP_LIMIT];
}

static double whole_size(const double *v)
{
    return ceil(as_shown(least_size(v), 1));
}

static void solve_size(double *v)
{
    v[MAP_SIZE] = whole_size(v);
}

static verdict check_size(const double *v)
{
    const double least = least_size(v), whole = whole_size(v), slope = tan(tilt_of(v));
    const double ratio = v[MAP_SIZE] / least;
    if (fabs(ratio - 1) <= size_tolerance || v[MAP_SIZE] == whole)
        return verdict_right(size_right, v[MAP_WIDTH], v[TILT], v[TILT], v[GAP_LIMIT], least);
    if (fabs(ratio * slope - 1) <= size_tolerance)
        return verdict_wrong(OFFSET_AS_SHORTFALL, size_offset_as_shortfall, whole);
    if (fabs(ratio * slope * slope - 1) <= size_tolerance)
        return verdict_wrong(TANGENT_INVERTED, size_tangent_inverted, whole);
    if (fabs(ratio * sin(tilt_of(v)) - 1) <= size_tolerance)
        return verdict_wrong(SINE_FORGOTTEN, size_sine_forgotten, whole);
    return v[MAP_SIZE] < least ? verdict_wrong(0, size_too_few, whole) : verdict_wrong(0, size_too_many, whole);
}

const challenge shadows_probes_challenge = {
    "probes",
    pose_probes,
    solve_probes,
    check_probes,
    {
        [GHOST_MISSED] = N_("misses the back projection"),
        [FACING_MISSED] = N_("misses that a surface faces away"),
        [MAP_BEFORE_FACING] = N_("calls a surface that faces away hidden"),
        [BLOCKER_MISSED] = N_("misses the blocker on a point's ray"),
        [LIT_MISSED] = N_("takes a lit point for a dark one"),
        [SIGN_OF_W_LOST] = N_("drops the sign of w"),
        [V_IS_NDC] = N_("uses NDC as texture coordinates"),
    },
};

const challenge shadows_bias_challenge = {
    "bias",
    pose_bias,
    solve_bias,
    check_bias,
    {
        [SLOPE_FORGOTTEN] = N_("leaves the slope out of the bias"),
        [WHOLE_TEXEL] = N_("allows for a whole texel, not half"),
        [ANGLE_FROM_THE_FLOOR] = N_("measures the tilt from the floor, not the normal"),
    },
};

const challenge shadows_size_challenge = {
    "size",
    pose_size,
    solve_size,
    check_size,
    {
        [OFFSET_AS_SHORTFALL] = N_("takes the offset for the shadow's shortfall"),
        [TANGENT_INVERTED] = N_("divides by the tangent instead of multiplying"),
        [SINE_FORGOTTEN] = N_("offsets by a whole texel at any angle"),
    },
};
