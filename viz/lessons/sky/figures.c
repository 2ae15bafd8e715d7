/* The figures in which the sky is a sound quad. */
#include "plan.h"

#include "stage/outside.h"

void sky_draw_prediction(stage *s)
{
    box later = s->area, above = cut_left(&later, 0.22 * later.width, 12),
        earlier = cut_left(&later, later.width / 2 - 8, 16);
    STAGE_PANES(s, {&above, 320}, {&earlier, DIAGRAM_HEIGHT}, {&later, DIAGRAM_HEIGHT});
    const prj_viewport port = {0, 0, 640, 600};
    const pane plan = sky_plan(s, above, pt(0, 0), s->stacked ? 6.2 : 4.6);
    for (int after = 0; after < 2; after++) {
        prj_camera camera;
        prj_pose pose = pose_of(s->v);
        pose.eye.x = after ? 0.5f : -2.5f;
        if (!stage_camera(s, &camera, pose, prj_lens_horizontal(prj_radians(75), port.width / port.height, 1, 100),
                          port))
            return;
        const point eye = from_above(pose.eye),
                    sunwards = moved(eye, from_above(sky_sun_direction()), after ? 7 : 10.5);
        const bool shown = !after || s->answered;
        const scene world = sky_scenery(shown ? SKY_LAST : SKY_NONE);
        const view picture = view_show(s, after ? later : earlier,
                                       after ? _("After three paces to the right") : _("Before"), &camera, &world);
        pane_line(&plan, eye, from_above(sky_post_feet[0]), HAIRLINE(INK_MUTED));
        if (shown) {
            const point sun = sky_sun_in(&picture);
            sky_lend_sun(&picture, sun);
            pane_label(&picture.pane, moved(sun, pt(-1, 0), 40), LEFT_OF, INK_LIGHT, _("sun"));
            pane_line(&picture.pane, pt(sun.x, 0), sun, OBJECT(INK_LIGHT));
            pane_label(&picture.pane, pt(sun.x, 0), ABOVE, INK_LIGHT, say(s->c, "$p_x = %.0f$", sun.x));
            pane_arrow(&plan, eye, sunwards, SUBJECT(INK_LIGHT));
        } else {
            draw_label(s->c, later, box_at(picture.pane.area, 0.6, 0.2), CENTRED, 48, INK_MUTED, "?");
        }
        if (!after)
            pane_label(&plan, sunwards, ABOVE | LEFT_OF, INK_LIGHT, _("to the sun"));
        pane_marker(&plan, eye, INK_CAMERA);
        pane_label(&plan, eye, BELOW, INK_CAMERA, after ? _("after") : _("before"));
    }
    pane_label(&plan, from_above(sky_post_feet[0]), ABOVE | LEFT_OF, INK_TEXT, _("post"));
}

/* The eye in the sky's room, with the quad before it, and a ray through that to the wall. */
static void show_quad_in_room(stage *s, box area, const prj_camera *camera, prj_vec2 window)
{
    const float half_side = 7, quad_depth = 4;
    const prj_vec3 eye = stage_world(s, camera->pose.eye), d = stage_world(s, prj_sky_direction(camera, window));
    const outside_camera shown = {camera, .to_depth = quad_depth, .image_depth = quad_depth, .ink = INK_CAMERA};
    scene world = scene_empty();
    world.sky = SKY_LAST;
    outside_add_image(&world, &shown, outside_photograph(s->c, &world, camera));
    world.sky = SKY_NONE;
    scene_add_sky_room(&world, eye, (prj_vec3){half_side, half_side, half_side});
    for (int wall = 1; wall < world.object_count; wall++)
        world.objects[wall].unshaded = false; /* so that the quad stands out */
    const view room = outside_show(s, area, _("From outside"), (vantage){eye, 10, -42, 24}, &world);
    dim_daylight(s->c, room.pane.area);
    outside_draw_camera(&room, &shown);
    const float to_wall = half_side / fmaxf(fabsf(d.x), fmaxf(fabsf(d.y), fabsf(d.z)));
    outside_draw_ray(&room, &shown, prj_add(eye, prj_scale(d, to_wall)), INK_TEXTURE);
}

/* Direct3D's world is left-handed, so its z runs the other way. */
static void draw_axes(const stage *s, box area)
{
    const point origin = {area.x + 14, area.y + area.height - 50};
    const point z_tip = moved(origin, pt(0, stage_world(s, (prj_vec3){0, 0, 1}).z), 40),
                x_tip = {origin.x + 40, origin.y};
    draw_arrow(s->c, origin, x_tip, OBJECT(INK_MUTED));
    draw_arrow(s->c, origin, z_tip, OBJECT(INK_MUTED));
    draw_label(s->c, area, x_tip, RIGHT_OF, LABEL_SIZE, INK_MUTED, "$x$");
    draw_label(s->c, area, z_tip, RIGHT_OF, LABEL_SIZE, INK_MUTED, "$z$");
}

static void write_product(stage *s, const prj_camera *camera, prj_vec2 window)
{
    canvas *c = s->c;
    const prj_camera opengl = stage_in_opengl(camera);
    prj_mat4 matrix = prj_sky_matrix(camera), before = prj_sky_matrix(&opengl);
    for (int i = 0; i < 16; i++) {
        matrix.m[i] = (float)as_shown(matrix.m[i], 2);
        before.m[i] = (float)as_shown(before.m[i], 2);
    }
    const prj_vec3 ndc = prj_ndc_from_window(camera, (prj_vec3){window.x, window.y, 1});
    const prj_vec4 d = prj_mat4_transform(
        matrix, (prj_vec4){(float)as_shown(ndc.x, 2), (float)as_shown(ndc.y, 2), prj_ndc_far(s->convention), 1});
    stage_formula(
        s,
        _("(@texture{d}, @depth{w}) = (P × @words{rotation})^{-1} ~(x, y, 1, 1)\n= %s @matrix{%s; %s; 1; 1} = "
          "@matrix{@texture{%s}; @texture{%s}; @texture{%s}; @depth{%s}}"),
        matrix_source(c, &matrix, &before, 2), slot(c, ndc.x, 5, 2), slot(c, ndc.y, 5, 2), slot(c, d.x, 5, 2),
        slot(c, d.y, 5, 2), slot(c, d.z, 5, 2), slot(c, d.w, 5, 2));
}

void sky_draw_backwards(stage *s)
{
    box seen = s->area, above = cut_left(&seen, 0.29 * seen.width, 12),
        outside = cut_left(&seen, 0.48 * seen.width, 12);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&outside, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    const float screen_depth = 2.2f, arrow_length = 4.2f;
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(50), VIEWPORT))
        return;
    const prj_vec2 window = chosen_pixel(s->v, &camera);
    const point eye = pt(s->v[EYE_X], s->v[EYE_Y]);
    const pane plan = sky_plan(s, above, pt(0, -2.6), s->stacked ? 7.2 : 5.7);
    show_quad_in_room(s, outside, &camera, window);
    const scene world = sky_scenery(SKY_LAST);
    const view picture = view_show(s, seen, _("The quad, behind the scene"), &camera, &world);
    const pane quad = pane_plot(s->c, picture.pane.area, pt(-1, -1), pt(1, 1));
    handle_point(s, &quad, PIXEL_X, PIXEL_Y);

    for (int i = 0; i <= 9; i++) {
        const point on_screen = sky_on_ray(&camera, i < 9 ? 80 * (float)i : window.x, screen_depth);
        const point tip = between(eye, on_screen, arrow_length / distance(eye, on_screen));
        pane_arrow(&plan, eye, tip, i < 9 ? FAINT(INK_CAMERA) : SUBJECT(INK_TEXTURE));
        if (i == 9) {
            pane_marker(&plan, on_screen, INK_TEXTURE);
            pane_label(&plan, between(eye, tip, 1.12), CENTRED, INK_TEXTURE, "$d$");
        }
    }
    pane_line(&plan, sky_on_ray(&camera, 0, screen_depth), sky_on_ray(&camera, 640, screen_depth), SUBJECT(INK_CAMERA));
    pane_label(&plan, sky_on_ray(&camera, -260, screen_depth), CENTRED, INK_CAMERA, _("quad"));
    handle_point(s, &plan, EYE_X, EYE_Y);
    pane_label(&plan, eye, (fabs(s->v[HEADING]) > 90 ? ABOVE : BELOW) | PAST_HANDLE, INK_CAMERA, _("eye"));
    sky_handle_heading(s, &plan, eye, 5.3);
    draw_axes(s, plan.area);
    write_product(s, &camera, window);
    stage_probe(s, &camera, NULL, stage_world(s, prj_add(camera.pose.eye, prj_point_from_eye(&camera, window, 25))));
}

static point wall_top(double height, const void *picture)
{
    return view_point(picture, (prj_vec3){2.6f, (float)height, -2});
}

/* A picture of so few pixels that they can be counted, and the depth buffer along one of its rows. */
void sky_draw_order(stage *s)
{
    box coarse = s->area, graph = cut_left(&coarse, coarse.width / 2, 24);
    STAGE_PANES(s, {&graph, 340}, {&coarse, PICTURE_HEIGHT + 24});
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(100), VIEWPORT))
        return;
    canvas *c = s->c;
    const bool first = s->v[ORDER] == 0,
               passes = fills_empty_pixels((switches){.comparison = (int)s->v[TEST], .far_value = 1});
    scene world = sky_scenery(first && passes ? SKY_FIRST : SKY_LAST);
    scene_add_wall(&world, (prj_vec3){2.6f, value_of(s, WALL) / 2, -2}, (prj_vec2){1.8f, value_of(s, WALL) / 2}, 0,
                   TINT_STONE);
    world.fault = s->v[TEST] > 0 ? MISTAKE_NONE : MISTAKE_SKY_LESS;
    world.background = 0xff000000 | theme_colour(c->dark, INK_PANEL);
    uint32_t pixels[ROWS * COLUMNS];
    AUTO_FREE pixel_record *records = NEW(pixel_record, COUNT_OF(pixels));
    const size_t shaded = render_scene(&world, &camera, (render_target){COLUMNS, ROWS, pixels, records});

    const pane chart = pane_chart(c, graph, pt(0, 0), pt(COLUMNS, s->stacked ? 1.2 : 1.14), pt(10, 0.25),
                                  _("@camera{pixels of the marked row}"), _("@depth{depth buffer}"));
    const view picture = view_captioned(s, coarse, _("40 × 30 pixels. A dot: sky shaded, then painted over"), &camera);
    const pane grid = pane_plot(c, picture.pane.area, pt(0, ROWS), pt(COLUMNS, 0));
    draw_pixels(c, grid.area, pixels, COLUMNS, ROWS, false);
    const double dot = round(0.4 * grid.unit.x);
    size_t seen = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        const int row = i / COLUMNS, column = i % COLUMNS;
        const bool covered = records[i].object >= 0;
        const point centre = pane_to_page(&grid, pt(column + 0.5, row + 0.5));
        seen += records[i].object == RECORD_SKY;
        if (first && passes && covered)
            fill_box(c, (box){round(centre.x - dot / 2), round(centre.y - dot / 2), dot, dot}, 0, INK_TEXTURE, 1);
        if (row != s->v[ROW])
            continue;
        const double left = column + 0.1, right = column + 0.9, top = records[i].depth;
        pane_fill(&chart, (point[]){{left, 0}, {right, 0}, {right, top}, {left, top}}, 4, INK_DEPTH,
                  covered ? 0.55 : WASH);
        if (passes && (first || !covered))
            pane_marker(&chart, pt(column + 0.5, 1), INK_TEXTURE);
    }
    pane_line(&chart, pt(0, 1), pt(COLUMNS, 1), passes ? OBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
    const char *note =
        passes ? _("the quad is at 1, and is shaded at each square") : _("the quad is at 1, and is shaded nowhere");
    if (s->stacked)
        note = passes ? _("quad at 1: shaded at each square") : _("quad at 1: shaded nowhere");
    pane_label(&chart, pt((double)COLUMNS / 2.0, s->stacked ? 1.02 : 1.01), ABOVE, INK_TEXTURE, note);
    sky_draw_rectangle(&grid, pt((double)COLUMNS / 2.0, s->v[ROW] + 0.5), (double)COLUMNS / 2.0, 0.5,
                       OBJECT(INK_CAMERA));
    pane_verdict(&grid, passes && !first);
    handle_line(s, &grid, ROW, pt(0, 0.5), pt(0, 1));
    handle_track(s, &picture.pane, WALL, wall_top, &picture);
    stage_formula(s,
                  _("@words{test at an empty pixel} = %s\n@words{sky pixels wasted} = @words{shaded} - @words{seen}\n"
                    "= @texture{%zu} - %zu = %zu"),
                  passes ? _("(@texture{1} ≤ @depth{1}) = @words{true}")
                         : _("(@texture{1} < @depth{1}) = @words{false}"),
                  shaded, seen, shaded - seen);
}
