#include "model.h"

enum {
    CIRCLE_POINTS = 64,
    BLOCK = 40 /* pixels to a square of the grid */
};

static const float pixels_per_unit = 100; /* the scale at which a ruler is drawn among the posts */
static const float circle_slope = 0.45f;  /* the ball's outline: its radius over its depth */
static const point eye = {0, 0};
static const double stacked_picture = 346; /* with its caption and its scale */

static prj_screen square_screen(double width, double height, double degrees)
{
    return screen_of(width, height, prj_radians((float)degrees), width / height);
}

/* Scenes have y up from the floor, and -z ahead. The eye is `advance` nearer than usual. */
static scene scene_ahead(point first, point second, double advance)
{
    scene world = scene_course((course_layout){
        .floor_half_side = 14,
        .post_feet = {{(float)first.x, 0, (float)(advance - first.y)},
                      {(float)second.x, 0, (float)(advance - second.y)}},
        .post_heights = {post_height, post_height},
        .mark_foot = {-0.4f, 0, (float)advance - 9},
        .mark_height = post_height,
    });
    prj_mat4 *ground = &world.objects[COURSE_FLOOR].world_from_model;
    *ground = prj_mat4_multiply(prj_mat4_translation((prj_vec3){0, 0, (float)advance}), *ground);
    return world;
}

/* The screen's pixels, stretched over `area`. With no scene the picture is blank. */
static view display(stage *s, box area, const prj_screen *screen, const scene *world)
{
    view picture = {.pane = pane_plot(s->c, canvas_snap(s->c, area), pt(0, screen->height), pt(screen->width, 0))};
    view upright = picture;
    const prj_pose in_scene = {.eye = {0, eye_height, 0}, .forward = {0, 0, -1}, .up = WORLD_UP};
    fill_box(s->c, area, 0, INK_PANEL, 1);
    if (prj_camera_init_screen(&picture.camera, screen, 0.1f, 40) == PRJ_OK && world &&
        stage_camera(s, &upright.camera, in_scene, picture.camera.lens, picture.camera.viewport))
        view_render(&upright, world);
    return picture;
}

/* A 4:3 picture under a caption, over a scale of its columns. With no scene it is a question mark. */
static view show(stage *s, box area, const char *caption, const prj_screen *screen, const scene *world)
{
    area = box_inset(area, 14, fmax(area.height - 54 - (area.width - 28) / tube_ratio, 0) / 2);
    cut_bottom(&area, 26, 0);
    const view picture = display(s, box_fit(captioned(s->c, area, caption), tube_ratio), screen, world);
    pane_axis(&picture.pane, pt(0, screen->height), pt(screen->width, screen->height), screen->width / 4, BELOW);
    if (!world)
        draw_text(s->c, picture.pane.area, 0.5, 48, INK_MUTED, "?");
    return picture;
}

/* A window of square pixels whose top left corner stays put, with room for the largest. */
static view show_window(stage *s, box area, const char *caption, const prj_screen *screen, const scene *world)
{
    area = captioned(s->c, area, caption);
    cut_top(&area, 22, 0);
    cut_left(&area, 44, 0);
    const point largest = {WIDEST, TALLEST};
    const box room = box_fit(box_inset(area, 4, 4), largest.x / largest.y);
    const pane desk = pane_plot(s->c, room, pt(0, largest.y), pt(largest.x, 0));
    const view picture =
        display(s, (box){room.x, room.y, screen->width * desk.unit.x, screen->height * desk.unit.y}, screen, world);
    pane_axis(&picture.pane, pt(0, 0), pt(screen->width, 0), screen->width / 2, ABOVE);
    pane_axis(&picture.pane, pt(0, 0), pt(0, screen->height), screen->height / 2, LEFT_OF);
    handle_point(s, &desk, WIDTH, HEIGHT);
    return picture;
}

/* Declares a view from above, which is left in `plan`, and a picture that takes `share` of the width. */
static box cut_picture(stage *s, box *plan, double stacked_plan, double share)
{
    *plan = s->area;
    box frame = cut_right(plan, share * plan->width, 12);
    STAGE_PANES(s, {plan, stacked_plan}, {&frame, stacked_picture});
    return frame;
}

static pane from_above(stage *s, box area, double half_width, double deepest, double grid)
{
    const pane top = pane_diagram(s->c, captioned(s->c, area, _("From above")), pt(-half_width, -0.07 * deepest),
                                  pt(half_width, deepest));
    pane_grid(&top, pt(grid, grid));
    pane_line(&top, eye, pt(0, deepest), FAINT(INK_MUTED));
    pane_marker(&top, eye, INK_CAMERA);
    pane_label(&top, eye, LEFT_OF | BELOW, INK_CAMERA, _("eye"));
    return top;
}

static void draw_wedge(const pane *top, point from, double degrees, ink which)
{
    const point corners[] = {moved(from, at_angle(-degrees, 20), 1), from, moved(from, at_angle(degrees, 20), 1)};
    pane_fill(top, corners, 3, which, WASH / 2);
    pane_path(top, corners, 3, OBJECT(which));
}

static void draw_angle(const pane *top, double degrees, double radius, const char *label)
{
    const double radians = prj_radians((float)degrees);
    pane_arc(top, eye, radius, M_PI_2 - radians, M_PI_2, OBJECT(INK_CAMERA));
    pane_label(top, polar(eye, radius, M_PI_2 - radians), RIGHT_OF | BELOW, INK_CAMERA, label);
}

/* Returns a pane in which x is the column, and y is 0 on the ruler. */
static pane draw_ruler(const pane *top, const prj_screen *screen)
{
    pane ruler = *top;
    ruler.origin = pane_to_page(top, moved(eye, pt(-screen->width / 2, screen->factor_x), 1 / pixels_per_unit));
    ruler.unit = moved(eye, top->unit, 1 / pixels_per_unit);
    pane_axis(&ruler, pt(0, 0), pt(screen->width, 0), screen->width / 4, ABOVE);
    pane_line(&ruler, pt(0, 0), pt(screen->width, 0), SUBJECT(INK_CAMERA));
    return ruler;
}

static void draw_post(const pane *top, point foot, ink which)
{
    if (box_holds(top->area, pane_to_page(top, foot)))
        fill_disc(top->c, pane_to_page(top, foot), 7, which, 1);
}

/* ---- Fitting the screen to the view */

void pixels_draw_prediction(stage *s)
{
    const double half_angle = 60;
    const prj_screen screen = square_screen(640, 480, half_angle);
    const point post = at_angle(half_angle / 2, 3);
    const double column = column_of(&screen, post);
    const scene world = scene_ahead(pt(-4, 5), post, 0);
    box rest;
    const view picture =
        show(s, cut_picture(s, &rest, 280, 0.42), _("The picture"), &screen, s->answered ? &world : NULL);

    const pane top = from_above(s, rest, 3.6, 3.6, 0);
    draw_wedge(&top, eye, half_angle, INK_CAMERA);
    for (int degrees = -50; s->answered && degrees <= 50; degrees += 10)
        pane_line(&top, eye, at_angle(degrees, screen.factor_x / pixels_per_unit), FAINT(INK_CAMERA));
    pane_line(&top, eye, at_angle(half_angle / 2, s->answered ? post.y : 1), OBJECT(INK_TEXTURE));
    draw_angle(&top, half_angle, 0.7, _("$60°$ to the edge"));
    pane_arc(&top, eye, 1, M_PI / 3, M_PI_2, OBJECT(INK_TEXTURE));
    pane_label(&top, pt(0, 1.15), RIGHT_OF, INK_TEXTURE, "$30°$");
    const pane ruler = draw_ruler(&top, &screen);
    if (!s->answered)
        return;
    draw_post(&top, post, INK_TEXTURE);
    pane_label(&top, post, RIGHT_OF, INK_TEXTURE, _("post"));
    pane_marker(&ruler, pt(column, 0), INK_CAMERA);
    pane_line(&picture.pane, pt(480, 0), pt(480, 480), WRONG(INK_TEXT));
    pane_label(&picture.pane, pt(480, 60), RIGHT_OF, INK_TEXT, _("halfway"));
    pane_label(&picture.pane, pixel_of(&screen, at_height(post, post_height)), ABOVE, INK_TEXTURE,
               say(s->c, "$%.0f$", column));
}

/* A ruler to slide, and a post on each edge of the wedge that it should span. */
static pane draw_fitting(stage *s, double half_angle, bool revealed)
{
    const prj_screen screen = guessed_screen(s->v);
    const point posts[] = {at_angle(-half_angle, 5.8), at_angle(half_angle, 5.8)};
    const scene world = scene_ahead(posts[0], posts[1], 0);
    box rest;
    const view picture =
        show(s, cut_picture(s, &rest, DIAGRAM_HEIGHT, 0.42), _("The picture"), &screen, revealed ? &world : NULL);
    const pane top = from_above(s, rest, 6, 8.2, 1);
    if (revealed) {
        draw_wedge(&top, eye, half_angle, INK_CAMERA);
        draw_angle(&top, half_angle, s->checked ? 8 : 0.9, say(s->c, "$a = %g°$", half_angle));
        draw_post(&top, posts[0], INK_MUTED);
        draw_post(&top, posts[1], INK_MUTED);
        pane_verdict(&picture.pane, fits(&screen, half_angle));
        stage_probe(s, &picture.camera, NULL, at_height(posts[1], post_height));
    }
    const pane ruler = draw_ruler(&top, &screen);
    pane_measure(&ruler, pt(-130, -screen.factor_x), pt(-130, 0), s->stacked ? RIGHT_OF : LEFT_OF, INK_CAMERA,
                 say(s->c, "$f = %.0f$", s->v[FACTOR]));
    pane_line(&ruler, pt(-130, 0), pt(0, 0), FAINT(INK_CAMERA));
    handle_line(s, &top, FACTOR, pt(-(screen.width / 2 + 130) / pixels_per_unit, 0), pt(0, 1 / pixels_per_unit));
    return top;
}

void pixels_draw_factor(stage *s)
{
    const double a = s->v[ANGLE];
    const pane top = draw_fitting(s, a, true);
    handle_arc(s, &top, ANGLE, eye, 2.2, M_PI_2, -prj_radians(1));
    const prj_screen screen = guessed_screen(s->v);
    const double reach = column_of(&screen, at_angle(a, 1)) - screen.width / 2;
    const char *verdict_line =
        fits(&screen, a)
            ? say(s->c, "@camera{f} = @frac{W}{2 tan @camera{a}} = @frac{%g}{2 tan @camera{%g°}} = @camera{%s}",
                  s->v[WIDTH], a, num(s->c, square_screen(screen.width, screen.height, a).factor_x, 1))
            : say(s->c, _("@words{edge of the screen} = W / 2 = %g"), s->v[WIDTH] / 2);
    stage_formula(s,
                  _("@words{edge of the view} = @camera{f} tan @camera{a} = @camera{%.0f} tan @camera{%g°} = %s\n"
                    "%s"),
                  s->v[FACTOR], a, num(s->c, reach, 0), verdict_line);
}

void pixels_draw_classic(stage *s)
{
    canvas *c = s->c;
    const double a = s->v[ANGLE];
    const prj_screen screen = square_screen(s->v[WIDTH], s->v[HEIGHT], a);
    const point post = {s->v[X], s->v[Z]}, other_post = {-2, 7};
    const prj_vec3 tip = at_height(post, post_height);
    const point pixel = pixel_of(&screen, tip);
    const scene world = scene_ahead(other_post, post, 0);
    box rest;
    const view picture = show_window(s, cut_picture(s, &rest, 340, 0.45), _("The window"), &screen, &world);
    pane_path(&picture.pane, (point[]){{pixel.x, 0}, pixel, {0, pixel.y}}, 3, HAIRLINE(INK_CAMERA));
    pane_marker(&picture.pane, pixel, INK_TEXTURE);
    pane_label(&picture.pane, pixel, ABOVE | RIGHT_OF, INK_CAMERA, "$(u, v)$");

    const pane top = from_above(s, rest, 6, 7.8, 0);
    draw_wedge(&top, eye, a, INK_CAMERA);
    draw_angle(&top, a, 0.9, say(c, "$a = %g°$", a));
    draw_post(&top, other_post, INK_MUTED);
    pane_line(&top, eye, moved(eye, post, fmax(screen.factor_x / pixels_per_unit / post.y, 1)), HAIRLINE(INK_TEXTURE));
    const pane ruler = draw_ruler(&top, &screen);
    pane_marker(&ruler, pt(pixel.x, 0), INK_CAMERA);
    handle_arc(s, &top, ANGLE, eye, 2.2, M_PI_2, -prj_radians(1));
    handle_point(s, &top, X, Z);

    stage_formula(s,
                  _("@camera{u} = @camera{f_x} · @texture{x} / @depth{z} + w / 2 = @camera{%.1f} · (@texture{%s}) / "
                    "@depth{%.2f} + %g = @camera{%s}\n"
                    "@camera{v} = @camera{f_y} · @texture{y} / @depth{z} + h / 2 = @camera{%.1f} · (@texture{%s}) / "
                    "@depth{%.2f} + %g = @camera{%s}\n"
                    "@camera{f_x} = @frac{w}{2 tan @camera{a}} = @frac{%g}{2 tan @camera{%g°}} = @camera{%.1f} ~~~ "
                    "@words{square pixels:}~ @camera{f_y} = @camera{f_x}"),
                  screen.factor_x, num(c, tip.x, 2), tip.z, screen.width / 2, num(c, pixel.x, 1), screen.factor_y,
                  num(c, tip.y, 2), tip.z, screen.height / 2, num(c, pixel.y, 1), screen.width, a, screen.factor_x);
    stage_probe(s, &picture.camera, NULL, tip);
}

/* ---- Pixels that are not square */

static prj_vec3 on_circle(double radians)
{
    const point at = polar(eye, circle_slope, radians);
    return (prj_vec3){(float)at.x, (float)at.y, 1};
}

static point circle_radii(const prj_screen *screen)
{
    return moved(pixel_of(screen, (prj_vec3){circle_slope, circle_slope, 1}), pt(screen->width, screen->height), -0.5);
}

/* The ball's height over its width, as a ruler on the tube measures them. */
static double oval_on_tube(const prj_screen *screen)
{
    const point radii = circle_radii(screen);
    return (radii.y / screen->height) / (tube_ratio * radii.x / screen->width);
}

static void draw_outline(const view *picture, const prj_screen *screen, pen with)
{
    point outline[CIRCLE_POINTS];
    for (int i = 0; i < CIRCLE_POINTS; i++)
        outline[i] = pixel_of(screen, on_circle(2 * M_PI * i / (double)CIRCLE_POINTS));
    pane_grid(&picture->pane, pt(BLOCK, BLOCK));
    pane_outline(&picture->pane, outline, CIRCLE_POINTS, with);
}

/* The pixels as the program counts them, and as a 4:3 tube shows them. Returns the first. */
static view draw_tube(stage *s, const prj_screen *screen, bool revealed, bool right)
{
    const float depth = 2.8f;
    scene world = scene_ahead(pt(-3.4, 4.5), pt(4.2, 6), 0);
    scene_add_sphere(&world, (prj_vec3){0, eye_height, -depth}, depth * circle_slope / hypotf(1, circle_slope),
                     TINT_CLAY);
    box panes[2];
    cut_columns(s->area, 0, 2, panes);
    STAGE_PANES(s, {&panes[0], stacked_picture}, {&panes[1], stacked_picture});
    const view memory = show_window(
        s, panes[0], say(s->c, _("In memory: %g × %g pixels"), screen->width, screen->height), screen, NULL);
    draw_outline(&memory, screen, SUBJECT(INK_TEXT));

    const view tube = show(s, panes[1], _("On a 4:3 tube"), screen, revealed ? &world : NULL);
    if (!revealed)
        return memory;
    draw_outline(&tube, screen, right ? SUBJECT(INK_TEXT) : WRONG(INK_TEXT));
    pane_verdict(&tube.pane, right);
    const double oval = oval_on_tube(screen);
    const double excess = 100 * (fmax(oval, 1 / oval) - 1);
    const char *shape = right || fabs(oval - 1) < 0.005 ? _("round")
                        : oval > 1                      ? say(s->c, _("%.0f%% too tall"), excess)
                                                        : say(s->c, _("%.0f%% too wide"), excess);
    pane_label(&tube.pane, pt(screen->width / 2, screen->height / 2), CENTRED, INK_TEXT, shape);
    stage_probe(s, &tube.camera, NULL, prj_scale(on_circle(-M_PI_2), depth));
    return memory;
}

void pixels_draw_oval(stage *s)
{
    const double width = s->v[WIDTH], height = s->v[HEIGHT], ratio = s->v[RATIO_FROM] > 0 ? tube_ratio : width / height;
    const prj_screen screen = screen_of(width, height, prj_radians(45), ratio);
    const view memory = draw_tube(s, &screen, true, fabs(oval_on_tube(&screen) - 1) < 0.005);
    const point radii = circle_radii(&screen);
    pane_label(&memory.pane, pt(width / 2, height / 2), CENTRED, INK_TEXT,
               say(s->c, _("%.0f × %.0f px"), 2 * radii.x, 2 * radii.y));
    stage_formula(
        s,
        "r = %s = %.3f ~~~~ @camera{f_x} = @frac{W}{2 tan @camera{a}} = @frac{%g}{2 tan @camera{45°}} = @camera{%.1f}\n"
        "@camera{f_y} = @frac{H}{2 (tan @camera{a}) / r} = @frac{%g}{2 (tan @camera{45°}) / %.3f} = @camera{%.1f}",
        s->v[RATIO_FROM] > 0 ? "@frac{4}{3}" : "@frac{W}{H}", ratio, width, screen.factor_x, height, ratio,
        screen.factor_y);
}

/* ---- Zoom and dolly */

void pixels_draw_zoom_and_dolly(stage *s)
{
    canvas *c = s->c;
    const double wide = 40, angles[] = {s->v[ZOOM], wide}, advances[] = {0, s->v[DOLLY]};
    const point posts[] = {{-0.8, 4}, {1.6, 8}};
    box rest = s->area, plan = cut_left(&rest, 0.3 * rest.width, 0), frames[2];
    for (int i = 0; i < 2; i++)
        frames[i] = cut_left(&rest, 0.35 * s->area.width, 0);
    STAGE_PANES(s, {&plan, DIAGRAM_HEIGHT}, {&frames[0], stacked_picture}, {&frames[1], stacked_picture});
    const pane top = from_above(s, plan, 3.5, 8.7, 0);
    const char *lines[2];
    for (int i = 0; i < 2; i++) {
        const prj_screen screen = square_screen(640, 480, angles[i]);
        const scene world = scene_ahead(posts[0], posts[1], advances[i]);
        const view picture =
            show(s, frames[i], i ? _("@depth{Dolly: the depths change}") : _("@camera{Zoom: the angle changes}"),
                 &screen, &world);
        draw_wedge(&top, pt(0, advances[i]), angles[i], i ? INK_DEPTH : INK_CAMERA);
        double tall[2];
        for (int post = 0; post < 2; post++) {
            const point foot = moved(posts[post], pt(0, -advances[i]), 1);
            tall[post] = pixel_of(&screen, at_height(foot, 0)).y - pixel_of(&screen, at_height(foot, post_height)).y;
        }
        lines[i] = say(c,
                       _("%s ~~ @frac{@words{near post}}{@words{far post}} = @frac{%s ~@words{px}}{%s "
                         "~@words{px}} = %s"),
                       i ? _("@depth{@words{dolly}}") : _("@camera{@words{zoom}}"), num(c, tall[0], 0),
                       num(c, tall[1], 0), num(c, tall[0] / tall[1], 2));
        if (i == 0)
            stage_probe(s, &picture.camera, NULL, at_height(posts[1], post_height));
    }
    for (int i = 0; i < 2; i++)
        draw_post(&top, posts[i], INK_MUTED);
    pane_label(&top, polar(eye, 3, M_PI_2 - prj_radians(value_of(s, ZOOM))), RIGHT_OF | PAST_HANDLE, INK_CAMERA,
               _("zoom"));
    pane_label(&top, pt(0, s->v[DOLLY]), LEFT_OF | PAST_HANDLE, INK_DEPTH, _("dolly"));
    handle_arc(s, &top, ZOOM, eye, 3, M_PI_2, -prj_radians(1));
    handle_line(s, &top, DOLLY, eye, pt(0, 1));
    stage_formula(s, "%s\n%s", lines[0], lines[1]);
}

/* ---- Challenges */

void pixels_draw_find_factor(stage *s)
{
    const pane top = draw_fitting(s, s->v[FOV] / 2, s->checked);
    const point end = moved(eye, pt(s->v[WIDTH] / 2, s->v[FACTOR]), 1 / pixels_per_unit);
    const double half = prj_radians((float)s->v[FOV] / 2);
    if (s->verdict.misconception == NO_TANGENT)
        pane_arc(&top, eye, end.y, M_PI_2 - half, M_PI_2 + half, WRONG(INK_TEXT));
    else if (s->checked && !s->verdict.solved)
        pane_path(&top, (point[]){{-end.x, end.y}, eye, end}, 3, WRONG(INK_TEXT));
    stage_formula(s, "@camera{f} = @frac{W}{2 tan @camera{a}}");
}

void pixels_draw_round(stage *s)
{
    const prj_screen screen = {value_of(s, WIDTH), value_of(s, HEIGHT), value_of(s, FACTOR_X), value_of(s, FACTOR_Y)};
    const view memory = draw_tube(s, &screen, s->checked, s->verdict.solved);
    const point middle = {screen.width / 2, screen.height / 2};
    const point right = pixel_of(&screen, on_circle(0)), bottom = pixel_of(&screen, on_circle(M_PI_2));
    pane_line(&memory.pane, middle, right, OBJECT(INK_CAMERA));
    pane_line(&memory.pane, middle, bottom, OBJECT(INK_CAMERA));
    pane_label(&memory.pane, right, RIGHT_OF | PAST_HANDLE, INK_CAMERA, say(s->c, "$f_x = %g$", screen.factor_x));
    pane_label(&memory.pane, bottom, BELOW | RIGHT_OF | PAST_HANDLE, INK_CAMERA,
               say(s->c, "$f_y = %g$", screen.factor_y));
    handle_line(s, &memory.pane, FACTOR_X, middle, pt(circle_slope, 0));
    handle_line(s, &memory.pane, FACTOR_Y, middle, pt(0, circle_slope));
    stage_formula(s, "@camera{f_x} = @frac{W}{2 tan @camera{a}} ~~~~~ @camera{f_y} = @frac{H}{2 (tan @camera{a}) / r}");
}
