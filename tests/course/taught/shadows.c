#include "lessons/shadows/model.h"
#include "render/render.h"
#include "shown.h"

static int prediction(const moment *m)
{
    const lighting l = shadows_room(PRJ_OPENGL, m->values, false);
    const spot ghost = {{-room_half_width, 2.4}, {1, 0}}, far_side = surface_spot(l.surfaces[BALL], 0.75);
    const bool paints[] = {
        !(beam_lookup(&l.beam, MISTAKE_BACK_PROJECTION, far_side).unlit & PRJ_ALL_SIDES),
        !(beam_lookup(&l.beam, MISTAKE_BACK_PROJECTION, ghost).unlit & PRJ_ALL_SIDES),
    };
    return 1 + paints[0] + paints[1];
}

/* What the renderer makes of one spot, seen from just outside it. */
static bool is_rendered_lit(const lighting *l, spot where)
{
    const prj_pose pose = prj_look_at(beam_scene(&l->beam, moved(where.at, where.normal, 0.05)),
                                      beam_scene(&l->beam, where.at), (prj_vec3){0, 0, 1});
    const prj_camera camera =
        sure_camera(PRJ_OPENGL, pose, prj_lens_perspective(0.1f, 1, 0.01f, 1), (prj_viewport){0, 0, 1, 1});
    uint32_t pixel;
    pixel_record record;
    render_scene(&l->world, &camera, (render_target){1, 1, &pixel, &record});
    return record.lit;
}

static void the_map_alone_leaves_the_ghost(canvas *c)
{
    lighting l = shadows_room(PRJ_OPENGL, moment_start(&shadows_lesson, 3, 1).values, false);
    shadows_render_map(c, &l, 24);
    const spot ghost = {{-room_half_width, 2.5}, {1, 0}};
    for (int in_front = 0; in_front < 2; in_front++) {
        shadows_choose_tests(&l, in_front, true, true);
        EXPECT(shadows_fate(&l, ghost) == (in_front ? BEHIND : LIT) && is_rendered_lit(&l, ghost) == !in_front);
    }
}

static void the_six_points_agree_with_a_fine_map(canvas *c)
{
    for (unsigned seed = 1; seed <= 100; seed++) {
        const moment m = moment_solved(moment_start(&shadows_lesson, 5, seed));
        lighting l = shadows_room(PRJ_OPENGL, m.values, false);
        shadows_choose_tests(&l, true, true, true);
        shadows_render_map(c, &l, 128);
        l.world.projector.shadow_bias = 0.15f;
        describe_only("seed %u", seed);
        for (int i = 0; i < PROBES; i++)
            EXPECT(shadows_fate(&l, spot_at(&l, m.values[PLACES + i])) == (fate)m.values[ANSWERS + i]);
    }
}

/* Texels 0.2 wide, at 60 degrees. */
static void each_cure_has_its_price(canvas *c)
{
    const lighting bare = shadows_yard(c, 3.2, 16, M_PI / 3);
    const spot in_acne = {{-0.85, 0}, {0, 1}}, behind_board = {{0.15, 0}, {0, 1}};
    describe_only("the yard");
    EXPECT_NEAR(shadows_acne(&bare), 0.5, 0.01);
    EXPECT(!is_rendered_lit(&bare, in_acne));

    lighting constant = bare, sloped = bare, lifted = bare;
    constant.world.projector.shadow_bias = 0.171f;
    EXPECT(shadows_acne(&constant) > 0);
    constant.world.projector.shadow_bias = 0.174f; /* 0.1 tan 60° is 0.1732 */
    EXPECT(shadows_acne(&constant) == 0);

    sloped.world.projector.shadow_slope_bias = 0.2f;
    EXPECT(shadows_acne(&sloped) == 0 && is_rendered_lit(&sloped, in_acne) && is_rendered_lit(&sloped, behind_board));
    EXPECT_NEAR(shadows_gap(&sloped), 0.3, 0.1);

    lifted.world.projector.shadow_normal_offset = 0.2f;
    EXPECT(shadows_acne(&lifted) == 0 && is_rendered_lit(&lifted, in_acne) && !is_rendered_lit(&lifted, behind_board));

    /* The tip, at 0.8 tan 60° = 1.386, falls short by 0.2 sin 60° tan 60° = 0.3. */
    lighting fine = shadows_yard(c, 3.2, 512, M_PI / 3);
    fine.world.projector.shadow_normal_offset = 0.2f;
    EXPECT(floor_fate(&fine, 1.06) == HIDDEN && floor_fate(&fine, 1.12) == LIT);
}

/* The lamp is level with the ball's middle. A to F: behind, lit, away, lit, hidden, hidden. v = (1 / -4 + 1) / 2. */
#define ROOM                                                                                              \
    "shadows/6?lamp_x=-1.4&lamp_y=2.4&ball_x=2.4&ball_y=2.4&clip_y=1&clip_w=-4&place_a=0.4&place_b=2.25&" \
    "place_c=2.75&place_d=1.9&place_e=1.5&place_f=1.4&"
#define SORTED ROOM "a=behind&b=lit&c=away&d=lit&e=hidden&f=hidden&"
#define YARD "shadows/7?tilt=60&texels=16&beam_width=3.2&"
#define GAME "shadows/9?tilt=60&map_width=40&gap_limit=0.1&" /* 400 × 1.5 texels */

static double rounded(double value, int decimals)
{
    return round(value * pow(10, decimals)) / pow(10, decimals);
}

static verdict judged(moment m, int answer, double value)
{
    m.values[answer] = value;
    return moment_step(&m)->challenge->check(m.values);
}

static void a_pencil_passes_and_its_slips_do_not(unsigned seed)
{
    describe_only("seed %u", seed);
    const moment yard = moment_start(&shadows_lesson, 6, seed), game = moment_start(&shadows_lesson, 8, seed);
    const double texel = yard.values[BEAM_WIDTH] / yard.values[TEXELS], slope = tan(tilt_of(yard.values));
    EXPECT(judged(yard, BIAS, rounded(rounded(texel, 3) / 2 * rounded(slope, 2), 3)).solved);
    EXPECT(judged(yard, BIAS, rounded(rounded(texel / 2, 3) * slope, 3)).solved);
    EXPECT(judged(yard, BIAS, rounded(texel, 3)).misconception == SLOPE_FORGOTTEN);
    EXPECT(judged(yard, BIAS, rounded(rounded(texel, 3) * slope, 3)).misconception == WHOLE_TEXEL);

    const double bare = game.values[MAP_WIDTH] / game.values[GAP_LIMIT];
    const double sine = sin(tilt_of(game.values)), tangent = tan(tilt_of(game.values));
    EXPECT(judged(game, MAP_SIZE, round(bare * rounded(sine, 3) * rounded(tangent, 3))).solved);
    EXPECT(!judged(game, MAP_SIZE, bare).solved);
    EXPECT(judged(game, MAP_SIZE, round(bare * sine)).misconception == OFFSET_AS_SHORTFALL);
    EXPECT(judged(game, MAP_SIZE, round(bare * sine / tangent)).misconception == TANGENT_INVERTED);
    EXPECT(judged(game, MAP_SIZE, round(bare * tangent)).misconception == SINE_FORGOTTEN);
}

static void holds(void)
{
    for (unsigned seed = 1; seed <= 500; seed++)
        a_pencil_passes_and_its_slips_do_not(seed);

    canvas c = canvas_blind(pt(1, 1));
    the_map_alone_leaves_the_ghost(&c);
    the_six_points_agree_with_a_fine_map(&c);
    each_cure_has_its_price(&c);
    canvas_end(&c);

    expect_shown(SORTED "v=0.38&checked=yes", "Lit: B D. Behind: A. Facing away: C. Hidden: E F.");
    expect_shown(YARD "bias=0.174&checked=yes", "3.2 / 16 / 2 × tan 60° = 0.173");
    expect_shown(GAME "map_size=600&checked=yes", "= 600.0");
}

const taught shadows_taught = {
    .prediction = prediction,
    .given = "prj_camera sun; prj_vec3 point, normal, at; float stored, bias; const float *map;"
             "prj_camera spot_lamp(prj_convention, float, float), slab_lamp(prj_convention, float, float);"
             "prj_vec3 on_wall(float), round_ball(float); const float *render_depths(const prj_camera *, int);"
             "float nearest_texel(const float *, float, float);",
    .wrong =
        {
            {SORTED "a=lit", GHOST_MISSED, "A is behind"},
            {SORTED "c=lit", FACING_MISSED, "C faces away"},
            {SORTED "c=hidden", MAP_BEFORE_FACING, "before the shadow map"},
            {SORTED "e=lit", BLOCKER_MISSED, "E is hidden"},
            {SORTED "d=hidden", LIT_MISSED, "D is lit"},
            {ROOM "v=0.375", 0, "A has no answer"},
            {SORTED "v=0.625", SIGN_OF_W_LOST, "0.38"},
            {SORTED "v=-0.25", V_IS_NDC, "NDC"},
            {YARD "bias=0.1", SLOPE_FORGOTTEN, "0.173"},
            {YARD "bias=0.346", WHOLE_TEXEL, "half is enough"},
            {YARD "bias=0.058", ANGLE_FROM_THE_FLOOR, "from the normal"},
            {YARD "bias=0.16", 0, "Too little"},
            {YARD "bias=0.25", 0, "longer gap"},
            {GAME "map_size=346", OFFSET_AS_SHORTFALL, "600"},
            {GAME "map_size=200", TANGENT_INVERTED, "upside down"},
            {GAME "map_size=693", SINE_FORGOTTEN, "whole texel"},
            {GAME "map_size=512", 0, "Too few"},
            {GAME "map_size=1024", 0, "More than"},
        },
    .holds = holds,
};
