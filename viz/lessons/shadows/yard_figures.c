/* The sun on the floor: acne and its cures. */
#include "model.h"

static const surface seen_floor = {{-3, 0}, {3, 0}, 0};
static const int most_drawn_texels = 64;

static double shade_floor(spot where, const void *context)
{
    return shadows_fate(context, where) == LIT ? 0 : (double)NAN;
}

/* Acne too fine to draw is a half tone, wherever light would fall without it. */
static double shade_fine_acne(spot where, const void *context)
{
    return shade_floor(where, context) + 0.2;
}

static void paint_floor(const lighting *l)
{
    if (l->world.projector.shadow_size <= most_drawn_texels || shadows_acne(l) == 0) {
        beam_paint(&l->beam, seen_floor, shade_floor, l);
        return;
    }
    lighting cured = *l;
    cured.world.projector.shadow_slope_bias = 2 * l->beam.projector.lens.right / (float)l->world.projector.shadow_size;
    beam_paint(&l->beam, seen_floor, shade_fine_acne, &cured);
}

static lighting yard_of(const stage *s)
{
    return shadows_yard(s->c, s->v[BEAM_WIDTH], (int)s->v[TEXELS], tilt_of(s->v));
}

static double texel_width(const stage *s)
{
    return s->v[BEAM_WIDTH] / s->v[TEXELS];
}

/* Declares the panes, and draws the outside view and the bare diagram. */
static void draw_yard(stage *s, lighting *l, point low, point high)
{
    box outside = s->area, from_side = cut_left(&outside, 0.56 * outside.width, 16);
    STAGE_PANES(s, {&from_side, 290}, {&outside, PICTURE_HEIGHT});
    const view picture =
        outside_show(s, outside, _("From outside"), (vantage){{0.3f, 0.1f, 0}, 1.6f, 18, 44}, &l->world);
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);

    beam *b = &l->beam;
    beam_set_pane(b, s->c, from_side, _("From the side"), low, high);
    beam_draw(b, 2 * sun_distance, l->surfaces[FLOOR], INK_LIGHT);
    beam_draw_solid(b, l->surfaces[FLOOR], 9);
    pane_line(&b->pane, pt(0, 0), pt(0, board_height), (pen){.ink = INK_MUTED, .width = 5});
}

static void draw_sun(stage *s, const pane *p, point foot)
{
    const double towards_sun = M_PI_2 + tilt_of(s->v);
    pane_path(p, (point[]){{foot.x, foot.y + 0.75}, foot, polar(foot, 0.9, towards_sun)}, 3, HAIRLINE(INK_TEXT));
    pane_arc(p, foot, 0.55, M_PI_2, towards_sun, HAIRLINE(INK_TEXT));
    pane_label(p, polar(foot, s->stacked ? 0.4 : 0.68, (M_PI_2 + towards_sun) / 2), CENTRED, INK_TEXT, "$α$");
    pane_label(p, polar(foot, 0.9, towards_sun), ABOVE | PAST_HANDLE, INK_LIGHT, _("sun"));
    handle_arc(s, p, TILT, foot, 0.9, M_PI_2, prj_radians(1));
}

static void point_out_faults(const lighting *l)
{
    const pane *p = &l->beam.pane;
    for (int i = 0, count = shadows_acne(l) > 0 ? 600 : 0; i < count; i++) {
        const double x = -1.5 + 0.002 * i;
        if (floor_fate(l, x) == HIDDEN) {
            pane_arrow(p, pt(x, -0.4), pt(x, -0.03), OBJECT(INK_TEXT));
            pane_label(p, pt(x, -0.36), BELOW, INK_TEXT, _("acne"));
            break;
        }
    }
    if (shadows_gap(l) > 0.03)
        pane_measure(p, pt(0, -0.36), pt(shadows_gap(l), -0.36), BELOW, INK_TEXT, _("gap"));
}

/* The map as a staircase, pushed along the light by the floor's bias. */
static void draw_texels(stage *s, lighting *l, double push)
{
    draw_yard(s, l, pt(-1.8, -0.62), pt(1.8, 1.25));
    const beam *b = &l->beam;
    const double texels = s->v[TEXELS];
    for (int i = 1; i < texels && texels <= most_drawn_texels; i++)
        pane_line(&b->pane, beam_point(b, i / texels, 0), pt(beam_hit(b, i / texels, 0.5, l->surfaces[FLOOR]).x, 0),
                  (pen){INK_LIGHT, 1, false, 0.8});
    if (l->world.projector.on)
        paint_floor(l);
    shadows_draw_staircase(l, push);
    draw_sun(s, &b->pane, pt(-0.75, 0));
    const double edge = floor((0.5 + 1.05 / s->v[BEAM_WIDTH]) * texels - 0.5) / texels;
    pane_measure(&b->pane, beam_point(b, edge, sun_distance), beam_point(b, edge + 1 / texels, sun_distance),
                 BELOW | RIGHT_OF, INK_TEXT, _("texel"));
    if (l->world.projector.on)
        point_out_faults(l);
}

static const char *faults_source(const stage *s, const lighting *l)
{
    const double acne = shadows_acne(l);
    return say(s->c, _("@words{acne} = %.0f%% ~~~~ @words{gap} = %.2f"), fmax(100 * acne, acne > 0), shadows_gap(l));
}

void shadows_draw_acne(stage *s)
{
    lighting l = yard_of(s);
    l.world.projector.shadow_bias = value_of(s, BIAS);
    draw_texels(s, &l, s->v[BIAS]);
    const double across = (floor(0.43 * s->v[TEXELS]) + 0.5) / s->v[TEXELS];
    const prj_vec3 forward = l.beam.projector.pose.forward;
    handle_line(s, &l.beam.pane, BIAS, beam_point(&l.beam, across, shadows_stored_depth(&l, across)),
                pt(forward.x, forward.y));
    const double texel = as_shown(texel_width(s), 5);
    stage_formula(
        s, _("@depth{@words{least bias}} = @frac{@words{texel}}{2} tan α = @frac{%g}{2} tan %g° = @depth{%.4f}\n%s"),
        texel, s->v[TILT], texel / 2 * tan(tilt_of(s->v)), faults_source(s, &l));
}

void shadows_draw_bias(stage *s)
{
    lighting l = yard_of(s);
    const double bias = s->verdict.solved ? fmax(s->v[BIAS], least_bias(s->v) + 1e-4) : s->v[BIAS]; /* rounded up */
    l.world.projector.on = s->checked;
    l.world.projector.shadow_bias = (float)bias;
    draw_texels(s, &l, s->checked ? bias : 0);
    stage_formula(s, _("@words{hidden if} ~@depth{@words{depth}} - @depth{@words{stored}} > @depth{@words{bias}}"));
}

void shadows_draw_cures(stage *s)
{
    canvas *c = s->c;
    lighting l = yard_of(s);
    const int cure = (int)s->v[CURE];
    const double texel = as_shown(texel_width(s), 4), slope_bias = texel * tan(tilt_of(s->v));
    const double offset = texel * sin(tilt_of(s->v));
    scene_projector *sun = &l.world.projector;
    sun->shadow_bias = cure == CONSTANT_BIAS ? value_of(s, BIAS) : 1e-4f; /* enough for rounding */
    sun->shadow_slope_bias = cure == SLOPE_BIAS ? (float)texel : 0;
    sun->shadow_normal_offset = cure == NORMAL_OFFSET ? (float)texel : 0;
    draw_texels(s, &l, cure == CONSTANT_BIAS ? s->v[BIAS] : cure == SLOPE_BIAS ? slope_bias : 0);
    if (cure == NORMAL_OFFSET) {
        pane_line(&l.beam.pane, pt(-3, offset), pt(3, offset), OBJECT(INK_TEXTURE));
        pane_arrow(&l.beam.pane, pt(0.35, 0), pt(0.35, offset), OBJECT(INK_TEXTURE));
        pane_label(&l.beam.pane, pt(0.1, offset), ABOVE | RIGHT_OF, INK_TEXTURE, _("tested here"));
    }
    const char *const working[] = {
        say(c, _("@depth{@words{bias}} = @depth{%g}"), s->v[BIAS]),
        say(c, _("@depth{@words{bias}} = @words{texel} × tan α = %g × tan %g° = @depth{%.3f}"), texel, s->v[TILT],
            slope_bias),
        say(c, _("@texture{@words{offset}} = @words{texel} × sin α = %g × sin %g° = @texture{%.3f}"), texel, s->v[TILT],
            offset),
    };
    stage_formula(s, "%s\n%s", working[cure], faults_source(s, &l));
}

/* Not to scale: the offset is far larger than any answer's. */
void shadows_draw_size(stage *s)
{
    const double tilt = tilt_of(s->v), offset = 0.3, tip = board_height * tan(tilt),
                 shortened = tip - offset * tan(tilt);
    lighting l = shadows_yard(s->c, 5, 512, tilt);
    l.world.projector.shadow_bias = 0.01f;
    l.world.projector.shadow_normal_offset = (float)(offset / fmax(sin(tilt), 0.1));
    draw_yard(s, &l, pt(-0.9, -0.4), pt(fmax(tip, 1) + 0.3, 1.75));
    const pane *p = &l.beam.pane;
    beam_paint(&l.beam, seen_floor, shade_floor, &l);
    pane_line(p, pt(-3, offset), pt(6, offset), HAIRLINE(INK_TEXTURE));
    pane_arrow(p, pt(0, board_height), pt(tip, 0), OBJECT(INK_LIGHT));
    draw_sun(s, p, pt(0, board_height));
    pane_arrow(p, pt(shortened, 0), pt(shortened, offset), SUBJECT(INK_TEXTURE));
    pane_label(p, pt(shortened, offset), ABOVE | RIGHT_OF, INK_TEXTURE, _("offset"));
    pane_measure(p, pt(shortened, -0.1), pt(tip, -0.1), BELOW, INK_TEXT, _("shortfall"));
    stage_formula(s, _("@texture{@words{offset}} = @words{texel} × sin α"));
}
