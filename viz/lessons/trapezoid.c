/* A chequered square on a quad. Corners A, B, C, D run counter-clockwise from the bottom left. */
#include "course.h"
#include "stage/view.h"

enum {
    A_X,
    A_Y,
    B_X,
    B_Y,
    C_X,
    C_Y,
    D_X,
    D_Y,
    SPLIT,
    WIPE,
    SPANS,
    TURN,
    DISTANCE,
    LONG_SIDE,
    SHORT_SIDE,
    MARK,
    LIMIT
};

static const parameter parameters[] = {
    [A_X] = {"a_x", "$A_x$", -4, 4, -3.4, 0.02, .ink = INK_CAMERA},
    [A_Y] = {"a_y", "$A_y$", -2.6, 2.6, -2.2, 0.02, .ink = INK_CAMERA},
    [B_X] = {"b_x", "$B_x$", -4, 4, 3.4, 0.02, .ink = INK_CAMERA},
    [B_Y] = {"b_y", "$B_y$", -2.6, 2.6, -2.2, 0.02, .ink = INK_CAMERA},
    [C_X] = {"c_x", "$C_x$", -4, 4, 1.2, 0.02, .ink = INK_CAMERA},
    [C_Y] = {"c_y", "$C_y$", -2.6, 2.6, 2.2, 0.02, .ink = INK_CAMERA},
    [D_X] = {"d_x", "$D_x$", -4, 4, -1.2, 0.02, .ink = INK_CAMERA},
    [D_Y] = {"d_y", "$D_y$", -2.6, 2.6, 2.2, 0.02, .ink = INK_CAMERA},
    [SPLIT] = {"split", "split along", 0, 1, 0, 1, .ink = INK_TEXT, .choices = "AC|BD"},
    [WIPE] = {"wipe", "wipe from correct to affine", 0, 1, 0, 0.005, .ink = INK_TEXT},
    [SPANS] = {"spans", "spans", 1, 24, 1, 1, .ink = INK_CAMERA},
    [TURN] = {"turn", "turn", 0, 90, 35, 1, .ink = INK_TEXT},
    [DISTANCE] = {"distance", "distance", 3, 30, 3.2, 0.1, .ink = INK_DEPTH, .logarithmic = true},
    [LONG_SIDE] = {"long_side", "long side", 3, 8, 4, 0.1, .ink = INK_CAMERA},
    [SHORT_SIDE] = {"short_side", "short side", 1, 2, 1, 1, .ink = INK_CAMERA},
    [MARK] = {"mark", "mark", 0, 1, 0.36, 0.005, .ink = INK_TEXTURE},
    [LIMIT] = {"limit", "limit", 4, 16, 8, 1, .ink = INK_TEXT},
};

enum {
    SQUARES = 8,
    TEXELS = 256
};

static const prj_vec2 square[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

typedef struct quad {
    point corners[4];
    int split; /* the corner that the dividing diagonal starts from */
    prj_status status;
    float q[4];
    prj_homography from_texture, to_texture;
} quad;

static prj_vec2 as_vec2(point p)
{
    return (prj_vec2){(float)p.x, (float)p.y};
}

static quad quad_through(const point corners[4], int split)
{
    quad shape = {.split = split};
    prj_vec2 on_screen[4];
    for (int i = 0; i < 4; i++)
        on_screen[i] = as_vec2(shape.corners[i] = corners[i]);
    shape.status = prj_quad_q(on_screen, shape.q);
    if (shape.status == PRJ_OK)
        shape.status = prj_homography_init(&shape.from_texture, square, on_screen);
    if (shape.status == PRJ_OK)
        shape.status = prj_homography_init(&shape.to_texture, on_screen, square);
    return shape;
}

static quad quad_of(const double *v)
{
    return quad_through((point[]){{v[A_X], v[A_Y]}, {v[B_X], v[B_Y]}, {v[C_X], v[C_Y]}, {v[D_X], v[D_Y]}},
                        (int)v[SPLIT]);
}

static quad trapezoid_of(const double *v)
{
    const double bottom = v[LONG_SIDE] / 2, top = v[SHORT_SIDE] / 2;
    return quad_through((point[]){{-bottom, -2.2}, {bottom, -2.2}, {top, 2.2}, {-top, 2.2}}, 0);
}

static point through(const prj_homography *h, point from)
{
    prj_vec2 to;
    return prj_homography_apply(h, as_vec2(from), &to) == PRJ_OK ? pt(to.x, to.y) : pt(NAN, NAN);
}

/* Where a point of the texture lands. Without w, that is by its weights in whichever triangle holds it. */
static point landing(const quad *shape, point uv, mistake fault)
{
    if (fault != MISTAKE_AFFINE)
        return through(&shape->from_texture, uv);
    const bool second = shape->split ? uv.x + uv.y < 1 : uv.y > uv.x;
    const int a = (shape->split + 2 * second) % 4, b = (a + 1) % 4, c = (a + 2) % 4;
    prj_vec3 weights;
    if (prj_barycentric((prj_vec2[]){square[a], square[b], square[c]}, as_vec2(uv), &weights) != PRJ_OK)
        return pt(NAN, NAN);
    return moved(moved(moved(pt(0, 0), shape->corners[a], weights.x), shape->corners[b], weights.y), shape->corners[c],
                 weights.z);
}

static void draw_chequers(const pane *p, const quad *shape, mistake fault)
{
    if (fault == MISTAKE_NONE && shape->status != PRJ_OK) {
        const box note = box_inset(p->area, p->area.width / 4, p->area.height / 2 - 40);
        fill_box(p->c, box_inset(note, -12, -8), 6, INK_PANEL, 1);
        draw_paragraph(p->c, note, PROSE_SIZE, INK_TEXT,
                       "No square in front of a camera looks like this: its picture is always convex.");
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
    const pane p = pane_diagram(s->c, captioned(s->c, area, caption), pt(-4.3, -2.9), pt(4.3, 2.9));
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

static void draw_prediction(stage *s)
{
    const quad flat = quad_through((point[]){{-2.2, -2.2}, {2.2, -2.2}, {2.2, 2.2}, {-2.2, 2.2}}, 0),
               tilted = quad_of(s->v);
    box rest = s->area;
    const pane left = quad_pane(s, cut_left(&rest, rest.width / 2 - 12, 24), "A square, face on", &flat);
    const pane right = quad_pane(s, rest, "The same square, lying on the floor", &tilted);
    draw_chequers(&left, &flat, MISTAKE_NONE);
    pane_marker(&left, pt(0, 0), INK_TEXT);
    pane_label(&left, pt(0, 0), RIGHT_OF, INK_TEXT, "centre");
    if (!s->answered) {
        draw_text(s->c, right.area, 0.5, 48, INK_MUTED, "?");
        return;
    }
    draw_chequers(&right, &tilted, MISTAKE_NONE);
    draw_diagonals(&left, &flat);
    draw_diagonals(&right, &tilted);
    pane_marker(&right, landing(&tilted, pt(0.5, 0.5), MISTAKE_NONE), INK_TEXT);
}

static void draw_crease(stage *s)
{
    const quad shape = quad_of(s->v);
    box rest = s->area;
    const pane left =
        quad_pane(s, cut_left(&rest, rest.width / 2 - 12, 24), "Two triangles, each mapped evenly", &shape);
    const pane right = quad_pane(s, rest, "A real square in perspective", &shape);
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
                  "@words{texel drawn at the left dot} = (@texture{128}, @texture{128})\n@words{texel that belongs "
                  "there} = (@texture{%s}, @texture{%s})\n@words{error} = %s ~@words{texels of 256}",
                  num(s->c, (double)TEXELS * uv.x, 0), num(s->c, (double)TEXELS * uv.y, 0), num(s->c, error, 0));
}

static void draw_q(stage *s)
{
    const quad shape = quad_of(s->v);
    box rest = s->area;
    const pane left =
        quad_pane(s, cut_left(&rest, rest.width / 2 - 12, 24), "The diagonals give each corner's depth", &shape);
    const pane right = quad_pane(
        s, rest, s->v[WIPE] > 0 ? "Affine left of the line, and with $q$ right of it" : "Interpolated with $q$",
        &shape);
    const double wipe = right.area.x + s->v[WIPE] * right.area.width;
    for (int half = 0; half < 2; half++) {
        box part = right.area;
        const box before = cut_left(&part, wipe - part.x, 0);
        canvas_clip(s->c, half ? part : before);
        draw_chequers(&right, &shape, half ? MISTAKE_NONE : MISTAKE_AFFINE);
        cairo_restore(s->c->cr);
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

/* With a divide only at the ends of equal spans, the worst error is in the farthest one. */
typedef struct last_span {
    double texels, ratio, error; /* its length, the ratio of its ends' w, and how many texels it is out by */
} last_span;

static last_span last_of(const double *v, double spans)
{
    const float far_w = (float)(v[LONG_SIDE] / v[SHORT_SIDE]), start = prj_surface_t(1, far_w, 1 - 1 / (float)spans);
    const float start_w = prj_lerp(1, far_w, start), texels = (float)TEXELS * (1 - start);
    return (last_span){texels, far_w / start_w, texels * prj_affine_error(start_w, far_w)};
}

static void span_formula(stage *s, const char *result)
{
    const last_span last = last_of(s->v, s->v[SPANS]);
    stage_formula(s,
                  "@words{last span:}~ @texture{N} = @texture{%.1f} ~@words{texels,}~~ @depth{r} = @depth{%.3f}\n"
                  "@words{error} = @texture{N} @frac{@sqrt{@depth{r}} - 1}{@sqrt{@depth{r}} + 1} %s ~@words{texels}",
                  last.texels, last.ratio, result);
}

static void draw_span_chart(stage *s, box area, double ratio)
{
    const pane chart = pane_chart(s->c, area, pt(0, 0), pt(1, TEXELS), pt(0.25, 64),
                                  "@camera{from the long side to the short, on the screen}", "@texture{texel}");
    point curve[65], chords[25];
    const size_t spans = (size_t)s->v[SPANS];
    for (size_t i = 0; i < G_N_ELEMENTS(curve); i++)
        curve[i] = pt((double)i / 64, (float)TEXELS * prj_surface_t(1, (float)ratio, (float)i / 64));
    for (size_t i = 0; i <= spans; i++)
        chords[i] =
            pt((double)i / (double)spans, (float)TEXELS * prj_surface_t(1, (float)ratio, (float)i / (float)spans));
    pane_path(&chart, curve, G_N_ELEMENTS(curve), SUBJECT(INK_TEXTURE));
    pane_path(&chart, chords, spans + 1, WRONG(INK_TEXT));
    for (size_t i = 0; i <= spans; i++)
        pane_marker(&chart, chords[i], INK_CAMERA);
    if (s->checked)
        pane_label(&chart, between(chords[spans - 1], chords[spans], 0.5), ABOVE | LEFT_OF, INK_TEXT,
                   say(s->c, "%s out by %.1f", s->verdict.solved ? "✓" : "✗", last_of(s->v, s->v[SPANS]).error));
}

/* The trapezoid in bands of equal height, shaded by their error or chequered. */
static void draw_spans(stage *s, bool error_map)
{
    const quad shape = trapezoid_of(s->v);
    const float ratio = value_of(s, LONG_SIDE) / value_of(s, SHORT_SIDE), spans = value_of(s, SPANS);
    box rest = s->area;
    const pane p =
        quad_pane(s, cut_left(&rest, rest.width / 2 - 12, 24),
                  error_map ? "Error map: the stronger the shade, the more texels out" : "The floor, in spans", &shape);
    const int rows = 120;
    cairo_set_antialias(s->c->cr, CAIRO_ANTIALIAS_NONE); /* or a seam shows between the rows */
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
    cairo_set_antialias(s->c->cr, CAIRO_ANTIALIAS_DEFAULT);
    if (!error_map)
        draw_chequers(&p, &shape, MISTAKE_NONE);
    pane_outline(&p, shape.corners, 4, OBJECT(INK_CAMERA));
    for (int i = 1; i < (int)spans; i++)
        pane_line(&p, between(shape.corners[0], shape.corners[3], i / s->v[SPANS]),
                  between(shape.corners[1], shape.corners[2], i / s->v[SPANS]), HAIRLINE(INK_CAMERA));
    handle_line(s, &p, LONG_SIDE, pt(0, -2.2), pt(0.5, 0));
    draw_span_chart(s, rest, ratio);
}

static void draw_subdivision(stage *s)
{
    draw_spans(s, true);
    span_formula(s, say(s->c, "= %.1f", last_of(s->v, s->v[SPANS]).error));
}

static void draw_cube(stage *s)
{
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

    box rest = s->area;
    for (int right = 0; right < 2; right++) {
        const box area = right ? rest : cut_left(&rest, rest.width / 2 - 12, 24);
        const view picture = view_captioned(s, area, right ? "With $w$" : "With $w$ forced to 1", &camera);
        world.fault = right ? MISTAKE_NONE : MISTAKE_AFFINE;
        view_render(&picture, &world);
        pane_verdict(&picture.pane, right);
        for (int i = 0; i < 2; i++)
            pane_marker(&picture.pane, view_point(&picture, ends[i]), INK_DEPTH);
    }
    const float near_w = prj_clip_from_world(&camera, stage_world(s, ends[0])).w;
    const float far_w = prj_clip_from_world(&camera, stage_world(s, ends[1])).w;
    stage_formula(s,
                  "@depth{r} = @frac{@depth{w_@words{far}}}{@depth{w_@words{near}}} = "
                  "@frac{@depth{%.2f}}{@depth{%.2f}} = @depth{%.2f}\n@words{worst error} = @frac{@sqrt{@depth{r}} - "
                  "1}{@sqrt{@depth{r}} + 1} = %.1f%% ~@words{of their diagonal}",
                  far_w, near_w, far_w / near_w, 100 * prj_affine_error(near_w, far_w));
    stage_probe(s, &camera, NULL, ends[0]);
}

enum {
    HALFWAY_UP = 1,
    TOWARDS_THE_LONG_SIDE,
    AS_IF_HALVED,
    AS_IF_QUARTERED
};

static double height_of_centre(const double *v)
{
    const quad shape = trapezoid_of(v);
    return (landing(&shape, pt(0.5, 0.5), MISTAKE_NONE).y - shape.corners[0].y) /
           (shape.corners[3].y - shape.corners[0].y);
}

static void pose_sides(GRand *random, double *v)
{
    v[SHORT_SIDE] = random_multiple(random, 1, 2, 1);
    v[LONG_SIDE] = random_multiple(random, 2 + 2 * v[SHORT_SIDE], 8, 1);
    v[LIMIT] = random_multiple(random, 6, 12, 2);
}

static void solve_centre(double *v)
{
    v[MARK] = height_of_centre(v);
}

static verdict check_centre(const double *v)
{
    const double wanted = height_of_centre(v);
    if (fabs(v[MARK] - wanted) <= 0.012)
        return verdict_right(
            "Yes: $%g / (%g + %g)$, or %.0f%% of the way. The diagonals cut each other in the ratio of the two sides.",
            v[LONG_SIDE], v[LONG_SIDE], v[SHORT_SIDE], 100 * wanted);
    if (fabs(v[MARK] - 0.5) <= 0.04)
        return verdict_wrong(
            HALFWAY_UP,
            "That is halfway up the picture, not across the floor. The far half of the square looks smaller.");
    if (fabs(v[MARK] - (1 - wanted)) <= 0.04)
        return verdict_wrong(
            TOWARDS_THE_LONG_SIDE,
            "The right ratio, from the wrong end. The short side is the distant one, and the centre lies towards it.");
    return verdict_wrong(0, "Lines from the bottom corners through the centre must reach the top corners. Yours miss.");
}

static void draw_centre(stage *s)
{
    const quad shape = trapezoid_of(s->v);
    const pane p = quad_pane(s, s->area, "A square on the floor", &shape);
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
    pane_label(&p, mark, RIGHT_OF | PAST_HANDLE, INK_TEXTURE, say(s->c, "%.1f%% of the way", 100 * s->v[MARK]));
    name_corners(s, &p, &shape);
    handle_line(s, &p, MARK, bottom, rise);
    stage_formula(s, "@frac{@camera{h_A}}{@camera{h_C}} = @frac{@depth{w_C}}{@depth{w_A}} = @frac{@words{long "
                     "side}}{@words{short side}}");
}

static double fewest_spans(const double *v)
{
    double spans = 1;
    while (spans < parameters[SPANS].max && last_of(v, spans).error >= v[LIMIT])
        spans++;
    return spans;
}

static void solve_spans(double *v)
{
    v[SPANS] = fewest_spans(v);
}

static verdict check_spans(const double *v)
{
    const double error = last_of(v, v[SPANS]).error, wanted = fewest_spans(v);
    const double shrink = last_of(v, 1).error / v[LIMIT];
    if (v[SPANS] == wanted)
        return verdict_right("Yes: %.1f texels, for only %g divides along the whole floor.", error, v[SPANS] + 1);
    if (v[SPANS] < wanted && v[SPANS] == ceil(sqrt(shrink)))
        return verdict_wrong(AS_IF_QUARTERED, "That would do if twice the spans quartered the error. But the last span "
                                              "holds more than its share of the texels.");
    if (v[SPANS] < wanted)
        return verdict_wrong(0, "The last span is still out by %.1f texels.", error);
    if (v[SPANS] == ceil(shrink))
        return verdict_wrong(
            AS_IF_HALVED,
            "That is as if twice the spans only halved the error. But $N$ and $r$ both fall, so fewer will do.");
    return verdict_wrong(0, "Only %.1f texels out, but you pay for divides that you do not need.", error);
}

static void draw_span_challenge(stage *s)
{
    draw_spans(s, s->checked);
    span_formula(s, say(s->c, "~@words{must be under}~ %g", s->v[LIMIT]));
}

#define CORNERS "a_x a_y b_x b_y c_x c_y d_x d_y"

const lesson trapezoid_lesson = {
    .name = "trapezoid",
    .title = "The trapezoid",
    .insight = "A square in perspective has its centre where the diagonals cross.",
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = "where is the centre?",
                .text = "Lay a @texture{chequered square} on the floor, and its @camera{picture} is a trapezoid, with "
                        "the short side further away. A coin lies at the very centre of the square. Where is it in the "
                        "picture?",
                .draw = draw_prediction,
                .question =
                    &(const question){
                        {{"Nearer the long side", "Near things look large, so the near half of the square takes more "
                                                  "than half the height. That pushes the centre away."},
                         {"Halfway up", "The far half of the square looks smaller than the near half. The centre is "
                                        "still where the diagonals cross, and that is higher up."},
                         {"Nearer the short side", "Perspective keeps straight lines straight, so the centre is still "
                                                   "where the diagonals cross."}},
                        3},
            },
            {
                .title = "Two triangles, and a crease",
                .text = "The chequers are a @texture{texture}, 256 @texture{texels} across. Hardware draws a quad as "
                        "two triangles. Given only screen positions, each spreads its half of the texture evenly, "
                        "knowing nothing of the fourth corner. This is affine mapping, and straight lines kink at the "
                        "diagonal. Drag the @camera{corners}. For which shapes does the crease disappear?",
                .draw = draw_crease,
                .controls = CORNERS " split",
                .code = "/* the right map, from four pairs of points */\n"
                        "prj_homography h;\n"
                        "if (prj_homography_init(&h, square, quad) == PRJ_OK &&\n"
                        "    prj_homography_apply(&h, uv, &on_screen) == PRJ_OK)\n"
                        "    plot(on_screen);",
            },
            {
                .title = "The diagonals know the depth",
                .text = "A diagonal's halves are equal in the world. If @camera{$h_A$} looks three times as long as "
                        "@camera{$h_C$}, then $A$ is three times nearer. That recovers @depth{$q$}, in proportion to "
                        "@depth{$1/w$}, from the picture alone. For texture position @texture{$(u, v)$}, lerp "
                        "@texture{$u$}@depth{$q$}, @texture{$v$}@depth{$q$} and @depth{$q$}, then divide: the crease "
                        "is gone. Drag the @camera{corners}, and wipe to compare.",
                .draw = draw_q,
                .controls = CORNERS " wipe",
                .code = "float q[4];\n"
                        "if (prj_quad_q(corners, q) == PRJ_OK)\n"
                        "    for (int i = 0; i < 4; i++)\n"
                        "        set_corner(i, u[i] * q[i], v[i] * q[i], q[i]);\n"
                        "/* In GLSL, textureProj divides at each pixel. */",
            },
            {
                .title = "Dividing less often",
                .text = "A divide at every pixel was once too slow. The cure was to divide only at the ends of equal "
                        "@camera{spans}, and lerp between, following the @texture{true curve} with chords. The last "
                        "span is worst: it has the most texels, @texture{$N$}, and the largest ratio of depths, "
                        "@depth{$r$}. Add spans, then drag the @camera{corner} to deepen the floor.",
                .draw = draw_subdivision,
                .controls = "spans long_side",
                .start = "spans=2",
                .code = "/* one span, from t0 to t1 on the screen */\n"
                        "float s0 = prj_surface_t(w_a, w_b, t0);\n"
                        "float s1 = prj_surface_t(w_a, w_b, t1);\n"
                        "float error = 256 * (s1 - s0) * prj_affine_error(\n"
                        "    prj_lerp(w_a, w_b, s0), prj_lerp(w_a, w_b, s1));",
            },
            {
                .title = "Never divide it yourself",
                .text = "Divide by @depth{$w$} in the vertex shader, and every corner still lands on the right pixel. "
                        "But the hardware now sees @depth{$w = 1$}, and each face creases. Turn the cube, then raise "
                        "the @depth{distance}; the lens zooms to match. As the two @depth{marked corners} come to have "
                        "almost the same @depth{$w$}, the fault fades.",
                .draw = draw_cube,
                .controls = "turn distance",
                .code = "/* what the hardware does in each triangle */\nprj_vec3 flat, weights;\nif "
                        "(prj_barycentric(corners, pixel, &flat) == PRJ_OK &&\n    prj_perspective_weights(flat, w, "
                        "&weights) == PRJ_OK)\n    u = prj_dot(weights, corner_u);",
            },
            {
                .title = "mark the centre",
                .text = "This square's near side measures #{long_side} on the screen and its far side #{short_side}. "
                        "Drag the @texture{mark} to the centre of the square. Work it out from the two lengths: the "
                        "diagonals appear only when you check.",
                .draw = draw_centre,
                .controls = "mark",
                .challenge = &(const challenge){"centre", pose_sides, solve_centre, check_centre},
            },
            {
                .title = "as few spans as will do",
                .text =
                    "The sides are #{long_side} and #{short_side}, and the @texture{texture} is 256 texels long. Find "
                    "the fewest equal @camera{spans} that keep the error under #{limit} texels everywhere. The last "
                    "span's @texture{$N$} and @depth{$r$} follow the slider; its error stays hidden until you check.",
                .draw = draw_span_challenge,
                .controls = "spans",
                .challenge = &(const challenge){"spans", pose_sides, solve_spans, check_spans},
            },
        },
};
