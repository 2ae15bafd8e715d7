#include "model.h"

static const double stacked_quad = 308;

static quad quad_of(const double *v)
{
    return quad_through((point[]){{v[A_X], v[A_Y]}, {v[B_X], v[B_Y]}, {v[C_X], v[C_Y]}, {v[D_X], v[D_Y]}},
                        (int)v[SPLIT]);
}

static void draw_textured(const pane *p, const quad *shape, mistake fault)
{
    const bool possible = fault == MISTAKE_AFFINE || shape->status == PRJ_OK;
    if (possible)
        trapezoid_fill(p, shape, fault);
    pane_outline(p, shape->corners, 4, OBJECT(INK_CAMERA));
    if (!possible) {
        const double margin = p->area.width / (p->area.width > STACK_WIDTH ? 4 : 8);
        const box note = box_inset(p->area, margin, p->area.height / 2 - 40);
        fill_box(p->c, box_inset(note, -12, -8), 6, INK_PANEL, 1);
        draw_paragraph(p->c, note, PROSE_SIZE, INK_TEXT,
                       _("No square in front of a camera looks like this: its picture is always convex."));
    }
}

static pane quad_pane(stage *s, box area, const char *caption)
{
    const double reach = s->stacked ? 4.9 : 4.4; /* a wide pane has room for the corners' names anyway */
    return pane_diagram(s->c, captioned(s->c, area, caption), pt(-reach, -2.9), pt(reach, 2.9));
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
                   say(s->c, "%c", 'A' + i));
        handle_point(s, p, A_X + 2 * i, A_Y + 2 * i);
    }
}

void trapezoid_draw_prediction(stage *s)
{
    box lying = s->area, face_on = cut_left(&lying, lying.width / 2 - 12, 24);
    STAGE_PANES(s, {&face_on, stacked_quad}, {&lying, stacked_quad});
    const quad flat = quad_through((point[]){{-2.2, -2.2}, {2.2, -2.2}, {2.2, 2.2}, {-2.2, 2.2}}, 0),
               tilted = quad_of(s->v);
    const pane left = quad_pane(s, face_on, _("A square, face on"));
    const pane right = quad_pane(s, lying, _("The same square, lying on the floor"));
    draw_textured(&left, &flat, MISTAKE_NONE);
    picture_marker(&left, pt(0, 0), INK_TEXT);
    pane_label(&left, pt(0, 0), RIGHT_OF, INK_TEXT, _("centre"));
    if (!s->answered) {
        pane_outline(&right, tilted.corners, 4, OBJECT(INK_CAMERA));
        draw_text(s->c, right.area, 0.5, 48, INK_MUTED, "?");
        return;
    }
    draw_textured(&right, &tilted, MISTAKE_NONE);
    draw_diagonals(&left, &flat);
    draw_diagonals(&right, &tilted);
    picture_marker(&right, landing(&tilted, pt(0.5, 0.5), MISTAKE_NONE), INK_TEXT);
}

void trapezoid_draw_crease(stage *s)
{
    box correct = s->area, creased = cut_left(&correct, correct.width / 2 - 12, 24);
    STAGE_PANES(s, {&creased, stacked_quad}, {&correct, stacked_quad});
    const quad shape = quad_of(s->v);
    const pane left = quad_pane(s, creased, _("Two triangles, each mapped evenly"));
    const pane right = quad_pane(s, correct, _("A real square in perspective"));
    draw_textured(&left, &shape, MISTAKE_AFFINE);
    pane_line(&left, shape.corners[shape.split], shape.corners[shape.split + 2], WRONG(INK_TEXT));
    draw_textured(&right, &shape, MISTAKE_NONE);
    picture_marker(&left, landing(&shape, pt(0.5, 0.5), MISTAKE_AFFINE), INK_TEXT);
    picture_marker(&right, landing(&shape, pt(0.5, 0.5), MISTAKE_NONE), INK_TEXT);
    name_corners(s, &left, &shape);

    const point uv = shape.status == PRJ_OK ? through(&shape.to_texture, landing(&shape, pt(0.5, 0.5), MISTAKE_AFFINE))
                                            : pt(NAN, NAN);
    const point texel = {round((double)TEXELS * uv.x), round((double)TEXELS * uv.y)};
    const double error = distance(texel, pt(128, 128));
    pane_verdict(&left, error < 2.5); /* as near to a parallelogram as a hand can drag */
    pane_verdict(&right, shape.status == PRJ_OK);
    stage_formula(s,
                  _("@words{texel drawn at the left dot} = (@texture{128}, @texture{128})\n@words{texel that belongs "
                    "there} = (@texture{%s}, @texture{%s})\n@words{error} = %s ~@words{texels of 256}"),
                  num(s->c, texel.x, 0), num(s->c, texel.y, 0), num(s->c, error, 0));
}

void trapezoid_draw_q(stage *s)
{
    box textured = s->area, diagonals = cut_left(&textured, textured.width / 2 - 12, 24);
    STAGE_PANES(s, {&diagonals, stacked_quad}, {&textured, stacked_quad});
    const quad shape = quad_of(s->v);
    const pane left = quad_pane(s, diagonals, _("The diagonals give each corner's depth"));
    const pane right =
        quad_pane(s, textured,
                  s->v[WIPE] > 0 ? _("Affine left of the line, and with $q$ right of it") : _("Interpolated with $q$"));
    const double wipe = right.area.x + s->v[WIPE] * right.area.width;
    for (int half = 0; half < 2; half++) {
        box part = right.area;
        const box before = cut_left(&part, wipe - part.x, 0);
        canvas_clip(s->c, half ? part : before);
        draw_textured(&right, &shape, half ? MISTAKE_NONE : MISTAKE_AFFINE);
        canvas_restore(s->c);
    }
    if (s->v[WIPE] > 0)
        draw_line(s->c, pt(wipe, right.area.y), pt(wipe, right.area.y + right.area.height), WRONG(INK_TEXT));

    const point centre = shape.status == PRJ_OK ? landing(&shape, pt(0.5, 0.5), MISTAKE_NONE) : pt(NAN, NAN);
    double parts[4];
    const char *quotients[4];
    pane_outline(&left, shape.corners, 4, HAIRLINE(INK_CAMERA));
    for (int i = 0; i < 2; i++)
        pane_line(&left, shape.corners[i], shape.corners[i + 2], SUBJECT(INK_CAMERA));
    for (int i = 0; i < 4; i++) {
        parts[i] = as_shown(distance(centre, shape.corners[i]), 2);
        pane_label(&left, between(centre, shape.corners[i], 0.55), CENTRED, INK_CAMERA,
                   say(s->c, "$%s$", num(s->c, parts[i], 2)));
    }
    for (int i = 0; i < 4; i++) {
        const double whole = parts[i] + parts[i ^ 2];
        quotients[i] = say(s->c, "@depth{q_@words{%c}} = @frac{@camera{%s + %s}}{@camera{%s}} = @depth{%s}", 'A' + i,
                           num(s->c, parts[i], 2), num(s->c, parts[i ^ 2], 2), num(s->c, parts[i ^ 2], 2),
                           num(s->c, whole / parts[i ^ 2], 2));
    }
    pane_marker(&left, centre, INK_TEXT);
    name_corners(s, &left, &shape);
    if (shape.status == PRJ_OK)
        stage_formula(s, "%s ~~~ %s\n%s ~~~ %s", quotients[0], quotients[2], quotients[1], quotients[3]);
    else
        stage_formula(s, _("@words{The diagonals do not cross, so there is no}~@depth{q}"));
}

static const char *last_span_source(stage *s, last_span last)
{
    return say(s->c,
               _("@words{last span:}~ @texture{@words{length}} = @texture{%.2f} ~@words{texels,}~~ "
                 "@depth{@words{ratio}} = @depth{%.4f}"),
               last.texels, last.ratio);
}

static const char *error_rule(void)
{
    return _("@words{error} = @texture{@words{length}} · @frac{@sqrt{@depth{@words{ratio}}} - "
             "1}{@sqrt{@depth{@words{ratio}}} + 1}");
}

static point on_true_curve(double t, const void *ratio)
{
    return pt(t, (float)TEXELS * prj_surface_t(1, *(const float *)ratio, (float)t));
}

static void draw_span_chart(stage *s, box area)
{
    const pane chart = pane_chart(s->c, area, pt(0, 0), pt(1, TEXELS), pt(0.25, 64),
                                  _("@camera{$t$, from the long side to the short}"), _("@texture{texel}"));
    const float ratio = value_of(s, LONG_SIDE) / value_of(s, SHORT_SIDE);
    const double spans = s->v[SPANS];
    pane_curve(&chart, on_true_curve, &ratio, 0, 1, 65, SUBJECT(INK_TEXTURE));
    if (s->on_paper)
        return;
    pane_curve(&chart, on_true_curve, &ratio, 0, 1, (size_t)spans + 1, WRONG(INK_TEXT));
    for (int i = 0; i <= (int)spans; i++)
        pane_marker(&chart, on_true_curve(i / spans, &ratio), INK_CAMERA);
    if (s->checked)
        pane_label(&chart, between(on_true_curve(1 - 1 / spans, &ratio), on_true_curve(1, &ratio), 0.5),
                   ABOVE | LEFT_OF, INK_TEXT, say(s->c, _("out by %.1f"), last_of(s->v, spans).error));
}

/* No angle is claimed, so the trapezoid fills the pane's height. */
static pane floor_pane(stage *s, box area, const char *caption)
{
    return pane_plot(s->c, captioned(s->c, area, caption), pt(-4.2, -2.75), pt(4.2, 2.75));
}

static void draw_span_ends(const pane *p, const quad *shape, int spans)
{
    const point *k = shape->corners;
    pane_outline(p, k, 4, OBJECT(INK_CAMERA));
    for (int i = 1; i < spans; i++)
        pane_line(p, between(k[0], k[3], (double)i / spans), between(k[1], k[2], (double)i / spans),
                  OBJECT(INK_CAMERA));
}

static void label_sides(stage *s, const pane *p)
{
    pane_label(p, pt(0, -2.2), BELOW, INK_CAMERA, say(s->c, "$%g$", s->v[LONG_SIDE]));
    pane_label(p, pt(0, 2.2), ABOVE, INK_CAMERA, say(s->c, "$%g$", s->v[SHORT_SIDE]));
}

/* The floor as the spans draw it, the floor as it should be, and the graph of both. */
static void draw_spans(stage *s)
{
    box panes[3];
    cut_columns(s->area, 16, 3, panes);
    STAGE_PANES(s, {&panes[0], stacked_quad + 24}, {&panes[1], stacked_quad + 24}, {&panes[2], stacked_quad});
    const quad shape = trapezoid_of(s->v);
    const int spans = s->on_paper ? 1 : (int)s->v[SPANS];
    const pane drawn = floor_pane(
        s, panes[0], spans > 1 ? _("With a divide where spans meet") : _("With a divide only at the two ends"));
    trapezoid_fill_spans(&drawn, &shape, spans);
    draw_span_ends(&drawn, &shape, spans);
    label_sides(s, &drawn);
    handle_line(s, &drawn, LONG_SIDE, pt(0, -2.2), pt(0.5, 0));
    const pane right = floor_pane(s, panes[1], _("With a divide at every pixel"));
    draw_textured(&right, &shape, MISTAKE_NONE);
    draw_span_chart(s, panes[2]);
}

void trapezoid_draw_subdivision(stage *s)
{
    draw_spans(s);
    const last_span last = last_of(s->v, s->v[SPANS]);
    stage_formula(s, _("%s\n%s = %.1f ~@words{texels}"), last_span_source(s, last), error_rule(),
                  as_shown(last.texels, 2) * prj_affine_error(1, (float)as_shown(last.ratio, 4)));
}

/* With a dot where the texture's centre is drawn. Without w, that is halfway along on the screen. */
static void draw_top_diagonal(const view *picture, const prj_vec3 ends[2], bool with_w)
{
    const point a = view_point(picture, ends[0]), b = view_point(picture, ends[1]);
    const point centre = with_w ? view_point(picture, prj_scale(prj_add(ends[0], ends[1]), 0.5f)) : between(a, b, 0.5);
    pane_line(&picture->pane, a, b, with_w ? OBJECT(INK_TEXT) : WRONG(INK_TEXT));
    picture_marker(&picture->pane, a, INK_DEPTH);
    picture_marker(&picture->pane, b, INK_DEPTH);
    picture_marker(&picture->pane, centre, INK_TEXT);
    pane_label(&picture->pane, centre, RIGHT_OF, INK_TEXT, _("centre"));
}

void trapezoid_draw_cube(stage *s)
{
    box columns[2];
    cut_columns(s->area, 24, 2, columns);
    STAGE_PANES(s, {&columns[0], stacked_quad}, {&columns[1], stacked_quad});
    const float height = 720 * (float)((columns[0].height - (double)CAPTION_HEIGHT) / columns[0].width);
    const float away = value_of(s, DISTANCE);
    prj_camera camera;
    const prj_pose pose =
        prj_look_at(prj_scale(prj_normalize((prj_vec3){0, 1, 1}), away), (prj_vec3){0, 0, 0}, WORLD_UP);
    if (!stage_camera(s, &camera, pose, prj_lens_focal(away - 0.6f, 3.6f * 720 / height, 3.6f, 0.5f, 2 * away),
                      (prj_viewport){0, 0, 720, height}))
        return;
    scene world = scene_cube();
    if (!texture_slide_is_built_in()) {
        world.objects[0].texture = texture_slide();
        world.objects[0].filter = FILTER_BILINEAR;
    }
    const prj_mat4 turned = world.objects[0].world_from_model =
        prj_mat4_rotation(WORLD_UP, prj_radians(value_of(s, TURN)));
    const prj_vec4 front = prj_mat4_transform(turned, (prj_vec4){-1, 1, 1, 1}),
                   back = prj_mat4_transform(turned, (prj_vec4){1, 1, -1, 1});
    const prj_vec3 ends[] = {{front.x, front.y, front.z}, {back.x, back.y, back.z}};

    for (int right = 0; right < 2; right++) {
        world.fault = right ? MISTAKE_NONE : MISTAKE_AFFINE;
        const view picture =
            view_show(s, columns[right], right ? _("With $w$") : _("With $w$ forced to 1"), &camera, &world);
        dim_daylight(s->c, picture.pane.area);
        pane_verdict(&picture.pane, right);
        draw_top_diagonal(&picture, ends, right);
    }
    const float w[] = {prj_clip_from_world(&camera, ends[0]).w, prj_clip_from_world(&camera, ends[1]).w};
    const double smaller = as_shown(fminf(w[0], w[1]), 2), larger = as_shown(fmaxf(w[0], w[1]), 2);
    stage_formula(
        s,
        _("@depth{@words{ratio}} = @frac{@words{larger}~@depth{w}}{@words{smaller}~@depth{w}} = "
          "@frac{@depth{%.2f}}{@depth{%.2f}} = @depth{%.3f}\n@words{worst error} = @frac{@sqrt{@depth{@words{ratio}}} "
          "- 1}{@sqrt{@depth{@words{ratio}}} + 1} = %.1f%% ~@words{of their diagonal}"),
        larger, smaller, larger / smaller, 100 * prj_affine_error(1, (float)as_shown(larger / smaller, 3)));
    stage_probe(s, &camera, NULL, ends[0]);
}

void trapezoid_draw_centre(stage *s)
{
    box area = s->area;
    STAGE_PANES(s, {&area, stacked_quad + 24});
    const quad shape = trapezoid_of(s->v);
    const pane p = quad_pane(s, area, _("A square on the floor"));
    const point bottom = {0, -2.2}, rise = {0, 4.4}, mark = moved(bottom, rise, s->v[MARK]);
    if (s->checked)
        trapezoid_fill(&p, &shape, MISTAKE_NONE);
    pane_outline(&p, shape.corners, 4, OBJECT(INK_CAMERA));
    pane_line(&p, bottom, moved(bottom, rise, 1), HAIRLINE(INK_MUTED));
    for (int i = 0; s->checked && i < 2; i++)
        pane_line(&p, shape.corners[i], between(shape.corners[i], mark, 1 / fmax(s->v[MARK], 0.01)),
                  s->verdict.solved ? SUBJECT(INK_TEXT) : WRONG(INK_TEXT));
    if (s->checked)
        pane_verdict(&p, s->verdict.solved);
    label_sides(s, &p);
    if (!s->on_paper)
        pane_label(&p, mark, BELOW | RIGHT_OF | PAST_HANDLE, INK_CAMERA, say(s->c, "$t = %g$", s->v[MARK]));
    name_corners(s, &p, &shape);
    handle_line(s, &p, MARK, bottom, rise);
    stage_formula(s,
                  _("@frac{@depth{w_@words{C}}}{@depth{w_@words{A}}} = @frac{@words{long side}}{@words{short side}}"));
}

void trapezoid_draw_span_challenge(stage *s)
{
    draw_spans(s);
    const char *sides = say(s->c, "@camera{%g / %g}", s->v[LONG_SIDE], s->v[SHORT_SIDE]);
    if (s->on_paper) /* with no slider to give them */
        stage_formula(
            s,
            _("@depth{@words{ratio}} = 1 + @frac{%s - 1}{@camera{@words{spans}}} ~~~ @texture{@words{length}} = "
              "@frac{256 · %s}{@camera{@words{spans}} · @depth{@words{ratio}}}\n%s"),
            sides, sides, error_rule());
    else
        stage_formula(s, "%s\n%s", last_span_source(s, last_of(s->v, s->v[SPANS])), error_rule());
}
