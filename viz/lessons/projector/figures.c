#include "model.h"

static const float slide_depth = 1.8f;

static rig rig_of(const stage *s, mistake fault)
{
    const prj_lens lens = prj_lens_perspective(prj_radians(value_of(s, FOV)), 1, 0.5f, 20);
    const beam b = beam_aim(s->convention, SECTION_PLAN, pt(s->v[EYE_X], s->v[EYE_Y]), pivot, lens);
    return (rig){.beam = b,
                 .turn = prj_radians(value_of(s, TURN)),
                 .texture_from_world = mistaken_texture_matrix(fault, &b.projector, b.v)};
}

/* An end of the lit part of the wall, as the plan shows it. */
static point lit_end(const rig *r, int end)
{
    const double along = fmin(distance(pivot, in_plan(hit_wall(r, end, 0.5))), wall_half_width);
    return polar(pivot, end ? along : -along, r->turn);
}

static double shade_wall(spot where, const void *context)
{
    const rig *r = context;
    const prj_vec4 t = texture_position(r, beam_scene(&r->beam, where.at));
    const float u = t.w > 0 ? blind_divide(t).x : NAN;
    if (r->interpolation == MISTAKE_NONE || !(u >= 0 && u <= 1))
        return u;
    const point ends[] = {lit_end(r, 0), lit_end(r, 1)};
    return prj_lerp(blind_divide(texture_position(r, beam_scene(&r->beam, ends[0]))).x,
                    blind_divide(texture_position(r, beam_scene(&r->beam, ends[1]))).x,
                    (float)(distance(ends[0], where.at) / distance(ends[0], ends[1])));
}

static point fov_track(double degrees, const void *context)
{
    const beam *b = context;
    return polar(b->eye, 2.6, atan2(pivot.y - b->eye.y, pivot.x - b->eye.x) + prj_radians((float)degrees / 2));
}

static void draw_plan(stage *s, rig *r, box area, bool with_camera)
{
    beam *b = &r->beam;
    beam_set_pane(b, s->c, area, _("From above"), pt(-3.9, -0.85), pt(4.3, 8.3));
    const surface wall = wall_of(r);
    if (with_camera) {
        beam sight = beam_aim(PRJ_OPENGL, SECTION_PLAN, viewer, pivot, rig_eye(s).lens);
        sight.pane = b->pane;
        beam_draw(&sight, 20, wall, INK_CAMERA);
        pane_marker(&b->pane, viewer, INK_CAMERA);
        pane_label(&b->pane, viewer, RIGHT_OF, INK_CAMERA, _("eye"));
    }
    beam_draw(b, 20, wall, INK_LIGHT);
    beam_draw_solid(b, wall, 0.3);
    beam_paint(b, wall, shade_wall, r);
    beam_draw_slide(b, slide_depth);

    pane_marker(&b->pane, b->eye, INK_LIGHT);
    pane_label(&b->pane, b->eye, BELOW | PAST_HANDLE, INK_LIGHT, _("projector"));

    handle_point(s, &b->pane, EYE_X, EYE_Y);
    handle_arc(s, &b->pane, TURN, pivot, -3.7, 0, prj_radians(1));
    handle_track(s, &b->pane, FOV, fov_track, b);
}

/* With the ray from the projector to a point. */
static view draw_outside(stage *s, const rig *r, box area, vantage from, scene *world, prj_vec3 at)
{
    const outside_camera slide = beam_outside(&r->beam, slide_depth);
    const view picture = outside_show(s, area, _("From outside"), from, world);
    beam_draw_outside(&r->beam, &picture, slide_depth, 12, wall_of(r));
    outside_draw_ray(&picture, &slide, at, INK_TEXTURE);
    return picture;
}

/* The projector used as a camera, as a pane of its NDC. */
static pane draw_from_lens(const stage *s, rig *r, box area, const char *caption)
{
    const scene world = rig_room(r, true);
    const view picture = view_of(s, slide_square(s->c, area, caption), &r->beam.projector);
    view_render(&picture, &world);
    const double top = s->convention.clip_y_down ? -1 : 1;
    const pane ndc = pane_plot(s->c, picture.pane.area, pt(-1, -top), pt(1, top));
    draw_box(s->c, ndc.area, 0, OBJECT(INK_LIGHT));
    pane_axis(&ndc, pt(-1, -top), pt(1, -top), 1, BELOW);
    pane_axis(&ndc, pt(-1, -1), pt(-1, 1), 1, LEFT_OF);
    return ndc;
}

/* Returns the first, which is for the plan. The middle one takes a share of the width. */
static box three_panes(stage *s, double share, box *middle, box *right)
{
    *right = s->area;
    box left = cut_left(right, 0.3 * s->area.width, 8);
    *middle = cut_left(right, share * s->area.width, 20);
    STAGE_PANES(s, {&left, stacked_plan}, {middle, stacked_square}, {right, stacked_square + 60});
    return left;
}

void projector_draw_prediction(stage *s)
{
    rig r = rig_of(s, MISTAKE_NONE);
    box middle, right;
    draw_plan(s, &r, three_panes(s, 0.32, &middle, &right), true);
    rig_show_eye(s, &r, right);
    const char *caption = _("From the projector's lens");
    if (s->answered) {
        draw_from_lens(s, &r, middle, caption);
        return;
    }
    const box blank = slide_square(s->c, middle, caption); /* with no outline, which would be the answer */
    draw_text(s->c, blank, 0.5, 48, INK_MUTED, "?");
}

void projector_draw_quarter(stage *s)
{
    canvas *c = s->c;
    const bool biased = s->v[BIAS] > 0;
    rig r = rig_of(s, biased ? MISTAKE_NONE : MISTAKE_NO_BIAS);
    box middle, right;
    draw_plan(s, &r, three_panes(s, 0.28, &middle, &right), false);
    handle_line(s, &r.beam.pane, PROBE, pivot, polar(pt(0, 0), 1, r.turn));

    const prj_vec3 at = on_wall(&r, s->v[PROBE], s->v[HEIGHT]);
    const prj_vec3 ndc = blind_divide(prj_clip_from_world(&r.beam.projector, stage_world(s, at)));
    const pane lens = draw_from_lens(s, &r, middle, _("The projector's NDC"));
    pane_marker(&lens, pt(ndc.x, ndc.y), INK_TEXTURE);
    scene world = rig_room(&r, true);
    const view picture = draw_outside(s, &r, right, (vantage){{0.6f, 3, -3.7f}, 3.9f, 52, 16}, &world, at);
    pane_verdict(&picture.pane, biased);

    const double x = as_shown(ndc.x, 2), u = biased ? x / 2 + 0.5 : x;
    const char *note = u >= 0 && u <= 1 ? _("on the slide") : _("off the slide");
    if (biased)
        stage_formula(s,
                      _("@texture{u} = @frac{@light{x_@words{NDC}}}{2} + @frac{1}{2} = @frac{@light{%s}}{2} + "
                        "@frac{1}{2} = @texture{%s} ~~ @words{%s}"),
                      num(c, x, 2), num(c, u, 3), note);
    else
        stage_formula(s, _("@texture{u} = @light{x_@words{NDC}} = @texture{%s} ~~ @words{%s}"), num(c, u, 2), note);
    beam_probe(s, &r.beam, at, SLIDE_SIZE);
}

void projector_draw_two_frustums(stage *s)
{
    canvas *c = s->c;
    rig r = rig_of(s, MISTAKE_NONE);
    const prj_vec3 at = on_wall(&r, s->v[PROBE], s->v[HEIGHT]), world = stage_world(s, at);
    const prj_vec3 uv = prj_projector_lookup(&r.beam.projector, r.beam.v, world, (prj_vec3){0, 0, 0}).texture;
    box middle, right;
    draw_plan(s, &r, three_panes(s, 0.24, &middle, &right), true);
    pane_arrow(&r.beam.pane, in_plan(at), beam_point(&r.beam, uv.x, slide_depth + 0.1), SUBJECT(INK_TEXTURE));
    pane_line(&r.beam.pane, in_plan(at), viewer, OBJECT(INK_CAMERA));
    handle_line(s, &r.beam.pane, PROBE, pivot, polar(pt(0, 0), 1, r.turn));

    if (s->v[PICTURE] > 0) {
        const view picture = rig_show_eye(s, &r, middle);
        pane_marker(&picture.pane, view_point(&picture, at), INK_TEXTURE);
    } else {
        const pane slide = slide_pane(c, middle, r.beam.v, _("The slide"));
        pane_marker(&slide, pt(uv.x, uv.y), INK_TEXTURE);
    }

    const prj_camera eye = rig_eye(s);
    const outside_camera slide = beam_outside(&r.beam, slide_depth);
    const outside_camera seeing = {&eye, .to_depth = 1.3f, .image_depth = 1.3f, .ink = INK_CAMERA, .label = _("eye")};
    scene room = rig_room(&r, true);
    outside_add_image(&room, &seeing, outside_photograph(c, &room, &eye));
    outside_add_image(&room, &slide, texture_slide());
    const view outside = draw_outside(s, &r, right, (vantage){{1.1f, 3, -2.7f}, 3.9f, 40, 44}, &room, at);
    outside_draw_camera(&outside, &seeing);
    outside_draw_ray(&outside, &seeing, at, INK_CAMERA);
    pane_marker(&outside.pane, view_point(&outside, at), INK_TEXTURE);

    const prj_camera opengl = stage_in_opengl(&r.beam.projector);
    const prj_mat4 before = prj_texture_matrix(&opengl, PRJ_V_UP);
    const prj_vec4 t = product_as_shown(&r.texture_from_world, world);
    const double w = as_shown(t.w, 2);
    stage_formula(s,
                  _("@light{B P V} · @words{point} = %s @matrix{%s; %s; %s; 1} = "
                    "@matrix{@texture{%s}; @texture{%s}; %s; @depth{%s}}\n"
                    "@texture{u} = @frac{@texture{%s}}{@depth{%s}} = @texture{%s} ~~~~ "
                    "@texture{v} = @frac{@texture{%s}}{@depth{%s}} = @texture{%s}"),
                  matrix_source(c, &r.texture_from_world, &before, 3), slot(c, world.x, 5, 2), slot(c, world.y, 5, 2),
                  slot(c, world.z, 5, 2), slot(c, t.x, 5, 2), slot(c, t.y, 5, 2), slot(c, t.z, 5, 2), slot(c, w, 5, 2),
                  num(c, t.x, 2), num(c, w, 2), num(c, as_shown(t.x, 2) / w, 2), num(c, t.y, 2), num(c, w, 2),
                  num(c, as_shown(t.y, 2) / w, 2));
    stage_probe(s, &eye, &r.beam.projector, at);
}

/* The context is the two ends' w. These give the share of the way over the slide at a share of the way along the wall,
 * and the reverse. */
static point slide_by_wall(double along, const void *context)
{
    const float *w = context;
    return pt(along, prj_lerp_perspective(0, w[1], 1, w[0], (float)along));
}

static point wall_by_slide(double across, const void *context)
{
    const float *w = context;
    return pt(across, prj_lerp_perspective(0, w[0], 1, w[1], (float)across));
}

/* How far each quantity has gone from its value at a to its value at b. */
static void draw_evenness(canvas *c, box area, const float w[2], bool along_wall)
{
    const char *undivided = "$@texture{u} @depth{w}$, @depth{$w$}", *divided = "@texture{$u$}, @depth{$1/w$}";
    area = captioned(c, area, along_wall ? _("Along the wall") : _("Across a screen: the slide"));
    const pane p = pane_plot(c, canvas_snap(c, box_inset(area, 22, 4)), pt(0, 0), pt(1, 1));
    pane_path(&p, (point[]){{0, 1}, {0, 0}, {1, 0}}, 3, HAIRLINE(INK_MUTED));
    draw_label(c, c->page, box_at(p.area, 0, 0.95), LEFT_OF, LABEL_SIZE, INK_MUTED, "$a$");
    draw_label(c, c->page, box_at(p.area, 1, 0.05), RIGHT_OF, LABEL_SIZE, INK_MUTED, "$b$");
    curve_function *bent = along_wall ? slide_by_wall : wall_by_slide;
    pane_line(&p, pt(0, 0), pt(1, 1), SUBJECT(INK_TEXT));
    pane_curve(&p, bent, w, 0, 1, 33, OBJECT(INK_MUTED));
    const bool bulges_up = bent(0.5, w).y >= 0.5;
    pane_label(&p, pt(bulges_up ? 0.36 : 0.64, bulges_up ? 0.36 : 0.64), bulges_up ? BELOW | RIGHT_OF : ABOVE | LEFT_OF,
               INK_TEXT, say(c, _("even: %s"), along_wall ? undivided : divided));
    pane_label(&p, bent(0.5, w), bulges_up ? ABOVE | LEFT_OF : BELOW | RIGHT_OF, INK_MUTED,
               along_wall ? divided : undivided);
}

void projector_draw_divide(stage *s)
{
    canvas *c = s->c;
    const bool per_pixel = s->v[DIVIDE] > 0;
    rig r = rig_of(s, MISTAKE_NONE);
    r.interpolation = per_pixel ? MISTAKE_NONE : MISTAKE_AFFINE;
    box graphs, right;
    draw_plan(s, &r, three_panes(s, 0.3, &graphs, &right), false);
    const pane *plan = &r.beam.pane;
    for (int i = 1; i < 8; i++)
        pane_line(plan, r.beam.eye, in_plan(hit_wall(&r, i / 8.0, 0.5)), FAINT(INK_LIGHT));

    double u[2], w[2];
    for (int i = 0; i < 2; i++) {
        const prj_vec4 t = texture_position(&r, beam_scene(&r.beam, lit_end(&r, i)));
        u[i] = as_shown(blind_divide(t).x, 2);
        w[i] = as_shown(t.w, 2);
        pane_label(plan, polar(lit_end(&r, i), 0.55, r.turn + M_PI_2), CENTRED, INK_TEXT, i ? "$b$" : "$a$");
    }
    const point middle = between(lit_end(&r, 0), lit_end(&r, 1), 0.5);
    pane_marker(plan, middle, INK_TEXTURE);
    const float ends[] = {(float)w[0], (float)w[1]};
    draw_evenness(c, cut_top(&graphs, graphs.height / 2 - 4, 8), ends, true);
    draw_evenness(c, graphs, ends, false);
    const view picture = rig_show_eye(s, &r, right);
    pane_marker(&picture.pane, view_point(&picture, beam_scene(&r.beam, middle)), INK_TEXTURE);
    if (per_pixel || w[0] != w[1]) /* a wall that is square to the beam hides the mistake */
        pane_verdict(&picture.pane, per_pixel);

    const char *u_a = num(c, u[0], 2), *u_b = num(c, u[1], 2), *w_a = num(c, w[0], 2), *w_b = num(c, w[1], 2);
    const char *working = per_pixel ? say(c,
                                          "@frac{u_a @depth{w_a} + u_b @depth{w_b}}{@depth{w_a + w_b}} = "
                                          "@frac{%s × @depth{%s} + %s × @depth{%s}}{@depth{%s + %s}}",
                                          u_a, w_a, u_b, w_b, w_a, w_b)
                                    : say(c, "@frac{u_a + u_b}{2} = @frac{%s + %s}{2}", u_a, u_b);
    const double result = per_pixel ? (u[0] * w[0] + u[1] * w[1]) / (w[0] + w[1]) : (u[0] + u[1]) / 2;
    stage_formula(s, _("@texture{u_@words{middle}} = %s = @texture{%s}"), working, num(c, result, 2));
}

void projector_draw_flip(stage *s)
{
    box seen = s->area, ndc = cut_left(&seen, 0.31 * seen.width, 60), image = cut_left(&seen, 0.31 * s->area.width, 20);
    STAGE_PANES(s, {&ndc, 230}, {&seen, stacked_square + 60});
    if (s->stacked) /* still side by side, so that the arrow's slope shows the flip */
        image = cut_right(&ndc, ndc.width / 2, 0);
    canvas *c = s->c;
    rig r = rig_of(s, MISTAKE_NONE);
    r.beam.v = s->v[FIRST_ROW] > 0 ? PRJ_V_DOWN : PRJ_V_UP;
    const bool negative = s->v[V_SCALE] > 0, upright = (prj_texture_bias(s->convention, r.beam.v).m[5] < 0) == negative;
    r.texture_from_world =
        mistaken_texture_matrix(upright ? MISTAKE_NONE : MISTAKE_FLIPPED_V, &r.beam.projector, r.beam.v);

    const pane lens = draw_from_lens(s, &r, ndc, _("The projector's NDC"));
    const pane slide = slide_pane(c, image, r.beam.v, _("The slide"));
    const double top = s->convention.clip_y_down ? -1 : 1, y = top * s->v[HEIGHT];
    const prj_vec3 window = prj_window_from_ndc(&r.beam.projector, (prj_vec3){0.66f, (float)y, 0});
    const prj_vec3 at = hit_wall(&r, window.x, window.y), uv = blind_divide(texture_position(&r, at));
    draw_arrow(c, pane_to_page(&lens, pt(0.66, y)), moved(pane_to_page(&slide, pt(uv.x, uv.y)), pt(-7, 0), 1),
               upright ? OBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
    pane_marker(&slide, pt(uv.x, uv.y), INK_TEXTURE);
    handle_line(s, &lens, HEIGHT, pt(0.66, 0), pt(0, top));
    const view picture = rig_show_eye(s, &r, seen);
    pane_marker(&picture.pane, view_point(&picture, at), INK_TEXTURE);
    pane_verdict(&picture.pane, upright);

    const prj_v_direction built_for = upright == (r.beam.v == PRJ_V_UP) ? PRJ_V_UP : PRJ_V_DOWN;
    const prj_mat4 bias = prj_texture_bias(s->convention, built_for), usual = prj_texture_bias(PRJ_OPENGL, PRJ_V_UP);
    stage_formula(s,
                  _("@light{B} = %s\n@texture{v} = @frac{1}{2} %s @frac{@light{y_@words{NDC}}}{2} = @frac{1}{2} %s "
                    "@frac{@light{%s}}{2} = @texture{%s}"),
                  matrix_source(c, &bias, &usual, 1), negative ? "-" : "+", negative ? "-" : "+", num(c, y, 2),
                  num(c, bias.m[5] * as_shown(y, 2) + bias.m[13], 3));
}
