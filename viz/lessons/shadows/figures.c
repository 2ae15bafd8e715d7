#include "model.h"

static const double stacked_room = 250;
static const char *const fate_names[] = {"?",          N_("lit"),          N_("behind"), N_("faces away"),
                                         N_("hidden"), N_("off the slide")};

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

static void draw_room(stage *s, lighting *l, box area, bool close)
{
    beam *b = &l->beam;
    const scene_projector *tests = &l->world.projector;
    const point low = close ? pt(-2.2, 0.6) : pt(-4.8, -0.25), high = close ? pt(3.8, 4.2) : pt(4.8, room_height);
    area = box_fit(captioned(s->c, area, _("From the side")), (high.x - low.x) / (high.y - low.y));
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
    pane_label(&b->pane, b->eye, BELOW | PAST_HANDLE, INK_LIGHT, _("lamp"));
    handle_point(s, &b->pane, LAMP_X, LAMP_Y);
    handle_point(s, &b->pane, BALL_X, BALL_Y);
}

static view draw_both(stage *s, lighting *l)
{
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.54 * in_scene.width, 16);
    STAGE_PANES(s, {&from_side, stacked_room}, {&in_scene, PICTURE_HEIGHT});
    draw_room(s, l, from_side, false);
    const prj_pose pose = prj_look_at((prj_vec3){0, 3.4f, 14}, (prj_vec3){0.3f, 2.1f, 0}, WORLD_UP);
    const view picture = beam_picture(s, in_scene, _("In the room"), &l->world, pose, 58);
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

void shadows_draw_prediction(stage *s)
{
    lighting l = room(s->convention, s->v, false);
    choose_tests(&l, false, false, false);
    l.world.projector.on = s->answered;
    draw_both(s, &l);
    const struct {
        point at;
        unsigned sides;
        const char *name;
    } faults[] = {{{-4.4, 2.4}, RIGHT_OF, _("1. behind")},
                  {{s->v[BALL_X] + 0.7, s->v[BALL_Y] + 0.6}, ABOVE, _("2. faces away")},
                  {{4.4, s->stacked ? 1.1 : 1.85}, LEFT_OF, _("3. hidden")}};
    for (size_t i = 0; i < COUNT_OF(faults) && s->answered; i++)
        pane_label(&l.beam.pane, faults[i].at, faults[i].sides, INK_TEXT, faults[i].name);
    if (s->answered)
        pane_arrow(&l.beam.pane, faults[1].at, polar(l.surfaces[BALL].a, 0.68, 0.5), HAIRLINE(INK_TEXT));
}

void shadows_draw_behind(stage *s)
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
                           : say(c, _("\n@depth{@words{depth}} = @depth{%s} < @words{near}"), num(c, depth, 2));
    stage_formula(
        s, "@texture{v} = @frac{(@light{B P V} p)_y}{@depth{w}} = @frac{%s}{@depth{%s}} = @texture{%s}%s ~~ @words{%s}",
        num(c, t.y, 2), num(c, t.w, 2), num(c, blind_divide(t).y, 2), s->v[GUARD] == (double)UV_ONLY ? "" : test,
        result == LIT ? _("so it is lit: wrong") : _(fate_names[result]));
}

void shadows_draw_facing(stage *s)
{
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.54 * in_scene.width, 16);
    STAGE_PANES(s, {&from_side, stacked_room + 28}, {&in_scene, PICTURE_HEIGHT});
    canvas *c = s->c;
    lighting l = room(s->convention, s->v, false);
    choose_tests(&l, true, s->v[TESTS + 1] > 0, false);
    draw_room(s, &l, from_side, true);
    const prj_vec3 centre = beam_scene(&l.beam, l.surfaces[BALL].a);
    const prj_pose close = prj_look_at(prj_add(centre, (prj_vec3){0, 0.5f, 5}), centre, WORLD_UP);
    const view picture = beam_picture(s, in_scene, _("The ball, with the lamp to its left"), &l.world, close, 30);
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
                  result == LIT && cosine < 0 ? _("lit: wrong") : _(fate_names[result]));
}

void shadows_draw_nearest(stage *s)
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
        stage_formula(s, _("@texture{v} = @texture{%s} ~~ @words{off the slide}"), num(c, across, 2));
        return;
    }
    pane_label(&l.beam.pane, beam_point(&l.beam, across, stored - 0.1), ABOVE | LEFT_OF, INK_DEPTH, "$s$");
    stage_formula(s, "@depth{d} - @depth{s} = @depth{%.2f} - @depth{%.2f} = %s ~~ @words{%s}", depth, stored,
                  num(c, depth - stored, 2),
                  result == LIT && depth - stored > l.world.projector.shadow_bias ? _("lit: wrong")
                                                                                  : _(fate_names[result]));
}

static const surface yard_floor = {{-4, 0}, {4, 0}, 0};

static double shade_plain(spot where, const void *context)
{
    return fate_of(context, where) == LIT ? 0 : NAN;
}

/* The sun on a floor, and a thin board that stands on the origin. */
static void draw_yard(stage *s, lighting *l, bool on)
{
    box in_scene = s->area, from_side = cut_left(&in_scene, 0.6 * in_scene.width, 16);
    STAGE_PANES(s, {&from_side, stacked_room + 28}, {&in_scene, PICTURE_HEIGHT});
    beam *b = &l->beam;
    b->pane = pane_diagram(s->c, captioned(s->c, from_side, _("From the side")), pt(-1.8, -0.62), pt(1.8, 1.25));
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
    const double towards_sun = M_PI_2 + prj_radians(value_of(s, TILT));
    pane_path(p, (point[]){{foot.x, 0.75}, foot, polar(foot, 1, towards_sun)}, 3, HAIRLINE(INK_TEXT));
    pane_arc(p, foot, 0.55, M_PI_2, towards_sun, HAIRLINE(INK_TEXT));
    pane_label(p, polar(foot, s->stacked ? 0.4 : 0.7, (M_PI_2 + towards_sun) / 2), CENTRED, INK_TEXT, "$θ$");
    pane_label(p, polar(foot, 1, towards_sun), ABOVE | PAST_HANDLE, INK_LIGHT, _("to the sun"));
    handle_arc(s, p, TILT, foot, 1, M_PI_2, prj_radians(1));
    const double texel = 1 / s->v[TEXELS], edge = floor(0.85 / texel) * texel;
    pane_measure(p, beam_point(b, edge, sun_distance), beam_point(b, edge + texel, sun_distance), BELOW | RIGHT_OF,
                 INK_TEXT, "$t$");
    for (int i = 750; on && i > 20; i--)
        if (floor_fate(l, -i) == HIDDEN) {
            const double x = -i * sample_spacing;
            pane_arrow(p, pt(x, -0.4), pt(x, -0.03), HAIRLINE(INK_TEXT));
            pane_label(p, pt(x, -0.36), BELOW, INK_TEXT, _("acne"));
            break;
        }
    if (on && gap_of(l) > 0.03) {
        pane_arrow(p, pt(0, 0.1), pt(gap_of(l), 0.1), OBJECT(INK_TEXT));
        pane_label(p, pt(0, 0.13), LEFT_OF, INK_TEXT, _("gap"));
    }

    l->world.projector.on = on;
    const prj_pose pose = prj_look_at((prj_vec3){1.6f, 4, 4.4f}, (prj_vec3){0.1f, 0, 0}, WORLD_UP);
    const view picture = beam_picture(s, in_scene, _("In the scene"), &l->world, pose, 44);
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);
}

void shadows_draw_acne(stage *s)
{
    lighting l = yard(s->v);
    draw_yard(s, &l, true);
    const double across = 0.5 - 1.5 / 16;
    const point on_floor = beam_point(&l.beam, across, prj_depth_from_buffer(&l.beam.projector, stored_at(&l, across)));
    const prj_vec3 forward = l.beam.projector.pose.forward;
    handle_line(s, &l.beam.pane, BIAS, on_floor, pt(forward.x, forward.y));
    stage_formula(s,
                  _("@words{hidden if} ~@depth{d} - @depth{s} > @depth{b} = @depth{%.2f} ~~~ @words{acne on %.0f%% of "
                    "the floor}\n"
                    "@words{least} ~@depth{b} = @frac{t}{2} tan θ = @frac{%.3f}{2} tan %.0f° = @depth{%.3f}"),
                  s->v[BIAS], 100 * acne_of(&l), sun_width / s->v[TEXELS], s->v[TILT], least_bias(s->v));
}

void shadows_draw_probes(stage *s)
{
    box answers = s->area, from_side = cut_left(&answers, 0.58 * answers.width, 32);
    STAGE_PANES(s, {&from_side, stacked_room}, {&answers, 340});
    canvas *c = s->c;
    lighting l = quiz_room(s->v);
    l.world.projector.on = s->verdict.solved;
    draw_room(s, &l, from_side, false);
    const pane table = pane_plot(c, answers, pt(-1, (double)PROBES - 0.4), pt((double)HIDDEN + 0.6, -1.4));
    for (int answer = UNDECIDED; answer <= HIDDEN; answer++) {
        const double row = !s->stacked ? -0.8 : answer % 2 ? -1.1 : -0.65; /* staggered, or they would run together */
        draw_label(c, answers, pane_to_page(&table, pt(answer, row)), CENTRED, SMALL_SIZE, INK_TEXT,
                   _(fate_names[answer]));
    }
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
    stage_formula(s, _("@words{1. in front:}~ @depth{w} > 0 ~~~ @words{2. facing:}~ n · @light{l} > 0 ~~~ "
                       "@words{3. nearest:}~ @depth{d} - @depth{s} ≤ @depth{b}"));
}

void shadows_draw_bias(stage *s)
{
    lighting l = yard(s->v);
    draw_yard(s, &l, s->checked);
    stage_formula(s, _("t = @frac{%g}{%g} ~~~~ tan θ = tan %g° = %.2f ~~~~ @words{gap} ≤ %g"), sun_width, s->v[TEXELS],
                  s->v[TILT], tanf(prj_radians(value_of(s, TILT))), s->v[GAP_LIMIT]);
}
