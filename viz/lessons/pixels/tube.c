/* Pixels that are not square. */
#include "picture.h"

enum {
    CIRCLE_POINTS = 64
};

static const float ball_depth = 2.8f;

/* `slope` is the radius of the ball's outline over its depth. */
static prj_vec3 on_outline(float slope, double radians)
{
    const point at = polar(pt(0, 0), slope, radians);
    return (prj_vec3){(float)at.x, (float)at.y, 1};
}

/* The ball's height over its width, as a ruler on the tube measures them. */
static double oval_on_tube(const prj_screen *screen)
{
    return (screen->factor_y / screen->height) / (tube_aspect * screen->factor_x / screen->width);
}

static void draw_pixel_grid(const view *picture, const prj_screen *screen)
{
    const double block = round_spacing(screen->width / 2);
    pane_grid(&picture->pane, pt(block, block));
}

static void draw_outline(const view *picture, const prj_screen *screen, float slope, pen with)
{
    point outline[CIRCLE_POINTS];
    for (int i = 0; i < CIRCLE_POINTS; i++)
        outline[i] = pixel_of(screen, on_outline(slope, 2 * M_PI * i / (double)CIRCLE_POINTS));
    pane_outline(&picture->pane, outline, CIRCLE_POINTS, with);
}

static const char *shape_name(canvas *c, double oval)
{
    const double excess = 100 * (fmax(oval, 1 / oval) - 1);
    return excess < 0.5 ? _("round")
           : oval > 1   ? say(c, _("%.0f%% too tall"), excess)
                        : say(c, _("%.0f%% too wide"), excess);
}

/* The pixels as the program counts them, and as a 4:3 tube shows them. */
static void draw_tube(stage *s, const prj_screen *screen, double half_angle, bool revealed, bool right)
{
    canvas *c = s->c;
    const float slope = 0.45f * (float)at_angle(half_angle, 1).x;
    scene world = scene_empty();
    scene_add_floor(&world, HORIZON);
    scene_add_sphere(&world, (prj_vec3){0, eye_height, -ball_depth}, ball_depth * slope / hypotf(1, slope), TINT_CLAY);
    box panes[2];
    cut_columns(s->area, 0, 2, panes);
    STAGE_PANES(s, {&panes[0], STACKED_PICTURE}, {&panes[1], STACKED_PICTURE});
    const scene *shown = revealed ? &world : NULL;
    const view memory = pixels_show_viewport(
        s, panes[0], say(c, _("In memory: %g × %g pixels"), screen->width, screen->height), screen, shown);
    const view tube = pixels_show(s, panes[1], _("On a 4:3 tube"), screen, shown);
    draw_pixel_grid(&memory, screen);
    if (!revealed)
        return;
    draw_pixel_grid(&tube, screen);
    draw_outline(&memory, screen, slope, OBJECT(INK_TEXT));
    draw_outline(&tube, screen, slope, right ? SUBJECT(INK_TEXT) : WRONG(INK_TEXT));
    pane_verdict(&tube.pane, right);
    const point middle = {screen->width / 2, screen->height / 2};
    pane_label(&tube.pane, middle, CENTRED, INK_TEXT, right ? _("round") : shape_name(c, oval_on_tube(screen)));
    draw_label(c, panes[0], pane_to_page(&memory.pane, middle), CENTRED, LABEL_SIZE, INK_TEXT,
               say(c, _("%.0f × %.0f px"), 2 * slope * screen->factor_x, 2 * slope * screen->factor_y));
    stage_probe(s, &tube.camera, NULL, prj_scale(on_outline(slope, -M_PI_2), ball_depth));
}

void pixels_draw_oval(stage *s)
{
    const double width = s->v[WIDTH], height = s->v[HEIGHT];
    const point shape = s->v[RATIO_FROM] > 0 ? pt(4, 3) : pt(width, height);
    const prj_screen screen = screen_of(width, height, prj_radians(45), shape.x / shape.y);
    draw_tube(s, &screen, 45, true, fabs(oval_on_tube(&screen) - 1) < 0.005);
    const double tangent = as_shown(shape.y / shape.x, 5);
    stage_formula(s,
                  _("@camera{f_x} = @frac{W}{2 tan(@camera{θ_x/2})} = @frac{%g}{2 tan @camera{45°}} = @camera{%.1f}\n"
                    "tan(@camera{θ_y/2}) = tan(@camera{θ_x/2}) / @words{aspect} = 1 / @lit{(%g / %g)} = %.7g\n"
                    "@camera{f_y} = @frac{H}{2 tan(@camera{θ_y/2})} = @frac{%g}{2 · %.7g} = @camera{%.1f}"),
                  width, worked_focal(width, 45), shape.x, shape.y, tangent, height, tangent, height / (2 * tangent));
}

void pixels_draw_round(stage *s)
{
    const double half = s->v[FOV] / 2;
    const prj_screen screen = {value_of(s, WIDTH), value_of(s, HEIGHT), value_of(s, FACTOR_X), value_of(s, FACTOR_Y)};
    draw_tube(s, &screen, half, s->checked && fminf(screen.factor_x, screen.factor_y) >= 1, s->verdict.solved);
    if (s->checked)
        stage_formula(s,
                      "@camera{f_x} = @frac{%g}{2 tan %g°} = @camera{%.1f} ~~~ @camera{f_y} = @frac{4}{3} · "
                      "@frac{%g}{2 tan %g°} = @camera{%.1f}",
                      s->v[WIDTH], half, worked_focal(s->v[WIDTH], half), s->v[HEIGHT], half,
                      worked_focal(s->v[HEIGHT] * 4 / 3, half));
    else
        stage_formula(s, _("@frac{tan(@camera{θ_x/2})}{tan(@camera{θ_y/2})} = @words{aspect}"));
}
