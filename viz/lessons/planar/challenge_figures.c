#include "panes.h"

static void draw_attempt(stage *s, const beam *b)
{
    const point target = {s->v[TARGET], 0};
    planar_show_slab(b, s->checked ? slab_depth : 0.5);
    if (s->checked)
        beam_paint(b, (surface){{planar_landing(b, 0), 0}, {planar_landing(b, 1), 0}, 0}, NULL, NULL);
    planar_draw_tilt(b, target.x, say(s->c, "$α = %g°$", s->v[TILT]), false);
    if (s->verdict.misconception == ANGLE_FROM_THE_FLOOR) {
        const point meant = polar(target, s->v[ARM], M_PI - prj_radians(value_of(s, TILT)));
        pane_line(&b->pane, target, meant, WRONG(INK_TEXT));
        pane_label(&b->pane, meant, ABOVE | LEFT_OF, INK_TEXT, say(s->c, _("$%g°$ to the floor"), s->v[TILT]));
    }
    handle_line(s, &b->pane, TARGET, pt(0, 0), pt(1, 0));
    handle_arc(s, &b->pane, TILT, target, distance(target, b->eye), M_PI_2, prj_radians(1));
}

void planar_draw_marks(stage *s)
{
    box outside = s->area, from_side = cut_left(&outside, 0.6 * outside.width, 24);
    STAGE_PANES(s, {&from_side, stacked_side}, {&outside, stacked_outside});

    /* On paper the projector waits overhead, wherever the student has left it. */
    const bool waiting = s->on_paper && !s->checked;
    const double overhead[MOST_PARAMETERS] = {[WIDTH] = s->v[WIDTH], [ARM] = 3.2};
    beam b = tilted_slab(waiting ? overhead : s->v, TILT);
    beam_set_pane(&b, s->c, from_side, _("From the side"), pt(-4.4, -1.3), pt(4.4, 4.2));
    if (waiting) {
        planar_show_slab(&b, 0.5);
        planar_draw_width(&b, say(s->c, "$%g$", s->v[WIDTH]));
    } else {
        draw_attempt(s, &b);
    }
    pane_axis(&b.pane, pt(-4, -0.6), pt(4, -0.6), 1, BELOW);
    const double left = mark_at(s->v, 0).x - overhang, right = mark_at(s->v, 2).x + overhang;
    pane_fill(&b.pane, (point[]){{left, -0.44}, {right, -0.44}, {right, -0.16}, {left, -0.16}}, 4, INK_TEXTURE, 0.3);

    scene world = planar_lit_floor(&b, s->checked);
    const view picture = planar_show_outside(s, &b, outside, &world, s->checked);
    for (int i = 0; i < 4; i++) {
        const point mark = mark_at(s->v, i);
        const ink which = i < 3 ? INK_TEXTURE : INK_TEXT;
        const bool covered = !beam_lookup(&b, MISTAKE_NONE, (spot){mark, {0, 1}}).unlit;
        pane_marker(&b.pane, pt(mark.x, -0.3), which);
        pane_marker(&picture.pane, view_point(&picture, beam_scene(&b, mark)), which);
        if (s->checked && covered != (i < 3))
            draw_cross(s->c, pane_to_page(&b.pane, pt(mark.x, 0.3)), which);
    }
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);
    stage_formula(s, _("@texture{@words{length}} = @frac{@light{@words{width}}}{cos α}"));
}
