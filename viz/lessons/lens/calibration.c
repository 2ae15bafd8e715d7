/* The steps that turn a calibration into a projection matrix, and draw with it over a photograph. */
#include "photograph.h"

#include "stage/outside.h"

/* In pixels, with the eye at the origin. */
static void draw_frustum_from_above(stage *s, box area, prj_intrinsics K)
{
    const double left = -0.5 - K.cx, right = left + K.width, f = K.fx;
    const double margin = 0.06 * K.width, height = fmax(f, 0.6 * K.width);
    const pane top =
        pane_diagram(s->c, captioned(s->c, area, _("From above, in pixels")), pt(fmin(left, 0) - margin, -0.2 * height),
                     pt(fmax(right, 0) + margin, 1.45 * height));
    const point wedge[] = {{0, 0}, {right, f}, {left, f}};
    pane_fill(&top, wedge, 3, INK_CAMERA, WASH);
    pane_outline(&top, wedge, 3, OBJECT(INK_CAMERA));
    pane_line(&top, wedge[1], wedge[2], SUBJECT(INK_CAMERA));
    pane_line(&top, wedge[0], pt(0, f), OBJECT(INK_MUTED));
    pane_label(&top, pt(0, 0.6 * f), right > -left ? RIGHT_OF : LEFT_OF, INK_CAMERA, "$f$");
    const double gap = -1 / top.unit.y;
    pane_measure(&top, pt(left, f + 14 * gap), pt(0, f + 14 * gap), ABOVE, INK_CAMERA, "$c_x + 0.5$");
    pane_measure(&top, pt(left, f + 56 * gap), pt(right, f + 56 * gap), ABOVE, INK_MUTED, "$W$");
    pane_marker(&top, pt(0, f), INK_CAMERA);
    pane_marker(&top, wedge[0], INK_CAMERA);
    pane_label(&top, wedge[0], BELOW, INK_CAMERA, _("eye"));
}

/* What a pinhole with the calibration sees, and how far its principal point is from the middle. */
static pane show_pinhole(stage *s, box area, const char *caption, const prj_camera *camera)
{
    const prj_intrinsics K = calibration_of(s->v);
    const pane picture = image_pane(s, area, caption, K);
    const scene world = gate_scene();
    view_render(&(view){picture, *camera}, &world);
    const point middle = {(K.width - 1) / 2, (K.height - 1) / 2};
    pane_line(&picture, pt(middle.x, -0.5), pt(middle.x, K.height), HAIRLINE(INK_TEXT));
    pane_line(&picture, pt(-0.5, middle.y), pt(K.width, middle.y), HAIRLINE(INK_TEXT));
    picture_marker(&picture, pt(K.cx, K.cy), INK_CAMERA);
    pane around = picture; /* a tall picture can be narrower than the label */
    around.area = area;
    pane_label(&around, pt(K.cx, K.cy), (K.cy < middle.y ? ABOVE : BELOW) | PAST_HANDLE, INK_CAMERA, "$(c_x, c_y)$");
    return picture;
}

static void show_outside(stage *s, box area, const prj_camera *camera)
{
    scene world = gate_scene();
    const outside_camera eye = {camera, .to_depth = 1.4f, .image_depth = 1.4f, .ink = INK_CAMERA};
    outside_add_image(&world, &eye, outside_photograph(s->c, &world, camera));
    world.sky = SKY_NONE;
    const view outside = outside_show(s, area, _("From outside"), (vantage){{0.2f, 1.5f, 3.4f}, 2.3f, 48, 20}, &world);
    const prj_pose pose = FACING_THE_GATE;
    outside_draw_camera(&outside, &eye);
    const prj_vec3 principal = prj_add(pose.eye, prj_scale(pose.forward, eye.image_depth));
    view_line(&outside, pose.eye, principal, OBJECT(INK_TEXT));
    picture_marker(&outside.pane, view_point(&outside, principal), INK_CAMERA);
}

void lens_draw_frustum(stage *s)
{
    box middle = s->area, plan = cut_left(&middle, 0.27 * s->area.width, 16),
        last = cut_right(&middle, 0.33 * s->area.width, 16);
    STAGE_PANES(s, {&plan, 340}, {&middle, PICTURE_HEIGHT}, {&last, DIAGRAM_HEIGHT});
    prj_intrinsics K = calibration_of(s->v);
    const prj_camera camera = pinhole_of(s->convention, FACING_THE_GATE, K);
    draw_frustum_from_above(s, plan, K);
    const pane picture = show_pinhole(s, middle, _("Drawn with $P$"), &camera);
    handle_point(s, &picture, C_X, C_Y);
    show_outside(s, last, &camera);
    stage_probe(s, &camera, NULL, prj_add(FACING_THE_GATE.eye, (prj_vec3){0, 0, -4}));

    /* Beside a centred lens, so that the two entries that a calibration adds are lit. */
    K.cx = (K.width - 1) / 2;
    K.cy = (K.height - 1) / 2;
    const prj_camera centred = pinhole_of(s->convention, FACING_THE_GATE, K);
    const bool z_ahead = s->convention.left_handed, y_down = s->convention.clip_y_down;
    const char *across = "@frac{2 (@camera{c_x} + 0.5)}{W}", *down = "@frac{2 (@camera{c_y} + 0.5)}{H}";
    stage_formula(s, "P = %s\nP_{11} = @frac{2 @camera{f}}{W} ~~ P_{13} = %s ~~ P_{23} = %s",
                  matrix_source(s->c, &camera.clip_from_view, &centred.clip_from_view, 4),
                  say(s->c, z_ahead ? "%s - 1" : "1 - %s", across),
                  say(s->c, z_ahead != y_down ? "1 - %s" : "%s - 1", down));
}

static const pen halo = {.ink = INK_PAPER, .width = 7, .fade = 0.15};

static pen overlay_pen(bool right)
{
    return (pen){.ink = right ? INK_CAMERA : INK_TEXT, .width = 3, .dashed = !right};
}

static void draw_gate(const pane *picture, const real_camera *camera, bool right)
{
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 3; i++)
            image_line(picture, camera, gate_corners[i], gate_corners[i + 1], pass ? overlay_pen(right) : halo);
}

/* In the bottom corner, clear of the gate. */
static void draw_verdict(const pane *picture, bool right)
{
    pane foot = *picture;
    foot.area = cut_bottom(&foot.area, 46, 0);
    pane_verdict(&foot, right);
}

void lens_draw_overlay(stage *s)
{
    box halves[2];
    image_halves(s, halves);
    const prj_intrinsics K = intrinsics_of(s->v);
    const real_camera real = real_camera_of(FACING_THE_GATE, K, s->v[K_1]),
                      ideal = real_camera_of(FACING_THE_GATE, K, 0);
    const point drawn = pixel_of(&ideal, gate_corners[2]), seen = pixel_of(&real, gate_corners[2]);
    const double miss = distance(drawn, seen);

    const pane plain = image_pane(s, halves[0], _("An overlay drawn with $P$ alone"), K);
    const texture taken = photograph_draw(&plain, &real);
    draw_gate(&plain, &ideal, miss < 0.5);
    pane_line(&plain, drawn, seen, SUBJECT(INK_TEXTURE));
    picture_marker(&plain, seen, INK_TEXTURE);
    pane_label(&plain, seen, LEFT_OF | BELOW | PAST_HANDLE, INK_TEXTURE, say(s->c, _("%s px off"), num(s->c, miss, 0)));
    draw_verdict(&plain, miss < 0.5);

    const bool straighten = s->v[STRAIGHTEN] > 0;
    const pane mended =
        image_pane(s, halves[1], straighten ? _("The photograph, straightened") : _("The overlay, bent to match"), K);
    photograph_show(&mended, straighten ? photograph_take(&mended, &real, true) : taken);
    draw_gate(&mended, straighten ? &ideal : &real, true);
    draw_verdict(&mended, true);

    stage_formula(s,
                  _("@texture{@words{miss}} = @camera{f} · |@camera{k_1}| · r^3\n= @camera{%g} · @camera{%g} · 0.7^3 ≈ "
                    "@texture{%s}~@words{px}"),
                  s->v[FOCAL], fabs(s->v[K_1]), num(s->c, miss, 1));
}

/* The gate, through the calibration's matrix with the student's three entries in it. */
static void draw_trial(const stage *s, const pane *picture, const prj_camera *camera)
{
    prj_mat4 P = camera->clip_from_view;
    P.m[ENTRY_11] = value_of(s, P_11);
    P.m[ENTRY_13] = value_of(s, P_13);
    P.m[ENTRY_23] = value_of(s, P_23);
    const prj_mat4 clip_from_world = prj_mat4_multiply(P, camera->view_from_world);
    point corners[4];
    for (int i = 0; i < 4; i++) {
        const prj_vec3 at = gate_corners[i];
        const prj_vec4 clip = prj_mat4_transform(clip_from_world, (prj_vec4){at.x, at.y, at.z, 1});
        corners[i] = pixel_from_window(camera, prj_project_clip(camera, clip).window);
    }
    pane_path(picture, corners, 4, halo);
    pane_path(picture, corners, 4, overlay_pen(s->verdict.solved));
    draw_verdict(picture, s->verdict.solved);
}

static void draw_large_formula(canvas *c, box area, const char *source)
{
    const point size = formula_extent(c, source);
    const double zoom = fmin(1.4, fmin(area.width / (size.x + 10), area.height / (size.y + 10)));
    canvas_zoom(c, pt(area.x + (area.width - zoom * size.x) / 2, area.y), zoom);
    draw_formula(c, (box){0, 0, size.x + 4, area.height / zoom}, source);
    canvas_restore(c);
}

void lens_draw_matrix(stage *s)
{
    box right = s->area, left = cut_left(&right, 0.42 * right.width, 24);
    STAGE_PANES(s, {&left, 300}, {&right, PICTURE_HEIGHT});
    const prj_intrinsics K = calibration_of(s->v);
    const prj_camera camera = pinhole_of(PRJ_OPENGL, FACING_THE_GATE, K);
    draw_large_formula(s->c, captioned(s->c, left, _("The calibration, and OpenGL's matrix")),
                       say(s->c,
                           "K = @matrix{@camera{%g} & 0 & @camera{%g}; 0 & @camera{%g} & @camera{%g}; 0 & 0 & 1}\n"
                           "P = @matrix{@lit{@camera{P_{11}}} & 0 & @lit{@camera{P_{13}}} & 0; 0 & P_{22} & "
                           "@lit{@camera{P_{23}}} & 0; 0 & 0 & P_{33} & P_{34}; 0 & 0 & -1 & 0}",
                           K.fx, K.cx, K.fy, K.cy));
    const pane picture = show_pinhole(s, right, say(s->c, _("The photograph, %g × %g"), K.width, K.height), &camera);
    if (s->checked && !s->on_paper)
        draw_trial(s, &picture, &camera);
    stage_formula(s, _("x_@words{NDC} = @frac{@camera{P_{11}} x + @camera{P_{13}} z}{-z} ~~~~ "
                       "y_@words{NDC} = @frac{P_{22} y + @camera{P_{23}} z}{-z}"));
}
