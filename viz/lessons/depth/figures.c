/* The wall and its poster. */
#include "model.h"

enum {
    SAMPLES = 300
};

static const float wall_turn = 0.55f, wall_half_width = 2.6f, poster_half_width = 2.1f;

static double depth_of_level(const prj_camera *camera, double level, int bits)
{
    return prj_depth_from_buffer(camera, (float)(level / top_level(bits)));
}

/* From above, with depth measured from the wall's middle. */
static point on_sheet(double along, double gap)
{
    const point at = polar(pt(0, 0), along, wall_turn);
    return pt(at.x, at.y - gap);
}

static point on_poster(duel d, int sample)
{
    return on_sheet(poster_half_width * (2.0 * sample / (double)SAMPLES - 1), d.gap);
}

static bool poster_wins(const prj_camera *camera, duel d, int sample)
{
    const double depth = d.depth + on_poster(d, sample).y;
    return depth <= d.far_depth &&
           (d.poster_wins_ties || level_at(camera, depth, d.bits) < level_at(camera, depth + d.gap, d.bits));
}

static view show_wall(stage *s, box area, const char *caption, duel d)
{
    const prj_camera camera = duel_camera(s->convention, d);
    scene world = scene_empty();
    world.depth_bits = d.bits;
    for (int i = 0; i < 2; i++) {
        /* The renderer gives a tie to whichever comes first. */
        const bool poster = (i == 0) == d.poster_wins_ties;
        scene_object *sheet =
            scene_add_wall(&world, (prj_vec3){0, 1.4f, poster ? d.gap : 0},
                           poster ? (prj_vec2){poster_half_width, 1} : (prj_vec2){wall_half_width, 1.4f}, wall_turn,
                           poster ? 0xFF3FA583 : TINT_STONE);
        sheet->unshaded = true;
    }
    scene_add_floor(&world, 6);
    return view_show(s, area, caption, &camera, &world);
}

void depth_show_duel(stage *s, box area, const char *caption, duel d)
{
    const view picture = show_wall(s, area, caption, d);
    bool whole = true;
    for (int i = 0; i < SAMPLES; i++)
        whole &= poster_wins(&picture.camera, d, i);
    pane_verdict(&picture.pane, whole);
}

void depth_show_far_edge(stage *s, box area, const char *caption, duel d)
{
    d.depth -= (float)on_sheet(poster_half_width, 0).y;
    const view picture = show_wall(s, area, caption, d);

    /* The poster may be lost altogether, so its place is outlined. */
    point corners[4];
    for (int i = 0; i < 4; i++) {
        const point at = on_poster(d, i == 1 || i == 2 ? SAMPLES : 0);
        corners[i] = view_point(&picture, (prj_vec3){(float)at.x, i < 2 ? 0.4f : 2.4f, (float)-at.y});
    }
    pane_outline(&picture.pane, corners, 4, s->verdict.solved ? OBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
    pane_label(&picture.pane, between(corners[2], corners[3], 0.5), BELOW, INK_TEXTURE, _("poster"));
}

static pane draw_slabs(stage *s, box area, const prj_camera *camera, duel d)
{
    canvas *c = s->c;
    area = captioned(c, area, _("From above: each band is one stored value"));
    const box strip = cut_bottom(&area, 18, 8);
    const pane p = pane_diagram(c, area, pt(-3.5, -2.15), pt(2.6, 1.6));
    const double first = level_at(camera, d.depth - 3, d.bits), last = level_at(camera, d.depth + 3, d.bits);
    for (double level = first; level <= last && last - first < 200; level++) {
        const double from = fmax(depth_of_level(camera, level - 0.5, d.bits) - d.depth, -9);
        const double to = fmin(depth_of_level(camera, level + 0.5, d.bits) - d.depth, 9);
        if (fmod(level, 2) == 0)
            pane_fill(&p, (point[]){{-9, from}, {9, from}, {9, to}, {-9, to}}, 4, INK_DEPTH, 1.6 * WASH);
    }
    pane_line(&p, on_sheet(-wall_half_width, 0), on_sheet(wall_half_width, 0), (pen){.ink = INK_MUTED, .width = 5});
    pane_line(&p, on_sheet(-poster_half_width, d.gap), on_sheet(poster_half_width, d.gap), WRONG(INK_TEXTURE));

    /* The eye is so far below the pane that its rays run straight up. */
    const pane row = {c, strip, {p.origin.x, strip.y}, {p.unit.x, strip.height}};
    const double edge = on_sheet(wall_half_width, 0).x;
    pane_fill(&row, (point[]){{-edge, 0}, {edge, 0}, {edge, 1}, {-edge, 1}}, 4, INK_MUTED, 0.4);
    point start = {NAN, NAN};
    for (int i = 0; i <= SAMPLES; i++) {
        const point at = on_poster(d, i);
        const bool wins = i < SAMPLES && poster_wins(camera, d, i);
        if (wins && !is_finite_point(start)) {
            start = at;
        } else if (!wins && is_finite_point(start)) {
            pane_line(&p, start, at, (pen){.ink = INK_TEXTURE, .width = 6});
            pane_fill(&row, (point[]){{start.x, 0}, {at.x, 0}, {at.x, 1}, {start.x, 1}}, 4, INK_TEXTURE, 1);
            start = pt(NAN, NAN);
        }
    }
    pane_arrow(&p, pt(-2.9, -0.6), pt(-2.9, 0.9), OBJECT(INK_DEPTH));
    pane_label(&p, pt(-2.9, 0.9), ABOVE, INK_DEPTH, _("depth"));
    pane_label(&p, on_sheet(1.6, 0), ABOVE | LEFT_OF, INK_MUTED, _("wall"));
    pane_label(&p, on_sheet(1.6, d.gap), BELOW | RIGHT_OF, INK_TEXTURE, _("poster"));
    draw_label(c, s->area, pane_to_page(&row, pt(-edge, 0.5)), LEFT_OF, SMALL_SIZE, INK_CAMERA, _("pixels"));
    return p;
}

void depth_draw_prediction(stage *s)
{
    const duel d = duel_of(s->v);
    box halves[2];
    cut_columns(s->area, 24, 2, halves);
    STAGE_PANES(s, {&halves[0], PICTURE_HEIGHT}, {&halves[1], PICTURE_HEIGHT});
    duel changed[2] = {d, d};
    changed[0].far_depth = fmaxf(d.far_depth / 10, 2 * d.depth);
    changed[1].near_depth = fminf(d.near_depth * 10, fminf(d.depth, d.far_depth) / 2);
    for (int i = 0; i < 2; i++) {
        const duel shown = s->answered ? changed[i] : d;
        const char *planes = say(s->c, _("near %g, far %g"), shown.near_depth, shown.far_depth);
        if (s->answered || i == 1)
            depth_show_duel(s, halves[i], planes, shown);
        else
            depth_show_duel(s, halves[i], _("What should be seen"), (duel){1, d.far_depth, d.depth, d.gap, 24, true});
    }
}

void depth_draw_fight(stage *s)
{
    const duel d = duel_of(s->v);
    const prj_camera camera = duel_camera(s->convention, d);
    box rest;
    depth_show_duel(s, picture_beside(s, &rest, DIAGRAM_HEIGHT), _("What the camera sees"), d);
    const pane p = draw_slabs(s, rest, &camera, d);
    handle_line(s, &p, GAP, pt(0, 0), pt(0, -1));

    const double wall = level_at(&camera, d.depth, d.bits), poster = level_at(&camera, s->v[DEPTH] - s->v[GAP], d.bits);
    stage_formula(s,
                  _("@words{Stored at the handle, out of %.0f:}\n@muted{@words{wall}}: ~@depth{@words{depth}}~%g → "
                    "@muted{%.0f}\n@texture{@words{poster}}: ~@depth{@words{depth}}~%g → @texture{%.0f} ~~ @words{%s}"),
                  top_level(d.bits), d.depth, wall, d.depth - d.gap, poster,
                  poster < wall        ? _("less: it wins")
                  : d.poster_wins_ties ? _("a tie: it wins")
                                       : _("a tie: it loses"));
    stage_probe(s, &camera, NULL, (prj_vec3){0, 1.4f, d.gap});
}
