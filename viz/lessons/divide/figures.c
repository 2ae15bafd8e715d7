/* One point, from above. */
#include "picture.h"

static const point other_post = {-1.3, 3.2}, flag = {-0.7, 4.6};
static const float ball_radius = 0.3f;

static scene scenery(void)
{
    scene world = bare_floor();
    add_post(&world, other_post, 1.8, TINT_SLATE);
    scene_add_mark(&world, in_scene(flag, -eye_height), 1.3f);
    return world;
}

static void probe_at(stage *s, double f, prj_vec3 at)
{
    const prj_camera camera = eye_camera(screen_at(f));
    stage_probe(s, &camera, NULL, scene_handed(PRJ_DIRECT3D, at));
}

/* Declares the panes, and leaves the first in `plan`. The image is measured from the middle of the screen. */
static view show_ball(stage *s, box *plan, prj_vec3 ball, double f)
{
    scene world = scenery();
    scene_add_sphere(&world, ball, ball_radius, ink_tint(s->c, INK_TEXTURE));
    const view picture = show_screen(s, picture_beside(s, plan, DIAGRAM_HEIGHT), _("On the screen"), f, &world);
    pane_line(&picture.pane, pt(320, 0), pt(320, 480), FAINT(INK_TEXT));
    const point image = view_point(&picture, ball);
    if (fabs(image.x - 320) > 40)
        pane_measure(&picture.pane, pt(320, image.y), image, ABOVE, INK_CAMERA, "$x′$");
    if (fabs(image.y - 240) > 30)
        pane_measure(&picture.pane, pt(320, 240), pt(320, image.y), image.x < 320 ? RIGHT_OF : LEFT_OF, INK_CAMERA,
                     "$y′$");
    picture_marker(&picture.pane, image, INK_CAMERA);
    probe_at(s, f, ball);
    return picture;
}

/* It shows at least so far `behind` the eye, and grows to hold the subject. */
static pane from_above(stage *s, box area, point subject, double behind, double f)
{
    const double reach = fmax(s->stacked ? 3.4 : 2.9, 1.15 * fabs(subject.x)), deepest = fmax(5.6, 1.12 * subject.y);
    const pane top = pane_diagram(s->c, captioned(s->c, area, _("From above")),
                                  pt(-reach, fmin(-behind * deepest / 5.6, 1.15 * subject.y)), pt(reach, deepest));
    pane_grid(&top, pt(1, 1));
    pane_line(&top, eye, pt(0, 99), HAIRLINE(INK_MUTED));
    if (!moment_step(s->moment)->challenge) { /* whose ball they could hide */
        plan_post(&top, other_post, INK_SLATE);
        plan_flag(&top, flag, INK_CLAY);
    }
    pane_line(&top, pt(-screen_half_width, f), pt(screen_half_width, f), SUBJECT(INK_CAMERA));
    pane_label(&top, pt(-screen_half_width, f), LEFT_OF | PAST_HANDLE, INK_CAMERA, _("screen"));
    pane_marker(&top, eye, INK_CAMERA);
    pane_label(&top, eye, BELOW | LEFT_OF, INK_CAMERA, _("eye"));
    return top;
}

static void name_point(const pane *top, point at)
{
    pane_label(top, at, (at.y < 0 ? BELOW : ABOVE) | PAST_HANDLE, INK_TEXTURE,
               say(top->c, "$x = %s$,  @depth{$z = %s$}", num(top->c, at.x, 2), num(top->c, at.y, 2)));
}

/* What quotient() comes to, as its numbers are shown. */
static double shown_image(double aside, double z, double f)
{
    return as_shown(f, 2) * as_shown(aside, 2) / as_shown(z, 2);
}

static const char *quotient(canvas *c, double aside, double z)
{
    return say(c, "@frac{@texture{%s}}{@depth{%s}}", slot(c, aside, 4, 2), slot(c, z, 4, 2));
}

void divide_draw_without_depth(stage *s)
{
    canvas *c = s->c;
    const point foot = {s->v[X], s->v[POST_Z]};
    const double f = s->v[SCREEN], image = image_of(foot.x, foot.y, f);
    const double dropped = image_of(foot.x, mistaken_w(MISTAKE_AFFINE, (float)foot.y), 1);
    const prj_lens flat = prj_lens_orthographic(-screen_half_width, screen_half_width, -screen_half_height,
                                                screen_half_height, 0.05f, 60);
    scene world = scenery();
    add_post(&world, foot, 1.8, ink_tint(c, INK_TEXTURE));

    box panes[3];
    cut_columns(s->area, 16, 3, panes);
    STAGE_PANES(s, {&panes[0], DIAGRAM_HEIGHT}, {&panes[1], PICTURE_HEIGHT}, {&panes[2], PICTURE_HEIGHT});
    for (int right = 0; right < 2; right++) {
        const char *caption = right ? _("Along rays to the eye") : _("With the depth dropped");
        const prj_camera camera = eye_camera(right ? screen_at(f) : flat);
        const view picture = view_filling(s, panes[1 + right], caption, &camera, &world);
        pane_verdict(&picture.pane, right);
    }
    probe_at(s, f, in_scene(foot, 0));

    const pane top = from_above(s, panes[0], foot, 0.6, f);
    pane_line(&top, foot, pt(dropped, f), WRONG(INK_TEXT));
    draw_cross(c, moved(pane_to_page(&top, pt(dropped, f)), pt(0, 16), 1), INK_TEXT);
    pane_line(&top, foot, eye, SUBJECT(INK_CAMERA));
    picture_marker(&top, pt(image, f), INK_CAMERA);
    name_point(&top, foot);
    handle_line(s, &top, POST_Z, pt(foot.x, 0), pt(0, 1));
    stage_formula(s,
                  _("@words{with the depth dropped:}~ x′ = @texture{x} = %s\n"
                    "@words{along the ray:}~ @camera{x′} = @camera{%s}"),
                  num(c, dropped, 2), num(c, image, 2));
}

void divide_draw_one_ray(stage *s)
{
    canvas *c = s->c;
    const double f = s->v[SCREEN];
    const point on_screen = {s->v[IMAGE], f}, per_depth = moved(eye, on_screen, 1 / f);
    const point ball = moved(eye, per_depth, s->v[POST_Z]);
    box rest;
    show_ball(s, &rest, in_scene(ball, 0), f);

    const pane top = from_above(s, rest, ball, 0.6, f);
    pane_line(&top, eye, moved(eye, per_depth, 99), SUBJECT(INK_CAMERA));
    pane_line(&top, pt(0, ball.y), ball, OBJECT(INK_TEXTURE));
    pane_line(&top, eye, pt(0, ball.y), OBJECT(INK_DEPTH));
    pane_label(&top, on_screen, BELOW | (ball.x < 0 ? LEFT_OF : RIGHT_OF) | PAST_HANDLE, INK_CAMERA, _("image"));
    pane_label(&top, pt(ball.x / 2, ball.y), ABOVE | PAST_HANDLE, INK_TEXTURE, say(c, "$x = %s$", num(c, ball.x, 2)));
    pane_label(&top, pt(0, ball.y), BELOW | (ball.x < 0 ? RIGHT_OF : LEFT_OF), INK_DEPTH, say(c, "$z = %.2f$", ball.y));
    handle_line(s, &top, POST_Z, eye, per_depth);
    handle_line(s, &top, IMAGE, pt(0, f), pt(1, 0));
    stage_formula(s, "@frac{@texture{x}}{@depth{z}} = %s = %s", quotient(c, ball.x, ball.y),
                  num(c, shown_image(ball.x, ball.y, 1), 2));
}

static void draw_triangle(const pane *top, point corner, ink which, const char *name)
{
    const point corners[] = {eye, {0, corner.y}, corner};
    pane_fill(top, corners, 3, which, 1.5 * WASH);
    pane_line(top, corners[1], corner, (pen){.ink = which, .width = 6});
    pane_label(top, between(corners[1], corner, 0.5), ABOVE, which, name);
}

void divide_draw_triangles(stage *s)
{
    canvas *c = s->c;
    const point ball = {s->v[X], s->v[Z]};
    const double f = s->v[SCREEN], image = image_of(ball.x, ball.y, f);
    box rest;
    show_ball(s, &rest, in_scene(ball, 0), f);

    const pane top = from_above(s, rest, ball, 0.6, f);
    pane_line(&top, eye, ball.y > f ? ball : pt(image, f), OBJECT(INK_CAMERA));
    draw_triangle(&top, ball, INK_TEXTURE, "$x$");
    draw_triangle(&top, pt(image, f), INK_CAMERA, "$x′$");
    picture_marker(&top, pt(image, f), INK_CAMERA);
    const double z_ruler = pane_from_page(&top, box_at(top.area, 0.93, 0)).x, f_ruler = z_ruler - 40 / top.unit.x;
    pane_measure(&top, pt(f_ruler, 0), pt(f_ruler, f), RIGHT_OF, INK_CAMERA, "$f$");
    pane_measure(&top, pt(z_ruler, 0), pt(z_ruler, ball.y), RIGHT_OF, INK_DEPTH, "$z$");
    pane_line(&top, eye, pt(z_ruler, 0), FAINT(INK_MUTED));
    pane_line(&top, pt(0, f), pt(f_ruler, f), FAINT(INK_CAMERA));
    pane_line(&top, ball, pt(z_ruler, ball.y), FAINT(INK_DEPTH));
    handle_point(s, &top, X, Z);
    handle_line(s, &top, SCREEN, pt(-screen_half_width, 0), pt(0, 1));
    stage_formula(s,
                  "@frac{@camera{x′}}{@camera{f}} = @frac{@texture{x}}{@depth{z}} ~~~~ "
                  "@camera{x′} = @camera{f} · @frac{@texture{x}}{@depth{z}} = @camera{%.2f} · %s = @camera{%s}",
                  f, quotient(c, ball.x, ball.y), num(c, shown_image(ball.x, ball.y, f), 2));
}

static void draw_false_image(const pane *top, const view *picture, point ball, double y)
{
    const prj_vec3 ghost = blind_divide((prj_vec4){(float)ball.x, (float)y, 0, (float)ball.y});
    const point on_screen = {ghost.x, 1}, in_picture = view_point(picture, in_scene(on_screen, ghost.y));
    pane_line(top, eye, on_screen, WRONG(INK_TEXT));
    if (fabs(on_screen.x) >= screen_half_width || fabsf(ghost.y) >= screen_half_height)
        return;
    draw_cross(top->c, pane_to_page(top, on_screen), INK_TEXT);
    fill_disc(top->c, pane_to_page(&picture->pane, in_picture), 12, INK_PAPER, 0.9);
    draw_cross(top->c, pane_to_page(&picture->pane, in_picture), INK_TEXT);
    pane_label(&picture->pane, in_picture, ABOVE | PAST_HANDLE, INK_TEXT, _("false image"));
}

void divide_draw_anywhere(stage *s)
{
    canvas *c = s->c;
    const point ball = {s->v[X], s->v[FREE_Z]}, image = {image_of(ball.x, ball.y, 1), 1};
    const double y = s->v[Y];
    box rest;
    const view picture = show_ball(s, &rest, in_scene(ball, y), 1);

    const pane top = from_above(s, rest, ball, 2.4, 1);
    pane_fill(&top, (point[]){{-99, 0}, {99, 0}, {99, -99}, {-99, -99}}, 4, INK_MUTED, WASH);
    draw_label(c, top.area, box_at(top.area, 0, 1), ABOVE | RIGHT_OF, LABEL_SIZE, INK_MUTED, _("behind the eye"));
    pane_line(&top, eye, ball, SUBJECT(INK_CAMERA));
    pane_line(&top, eye, image, HAIRLINE(INK_CAMERA));
    picture_marker(&top, image, INK_CAMERA);
    if (ball.y < 0)
        draw_false_image(&top, &picture, ball, y);
    name_point(&top, ball);
    handle_point(s, &top, X, FREE_Z);

    const char *results[2];
    for (int i = 0; i < 2; i++)
        results[i] = as_shown(ball.y, 2) > 0
                         ? say(c, "= @camera{%s}", slot(c, shown_image(i ? y : ball.x, ball.y, 1), 6, 2))
                         : _("~ @words{no image}");
    stage_formula(s,
                  "@camera{x′} = @frac{@texture{x}}{@depth{z}} = %s %s\n"
                  "@camera{y′} = @frac{@texture{y}}{@depth{z}} = %s %s",
                  quotient(c, ball.x, ball.y), results[0], quotient(c, y, ball.y), results[1]);
}

/* ---- Challenges */

static void draw_image_mistake(const stage *s, const pane *top, point ball, point dot)
{
    if (s->verdict.misconception == SCREEN_FORGOTTEN) {
        pane_path(top, (point[]){{-screen_half_width, 1}, {dot.x, 1}, dot}, 3, WRONG(INK_TEXT));
        pane_label(top, pt(screen_half_width, 1), RIGHT_OF, INK_TEXT, _("depth 1"));
    } else if (s->verdict.misconception == BY_DISTANCE) {
        pane_label(top, between(eye, ball, 0.8), BELOW | (ball.x < 0 ? LEFT_OF : RIGHT_OF), INK_TEXT,
                   say(s->c, _("distance $%.2f$"), distance(eye, ball)));
        pane_measure(top, eye, pt(0, ball.y), ABOVE | (ball.x < 0 ? RIGHT_OF : LEFT_OF), INK_DEPTH, "$z$");
    } else if (s->verdict.misconception == DEPTH_DROPPED) {
        pane_line(top, ball, dot, WRONG(INK_TEXT));
    }
}

void divide_draw_find_image(stage *s)
{
    canvas *c = s->c;
    const double f = s->v[SCREEN];
    const point ball = {s->v[X], s->v[Z]}, dot = {s->v[IMAGE], f};
    scene world = bare_floor();
    if (s->checked)
        scene_add_sphere(&world, in_scene(ball, 0), ball_radius, ink_tint(c, INK_TEXTURE));
    box rest;
    const view picture =
        show_screen(s, picture_beside(s, &rest, DIAGRAM_HEIGHT),
                    s->checked ? _("On the screen") : _("On the screen, with the ball hidden"), f, &world);
    const pane top = from_above(s, rest, ball, 0.6, f);
    const char *working = "";
    if (s->checked) {
        pane_line(&top, eye, ball, SUBJECT(INK_CAMERA));
        if (!s->verdict.solved)
            pane_line(&top, eye, moved(eye, dot, 99), WRONG(INK_TEXT));
        pane_verdict(&picture.pane, s->verdict.solved);
        working = say(c, "= @camera{%.2f} · %s = @camera{%s}", f, quotient(c, ball.x, ball.y),
                      num(c, shown_image(ball.x, ball.y, f), 3));
    }
    draw_image_mistake(s, &top, ball, dot);
    plan_post(&top, ball, INK_TEXTURE);
    name_point(&top, ball);
    if (!s->on_paper) {
        picture_marker(&picture.pane, view_point(&picture, in_scene(dot, 0)), INK_CAMERA);
        pane_label(&top, dot, BELOW | RIGHT_OF | PAST_HANDLE, INK_CAMERA, say(c, "$x′ = %s$", num(c, dot.x, 2)));
    }
    handle_line(s, &top, IMAGE, pt(0, f), pt(1, 0));
    stage_formula(s, "@camera{x′} = @camera{f} · @frac{@texture{x}}{@depth{z}} %s", working);
}
