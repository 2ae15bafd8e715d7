#include "panes.h"

beam planar_free_slab(const stage *s)
{
    return slab(s->convention, s->v, pt(s->v[EYE_X], s->v[EYE_Y]));
}

double planar_landing(const beam *b, double u)
{
    return beam_hit(b, u, 0.5, ground).x;
}

double planar_zoom_out(const beam *b)
{
    const double widest = fmax(fmax(fabs(beam_point(b, 0, -0.6).x), fabs(beam_point(b, 1, -0.6).x)),
                               fmax(fabs(planar_landing(b, 0)), fabs(planar_landing(b, 1))));
    return fmax(widest / 3.8, 1);
}

void planar_show_slab(const beam *b, double reach)
{
    beam_draw(b, reach, ground, INK_LIGHT);
    beam_draw_solid(b, ground, 40);
    beam_draw_slide(b, 0);
}

void planar_show_side(const stage *s, beam *b, box area, double zoom, double height, double reach)
{
    beam_set_pane(b, s->c, area, _("From the side"), pt(-4 * zoom, -0.9 * zoom), pt(3.8 * zoom, height * zoom));
    planar_show_slab(b, reach);
}

box planar_two_panes(stage *s, double stacked_height, box *outside)
{
    *outside = s->area;
    box from_side = cut_left(outside, 0.5 * outside->width, 24);
    STAGE_PANES(s, {&from_side, stacked_height}, {outside, stacked_outside});
    return from_side;
}

box planar_three_panes(stage *s, box *middle, box *outside)
{
    *outside = s->area;
    box from_side = cut_left(outside, 0.36 * s->area.width, 8);
    *middle = cut_left(outside, 0.22 * s->area.width, 16);
    STAGE_PANES(s, {&from_side, stacked_side}, {middle, stacked_square}, {outside, stacked_outside});
    return from_side;
}

void planar_aiming_handles(stage *s, const beam *b)
{
    pane_line(&b->pane, b->eye, pt(s->v[TARGET], 0), FAINT(INK_LIGHT));
    handle_point(s, &b->pane, EYE_X, EYE_Y);
    handle_line(s, &b->pane, TARGET, pt(0, 0), pt(1, 0));
}

scene planar_lit_floor(const beam *b, bool on)
{
    scene world = scene_empty();
    scene_add_floor(&world, (float)ceil(4 * planar_zoom_out(b) + 0.5));
    scene_set_projector(&world, &b->projector);
    world.projector.on = on;
    return world;
}

view planar_show_outside(stage *s, const beam *b, box area, scene *world, bool shining)
{
    const outside_camera slide = beam_outside(b, 0);
    outside_add_image(world, &slide, texture_slide());
    const float zoom = (float)planar_zoom_out(b);
    const vantage from = {{-0.4f * zoom, 1.5f, 0}, 3.5f * zoom, -24, 36};
    const view picture = outside_show(s, area, _("From outside"), from, world);
    beam_draw_outside(b, &picture, 0, shining ? slab_depth : 0, ground);
    return picture;
}

void planar_draw_tilt(const beam *b, double target, const char *label, bool label_inside)
{
    const point foot = {target, 0};
    const double angle = atan2(b->eye.y, b->eye.x - target);
    pane_line(&b->pane, foot, pt(target, 1.9), HAIRLINE(INK_MUTED));
    pane_line(&b->pane, foot, b->eye, FAINT(INK_LIGHT));
    pane_arc(&b->pane, foot, label_inside ? 0.65 : 1.6, M_PI_2, angle, HAIRLINE(INK_TEXT));
    pane_label(&b->pane, label_inside ? polar(foot, 0.95, (M_PI_2 + angle) / 2) : pt(target, 1.6),
               label_inside ? CENTRED : RIGHT_OF, INK_TEXT, label);
}

unsigned planar_behind_slide(const beam *b)
{
    return ABOVE | (b->projector.pose.forward.x >= 0 ? LEFT_OF : RIGHT_OF);
}

void planar_draw_width(const beam *b, const char *label)
{
    pane_measure(&b->pane, beam_point(b, 0, -0.3), beam_point(b, 1, -0.3), planar_behind_slide(b), INK_LIGHT, label);
}
