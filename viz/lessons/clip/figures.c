#include "panes.h"
#include "stage/plan.h"

static const mistake methods[] = {MISTAKE_NO_CLIP, MISTAKE_DROPPED_WHOLE, MISTAKE_NONE};

static figure plain_figure(stage *s, bool three_panes)
{
    const scene world = clip_backdrop();
    return clip_figure(s, &world, three_panes);
}

static void name_point(const pane *p, point at, unsigned sides, const char *name)
{
    picture_marker(p, at, INK_TEXTURE);
    pane_label(p, at, sides | PAST_HANDLE, INK_TEXTURE, name);
}

static void draw_rail(const figure *f, pen with)
{
    pane_line(&f->plan, f->a, f->b, with);
    name_point(&f->plan, f->a, ABOVE | LEFT_OF, "$a$");
    name_point(&f->plan, f->b, BELOW | RIGHT_OF, "$b$");
}

/* The line through the eye that the divide slides a point along, and where that leaves it. */
static void draw_divide(const figure *f, point at, ink which)
{
    const point seen = landing(clip_of(&f->camera, at)), on_screen = {seen.x, 1};
    pane_line(&f->plan, at, on_screen, HAIRLINE(INK_CAMERA));
    pane_line(&f->plan, eye, on_screen, HAIRLINE(INK_CAMERA));
    pane_marker(&f->plan, on_screen, INK_CAMERA);
    picture_marker(&f->image, seen, which);
}

static void name_image_of_a(const figure *f)
{
    name_point(&f->image, landing(clip_of(&f->camera, f->a)), BELOW | LEFT_OF, "$a$");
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
        pane_line(&f->image, a, b, (pen){INK_TEXT, 3, true, 0});
        pane_line(&f->plan, pt(a.x, 1.25), pt(b.x, 1.25), WRONG(INK_TEXT));
    } else {
        pane_line(&f->image, a, b, OBJECT(INK_TEXTURE));
    }
    pane_label(&f->image, b, ABOVE, f->b.y < 0 ? INK_TEXT : INK_TEXTURE, f->b.y < 0 ? "✗ $b$" : "$b$");
    draw_true_image(f);
}

/* The rail in all three panes and, if asked, what the divide makes of its ends. */
static figure draw_rail_three_ways(stage *s, bool divided)
{
    const figure f = plain_figure(s, true);
    clip_draw_screen(&f);
    draw_rail(&f, SUBJECT(INK_TEXTURE));
    pane_label(&f.plan, eye, BELOW | LEFT_OF, INK_CAMERA, _("eye"));
    const view outside = clip_show_outside(&f, clip_backdrop(), 1);
    view_line(&outside, on_floor(f.a), on_floor(f.b), SUBJECT(INK_TEXTURE));
    if (divided) {
        const prj_vec3 a = clip_divide_outside(&outside, f.a), b = clip_divide_outside(&outside, f.b);
        view_line(&outside, a, b, f.b.y < 0 ? WRONG(INK_TEXT) : OBJECT(INK_TEXTURE));
        draw_joined_ends(&f);
    } else {
        name_image_of_a(&f);
    }
    name_point(&outside.pane, view_point(&outside, on_floor(f.a)), RIGHT_OF, "$a$");
    name_point(&outside.pane, view_point(&outside, on_floor(f.b)), BELOW, "$b$");
    return f;
}

void clip_draw_prediction(stage *s)
{
    draw_rail_three_ways(s, s->answered);
}

static const char *quotient(canvas *c, char name, double top, double w)
{
    const prj_vec4 shown = {(float)as_shown(top, 2), 0, 0, (float)as_shown(w, 2)};
    return say(c, "@frac{%c}{@depth{w}} = @frac{%s}{@depth{%s}} %s", name, slot(c, top, 5, 2), slot(c, w, 5, 2),
               shown.w == 0 ? _("~~@words{has no value}") : say(c, "= %s", num(c, blind_divide(shown).x, 2)));
}

void clip_draw_failure(stage *s)
{
    const figure f = draw_rail_three_ways(s, true);
    handle_point(s, &f.plan, B_X, B_W);
    const prj_vec4 b = clip_of(&f.camera, f.b);
    stage_formula(s, "%s ~~~ %s\n%s", quotient(s->c, 'x', b.x, b.w), quotient(s->c, 'y', b.y, b.w),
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
    const figure f = plain_figure(s, true);
    const point walker = along(&f, s->v[T]);
    const prj_vec4 clip = clip_of(&f.camera, walker);
    const pane chart = pane_chart(s->c, f.middle, pt(0, -4), pt(1, 4), pt(0.25, 2), _("@texture{$t$}, from $a$ to $b$"),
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
    name_point(&f.image, landing(clip_of(&f.camera, f.b)), ABOVE | RIGHT_OF, f.b.y < 0 ? "@text{✗} $b$" : "$b$");

    clip_draw_screen(&f);
    draw_rail(&f, SUBJECT(INK_TEXTURE));
    draw_divide(&f, walker, INK_CAMERA);
    handle_line(s, &f.plan, T, f.a, moved(f.b, f.a, -1));
    handle_point(s, &f.plan, B_X, B_W);
    const double t = s->v[T], w = (1 - t) * f.a.y + t * f.b.y;
    stage_formula(
        s, "@depth{w} = (1 - @texture{t}) w_a + @texture{t} w_b = %g · %g + @texture{%g} · (%g) = @depth{%s}\n%s",
        1 - t, f.a.y, t, f.b.y, num(s->c, w, 2), quotient(s->c, 'x', clip.x, w));
    stage_probe(s, &f.camera, NULL, on_floor(walker));
}

/* The frustum, turned through the eye. */
static void draw_mirror_outside(const figure *f)
{
    const view outside = clip_show_outside(f, clip_backdrop(), 1);
    const prj_vec3 apex = f->camera.pose.eye;
    prj_vec3 corners[8], ends[4];
    if (prj_frustum_corners(&f->camera, 1, 2, corners) != PRJ_OK)
        return;
    for (int i = 0; i < 4; i++)
        ends[i] = prj_sub(prj_scale(apex, 2), corners[i ^ (i >> 1)]);
    view_polygon(&outside, ends, 4, INK_TEXT, WASH);
    for (int i = 0; i < 4; i++) {
        view_line(&outside, apex, ends[i], WRONG(INK_TEXT));
        view_line(&outside, ends[i], ends[(i + 1) % 4], WRONG(INK_TEXT));
    }
    clip_divide_outside(&outside, f->b);
    name_point(&outside.pane, view_point(&outside, on_floor(f->b)), BELOW, "$b$");
}

void clip_draw_wedge_test(stage *s)
{
    canvas *c = s->c;
    const figure f = plain_figure(s, true);
    draw_mirror_outside(&f);
    const point mirror[] = {{-20, -20}, eye, {20, -20}};
    pane_fill(&f.plan, mirror, 3, INK_MUTED, WASH);
    pane_path(&f.plan, mirror, 3, WRONG(INK_TEXT));
    pane_label(&f.plan, pt(0, -3.1), CENTRED, INK_TEXT, _("✗ passes after dividing"));
    pane_label(&f.plan, pt(0, 3.7), CENTRED, INK_CAMERA, _("✓ passes both tests"));
    const double edge = 2.5;
    pane_label(&f.plan, pt(-edge, edge), ABOVE | RIGHT_OF, INK_CAMERA, "$x = -w$");
    pane_label(&f.plan, pt(edge, edge), ABOVE | LEFT_OF, INK_CAMERA, "$x = w$");
    clip_draw_screen(&f);
    draw_divide(&f, f.b, INK_TEXTURE);
    name_point(&f.plan, f.b, LEFT_OF, "$b$");
    handle_point(s, &f.plan, B_X, B_W);

    const prj_vec4 b = clip_of(&f.camera, f.b);
    const point seen = landing(b);
    const unsigned sides = PRJ_LEFT | PRJ_RIGHT | PRJ_BEHIND;
    const bool before = !(prj_clip_outside(s->convention, b) & sides);
    const bool after = !(prj_outside_picture((float)seen.x, 0, 1) & sides);
    pane_label(&f.image, seen, ABOVE, INK_TEXTURE, after && !before ? "@text{✗} $b$" : "$b$");
    stage_formula(s,
                  _("@words{after:}~~ {-1 ≤ x/@depth{w} ≤ 1} ~~~ {-1 ≤ %s ≤ 1 ~~ @words{%s}}\n@words{before:}~ "
                    "{@depth{-w} ≤ x ≤ @depth{w}} ~~~ {@depth{%s} ≤ %s ≤ @depth{%s} ~~ @words{%s}}"),
                  num(c, seen.x, 2), after ? _("passes") : _("fails"), num(c, -b.w, 2), num(c, b.x, 2), num(c, b.w, 2),
                  before ? _("passes") : _("fails"));
    stage_probe(s, &f.camera, NULL, on_floor(f.b));
}

static void draw_kept(const pane *p, point a, point b, double t)
{
    pane_line(p, a, b, HAIRLINE(INK_MUTED));
    pane_line(p, a, between(a, b, t), SUBJECT(INK_TEXTURE));
    name_point(p, a, LEFT_OF, "$a$");
    name_point(p, b, BELOW | RIGHT_OF, "$b$");
    if (t < 1)
        pane_marker(p, between(a, b, t), INK_DEPTH);
}

void clip_draw_cut(stage *s)
{
    canvas *c = s->c;
    const figure f = plain_figure(s, true);
    prj_segment kept;
    if (!cut_at_near(&f.camera, f.a, f.b, &kept))
        return;
    clip_draw_near(&f);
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
    pane_line(&depths, eye, pt(20, 20), OBJECT(INK_DEPTH));
    pane_line(&depths, pt(-20 * low, -20), pt(20 * low, 20), OBJECT(INK_DEPTH));
    pane_label(&depths, pt(2.6 * low, 2.6), BELOW | LEFT_OF, INK_DEPTH,
               from_zero ? _("near: $z = 0$") : _("near: $z = -w$"));
    pane_label(&depths, pt(1.3, 1.3), BELOW | RIGHT_OF, INK_DEPTH, _("far: $z = w$"));
    draw_kept(&depths, pt(a.z, a.w), pt(b.z, b.w), kept.t_to);
    if (crosses)
        pane_marker(&f.image, landing(kept.to), INK_DEPTH);

    const double a_margin = as_shown(a.z - low * a.w, 3), b_margin = as_shown(b.z - low * b.w, 3);
    const char *rule = say(c, _("@words{margin} = %s@words{, a multiple of}~(@depth{w} - @depth{@words{near}})"),
                           from_zero ? "@lit{z}" : "z + @depth{w}");
    if (crosses)
        stage_formula(s,
                      _("%s\n@texture{t} = @frac{@words{margin}_a}{@words{margin}_a - @words{margin}_b} = "
                        "@frac{%.3f}{%.3f + %.3f} = @texture{%.2f}"),
                      rule, a_margin, a_margin, fabs(b_margin), a_margin / (a_margin + fabs(b_margin)));
    else
        stage_formula(s, _("%s\n@words{It is %.3f at}~a~@words{and %.3f at}~b@words{: nothing to cut.}"), rule,
                      a_margin, fabs(b_margin));
    stage_probe(s, &f.camera, NULL, on_floor(along(&f, kept.t_to)));
}

/* A convex piece of the rug, with up to four corners. */
static void add_rug(scene *world, const point *corners, size_t count, mesh_vertex storage[6])
{
    for (size_t i = 0; i < 3 * (count - 2); i++) {
        const point at = corners[i % 3 ? i / 3 + i % 3 : 0];
        storage[i] = (mesh_vertex){on_floor(at), WORLD_UP, {(float)at.x * 2, (float)at.y * 2}, 0};
    }
    scene_object *added =
        scene_add(world, (mesh){storage, 3 * (count - 2)}, prj_mat4_translation((prj_vec3){0, 0.004f, 0}), 0xFF6FBFA0);
    added->paint = PAINT_CHEQUER;
    added->two_sided = added->unshaded = true;
}

void clip_draw_triangle(stage *s)
{
    const mistake fault = methods[(int)s->v[METHOD]];
    const prj_camera camera = camera_of(s->convention, s->v);
    point corners[3], outline[PRJ_POLYGON_VERTICES] = {0};
    mesh_vertex rug[2][6];
    prj_polygon polygon = {.count = 3};
    int outside = 0;
    for (int i = 0; i < 3; i++) {
        corners[i] = corner(s->v, i);
        polygon.vertices[i].clip = clip_of(&camera, corners[i]);
        outside += (prj_clip_outside(s->convention, polygon.vertices[i].clip) & PRJ_NEAR) != 0;
    }
    if (mistaken_clip_near(fault, s->convention, &polygon) != PRJ_OK)
        bug("a triangle could not be clipped");

    scene world = clip_backdrop();
    world.fault = fault == MISTAKE_NO_CLIP ? fault : MISTAKE_NONE;
    if (polygon.count > 0)
        add_rug(&world, corners, 3, rug[0]);
    const figure f = clip_figure(s, &world, true);
    for (size_t i = 0; i < polygon.count; i++)
        outline[i] = pt(polygon.vertices[i].clip.x, polygon.vertices[i].clip.w);
    const bool right = fault == MISTAKE_NONE || outside == 0 || (outside == 3 && polygon.count == 0);
    clip_draw_near(&f);
    pane_outline(&f.plan, corners, 3, HAIRLINE(INK_MUTED));
    pane_fill(&f.plan, outline, polygon.count, INK_TEXTURE, 2 * WASH);
    pane_outline(&f.plan, outline, polygon.count, right ? SUBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
    if (polygon.count == 4)
        pane_line(&f.plan, outline[0], outline[2], HAIRLINE(INK_TEXTURE));
    scene left = clip_backdrop();
    if (polygon.count >= 3)
        add_rug(&left, outline, polygon.count, rug[1]);
    const view beside = clip_show_outside(&f, left, value_of(s, NEAR));
    view_line(&beside, on_floor(pt(-4, s->v[NEAR])), on_floor(pt(4, s->v[NEAR])), OBJECT(INK_DEPTH));
    for (int i = 0; i < 3; i++) {
        view_line(&beside, on_floor(corners[i]), on_floor(corners[(i + 1) % 3]), HAIRLINE(INK_TEXTURE));
        name_point(&f.plan, corners[i], i ? RIGHT_OF : LEFT_OF, say(s->c, "$%c$", 'a' + i));
        handle_point(s, &f.plan, A_X + 2 * i, A_W + 2 * i);
    }
    pane_verdict(&f.image, right);
    stage_formula(s,
                  _("@words{corners short of near} = @depth{%d}\n@words{corners drawn} = "
                    "@texture{%zu}\n@words{triangles drawn} = @texture{%zu}"),
                  outside, polygon.count, MAX(polygon.count, 2) - 2);
    stage_probe(s, &f.camera, NULL, on_floor(f.b));
}

void clip_draw_challenge(stage *s)
{
    const figure f = plain_figure(s, false);
    const double t = s->v[T];
    const point cut = along(&f, t);
    (s->checked ? draw_true_image : name_image_of_a)(&f);
    stage_formula(s, _("@words{cut} = (1 - @texture{t}) @texture{a} + @texture{t} @texture{b} ~~~ @words{in every clip "
                       "coordinate}"));
    if (s->on_paper) {
        draw_rail(&f, OBJECT(INK_TEXTURE));
        return;
    }
    if (s->checked) {
        clip_draw_near(&f);
        const point end = landing(clip_of(&f.camera, along(&f, t_of_cut(s->v))));
        picture_marker(&f.image, end, INK_DEPTH);
        pane_line(&f.image, pt(s->v[IMAGE], -1), pt(s->v[IMAGE], 0.6),
                  fabs(s->v[IMAGE] - end.x) < 0.03 ? OBJECT(INK_CAMERA) : WRONG(INK_TEXT));
        pane_label(&f.image, pt(s->v[IMAGE], 0.6), ABOVE, INK_CAMERA, _("your $x/w$"));
        pane_verdict(&f.image, s->verdict.solved);
    }
    if (s->verdict.misconception == AT_THE_EYE) {
        pane_arrow(&f.plan, eye, pt(copysign(5, cut.x), 0), WRONG(INK_TEXT));
        pane_label(&f.plan, pt(0, -0.3), BELOW | (cut.x > 0 ? LEFT_OF : RIGHT_OF), INK_TEXT, _("✗ misses the screen"));
    }
    draw_kept(&f.plan, f.a, f.b, t);
    pane_label(&f.plan, cut, RIGHT_OF | PAST_HANDLE, INK_TEXTURE, say(s->c, "$t = %g$", t));
    handle_line(s, &f.plan, T, f.a, moved(f.b, f.a, -1));
}
