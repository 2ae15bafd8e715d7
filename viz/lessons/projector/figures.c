#include "model.h"

static const float wall_half_width = 4.4f, viewer_degrees = 62;
static const double stacked_plan = 420, stacked_square = 300;

static rig rig_of(const stage *s, mistake fault)
{
    const prj_lens lens = prj_lens_perspective(prj_radians(value_of(s, FOV)), 1, 0.5f, 20);
    const beam b = beam_aim(s->convention, SECTION_PLAN, pt(s->v[EYE_X], s->v[EYE_Y]), pivot, lens);
    return (rig){.beam = b,
                 .turn = prj_radians(value_of(s, TURN)),
                 .texture_from_world = mistaken_texture_matrix(fault, &b.projector, b.v)};
}

/* The part of the wall whose u and v are within 0..1. Its attributes are x, y, z, u w and v w. */
static prj_polygon lit_part(const rig *r)
{
    prj_mat4 clip_from_texture;
    if (prj_mat4_inverse(prj_texture_bias(PRJ_OPENGL, PRJ_V_UP), &clip_from_texture) != PRJ_OK)
        return (prj_polygon){0};
    prj_polygon part = {.count = 4};
    for (int i = 0; i < 4; i++) {
        const prj_vec3 p = on_wall(r, wall_half_width * corner_signs[i].x, PLAN_HEIGHT * corner_signs[i].y);
        const prj_vec4 t = texture_position(r, p);
        part.vertices[i] = (prj_vertex){prj_mat4_transform(clip_from_texture, t), {p.x, p.y, p.z, t.x, t.y}};
        part.vertices[i].clip.z = 0; /* so that near and far cut nothing */
    }
    if (prj_clip_polygon(PRJ_OPENGL, PRJ_ALL_SIDES, &part) != PRJ_OK)
        part.count = 0;
    return part;
}

/* The scene borrows the rig's triangles. */
static scene room(rig *r, bool on)
{
    scene world = scene_empty();
    scene_add_floor(&world, 10);
    const prj_polygon part = lit_part(r);
    const prj_vec3 normal = wall_normal(r);
    size_t count = 0;
    for (size_t i = 2; on && i < part.count; i++)
        for (size_t k = 0; k < 3; k++) {
            const prj_vertex *corner = &part.vertices[k ? i + k - 2 : 0];
            const float *a = corner->attributes;
            const prj_vec3 uv = blind_divide((prj_vec4){a[3], a[4], 0, corner->clip.w});
            r->triangles[count++] = (mesh_vertex){prj_add((prj_vec3){a[0], a[1], a[2]}, prj_scale(normal, 0.01f)),
                                                  normal,
                                                  {uv.x, r->beam.v == PRJ_V_UP ? 1 - uv.y : uv.y},
                                                  mistaken_w(r->interpolation, corner->clip.w)};
        }
    scene_object *picture = scene_add(&world, (mesh){r->triangles, count}, prj_mat4_identity(), TINT_STONE);
    picture->paint = PAINT_TEXTURE;
    picture->texture = texture_slide();
    picture->unshaded = true;
    scene_add_wall(&world, on_wall(r, 0, 0), (prj_vec2){wall_half_width, PLAN_HEIGHT}, (float)r->turn, TINT_STONE)
        ->unshaded = true;
    return world;
}

static point in_plan(prj_vec3 in_scene)
{
    return pt(in_scene.x, -in_scene.z);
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
    b->pane = pane_diagram(s->c, captioned(s->c, area, _("From above")), pt(-3.9, -0.85), pt(4.5, 8.3));
    const double heading = atan2(pivot.y - viewer.y, pivot.x - viewer.x), half = prj_radians(viewer_degrees / 2);
    const point wedge[] = {polar(viewer, 14, heading - half), viewer, polar(viewer, 14, heading + half)};
    if (with_camera) {
        pane_fill(&b->pane, wedge, 3, INK_CAMERA, WASH / 2);
        pane_path(&b->pane, wedge, 3, HAIRLINE(INK_CAMERA));
        pane_marker(&b->pane, viewer, INK_CAMERA);
        pane_label(&b->pane, viewer, RIGHT_OF, INK_CAMERA, _("eye"));
    }
    beam_draw(b, 0, 20);
    const surface wall = {polar(pivot, wall_half_width, r->turn), polar(pivot, -wall_half_width, r->turn), 0};
    const point far_left = polar(pivot, -20, r->turn), far_right = polar(pivot, 20, r->turn);
    pane_fill(&b->pane, (point[]){far_left, far_right, polar(pivot, 40, r->turn + M_PI_2)}, 3, INK_PAPER, 1);
    beam_draw_solid(b, wall, 0.3);
    beam_paint(b, wall, shade_wall, r);
    beam_draw_slide(b, 1.8);

    pane_marker(&b->pane, b->eye, INK_LIGHT);
    pane_label(&b->pane, b->eye, BELOW | PAST_HANDLE, INK_LIGHT, _("projector"));

    handle_point(s, &b->pane, EYE_X, EYE_Y);
    handle_arc(s, &b->pane, TURN, pivot, -3.7, 0, prj_radians(1));
}

static view draw_picture(const stage *s, rig *r, box area)
{
    const scene world = room(r, true);
    const prj_pose pose = prj_look_at(beam_scene(&r->beam, viewer), on_wall(r, 0, 0), WORLD_UP);
    return beam_picture(s, area, _("What the eye sees"), &world, pose, viewer_degrees);
}

static void outline_beam(const rig *r, const view *picture)
{
    for (int i = 0; i < 4; i++) {
        const point a = between(pt(1, 1), corner_signs[i], 0.5), b = between(pt(1, 1), corner_signs[(i + 1) % 4], 0.5);
        view_line(picture, hit_wall(r, a.x, a.y), hit_wall(r, b.x, b.y), OBJECT(INK_LIGHT));
    }
}

/* The projector used as a camera, as a pane of its NDC. */
static pane draw_from_lens(const stage *s, rig *r, box area, const char *caption)
{
    area = captioned(s->c, area, caption);
    cut_left(&area, 36, 0);
    cut_bottom(&area, 30, 0);
    const scene world = room(r, true);
    const view picture = view_of(s, box_fit(box_inset(area, 6, 6), 1), &r->beam.projector);
    view_render(&picture, &world);
    const double top = s->convention.clip_y_down ? -1 : 1;
    const pane ndc = pane_plot(s->c, picture.pane.area, pt(-1, -top), pt(1, top));
    draw_box(s->c, ndc.area, 0, OBJECT(INK_LIGHT));
    pane_axis(&ndc, pt(-1, -top), pt(1, -top), 1, BELOW);
    pane_axis(&ndc, pt(-1, -1), pt(-1, 1), 1, LEFT_OF);
    return ndc;
}

/* Returns the first, which is for the plan. */
static box three_panes(stage *s, box *middle, box *right)
{
    *middle = s->area;
    *right = cut_right(middle, 0.35 * s->area.width, 20);
    box left = cut_left(middle, 0.35 * s->area.width, 8);
    STAGE_PANES(s, {&left, stacked_plan}, {middle, stacked_square}, {right, PICTURE_HEIGHT});
    return left;
}

void projector_draw_prediction(stage *s)
{
    rig r = rig_of(s, MISTAKE_NONE);
    box middle, right;
    draw_plan(s, &r, three_panes(s, &middle, &right), true);
    draw_picture(s, &r, right);
    if (s->answered)
        draw_from_lens(s, &r, middle, _("From the projector's lens"));
    else
        draw_text(s->c, captioned(s->c, middle, _("From the projector's lens")), 0.5, 48, INK_MUTED, "?");
}

void projector_draw_quarter(stage *s)
{
    canvas *c = s->c;
    const bool biased = s->v[BIAS] > 0;
    rig r = rig_of(s, biased ? MISTAKE_NONE : MISTAKE_NO_BIAS);
    box middle, right;
    draw_plan(s, &r, three_panes(s, &middle, &right), false);
    handle_line(s, &r.beam.pane, PROBE, pivot, polar(pt(0, 0), 1, r.turn));

    const prj_vec3 at = on_wall(&r, s->v[PROBE], s->v[HEIGHT]);
    const prj_vec3 ndc = blind_divide(prj_clip_from_world(&r.beam.projector, stage_world(s, at)));
    const pane lens = draw_from_lens(s, &r, middle, _("The projector's NDC"));
    pane_marker(&lens, pt(ndc.x, ndc.y), INK_TEXTURE);
    const view picture = draw_picture(s, &r, right);
    outline_beam(&r, &picture);
    pane_marker(&picture.pane, view_point(&picture, at), INK_TEXTURE);
    pane_verdict(&picture.pane, biased);

    const float u = blind_divide(texture_position(&r, at)).x;
    const char *x = num(c, ndc.x, 2), *note = u >= 0 && u <= 1 ? _("on the slide") : _("off the slide");
    if (biased)
        stage_formula(s,
                      _("@texture{u} = @frac{1}{2} @light{x_@words{NDC}} + @frac{1}{2} = @frac{@light{%s}}{2} + "
                        "@frac{1}{2} = @texture{%s} ~~ @words{%s}"),
                      x, num(c, u, 2), note);
    else
        stage_formula(s, _("@texture{u} = @light{x_@words{NDC}} = @texture{%s} ~~ @words{%s}"), num(c, u, 2), note);
    stage_probe(s, &picture.camera, &r.beam.projector, at);
}

void projector_draw_two_frustums(stage *s)
{
    canvas *c = s->c;
    rig r = rig_of(s, MISTAKE_NONE);
    const prj_vec3 at = on_wall(&r, s->v[PROBE], s->v[HEIGHT]), world = stage_world(s, at);
    const prj_vec4 t = texture_position(&r, at);
    const prj_vec3 uv = prj_projector_lookup(&r.beam.projector, r.beam.v, world, (prj_vec3){0, 0, 0}).texture;
    box middle, right;
    draw_plan(s, &r, three_panes(s, &middle, &right), true);
    pane_arrow(&r.beam.pane, in_plan(at), beam_point(&r.beam, uv.x, 1.9), SUBJECT(INK_TEXTURE));
    pane_line(&r.beam.pane, in_plan(at), viewer, OBJECT(INK_CAMERA));
    handle_line(s, &r.beam.pane, PROBE, pivot, polar(pt(0, 0), 1, r.turn));

    const pane slide = slide_pane(c, middle, r.beam.v, _("The slide"));
    pane_marker(&slide, pt(uv.x, uv.y), INK_TEXTURE);
    const view picture = draw_picture(s, &r, right);
    pane_marker(&picture.pane, view_point(&picture, at), INK_TEXTURE);

    const prj_camera opengl = stage_in_opengl(&r.beam.projector);
    const prj_mat4 before = prj_texture_matrix(&opengl, PRJ_V_UP);
    stage_formula(s,
                  "@light{B P V} p = %s @matrix{%s; %s; %s; 1} = @matrix{@texture{%s}; @texture{%s}; %s; @depth{%s}}\n"
                  "@texture{u} = @frac{@texture{%s}}{@depth{%s}} = @texture{%s} ~~~~ "
                  "@texture{v} = @frac{@texture{%s}}{@depth{%s}} = @texture{%s}",
                  matrix_source(c, &r.texture_from_world, &before, 2), slot(c, world.x, 5, 2), slot(c, world.y, 5, 2),
                  slot(c, world.z, 5, 2), slot(c, t.x, 5, 2), slot(c, t.y, 5, 2), slot(c, t.z, 5, 2),
                  slot(c, t.w, 5, 2), num(c, t.x, 2), num(c, t.w, 2), num(c, uv.x, 2), num(c, t.y, 2), num(c, t.w, 2),
                  num(c, uv.y, 2));
    stage_probe(s, &picture.camera, &r.beam.projector, at);
}

void projector_draw_divide(stage *s)
{
    canvas *c = s->c;
    const bool per_pixel = s->v[DIVIDE] > 0;
    rig r = rig_of(s, MISTAKE_NONE);
    r.interpolation = per_pixel ? MISTAKE_NONE : MISTAKE_AFFINE;
    box centre, right;
    draw_plan(s, &r, three_panes(s, &centre, &right), false);
    const pane *plan = &r.beam.pane;
    handle_track(s, plan, FOV, fov_track, &r.beam);
    for (int i = 1; i < 8; i++)
        pane_line(plan, r.beam.eye, in_plan(hit_wall(&r, i / 8.0, 0.5)), FAINT(INK_LIGHT));

    prj_vec4 t[2];
    for (int i = 0; i < 2; i++) {
        t[i] = texture_position(&r, beam_scene(&r.beam, lit_end(&r, i)));
        const bool in_front = (r.turn >= 0) == (i == 1); /* the label's side of the wall, which keeps it off the beam */
        pane_label(plan, polar(lit_end(&r, i), in_front ? -0.1 : 0.3, r.turn + M_PI_2),
                   (in_front ? BELOW : ABOVE) | (i ? RIGHT_OF : LEFT_OF), INK_DEPTH,
                   say(c, "@texture{$u_%d$}, $w_%d$", i, i));
    }
    const spot middle = {.at = between(lit_end(&r, 0), lit_end(&r, 1), 0.5)};
    pane_marker(plan, middle.at, INK_TEXTURE);
    const pane slide = slide_pane(c, centre, r.beam.v, _("The slide"));
    pane_marker(&slide, pt(shade_wall(middle, &r), 0.5), INK_TEXTURE);
    const view picture = draw_picture(s, &r, right);
    pane_marker(&picture.pane, view_point(&picture, beam_scene(&r.beam, middle.at)), INK_TEXTURE);
    pane_verdict(&picture.pane, per_pixel);

    const char *u0 = num(c, blind_divide(t[0]).x, 2), *u1 = num(c, blind_divide(t[1]).x, 2);
    const char *working = per_pixel ? say(c,
                                          "@frac{u_0 @depth{w_0} + u_1 @depth{w_1}}{@depth{w_0 + w_1}}\n"
                                          "= @frac{%s × @depth{%.2f} + %s × @depth{%.2f}}{@depth{%.2f + %.2f}}",
                                          u0, t[0].w, u1, t[1].w, t[0].w, t[1].w)
                                    : say(c, "@frac{u_0 + u_1}{2}\n= @frac{%s + %s}{2}", u0, u1);
    stage_formula(s, _("@texture{u_@words{middle}} = %s = @texture{%s}"), working, num(c, shade_wall(middle, &r), 2));
}

void projector_draw_flip(stage *s)
{
    box seen = s->area, ndc = cut_left(&seen, 0.31 * seen.width, 60), image = cut_left(&seen, 0.31 * s->area.width, 20);
    STAGE_PANES(s, {&ndc, 230}, {&seen, PICTURE_HEIGHT});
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
    const view picture = draw_picture(s, &r, seen);
    pane_marker(&picture.pane, view_point(&picture, at), INK_TEXTURE);
    pane_verdict(&picture.pane, upright);

    const prj_v_direction built_for = upright == (r.beam.v == PRJ_V_UP) ? PRJ_V_UP : PRJ_V_DOWN;
    const prj_mat4 bias = prj_texture_bias(s->convention, built_for), usual = prj_texture_bias(PRJ_OPENGL, PRJ_V_UP);
    stage_formula(s,
                  _("@light{B} = %s\n@texture{v} = @frac{1}{2} %s @frac{@light{y_@words{NDC}}}{2} = @frac{1}{2} %s "
                    "@frac{@light{%s}}{2} = @texture{%s}"),
                  matrix_source(c, &bias, &usual, 1), negative ? "-" : "+", negative ? "-" : "+", num(c, y, 2),
                  num(c, uv.y, 2));
}

static void draw_card(const stage *s, const pane *p, point at, ink which, const char *name)
{
    const point corner = pane_to_page(p, moved(at, pt(-0.48, 0.85), 1));
    const box card = {corner.x, corner.y, 0.96 * p->unit.x, -1.15 * p->unit.y};
    draw_blank_card(p->c, card, INK_PAPER, which);
    draw_text(p->c, (box){card.x, card.y, card.width, 0.7 * card.height}, 0.5, s->stacked ? SMALL_SIZE : HEADING_SIZE,
              which, name);
}

void projector_draw_cards(stage *s)
{
    box seen = s->area, cards = cut_left(&seen, 0.62 * seen.width, 24);
    STAGE_PANES(s, {&cards, 390}, {&seen, PICTURE_HEIGHT});
    canvas *c = s->c;
    const pane table = pane_plot(c, cards, pt(-0.15, -0.5), pt(6.7, 3.4));
    box tray = table.area, product = cut_top(&tray, pane_to_page(&table, pt(0, 1.3)).y - tray.y, 10);
    fill_box(c, product, 8, INK_PANEL, 1);
    captioned(c, box_inset(product, 0, 10), _("The product: the rightmost card acts first"));
    draw_text(c, box_inset(cut_top(&tray, 44, 0), 0, 10), 0.5, PROSE_SIZE - 1, INK_MUTED, _("Spare cards"));
    const char *const names[] = {s->v[SHIFT] < 1 ? _("add ½") : _("add 1"), _("halve"), "$P$"};
    draw_card(s, &table, pt(5.05, 2), INK_MUTED, "$V$");
    draw_card(s, &table, pt(6.1, 2), INK_MUTED, _("point"));
    for (int card = 0; card < CARD_COUNT; card++) {
        draw_card(s, &table, card_at(s->v, card), card == P_CARD ? INK_LIGHT : INK_TEXTURE, names[card]);
        handle_point(s, &table, CARDS + 2 * card, CARDS + 2 * card + 1);
    }

    /* Until the answer is in, the wall keeps the picture that is to be mended. */
    rig r = rig_of_cards(s->v);
    if (!s->checked)
        r.texture_from_world = mistaken_texture_matrix(MISTAKE_NO_BIAS, &r.beam.projector, r.beam.v);
    const view picture = draw_picture(s, &r, seen);
    outline_beam(&r, &picture);
    pane_verdict(&picture.pane, s->verdict.solved);

    int order[CARD_COUNT];
    const char *formula = "V · p";
    for (int i = 0, count = cards_played(s->v, order); i < count; i++)
        formula = order[i] == P_CARD ? say(c, "@light{P} · %s", formula)
                                     : say(c, "@texture{@words{(%s)}} · %s", names[order[i]], formula);
    stage_formula(s, _("@words{texture position} = %s"), formula);
}

void projector_draw_frame(stage *s)
{
    canvas *c = s->c;
    rig r = rig_of_frame(s->v);
    box middle = s->area;
    box left = cut_left(&middle, 0.22 * s->area.width, 8), right = cut_right(&middle, 0.34 * s->area.width, 8);
    STAGE_PANES(s, {&left, stacked_square}, {&middle, stacked_plan}, {&right, PICTURE_HEIGHT});
    beam *b = &r.beam;
    b->pane = pane_diagram(c, captioned(c, left, _("From above")), moved(b->eye, pt(-2.3, -0.4), 1),
                           moved(b->eye, pt(2.3, 6.8), 1));
    pane_marker(&b->pane, b->eye, INK_LIGHT);
    pane_line(&b->pane, polar(pivot, -5, r.turn), polar(pivot, 5, r.turn), OBJECT(INK_MUTED));
    pane_line(&b->pane, in_plan(frame_corner(&r, 0)), in_plan(frame_corner(&r, 1)), SUBJECT(INK_TEXT));
    for (int i = 0; i < 2; i++) {
        const point end = in_plan(frame_corner(&r, i));
        pane_line(&b->pane, b->eye, end, HAIRLINE(INK_LIGHT));
        pane_measure(&b->pane, pt(end.x, b->eye.y), end, i ? RIGHT_OF : LEFT_OF, INK_DEPTH,
                     say(c, "$%g$", s->v[LEFT_DEPTH + i]));
    }

    const pane slide =
        pane_plot(c, box_fit(box_inset(captioned(c, middle, _("The slide")), 0, 6), 1), pt(0, 0), pt(1, 1));
    pane_grid(&slide, pt(0.1, 0.1));
    draw_box(c, slide.area, 0, OBJECT(INK_LIGHT));
    point corners[4];
    prj_vec2 ndc[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = corner_at(s->v, i);
        const prj_vec3 at = prj_ndc_from_window(&b->projector, (prj_vec3){(float)corners[i].x, (float)corners[i].y, 0});
        ndc[i] = (prj_vec2){at.x, at.y};
    }
    pane_fill(&slide, corners, 4, INK_TEXTURE, WASH);
    pane_outline(&slide, corners, 4, OBJECT(INK_TEXTURE));
    for (int i = 0; i < 4; i++) {
        draw_label(c, middle, pane_to_page(&slide, corners[i]), (i < 2 ? BELOW : ABOVE) | PAST_HANDLE, LABEL_SIZE,
                   INK_TEXTURE, say(c, "$(%.2f, %.2f)$", corners[i].x, corners[i].y));
        handle_point(s, &slide, CORNERS + 2 * i, CORNERS + 2 * i + 1);
    }

    /* The wall asks for its texel, so it goes through the warp backwards. A dented quad has no warp. */
    prj_mat4 warp, unwarp = prj_mat4_identity();
    const bool on = s->checked && prj_keystone(ndc, &warp) == PRJ_OK && prj_mat4_inverse(warp, &unwarp) == PRJ_OK;
    r.texture_from_world =
        prj_mat4_multiply(prj_texture_bias(PRJ_OPENGL, b->v), prj_mat4_multiply(unwarp, b->projector.clip_from_world));
    const scene world = room(&r, on);
    const prj_pose facing = prj_look_at(beam_scene(b, polar(pivot, 7, r.turn - M_PI_2)), on_wall(&r, 0, 0), WORLD_UP);
    const view picture = beam_picture(s, right, _("The wall, face on"), &world, facing, 34);
    for (int i = 0; i < 4; i++) {
        const int next = (i + 1) % 4;
        view_line(&picture, frame_corner(&r, i), frame_corner(&r, next), SUBJECT(INK_TEXT));
        if (s->checked && !s->verdict.solved)
            view_line(&picture, hit_wall(&r, corners[i].x, corners[i].y),
                      hit_wall(&r, corners[next].x, corners[next].y), WRONG(INK_TEXTURE));
    }
    if (s->checked)
        pane_verdict(&picture.pane, s->verdict.solved);
    stage_formula(s, _("@texture{u} = @frac{1}{2} + @frac{x}{@depth{w}} ~~~~ @texture{v} = @frac{1}{2} + "
                       "@frac{y}{@depth{w}} ~~~ @words{(the slide is 1 wide at depth 1)}"));
}
