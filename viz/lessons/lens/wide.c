/* The steps that look far from the axis, where the polynomial fails and a fisheye takes over. */
#include "photograph.h"

static const double widest_r = 2.5;

static point on_polynomial(double r, const void *camera)
{
    return pt(r, pixel_of(camera, (prj_vec3){(float)r, 0, 1}).x);
}

/* Returns the bent distance at the handle. */
static double draw_polynomial(stage *s, box area, const prj_distortion *bend, double edge)
{
    const real_camera unit = {pinhole_of(PRJ_OPENGL, OPENCV_AXES, UNIT_INTRINSICS), blind_bend(*bend)};
    const pane chart =
        pane_chart(s->c, area, pt(0, -0.75), pt(widest_r, 1.25), pt(0.5, 0.5), "@texture{$r$}", _("@camera{bent}"));
    const double turn = fmin(sqrtf(bend->q_limit), widest_r);
    pane_fill(&chart, (point[]){{0, -edge}, {widest_r, -edge}, {widest_r, edge}, {0, edge}}, 4, INK_CAMERA, WASH);
    pane_label(&chart, pt(0, -edge), RIGHT_OF | ABOVE, INK_CAMERA, _("in the picture"));
    pane_curve(&chart, on_polynomial, &unit, 0, turn, 41, SUBJECT(INK_CAMERA));
    if (turn < widest_r) {
        pane_curve(&chart, on_polynomial, &unit, turn, widest_r, 41, WRONG(INK_TEXT));
        pane_marker(&chart, on_polynomial(turn, &unit), INK_CAMERA);
        pane_label(&chart, on_polynomial(turn, &unit), ABOVE | PAST_HANDLE, INK_CAMERA,
                   say(s->c, _("turns at %.2f"), turn));
    }
    handle_track(s, &chart, RADIUS, on_polynomial, &unit);
    return on_polynomial(s->v[RADIUS], &unit).y;
}

/* From above, with the eye at the origin, a direction's place on the unit circle. */
static point from_above(prj_vec3 direction)
{
    const prj_vec3 unit = prj_normalize(direction);
    return pt(unit.x, unit.z);
}

/* The angle from the axis to the picture's right edge, or to the turn if the lens stops short of that. */
static double half_view(const real_camera *camera)
{
    const prj_viewport port = camera->pinhole.viewport;
    const prj_vec3 ray = ray_of(camera, pt(port.width - 0.5, (port.height - 1) / 2));
    return isnan(ray.x) ? atanf(sqrtf(camera->bend.q_limit)) : fabsf(atan2f(ray.x, ray.z));
}

static void draw_view_wedge(const pane *top, double half_angle)
{
    point outline[26] = {{0, 0}};
    for (int i = 0; i <= 24; i++)
        outline[i + 1] = polar(outline[0], 1, M_PI_2 + half_angle * (i / 12.0 - 1));
    for (size_t i = 0; i < COUNT_OF(outline); i++)
        canvas_line_to(top->c, pane_to_page(top, outline[i]));
    canvas_fill(top->c, INK_CAMERA, WASH);
    pane_path(top, (point[]){outline[1], outline[0], outline[25]}, 3, OBJECT(INK_CAMERA));
    pane_marker(top, outline[0], INK_CAMERA);
}

void lens_draw_turning(stage *s)
{
    box graph = s->area, plan = cut_left(&graph, 0.25 * s->area.width, 16),
        last = cut_right(&graph, 0.4 * s->area.width, 8);
    STAGE_PANES(s, {&plan, 280}, {&graph, DIAGRAM_HEIGHT}, {&last, PICTURE_HEIGHT});
    const prj_intrinsics K = intrinsics_of(s->v);
    const double r = s->v[RADIUS], k_1 = s->v[K_1], k_2 = s->v[K_2];
    const real_camera camera = {pinhole_of(PRJ_OPENGL, OPENCV_AXES, K), radial_bend(k_1, k_2)};
    const real_camera careless = {camera.pinhole, blind_bend(camera.bend)};
    const prj_vec3 target = {(float)r, 0, 1};
    const point pixel = pixel_of(&careless, target);
    const bool ghost = !is_finite_point(pixel_of(&camera, target)) && pixel.x >= -0.5 && pixel.x <= K.width - 0.5;

    const pane top = pane_diagram(s->c, captioned(s->c, plan, _("From above")), pt(-0.8, -0.2), pt(1.1, 1.25));
    draw_view_wedge(&top, half_view(&camera));
    pane_label(&top, pt(0, 0), BELOW, INK_CAMERA, _("eye"));
    pane_line(&top, pt(0, 0), from_above(target), SUBJECT(INK_TEXTURE));
    pane_marker(&top, from_above(target), INK_TEXTURE);
    pane_label(&top, from_above(target), ghost ? ABOVE : ABOVE | RIGHT_OF, INK_TEXTURE, _("point"));

    const double bent = draw_polynomial(s, graph, &camera.bend, K.width / 2 / K.fx);
    const pane picture = image_pane(s, last, _("Where the polynomial puts the point"), K);
    photograph_draw(&picture, &(real_camera){pinhole_of(PRJ_OPENGL, FACING_THE_GATE, K), camera.bend});
    picture_marker(&picture, pixel, INK_TEXTURE);
    if (ghost) {
        const point false_ray = from_above(ray_of(&camera, pixel));
        pane_line(&top, pt(0, 0), false_ray, WRONG(INK_TEXT));
        pane_label(&top, false_ray, ABOVE, INK_TEXT, _("✗ ghost"));
        pane_arc(&picture, pixel, 18 / picture.unit.x, 0, 2 * M_PI, WRONG(INK_TEXT));
        pane_label(&picture, moved(pixel, pt(0, 14), 1 / -picture.unit.x), ABOVE, INK_TEXT, _("✗ ghost"));
    }

    stage_formula(
        s,
        _("@camera{@words{bent}} = @texture{r} (1 + @camera{k_1} @texture{r}^2 + @camera{k_2} @texture{r}^4)\n= "
          "@texture{%g} · (1 %s @camera{%g} · @texture{%g}^2 %s @camera{%g} · @texture{%g}^4) ≈ @camera{%s}"),
        r, k_1 < 0 ? "-" : "+", fabs(k_1), r, k_2 < 0 ? "-" : "+", fabs(k_2), r, num(s->c, bent, 3));
}

/* A picture, over the wedge that it covers. Returns its field of view, in degrees. */
static double draw_lens(stage *s, box area, const char *caption, prj_distortion bend)
{
    static const grid wall = {12, 12, 0.5f};
    const prj_intrinsics K = intrinsics_of(s->v);
    const real_camera camera = {pinhole_of(PRJ_OPENGL, OPENCV_AXES, K), bend};
    const pane picture = image_pane(
        s, cut_top(&area, fmin(0.75 * area.width + (double)CAPTION_HEIGHT, 0.75 * area.height), 6), caption, K);
    if (s->v[SHOW_GRID] > 0) {
        image_grid(&picture, &camera, NULL, wall, OBJECT(INK_CAMERA));
    } else {
        prj_pose close = FACING_THE_GATE;
        close.eye.z = 2.7f;
        photograph_draw(&picture, &(real_camera){pinhole_of(PRJ_OPENGL, close, K), bend});
    }
    const double half_angle = half_view(&camera), degrees = half_angle * 360 / M_PI;
    const double behind = fmax(-cos(half_angle), 0.15);
    const pane top = pane_diagram(s->c, area, pt(-1.05, -behind - 0.05), pt(1.05, 1.05));
    draw_view_wedge(&top, half_angle);
    pane_label(&top, pt(0, 0.6), CENTRED, INK_CAMERA, say(s->c, "$θ = %.0f°$", degrees));
    return degrees;
}

void lens_draw_fisheye(stage *s)
{
    /* A ratio of polynomials, which stays a barrel however wide the view. */
    static const double barrel[8] = {[0] = 0.09, [5] = 0.22};
    box columns[3];
    cut_columns(s->area, 16, 3, columns);
    const double height = PICTURE_HEIGHT + 130;
    STAGE_PANES(s, {&columns[0], height}, {&columns[1], height}, {&columns[2], height});
    const double pinhole = draw_lens(s, columns[0], _("Pinhole"), radial_bend(0, 0));
    draw_lens(s, columns[1], _("Barrel"), sure_distortion("opencv", barrel, 8));
    const double fisheye = draw_lens(s, columns[2], _("Fisheye"), sure_distortion("fisheye", (const double[4]){0}, 4));
    stage_formula(s,
                  _("@words{pinhole:}~tan(@camera{θ}/2) = %g / @camera{%g} ~~~ @camera{θ} = @camera{%.0f°}\n"
                    "@words{fisheye:}~@camera{θ}/2 = %g / @camera{%g}~@words{radians} ~~~ @camera{θ} = @camera{%.0f°}"),
                  VIEWPORT.width / 2, s->v[FOCAL], pinhole, VIEWPORT.width / 2, s->v[FOCAL], fisheye);
}
