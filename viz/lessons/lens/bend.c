/* The steps that show a grid: what the bend is, where it comes in a camera, and how it is measured. */
#include "photograph.h"

static const grid sheet = {8, 6, 0.2f};

/* The plane z = 1, with y down. */
static pane plane_pane(stage *s, box area, const char *caption)
{
    const box frame = image_pane(s, area, caption, (prj_intrinsics){1, 1, 0, 0, 4, 3}).area;
    return pane_plot(s->c, frame, pt(-0.92, 0.69), pt(0.92, -0.69));
}

static void draw_three_lines(const pane *p, double k_1)
{
    static const prj_vec3 ends[][2] = {{{-0.8f, -0.6f, 1}, {0.8f, -0.6f, 1}},
                                       {{0.8f, -0.6f, 1}, {0.8f, 0.6f, 1}},
                                       {{-0.8f, -0.6f, 1}, {0.8f, 0.6f, 1}}};
    const real_camera camera = real_camera_of(OPENCV_AXES, UNIT_INTRINSICS, k_1);
    image_grid(p, &camera, NULL, sheet, HAIRLINE(INK_MUTED));
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        image_line(p, &camera, ends[i][0], ends[i][1], (pen){.ink = INK_TEXTURE, .width = 4});
    pane_marker(p, pt(0, 0), INK_CAMERA);
    pane_label(p, pt(0, 0), LEFT_OF | BELOW, INK_CAMERA, _("centre"));
}

void lens_draw_prediction(stage *s)
{
    box halves[2];
    image_halves(s, halves);
    const pane ideal = plane_pane(s, halves[0], _("Through a pinhole"));
    const pane real = plane_pane(s, halves[1], _("Through a wide-angle lens"));
    draw_three_lines(&ideal, 0);
    if (!s->answered) {
        draw_text(s->c, real.area, 0.5, 64, INK_MUTED, "?");
        return;
    }
    draw_three_lines(&real, s->v[K_1]);
    const real_camera camera = real_camera_of(OPENCV_AXES, UNIT_INTRINSICS, s->v[K_1]);
    for (int i = 0; i < 4; i++) {
        const point corner = {i & 1 ? 0.8 : -0.8, i & 2 ? 0.6 : -0.6};
        const point bent = pixel_of(&camera, (prj_vec3){(float)corner.x, (float)corner.y, 1});
        pane_arrow(&real, corner, between(corner, bent, 0.9), OBJECT(INK_CAMERA));
    }
}

static prj_vec3 followed_point(const stage *s)
{
    return (prj_vec3){value_of(s, ACROSS), value_of(s, DOWN), 1};
}

/* The grid and the point, before and after the bend. Returns the bent point. */
static point draw_bent_plane(stage *s, const pane *plane, pen with)
{
    const real_camera camera = real_camera_of(OPENCV_AXES, UNIT_INTRINSICS, s->v[K_1]);
    const point ideal = {s->v[ACROSS], s->v[DOWN]}, bent = pixel_of(&camera, followed_point(s));
    image_grid(plane, &camera, NULL, sheet, with);
    pane_line(plane, pt(0, 0), ideal, SUBJECT(INK_TEXTURE));
    pane_line(plane, ideal, bent, OBJECT(INK_CAMERA));
    picture_marker(plane, bent, INK_CAMERA);
    pane_label(plane, bent, ideal.x * ideal.y > 0 ? LEFT_OF | BELOW : RIGHT_OF | BELOW, INK_CAMERA, _("bent"));
    handle_point(s, plane, ACROSS, DOWN);
    return bent;
}

static pane show_photograph(stage *s, box area, const char *caption)
{
    const real_camera camera = real_camera_of(FACING_THE_GATE, intrinsics_of(s->v), s->v[K_1]);
    const pane picture = image_pane(s, area, caption, intrinsics_of(s->v));
    photograph_draw(&picture, &camera);
    return picture;
}

void lens_draw_bend(stage *s)
{
    box halves[2];
    image_halves(s, halves);
    const double k_1 = s->v[K_1], r = as_shown(hypot(s->v[ACROSS], s->v[DOWN]), 3);
    const pane plane = plane_pane(s, halves[0], _("Before and after the bend, with $y$ down"));
    const real_camera straight = real_camera_of(OPENCV_AXES, UNIT_INTRINSICS, 0);
    image_grid(&plane, &straight, NULL, sheet, FAINT(INK_MUTED));
    draw_bent_plane(s, &plane, OBJECT(INK_CAMERA));
    pane_label(&plane, pt(s->v[ACROSS] / 3, s->v[DOWN] / 3),
               s->v[ACROSS] * s->v[DOWN] > 0 ? RIGHT_OF | ABOVE : LEFT_OF | ABOVE, INK_TEXTURE,
               say(s->c, "$r = %.3f$", r));
    show_photograph(s, halves[1],
                    k_1 < 0   ? _("Barrel distortion")
                    : k_1 > 0 ? _("Pincushion distortion")
                              : _("No distortion"));

    const real_camera unit = real_camera_of(OPENCV_AXES, UNIT_INTRINSICS, k_1);
    const double bent = pixel_of(&unit, (prj_vec3){(float)r, 0, 1}).x;
    const char *worked = isnan(bent)
                             ? _("= @words{none: this far out, the formula fails}")
                             : say(s->c, "= @texture{%.3f} · (1 %s @camera{%g} · @texture{%.3f}^2) ≈ @camera{%.3f}", r,
                                   k_1 < 0 ? "-" : "+", fabs(k_1), r, bent);
    stage_formula(s,
                  _("@texture{r} = @sqrt{(x/z)^2 + (y/z)^2} = @texture{%.3f}\n@camera{@words{bent}} = @texture{r} (1 + "
                    "@camera{k_1} @texture{r}^2)\n%s"),
                  r, worked);
}

void lens_draw_intrinsics(stage *s)
{
    box halves[2];
    image_halves(s, halves);
    const prj_intrinsics K = intrinsics_of(s->v);
    const pane plane = plane_pane(s, halves[0], _("The sensor, on the bent grid"));
    const real_camera unbent = real_camera_of(OPENCV_AXES, K, 0);
    const prj_camera unit = pinhole_of(PRJ_OPENGL, OPENCV_AXES, UNIT_INTRINSICS);
    point sensor[4];
    for (int i = 0; i < 4; i++)
        sensor[i] =
            pinhole_pixel(&unit, ray_of(&unbent, pt(i % 3 ? K.width - 0.5 : -0.5, i / 2 ? K.height - 0.5 : -0.5)));
    pane_fill(&plane, sensor, 4, INK_CAMERA, WASH);
    pane_outline(&plane, sensor, 4, SUBJECT(INK_CAMERA));
    const point bent = draw_bent_plane(s, &plane, HAIRLINE(INK_MUTED));
    pane_label(&plane, sensor[3], RIGHT_OF | BELOW, INK_CAMERA, _("sensor"));

    const pane picture = show_photograph(s, halves[1], say(s->c, _("The photograph, %g × %g"), K.width, K.height));
    const point shown = {as_shown(bent.x, 4), as_shown(bent.y, 4)}, centre = {s->v[C_X], s->v[C_Y]};

    const point pixel = pixel_of(&unbent, (prj_vec3){(float)shown.x, (float)shown.y, 1});
    pane_line(&picture, centre, pixel, SUBJECT(INK_CAMERA));
    if (box_holds(picture.area, pane_to_page(&picture, pixel))) /* or else the line shows the way */
        picture_marker(&picture, pixel, INK_CAMERA);
    pane_label(&picture, pixel, shown.y > 0 ? BELOW : ABOVE, INK_CAMERA, "$(p_x, p_y)$");
    pane_label(&picture, centre, (shown.y > 0 ? ABOVE : BELOW) | PAST_HANDLE, INK_CAMERA, _("principal point"));
    handle_point(s, &picture, C_X, C_Y);

    stage_formula(
        s,
        _("@camera{@matrix{p_x; p_y; 1}} = K~@camera{@words{bent}} = @matrix{@camera{f} & 0 & @camera{c_x}; 0 & "
          "@camera{f} & @camera{c_y}; 0 & 0 & 1} @matrix{%s; %s; 1} = @camera{@matrix{%s; %s; 1}}"),
        slot(s->c, shown.x, 7, 4), slot(s->c, shown.y, 7, 4), slot(s->c, pixel.x, 6, 1), slot(s->c, pixel.y, 6, 1));
}

void lens_draw_straighten(stage *s)
{
    static const grid chart = {18, 14, 0.1f};
    box halves[2];
    image_halves(s, halves);
    const prj_intrinsics K = intrinsics_of(s->v);
    const real_camera camera = real_camera_of(OPENCV_AXES, K, lens_measured_k_1(s->v));
    const pane taken = image_pane(s, halves[0], _("The photograph of a grid"), K);
    const point corner = pixel_of(&camera, marked_corner(s->v)), centre = {K.cx, K.cy};
    image_grid(&taken, &camera, NULL, chart, OBJECT(INK_MUTED));
    picture_marker(&taken, centre, INK_CAMERA);
    picture_marker(&taken, corner, INK_TEXTURE);
    pane_label(&taken, centre, corner.y < centre.y ? BELOW : ABOVE, INK_CAMERA, say(s->c, "$c_x = %g$", s->v[C_X]));
    pane_label(&taken, corner, (corner.y < centre.y ? BELOW : ABOVE) | (corner.x < centre.x ? RIGHT_OF : LEFT_OF),
               INK_TEXTURE, say(s->c, "$p_x = %g$", s->v[SEEN_AT]));

    const pane mended =
        image_pane(s, halves[1], s->on_paper ? _("Straightened") : _("Straightened with your $k_1$"), K);
    if (s->checked || s->on_paper) {
        const prj_distortion undone = s->on_paper ? camera.bend : radial_bend(s->v[FOUND_K_1], 0);
        image_grid(&mended, &camera, &camera.bend, chart, HAIRLINE(INK_CAMERA));
        image_grid(&mended, &camera, &undone, chart,
                   s->on_paper || s->verdict.solved ? OBJECT(INK_CAMERA) : WRONG(INK_TEXT));
        if (!s->on_paper)
            pane_verdict(&mended, s->verdict.solved);
    } else {
        draw_text(s->c, mended.area, 0.5, 64, INK_MUTED, "?");
    }
    stage_formula(s, "@texture{p_x} = @camera{f} @frac{x}{z} (1 + @camera{k_1} r^2) + @camera{c_x}");
}
