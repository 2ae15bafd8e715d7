#include "model.h"

static const mistake methods[] = {MISTAKE_NO_CLIP, MISTAKE_DROPPED_WHOLE, MISTAKE_NONE};
static const point eye = {0, 0};
static const double stacked_plan = 400;

typedef struct figure {
    stage *s;
    prj_camera camera;
    point a, b;
    pane plan, image; /* the image's coordinates are NDC */
    box middle;       /* for a third pane, if the step has one */
} figure;

static point landing(prj_vec4 clip)
{
    const prj_vec3 ndc = blind_divide(clip);
    return pt(ndc.x, ndc.y);
}

/* The floor starts at depth 1, so that a mistake in clipping cannot touch it. */
static scene backdrop(void)
{
    return scene_course((course_layout){4, {{-2.5f, 0, 1}, {3, 0, -2}}, {1.5f, 2}, {1, 0, -3}, 1.5f});
}

static void set_up(stage *s, figure *f, const scene *world, bool three_panes)
{
    canvas *c = s->c;
    *f = (figure){.s = s, .camera = camera_of(s->convention, s->v), .a = corner(s->v, 0), .b = corner(s->v, 1)};
    box rest = s->area, frame = cut_right(&rest, (three_panes ? 0.34 : 0.43) * rest.width, 24);
    if (three_panes) {
        f->middle = cut_right(&rest, 0.5 * rest.width, 24);
        STAGE_PANES(s, {&rest, stacked_plan}, {&f->middle, stacked_plan}, {&frame, PICTURE_HEIGHT});
    } else {
        STAGE_PANES(s, {&rest, stacked_plan}, {&frame, PICTURE_HEIGHT});
    }
    const scene shown = world ? *world : backdrop();
    const view picture = view_show(s, frame, _("What the camera sees"), &f->camera, &shown);
    const double up = s->convention.clip_y_down ? -1 : 1;
    f->image = pane_plot(c, picture.pane.area, pt(-1, -up), pt(1, up));

    f->plan = pane_diagram(c, captioned(c, rest, _("From above: $x$ across, $w$ up")), pt(-3.9, -3.5), pt(3.9, 5.6));
    const point wedge[] = {{-20, 20}, eye, {20, 20}};
    pane_fill(&f->plan, wedge, 3, INK_CAMERA, WASH);
    pane_path(&f->plan, wedge, 3, OBJECT(INK_CAMERA));
    pane_line(&f->plan, pt(-20, 0), pt(20, 0), HAIRLINE(INK_MUTED));
    pane_marker(&f->plan, eye, INK_CAMERA);
}

static void label_level(const figure *f, double w, ink which, const char *name)
{
    const double left = pane_from_page(&f->plan, box_at(f->plan.area, 0, 0)).x;
    pane_label(&f->plan, pt(left, w), (w > 0 ? ABOVE : BELOW) | RIGHT_OF, which, name);
}

static void draw_screen(const figure *f)
{
    pane_line(&f->plan, pt(-20, 1), pt(20, 1), FAINT(INK_CAMERA));
    pane_line(&f->plan, pt(-1, 1), pt(1, 1), SUBJECT(INK_CAMERA));
    label_level(f, 1, INK_CAMERA, _("screen"));
    label_level(f, 0, INK_MUTED, _("behind"));
}

static void draw_near(const figure *f)
{
    pane_line(&f->plan, pt(-20, f->s->v[NEAR]), pt(20, f->s->v[NEAR]), OBJECT(INK_DEPTH));
    label_level(f, f->s->v[NEAR], INK_DEPTH, _("near"));
}

static void name_point(const pane *p, point at, unsigned sides, const char *name)
{
    pane_marker(p, at, INK_TEXTURE);
    pane_label(p, at, sides | PAST_HANDLE, INK_TEXTURE, name);
}

static void draw_rail(const figure *f, pen with)
{
    pane_line(&f->plan, f->a, f->b, with);
    name_point(&f->plan, f->a, ABOVE | LEFT_OF, "$A$");
    name_point(&f->plan, f->b, BELOW | RIGHT_OF, "$B$");
}

/* The line through the eye that the divide slides a point along, and where that leaves it. */
static void draw_divide(const figure *f, point at, ink which)
{
    const point seen = landing(clip_of(&f->camera, at)), on_screen = {seen.x, 1};
    pane_line(&f->plan, at, on_screen, HAIRLINE(INK_CAMERA));
    pane_line(&f->plan, eye, on_screen, HAIRLINE(INK_CAMERA));
    pane_marker(&f->plan, on_screen, INK_CAMERA);
    pane_marker(&f->image, seen, which);
}

static void name_image_of_a(const figure *f)
{
    name_point(&f->image, landing(clip_of(&f->camera, f->a)), BELOW | LEFT_OF, "$A$");
}

static void draw_true_image(const figure *f)
{
    prj_segment kept;
    if (cut_at_near(&f->camera, f->a, f->b, &kept))
        pane_line(&f->image, landing(kept.from), landing(kept.to), SUBJECT(INK_TEXTURE));
    name_image_of_a(f);
}

static void draw_joined_ends(const figure *f)
{
    const point a = landing(clip_of(&f->camera, f->a)), b = landing(clip_of(&f->camera, f->b));
    draw_divide(f, f->a, INK_TEXTURE);
    draw_divide(f, f->b, INK_TEXTURE);
    if (f->b.y < 0) {
        pane_line(&f->image, a, b, WRONG(INK_TEXT));
        pane_line(&f->plan, pt(a.x, 1.25), pt(b.x, 1.25), WRONG(INK_TEXT));
    } else {
        pane_line(&f->image, a, b, OBJECT(INK_TEXTURE));
    }
    pane_label(&f->image, b, ABOVE, f->b.y < 0 ? INK_TEXT : INK_TEXTURE, f->b.y < 0 ? "✗ $B$" : "$B$");
    draw_true_image(f);
}

void clip_draw_prediction(stage *s)
{
    figure f;
    set_up(s, &f, NULL, false);
    draw_screen(&f);
    draw_rail(&f, SUBJECT(INK_TEXTURE));
    pane_label(&f.plan, eye, BELOW | LEFT_OF, INK_CAMERA, _("eye"));
    if (s->answered)
        draw_joined_ends(&f);
    else
        name_image_of_a(&f);
}

static const char *quotient(canvas *c, char name, float top, float w)
{
    return say(c, "@frac{%c}{@depth{w}} = @frac{%s}{@depth{%s}} %s", name, slot(c, top, 5, 2), slot(c, w, 5, 2),
               w == 0 ? _("~~@words{has no value}")
                      : say(c, "= %s", num(c, blind_divide((prj_vec4){top, 0, 0, w}).x, 2)));
}

void clip_draw_failure(stage *s)
{
    figure f;
    set_up(s, &f, NULL, false);
    draw_screen(&f);
    draw_rail(&f, SUBJECT(INK_TEXTURE));
    pane_label(&f.plan, eye, BELOW | LEFT_OF, INK_CAMERA, _("eye"));
    draw_joined_ends(&f);
    handle_point(s, &f.plan, B_X, B_W);
    const prj_vec4 b = clip_of(&f.camera, f.b);
    stage_formula(s, "%s\n%s ~~ %s", quotient(s->c, 'x', b.x, b.w), quotient(s->c, 'y', b.y, b.w),
                  s->convention.clip_y_down ? _("@lit{y~@words{runs down}}") : "");
    stage_probe(s, &f.camera, NULL, on_floor(f.b));
}

/* Rounded, so that a point meant to be level with the eye is exactly so. */
static point along(const figure *f, double t)
{
    const point at = between(f->a, f->b, t);
    return pt(at.x, round(at.y * 1000) / 1000);
}

void clip_draw_journey(stage *s)
{
    figure f;
    set_up(s, &f, NULL, true);
    const point walker = along(&f, s->v[T]);
    const prj_vec4 clip = clip_of(&f.camera, walker);
    const pane chart = pane_chart(s->c, f.middle, pt(0, -4), pt(1, 4), pt(0.25, 2), _("@texture{$t$}, from $A$ to $B$"),
                                  _("@camera{image} $x/@depth{w}$; the band is the screen"));
    pane_fill(&chart, (point[]){{0, -1}, {1, -1}, {1, 1}, {0, 1}}, 4, INK_CAMERA, WASH);
    enum {
        SAMPLES = 241
    };
    for (int behind = 0; behind < 2; behind++) {
        point graph[SAMPLES], trail[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            const double t = (double)i / (SAMPLES - 1);
            const prj_vec4 sample = clip_of(&f.camera, along(&f, t));
            trail[i] = (sample.w < 0) == behind ? landing(sample) : pt(NAN, NAN);
            graph[i] = pt(t, trail[i].x);
        }
        const pen with = behind ? WRONG(INK_TEXT) : SUBJECT(INK_TEXTURE);
        pane_path(&chart, graph, SAMPLES, with);
        pane_path(&f.image, trail, SAMPLES, with);
    }
    if (f.b.y < 0) {
        const double level = f.a.y / (f.a.y - f.b.y);
        pane_line(&chart, pt(level, -4), pt(level, 4), HAIRLINE(INK_DEPTH));
        pane_label(&chart, pt(level, 3), RIGHT_OF, INK_DEPTH, "$w = 0$");
    }
    pane_marker(&chart, pt(s->v[T], landing(clip).x), INK_CAMERA);
    name_image_of_a(&f);
    name_point(&f.image, landing(clip_of(&f.camera, f.b)), ABOVE | RIGHT_OF, f.b.y < 0 ? "@text{✗} $B$" : "$B$");

    draw_screen(&f);
    draw_rail(&f, SUBJECT(INK_TEXTURE));
    draw_divide(&f, walker, INK_CAMERA);
    handle_line(s, &f.plan, T, f.a, moved(f.b, f.a, -1));
    handle_point(s, &f.plan, B_X, B_W);
    stage_formula(
        s, "@depth{w} = (1 - @texture{t}) w_A + @texture{t} w_B = %.2f · %.1f + @texture{%.2f} · (%s) = @depth{%s}\n%s",
        1 - s->v[T], f.a.y, s->v[T], num(s->c, f.b.y, 1), num(s->c, clip.w, 2), quotient(s->c, 'x', clip.x, clip.w));
    stage_probe(s, &f.camera, NULL, on_floor(walker));
}

void clip_draw_wedge_test(stage *s)
{
    canvas *c = s->c;
    figure f;
    set_up(s, &f, NULL, false);
    const point mirror[] = {{-20, -20}, eye, {20, -20}};
    pane_fill(&f.plan, mirror, 3, INK_MUTED, WASH);
    pane_path(&f.plan, mirror, 3, WRONG(INK_TEXT));
    pane_label(&f.plan, pt(0, -3.1), CENTRED, INK_TEXT, _("✗ passes after dividing"));
    pane_label(&f.plan, pt(0, 5.1), CENTRED, INK_CAMERA, _("✓ passes both tests"));
    const double edge = s->stacked ? 3 : 4.8;
    pane_label(&f.plan, pt(-edge, edge), BELOW | LEFT_OF, INK_CAMERA, "$x = -w$");
    pane_label(&f.plan, pt(edge, edge), BELOW | RIGHT_OF, INK_CAMERA, "$x = w$");
    draw_screen(&f);
    draw_divide(&f, f.b, INK_TEXTURE);
    name_point(&f.plan, f.b, LEFT_OF, "$B$");
    handle_point(s, &f.plan, B_X, B_W);

    const prj_vec4 b = clip_of(&f.camera, f.b);
    const point seen = landing(b);
    const unsigned sides = PRJ_LEFT | PRJ_RIGHT | PRJ_BEHIND;
    const bool before = !(prj_clip_outside(s->convention, b) & sides);
    const bool after = !(prj_outside_picture((float)seen.x, 0, 1) & sides);
    pane_label(&f.image, seen, ABOVE, INK_TEXTURE, after && !before ? "@text{✗} $B$" : "$B$");
    stage_formula(s,
                  _("@words{after:}~~ {-1 ≤ x/@depth{w} ≤ 1} ~~~ {-1 ≤ %s ≤ 1} ~~ @words{%s}\n@words{before:}~ "
                    "{@depth{-w} ≤ x ≤ @depth{w}} ~~~ {@depth{%s} ≤ %s ≤ @depth{%s}} ~~ @words{%s}"),
                  num(c, seen.x, 2), after ? _("passes") : _("fails"), num(c, -b.w, 1), num(c, b.x, 1), num(c, b.w, 1),
                  before ? _("passes") : _("fails"));
    stage_probe(s, &f.camera, NULL, on_floor(f.b));
}

static void draw_kept(const pane *p, point a, point b, double t)
{
    pane_line(p, a, b, HAIRLINE(INK_MUTED));
    pane_line(p, a, between(a, b, t), SUBJECT(INK_TEXTURE));
    name_point(p, a, ABOVE | LEFT_OF, "$A$");
    name_point(p, b, BELOW | RIGHT_OF, "$B$");
    if (t < 1)
        pane_marker(p, between(a, b, t), INK_DEPTH);
}

void clip_draw_cut(stage *s)
{
    canvas *c = s->c;
    figure f;
    prj_segment kept;
    set_up(s, &f, NULL, true);
    if (!cut_at_near(&f.camera, f.a, f.b, &kept))
        return;
    draw_near(&f);
    draw_kept(&f.plan, f.a, f.b, kept.t_to);
    draw_true_image(&f);
    handle_point(s, &f.plan, B_X, B_W);
    handle_line(s, &f.plan, NEAR, pt(3.3, 0), pt(0, 1));

    const bool from_zero = s->convention.depth_zero_to_one, crosses = kept.t_to < 1;
    const double low = prj_ndc_near(s->convention);
    const prj_vec4 a = clip_of(&f.camera, f.a), b = clip_of(&f.camera, f.b);
    pane depths = pane_plot(c, captioned(c, f.middle, _("Clip $z$ across, $w$ up")), pt(-10.5, 0), pt(6, 1));
    depths.origin.y = f.plan.origin.y + (depths.area.y - f.plan.area.y);
    depths.unit.y = f.plan.unit.y;
    pane_fill(&depths, (point[]){{20 * low, 20}, eye, {20, 20}}, 3, INK_CAMERA, WASH);
    pane_line(&depths, pt(-20, 0), pt(20, 0), HAIRLINE(INK_MUTED));
    pane_line(&depths, eye, pt(20, 20), OBJECT(INK_CAMERA));
    pane_line(&depths, pt(-20 * low, -20), pt(20 * low, 20), OBJECT(INK_DEPTH));
    pane_label(&depths, pt(2.6 * low, 2.6), BELOW | LEFT_OF, INK_DEPTH,
               from_zero ? _("near: $z = 0$") : _("near: $z = -w$"));
    pane_label(&depths, pt(1.3, 1.3), BELOW | RIGHT_OF, INK_CAMERA, _("far: $z = w$"));
    draw_kept(&depths, pt(a.z, a.w), pt(b.z, b.w), kept.t_to);
    if (crosses)
        pane_marker(&f.image, landing(kept.to), INK_DEPTH);

    const double a_margin = a.z - low * a.w, b_margin = b.z - low * b.w;
    stage_formula(s, "m = %s ~~~~ m_A = %s ~~~ m_B = %s\n%s", from_zero ? "@lit{z}" : "z + @depth{w}",
                  num(c, a_margin, 2), num(c, b_margin, 2),
                  crosses ? say(c, "@texture{t} = @frac{m_A}{m_A - m_B} = @frac{%s}{%s + %s} = @texture{%s}",
                                num(c, a_margin, 2), num(c, a_margin, 2), num(c, -b_margin, 2), num(c, kept.t_to, 2))
                          : _("@words{Neither is negative: nothing to cut.}"));
    stage_probe(s, &f.camera, NULL, on_floor(along(&f, kept.t_to)));
}

void clip_draw_triangle(stage *s)
{
    const mistake fault = methods[(int)s->v[METHOD]];
    const prj_camera camera = camera_of(s->convention, s->v);
    point corners[3], outline[PRJ_POLYGON_VERTICES];
    mesh_vertex rug[3];
    prj_polygon polygon = {.count = 3};
    int outside = 0;
    for (int i = 0; i < 3; i++) {
        corners[i] = corner(s->v, i);
        polygon.vertices[i].clip = clip_of(&camera, corners[i]);
        outside += (prj_clip_outside(s->convention, polygon.vertices[i].clip) & PRJ_NEAR) != 0;
        rug[i] = (mesh_vertex){on_floor(corners[i]), WORLD_UP, {(float)corners[i].x * 2, (float)corners[i].y * 2}, 0};
    }
    if (mistaken_clip_near(fault, s->convention, &polygon) != PRJ_OK)
        bug("a triangle could not be clipped");

    scene world = backdrop();
    world.fault = fault == MISTAKE_NO_CLIP ? fault : MISTAKE_NONE;
    if (polygon.count > 0) {
        scene_object *added =
            scene_add(&world, (mesh){rug, 3}, prj_mat4_translation((prj_vec3){0, 0.004f, 0}), 0xFF6FBFA0);
        added->paint = PAINT_CHEQUER;
        added->two_sided = added->unshaded = true;
    }
    figure f;
    set_up(s, &f, &world, false);
    for (size_t i = 0; i < polygon.count; i++)
        outline[i] = pt(polygon.vertices[i].clip.x, polygon.vertices[i].clip.w);
    const bool right = fault == MISTAKE_NONE || outside == 0 || (outside == 3 && polygon.count == 0);
    draw_near(&f);
    pane_outline(&f.plan, corners, 3, HAIRLINE(INK_MUTED));
    pane_fill(&f.plan, outline, polygon.count, INK_TEXTURE, 2 * WASH);
    pane_outline(&f.plan, outline, polygon.count, right ? SUBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
    if (polygon.count == 4)
        pane_line(&f.plan, outline[0], outline[2], HAIRLINE(INK_TEXTURE));
    for (int i = 0; i < 3; i++) {
        name_point(&f.plan, corners[i], i ? RIGHT_OF : LEFT_OF, say(s->c, "$%c$", 'A' + i));
        handle_point(s, &f.plan, A_X + 2 * i, A_W + 2 * i);
    }
    pane_verdict(&f.image, right);
    stage_formula(
        s,
        _("@words{corners short of near} = @depth{%d}\n@words{corners drawn} = @texture{%zu}\n@words{triangles "
          "drawn} = @texture{%zu}"),
        outside, polygon.count, MAX(polygon.count, 2) - 2);
    stage_probe(s, &f.camera, NULL, on_floor(f.b));
}

void clip_draw_challenge(stage *s)
{
    canvas *c = s->c;
    figure f;
    set_up(s, &f, NULL, false);
    const double t = s->v[T];
    const point cut = along(&f, t), beside = {-0.6, 0};
    if (s->checked) {
        draw_near(&f);
        pane_line(&f.image, landing(clip_of(&f.camera, f.a)), landing(clip_of(&f.camera, cut)),
                  s->verdict.solved ? SUBJECT(INK_TEXTURE) : WRONG(INK_TEXT));
        pane_verdict(&f.image, s->verdict.solved);
    }
    if (s->verdict.misconception == AT_THE_EYE) {
        pane_arrow(&f.plan, eye, pt(5, 0), WRONG(INK_TEXT));
        pane_label(&f.plan, pt(-0.3, 0), BELOW | LEFT_OF, INK_TEXT,
                   s->stacked ? _("✗ misses the screen") : _("✗ this ray misses the screen"));
    } else if (s->verdict.misconception == FROM_THE_OTHER_END) {
        pane_measure(&f.plan, moved(f.b, beside, 1), moved(along(&f, t_of_cut(s->v)), beside, 1), LEFT_OF, INK_TEXT,
                     say(c, "%.2f", t));
    }
    draw_kept(&f.plan, f.a, f.b, t);
    name_image_of_a(&f);
    pane_label(&f.plan, cut, ABOVE | RIGHT_OF | PAST_HANDLE, INK_TEXTURE, say(c, "$t = %.2f$", t));
    handle_line(s, &f.plan, T, f.a, moved(f.b, f.a, -1));

    const prj_vec4 b = clip_of(&f.camera, f.b);
    if (s->verdict.solved)
        stage_formula(s, _("@words{at}~ B: ~ %s ~~ @words{and the box ends at 1}"), quotient(c, 'z', b.z, b.w));
    else
        stage_formula(s, _("(1 - @texture{t}) w_A + @texture{t} w_B = @depth{@words{near}} ~~~~ w_A = %g ~~~ w_B = %g"),
                      f.a.y, f.b.y);
}
