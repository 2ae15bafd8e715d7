/* Seen from the side: first a lamp in a room, then the sun on a floor, where the errors of a depth map are even. */
#include "course.h"
#include "render/render.h"
#include "stage/beam.h"

enum {
    PROBES = 6,
    MOST_TEXELS = 256
};

enum {
    LAMP_X,
    LAMP_Y,
    BALL_X,
    BALL_Y,
    PROBE,
    LENS,
    GUARD,
    TESTS, /* in front, facing, nearest */
    TEXELS = TESTS + 3,
    BIAS,
    TILT,
    GAP_LIMIT,
    PLACES,
    ANSWERS = PLACES + PROBES
};

/* What becomes of a point: the first test that it fails, if any. */
typedef enum fate {
    UNDECIDED,
    LIT,
    BEHIND,
    FACES_AWAY,
    HIDDEN,
    OFF_THE_SLIDE
} fate;

enum {
    UV_ONLY,
    W_POSITIVE,
    DEPTH_IN_RANGE
};

#define PLACE(name)                                                               \
    {                                                                             \
        "place_" name, "place of " name, 0, 2.999, 0.5, 0.001, .ink = INK_TEXTURE \
    }
#define ANSWER(name)                                                                                           \
    {                                                                                                          \
        name, name, UNDECIDED, HIDDEN, UNDECIDED, 1, .ink = INK_TEXTURE, .choices = "?|lit|behind|away|hidden" \
    }

static const parameter parameters[] = {
    [LAMP_X] = {"lamp_x", "lamp $x$", -3, -0.5, -1.4, 0.05, .ink = INK_LIGHT},
    [LAMP_Y] = {"lamp_y", "lamp $y$", 1.6, 3.2, 2.4, 0.05, .ink = INK_LIGHT},
    [BALL_X] = {"ball_x", "ball $x$", 0.8, 3.6, 2, 0.05, .ink = INK_MUTED},
    [BALL_Y] = {"ball_y", "ball $y$", 0.7, 4, 2.1, 0.05, .ink = INK_MUTED},
    [PROBE] = {"probe", "point", 0, 1, 0.58, 0.005, .ink = INK_TEXTURE},
    [LENS] = {"lens", "lens", 0, 1, 0, 1, .ink = INK_TEXT, .choices = "perspective|orthographic"},
    [GUARD] = {"guard", "also test", 0, 2, UV_ONLY, 1, .ink = INK_TEXT, .choices = "nothing|$w > 0$|depth"},
    [TESTS] = {"in_front", "in front", 0, 1, 1, 1, .ink = INK_TEXT, .choices = "off|on"},
    {"facing", "facing", 0, 1, 1, 1, .ink = INK_TEXT, .choices = "off|on"},
    {"nearest", "nearest", 0, 1, 1, 1, .ink = INK_TEXT, .choices = "off|on"},
    [TEXELS] = {"texels", "texels", 8, 64, 16, 2, .ink = INK_DEPTH},
    [BIAS] = {"bias", "bias $b$", 0, 0.9, 0, 0.01, .ink = INK_DEPTH},
    [TILT] = {"tilt", "sun", 20, 65, 55, 1, .ink = INK_LIGHT},
    [GAP_LIMIT] = {"gap_limit", "longest gap", 0.05, 1, 0.3, 0.05, .ink = INK_TEXT},
    [PLACES] = PLACE("a"),
    PLACE("b"),
    PLACE("c"),
    PLACE("d"),
    PLACE("e"),
    PLACE("f"),
    [ANSWERS] = ANSWER("a"),
    ANSWER("b"),
    ANSWER("c"),
    ANSWER("d"),
    ANSWER("e"),
    ANSWER("f"),
};

static const char *const fate_names[] = {"?", "lit", "behind", "faces away", "hidden", "off the slide"};
static const uint32_t tint_unlit = 0xFF9DA3AB;

enum {
    BACK_WALL,
    FRONT_WALL,
    BALL,
    FLOOR,
    SURFACE_COUNT
};

typedef struct lighting {
    beam beam;
    surface surfaces[SURFACE_COUNT];
    scene world;            /* its projector says which tests are made */
    float map[MOST_TEXELS]; /* the row or column of the depth map that the section cuts, from 0 on the slide */
} lighting;

static void render_map(lighting *l, int texels, double bias)
{
    scene_projector *projector = &l->world.projector;
    projector->shadow_size = texels;
    projector->shadow_bias = (float)bias;
    const bool column = l->beam.section == SECTION_UPRIGHT;
    float top_first[MOST_TEXELS];
    render_depth(&l->world, &projector->camera, column ? 1 : texels, column ? texels : 1, top_first);
    for (int i = 0; i < texels; i++)
        l->map[i] = top_first[column && l->beam.v == PRJ_V_UP ? texels - 1 - i : i];
}

static float stored_at(const lighting *l, double across)
{
    const int texels = l->world.projector.shadow_size;
    return l->map[(int)fmin(fmax(across * texels, 0), texels - 1)];
}

static fate fate_of(const lighting *l, spot where)
{
    const scene_projector *tests = &l->world.projector;
    prj_lookup careless = beam_lookup(&l->beam, MISTAKE_BACK_PROJECTION, where);
    careless.unlit &= ~(unsigned)PRJ_FACING_AWAY;
    const prj_lookup found = beam_lookup(&l->beam, MISTAKE_NONE, where);
    if (careless.unlit)
        return OFF_THE_SLIDE;
    if (tests->behind_test && found.unlit & (PRJ_BEHIND | PRJ_NEAR))
        return BEHIND;
    if (tests->facing_test && found.unlit & PRJ_FACING_AWAY)
        return FACES_AWAY;
    if (!tests->shadow_test)
        return LIT;
    const float stored = stored_at(l, beam_across(&l->beam, careless));
    return prj_in_shadow(&tests->camera, found.texture.z, stored, tests->shadow_bias) ? HIDDEN : LIT;
}

/* Even for a point that is unlit or behind the lamp. */
static double across_at(const lighting *l, spot where)
{
    return beam_across(&l->beam, (prj_lookup){beam_lookup(&l->beam, MISTAKE_BACK_PROJECTION, where).texture, 0});
}

static double shade_slide(spot where, const void *context)
{
    return fate_of(context, where) == LIT ? across_at(context, where) : NAN;
}

/* Each texel of the map as a step at its stored depth, plus `push`. */
static void draw_staircase(const lighting *l, double push, pen with)
{
    const int texels = l->world.projector.shadow_size;
    point corners[2 * MOST_TEXELS] = {{0}};
    for (int i = 0; i < 2 * texels; i++) {
        const int texel = i / 2;
        corners[i] = beam_point(&l->beam, (double)(texel + i % 2) / texels,
                                prj_depth_from_buffer(&l->beam.projector, l->map[texel]) + push);
    }
    pane_path(&l->beam.pane, corners, 2 * (size_t)texels, FAINT(INK_DEPTH));
    for (int i = 0; i < 2 * texels; i += 2)
        pane_line(&l->beam.pane, corners[i], corners[i + 1], with);
}

/* ---- The lamp in a room */

static const float room_half_width = 4.5f, room_height = 4.8f, ball_radius = 0.6f, lamp_near = 0.6f;

static lighting room(prj_convention convention, const double *v, bool orthographic)
{
    const float x = room_half_width, y = room_height;
    const prj_lens lens = orthographic ? prj_lens_orthographic(-1.4f, 1.4f, -1.4f, 1.4f, lamp_near, 14)
                                       : prj_lens_perspective(prj_radians(38), 1, lamp_near, 14);
    lighting l = {
        .beam = beam_aim(convention, SECTION_UPRIGHT, pt(v[LAMP_X], v[LAMP_Y]), pt(x, y / 2), lens),
        .surfaces = {{{-x, y}, {-x, 0}, 0},
                     {{x, 0}, {x, y}, 0},
                     {{v[BALL_X], v[BALL_Y]}, {0, 0}, ball_radius},
                     {{-x, 0}, {x, 0}, 0}},
        .world = scene_empty(),
    };
    scene_add_floor(&l.world, 7);
    for (int way = -1; way <= 1; way += 2) /* splayed, so that one picture shows both */
        scene_add_wall(&l.world, (prj_vec3){(float)way * x, y / 2, 0}, (prj_vec2){3.4f, y / 2},
                       prj_radians(-58 * (float)way), tint_unlit)
            ->unshaded = true;
    scene_add_sphere(&l.world, beam_scene(&l.beam, l.surfaces[BALL].a), ball_radius, TINT_SAGE);
    scene_set_projector(&l.world, &l.beam.projector);
    return l;
}

static void choose_tests(lighting *l, bool in_front, bool facing, bool nearest)
{
    l->world.projector.behind_test = in_front;
    l->world.projector.facing_test = facing;
    l->world.projector.shadow_test = nearest;
}

static void draw_room(stage *s, lighting *l, box area, bool close)
{
    beam *b = &l->beam;
    const scene_projector *tests = &l->world.projector;
    const point low = close ? pt(-2.2, 0.6) : pt(-4.8, -0.25), high = close ? pt(3.8, 4.2) : pt(4.8, room_height);
    area = box_fit(captioned(s->c, area, "From the side"), (high.x - low.x) / (high.y - low.y));
    b->pane = pane_diagram(s->c, area, low, high);
    beam_draw(b, 0, 14);
    for (int edge = 0; edge < 2 && tests->on && !tests->behind_test; edge++) {
        const point from = beam_point(b, edge, 0);
        pane_line(&b->pane, from, between(from, beam_point(b, edge, 1), -9), WRONG(INK_LIGHT));
    }
    for (int i = 0; i < SURFACE_COUNT; i++)
        beam_draw_solid(b, l->surfaces[i], 0.4);
    for (int i = 0; i < SURFACE_COUNT && tests->on; i++)
        beam_paint(b, l->surfaces[i], shade_slide, l);
    beam_draw_slide(b, lamp_near);
    pane_marker(&b->pane, b->eye, INK_LIGHT);
    pane_label(&b->pane, b->eye, BELOW | PAST_HANDLE, INK_LIGHT, "lamp");
    handle_point(s, &b->pane, LAMP_X, LAMP_Y);
    handle_point(s, &b->pane, BALL_X, BALL_Y);
}

static view draw_both(stage *s, lighting *l)
{
    box rest = s->area;
    draw_room(s, l, cut_left(&rest, 0.54 * rest.width, 16), false);
    const prj_pose pose = prj_look_at((prj_vec3){0, 3.4f, 14}, (prj_vec3){0.3f, 2.1f, 0}, WORLD_UP);
    const view picture = beam_picture(s, rest, "In the room", &l->world, pose, 58);
    view_frustum(&picture, &l->beam.projector, lamp_near + 0.001f, OBJECT(INK_LIGHT));
    pane_marker(&picture.pane, view_point(&picture, beam_scene(&l->beam, l->beam.eye)), INK_LIGHT);
    return picture;
}

static point on_surface(double along, const void *context)
{
    return surface_spot(*(const surface *)context, along).at;
}

static spot follow_probe(stage *s, const lighting *l, const view *picture, int which)
{
    const spot where = surface_spot(l->surfaces[which], s->v[PROBE]);
    const prj_vec3 at = beam_scene(&l->beam, where.at);
    handle_track(s, &l->beam.pane, PROBE, on_surface, &l->surfaces[which]);
    pane_marker(&picture->pane, view_point(picture, at), INK_TEXTURE);
    stage_probe(s, &picture->camera, &l->beam.projector, at);
    return where;
}

static float depth_of(const lighting *l, spot where)
{
    const prj_camera *lamp = &l->beam.projector;
    const float z = prj_view_from_world(lamp, beam_world(&l->beam, where.at)).z;
    return lamp->convention.left_handed ? z : -z;
}

static void draw_prediction(stage *s)
{
    lighting l = room(s->convention, s->v, false);
    choose_tests(&l, false, false, false);
    l.world.projector.on = s->answered;
    draw_both(s, &l);
    const struct {
        point at;
        unsigned sides;
        const char *name;
    } faults[] = {{{-4.4, 2.4}, RIGHT_OF, "1. behind"},
                  {{s->v[BALL_X] + 0.7, s->v[BALL_Y] + 0.6}, ABOVE, "2. faces away"},
                  {{4.4, 1.85}, LEFT_OF, "3. hidden"}};
    for (size_t i = 0; i < G_N_ELEMENTS(faults) && s->answered; i++)
        pane_label(&l.beam.pane, faults[i].at, faults[i].sides, INK_TEXT, faults[i].name);
    if (s->answered)
        pane_arrow(&l.beam.pane, faults[1].at, polar(l.surfaces[BALL].a, 0.68, 0.5), HAIRLINE(INK_TEXT));
}

static void draw_behind(stage *s)
{
    canvas *c = s->c;
    lighting l = room(s->convention, s->v, s->v[LENS] > 0);
    const prj_vec3 p = beam_world(&l.beam, on_surface(s->v[PROBE], &l.surfaces[BACK_WALL]));
    const prj_vec4 t =
        prj_mat4_transform(prj_texture_matrix(&l.beam.projector, l.beam.v), (prj_vec4){p.x, p.y, p.z, 1});
    const bool caught = s->v[GUARD] == (double)DEPTH_IN_RANGE || (s->v[GUARD] == (double)W_POSITIVE && t.w <= 0);
    choose_tests(&l, caught, false, false);
    const view picture = draw_both(s, &l);
    if (!caught)
        pane_verdict(&picture.pane, false);
    const spot where = follow_probe(s, &l, &picture, BACK_WALL);
    pane_arrow(&l.beam.pane, where.at, beam_point(&l.beam, across_at(&l, where), lamp_near - 0.06),
               OBJECT(INK_TEXTURE));

    const float depth = depth_of(&l, where);
    const fate result = fate_of(&l, where);
    const char *test = s->v[GUARD] == (double)W_POSITIVE
                           ? say(c, "\n@depth{w} = @depth{%s} %s 0", num(c, t.w, 2), t.w > 0 ? ">" : "<")
                           : say(c, "\n@depth{@words{depth}} = @depth{%s} < @words{near}", num(c, depth, 2));
    stage_formula(
        s, "@texture{v} = @frac{(@light{B P V} p)_y}{@depth{w}} = @frac{%s}{@depth{%s}} = @texture{%s}%s ~~ @words{%s}",
        num(c, t.y, 2), num(c, t.w, 2), num(c, blind_divide(t).y, 2), s->v[GUARD] == (double)UV_ONLY ? "" : test,
        result == LIT ? "so it is lit: wrong" : fate_names[result]);
}

static void draw_facing(stage *s)
{
    canvas *c = s->c;
    lighting l = room(s->convention, s->v, false);
    choose_tests(&l, true, s->v[TESTS + 1] > 0, false);
    box rest = s->area;
    draw_room(s, &l, cut_left(&rest, 0.54 * rest.width, 16), true);
    const prj_vec3 centre = beam_scene(&l.beam, l.surfaces[BALL].a);
    const prj_pose close = prj_look_at(prj_add(centre, (prj_vec3){0, 0.5f, 5}), centre, WORLD_UP);
    const view picture = beam_picture(s, rest, "The ball, with the lamp to its left", &l.world, close, 30);
    if (s->v[TESTS + 1] == 0)
        pane_verdict(&picture.pane, false);

    const spot where = follow_probe(s, &l, &picture, BALL);
    const pane *p = &l.beam.pane;
    const point back = between(where.at, l.beam.eye, 1 / distance(where.at, l.beam.eye));
    pane_line(p, where.at, l.beam.eye, FAINT(INK_LIGHT));
    pane_arrow(p, where.at, back, SUBJECT(INK_LIGHT));
    pane_arrow(p, where.at, moved(where.at, where.normal, 1), SUBJECT(INK_TEXT));
    pane_label(p, back, ABOVE, INK_LIGHT, "$l$");
    pane_label(p, moved(where.at, where.normal, 1.25), CENTRED, INK_TEXT, "$n$");

    const float cosine = prj_facing(&l.beam.projector, beam_world(&l.beam, where.at), beam_normal(&l.beam, where));
    const fate result = fate_of(&l, where);
    stage_formula(s, "n · @light{l} = @matrix{%s; %s} · @light{@matrix{%s; %s}} = %s ~~ @words{%s}",
                  slot(c, where.normal.x, 5, 2), slot(c, where.normal.y, 5, 2), slot(c, back.x - where.at.x, 5, 2),
                  slot(c, back.y - where.at.y, 5, 2), slot(c, cosine, 5, 2),
                  result == LIT && cosine < 0 ? "lit: wrong" : fate_names[result]);
}

static void draw_nearest(stage *s)
{
    canvas *c = s->c;
    lighting l = room(s->convention, s->v, false);
    choose_tests(&l, s->v[TESTS] > 0, s->v[TESTS + 1] > 0, s->v[TESTS + 2] > 0);
    render_map(&l, (int)s->v[TEXELS], 0.1 + 4 / s->v[TEXELS]);
    const view picture = draw_both(s, &l);
    pane_verdict(&picture.pane, s->v[TESTS + 2] > 0);
    const spot where = follow_probe(s, &l, &picture, FRONT_WALL);
    draw_staircase(&l, -0.1, SUBJECT(INK_DEPTH)); /* lifted clear of the stripes */

    const fate result = fate_of(&l, where);
    const double across = across_at(&l, where), depth = depth_of(&l, where);
    const float stored = prj_depth_from_buffer(&l.beam.projector, stored_at(&l, across));
    pane_line(&l.beam.pane, where.at, l.beam.eye, OBJECT(INK_TEXTURE));
    if (result == OFF_THE_SLIDE) {
        stage_formula(s, "@texture{v} = @texture{%s} ~~ @words{off the slide}", num(c, across, 2));
        return;
    }
    pane_label(&l.beam.pane, beam_point(&l.beam, across, stored - 0.1), ABOVE | LEFT_OF, INK_DEPTH, "$s$");
    stage_formula(s, "@depth{d} - @depth{s} = @depth{%.2f} - @depth{%.2f} = %s ~~ @words{%s}", depth, stored,
                  num(c, depth - stored, 2),
                  result == LIT && depth - stored > l.world.projector.shadow_bias ? "lit: wrong" : fate_names[result]);
}

/* ---- The sun on a floor, and a thin board that stands on the origin */

static const float sun_width = 3.2f, sun_distance = 8, board_height = 0.8f;
static const surface yard_floor = {{-4, 0}, {4, 0}, 0};

static lighting yard(const double *v)
{
    static const uint32_t plain[] = {0xFFFCEFCF, 0xFFFCEFCF, 0xFFFCEFCF, 0xFFFCEFCF};
    const float half = sun_width / 2;
    const point sun = polar(pt(0, 0), sun_distance, G_PI_2 + prj_radians((float)v[TILT]));
    lighting l = {.beam = beam_aim(PRJ_OPENGL, SECTION_FLOOR, sun, pt(0, 0),
                                   prj_lens_orthographic(-half, half, -half, half, 0, 2 * sun_distance)),
                  .world = scene_empty()};
    scene_add_floor(&l.world, 6)->tint = tint_unlit;
    scene_add_box(&l.world, (prj_vec3){0, board_height / 2, 0}, (prj_vec3){0.01f, board_height / 2, 0.8f}, TINT_CLAY);
    scene_set_projector(&l.world, &l.beam.projector);
    l.world.projector.slide = (texture){2, 2, plain};
    l.world.projector.shadow_test = true;
    render_map(&l, (int)v[TEXELS], v[BIAS]);
    return l;
}

static double shade_plain(spot where, const void *context)
{
    return fate_of(context, where) == LIT ? 0 : NAN;
}

static const double sample_spacing = 0.002;

static fate floor_fate(const lighting *l, int sample)
{
    return fate_of(l, (spot){{sample * sample_spacing, 0}, {0, 1}});
}

/* The share of the open floor, before the board, that shadows itself. */
static double acne_of(const lighting *l)
{
    int dark = 0, all = 0;
    for (int i = 20; i < 750; i++, all++)
        dark += floor_fate(l, -i) == HIDDEN;
    return (double)dark / all;
}

/* How far from the board's foot its shadow starts. */
static double gap_of(const lighting *l)
{
    int i = 1;
    while (i < 1000 && floor_fate(l, i) == LIT)
        i++;
    return (i - 1) * sample_spacing;
}

static double least_bias(const double *v)
{
    return sun_width / v[TEXELS] / 2 * tanf(prj_radians((float)v[TILT]));
}

static void draw_yard(stage *s, lighting *l, bool on)
{
    beam *b = &l->beam;
    box rest = s->area;
    b->pane = pane_diagram(s->c, captioned(s->c, cut_left(&rest, 0.6 * rest.width, 16), "From the side"),
                           pt(-1.8, -0.62), pt(1.8, 1.25));
    const pane *p = &b->pane;
    beam_draw(b, 0, 2 * sun_distance);
    for (int i = 1; i < s->v[TEXELS]; i++)
        pane_line(p, beam_point(b, i / s->v[TEXELS], 0), beam_point(b, i / s->v[TEXELS], 2 * sun_distance),
                  (pen){INK_LIGHT, 1, false, 0.8});
    beam_draw_solid(b, yard_floor, 9);
    pane_line(p, pt(0, 0), pt(0, board_height), (pen){.ink = INK_MUTED, .width = 5});
    if (on)
        beam_paint(b, yard_floor, shade_plain, l);
    draw_staircase(l, on ? s->v[BIAS] : 0, SUBJECT(INK_DEPTH));

    const point foot = {-0.75, 0};
    const double towards_sun = G_PI_2 + prj_radians(value_of(s, TILT));
    pane_path(p, (point[]){{foot.x, 0.75}, foot, polar(foot, 1, towards_sun)}, 3, HAIRLINE(INK_TEXT));
    pane_arc(p, foot, 0.55, G_PI_2, towards_sun, HAIRLINE(INK_TEXT));
    pane_label(p, polar(foot, 0.7, (G_PI_2 + towards_sun) / 2), CENTRED, INK_TEXT, "$θ$");
    pane_label(p, polar(foot, 1, towards_sun), ABOVE | PAST_HANDLE, INK_LIGHT, "to the sun");
    handle_arc(s, p, TILT, foot, 1, G_PI_2, prj_radians(1));
    const double texel = 1 / s->v[TEXELS], edge = floor(0.85 / texel) * texel;
    pane_measure(p, beam_point(b, edge, sun_distance), beam_point(b, edge + texel, sun_distance), BELOW | RIGHT_OF,
                 INK_TEXT, "$t$");
    for (int i = 750; on && i > 20; i--)
        if (floor_fate(l, -i) == HIDDEN) {
            const double x = -i * sample_spacing;
            pane_arrow(p, pt(x, -0.4), pt(x, -0.03), HAIRLINE(INK_TEXT));
            pane_label(p, pt(x, -0.36), BELOW, INK_TEXT, "acne");
            break;
        }
    if (on && gap_of(l) > 0.03) {
        pane_arrow(p, pt(0, 0.1), pt(gap_of(l), 0.1), OBJECT(INK_TEXT));
        pane_label(p, pt(0, 0.13), LEFT_OF, INK_TEXT, "gap");
    }

    l->world.projector.on = on;
    const prj_pose pose = prj_look_at((prj_vec3){1.6f, 4, 4.4f}, (prj_vec3){0.1f, 0, 0}, WORLD_UP);
    const view picture = beam_picture(s, rest, "In the scene", &l->world, pose, 44);
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);
}

static void draw_acne(stage *s)
{
    lighting l = yard(s->v);
    draw_yard(s, &l, true);
    const double across = 0.5 - 1.5 / 16;
    const point on_floor = beam_point(&l.beam, across, prj_depth_from_buffer(&l.beam.projector, stored_at(&l, across)));
    const prj_vec3 forward = l.beam.projector.pose.forward;
    handle_line(s, &l.beam.pane, BIAS, on_floor, pt(forward.x, forward.y));
    stage_formula(
        s,
        "@words{hidden if} ~@depth{d} - @depth{s} > @depth{b} = @depth{%.2f} ~~~ @words{acne on %.0f%% of the floor}\n"
        "@words{least} ~@depth{b} = @frac{t}{2} tan θ = @frac{%.3f}{2} tan %.0f° = @depth{%.3f}",
        s->v[BIAS], 100 * acne_of(&l), sun_width / s->v[TEXELS], s->v[TILT], least_bias(s->v));
}

/* ---- Challenges */

static lighting quiz_room(const double *v)
{
    lighting l = room(PRJ_OPENGL, v, false);
    choose_tests(&l, true, true, true);
    render_map(&l, MOST_TEXELS, 0.15);
    return l;
}

/* A place is the number of a surface, plus the fraction of the way along it. */
static spot spot_at(const lighting *l, double place)
{
    return surface_spot(l->surfaces[(int)place], place - floor(place));
}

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

static void pose_probes(GRand *random, double *v)
{
    struct {
        int surface;
        fate wanted;
    } cases[PROBES] = {{BACK_WALL, BEHIND}, {BALL, LIT},          {BALL, FACES_AWAY},
                       {FRONT_WALL, LIT},   {FRONT_WALL, HIDDEN}, {FRONT_WALL, HIDDEN}};
    v[LAMP_Y] = random_multiple(random, 2, 2.8, 0.2);
    v[BALL_X] = random_multiple(random, 1.6, 2.2, 0.2);
    v[BALL_Y] = 2.4 + (g_rand_boolean(random) ? 0.4 : -0.4);
    const lighting l = quiz_room(v);
    for (int i = 0; i < PROBES; i++) {
        const int pick = g_rand_int_range(random, i, PROBES);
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

static void draw_probes(stage *s)
{
    canvas *c = s->c;
    lighting l = quiz_room(s->v);
    l.world.projector.on = s->verdict.solved;
    box rest = s->area;
    draw_room(s, &l, cut_left(&rest, 0.58 * rest.width, 32), false);
    const pane table = pane_plot(c, rest, pt(-1, (double)PROBES - 0.4), pt((double)HIDDEN + 0.6, -1.4));
    for (int answer = UNDECIDED; answer <= HIDDEN; answer++)
        draw_label(c, rest, pane_to_page(&table, pt(answer, -0.8)), CENTRED, SMALL_SIZE, INK_TEXT, fate_names[answer]);
    for (int i = 0; i < PROBES; i++) {
        const spot where = spot_at(&l, s->v[PLACES + i]);
        const char *name = say(c, "%c", 'A' + i);
        if (s->verdict.misconception == i + 1) {
            pane_line(&l.beam.pane, where.at, l.beam.eye, WRONG(INK_TEXTURE));
            pane_arrow(&l.beam.pane, where.at, moved(where.at, where.normal, 0.8), OBJECT(INK_TEXT));
            draw_cross(c, pane_to_page(&table, pt(-0.85, i)), INK_TEXT);
        }
        pane_marker(&l.beam.pane, where.at, INK_TEXTURE);
        pane_label(&l.beam.pane, moved(where.at, where.normal, 0.28), CENTRED, INK_TEXTURE, name);

        pane_label(&table, pt(-0.5, i), CENTRED, INK_TEXTURE, name);
        pane_line(&table, pt(UNDECIDED, i), pt(HIDDEN, i), SUBJECT(INK_GRID));
        for (int answer = UNDECIDED; answer <= HIDDEN; answer++)
            fill_disc(c, pane_to_page(&table, pt(answer, i)), 4, INK_MUTED, 1);
        handle_line(s, &table, ANSWERS + i, pt(0, i), pt(1, 0));
    }
    stage_formula(s, "@words{1. in front:}~ @depth{w} > 0 ~~~ @words{2. facing:}~ n · @light{l} > 0 ~~~ "
                     "@words{3. nearest:}~ @depth{d} - @depth{s} ≤ @depth{b}");
}

enum {
    SLOPE_FORGOTTEN = 1,
    WHOLE_TEXEL
};

static void solve_bias(double *v)
{
    v[BIAS] = least_bias(v) + 0.015;
}

static void pose_bias(GRand *random, double *v)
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

static void draw_bias(stage *s)
{
    lighting l = yard(s->v);
    draw_yard(s, &l, s->checked);
    stage_formula(s, "t = @frac{%g}{%g} ~~~~ tan θ = tan %g° = %.2f ~~~~ @words{gap} ≤ %g", sun_width, s->v[TEXELS],
                  s->v[TILT], tanf(prj_radians(value_of(s, TILT))), s->v[GAP_LIMIT]);
}

const lesson shadows_lesson = {
    .name = "shadows",
    .title = "Three false lights, and shadows",
    .insight = "Lit means in front, facing the lamp, and nearest on its ray.",
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = "what gets lit?",
                .text = "This @light{lamp} is a projector, aimed to the right. Its shader is the usual first attempt: "
                        "multiply by the texture matrix, divide by @depth{$w$}, and paint the slide wherever "
                        "@texture{$u$} and @texture{$v$} are within 0..1. Which surfaces get painted?",
                .draw = draw_prediction,
                .question = &(const question){{{"Only what a real lamp would light",
                                                "Nothing in the shader knows about other surfaces, or even which way "
                                                "is forwards. It lights three false places."},
                                               {"All in the beam, and nothing outside it",
                                                "It does shine right through the ball. But the wall behind the lamp "
                                                "gets the slide too, upside down."},
                                               {"All in the beam, and the wall behind the lamp",
                                                "The shader paints the whole line through the lamp, both ways. Each "
                                                "false light needs its own test."}},
                                              3},
            },
            {
                .title = "Test 1: is it in front?",
                .text = "Behind the lamp, the top and bottom of the fraction are both negative, so @texture{$v$} looks "
                        "fine and a ghost picture appears. Drag the @texture{point}, then test @depth{$w > 0$}. Now "
                        "make the lens orthographic: @depth{$w$} is 1 everywhere and the ghost returns. Only testing "
                        "@depth{depth} against near and far catches both.",
                .draw = draw_behind,
                .controls = "lamp_x lamp_y probe guard lens",
                .start = "probe=0.36",
                .code =
                    "prj_lookup found = prj_projector_lookup(\n    &lamp, PRJ_V_UP, point, normal);\n"
                    "if (found.unlit & PRJ_BEHIND)\n    return dark; /* w <= 0 */\n"
                    "if (found.unlit & (PRJ_NEAR | PRJ_FAR))\n    return dark; /* an orthographic lens needs this */",
                .api = true,
            },
            {
                .title = "Test 2: does it face the lamp?",
                .text = "A ray goes into the ball and out again, and both places ask for the same texel. Compare the "
                        "normal $n$, which points straight out of the surface, with @light{$l$}, the direction to the "
                        "lamp. Drag the @texture{point} round the ball: their dot product turns negative where the "
                        "surface turns away. Then switch the test on.",
                .draw = draw_facing,
                .controls = "lamp_x lamp_y ball_x ball_y probe facing",
                .start = "facing=off probe=0.63",
                .code = "float cosine = prj_facing(&lamp, point, normal);\n\n/* The lookup makes the same test: */\n"
                        "if (found.unlit & PRJ_FACING_AWAY)\n    return dark;",
                .api = true,
            },
            {
                .title = "Test 3: is it the nearest?",
                .text = "The lamp is a camera, so let it render a @depth{depth map}, drawn here as a staircase: each "
                        "texel stores the nearest @depth{depth $s$} on its ray. A @texture{point} whose own "
                        "@depth{depth $d$} is well beyond @depth{$s$} is hidden. Switch this test on, and the ball "
                        "casts a shadow. Drag the ball and the @light{lamp}, and add @depth{texels}.",
                .draw = draw_nearest,
                .controls = "lamp_x lamp_y ball_x ball_y probe in_front facing nearest texels",
                .start = "probe=0.46 texels=24 nearest=off",
                .code = "/* Render the lamp's depth buffer into map. Then: */\n"
                        "prj_vec3 at = found.texture;\n"
                        "float stored = nearest_texel(map, at.x, at.y);\n"
                        "if (prj_in_shadow(&lamp, at.z, stored, bias))\n"
                        "    return dark;",
                .api = true,
            },
            {
                .title = "Acne, and the price of curing it",
                .text = "A texel of width $t$ stores one depth, taken at its centre. With the @light{sun} at an angle "
                        "$θ$, half of every @depth{step} stands above the floor and shadows it: acne. Drag the "
                        "@depth{staircase} along the light by a @depth{bias $b$}, until it is buried. The price is a "
                        "gap between board and shadow. Then lower the @light{sun}.",
                .draw = draw_acne,
                .controls = "bias tilt texels",
                .code = "/* In world units of depth, whatever the lens or API. */\n"
                        "float bias = texel_width / 2 * tanf(tilt);\n"
                        "bool hidden =\n    prj_in_shadow(&sun, found.texture.z, stored, bias);",
            },
            {
                .title = "six points",
                .text =
                    "All six @texture{points} have $u$ and $v$ within 0..1. For each, slide its marker to “lit”, or to "
                    "the first of the three tests that it fails. The @light{lamp} comes on when all are right.",
                .draw = draw_probes,
                .controls = "a b c d e f",
                .challenge = &(const challenge){"probes", pose_probes, solve_probes, check_probes},
            },
            {
                .title = "no acne, and no floating",
                .text = "The @light{sun} is #{tilt}° from overhead, and its map has #{texels} texels across a beam 3.2 "
                        "wide. Work out a @depth{bias}, rounding up, that leaves no acne on the floor, and a gap of at "
                        "most #{gap_limit} between the board and its shadow. The sun comes out when you check.",
                .draw = draw_bias,
                .controls = "bias",
                .challenge = &(const challenge){"bias", pose_bias, solve_bias, check_bias},
            },
        },
};
