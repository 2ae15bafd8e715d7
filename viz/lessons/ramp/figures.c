#include "model.h"

enum {
    STRIPES = 10,
    CURVE_POINTS = 101
};

static const float half_spread = 0.8f; /* the wall's ends lie on the rays x = ±0.8 depth */
static const double stacked_bar = 180, stacked_chart = 290;
static const double stripe_alphas[2] = {0.12, 0.5};

static ramp affine(ramp r)
{
    r.fault = MISTAKE_AFFINE;
    return r;
}

/* x is t. The bar fills y = 0..1, with room below it for a scale. */
static pane bar_pane(stage *s, box area, const char *caption, const char *left, const char *right)
{
    box row = box_inset(captioned(s->c, area, caption), 0, 4);
    cut_bottom(&row, 24, 0);
    row = canvas_snap(s->c, row);
    if (s->stacked) { /* no room beside it */
        row = box_inset(row, 16, 0);
        const box ends = cut_top(&row, 26, 0);
        draw_text(s->c, ends, 0, LABEL_SIZE, INK_DEPTH, left);
        draw_text(s->c, ends, 1, LABEL_SIZE, INK_DEPTH, right);
    } else {
        draw_text(s->c, cut_left(&row, 96, 12), 1, LABEL_SIZE, INK_DEPTH, left);
        draw_text(s->c, cut_right(&row, 96, 12), 0, LABEL_SIZE, INK_DEPTH, right);
    }
    const pane bar = pane_plot(s->c, row, pt(0, 0), pt(1, 1));
    pane_axis(&bar, pt(0, 0), pt(1, 0), 0.25, BELOW);
    draw_box(s->c, row, 0, HAIRLINE(INK_MUTED));
    return bar;
}

static pane labelled_bar(stage *s, box area, const char *caption, ramp r)
{
    return bar_pane(s, area, caption, say(s->c, "$w_a = %.3g$", mistaken_w(r.fault, r.w_a)),
                    say(s->c, "$w_b = %.3g$", mistaken_w(r.fault, r.w_b)));
}

static void fill_stripes(const pane *bar, ramp r)
{
    for (int i = 0; i < STRIPES; i++) {
        const double from = where_is(r, i / (double)STRIPES), to = where_is(r, (i + 1.0) / (double)STRIPES);
        pane_fill(bar, (point[]){{from, 0}, {to, 0}, {to, 1}, {from, 1}}, 4, INK_TEXTURE, stripe_alphas[i % 2]);
    }
}

/* The colour that fill_stripes leaves on the paper. */
static uint32_t stripe_colour(bool dark, int stripe)
{
    const uint32_t paper = theme_colour(dark, INK_PAPER), paint = theme_colour(dark, INK_TEXTURE);
    uint32_t colour = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint8_t under = (uint8_t)(paper >> shift), over = (uint8_t)(paint >> shift);
        colour |= (uint32_t)lround(under + (over - under) * stripe_alphas[stripe % 2]) << shift;
    }
    return colour;
}

/* The same stripes, but from the pipeline: a bar of the scene that `verify` tests, seen so that it fills the pane. */
static void render_stripes(const pane *bar, ramp r)
{
    uint32_t texels[2 * STRIPES];
    for (int i = 0; i < 2 * STRIPES; i++)
        texels[i] = stripe_colour(bar->c->dark, i);
    mesh_vertex vertices[6];
    scene world = scene_ramps();
    world.object_count = 1;
    world.fault = r.fault;
    scene_object *shown = &world.objects[0];
    shown->mesh = ramp_bar(-1, 1, r.w_a, r.w_b, vertices);
    shown->paint = PAINT_TEXTURE;
    shown->texture = (texture){STRIPES, 2, texels};
    shown->filter = FILTER_NEAREST;
    shown->uv_scale.x = 1;

    world.lens.left *= half_spread;
    world.lens.right *= half_spread;
    view_render(&(view){*bar, sure_camera(world.convention, world.pose, world.lens, VIEWPORT)}, &world);
    draw_box(bar->c, bar->area, 0, HAIRLINE(INK_MUTED));
}

static void mark_on_bar(const pane *bar, double t, pen with, const char *label)
{
    pane_line(bar, pt(t, 0), pt(t, 1), with);
    pane_label(bar, pt(t, 0.75), t > 0.6 ? LEFT_OF : RIGHT_OF, with.ink, label);
}

static void show_value(const pane *bar, ramp r, double t)
{
    mark_on_bar(bar, t, SUBJECT(INK_CAMERA), say(bar->c, _("@texture{value $%s$}"), num(bar->c, value_at(r, t), 3)));
}

static pane unit_chart(stage *s, box area, const char *name)
{
    return pane_chart(s->c, area, pt(0, 0), pt(1, 1), pt(0.25, 0.25), _("@camera{screen position $t$}"), name);
}

static point on_curve(double t, const void *r)
{
    return pt(t, value_at(*(const ramp *)r, t));
}

static void draw_curve(const pane *chart, ramp r)
{
    pane_line(chart, pt(0, 0), pt(1, 1), WRONG(INK_MUTED));
    pane_curve(chart, on_curve, &r, 0, 1, CURVE_POINTS, SUBJECT(INK_TEXTURE));
}

static void read_off(const pane *chart, double t, double height, bool rising, ink which)
{
    pane_line(chart, pt(t, 0), pt(t, height), HAIRLINE(INK_CAMERA));
    pane_marker(chart, pt(t, height), which);
    pane_label(chart, pt(t, height), ABOVE | (rising && t > 0.2 ? LEFT_OF : RIGHT_OF), which,
               say(chart->c, "$%s$", num(chart->c, height, 3)));
}

void ramp_draw_prediction(stage *s)
{
    const ramp r = ramp_of(s->v);
    box lower = box_inset(s->area, 0, 16), upper = cut_top(&lower, lower.height / 2 - 12, 24);
    STAGE_PANES(s, {&upper, stacked_bar}, {&lower, stacked_bar + 24});
    const pane even = labelled_bar(s, upper, _("Both ends at one depth"), affine(r));
    const pane bent = labelled_bar(s, lower, _("The same rectangle on the screen, with its right end further away"), r);
    render_stripes(&even, affine(r));
    show_value(&even, affine(r), 0.5);
    if (s->answered) {
        render_stripes(&bent, r);
        show_value(&bent, r, 0.5);
    } else {
        mark_on_bar(&bent, 0.5, SUBJECT(INK_CAMERA), _("@texture{value ?}"));
    }
}

static void draw_wall_picture(stage *s, box area, ramp r, const prj_camera *camera)
{
    const prj_vec3 a = {-half_spread * r.w_a, 0, -r.w_a}, b = {half_spread * r.w_b, 0, -r.w_b}, up = {0, 0.5f, 0};
    mesh_vertex vertices[6];
    scene world = scene_empty();
    scene_object *wall = scene_add(
        &world, mesh_quad((prj_vec3[]){prj_sub(a, up), prj_sub(b, up), prj_add(b, up), prj_add(a, up)}, vertices),
        prj_mat4_identity(), TINT_SAGE);
    wall->paint = PAINT_CHEQUER;
    wall->uv_scale = (prj_vec2){STRIPES, 2};
    wall->unshaded = true;
    world.fault = r.fault;

    const view picture = view_show(
        s, area, r.fault ? _("Spread evenly over the screen") : _("As the wall really looks"), camera, &world);
    pane_verdict(&picture.pane, !r.fault || prj_affine_error(r.w_a, r.w_b) < 0.005f);
    const double x = prj_lerp((float)view_point(&picture, a).x, (float)view_point(&picture, b).x, value_of(s, T));
    pane_marker(&picture.pane, pt(x, camera->viewport.height / 2), INK_CAMERA);
}

void ramp_draw_wall(stage *s)
{
    box plan = s->area, lower = cut_right(&plan, 0.32 * plan.width, 24),
        upper = cut_top(&lower, lower.height / 2 - 4, 8);
    STAGE_PANES(s, {&plan, DIAGRAM_HEIGHT}, {&upper, 224}, {&lower, 224});
    const ramp r = {value_of(s, DEPTH_A), value_of(s, DEPTH_B), MISTAKE_NONE};
    prj_camera camera;
    const prj_lens lens = prj_lens_focal(1, 1.8f, 0.84f, 0.5f, 10);
    if (!stage_camera(s, &camera, (prj_pose){.forward = {0, 0, -1}, .up = WORLD_UP}, lens,
                      (prj_viewport){0, 0, 600, 280}))
        return;
    draw_wall_picture(s, upper, affine(r), &camera);
    draw_wall_picture(s, lower, r, &camera);

    const pane top = pane_plot(s->c, captioned(s->c, plan, _("From above")), pt(-6.7, -0.4), pt(6.7, 6.4));
    const point eye = {0, 0}, left = {-half_spread, 1}, right = {half_spread, 1};
    const point a = moved(eye, left, r.w_a), b = moved(eye, right, r.w_b);
    pane_line(&top, eye, moved(eye, left, 7), HAIRLINE(INK_GRID));
    pane_line(&top, eye, moved(eye, right, 7), HAIRLINE(INK_GRID));
    for (int i = 0; i <= STRIPES; i++)
        pane_line(&top, eye, between(a, b, value_at(r, i / (double)STRIPES)), FAINT(INK_CAMERA));
    for (int i = 0; i < STRIPES; i++)
        pane_line(&top, between(a, b, i / (double)STRIPES), between(a, b, (i + 1.0) / (double)STRIPES),
                  (pen){INK_TEXTURE, 5, false, i % 2 ? 0 : 0.65});
    pane_line(&top, left, right, SUBJECT(INK_CAMERA));

    const double t = s->v[T], value = value_at(r, t);
    pane_line(&top, eye, between(a, b, value), OBJECT(INK_CAMERA));
    pane_marker(&top, between(a, b, value), INK_TEXTURE);
    pane_marker(&top, eye, INK_CAMERA);
    pane_label(&top, eye, RIGHT_OF, INK_CAMERA, _("eye"));
    pane_label(&top, right, RIGHT_OF | BELOW, INK_CAMERA, _("screen"));
    pane_label(&top, a, LEFT_OF | PAST_HANDLE, INK_DEPTH, say(s->c, "$w_a = %.2f$", r.w_a));
    pane_label(&top, b, (s->stacked ? LEFT_OF : RIGHT_OF) | PAST_HANDLE, INK_DEPTH, say(s->c, "$w_b = %.2f$", r.w_b));
    pane_label(&top, between(a, b, value), ABOVE | LEFT_OF, INK_TEXTURE, say(s->c, "$%s$", num(s->c, value, 2)));
    handle_line(s, &top, DEPTH_A, eye, left);
    handle_line(s, &top, DEPTH_B, eye, right);
    handle_line(s, &top, T, left, moved(right, left, -1));

    stage_formula(s,
                  _("@words{along the screen,}~@camera{t} = @camera{%.2f}\n@words{along the wall} = "
                    "@texture{%s}\n@words{error} = %s"),
                  t, num(s->c, value, 2), num(s->c, t - value, 2));
    const point hit = between(a, b, value);
    stage_probe(s, &camera, NULL, (prj_vec3){(float)hit.x, 0, (float)-hit.y});
}

static point left_end(double w, UNUSED const void *unused)
{
    return pt(0, prj_inverse_w((float)w));
}

static point right_end(double w, const void *unused)
{
    return pt(1, left_end(w, unused).y);
}

void ramp_draw_graphs(stage *s)
{
    const ramp r = ramp_of(s->v);
    const float t = value_of(s, T), at_a = prj_inverse_w(r.w_a), at_b = prj_inverse_w(r.w_b);
    const float over_w = prj_lerp(0, at_b, t), inverse_w = prj_lerp(at_a, at_b, t);
    box columns[3];
    cut_columns(s->area, 24, 3, columns);
    STAGE_PANES(s, {&columns[0], stacked_chart}, {&columns[1], stacked_chart}, {&columns[2], stacked_chart});
    const pane top = unit_chart(s, columns[0], _("@texture{value} $/ @depth{w}$ is straight"));
    const pane bottom = unit_chart(s, columns[1], _("$1 / @depth{w}$ is straight"));
    const pane quotient = unit_chart(s, columns[2], _("Their quotient is the @texture{value}"));
    pane_line(&top, pt(0, 0), pt(1, at_b), SUBJECT(INK_TEXTURE));
    pane_line(&bottom, pt(0, at_a), pt(1, at_b), SUBJECT(INK_DEPTH));
    draw_curve(&quotient, r);
    read_off(&top, t, over_w, true, INK_TEXTURE);
    read_off(&bottom, t, inverse_w, r.w_a > r.w_b, INK_DEPTH);
    read_off(&quotient, t, value_at(r, t), true, INK_TEXTURE);
    handle_track(s, &bottom, W_A, left_end, NULL);
    handle_track(s, &bottom, W_B, right_end, NULL);
    handle_line(s, &bottom, T, pt(0, 0), pt(1, 0));
    stage_formula(
        s,
        _("@texture{@words{value}} = @frac{@texture{@words{value}} / @depth{w}}{1 / @depth{w}} = "
          "@frac{@texture{%s}}{@depth{%s}} = @texture{%s}\n@depth{w_a} = @depth{%.1f} ~~~ @depth{w_b = %.1f}"),
        num(s->c, over_w, 3), num(s->c, inverse_w, 3), num(s->c, value_at(r, t), 3), r.w_a, r.w_b);
}

/* The even bar over the correct one, with the graph of both beside them. Returns the graph. */
static pane draw_twin_bars(stage *s, ramp r, double t)
{
    box bars = s->area, graph = cut_right(&bars, 0.33 * bars.width, 24);
    box lower = box_inset(bars, 0, 8), upper = cut_top(&lower, lower.height / 2 - 12, 24);
    STAGE_PANES(s, {&upper, stacked_bar}, {&lower, stacked_bar}, {&graph, stacked_chart});
    const pane chart = unit_chart(s, graph, _("@texture{value}"));
    draw_curve(&chart, r);
    const pane even = labelled_bar(s, upper, _("Without $w$"), affine(r));
    const pane bent = labelled_bar(s, lower, _("With $w$"), r);
    fill_stripes(&even, affine(r));
    fill_stripes(&bent, r);
    show_value(&even, affine(r), t);
    show_value(&bent, r, t);
    handle_line(s, &bent, T, pt(0, 0.3), pt(1, 0));
    return chart;
}

void ramp_draw_formula_step(stage *s)
{
    const ramp r = ramp_of(s->v);
    const double t = s->v[T];
    const pane chart = draw_twin_bars(s, r, t);
    read_off(&chart, t, value_at(r, t), true, INK_TEXTURE);
    const char *w_a = say(s->c, "@depth{%s}", num(s->c, r.w_a, 1)), *w_b = say(s->c, "@depth{%s}", num(s->c, r.w_b, 1));
    stage_formula(
        s,
        _("@texture{@words{value}} = @frac{(1 - @camera{t}) @texture{a} / @depth{w_a} + @camera{t} @texture{b} "
          "/ @depth{w_b}}{(1 - @camera{t}) / @depth{w_a} + @camera{t} / @depth{w_b}}\n"
          "= @frac{@camera{%.3f} · @texture{0} / %s + @camera{%.3f} · @texture{1} / %s}{@camera{%.3f} / %s + "
          "@camera{%.3f} / %s} = @texture{%s}"),
        1 - t, w_a, t, w_b, 1 - t, w_a, t, w_b, num(s->c, value_at(r, t), 3));
}

void ramp_draw_ratio(stage *s)
{
    const ramp r = {value_of(s, W_A) * value_of(s, SCALE), value_of(s, W_B) * value_of(s, SCALE), MISTAKE_NONE};
    const double error = prj_affine_error(r.w_a, r.w_b), worst = 0.5 + copysign(error, r.w_b - r.w_a) / 2;
    const pane chart = draw_twin_bars(s, r, worst);
    pane_measure(&chart, pt(worst, worst), pt(worst, value_at(r, worst)), r.w_b > r.w_a ? LEFT_OF : RIGHT_OF, INK_TEXT,
                 say(s->c, "$%.2f$", error));
    stage_formula(s,
                  _("@depth{r} = @frac{@depth{w_b}}{@depth{w_a}} = @frac{@depth{%.2f}}{@depth{%.2f}} = "
                    "@depth{%.2f}\n@words{worst error} = @frac{|@sqrt{@depth{r}} - 1|}{@sqrt{@depth{r}} + 1} = %.2f"),
                  r.w_b, r.w_a, r.w_b / r.w_a, error);
}

/* A mark on the wall and a mark on the screen. Once checked, each is joined to the place where it truly belongs. */
static void draw_matching(stage *s, double value, double t, bool wall_is_given)
{
    const ramp r = ramp_of(s->v);
    box rest = box_inset(s->area, 0, 8);
    STAGE_PANES(s, {&rest, 480}); /* one pane, to keep the room for the joining line */
    const pane wall = bar_pane(s, cut_top(&rest, 0.36 * rest.height, 0), _("The wall, laid flat"), "", "");
    captioned(s->c, cut_bottom(&rest, CAPTION_HEIGHT, 0), _("The screen")); /* below, clear of the joining line */
    const pane screen = labelled_bar(s, cut_bottom(&rest, 0.64 * rest.height, 0), "", r);
    fill_stripes(&wall, affine(r));
    if (s->checked) {
        fill_stripes(&screen, r);
        const point on_wall = moved(pane_to_page(&wall, pt(wall_is_given ? value_at(r, t) : value, 0)), pt(0, 1), 30);
        const point on_screen = pane_to_page(&screen, pt(wall_is_given ? t : where_is(r, value), 1));
        draw_line(s->c, on_wall, on_screen, s->verdict.solved ? OBJECT(INK_TEXT) : WRONG(INK_TEXT));
        draw_tick_or_cross(s->c, s->verdict.solved, moved(between(on_wall, on_screen, 0.5), pt(1, -1), 14), INK_TEXT);
    }
    mark_on_bar(&wall, value, SUBJECT(INK_TEXTURE), say(s->c, _("value $%.3f$"), value));
    mark_on_bar(&screen, t, SUBJECT(INK_CAMERA), say(s->c, "$t = %.3f$", t));
    handle_line(s, &wall, VALUE, pt(0, 0.3), pt(1, 0));
    handle_line(s, &screen, T, pt(0, 0.3), pt(1, 0));
    stage_formula(s, _("@texture{@words{value}} = @frac{@camera{t} / @depth{w_b}}{(1 - @camera{t}) / @depth{w_a} + "
                       "@camera{t} / @depth{w_b}}"));
}

void ramp_draw_middle(stage *s)
{
    draw_matching(s, s->v[VALUE], 0.5, false);
}

void ramp_draw_half(stage *s)
{
    draw_matching(s, 0.5, s->v[T], true);
}
