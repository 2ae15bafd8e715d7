/* The lamp in the room: the three tests. */
#include "model.h"

static const double stacked_room = 260, stacked_outside = 380;
static const float slide_depth = 1;
static const box whole_room = {-5, -0.25, 10, 5.05}, ahead_of_the_lamp = {-2.3, -0.25, 7.1, 5.05},
                 round_the_ball = {-2.2, -0.25, 6.4, 4.7};
static const vantage looking_back = {{-1.2f, 2.3f, 0}, 3.5f, 58, 12}, looking_ahead = {{2.4f, 2.3f, 0}, 3.5f, -46, 10};
static const char *const fate_names[] = {"",           N_("lit"),          N_("behind"), N_("faces away"),
                                         N_("hidden"), N_("off the slide")};

/* Even for a point that is unlit or behind the lamp. */
static double across_at(const lighting *l, spot where)
{
    return beam_across(&l->beam, (prj_lookup){beam_lookup(&l->beam, MISTAKE_BACK_PROJECTION, where).texture, 0});
}

static bool has_slide(const lighting *l)
{
    return l->world.projector.slide.pixels == texture_slide().pixels;
}

static double shade_room(spot where, const void *context)
{
    return shadows_fate(context, where) != LIT ? (double)NAN : has_slide(context) ? across_at(context, where) : 0;
}

static bool shines_backwards(const lighting *l)
{
    return l->world.projector.on && !l->world.projector.behind_test;
}

static void draw_room(stage *s, lighting *l, box area, box shown)
{
    beam *b = &l->beam;
    const point low = box_at(shown, 0, 0), high = box_at(shown, 1, 1);
    const double needed = (double)CAPTION_HEIGHT + area.width * (high.y - low.y) / (high.x - low.x);
    beam_set_pane(b, s->c, box_inset(area, 0, fmax(area.height - needed, 0) / 2), _("From the side"), low, high);
    beam_draw(b, 14, l->surfaces[FRONT_WALL], INK_LIGHT);
    for (int edge = 0; edge < 2 && shines_backwards(l); edge++) {
        const point from = beam_point(b, edge, 0), onwards = beam_point(b, edge, 1);
        pane_line(&b->pane, from, between(from, onwards, (-room_half_width - from.x) / (onwards.x - from.x)),
                  WRONG(INK_LIGHT));
    }
    for (int i = 0; i < SURFACE_COUNT; i++)
        beam_draw_solid(b, l->surfaces[i], 0.3);
    for (int i = 0; i < SURFACE_COUNT && l->world.projector.on; i++)
        beam_paint(b, l->surfaces[i], shade_room, l);
    if (has_slide(l))
        beam_draw_slide(b, slide_depth);
    pane_marker(&b->pane, b->eye, INK_LIGHT);
    pane_label(&b->pane, b->eye, BELOW | PAST_HANDLE, INK_LIGHT, _("lamp"));
    handle_point(s, &b->pane, LAMP_X, LAMP_Y);
    handle_point(s, &b->pane, BALL_X, BALL_Y);
}

/* The beam's edges are drawn only towards a wall that can be seen. */
static view draw_outside(stage *s, lighting *l, box area, const char *caption, vantage from)
{
    const beam *b = &l->beam;
    const outside_camera lamp = beam_outside(b, slide_depth);
    if (has_slide(l))
        outside_add_image(&l->world, &lamp, texture_slide());
    const view picture = outside_show(s, area, caption, from, &l->world);
    const bool sees_front_wall = picture.camera.pose.eye.x < room_half_width;
    beam_draw_outside(b, &picture, slide_depth, sees_front_wall ? 14 : slide_depth, l->surfaces[FRONT_WALL]);
    for (int i = 0; i < 4 && shines_backwards(l); i++) {
        const prj_ray ray = prj_pick_ray(&b->projector, (prj_vec2){(float)(i & 1), (float)(i >> 1)});
        const prj_vec3 start = scene_handed(s->convention, ray.origin),
                       way = scene_handed(s->convention, ray.direction);
        view_line(&picture, start, prj_add(start, prj_scale(way, (-room_half_width - start.x) / way.x)),
                  WRONG(INK_LIGHT));
    }
    return picture;
}

static box two_panes(stage *s, box *outside)
{
    *outside = s->area;
    box from_side = cut_left(outside, 0.5 * s->area.width, 20);
    STAGE_PANES(s, {&from_side, stacked_room + 30}, {outside, stacked_outside});
    return from_side;
}

static point on_surface(double along, const void *context)
{
    return surface_spot(*(const surface *)context, along).at;
}

static spot follow_probe(stage *s, const lighting *l, int which)
{
    const spot where = surface_spot(l->surfaces[which], s->v[PROBE]);
    handle_track(s, &l->beam.pane, PROBE, on_surface, &l->surfaces[which]);
    beam_probe(s, &l->beam, beam_scene(&l->beam, where.at), l->map ? l->world.projector.shadow_size : SLIDE_SIZE);
    return where;
}

static float depth_of(const lighting *l, spot where)
{
    const prj_camera *lamp = &l->beam.projector;
    const float z = prj_view_from_world(lamp, beam_world(&l->beam, where.at)).z;
    return lamp->convention.left_handed ? z : -z;
}

static const char *outcome(const lighting *l, spot where, bool should_be_dark)
{
    const fate result = shadows_fate(l, where);
    return result == LIT && should_be_dark ? _("lit: wrong") : _(fate_names[result]);
}

/* A label some way from its point on the page, with an arrow back to it. */
static void call_out(const pane *p, point at, point away, const char *name)
{
    const point tip = pane_to_page(p, at), tail = moved(tip, away, 1);
    if (!box_holds(p->area, tip) || !box_holds(p->area, tail))
        return;
    draw_line(p->c, tail, tip, HALO);
    draw_arrow(p->c, tail, tip, SUBJECT(INK_TEXT));
    draw_label(p->c, box_inset(p->area, 2, 1), tail, away.y < 0 ? ABOVE : BELOW, LABEL_SIZE, INK_TEXT, name);
}

void shadows_draw_prediction(stage *s)
{
    box ahead = s->area, from_side = cut_left(&ahead, 0.35 * s->area.width, 12),
        back = cut_left(&ahead, 0.37 * s->area.width, 12);
    STAGE_PANES(s, {&from_side, stacked_room}, {&back, stacked_outside}, {&ahead, stacked_outside});
    lighting l = shadows_room(s->convention, s->v, false);
    l.world.projector.on = s->answered;
    draw_room(s, &l, from_side, whole_room);
    const view onwards =
        outside_view(s->c, captioned(s->c, ahead, _("Looking ahead")), (vantage){{3.9f, 2.3f, 0}, 2.5f, -46, 10});
    view_render(&onwards, &l.world);
    const view backwards = draw_outside(s, &l, back, _("From outside, looking back"), looking_back);
    if (!s->answered)
        return;

    const point ball = l.surfaces[BALL].a, far_side = polar(ball, ball_radius, 0.5);
    const point ghost = {-room_half_width, l.beam.eye.y + 0.9};
    const point hidden = between(l.beam.eye, ball, (room_half_width - l.beam.eye.x) / (ball.x - l.beam.eye.x));
    const char *const names[] = {_("1. behind"), _("2. faces away"), _("3. hidden")};
    call_out(&l.beam.pane, ghost, pt(40, -28), names[0]);
    call_out(&l.beam.pane, far_side, pt(-4, -56), names[1]);
    call_out(&l.beam.pane, hidden, pt(-40, 52), names[2]);
    call_out(&backwards.pane, view_point(&backwards, beam_scene(&l.beam, ghost)), pt(0, -60), names[0]);
    call_out(&backwards.pane, view_point(&backwards, beam_scene(&l.beam, polar(ball, ball_radius, 0.3))), pt(-24, -84),
             names[1]);
    call_out(&onwards.pane, view_point(&onwards, beam_scene(&l.beam, hidden)), pt(10, 120), names[2]);
}

void shadows_draw_behind(stage *s)
{
    box outside, from_side = two_panes(s, &outside);
    canvas *c = s->c;
    lighting l = shadows_room(s->convention, s->v, s->v[LENS] > 0);
    const prj_vec3 p = beam_world(&l.beam, on_surface(s->v[PROBE], &l.surfaces[BACK_WALL]));
    const prj_vec4 t =
        prj_mat4_transform(prj_texture_matrix(&l.beam.projector, l.beam.v), (prj_vec4){p.x, p.y, p.z, 1});
    const bool caught = s->v[GUARD] == (double)DEPTH_IN_RANGE || (s->v[GUARD] == (double)W_POSITIVE && t.w <= 0);
    shadows_choose_tests(&l, caught, false, false);
    draw_room(s, &l, from_side, whole_room);
    const view picture =
        draw_outside(s, &l, outside, _("From outside, looking back"), (vantage){{-2.6f, 2.3f, 0}, 3, 44, 12});
    pane_verdict(&picture.pane, caught);

    const spot where = follow_probe(s, &l, BACK_WALL);
    const point on_slide = beam_point(&l.beam, across_at(&l, where), slide_depth);
    pane_arrow(&l.beam.pane, where.at, on_slide, OBJECT(INK_TEXTURE));
    view_line(&picture, beam_scene(&l.beam, where.at), beam_scene(&l.beam, on_slide), SUBJECT(INK_TEXTURE));
    pane_marker(&picture.pane, view_point(&picture, beam_scene(&l.beam, where.at)), INK_TEXTURE);

    const char *test =
        s->v[GUARD] == (double)W_POSITIVE
            ? say(c, "\n@depth{w} = @depth{%s} %s 0", num(c, t.w, 2), t.w > 0 ? ">" : "<")
            : say(c, _("\n@depth{@words{depth}} = @depth{%s} < @depth{@words{near}}"), num(c, depth_of(&l, where), 2));
    stage_formula(
        s,
        "@texture{v} = @frac{@texture{v} @depth{w}}{@depth{w}} = @frac{%s}{@depth{%s}} = @texture{%s}%s ~~ @words{%s}",
        num(c, t.y, 2), num(c, t.w, 2), num(c, as_shown(t.y, 2) / as_shown(t.w, 2), 2),
        s->v[GUARD] == (double)UV_ONLY ? "" : test, outcome(&l, where, true));
}

void shadows_draw_facing(stage *s)
{
    box outside, from_side = two_panes(s, &outside);
    canvas *c = s->c;
    const bool tested = s->v[TESTS + 1] > 0;
    lighting l = shadows_room(s->convention, s->v, false);
    shadows_use_plain_light(&l);
    shadows_choose_tests(&l, true, tested, false);
    draw_room(s, &l, from_side, round_the_ball);
    const beam *b = &l.beam;
    const point ball = l.surfaces[BALL].a;
    const vantage close = {beam_scene(b, between(ball, b->eye, 0.33)), 2.5f, 12, 14};
    const view picture = draw_outside(s, &l, outside, _("From outside"), close);
    pane_verdict(&picture.pane, tested);
    call_out(&picture.pane, view_point(&picture, prj_add(beam_scene(b, ball), (prj_vec3){0.5f, -0.4f, 0.48f})),
             pt(-90, 56), tested ? _("the far side is dark") : _("the far side is lit"));

    const spot where = follow_probe(s, &l, BALL);
    const point to_lamp = moved(pt(0, 0), moved(b->eye, where.at, -1), 1 / fmax(distance(where.at, b->eye), 1e-6));
    pane_line(&b->pane, where.at, b->eye, FAINT(INK_LIGHT));
    for (int i = 0; i < 2; i++) {
        const point way = i ? where.normal : to_lamp, tip = moved(where.at, way, 1);
        const ink which = i ? INK_TEXT : INK_LIGHT;
        pane_arrow(&b->pane, where.at, tip, SUBJECT(which));
        pane_label(&b->pane, tip,
                   i                    ? (way.x < 0 ? LEFT_OF : RIGHT_OF)
                   : where.normal.y > 0 ? BELOW
                                        : ABOVE,
                   which, i ? "$n$" : "$d$");
        pane_arrow(&picture.pane, view_point(&picture, beam_scene(b, where.at)),
                   view_point(&picture, beam_scene(b, tip)), SUBJECT(which));
    }
    pane_marker(&picture.pane, view_point(&picture, beam_scene(b, where.at)), INK_TEXTURE);

    const double cosine =
        as_shown(where.normal.x, 2) * as_shown(to_lamp.x, 2) + as_shown(where.normal.y, 2) * as_shown(to_lamp.y, 2);
    stage_formula(s, "n · @light{d} = @matrix{%s; %s} · @light{@matrix{%s; %s}} = %s ~~ @words{%s}",
                  slot(c, where.normal.x, 5, 2), slot(c, where.normal.y, 5, 2), slot(c, to_lamp.x, 5, 2),
                  slot(c, to_lamp.y, 5, 2), slot(c, cosine, 5, 2),
                  outcome(&l, where, shadows_true_fate(&l, where) == FACES_AWAY));
}

/* Near is dark, and the greys are spread over the depths that the map holds. An empty texel is white. */
static texture map_as_image(canvas *c, const lighting *l)
{
    const int size = l->world.projector.shadow_size, count = c->blind ? 0 : size * size;
    float least = 1, most = 0;
    for (int i = 0; i < count; i++) {
        least = MIN(least, l->map[i]);
        most = l->map[i] < 1 ? MAX(most, l->map[i]) : most;
    }
    uint32_t *pixels = canvas_keep(c, NEW_ZEROED(uint32_t, (size_t)size * (size_t)size));
    for (int i = 0; i < count; i++) {
        const float share = (l->map[i] - least) / MAX(most - least, 1e-6f);
        pixels[i] = 0xFF000000 | 0x010101u * (l->map[i] < 1 ? (uint32_t)(20 + 200 * share) : 255);
    }
    return (texture){size, size, pixels};
}

/* With the column that the diagram cuts, and the texel that is asked for. */
static void draw_map(const stage *s, const lighting *l, box area, double across)
{
    const pane p = slide_axes(s->c, area, l->beam.v, _("The shadow map: near is dark"));
    const texture image = map_as_image(s->c, l);
    draw_pixels(s->c, p.area, image.pixels, image.width, image.height, image.width > p.area.width);
    draw_box(s->c, p.area, 0, HAIRLINE(INK_MUTED));
    const double size = image.width, left = floor(size / 2) / size, right = left + 1 / size;
    pane_outline(&p, (point[]){{left, 0}, {right, 0}, {right, 1}, {left, 1}}, 4, OBJECT(INK_DEPTH));
    pane_marker(&p, pt((left + right) / 2, (floor(across * size) + 0.5) / size), INK_TEXTURE);
}

void shadows_draw_nearest(stage *s)
{
    box outside = s->area, from_side = cut_left(&outside, 0.39 * s->area.width, 8),
        map = cut_left(&outside, 0.25 * s->area.width, 16);
    STAGE_PANES(s, {&from_side, stacked_room}, {&map, 320}, {&outside, stacked_outside});
    canvas *c = s->c;
    lighting l = shadows_room(s->convention, s->v, false);
    shadows_use_plain_light(&l);
    shadows_choose_tests(&l, s->v[TESTS] > 0, s->v[TESTS + 1] > 0, s->v[TESTS + 2] > 0);
    shadows_render_map(c, &l, (int)s->v[TEXELS]);
    l.world.projector.shadow_bias = 0.1f + 5 / value_of(s, TEXELS);
    draw_room(s, &l, from_side, shines_backwards(&l) ? whole_room : ahead_of_the_lamp);
    shadows_draw_staircase(&l, -0.14); /* lifted clear of the light on the surfaces */

    const spot where = follow_probe(s, &l, FRONT_WALL);
    const double across = across_at(&l, where);
    pane_line(&l.beam.pane, where.at, l.beam.eye, OBJECT(INK_TEXTURE));
    draw_map(s, &l, map, across);
    const view picture =
        draw_outside(s, &l, outside, _("From outside"), shines_backwards(&l) ? looking_back : looking_ahead);
    const outside_camera lamp = beam_outside(&l.beam, slide_depth);
    outside_draw_ray(&picture, &lamp, beam_scene(&l.beam, where.at), INK_TEXTURE);
    pane_verdict(&picture.pane, s->v[TESTS] > 0 && s->v[TESTS + 1] > 0 && s->v[TESTS + 2] > 0);
    if (shadows_fate(&l, where) == OFF_THE_SLIDE) {
        stage_formula(s, _("@texture{v} = @texture{%s} ~~ @words{off the slide}"), num(c, across, 2));
        return;
    }

    const double depth = as_shown(depth_of(&l, where), 2), stored = as_shown(shadows_stored_depth(&l, across), 2);
    const point step_at = beam_point(&l.beam, across, stored - 0.14);
    pane_marker(&l.beam.pane, step_at, INK_DEPTH);
    pane_label(&l.beam.pane, step_at, ABOVE | LEFT_OF, INK_DEPTH, _("stored"));
    stage_formula(
        s, _("@depth{@words{depth}} - @depth{@words{stored}} = @depth{%.2f} - @depth{%.2f} = %s ~~ @words{%s}"), depth,
        stored, num(c, depth - stored, 2), outcome(&l, where, depth - stored > l.world.projector.shadow_bias));
}

void shadows_draw_probes(stage *s)
{
    box from_side = s->area;
    STAGE_PANES(s, {&from_side, stacked_room});
    lighting l = shadows_room(PRJ_OPENGL, s->v, false);
    shadows_use_plain_light(&l);
    shadows_choose_tests(&l, true, true, true);
    l.world.projector.on = s->checked;
    if (s->checked)
        shadows_render_map(s->c, &l, 256);
    l.world.projector.shadow_bias = 0.15f;
    draw_room(s, &l, from_side, whole_room);
    const pane *p = &l.beam.pane;
    for (int i = 0; i < PROBES; i++) {
        const spot where = spot_at(&l, s->v[PLACES + i]);
        const bool mistaken = s->checked && (fate)s->v[ANSWERS + i] != shadows_true_fate(&l, where);
        if (mistaken)
            pane_line(p, where.at, l.beam.eye, WRONG(INK_TEXTURE));
        pane_arrow(p, where.at, moved(where.at, where.normal, 0.4), OBJECT(INK_MUTED));
        pane_marker(p, where.at, INK_TEXTURE);
        pane_label(p, moved(where.at, where.normal, 0.4 + 14 / p->unit.x), CENTRED, INK_TEXTURE,
                   say(s->c, "%c", 'A' + i));
        if (s->checked)
            draw_tick_or_cross(s->c, !mistaken, pane_to_page(p, moved(where.at, where.normal, -15 / p->unit.x)),
                               INK_TEXT);
    }
    stage_formula(s, _("@words{1. behind?} ~~~ @words{2. facing away?} ~~~ @words{3. hidden?}"));
}
