#include "bars.h"

enum {
    CURVE_POINTS = 101
};

static const float half_spread = 0.8f; /* the wall's ends lie on the rays x = ±0.8 depth */
static const double stacked_bar = 200, stacked_chart = 290;

static ramp affine(ramp r)
{
    r.fault = MISTAKE_AFFINE;
    return r;
}

static void show_value(const pane *bar, ramp r, double t)
{
    ramp_mark_bar(bar, t, SUBJECT(INK_CAMERA), say(bar->c, _("@texture{value $%s$}"), num(bar->c, value_at(r, t), 3)));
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

static void read_off(const pane *chart, double t, double height, int decimals, bool rising, ink which)
{
    pane_line(chart, pt(t, 0), pt(t, height), HAIRLINE(INK_CAMERA));
    pane_marker(chart, pt(t, height), which);
    pane_label(chart, pt(t, height), ABOVE | (rising && t > 0.2 ? LEFT_OF : RIGHT_OF), which,
               say(chart->c, "$%s$", num(chart->c, height, decimals)));
}

void ramp_draw_prediction(stage *s)
{
    const ramp r = ramp_of(s->v);
    box lower = box_inset(s->area, 0, 4), upper = cut_top(&lower, lower.height / 2 - 12, 24);
    STAGE_PANES(s, {&upper, stacked_bar}, {&lower, stacked_bar + 24});
    const pane even = ramp_labelled_bar(s, upper, _("Both ends at one depth"), affine(r));
    const pane bent =
        ramp_labelled_bar(s, lower, _("The same rectangle on the screen, with its right end further away"), r);
    ramp_fill_bar(&even, affine(r));
    show_value(&even, affine(r), 0.5);
    if (s->answered) {
        ramp_fill_bar(&bent, r);
        show_value(&bent, r, 0.5);
    } else {
        ramp_mark_bar(&bent, 0.5, SUBJECT(INK_CAMERA), _("@texture{value ?}"));
    }
}

static void draw_wall_picture(stage *s, box area, ramp r, const prj_camera *camera)
{
    const prj_vec3 a = {-half_spread * r.w_a, 0, -r.w_a}, b = {half_spread * r.w_b, 0, -r.w_b};
    const prj_vec3 up = {0, 0.29f * fminf(r.w_a, r.w_b), 0};
    const view picture =
        view_captioned(s, area, r.fault ? _("Spread evenly over the screen") : _("As the wall really looks"), camera);
    const point corners[] = {view_point(&picture, prj_sub(a, up)), view_point(&picture, prj_sub(b, up)),
                             view_point(&picture, prj_add(b, up)), view_point(&picture, prj_add(a, up))};
    draw_box(s->c, picture.pane.area, 0, HAIRLINE(INK_GRID));
    ramp_fill_stripes(&picture.pane, corners, r);
    pane_outline(&picture.pane, corners, 4, HAIRLINE(INK_TEXTURE));
    const point pixel = between(view_point(&picture, a), view_point(&picture, b), s->v[T]);
    fill_disc(s->c, pane_to_page(&picture.pane, pixel), 8, INK_PAPER, 1);
    pane_marker(&picture.pane, pixel, INK_CAMERA);
    pane_verdict(&picture.pane, !r.fault || prj_affine_error(r.w_a, r.w_b) < 0.005f);
}

static void draw_wall_from_above(stage *s, box area, ramp r)
{
    const double nearest = fminf(r.w_a, r.w_b), deepest = fmaxf(r.w_a, r.w_b), reach = CLAMP(6, deepest, 4 * deepest);
    const pane top = pane_diagram(s->c, captioned(s->c, area, _("From above")), pt(-0.9 * reach, -0.07 * reach),
                                  pt(0.9 * reach, 1.06 * reach));
    const point eye = {0, 0}, left = {-half_spread, 1}, right = {half_spread, 1};
    const point a = moved(eye, left, r.w_a), b = moved(eye, right, r.w_b);
    const double screen_depth = fmin(reach / 6, nearest / 1.2);
    const point screen[] = {moved(eye, left, screen_depth), moved(eye, right, screen_depth)};
    pane_line(&top, eye, moved(eye, left, 2 * reach), HAIRLINE(INK_GRID));
    pane_line(&top, eye, moved(eye, right, 2 * reach), HAIRLINE(INK_GRID));
    for (int i = 0; i <= STRIPES; i++)
        pane_line(&top, eye, between(a, b, value_at(r, i / (double)STRIPES)), FAINT(INK_CAMERA));
    const point behind = polar(eye, reach / 25, atan2(b.y - a.y, b.x - a.x) + M_PI_2);
    const point wall[] = {a, b, moved(b, behind, 1), moved(a, behind, 1)};
    ramp_fill_stripes(&top, wall, affine(r));
    pane_outline(&top, wall, 4, HAIRLINE(INK_TEXTURE));
    pane_line(&top, screen[0], screen[1], SUBJECT(INK_CAMERA));

    const double value = value_at(r, s->v[T]);
    const point hit = between(a, b, value);
    pane_line(&top, eye, hit, OBJECT(INK_CAMERA));
    pane_marker(&top, hit, INK_TEXTURE);
    pane_marker(&top, eye, INK_CAMERA);
    pane_label(&top, eye, LEFT_OF, INK_CAMERA, _("eye"));
    pane_label(&top, screen[1], RIGHT_OF | BELOW, INK_CAMERA, say(s->c, _("screen, $t = %.2f$"), s->v[T]));
    pane_label(&top, a, (r.w_a > r.w_b ? RIGHT_OF | ABOVE : LEFT_OF) | PAST_HANDLE, INK_DEPTH,
               say(s->c, "$w_a = %g$", r.w_a));
    pane_label(&top, b, (r.w_a < r.w_b ? LEFT_OF | ABOVE : RIGHT_OF) | PAST_HANDLE, INK_DEPTH,
               say(s->c, "$w_b = %g$", r.w_b));
    pane_label(&top, moved(hit, behind, 1), ABOVE | (r.w_a < r.w_b ? LEFT_OF : RIGHT_OF), INK_TEXTURE,
               say(s->c, "$s = %.2f$", value));
    handle_line(s, &top, DEPTH_A, eye, left);
    handle_line(s, &top, DEPTH_B, eye, right);
    handle_line(s, &top, T, screen[0], moved(screen[1], screen[0], -1));
}

void ramp_draw_wall(stage *s)
{
    box plan = s->area, lower = cut_right(&plan, 0.44 * plan.width, 24),
        upper = cut_top(&lower, lower.height / 2 - 4, 8);
    STAGE_PANES(s, {&plan, 320}, {&upper, 190}, {&lower, 190});
    const ramp r = {value_of(s, DEPTH_A), value_of(s, DEPTH_B), MISTAKE_NONE};
    const prj_camera camera = sure_camera(s->convention, (prj_pose){.forward = {0, 0, -1}, .up = WORLD_UP},
                                          prj_lens_focal(1, 1.7f, 0.64f, 0.05f, 2000), (prj_viewport){0, 0, 680, 256});
    draw_wall_from_above(s, plan, r);
    draw_wall_picture(s, upper, affine(r), &camera);
    draw_wall_picture(s, lower, r, &camera);

    const double t = as_shown(s->v[T], 2), value = as_shown(value_at(r, s->v[T]), 2);
    stage_formula(s, _("@words{error of a lerp} = @camera{t} - @texture{s} = @camera{%.2f} - @texture{%.2f} = %s"), t,
                  value, num(s->c, t - value, 2));
    const float along = (float)value_at(r, s->v[T]);
    stage_probe(s, &camera, NULL,
                (prj_vec3){half_spread * prj_lerp(-r.w_a, r.w_b, along), 0, -prj_lerp(r.w_a, r.w_b, along)});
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
    const double largest = fmaxf(at_a, at_b), height = CLAMP(1, largest, 5 * largest);
    const point high = {1, height}, spacing = {0.25, round_spacing(height)};
    const char *across = _("@camera{screen position $t$}");
    const pane top =
        pane_chart(s->c, columns[0], pt(0, 0), high, spacing, across, _("@texture{value} $/ @depth{w}$ is straight"));
    const pane bottom = pane_chart(s->c, columns[1], pt(0, 0), high, spacing, across, _("$1 / @depth{w}$ is straight"));
    const pane quotient = unit_chart(s, columns[2], _("Their quotient is the @texture{value}"));
    pane_line(&top, pt(0, 0), pt(1, at_b), SUBJECT(INK_TEXTURE));
    pane_line(&bottom, pt(0, at_a), pt(1, at_b), SUBJECT(INK_DEPTH));
    draw_curve(&quotient, r);

    const int decimals = 3 - (int)floorf(log10f(inverse_w));
    const double value = as_shown(over_w, decimals) / as_shown(inverse_w, decimals);
    read_off(&top, t, over_w, decimals, true, INK_TEXTURE);
    read_off(&bottom, t, inverse_w, decimals, r.w_a > r.w_b, INK_DEPTH);
    read_off(&quotient, t, value, 3, true, INK_TEXTURE);
    handle_track(s, &bottom, W_A, left_end, NULL);
    handle_track(s, &bottom, W_B, right_end, NULL);
    handle_line(s, &top, T, pt(0, 0), pt(1, 0));
    stage_formula(s,
                  _("@texture{@words{value}} = @frac{@texture{@words{value}} / @depth{w}}{1 / @depth{w}} = "
                    "@frac{@texture{%s}}{@depth{%s}} = @texture{%s}"),
                  num(s->c, over_w, decimals), num(s->c, inverse_w, decimals), num(s->c, value, 3));
}

/* The even bar over the correct one, with the graph of both beside them. Returns the graph. */
static pane draw_twin_bars(stage *s, ramp r, double t)
{
    box bars = s->area, graph = cut_right(&bars, 0.33 * bars.width, 24);
    box lower = box_inset(bars, 0, 8), upper = cut_top(&lower, lower.height / 2 - 12, 24);
    STAGE_PANES(s, {&upper, stacked_bar}, {&lower, stacked_bar}, {&graph, stacked_chart});
    const pane chart = unit_chart(s, graph, _("@texture{value}"));
    draw_curve(&chart, r);
    const pane even = ramp_labelled_bar(s, upper, _("Without $w$"), affine(r));
    const pane bent = ramp_labelled_bar(s, lower, _("With $w$"), r);
    ramp_fill_bar(&even, affine(r));
    ramp_fill_bar(&bent, r);
    show_value(&even, affine(r), t);
    show_value(&bent, r, t);
    handle_line(s, &bent, T, pt(0, mark_height), pt(1, 0));
    return chart;
}

void ramp_draw_formula_step(stage *s)
{
    const ramp r = ramp_of(s->v);
    const double t = s->v[T];
    const pane chart = draw_twin_bars(s, r, t);
    read_off(&chart, t, value_at(r, t), 3, true, INK_TEXTURE);
    const char *w_a = say(s->c, "@depth{%g}", r.w_a), *w_b = say(s->c, "@depth{%g}", r.w_b);
    stage_formula(s,
                  _("@texture{@words{value}} = @frac{(1 - @camera{t}) @texture{a} / @depth{w_a} + @camera{t} "
                    "@texture{b} / @depth{w_b}}{(1 - @camera{t}) / @depth{w_a} + @camera{t} / @depth{w_b}}\n"
                    "= @frac{@camera{%g} · @texture{0} / %s + @camera{%g} · @texture{1} / %s}{@camera{%g} / %s + "
                    "@camera{%g} / %s} = @texture{%s}"),
                  1 - t, w_a, t, w_b, 1 - t, w_a, t, w_b, num(s->c, value_at(r, t), 3));
}

void ramp_draw_ratio(stage *s)
{
    const ramp r = {value_of(s, W_A) * value_of(s, SCALE), value_of(s, W_B) * value_of(s, SCALE), MISTAKE_NONE};
    const double error = prj_affine_error(r.w_a, r.w_b), worst = 0.5 + copysign(error, r.w_b - r.w_a) / 2;
    const pane chart = draw_twin_bars(s, r, worst);
    pane_measure(&chart, pt(worst, worst), pt(worst, value_at(r, worst)), r.w_b > r.w_a ? LEFT_OF : RIGHT_OF, INK_TEXT,
                 say(s->c, "$%.2f$", error));
    const double ratio = fmax(s->v[W_A], s->v[W_B]) / fmin(s->v[W_A], s->v[W_B]), scale = s->v[SCALE];
    stage_formula(s,
                  _("@depth{@words{ratio}} = @frac{@depth{λ} · @words{larger}~@depth{w}}{@depth{λ} · "
                    "@words{smaller}~@depth{w}} = @frac{@depth{%g · %g}}{@depth{%g · %g}} = @depth{%.2f}\n@words{worst "
                    "error} = @frac{@sqrt{@depth{@words{ratio}}} - 1}{@sqrt{@depth{@words{ratio}}} + 1} = %.2f"),
                  scale, fmax(s->v[W_A], s->v[W_B]), scale, fmin(s->v[W_A], s->v[W_B]), ratio, error);
}

/* A mark on the wall and a mark on the screen. Once checked, the given one is joined to where the other belongs. */
static void draw_matching(stage *s, bool wall_is_given)
{
    const ramp r = ramp_of(s->v);
    const double value = s->v[VALUE], t = s->v[T];
    box rest = box_inset(s->area, 0, 4);
    STAGE_PANES(s, {&rest, 520}); /* one pane, to keep the room for the joining line */
    const pane wall = ramp_labelled_bar(s, cut_top(&rest, 0.44 * rest.height, 0), _("The wall, laid flat"), r);
    captioned(s->c, cut_bottom(&rest, CAPTION_HEIGHT, 0), _("The screen")); /* below, clear of the joining line */
    const pane screen = ramp_empty_bar(s, cut_bottom(&rest, 0.84 * rest.height, 0), "", "", "");
    ramp_fill_stripes(&wall, whole_bar, affine(r));
    if (s->checked) {
        ramp_fill_stripes(&screen, whole_bar, r);
        const point on_wall = pt(wall_is_given ? value : value_at(r, t), 0);
        const point on_screen = pt(wall_is_given ? where_is(r, value) : t, 1);
        const point ends[] = {pane_to_page(&wall, on_wall), pane_to_page(&screen, on_screen)};
        draw_arrow(s->c, ends[!wall_is_given], ends[wall_is_given], SUBJECT(INK_TEXT));
    }

    const bool missed =
        s->checked && !(wall_is_given ? close_to(t, where_is(r, value)) : close_to(value, value_at(r, t)));
    const char *cross = missed ? "✗ " : "";
    if (wall_is_given) {
        ramp_mark_bar(&wall, value, SUBJECT(INK_TEXTURE), say(s->c, "$s = %g$", value));
        fill_disc(s->c, pane_to_page(&wall, pt(value, mark_height)), 12, INK_PAPER,
                  1); /* or the stripes would hide it */
        pane_marker(&wall, pt(value, mark_height), INK_TEXTURE);
        if (!s->on_paper)
            ramp_mark_bar(&screen, t, missed ? WRONG(INK_TEXT) : SUBJECT(INK_CAMERA),
                          say(s->c, "%s$t = %g$", cross, t));
    } else {
        ramp_mark_bar(&screen, t, SUBJECT(INK_CAMERA), say(s->c, "$t = %g$", t));
        if (!s->on_paper)
            ramp_mark_bar(&wall, value, missed ? WRONG(INK_TEXT) : SUBJECT(INK_TEXTURE),
                          say(s->c, _("%svalue $%g$"), cross, value));
    }
    handle_line(s, &wall, VALUE, pt(0, mark_height), pt(1, 0));
    handle_line(s, &screen, T, pt(0, mark_height), pt(1, 0));
}

void ramp_draw_middle(stage *s)
{
    draw_matching(s, false);
    stage_formula(s,
                  _("@texture{@words{value}} = @frac{lerp(@texture{@words{value}} / @depth{w})}{lerp(1 / @depth{w})}"));
}

void ramp_draw_half(stage *s)
{
    draw_matching(s, true);
    stage_formula(s, _("@frac{@texture{s}}{@depth{w}} = @frac{@camera{t}}{@depth{w_b}} ~~~ "
                       "@words{where}~@depth{w}~@words{is the depth of the nail}"));
}
