#include "model.h"

static const double stacked_quad = 308;

static quad quad_of(const double *v)
{
    return quad_through((point[]){{v[A_X], v[A_Y]}, {v[B_X], v[B_Y]}, {v[C_X], v[C_Y]}, {v[D_X], v[D_Y]}},
                        (int)v[SPLIT]);
}

static void draw_chequers(const pane *p, const quad *shape, mistake fault)
{
    if (fault == MISTAKE_NONE && shape->status != PRJ_OK) {
        const double margin = p->area.width / (p->area.width > STACK_WIDTH ? 4 : 8);
        const box note = box_inset(p->area, margin, p->area.height / 2 - 40);
        fill_box(p->c, box_inset(note, -12, -8), 6, INK_PANEL, 1);
        draw_paragraph(p->c, note, PROSE_SIZE, INK_TEXT,
                       _("No square in front of a camera looks like this: its picture is always convex."));
        return;
    }
    for (int row = 0; row < SQUARES; row++)
        for (int column = row % 2; column < SQUARES; column += 2) {
            point corners[4];
            for (int i = 0; i < 4; i++)
                corners[i] = landing(
                    shape,
                    pt((column + (double)square[i].x) / (double)SQUARES, (row + (double)square[i].y) / (double)SQUARES),
                    fault);
            pane_fill(p, corners, 4, INK_TEXTURE, 0.45);
        }
}

static pane quad_pane(stage *s, box area, const char *caption, const quad *shape)
{
    const double reach = s->stacked ? 4.9 : 4.3; /* a wide pane has room for the corners' names anyway */
    const pane p = pane_diagram(s->c, captioned(s->c, area, caption), pt(-reach, -2.9), pt(reach, 2.9));
    pane_outline(&p, shape->corners, 4, OBJECT(INK_CAMERA));
    return p;
}

static void draw_diagonals(const pane *p, const quad *shape)
{
    for (int i = 0; i < 2; i++)
        pane_line(p, shape->corners[i], shape->corners[i + 2], OBJECT(INK_TEXT));
}

/* Each has a handle, in the steps that let it move. */
static void name_corners(stage *s, const pane *p, const quad *shape)
{
    for (int i = 0; i < 4; i++) {
        pane_label(p, shape->corners[i], (i == 0 || i == 3 ? LEFT_OF : RIGHT_OF) | PAST_HANDLE, INK_CAMERA,
                   say(s->c, "$%c$", 'A' + i));
        handle_point(s, p, A_X + 2 * i, A_Y + 2 * i);
    }
}

void trapezoid_draw_prediction(stage *s)
{
    box lying = s->area, face_on = cut_left(&lying, lying.width / 2 - 12, 24);
    STAGE_PANES(s, {&face_on, stacked_quad}, {&lying, stacked_quad});
    const quad flat = quad_through((point[]){{-2.2, -2.2}, {2.2, -2.2}, {2.2, 2.2}, {-2.2, 2.2}}, 0),
               tilted = quad_of(s->v);
    const pane left = quad_pane(s, face_on, _("A square, face on"), &flat);
    const pane right = quad_pane(s, lying, _("The same square, lying on the floor"), &tilted);
    draw_chequers(&left, &flat, MISTAKE_NONE);
    pane_marker(&left, pt(0, 0), INK_TEXT);
    pane_label(&left, pt(0, 0), RIGHT_OF, INK_TEXT, _("centre"));
    if (!s->answered) {
        draw_text(s->c, right.area, 0.5, 48, INK_MUTED, "?");
        return;
    }
    draw_chequers(&right, &tilted, MISTAKE_NONE);
    draw_diagonals(&left, &flat);
    draw_diagonals(&right, &tilted);
    pane_marker(&right, landing(&tilted, pt(0.5, 0.5), MISTAKE_NONE), INK_TEXT);
}

void trapezoid_draw_crease(stage *s)
{
    box correct = s->area, creased = cut_left(&correct, correct.width / 2 - 12, 24);
    STAGE_PANES(s, {&creased, stacked_quad}, {&correct, stacked_quad});
    const quad shape = quad_of(s->v);
    const pane left = quad_pane(s, creased, _("Two triangles, each mapped evenly"), &shape);
    const pane right = quad_pane(s, correct, _("A real square in perspective"), &shape);
    draw_chequers(&left, &shape, MISTAKE_AFFINE);
    pane_line(&left, shape.corners[shape.split], shape.corners[shape.split + 2], WRONG(INK_TEXT));
    draw_chequers(&right, &shape, MISTAKE_NONE);
    pane_marker(&left, landing(&shape, pt(0.5, 0.5), MISTAKE_AFFINE), INK_TEXT);
    pane_marker(&right, landing(&shape, pt(0.5, 0.5), MISTAKE_NONE), INK_TEXT);
    name_corners(s, &left, &shape);

    const point uv = shape.status == PRJ_OK ? through(&shape.to_texture, landing(&shape, pt(0.5, 0.5), MISTAKE_AFFINE))
                                            : pt(NAN, NAN);
    const double error = (double)TEXELS * distance(uv, pt(0.5, 0.5));
    pane_verdict(&left, error < 2.5); /* as near to a parallelogram as a hand can drag */
    pane_verdict(&right, shape.status == PRJ_OK);
    stage_formula(s,
                  _("@words{texel drawn at the left dot} = (@texture{128}, @texture{128})\n@words{texel that belongs "
                    "there} = (@texture{%s}, @texture{%s})\n@words{error} = %s ~@words{texels of 256}"),
                  num(s->c, (double)TEXELS * uv.x, 0), num(s->c, (double)TEXELS * uv.y, 0), num(s->c, error, 0));
}

void trapezoid_draw_q(stage *s)
{
    box textured = s->area, diagonals = cut_left(&textured, textured.width / 2 - 12, 24);
    STAGE_PANES(s, {&diagonals, stacked_quad}, {&textured, stacked_quad});
    const quad shape = quad_of(s->v);
    const pane left = quad_pane(s, diagonals, _("The diagonals give each corner's depth"), &shape);
    const pane right = quad_pane(
        s, textured,
        s->v[WIPE] > 0 ? _("Affine left of the line, and with $q$ right of it") : _("Interpolated with $q$"), &shape);
    const double wipe = right.area.x + s->v[WIPE] * right.area.width;
    for (int half = 0; half < 2; half++) {
        box part = right.area;
        const box before = cut_left(&part, wipe - part.x, 0);
        canvas_clip(s->c, half ? part : before);
        draw_chequers(&right, &shape, half ? MISTAKE_NONE : MISTAKE_AFFINE);
        canvas_restore(s->c);
    }
    if (s->v[WIPE] > 0)
        draw_line(s->c, pt(wipe, right.area.y), pt(wipe, right.area.y + right.area.height), WRONG(INK_TEXT));

    const point centre = shape.status == PRJ_OK ? landing(&shape, pt(0.5, 0.5), MISTAKE_NONE) : pt(NAN, NAN);
    const double to_a = distance(centre, shape.corners[0]), to_c = distance(centre, shape.corners[2]);
    pane_line(&left, shape.corners[1], shape.corners[3], HAIRLINE(INK_MUTED));
    pane_line(&left, shape.corners[0], shape.corners[2], SUBJECT(INK_CAMERA));
    pane_marker(&left, centre, INK_TEXT);
    pane_label(&left, between(centre, shape.corners[0], 0.5), BELOW | RIGHT_OF, INK_CAMERA, "$h_A$");
    pane_label(&left, between(centre, shape.corners[2], 0.5), ABOVE | LEFT_OF, INK_CAMERA, "$h_C$");
    name_corners(s, &left, &shape);
    stage_formula(
        s,
        "@frac{@depth{q_A}}{@depth{q_C}} = @frac{@depth{w_C}}{@depth{w_A}} = @frac{@camera{h_A}}{@camera{h_C}} "
        "= @frac{@camera{%s}}{@camera{%s}} = @depth{%s}\n"
        "@texture{u} = @frac{lerp(@texture{u} @depth{q})}{lerp(@depth{q})} ~~~~ @texture{v} = "
        "@frac{lerp(@texture{v} @depth{q})}{lerp(@depth{q})}",
        num(s->c, to_a, 2), num(s->c, to_c, 2), num(s->c, shape.status == PRJ_OK ? shape.q[0] / shape.q[2] : NAN, 2));
}

static void span_formula(stage *s, const char *error_line)
{
    const last_span last = last_of(s->v, s->v[SPANS]);
    stage_formula(s,
                  _("@words{last span:}~ @texture{N} = @texture{%.1f} ~@words{texels,}~~ @depth{r} = @depth{%.3f}\n%s"),
                  last.texels, last.ratio, error_line);
}

static point on_true_curve(double t, const void *ratio)
{
    return pt(t, (float)TEXELS * prj_surface_t(1, *(const float *)ratio, (float)t));
}

static void draw_span_chart(stage *s, box area, float ratio)
{
    const char *across = s->stacked ? _("@camera{on the screen, long side to short}")
                                    : _("@camera{from the long side to the short, on the screen}");
    const pane chart = pane_chart(s->c, area, pt(0, 0), pt(1, TEXELS), pt(0.25, 64), across, _("@texture{texel}"));
    const double spans = s->v[SPANS];
    pane_curve(&chart, on_true_curve, &ratio, 0, 1, 65, SUBJECT(INK_TEXTURE));
    pane_curve(&chart, on_true_curve, &ratio, 0, 1, (size_t)spans + 1, WRONG(INK_TEXT));
    for (int i = 0; i <= (int)spans; i++)
        pane_marker(&chart, on_true_curve(i / spans, &ratio), INK_CAMERA);
    if (s->checked)
        pane_label(&chart, between(on_true_curve(1 - 1 / spans, &ratio), on_true_curve(1, &ratio), 0.5),
                   ABOVE | LEFT_OF, INK_TEXT,
                   say(s->c, _("%s out by %.1f"), s->verdict.solved ? "✓" : "✗", last_of(s->v, spans).error));
}

/* The trapezoid in bands of equal height, shaded by their error or chequered. */
static void draw_spans(stage *s, bool error_map)
{
    box graph = s->area, bands = cut_left(&graph, graph.width / 2 - 12, 24);
    STAGE_PANES(s, {&bands, stacked_quad + 24}, {&graph, stacked_quad});
    const quad shape = trapezoid_of(s->v);
    const float ratio = value_of(s, LONG_SIDE) / value_of(s, SHORT_SIDE), spans = value_of(s, SPANS);
    const pane p = quad_pane(
        s, bands, error_map ? _("Error map: the stronger the shade, the more texels out") : _("The floor, in spans"),
        &shape);
    const int rows = 120;
    s->c->seamless = true;
    for (int row = 0; error_map && row < rows; row++) {
        const float t = ((float)row + 0.5f) / (float)rows, span = floorf(t * spans);
        const float guess = prj_lerp(prj_surface_t(1, ratio, span / spans), prj_surface_t(1, ratio, (span + 1) / spans),
                                     t * spans - span);
        const double error = (float)TEXELS * fabsf(guess - prj_surface_t(1, ratio, t));
        const double low = (double)row / rows, high = (row + 1.0) / rows;
        const point *k = shape.corners;
        pane_fill(&p,
                  (point[]){between(k[0], k[3], low), between(k[1], k[2], low), between(k[1], k[2], high),
                            between(k[0], k[3], high)},
                  4, INK_TEXTURE, fmin(sqrt(error / 128), 1));
    }
    s->c->seamless = false;
    if (!error_map)
        draw_chequers(&p, &shape, MISTAKE_NONE);
    pane_outline(&p, shape.corners, 4, OBJECT(INK_CAMERA));
    for (int i = 1; i < (int)spans; i++)
        pane_line(&p, between(shape.corners[0], shape.corners[3], i / s->v[SPANS]),
                  between(shape.corners[1], shape.corners[2], i / s->v[SPANS]), HAIRLINE(INK_CAMERA));
    handle_line(s, &p, LONG_SIDE, pt(0, -2.2), pt(0.5, 0));
    draw_span_chart(s, graph, ratio);
}

void trapezoid_draw_subdivision(stage *s)
{
    draw_spans(s, true);
    span_formula(
        s,
        say(s->c,
            _("@words{error} = @texture{N} @frac{@sqrt{@depth{r}} - 1}{@sqrt{@depth{r}} + 1} = %.1f ~@words{texels}"),
            last_of(s->v, s->v[SPANS]).error));
}

void trapezoid_draw_cube(stage *s)
{
    box columns[2];
    cut_columns(s->area, 24, 2, columns);
    STAGE_PANES(s, {&columns[0], stacked_quad}, {&columns[1], stacked_quad});
    const float away = value_of(s, DISTANCE);
    prj_camera camera;
    const prj_pose pose =
        prj_look_at(prj_scale(prj_normalize((prj_vec3){0, 0.5f, 1}), away), (prj_vec3){0, 0, 0}, WORLD_UP);
    if (!stage_camera(s, &camera, pose, prj_lens_focal(away - 0.6f, 5.7f, 3.8f, 0.5f, 40),
                      (prj_viewport){0, 0, 720, 480}))
        return;
    scene world = scene_cube();
    const prj_mat4 turned = world.objects[0].world_from_model =
        prj_mat4_rotation(WORLD_UP, prj_radians(value_of(s, TURN)));
    const prj_vec4 front = prj_mat4_transform(turned, (prj_vec4){-1, 1, 1, 1}),
                   back = prj_mat4_transform(turned, (prj_vec4){1, 1, -1, 1});
    const prj_vec3 ends[] = {{front.x, front.y, front.z}, {back.x, back.y, back.z}};

    for (int right = 0; right < 2; right++) {
        world.fault = right ? MISTAKE_NONE : MISTAKE_AFFINE;
        const view picture =
            view_show(s, columns[right], right ? _("With $w$") : _("With $w$ forced to 1"), &camera, &world);
        pane_verdict(&picture.pane, right);
        for (int i = 0; i < 2; i++)
            pane_marker(&picture.pane, view_point(&picture, ends[i]), INK_DEPTH);
    }
    const float near_w = prj_clip_from_world(&camera, stage_world(s, ends[0])).w;
    const float far_w = prj_clip_from_world(&camera, stage_world(s, ends[1])).w;
    stage_formula(s,
                  _("@depth{r} = @frac{@depth{w_@words{far}}}{@depth{w_@words{near}}} = "
                    "@frac{@depth{%.2f}}{@depth{%.2f}} = @depth{%.2f}\n@words{worst error} = @frac{@sqrt{@depth{r}} - "
                    "1}{@sqrt{@depth{r}} + 1} = %.1f%% ~@words{of their diagonal}"),
                  far_w, near_w, far_w / near_w, 100 * prj_affine_error(near_w, far_w));
    stage_probe(s, &camera, NULL, ends[0]);
}

void trapezoid_draw_centre(stage *s)
{
    box area = s->area;
    STAGE_PANES(s, {&area, stacked_quad + 24});
    const quad shape = trapezoid_of(s->v);
    const pane p = quad_pane(s, area, _("A square on the floor"), &shape);
    const point bottom = {0, -2.2}, rise = {0, 4.4}, mark = moved(bottom, rise, s->v[MARK]);
    pane_line(&p, bottom, moved(bottom, rise, 1), HAIRLINE(INK_MUTED));
    if (s->verdict.solved)
        draw_chequers(&p, &shape, MISTAKE_NONE);
    for (int i = 0; s->checked && i < 2; i++)
        pane_line(&p, shape.corners[i], between(shape.corners[i], mark, 1 / fmax(s->v[MARK], 0.01)),
                  s->verdict.solved ? OBJECT(INK_TEXT) : WRONG(INK_TEXT));
    if (s->checked)
        draw_tick_or_cross(s->c, s->verdict.solved, moved(pane_to_page(&p, mark), pt(-30, 0), 1), INK_TEXT);
    pane_label(&p, bottom, BELOW, INK_CAMERA, say(s->c, "$%g$", s->v[LONG_SIDE]));
    pane_label(&p, moved(bottom, rise, 1), ABOVE, INK_CAMERA, say(s->c, "$%g$", s->v[SHORT_SIDE]));
    pane_label(&p, mark, RIGHT_OF | PAST_HANDLE, INK_TEXTURE, say(s->c, _("%.1f%% of the way"), 100 * s->v[MARK]));
    name_corners(s, &p, &shape);
    handle_line(s, &p, MARK, bottom, rise);
    stage_formula(s, _("@frac{@camera{h_A}}{@camera{h_C}} = @frac{@depth{w_C}}{@depth{w_A}} = @frac{@words{long "
                       "side}}{@words{short side}}"));
}

void trapezoid_draw_span_challenge(stage *s)
{
    draw_spans(s, s->checked);
    span_formula(s, say(s->c,
                        _("@words{error} = @texture{N} @frac{@sqrt{@depth{r}} - 1}{@sqrt{@depth{r}} + 1} ~@words{must "
                          "be under}~ %g ~@words{texels}"),
                        s->v[LIMIT]));
}
