#include "model.h"

static void draw_card(const stage *s, box face, ink which, const char *name)
{
    draw_blank_card(s->c, face, INK_PAPER, which);
    draw_text(s->c, face, 0.5, s->stacked ? LABEL_SIZE : 28, which, name);
}

/* On paper the cards lie in no order that was chosen. */
static void draw_product(stage *s, box area)
{
    fill_box(s->c, area, 8, INK_PANEL, 1);
    box row = box_inset(captioned(s->c, box_inset(area, 10, 8), _("The rightmost card acts first")), 0, 10);
    box faces[CARD_COUNT + 2];
    cut_columns(row, s->stacked ? 6 : 14, CARD_COUNT + 2, faces);
    row.width = faces[CARD_COUNT].x - row.x;
    const char *const names[] = {s->v[SHIFT] < 1 ? "+ ½" : "+ 1", "× ½", "$P$"};
    for (int card = 0; card < CARD_COUNT; card++) {
        const int slot = s->on_paper && !s->checked ? CARD_COUNT - 1 - card : card_slot(s->v + CARDS, CARD_COUNT, card);
        draw_card(s, faces[slot], card == P_CARD ? INK_LIGHT : INK_TEXTURE, names[card]);
        handle_card(s, faces[slot], row, CARDS + card, CARDS, CARD_COUNT);
    }
    draw_card(s, faces[CARD_COUNT], INK_MUTED, "$V$");
    draw_card(s, faces[CARD_COUNT + 1], INK_MUTED, _("point"));
}

static void draw_range(const pane *p, double row, double from, double to, pen with, const char *name)
{
    pane_line(p, pt(from, row), pt(to, row), with);
    pane_label(p, pt(CLAMP((from + to) / 2, -0.5, 1), row), ABOVE, with.ink, name);
}

void projector_draw_cards(stage *s)
{
    box seen = s->area, ranges = cut_left(&seen, 0.6 * seen.width, 24),
        cards = cut_top(&ranges, 0.46 * ranges.height, 12);
    STAGE_PANES(s, {&cards, 170}, {&ranges, 190}, {&seen, stacked_square + 60});
    draw_product(s, cards);

    rig r = rig_of_cards(s->v);
    const pane line = pane_plot(s->c, ranges, pt(-1.2, -0.7), pt(1.7, 3.3));
    pane_grid(&line, pt(0.5, 0));
    pane_axis(&line, pt(-1.2, 0), pt(1.7, 0), 0.5, BELOW);
    draw_range(&line, 2.4, -1, 1, SUBJECT(INK_LIGHT), _("NDC $x$ across the beam"));
    draw_range(&line, 1.4, 0, 1, SUBJECT(INK_TEXTURE), _("$u$ across the slide"));
    if (s->checked)
        draw_range(&line, 0.4, u_at_edge(&r, 0), u_at_edge(&r, 1),
                   fabs(u_at_edge(&r, 0)) + fabs(u_at_edge(&r, 1) - 1) < 0.01 ? SUBJECT(INK_TEXT) : WRONG(INK_TEXT),
                   _("what the cards give"));
    else /* the wall keeps the picture that is to be mended */
        r.texture_from_world = mistaken_texture_matrix(MISTAKE_NO_BIAS, &r.beam.projector, r.beam.v);

    const view picture = rig_show_eye(s, &r, seen);
    for (int i = 0; i < 4; i++) {
        const point a = between(pt(1, 1), corner_signs[i], 0.5), b = between(pt(1, 1), corner_signs[(i + 1) % 4], 0.5);
        view_line(&picture, hit_wall(&r, a.x, a.y), hit_wall(&r, b.x, b.y), OBJECT(INK_LIGHT));
    }
    stage_formula(s, _("P V · @words{point} = (%g, y, z, @depth{%g})"), s->v[CLIP_X], s->v[CLIP_W]);
}

static void draw_frame_plan(const stage *s, rig *r, box area)
{
    beam *b = &r->beam;
    beam_set_pane(b, s->c, area, _("From above"), moved(b->eye, pt(-2.3, -0.8), 1), moved(b->eye, pt(2.3, 6.8), 1));
    pane_line(&b->pane, polar(pivot, -5, r->turn), polar(pivot, 5, r->turn), OBJECT(INK_MUTED));
    pane_line(&b->pane, in_plan(frame_corner(s->v, r, 0)), in_plan(frame_corner(s->v, r, 1)), SUBJECT(INK_TEXT));
    for (int i = 0; i < 2; i++) {
        const point end = in_plan(frame_corner(s->v, r, i)), foot = pt(end.x, b->eye.y);
        pane_line(&b->pane, b->eye, end, HAIRLINE(INK_LIGHT));
        pane_line(&b->pane, b->eye, foot, HAIRLINE(INK_MUTED));
        pane_measure(&b->pane, foot, end, i ? RIGHT_OF : LEFT_OF, INK_DEPTH, say(s->c, "$%g$", s->v[LEFT_DEPTH + i]));
        pane_label(&b->pane, foot, BELOW, INK_TEXT, say(s->c, "$%g$", s->v[FRAME_LEFT + i]));
    }
    pane_marker(&b->pane, b->eye, INK_LIGHT);
}

static void draw_corners(stage *s, box area)
{
    canvas *c = s->c;
    const pane slide = slide_axes(c, area, PRJ_V_UP, _("The slide"));
    pane_grid(&slide, pt(0.1, 0.1));
    draw_box(c, slide.area, 0, OBJECT(INK_LIGHT));
    if (s->on_paper && !s->checked)
        return;
    point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = corner_at(s->v, i);
    pane_fill(&slide, corners, 4, INK_TEXTURE, WASH);
    pane_outline(&slide, corners, 4, OBJECT(INK_TEXTURE));
    for (int i = 0; i < 4; i++) {
        draw_label(c, slide.area, pane_to_page(&slide, corners[i]), (i < 2 ? BELOW : ABOVE) | PAST_HANDLE, LABEL_SIZE,
                   INK_TEXTURE, say(c, "$(%.2f, %.2f)$", corners[i].x, corners[i].y));
        handle_point(s, &slide, CORNERS + 2 * i, CORNERS + 2 * i + 1);
    }
}

void projector_draw_frame(stage *s)
{
    rig r = rig_of_frame(s->v);
    box middle = s->area;
    box left = cut_left(&middle, 0.24 * s->area.width, 8), right = cut_right(&middle, 0.34 * s->area.width, 16);
    STAGE_PANES(s, {&left, stacked_square + 60}, {&middle, stacked_plan}, {&right, stacked_square + 60});
    draw_frame_plan(s, &r, left);
    draw_corners(s, middle);

    /* The wall asks for its texel, so it goes through the warp backwards. A dented quad has no warp. */
    const beam *b = &r.beam;
    prj_vec2 ndc[4];
    for (int i = 0; i < 4; i++) {
        const point corner = corner_at(s->v, i);
        const prj_vec3 at = prj_ndc_from_window(&b->projector, (prj_vec3){(float)corner.x, (float)corner.y, 0});
        ndc[i] = (prj_vec2){at.x, at.y};
    }
    prj_mat4 warp, unwarp = prj_mat4_identity();
    const bool on = s->checked && prj_keystone(ndc, &warp) == PRJ_OK && prj_mat4_inverse(warp, &unwarp) == PRJ_OK;
    r.texture_from_world =
        prj_mat4_multiply(prj_texture_bias(PRJ_OPENGL, b->v), prj_mat4_multiply(unwarp, b->projector.clip_from_world));

    const scene world = rig_room(&r, on);
    const prj_vec3 centre = prj_scale(prj_add(frame_corner(s->v, &r, 0), frame_corner(s->v, &r, 2)), 0.5f);
    const prj_camera facing =
        sure_camera(PRJ_OPENGL, prj_look_at(prj_add(centre, prj_scale(wall_normal(&r), 7)), centre, WORLD_UP),
                    prj_lens_perspective(prj_radians(34), 1, 0.5f, 50), (prj_viewport){0, 0, 640, 640});
    const view picture = view_show(s, right, _("The wall, face on"), &facing, &world);
    for (int i = 0; i < 4; i++) {
        const point from = corner_at(s->v, i), to = corner_at(s->v, (i + 1) % 4);
        view_line(&picture, frame_corner(s->v, &r, i), frame_corner(s->v, &r, (i + 1) % 4), SUBJECT(INK_TEXT));
        if (s->checked && !s->verdict.solved)
            view_line(&picture, hit_wall(&r, from.x, from.y), hit_wall(&r, to.x, to.y), WRONG(INK_TEXTURE));
    }
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);
    stage_formula(s, _("@words{at depth 1:}~~ @texture{u} = @frac{1}{2} + x ~~~~ @texture{v} = @frac{1}{2} + y"));
}
