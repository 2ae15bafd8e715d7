/* The curve from depth to stored value, and the size of a step. */
#include "model.h"

/* `drop` shifts the lens down, to show more floor. */
static prj_camera curve_camera(stage *s, prj_convention convention, float drop)
{
    const float k = value_of(s, CURVE_NEAR);
    const prj_lens lens =
        prj_lens_frustum(-0.8f * k, 0.8f * k, (-0.6f - drop) * k, (0.6f - drop) * k, k, value_of(s, CURVE_FAR));
    return sure_camera(convention, (prj_pose){.eye = {0, 1, 6}, .forward = {0, 0, -1}, .up = WORLD_UP}, lens, VIEWPORT);
}

static point at_depth(double depth, const void *height)
{
    return pt(log10(depth), *(const double *)height);
}

/* Each value that the buffer can hold, carried across to the curve and down to its depth. */
static void draw_curve(const pane *p, bool logarithmic, const prj_camera *camera, const float *values, int count)
{
    const double left = pane_from_page(p, box_at(p->area, 0, 0)).x, tick = 12 / p->unit.x;
    pane_axis(p, pt(left, 0), pt(left, 1), 0.5, LEFT_OF);
    for (int i = 0; i < count; i++) {
        const double depth = prj_depth_from_buffer(camera, values[i]), x = logarithmic ? log10(depth) : depth;
        pane_path(p, (point[]){{left, values[i]}, {x, values[i]}, {x, 0}}, 3, (pen){INK_DEPTH, 1, false, 0.45});
        pane_line(p, pt(left, values[i]), pt(left + tick, values[i]), SUBJECT(INK_CAMERA));
        pane_line(p, pt(x, 0), pt(x, 0.05), SUBJECT(INK_DEPTH));
    }
    point curve[97];
    const prj_lens lens = camera->lens;
    for (size_t i = 0; i < COUNT_OF(curve); i++) {
        const float depth = lens.near_depth * powf(lens.far_depth / lens.near_depth, (float)i / 96);
        curve[i] = pt(logarithmic ? log10f(depth) : depth, prj_buffer_from_depth(camera, depth));
    }
    pane_path(p, curve, COUNT_OF(curve), SUBJECT(INK_DEPTH));
}

void depth_draw_levels(stage *s)
{
    canvas *c = s->c;
    const prj_camera camera = curve_camera(s, s->convention, 0.3f);
    const double near_end = s->v[CURVE_NEAR], far_end = s->v[CURVE_FAR], depth = s->v[POST];
    const prj_vec3 foot = {-1.2f, 0, 6 - (float)depth};
    scene world = scene_empty();
    scene_add_floor(&world, 8);
    scene_add_post(&world, foot, 1.5f, ink_tint(c, INK_TEXTURE));
    float values[16];
    for (int i = 0; i < 16; i++) {
        values[i] = (float)i / 15;
        const float at = prj_depth_from_buffer(&camera, values[i]);
        scene_add_box(&world, (prj_vec3){0, 0, 6 - at}, (prj_vec3){8, 0.005f * at, 0.001f}, ink_tint(c, INK_DEPTH))
            ->unshaded = true;
    }
    box rest;
    view_show(s, picture_beside(s, &rest, DIAGRAM_HEIGHT), _("The same depths look even on the floor"), &camera,
              &world);

    const double reach = fmax(12, 1.09 * far_end);
    const pane p = pane_chart(c, rest, pt(0, 0), pt(reach, 1), pt(0, 0), _("@depth{depth}"),
                              _("@camera{stored value}: 16 even levels"));
    pane_axis(&p, pt(0, 0), pt(reach, 0), round_spacing(reach), BELOW);
    draw_curve(&p, false, &camera, values, 16);
    const double value = prj_buffer_from_depth(&camera, (float)depth);
    pane_path(&p, (point[]){{0, value}, {depth, value}, {depth, 0}}, 3, SUBJECT(INK_TEXTURE));
    pane_marker(&p, pt(depth, value), INK_TEXTURE);
    pane_label(&p, pt(depth, value / 2), RIGHT_OF, INK_TEXTURE, _("post"));
    pane_label(&p, pt(near_end, 0.03), ABOVE | RIGHT_OF | PAST_HANDLE, INK_DEPTH, _("near"));
    pane_label(&p, pt(far_end, 1), BELOW | LEFT_OF | PAST_HANDLE, INK_DEPTH, _("far"));
    handle_line(s, &p, CURVE_NEAR, pt(0, 0), pt(1, 0));
    handle_line(s, &p, CURVE_FAR, pt(0, 1), pt(1, 0));
    handle_line(s, &p, POST, pt(0, 0), pt(1, 0));
    stage_formula(
        s,
        _("@camera{@words{stored}} = @frac{1/@depth{@words{near}} - 1/@depth{@words{depth}}}{1/@depth{@words{near}} - "
          "1/@depth{@words{far}}} = @frac{1/@depth{%g} - 1/@depth{%g}}{1/@depth{%g} - 1/@depth{%g}} ≈ "
          "@camera{%.3f}\n@words{level} = @words{round}(15 · @camera{%.3f}) = @camera{%.0f}"),
        near_end, depth, near_end, far_end, value, value, round(15 * as_shown(value, 3)));
    stage_probe(s, &camera, NULL, foot);
}

/* Its x counts powers of ten of depth. */
static pane chart_of_depths(canvas *c, box area, point low, point high, const char *title)
{
    cut_left(&area, 14, 0);
    const pane p = pane_chart(c, area, low, high, pt(0, 0), _("@depth{depth}"), title);
    pane_grid(&p, pt(1, 0));
    const int stride =
        (int)ceil(text_width(c, SMALL_SIZE - 1, "10000") / (0.8 * p.unit.x)); /* or numbers would touch */
    for (int power = (int)ceil(low.x); power <= high.x; power++)
        if (power % stride == 0)
            draw_label(c, c->page, pane_to_page(&p, pt(power, low.y)), BELOW, SMALL_SIZE - 1, INK_MUTED,
                       num(c, pow(10, power), MAX(-power, 0)));
    return p;
}

/* And its y, powers of ten of a step. */
static pane step_chart(canvas *c, box area, point low, point high)
{
    const pane p = chart_of_depths(c, area, low, high, _("one @camera{step} of the buffer"));
    pane_grid(&p, pt(0, 1));
    for (int power = 2 * (int)ceil(low.y / 2); power <= high.y; power += 2)
        draw_label(c, c->page, pane_to_page(&p, pt(low.x, power)), LEFT_OF, SMALL_SIZE, INK_MUTED,
                   power ? say(c, "$10^{%d}$", power) : "$1$");
    return p;
}

static point logs(double depth, double length)
{
    return pt(log10(depth), log10(length));
}

/* An upright line, named beside its handle. */
static void draw_depth_line(stage *s, const pane *p, int index, double height, unsigned sides, const char *name)
{
    const point at = at_depth(s->v[index], &height);
    pane_line(p, pt(at.x, -9), pt(at.x, 9), index == DEPTH ? HAIRLINE(INK_DEPTH) : OBJECT(INK_DEPTH));
    pane_label(p, at, sides | PAST_HANDLE, INK_DEPTH, name);
    handle_track(s, p, index, at_depth, &height);
}

/* With the wall and the far plane. It widens for a near or a far that it would not hold. */
static pane draw_wall_and_far(stage *s, box area)
{
    const point low = {fmin(-1.9, log10(s->v[NEAR]) - 0.3), -6}, high = {fmax(4.2, log10(s->v[FAR]) + 0.3), 2};
    const pane p = step_chart(s->c, area, low, high);
    draw_depth_line(s, &p, FAR, -4, LEFT_OF, _("far"));
    draw_depth_line(s, &p, DEPTH, -5.3, LEFT_OF, _("wall"));
    return p;
}

static void draw_gap(const pane *p, double gap)
{
    pane_line(p, pt(-9, log10(gap)), pt(9, log10(gap)), SUBJECT(INK_TEXTURE));
    pane_label(p, pt(pane_from_page(p, box_at(p->area, 0, 0)).x, log10(gap)), BELOW | RIGHT_OF, INK_TEXTURE, _("gap"));
}

static void draw_steps(const pane *p, duel d)
{
    const prj_camera camera = duel_camera(PRJ_OPENGL, d);
    pane_line(p, logs(d.near_depth, step_at(&camera, d.near_depth, d.bits)),
              logs(d.far_depth, step_at(&camera, d.far_depth, d.bits)), SUBJECT(INK_CAMERA));
    picture_marker(p, logs(d.depth, step_at(&camera, d.depth, d.bits)), INK_CAMERA);
}

static const char *step_rule(void)
{
    return _("@camera{@words{step}} = @frac{@depth{@words{depth}}^2}{2^@words{bits} - 1} "
             "@paren{@frac{1}{@depth{@words{near}}} - @frac{1}{@depth{@words{far}}}}");
}

void depth_draw_step_size(stage *s)
{
    const duel d = duel_of(s->v);
    const prj_camera camera = duel_camera(s->convention, d);
    box rest;
    const char *caption = d.depth < d.far_depth ? _("What the camera sees") : _("Far has clipped the wall");
    depth_show_duel(s, picture_beside(s, &rest, DIAGRAM_HEIGHT), caption, d);
    const pane p = draw_wall_and_far(s, rest);
    draw_depth_line(s, &p, NEAR, 1.3, RIGHT_OF, _("near"));
    draw_gap(&p, d.gap);
    draw_steps(&p, d);
    const char *size = brief(s->c, step_at(&camera, d.depth, d.bits));
    const double excess = strtod(size, NULL) - s->v[GAP];
    stage_formula(s,
                  _("%s\n= @frac{@depth{%g}^2}{%.0f} @paren{@frac{1}{@depth{%g}} - @frac{1}{@depth{%g}}} ≈ @camera{%s} "
                    "%s @texture{%g} ~~@words{the gap}"),
                  step_rule(), d.depth, top_level(d.bits), d.near_depth, d.far_depth, size,
                  fabs(excess) < 1e-9 ? "≈"
                  : excess > 0        ? ">"
                                      : "<",
                  d.gap);
    stage_probe(s, &camera, NULL, (prj_vec3){0, 1.4f, 0});
}

/* A float with two values to each power of two: 0 for index 0, and 1 for index 20. */
static float toy_float(int index)
{
    return index < 2 ? ldexpf((float)index, -10) : ldexpf((float)(2 + index % 2), index / 2 - 11);
}

void depth_draw_reversed(stage *s)
{
    canvas *c = s->c;
    prj_convention convention = s->convention;
    convention.depth_zero_to_one |= s->v[CLIP_CONTROL] != 0;
    convention.reversed_z = s->v[REVERSED] != 0;
    box rest = s->area, toy = cut_left(&rest, 0.5 * rest.width, 24);
    STAGE_PANES(s, {&toy, DIAGRAM_HEIGHT}, {&rest, DIAGRAM_HEIGHT});
    const prj_camera camera = curve_camera(s, convention, 0);
    const float near_end = value_of(s, CURVE_NEAR), far_end = value_of(s, CURVE_FAR);
    const double left = fmin(-1, log10f(near_end) - 0.2), right = fmax(3.3, log10f(far_end) + 0.2);

    /* It is NDC z that is a float, so a range of -1..1 has its fine steps in the middle. */
    float values[41];
    int count = 0;
    for (int i = convention.depth_zero_to_one ? 0 : -20; i <= 20; i++)
        values[count++] = prj_window_from_ndc(&camera, (prj_vec3){0, 0, copysignf(toy_float(abs(i)), (float)i)}).z;
    const pane curve =
        chart_of_depths(c, toy, pt(left, 0), pt(right, 1), _("@camera{stored value}, in a very small float"));
    draw_curve(&curve, true, &camera, values, count);
    const double near_value = prj_buffer_from_depth(&camera, near_end);
    pane_label(&curve, pt(log10f(near_end), near_value), (near_value > 0.5 ? BELOW : ABOVE) | LEFT_OF | PAST_HANDLE,
               INK_DEPTH, _("near"));
    pane_label(&curve, pt(log10f(far_end), 0.5), LEFT_OF, INK_DEPTH, _("far"));
    pane_line(&curve, pt(log10f(far_end), 0), pt(log10f(far_end), 1), HAIRLINE(INK_DEPTH));
    handle_track(s, &curve, CURVE_NEAR, at_depth, &near_value);
    handle_track(s, &curve, CURVE_FAR, at_depth, &(double){1 - near_value});

    const pane p = step_chart(c, rest, pt(left, -8), pt(right, 0));
    point whole[151], floating[151];
    for (int i = 0; i <= 150; i++) {
        const float depth = near_end * powf(far_end / near_end, (float)(i + 1) / 160);
        whole[i] = logs(depth, prj_depth_step(&camera, depth, PRJ_DEPTH_24));
        floating[i] = logs(depth, prj_depth_step(&camera, depth, PRJ_DEPTH_FLOAT));
    }
    pane_path(&p, whole, 151, (pen){INK_MUTED, 7, false, 0.5});
    pane_path(&p, floating, 151, SUBJECT(INK_CAMERA));
    pane_label(&p, whole[125], ABOVE | LEFT_OF, INK_MUTED, _("24-bit integer"));
    pane_label(&p, moved(floating[s->stacked ? 70 : 95], pt(0, -0.3), 1), BELOW | RIGHT_OF, INK_CAMERA,
               _("32-bit float"));

    const prj_camera opengl = stage_in_opengl(&camera);
    stage_formula(s, _("P = %s\n@words{step at depth}~%g: ~@muted{@words{integer}~%s}, ~@camera{@words{float}~%s}"),
                  matrix_source(c, &camera.clip_from_view, &opengl.clip_from_view, 3), far_end / 2,
                  brief(c, prj_depth_step(&camera, far_end / 2, PRJ_DEPTH_24)),
                  brief(c, prj_depth_step(&camera, far_end / 2, PRJ_DEPTH_FLOAT)));
}

/* Until it is checked, the picture shows the problem: the same wall with near too close. */
static void draw_outcome(stage *s, box area, duel d, const char *caption)
{
    if (!s->checked)
        d.near_depth = 0.1f;
    depth_show_far_edge(s, area, s->checked ? caption : _("With near at 0.1"), d);
}

void depth_draw_least_near(stage *s)
{
    duel d = duel_of(s->v);
    box rest;
    const box frame = picture_beside(s, &rest, DIAGRAM_HEIGHT);
    const pane p = draw_wall_and_far(s, rest);
    draw_gap(&p, d.gap);
    if (!s->on_paper)
        draw_depth_line(s, &p, NEAR, 1.3, RIGHT_OF, _("near"));
    if (s->verdict.solved)
        d.near_depth = (float)least_near(s->v); /* which the answer rounds */
    if (s->checked)
        draw_steps(&p, d);
    draw_outcome(s, frame, d, _("With your near"));
    stage_formula(s, "%s", step_rule());
}

void depth_draw_safe_gap(stage *s)
{
    duel d = duel_of(s->v);
    box rest;
    const box frame = picture_beside(s, &rest, DIAGRAM_HEIGHT);
    const pane p = draw_wall_and_far(s, rest);
    const point object = {log10(s->v[OBJECT_DEPTH]), 1.3};
    pane_marker(&p, object, INK_TEXT);
    pane_label(&p, object, LEFT_OF, INK_TEXT, _("object"));
    if (s->checked) {
        d.near_depth = value_of(s, OBJECT_DEPTH);
        const prj_camera camera = duel_camera(PRJ_OPENGL, d);
        d.gap = (float)(s->verdict.solved ? step_at(&camera, d.depth, d.bits) : CLAMP(s->v[SAFE_GAP], 1e-6, 10));
        pane_line(&p, pt(object.x, -9), pt(object.x, 9), OBJECT(INK_DEPTH));
        pane_label(&p, object, RIGHT_OF, INK_DEPTH, _("near"));
        draw_gap(&p, d.gap);
        draw_steps(&p, d);
    }
    draw_outcome(s, frame, d, _("With near at the object, and your gap"));
    stage_formula(s, "%s", step_rule());
}
