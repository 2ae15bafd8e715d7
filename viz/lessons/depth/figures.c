#include "model.h"

static const float wall_turn = 0.55f, wall_half_width = 2.6f, poster_half_width = 2.1f;

static double level_at(const prj_camera *camera, double depth, int bits)
{
    return rint(prj_buffer_from_depth(camera, (float)depth) * top_level(bits));
}

static double depth_of_level(const prj_camera *camera, double level, int bits)
{
    return prj_depth_from_buffer(camera, (float)(level / top_level(bits)));
}

/* It earns a tick if the poster is whole, and nothing else was `lost` to make it so. */
static void draw_duel(stage *s, box area, const char *caption, duel d, bool lost)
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
    const view picture = view_show(s, area, caption, &camera, &world);
    pane_verdict(&picture.pane, !lost && (d.poster_wins_ties || step_at(&camera, d.depth, d.bits) <= d.gap));
}

/* From above, with depth measured from the wall's middle. */
static point on_sheet(double along, double gap)
{
    const point at = polar(pt(0, 0), along, wall_turn);
    return pt(at.x, at.y - gap);
}

static pane draw_slabs(stage *s, box area, const prj_camera *camera, duel d)
{
    canvas *c = s->c;
    area = captioned(c, area, _("From above: each band is one stored value"));
    const box strip = cut_bottom(&area, 18, 8);
    const pane p = pane_diagram(c, area, pt(s->stacked ? -3.5 : -2.6, -2.15), pt(2.6, 1.6));
    const double first = level_at(camera, d.depth - 3, d.bits), last = level_at(camera, d.depth + 3, d.bits);
    for (double level = first; level <= last && last - first < 200; level++) {
        const double from = depth_of_level(camera, level - 0.5, d.bits) - d.depth;
        const double to = fmin(depth_of_level(camera, level + 0.5, d.bits) - d.depth, 9);
        if (fmod(level, 2) == 0)
            pane_fill(&p, (point[]){{-9, from}, {9, from}, {9, to}, {-9, to}}, 4, INK_DEPTH, WASH);
    }
    pane_line(&p, on_sheet(-wall_half_width, 0), on_sheet(wall_half_width, 0), SUBJECT(INK_MUTED));
    pane_line(&p, on_sheet(-poster_half_width, d.gap), on_sheet(poster_half_width, d.gap), WRONG(INK_TEXTURE));

    /* The eye is so far below the pane that its rays run straight up. */
    const pane row = {c, strip, {p.origin.x, strip.y}, {p.unit.x, strip.height}};
    const double edge = on_sheet(wall_half_width, 0).x;
    pane_fill(&row, (point[]){{-edge, 0}, {edge, 0}, {edge, 1}, {-edge, 1}}, 4, INK_MUTED, 0.4);
    const int samples = 300;
    point start = {NAN, NAN};
    for (int i = 0; i <= samples; i++) {
        const point at = on_sheet(poster_half_width * (2.0 * i / samples - 1), d.gap);
        const bool wins = i < samples && (d.poster_wins_ties || level_at(camera, d.depth + at.y, d.bits) <
                                                                    level_at(camera, d.depth + at.y + d.gap, d.bits));
        if (wins && !is_finite_point(start)) {
            start = at;
        } else if (!wins && is_finite_point(start)) {
            pane_line(&p, start, at, (pen){.ink = INK_TEXTURE, .width = 4});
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
    changed[1].near_depth = fminf(d.near_depth * 10, d.depth / 2);
    for (int i = 0; i < 2; i++) {
        const duel shown = s->answered ? changed[i] : d;
        const char *planes = say(s->c, _("near %g, far %g"), shown.near_depth, shown.far_depth);
        if (s->answered || i == 1)
            draw_duel(s, halves[i], planes, shown, false);
        else
            draw_duel(s, halves[i], _("What should be seen"), (duel){1, d.far_depth, d.depth, d.gap, 24, true}, false);
    }
}

/* Declares a diagram, which is left in `rest`, and a picture. */
static box cut_picture(stage *s, box *rest)
{
    *rest = s->area;
    box frame = cut_right(rest, 0.43 * rest->width, 24);
    STAGE_PANES(s, {rest, DIAGRAM_HEIGHT}, {&frame, PICTURE_HEIGHT});
    return frame;
}

void depth_draw_fight(stage *s)
{
    const duel d = duel_of(s->v);
    const prj_camera camera = duel_camera(s->convention, d);
    box rest;
    draw_duel(s, cut_picture(s, &rest), _("What the camera sees"), d, false);
    const pane p = draw_slabs(s, rest, &camera, d);
    handle_line(s, &p, GAP, pt(0, 0), pt(0, -1));

    const double wall = level_at(&camera, d.depth, d.bits), poster = level_at(&camera, d.depth - d.gap, d.bits);
    stage_formula(s,
                  _("@words{Stored at the handle, on a scale of 0 to %.0f:}\n@muted{@words{wall}}: ~@depth{d} = %.2f → "
                    "@muted{%.0f}\n@texture{@words{poster}}: ~@depth{d} = %.2f → @texture{%.0f} ~~ @words{%s}"),
                  top_level(d.bits), d.depth, wall, d.depth - d.gap, poster,
                  poster < wall        ? _("less: it wins")
                  : d.poster_wins_ties ? _("a tie: it wins")
                                       : _("a tie: it loses"));
    stage_probe(s, &camera, NULL, (prj_vec3){0, 1.4f, d.gap});
}

/* `drop` shifts the lens down, to show more floor. */
static prj_camera curve_camera(stage *s, prj_convention convention, float drop)
{
    const float n = value_of(s, CURVE_NEAR);
    const prj_lens lens =
        prj_lens_frustum(-0.8f * n, 0.8f * n, (-0.6f - drop) * n, (0.6f - drop) * n, n, value_of(s, CURVE_FAR));
    return sure_camera(convention, (prj_pose){.eye = {0, 1, 6}, .forward = {0, 0, -1}, .up = WORLD_UP}, lens, VIEWPORT);
}

/* Each value that the buffer can hold, carried across to the curve and down to its depth. */
static pane draw_curve(stage *s, box area, const prj_camera *camera, const float *values, int count, const char *title)
{
    const pane p = pane_chart(s->c, area, pt(0, 0), pt(12, 1), pt(0, 0), _("depth @depth{$d$}"), title);
    pane_axis(&p, pt(0, 0), pt(12, 0), 2, BELOW);
    pane_axis(&p, pt(0, 0), pt(0, 1), 0.5, LEFT_OF);
    for (int i = 0; i < count; i++) {
        const double depth = prj_depth_from_buffer(camera, values[i]);
        pane_path(&p, (point[]){{0, values[i]}, {depth, values[i]}, {depth, 0}}, 3, FAINT(INK_DEPTH));
        pane_line(&p, pt(0, values[i]), pt(0.2, values[i]), OBJECT(INK_CAMERA));
        pane_line(&p, pt(depth, 0), pt(depth, 0.04), OBJECT(INK_DEPTH));
    }
    point curve[65];
    for (int i = 0; i <= 64; i++) {
        const float depth = prj_lerp(camera->lens.near_depth, camera->lens.far_depth, (float)(i * i) / (64 * 64));
        curve[i] = pt(depth, prj_buffer_from_depth(camera, depth));
    }
    pane_path(&p, curve, 65, SUBJECT(INK_DEPTH));
    pane_label(&p, pt(camera->lens.near_depth, 0), ABOVE | LEFT_OF | PAST_HANDLE, INK_DEPTH, "$n$");
    handle_line(s, &p, CURVE_NEAR, pt(0, 0), pt(1, 0));
    return p;
}

void depth_draw_levels(stage *s)
{
    canvas *c = s->c;
    const prj_camera camera = curve_camera(s, s->convention, 0.3f);
    const float n = value_of(s, CURVE_NEAR), f = value_of(s, CURVE_FAR), depth = value_of(s, POST);
    const prj_vec3 foot = {-1.2f, 0, 6 - depth};
    scene world = scene_course((course_layout){8, {foot, {2.5f, 0, -0.5f}}, {1.5f, 2}, {0.4f, 0, 0}, 1.5f});
    float values[16];
    for (int i = 0; i < 16; i++) {
        values[i] = (float)i / 15;
        const float at = prj_depth_from_buffer(&camera, values[i]);
        scene_add_box(&world, (prj_vec3){0, 0, 6 - at}, (prj_vec3){8, 0.005f * at, 0.001f}, 0xFF6B45A8)->unshaded =
            true;
    }
    box rest;
    const view picture = view_show(s, cut_picture(s, &rest), _("The same depths, on the floor"), &camera, &world);
    pane_marker(&picture.pane, view_point(&picture, foot), INK_TEXTURE);

    const pane p = draw_curve(s, rest, &camera, values, 16, _("stored value @camera{$s$}: 16 even levels"));
    const float value = prj_buffer_from_depth(&camera, depth);
    pane_path(&p, (point[]){{0, value}, {depth, value}, {depth, 0}}, 3, OBJECT(INK_TEXTURE));
    pane_marker(&p, pt(depth, value), INK_TEXTURE);
    pane_label(&p, pt(depth, 0), ABOVE | RIGHT_OF | PAST_HANDLE, INK_TEXTURE, _("post at @depth{$d$}"));
    pane_label(&p, pt(f, 1), BELOW | RIGHT_OF | PAST_HANDLE, INK_DEPTH, "$f$");
    handle_line(s, &p, CURVE_FAR, pt(0, 1), pt(1, 0));
    handle_line(s, &p, POST, pt(0, 0), pt(1, 0));
    stage_formula(s,
                  _("@camera{s} = @frac{1/@depth{n} - 1/@depth{d}}{1/@depth{n} - 1/@depth{f}} = @frac{1/@depth{%.2f} - "
                    "1/@depth{%.2f}}{1/@depth{%.2f} - 1/@depth{%.1f}} = @camera{%s}\n@words{level} = @words{round}(15 "
                    "@camera{s}) = @camera{%.0f}"),
                  n, depth, n, f, num(c, value, 3), level_at(&camera, depth, 4));
    stage_probe(s, &camera, NULL, foot);
}

/* Both axes count powers of ten. */
static pane step_chart(canvas *c, box area, point low, point high)
{
    cut_left(&area, 22, 0);
    const pane p =
        pane_chart(c, area, low, high, pt(0, 0), _("depth @depth{$d$}"), _("one step of the buffer, @camera{$Δd$}"));
    pane_grid(&p, pt(1, 1));
    const int stride = text_width(c, SMALL_SIZE - 1, "10000") > 0.8 * p.unit.x ? 2 : 1; /* where numbers would touch */
    for (int power = (int)ceil(low.x); power <= high.x; power += stride)
        draw_label(c, c->page, pane_to_page(&p, pt(power, low.y)), BELOW, SMALL_SIZE - 1, INK_MUTED,
                   num(c, pow(10, power), MAX(-power, 0)));
    for (int power = (int)low.y; power <= high.y; power += 2)
        draw_label(c, c->page, pane_to_page(&p, pt(low.x, power)), LEFT_OF, SMALL_SIZE, INK_MUTED,
                   power ? say(c, "$10^{%d}$", power) : "$1$");
    return p;
}

static point logs(double depth, double length)
{
    return pt(log10(depth), log10(length));
}

static point at_depth(double depth, const void *height)
{
    return pt(log10(depth), *(const double *)height);
}

static pane draw_planes(stage *s, box area, const prj_camera *camera, duel d, bool line)
{
    const double bottom = -6, far_handle = s->stacked ? -4.2 : -3;
    const pane p = step_chart(s->c, area, pt(-1.9, bottom), pt(4.2, 2));
    const double n = log10f(d.near_depth), f = log10f(d.far_depth);
    pane_fill(&p, (point[]){{n, bottom}, {f, bottom}, {f, 2}, {n, 2}}, 4, INK_DEPTH, WASH / 2);
    pane_line(&p, pt(-9, log10f(d.gap)), pt(9, log10f(d.gap)), OBJECT(INK_TEXTURE));
    pane_line(&p, pt(log10f(d.depth), bottom), logs(d.depth, d.gap), HAIRLINE(INK_DEPTH));
    for (int i = 0; i < 2; i++) {
        const double depth = i ? d.far_depth : d.near_depth;
        pane_line(&p, pt(log10(depth), bottom), pt(log10(depth), 2), OBJECT(INK_DEPTH));
        pane_label(&p, pt(log10(depth), i ? far_handle : 1.3), (i && s->stacked ? LEFT_OF : RIGHT_OF) | PAST_HANDLE,
                   INK_DEPTH, say(s->c, "$%c = %g$", "nf"[i], depth));
        handle_track(s, &p, i ? FAR : NEAR, at_depth, &(double){i ? far_handle : 1.3});
    }
    if (line) {
        pane_line(&p, logs(d.near_depth, step_at(camera, d.near_depth, d.bits)),
                  logs(d.far_depth, step_at(camera, d.far_depth, d.bits)), SUBJECT(INK_CAMERA));
        pane_marker(&p, logs(d.depth, step_at(camera, d.depth, d.bits)), INK_CAMERA);
    }
    pane_label(&p, logs(0.014, d.gap), BELOW | RIGHT_OF, INK_TEXTURE, _("gap"));
    pane_label(&p, pt(log10f(d.depth), -5.2), LEFT_OF | PAST_HANDLE, INK_DEPTH, _("wall"));
    handle_track(s, &p, DEPTH, at_depth, &(double){-5.2});
    return p;
}

static const char *const step_rule =
    "@camera{Δd} = @frac{@depth{d}^2}{2^b - 1} @paren{@frac{1}{@depth{n}} - @frac{1}{@depth{f}}}";

void depth_draw_step_size(stage *s)
{
    const duel d = duel_of(s->v);
    const prj_camera camera = duel_camera(s->convention, d);
    box rest;
    draw_duel(s, cut_picture(s, &rest), _("What the camera sees"), d, false);
    draw_planes(s, rest, &camera, d, true);
    const double size = step_at(&camera, d.depth, d.bits);
    stage_formula(s,
                  _("%s = @frac{@depth{%g}^2}{%.0f} @paren{@frac{1}{@depth{%.2f}} - @frac{1}{@depth{%g}}}\n= "
                    "@camera{%s} %s @texture{%.2f} ~~@words{the gap}"),
                  step_rule, d.depth, top_level(d.bits), d.near_depth, d.far_depth, brief(s->c, size),
                  size > d.gap ? ">" : "≤", d.gap);
    stage_probe(s, &camera, NULL, (prj_vec3){0, 1.4f, 0});
}

/* A float with four values to each power of two: 0 for index 0, and 1 for index 16. */
static float toy_float(int index)
{
    return index < 4 ? (float)index / 32 : ldexpf((float)(4 + index % 4), index / 4 - 6);
}

void depth_draw_reversed(stage *s)
{
    canvas *c = s->c;
    prj_convention convention = s->convention;
    convention.depth_zero_to_one |= s->v[CLIP_CONTROL] != 0;
    convention.reversed_z = s->v[REVERSED] != 0;
    const duel wide = {.near_depth = value_of(s, CURVE_NEAR), .far_depth = 10000, .depth = 1000};
    box rest = s->area, toy = cut_left(&rest, 0.5 * rest.width, 24);
    STAGE_PANES(s, {&toy, DIAGRAM_HEIGHT}, {&rest, DIAGRAM_HEIGHT});
    const prj_camera small = curve_camera(s, convention, 0);
    const prj_camera large = duel_camera(convention, wide);

    /* It is NDC z that is a float, so a range of -1..1 has its fine steps in the middle. */
    float values[17];
    for (int i = 0; i <= 16; i++) {
        const float z =
            convention.depth_zero_to_one ? toy_float(i) : copysignf(toy_float(2 * abs(i - 8)), (float)i - 8);
        values[i] = prj_window_from_ndc(&small, (prj_vec3){0, 0, z}).z;
    }
    draw_curve(s, toy, &small, values, 17, _("stored value @camera{$s$}: a float with only 17 values"));

    const pane p = step_chart(c, rest, pt(-1, -8), pt(4, 2));
    point whole[151], floating[151];
    for (int i = 0; i <= 150; i++) {
        const float depth = wide.near_depth * powf(wide.far_depth / wide.near_depth, (float)(i + 1) / 152);
        whole[i] = logs(depth, prj_depth_step(&large, depth, PRJ_DEPTH_24));
        floating[i] = logs(depth, prj_depth_step(&large, depth, PRJ_DEPTH_FLOAT));
    }
    pane_path(&p, floating, 151, SUBJECT(INK_CAMERA));
    pane_path(&p, whole, 151, OBJECT(INK_MUTED));
    pane_label(&p, whole[105], ABOVE | LEFT_OF, INK_MUTED, _("24-bit integer"));
    pane_label(&p, moved(floating[s->stacked ? 80 : 105], pt(0, -0.3), 1), BELOW | RIGHT_OF, INK_CAMERA,
               _("32-bit float"));

    const prj_camera opengl = stage_in_opengl(&small);
    stage_formula(s, _("P = %s\n@camera{Δd} = @camera{%s} ~@words{at depth 1000, with far moved to 10000}"),
                  matrix_source(c, &small.clip_from_view, &opengl.clip_from_view, 2),
                  brief(c, prj_depth_step(&large, wide.depth, PRJ_DEPTH_FLOAT)));
}

void depth_draw_challenge(stage *s)
{
    const duel d = duel_of(s->v);
    box rest;
    const box right = cut_picture(s, &rest);
    const prj_camera camera = duel_camera(s->convention, d);
    duel at_first = d;
    at_first.near_depth = (float)FIRST_NEAR;
    at_first.far_depth = (float)FIRST_FAR;
    const bool clipped = s->verdict.misconception == CLIPPED;
    const char *after = clipped ? _("No fight, but at a price") : _("With your planes");
    draw_duel(s, right, s->checked ? after : _("Before your change"), s->checked ? d : at_first, clipped);

    const pane p = draw_planes(s, rest, &camera, d, s->checked);
    const point object = {log10(s->v[OBJECT_DEPTH]), s->stacked ? 0.55 : 0.2};
    (clipped ? draw_cross : draw_marker)(s->c, pane_to_page(&p, object), INK_TEXT);
    pane_label(&p, object, RIGHT_OF, INK_TEXT, clipped ? _("clipped") : _("object"));
    if (s->verdict.misconception == MOVED_FAR) {
        const double height = s->stacked ? 1e-3 : 1e-4;
        const point from = logs(at_first.far_depth, height), to = logs(d.far_depth, height);
        pane_arrow(&p, from, to, WRONG(INK_TEXT));
        pane_measure(&p, logs(d.depth, d.gap), logs(d.depth, step_at(&camera, d.depth, d.bits)), LEFT_OF, INK_TEXT,
                     _("still too coarse"));
    }
    stage_formula(s, "%s ≤ @texture{%g} ~~~ @depth{d = %g} ~~~ 2^b - 1 = %.0f", step_rule, s->v[GAP], d.depth,
                  top_level(d.bits));
}
