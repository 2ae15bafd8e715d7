/* The screen as a ruler of pixels, from above. */
#include "picture.h"

static const point eye = {0, 0};
static const double ruler_width = 6.4, deepest_ruler = 7.2; /* as drawn among the posts */

static prj_screen square_screen(double width, double height, double degrees)
{
    return screen_of(width, height, prj_radians((float)degrees), width / height);
}

/* Declares a view from above, which is left in `plan`, and a picture that has a scale. */
static box cut_picture(stage *s, box *plan, double stacked_plan)
{
    *plan = s->area;
    box frame = cut_right(plan, fmin(tube_aspect * plan->height, 0.53 * plan->width), 12);
    STAGE_PANES(s, {plan, stacked_plan}, {&frame, STACKED_PICTURE});
    return frame;
}

static pane from_above(stage *s, box area, double half_width, double deepest)
{
    const pane top = pane_diagram(s->c, captioned(s->c, area, _("From above")), pt(-half_width, -0.08 * deepest),
                                  pt(half_width, deepest));
    pane_line(&top, eye, pt(0, 99), FAINT(INK_MUTED));
    pane_marker(&top, eye, INK_CAMERA);
    pane_label(&top, eye, LEFT_OF | BELOW, INK_CAMERA, _("eye"));
    return top;
}

static void draw_wedge(const pane *top, point from, double degrees, ink which)
{
    const point corners[] = {moved(from, at_angle(-degrees, 50), 1), from, moved(from, at_angle(degrees, 50), 1)};
    pane_fill(top, corners, 3, which, WASH / 2);
    pane_path(top, corners, 3, OBJECT(which));
}

static void draw_angle(const pane *top, double degrees, double radius, const char *label)
{
    const double radians = prj_radians((float)degrees);
    pane_arc(top, eye, radius, M_PI_2 - radians, M_PI_2, OBJECT(INK_CAMERA));
    pane_label(top, polar(eye, radius, M_PI_2 - radians), RIGHT_OF | BELOW, INK_CAMERA, label);
}

/* The ruler keeps its width on the page, unless a long focal length would carry it out of sight. */
static double pixels_per_unit(const prj_screen *screen)
{
    return fmax(screen->width / ruler_width, screen->factor_x / deepest_ruler);
}

/* Returns a pane in which x is the column, and y is 0 on the ruler. */
static pane draw_ruler(const pane *top, const prj_screen *screen)
{
    pane ruler = *top;
    ruler.origin = pane_to_page(top, moved(eye, pt(-screen->width / 2, screen->factor_x), 1 / pixels_per_unit(screen)));
    ruler.unit = moved(eye, top->unit, 1 / pixels_per_unit(screen));
    const double drawn = screen->width * ruler.unit.x;
    pane_axis(&ruler, pt(0, 0), pt(screen->width, 0), screen->width / (drawn > 260 ? 4 : drawn > 130 ? 2 : 1), ABOVE);
    pane_line(&ruler, pt(0, 0), pt(screen->width, 0), (pen){.ink = INK_CAMERA, .width = 4});
    return ruler;
}

/* ---- Fitting the screen to the view */

void pixels_draw_prediction(stage *s)
{
    const double half_angle = 60;
    const prj_screen screen = square_screen(640, 480, half_angle);
    const point post = at_angle(half_angle / 2, 3), other_post = {-2.8, 3.2};
    const double column = column_of(&screen, post);
    const scene world = pixels_scene(s, other_post, post);
    box rest;
    const view picture =
        pixels_show(s, cut_picture(s, &rest, 280), _("The picture"), &screen, s->answered ? &world : NULL);

    const pane top = from_above(s, rest, 3.6, 3.6);
    draw_wedge(&top, eye, half_angle, INK_CAMERA);
    for (int degrees = -50; s->answered && degrees <= 50; degrees += 10)
        pane_line(&top, eye, at_angle(degrees, screen.factor_x / pixels_per_unit(&screen)), FAINT(INK_CAMERA));
    pane_line(&top, eye, at_angle(half_angle / 2, s->answered ? post.y : 1), SUBJECT(INK_TEXTURE));
    draw_angle(&top, half_angle, 0.7, _("$60°$ to the edge"));
    pane_arc(&top, eye, 1, M_PI / 3, M_PI_2, OBJECT(INK_TEXTURE));
    pane_label(&top, pt(0, 1.15), RIGHT_OF, INK_TEXTURE, "$30°$");
    const pane ruler = draw_ruler(&top, &screen);
    if (!s->answered)
        return;
    plan_post(&top, other_post, INK_SLATE);
    plan_post(&top, post, INK_TEXTURE);
    pane_label(&top, post, RIGHT_OF | PAST_HANDLE, INK_TEXTURE, _("post"));
    picture_marker(&ruler, pt(column, 0), INK_CAMERA);
    pane_line(&picture.pane, pt(480, 0), pt(480, 480), WRONG(INK_TEXT));
    pane_label(&picture.pane, pt(480, 60), RIGHT_OF, INK_TEXT, _("halfway"));
    pane_label(&picture.pane, pixel_of(&screen, at_height(post, post_height)), ABOVE, INK_TEXTURE,
               say(s->c, "$%.0f$", column));
}

/* Whether the edge of a view lands on the edge of the screen, as nearly as a drag can put it. */
static bool fits(const prj_screen *screen, double half_angle)
{
    return fabs(column_of(screen, at_angle(half_angle, 1)) / screen->width - 1) <= 0.005;
}

/* A ruler to slide, and a post on each edge of the wedge that it should span. */
static pane draw_fitting(stage *s, double half_angle, bool revealed, bool right)
{
    const prj_screen screen = guessed_screen(s->v);
    const double radians = prj_radians((float)half_angle), f = screen.factor_x;
    const double reach = fmin(7.5, 5.5 / sin(radians)); /* inside the diagram */
    const point posts[] = {polar(eye, reach, M_PI_2 + radians), polar(eye, reach, M_PI_2 - radians)};
    const scene world = pixels_scene(s, posts[0], posts[1]);
    box rest;
    const view picture =
        pixels_show(s, cut_picture(s, &rest, DIAGRAM_HEIGHT), _("The picture"), &screen, revealed ? &world : NULL);
    const pane top = from_above(s, rest, 5.9, 8.1);
    if (revealed) {
        draw_wedge(&top, eye, half_angle, INK_CAMERA);
        draw_angle(&top, half_angle, 0.9, say(s->c, "$θ/2 = %g°$", half_angle));
        plan_post(&top, posts[0], INK_SLATE);
        plan_post(&top, posts[1], INK_TEXTURE);
        pane_verdict(&picture.pane, right);
        stage_probe(s, &picture.camera, NULL, at_height(posts[1], post_height));
    }
    const prj_screen drawn = s->on_paper && !revealed ? square_screen(screen.width, screen.height, 36.5) : screen;
    const pane ruler = draw_ruler(&top, &drawn);
    const double unit = pixels_per_unit(&drawn);
    const point foot = {-4.1, 0}, head = {foot.x, drawn.factor_x / unit};
    pane_measure(&top, foot, head, RIGHT_OF, INK_CAMERA,
                 s->on_paper && !revealed ? _("$f$, not to scale") : say(s->c, "$f = %g$", as_shown(f, 1)));
    draw_line(s->c, pane_to_page(&top, head), ruler.origin, FAINT(INK_CAMERA));
    handle_line(s, &top, FACTOR, foot, pt(0, 1 / unit));
    return top;
}

void pixels_draw_factor(stage *s)
{
    canvas *c = s->c;
    const double half = as_shown(s->v[ANGLE], 2), f = as_shown(s->v[FACTOR], 1), width = s->v[WIDTH];
    const prj_screen screen = guessed_screen(s->v);
    const bool right = fits(&screen, half);
    const pane top = draw_fitting(s, half, true, right);
    handle_arc(s, &top, ANGLE, eye, 2.2, M_PI_2, -prj_radians(1));
    stage_formula(
        s, _("@words{edge of the view} = @camera{f} tan(@camera{θ/2}) = @camera{%g} tan @camera{%g°} = %s\n%s"), f,
        half, num(c, at_angle(half, f).x, 0),
        right ? say(c, "@camera{f} = W / (2 tan(@camera{θ/2})) = @camera{%s}", num(c, worked_focal(width, half), 1))
              : say(c, _("@words{edge of the screen} = W / 2 = %g"), width / 2));
}

/* One line of the formula, worked from its numbers as they are shown. */
static const char *pixel_line(canvas *c, char axis, char size_name, double f, point aside_depth, double size)
{
    const double aside = as_shown(aside_depth.x, 2), z = as_shown(aside_depth.y, 2);
    return say(c,
               "@camera{p_%c} = @camera{f_%c} · @texture{%c} / @depth{z} + %c / 2 = @camera{%.1f} · (@texture{%s}) / "
               "@depth{%.2f} + %g = @camera{%s}",
               axis, axis, axis, size_name, f, num(c, aside, 2), z, size / 2, num(c, f * aside / z + size / 2, 0));
}

void pixels_draw_classic(stage *s)
{
    canvas *c = s->c;
    const double half = as_shown(s->v[ANGLE], 2), f = as_shown(worked_focal(s->v[WIDTH], half), 1);
    const prj_screen screen = square_screen(s->v[WIDTH], s->v[HEIGHT], half);
    const point post = {s->v[X], s->v[Z]}, other_post = {-2, 7};
    const prj_vec3 tip = at_height(post, post_height);
    const point pixel = pixel_of(&screen, tip);
    const scene world = pixels_scene(s, other_post, post);
    box rest;
    const view picture = pixels_show_viewport(s, cut_picture(s, &rest, 340), _("The viewport"), &screen, &world);
    pane_path(&picture.pane, (point[]){{pixel.x, 0}, pixel, {0, pixel.y}}, 3, OBJECT(INK_CAMERA));
    picture_marker(&picture.pane, pixel, INK_CAMERA);
    if (box_holds(picture.pane.area, pane_to_page(&picture.pane, pixel)))
        draw_label(c, s->area, pane_to_page(&picture.pane, pixel), ABOVE | RIGHT_OF, LABEL_SIZE, INK_CAMERA,
                   "$(p_x, p_y)$");

    const pane top = from_above(s, rest, fmax(4.6, 1.1 * fabs(post.x)), fmax(8, 1.08 * post.y));
    draw_wedge(&top, eye, half, INK_CAMERA);
    draw_angle(&top, half, 0.9, say(c, "$θ/2 = %g°$", half));
    plan_post(&top, other_post, INK_SLATE);
    pane_line(&top, eye, moved(eye, post, fmax(f / pixels_per_unit(&screen) / post.y, 1)), OBJECT(INK_TEXTURE));
    const pane ruler = draw_ruler(&top, &screen);
    picture_marker(&ruler, pt(pixel.x, 0), INK_CAMERA);
    handle_arc(s, &top, ANGLE, eye, 2.2, M_PI_2, -prj_radians(1));
    handle_point(s, &top, X, Z);

    stage_formula(s,
                  "%s\n%s\n@camera{f_x} = @camera{f_y} = @frac{W}{2 tan(@camera{θ/2})} = @frac{%g}{2 tan @camera{%g°}} "
                  "= @camera{%.1f}",
                  pixel_line(c, 'x', 'W', f, post, screen.width),
                  pixel_line(c, 'y', 'H', f, pt(tip.y, post.y), screen.height), screen.width, half, f);
    stage_probe(s, &picture.camera, NULL, tip);
}

void pixels_draw_find_factor(stage *s)
{
    const double half = s->v[FOV] / 2, radians = prj_radians((float)half);
    const pane top = draw_fitting(s, half, s->checked, s->verdict.solved);
    const prj_screen screen = guessed_screen(s->v);
    const point end = moved(eye, pt(screen.width / 2, screen.factor_x), 1 / pixels_per_unit(&screen));
    if (s->verdict.misconception == NO_TANGENT)
        pane_arc(&top, eye, end.y, M_PI_2 - radians, M_PI_2 + radians, WRONG(INK_TEXT));
    else if (s->checked && !s->verdict.solved)
        pane_path(&top, (point[]){{-end.x, end.y}, eye, end}, 3, WRONG(INK_TEXT));
    if (s->checked)
        stage_formula(s, "@camera{f} = @frac{W}{2 tan(@camera{θ/2})} = @frac{%g}{2 tan @camera{%g°}} = @camera{%.1f}",
                      s->v[WIDTH], half, worked_focal(s->v[WIDTH], half));
    else
        stage_formula(s, _("@words{edge of the view} = @words{edge of the screen}"));
}

/* ---- Zoom and dolly */

static const point posts[] = {{-0.8, 4}, {1.6, 8}};

/* Returns the line of the formula that compares the two posts' heights. */
static const char *show_posts(stage *s, box frame, bool dolly, double half_angle, double advance)
{
    canvas *c = s->c;
    const char *caption = dolly ? _("@depth{Dolly: the depths change}") : _("@camera{Zoom: the angle changes}");
    const point feet[] = {moved(posts[0], pt(0, -advance), 1), moved(posts[1], pt(0, -advance), 1)};
    const prj_screen screen = square_screen(VIEWPORT.width, viewport_filling(s, frame, caption).height, half_angle);
    scene world = pixels_scene(s, feet[0], feet[1]);
    world.objects[0].world_from_model.m[14] = (float)advance;
    const view picture = pixels_display(s, captioned(c, frame, caption), &screen, &world);
    double tall[2];
    for (int i = 0; i < 2; i++) {
        const point beside = moved(feet[i], pt(0.2 + 0.03 * feet[i].y, 0), 1);
        const point foot = pixel_of(&screen, at_height(beside, 0)),
                    top = pixel_of(&screen, at_height(beside, post_height));
        tall[i] = as_shown(foot.y - top.y, 0);
        pane_measure(&picture.pane, foot, top, RIGHT_OF, i ? INK_TEXTURE : INK_TEXT, say(c, "$%g$", tall[i]));
    }
    if (!dolly)
        stage_probe(s, &picture.camera, NULL, at_height(posts[1], post_height));
    return say(c, _("%s ~~ @frac{@words{front post}}{@texture{@words{back post}}} = @frac{%g}{@texture{%g}} = %.1f"),
               dolly ? _("@depth{@words{dolly}}") : _("@camera{@words{zoom}}"), tall[0], tall[1], tall[0] / tall[1]);
}

void pixels_draw_zoom_and_dolly(stage *s)
{
    const double wide = 40, zoom = s->v[ZOOM], advance = s->v[DOLLY];
    box rest = s->area, plan = cut_left(&rest, 0.27 * rest.width, 16), frames[2];
    cut_columns(rest, 16, 2, frames);
    STAGE_PANES(s, {&plan, DIAGRAM_HEIGHT}, {&frames[0], PICTURE_HEIGHT}, {&frames[1], PICTURE_HEIGHT});
    const char *by_zoom = show_posts(s, frames[0], false, zoom, 0);
    stage_formula(s, "%s\n%s", by_zoom, show_posts(s, frames[1], true, wide, advance));

    const pane top = from_above(s, plan, 3.9, 8.7);
    draw_wedge(&top, eye, zoom, INK_CAMERA);
    draw_wedge(&top, pt(0, advance), wide, INK_DEPTH);
    plan_post(&top, posts[0], INK_SLATE);
    plan_post(&top, posts[1], INK_TEXTURE);
    pane_label(&top, polar(eye, 3, M_PI_2 - prj_radians((float)zoom)), RIGHT_OF | PAST_HANDLE, INK_CAMERA, _("zoom"));
    pane_label(&top, pt(0, advance), LEFT_OF | PAST_HANDLE, INK_DEPTH, _("dolly"));
    handle_arc(s, &top, ZOOM, eye, 3, M_PI_2, -prj_radians(1));
    handle_line(s, &top, DOLLY, eye, pt(0, 1));
}
