/* The world is the screen formula's own: the eye is at the origin, x is right, y is down and z is ahead.
 *
 * From above, the screen is a ruler of pixels that stands its factor away from the eye. */
#include "course.h"
#include "stage/view.h"

enum {
    ANGLE,
    FACTOR,
    WIDTH,
    HEIGHT,
    X,
    Z,
    RATIO_FROM,
    ZOOM,
    DOLLY,
    FOV,
    FACTOR_X,
    FACTOR_Y
};

static const parameter parameters[] = {
    [ANGLE] = {"angle", "$a$", 28, 50, 35, 0.5, .ink = INK_CAMERA},
    [FACTOR] = {"factor", "$f$", 80, 750, 256, 1, .ink = INK_CAMERA},
    [WIDTH] = {"width", "width", 400, 720, 640, 8, .ink = INK_CAMERA},
    [HEIGHT] = {"height", "height", 280, 540, 480, 2, .ink = INK_CAMERA},
    [X] = {"x", "$x$", -4, 4, 2, 0.05, .ink = INK_TEXTURE},
    [Z] = {"z", "$z$", 3, 7.4, 6.5, 0.05, .ink = INK_TEXTURE},
    [RATIO_FROM] = {"ratio_from", "take $r$ from", 0, 1, 0, 1, .ink = INK_TEXT, .choices = "the pixel counts|the tube"},
    [ZOOM] = {"zoom", "$a$", 14, 45, 25, 0.5, .ink = INK_CAMERA},
    [DOLLY] = {"dolly", "dolly", 0, 2.6, 1, 0.05, .ink = INK_DEPTH},
    [FOV] = {"fov", "field of view", 50, 80, 60, 10, .ink = INK_CAMERA},
    [FACTOR_X] = {"factor_x", "$f_x$", 120, 480, 200, 1, .ink = INK_CAMERA},
    [FACTOR_Y] = {"factor_y", "$f_y$", 120, 400, 140, 1, .ink = INK_CAMERA},
};

enum {
    CIRCLE_POINTS = 64,
    BLOCK = 40 /* pixels to a square of the grid */
};

static const float pixels_per_unit = 100; /* the scale at which a ruler is drawn among the posts */
static const float eye_height = 1.2f, post_height = 2.2f, tube_ratio = 4.0f / 3;
static const float circle_slope = 0.45f; /* the ball's outline: its radius over its depth */
static const point eye = {0, 0};

/* With square pixels, unless `ratio` differs from width / height. All zero if refused, which no camera accepts. */
static prj_screen screen_of(double width, double height, float half_angle, double ratio)
{
    const float half_angle_y = prj_lens_fov_y(prj_lens_horizontal(2 * half_angle, (float)ratio, 1, 2)) / 2;
    prj_screen screen;
    return prj_screen_init(&screen, (float)width, (float)height, half_angle, half_angle_y) == PRJ_OK ? screen
                                                                                                     : (prj_screen){0};
}

static prj_screen square_screen(double width, double height, double degrees)
{
    return screen_of(width, height, prj_radians((float)degrees), width / height);
}

static prj_vec3 at_height(point from_above, double over_floor)
{
    return (prj_vec3){(float)from_above.x, eye_height - (float)over_floor, (float)from_above.y};
}

static point pixel_of(const prj_screen *screen, prj_vec3 at)
{
    const prj_vec3 window = prj_screen_project(screen, at).window;
    return pt(window.x, window.y);
}

/* The point at depth z that is so many degrees to the right of the line of sight. */
static point at_angle(double degrees, double z)
{
    return pt(z * tan(degrees * G_PI / 180), z);
}

static double column_of(const prj_screen *screen, point from_above)
{
    return pixel_of(screen, at_height(from_above, 0)).x;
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
    const point largest = {parameters[WIDTH].max, parameters[HEIGHT].max};
    const box room = box_fit(box_inset(area, 4, 4), largest.x / largest.y);
    const pane desk = pane_plot(s->c, room, pt(0, largest.y), pt(largest.x, 0));
    const view picture =
        display(s, (box){room.x, room.y, screen->width * desk.unit.x, screen->height * desk.unit.y}, screen, world);
    pane_axis(&picture.pane, pt(0, 0), pt(screen->width, 0), screen->width / 2, ABOVE);
    pane_axis(&picture.pane, pt(0, 0), pt(0, screen->height), screen->height / 2, LEFT_OF);
    handle_point(s, &desk, WIDTH, HEIGHT);
    return picture;
}

static pane from_above(stage *s, box area, double half_width, double deepest, double grid)
{
    const pane top = pane_diagram(s->c, captioned(s->c, area, "From above"), pt(-half_width, -0.07 * deepest),
                                  pt(half_width, deepest));
    pane_grid(&top, pt(grid, grid));
    pane_line(&top, eye, pt(0, deepest), FAINT(INK_MUTED));
    pane_marker(&top, eye, INK_CAMERA);
    pane_label(&top, eye, LEFT_OF | BELOW, INK_CAMERA, "eye");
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
    pane_arc(top, eye, radius, G_PI_2 - radians, G_PI_2, OBJECT(INK_CAMERA));
    pane_label(top, polar(eye, radius, G_PI_2 - radians), RIGHT_OF | BELOW, INK_CAMERA, label);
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

static void draw_prediction(stage *s)
{
    const double half_angle = 60;
    const prj_screen screen = square_screen(640, 480, half_angle);
    const point post = at_angle(half_angle / 2, 3);
    const double column = column_of(&screen, post);
    const scene world = scene_ahead(pt(-4, 5), post, 0);
    box rest = s->area;
    const view picture =
        show(s, cut_right(&rest, 0.42 * rest.width, 12), "The picture", &screen, s->answered ? &world : NULL);

    const pane top = from_above(s, rest, 3.6, 3.6, 0);
    draw_wedge(&top, eye, half_angle, INK_CAMERA);
    for (int degrees = -50; s->answered && degrees <= 50; degrees += 10)
        pane_line(&top, eye, at_angle(degrees, screen.factor_x / pixels_per_unit), FAINT(INK_CAMERA));
    pane_line(&top, eye, at_angle(half_angle / 2, s->answered ? post.y : 1), OBJECT(INK_TEXTURE));
    draw_angle(&top, half_angle, 0.7, "$60°$ to the edge");
    pane_arc(&top, eye, 1, G_PI / 3, G_PI_2, OBJECT(INK_TEXTURE));
    pane_label(&top, pt(0, 1.15), RIGHT_OF, INK_TEXTURE, "$30°$");
    const pane ruler = draw_ruler(&top, &screen);
    if (!s->answered)
        return;
    draw_post(&top, post, INK_TEXTURE);
    pane_label(&top, post, RIGHT_OF, INK_TEXTURE, "post");
    pane_marker(&ruler, pt(column, 0), INK_CAMERA);
    pane_line(&picture.pane, pt(480, 0), pt(480, 480), WRONG(INK_TEXT));
    pane_label(&picture.pane, pt(480, 60), RIGHT_OF, INK_TEXT, "halfway");
    pane_label(&picture.pane, pixel_of(&screen, at_height(post, post_height)), ABOVE, INK_TEXTURE,
               say(s->c, "$%.0f$", column));
}

/* Whether the edge of a view lands on the edge of the screen, within three pixels. */
static bool fits(const prj_screen *screen, double half_angle)
{
    return fabs(column_of(screen, at_angle(half_angle, 1)) - screen->width) <= 3;
}

static prj_screen guessed_screen(const double *v)
{
    return (prj_screen){(float)v[WIDTH], (float)v[WIDTH] / tube_ratio, (float)v[FACTOR], (float)v[FACTOR]};
}

/* A ruler to slide, and a post on each edge of the wedge that it should span. */
static pane draw_fitting(stage *s, double half_angle, bool revealed)
{
    const prj_screen screen = guessed_screen(s->v);
    const point posts[] = {at_angle(-half_angle, 5.8), at_angle(half_angle, 5.8)};
    const scene world = scene_ahead(posts[0], posts[1], 0);
    box rest = s->area;
    const view picture =
        show(s, cut_right(&rest, 0.42 * rest.width, 12), "The picture", &screen, revealed ? &world : NULL);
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
    pane_measure(&ruler, pt(-130, -screen.factor_x), pt(-130, 0), LEFT_OF, INK_CAMERA,
                 say(s->c, "$f = %.0f$", s->v[FACTOR]));
    pane_line(&ruler, pt(-130, 0), pt(0, 0), FAINT(INK_CAMERA));
    handle_line(s, &top, FACTOR, pt(-(screen.width / 2 + 130) / pixels_per_unit, 0), pt(0, 1 / pixels_per_unit));
    return top;
}

static void draw_factor(stage *s)
{
    const double a = s->v[ANGLE];
    const pane top = draw_fitting(s, a, true);
    handle_arc(s, &top, ANGLE, eye, 2.2, G_PI_2, -prj_radians(1));
    const prj_screen screen = guessed_screen(s->v);
    const double reach = column_of(&screen, at_angle(a, 1)) - screen.width / 2;
    const char *verdict_line =
        fits(&screen, a)
            ? say(s->c, "@camera{f} = @frac{W}{2 tan @camera{a}} = @frac{%g}{2 tan @camera{%g°}} = @camera{%s}",
                  s->v[WIDTH], a, num(s->c, square_screen(screen.width, screen.height, a).factor_x, 1))
            : say(s->c, "@words{edge of the screen} = W / 2 = %g", s->v[WIDTH] / 2);
    stage_formula(s,
                  "@words{edge of the view} = @camera{f} tan @camera{a} = @camera{%.0f} tan @camera{%g°} = %s\n"
                  "%s",
                  s->v[FACTOR], a, num(s->c, reach, 0), verdict_line);
}

static void draw_classic(stage *s)
{
    canvas *c = s->c;
    const double a = s->v[ANGLE];
    const prj_screen screen = square_screen(s->v[WIDTH], s->v[HEIGHT], a);
    const point post = {s->v[X], s->v[Z]}, other_post = {-2, 7};
    const prj_vec3 tip = at_height(post, post_height);
    const point pixel = pixel_of(&screen, tip);
    const scene world = scene_ahead(other_post, post, 0);
    box rest = s->area;
    const view picture = show_window(s, cut_right(&rest, 0.45 * rest.width, 12), "The window", &screen, &world);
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
    handle_arc(s, &top, ANGLE, eye, 2.2, G_PI_2, -prj_radians(1));
    handle_point(s, &top, X, Z);

    stage_formula(s,
                  "@camera{u} = @camera{f_x} · @texture{x} / @depth{z} + w / 2 = @camera{%.1f} · (@texture{%s}) / "
                  "@depth{%.2f} + %g = @camera{%s}\n"
                  "@camera{v} = @camera{f_y} · @texture{y} / @depth{z} + h / 2 = @camera{%.1f} · (@texture{%s}) / "
                  "@depth{%.2f} + %g = @camera{%s}\n"
                  "@camera{f_x} = @frac{w}{2 tan @camera{a}} = @frac{%g}{2 tan @camera{%g°}} = @camera{%.1f} ~~~ "
                  "@words{square pixels:}~ @camera{f_y} = @camera{f_x}",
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
        outline[i] = pixel_of(screen, on_circle(2 * G_PI * i / (double)CIRCLE_POINTS));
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
    box rest = s->area;
    const view memory =
        show_window(s, cut_left(&rest, rest.width / 2, 0),
                    say(s->c, "In memory: %g × %g pixels", screen->width, screen->height), screen, NULL);
    draw_outline(&memory, screen, SUBJECT(INK_TEXT));

    const view tube = show(s, rest, "On a 4:3 tube", screen, revealed ? &world : NULL);
    if (!revealed)
        return memory;
    draw_outline(&tube, screen, right ? SUBJECT(INK_TEXT) : WRONG(INK_TEXT));
    pane_verdict(&tube.pane, right);
    const double oval = oval_on_tube(screen);
    pane_label(&tube.pane, pt(screen->width / 2, screen->height / 2), CENTRED, INK_TEXT,
               right || fabs(oval - 1) < 0.005
                   ? "round"
                   : say(s->c, "%.0f%% too %s", 100 * (fmax(oval, 1 / oval) - 1), oval > 1 ? "tall" : "wide"));
    stage_probe(s, &tube.camera, NULL, prj_scale(on_circle(-G_PI_2), depth));
    return memory;
}

static void draw_oval(stage *s)
{
    const double width = s->v[WIDTH], height = s->v[HEIGHT], ratio = s->v[RATIO_FROM] > 0 ? tube_ratio : width / height;
    const prj_screen screen = screen_of(width, height, prj_radians(45), ratio);
    const view memory = draw_tube(s, &screen, true, fabs(oval_on_tube(&screen) - 1) < 0.005);
    const point radii = circle_radii(&screen);
    pane_label(&memory.pane, pt(width / 2, height / 2), CENTRED, INK_TEXT,
               say(s->c, "%.0f × %.0f px", 2 * radii.x, 2 * radii.y));
    stage_formula(
        s,
        "r = %s = %.3f ~~~~ @camera{f_x} = @frac{W}{2 tan @camera{a}} = @frac{%g}{2 tan @camera{45°}} = @camera{%.1f}\n"
        "@camera{f_y} = @frac{H}{2 (tan @camera{a}) / r} = @frac{%g}{2 (tan @camera{45°}) / %.3f} = @camera{%.1f}",
        s->v[RATIO_FROM] > 0 ? "@frac{4}{3}" : "@frac{W}{H}", ratio, width, screen.factor_x, height, ratio,
        screen.factor_y);
}

/* ---- Zoom and dolly */

static void draw_zoom_and_dolly(stage *s)
{
    canvas *c = s->c;
    const double wide = 40, angles[] = {s->v[ZOOM], wide}, advances[] = {0, s->v[DOLLY]};
    const point posts[] = {{-0.8, 4}, {1.6, 8}};
    box rest = s->area;
    const pane top = from_above(s, cut_left(&rest, 0.3 * rest.width, 0), 3.5, 8.7, 0);
    const char *lines[2];
    for (int i = 0; i < 2; i++) {
        const prj_screen screen = square_screen(640, 480, angles[i]);
        const scene world = scene_ahead(posts[0], posts[1], advances[i]);
        const view picture =
            show(s, cut_left(&rest, 0.35 * s->area.width, 0),
                 i ? "@depth{Dolly: the depths change}" : "@camera{Zoom: the angle changes}", &screen, &world);
        draw_wedge(&top, pt(0, advances[i]), angles[i], i ? INK_DEPTH : INK_CAMERA);
        double tall[2];
        for (int post = 0; post < 2; post++) {
            const point foot = moved(posts[post], pt(0, -advances[i]), 1);
            tall[post] = pixel_of(&screen, at_height(foot, 0)).y - pixel_of(&screen, at_height(foot, post_height)).y;
        }
        lines[i] = say(c,
                       "@%s{@words{%s}} ~~ @frac{@words{near post}}{@words{far post}} = @frac{%s ~@words{px}}{%s "
                       "~@words{px}} = %s",
                       i ? "depth" : "camera", i ? "dolly" : "zoom", num(c, tall[0], 0), num(c, tall[1], 0),
                       num(c, tall[0] / tall[1], 2));
        if (i == 0)
            stage_probe(s, &picture.camera, NULL, at_height(posts[1], post_height));
    }
    for (int i = 0; i < 2; i++)
        draw_post(&top, posts[i], INK_MUTED);
    pane_label(&top, polar(eye, 3, G_PI_2 - prj_radians(value_of(s, ZOOM))), RIGHT_OF | PAST_HANDLE, INK_CAMERA,
               "zoom");
    pane_label(&top, pt(0, s->v[DOLLY]), LEFT_OF | PAST_HANDLE, INK_DEPTH, "dolly");
    handle_arc(s, &top, ZOOM, eye, 3, G_PI_2, -prj_radians(1));
    handle_line(s, &top, DOLLY, eye, pt(0, 1));
    stage_formula(s, "%s\n%s", lines[0], lines[1]);
}

/* ---- Challenges */

enum {
    WHOLE_ANGLE = 1,
    NOTHING_HALVED,
    NO_TANGENT,
    SQUARE_PIXELS,
    SAME_ANGLE
};

static bool close_to(double value, double wanted)
{
    return fabs(value - wanted) <= fmax(0.02 * wanted, 4); /* a mouse moves a factor by 2 or 3 at a time */
}

static double factor_for(const double *v, mistake fault)
{
    return screen_of(v[WIDTH], v[HEIGHT], mistaken_half_angle(fault, prj_radians((float)v[FOV] / 2)), 1).factor_x;
}

static void pose_factor(GRand *random, double *v)
{
    v[WIDTH] = random_multiple(random, 480, 640, 80);
    v[FOV] = random_multiple(random, 50, 70, 10);
    v[FACTOR] = 300;
}

static void solve_factor(double *v)
{
    v[FACTOR] = factor_for(v, MISTAKE_NONE);
}

static verdict check_factor(const double *v)
{
    const prj_screen screen = guessed_screen(v);
    const double f = v[FACTOR], whole = factor_for(v, MISTAKE_HALF_ANGLE);
    if (fits(&screen, v[FOV] / 2))
        return verdict_right("Yes: $%g / (2 tan %g°) = %.1f$. The edges of the view land on the edges of the screen.",
                             v[WIDTH], v[FOV] / 2, factor_for(v, MISTAKE_NONE));
    if (close_to(f, whole))
        return verdict_wrong(WHOLE_ANGLE, "That takes the whole field of view for $a$, so the camera sees twice the "
                                          "angle. $a$ runs from the middle to one edge.");
    if (close_to(f, 2 * whole))
        return verdict_wrong(NOTHING_HALVED, "That is the whole width over the tangent of the whole angle. The halves "
                                             "do not cancel: only half the wedge is a right-angled triangle.");
    if (close_to(f, v[WIDTH] / prj_radians((float)v[FOV])))
        return verdict_wrong(NO_TANGENT, "That shares the pixels evenly over the angle, which would need a curved "
                                         "screen. A flat one needs the tangent.");
    return verdict_wrong(0, "The edge of the view lands at column %.0f, not %g, so $f$ is too %s.",
                         column_of(&screen, at_angle(v[FOV] / 2, 1)), v[WIDTH],
                         f > factor_for(v, MISTAKE_NONE) ? "large" : "small");
}

static void draw_find_factor(stage *s)
{
    const pane top = draw_fitting(s, s->v[FOV] / 2, s->checked);
    const point end = moved(eye, pt(s->v[WIDTH] / 2, s->v[FACTOR]), 1 / pixels_per_unit);
    const double half = prj_radians((float)s->v[FOV] / 2);
    if (s->verdict.misconception == NO_TANGENT)
        pane_arc(&top, eye, end.y, G_PI_2 - half, G_PI_2 + half, WRONG(INK_TEXT));
    else if (s->checked && !s->verdict.solved)
        pane_path(&top, (point[]){{-end.x, end.y}, eye, end}, 3, WRONG(INK_TEXT));
    stage_formula(s, "@camera{f} = @frac{W}{2 tan @camera{a}}");
}

static prj_screen tube_screen(const double *v)
{
    return screen_of(v[WIDTH], v[HEIGHT], prj_radians(45), tube_ratio);
}

static void pose_round(GRand *random, double *v)
{
    v[WIDTH] = random_multiple(random, 640, 720, 80);
    v[HEIGHT] = random_multiple(random, 360, 420, 20);
}

static void solve_round(double *v)
{
    v[FACTOR_X] = tube_screen(v).factor_x;
    v[FACTOR_Y] = tube_screen(v).factor_y;
}

static verdict check_round(const double *v)
{
    const prj_screen wanted = tube_screen(v);
    if (!close_to(v[FACTOR_X], wanted.factor_x))
        return verdict_wrong(0, "Start with $f_x$, which must fit 90° to the %g columns. Here $a$ is 45°.", v[WIDTH]);
    if (close_to(v[FACTOR_Y], wanted.factor_y))
        return verdict_right(
            "Yes: %g and %.1f. The ball is oval in memory, so that the tube's tall pixels make it round.",
            wanted.factor_x, wanted.factor_y);
    if (close_to(v[FACTOR_Y], v[FACTOR_X]))
        return verdict_wrong(
            SQUARE_PIXELS,
            "Equal factors assume square pixels. The ball is round in memory, and the tube stretches it upwards.");
    if (close_to(v[FACTOR_Y], screen_of(v[WIDTH], v[HEIGHT], prj_radians(45), 1).factor_y))
        return verdict_wrong(
            SAME_ANGLE,
            "That fits 90° from top to bottom too, as if the tube were square. It is wider than it is tall, by $r$.");
    return verdict_wrong(0, "$f_x$ is right, but the ball is too %s. Take $r$ from the shape of the tube.",
                         v[FACTOR_Y] > wanted.factor_y ? "tall" : "wide");
}

static void draw_round(stage *s)
{
    const prj_screen screen = {value_of(s, WIDTH), value_of(s, HEIGHT), value_of(s, FACTOR_X), value_of(s, FACTOR_Y)};
    const view memory = draw_tube(s, &screen, s->checked, s->verdict.solved);
    const point middle = {screen.width / 2, screen.height / 2};
    const point right = pixel_of(&screen, on_circle(0)), bottom = pixel_of(&screen, on_circle(G_PI_2));
    pane_line(&memory.pane, middle, right, OBJECT(INK_CAMERA));
    pane_line(&memory.pane, middle, bottom, OBJECT(INK_CAMERA));
    pane_label(&memory.pane, right, RIGHT_OF | PAST_HANDLE, INK_CAMERA, say(s->c, "$f_x = %g$", screen.factor_x));
    pane_label(&memory.pane, bottom, BELOW | RIGHT_OF | PAST_HANDLE, INK_CAMERA,
               say(s->c, "$f_y = %g$", screen.factor_y));
    handle_line(s, &memory.pane, FACTOR_X, middle, pt(circle_slope, 0));
    handle_line(s, &memory.pane, FACTOR_Y, middle, pt(0, circle_slope));
    stage_formula(s, "@camera{f_x} = @frac{W}{2 tan @camera{a}} ~~~~~ @camera{f_y} = @frac{H}{2 (tan @camera{a}) / r}");
}

const lesson pixels_lesson = {
    .name = "pixels",
    .title = "From angles to pixels",
    .insight = "Choose the factor that sends the edge of the view to the edge of the screen.",
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = "halfway to the edge",
                .text = "A real @camera{screen} is a row of pixels, here numbered from 0 to 640. This camera sees a "
                        "@camera{wedge} that reaches 60° to each side. A @texture{post} stands 30° to the right: by "
                        "angle, halfway from the middle to the edge. In which column of pixels does it appear?",
                .draw = draw_prediction,
                .question =
                    &(const question){
                        {{"At 480, halfway to the edge", "That would need a curved screen. On a flat one, rays 10° "
                                                         "apart crowd in the middle and spread out towards the edges."},
                         {"Further out than 480", "The other way round: the outer rays strike the screen at a slant, "
                                                  "and use up most of its pixels."},
                         {"Nearer the middle than 480", "Only a third of the way. Pixels are even in $x / z$, which is "
                                                        "the tangent of the angle, not in the angle itself."}},
                        3},
            },
            {
                .title = "A guessed factor does not fit",
                .text = "Measured in pixels, the screen has width $W$ and depth @camera{$f$}, the factor. A point "
                        "lands $@camera{f} · x / z$ from its middle. The posts are on the edges of the @camera{wedge}, "
                        "where $x / z$ is $tan @camera{a}$, so they belong on the picture's edges. Drag @camera{$f$} "
                        "until the screen just spans the wedge.",
                .draw = draw_factor,
                .controls = "factor angle",
                .code = "/* the angles run from the middle to the edge */\n"
                        "prj_screen screen;\n"
                        "if (prj_screen_init(&screen, 640, 480,\n"
                        "                    half_angle_x, half_angle_y) == PRJ_OK)\n"
                        "    f = screen.factor_x;",
            },
            {
                .title = "The classic formula",
                .text = "Pixels $(@camera{u}, @camera{v})$ count from the top left, so @texture{$y$} now runs down, "
                        "and we add half the window, $w$ by $h$. One factor works across and one down. These are the "
                        "usual letters, but later lessons use $w$, $u$ and $v$ for other things. Drag the "
                        "@texture{post}, the @camera{wedge's edge} and the @camera{window's corner}.",
                .draw = draw_classic,
                .controls = "angle x z width height",
                .code = "prj_projected seen = prj_screen_project(&screen, point);\n"
                        "if (!seen.outside)\n"
                        "    plot(seen.window.x, seen.window.y); /* u, v */",
            },
            {
                .title = "When pixels are not square",
                .text = "An old television tube stretches any $W × H$ pixels over 4:3 glass. A picture $r$ times wider "
                        "than tall sees $r$ times less upwards, which sets @camera{$f_y$}. Take $r$ from the pixel "
                        "counts, and the ball turns oval. Drag the @camera{corner} until it is round. Then take $r$ "
                        "from the tube, and drag again.",
                .draw = draw_oval,
                .controls = "width height ratio_from",
                .start = "height=400",
                .code = "/* the ratio is the glass's, not 640.0f / 400 */\n"
                        "if (prj_screen_init_ratio(&screen, 640, 400, prj_radians(45),\n"
                        "                          4.0f / 3) == PRJ_OK)\n"
                        "    f_y = screen.factor_y; /* 266.7 */",
            },
            {
                .title = "Zooming is not moving closer",
                .text = "There are two ways to make the near post larger. @camera{Zoom} narrows the wedge: that raises "
                        "the factor, and everything grows alike. A @depth{dolly} moves the eye forward: that takes the "
                        "same amount off every depth, so near things grow faster. Drag each until the near posts "
                        "match, then compare the far ones.",
                .draw = draw_zoom_and_dolly,
                .controls = "zoom dolly",
                .code = "/* zoom: a new factor */\n"
                        "if (prj_screen_init_ratio(&zoomed, 640, 480, narrower,\n"
                        "                          4.0f / 3) == PRJ_OK)\n"
                        "    seen = prj_screen_project(&zoomed, point);\n\n"
                        "/* dolly: new depths */\n"
                        "point.z -= advance;\n"
                        "seen = prj_screen_project(&screen, point);",
            },
            {
                .title = "find the factor",
                .text = "A window is $W = #{width}$ pixels wide. Its field of view, the whole angle from the left edge "
                        "to the right, is to be @camera{#{fov}°}. Work out the factor @camera{$f$}, and drag the "
                        "@camera{screen} to it. The wedge stays hidden until you check.",
                .draw = draw_find_factor,
                .controls = "factor",
                .challenge = &(const challenge){"factor", pose_factor, solve_factor, check_factor},
            },
            {
                .title = "keep the ball round",
                .text = "A game draws #{width} × #{height} pixels on a 4:3 tube, and sees @camera{90°} from the left "
                        "edge to the right. Work out both factors, @camera{$f_x$} and @camera{$f_y$}, and drag the "
                        "ball's outline to set them. The tube stays off until you check.",
                .draw = draw_round,
                .controls = "factor_x factor_y",
                .challenge = &(const challenge){"round", pose_round, solve_round, check_round},
            },
        },
};
