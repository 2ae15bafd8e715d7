#include "model.h"

static const prj_vec3 post_feet[] = {{-1.4f, 0, 0.5f}, {3.2f, 0, -3.7f}};
static const double stacked_small_plan = 320;

static point from_above(prj_vec3 world)
{
    return pt(world.x, -world.z);
}

static scene scenery(sky_order sky)
{
    scene world = scene_course(
        (course_layout){4, {post_feet[0], post_feet[1]}, {post_height, post_height}, {0.1f, 0, -1.5f}, 1.3f});
    world.sky = sky;
    return world;
}

/* Where the ray of a window column reaches a depth. */
static point on_ray(const prj_camera *camera, float column, float depth)
{
    const prj_vec3 from_eye = prj_point_from_eye(camera, (prj_vec2){column, middle_pixel.y}, depth);
    return from_above(scene_handed(camera->convention, prj_add(camera->pose.eye, from_eye)));
}

static void draw_rectangle(const pane *p, point centre, double x, double y, pen with)
{
    const double left = centre.x - x, right = centre.x + x, low = centre.y - y, high = centre.y + y;
    pane_outline(p, (point[]){{left, low}, {right, low}, {right, high}, {left, high}}, 4, with);
}

static pane draw_plan(stage *s, box area, point centre, double reach)
{
    const pane p = pane_diagram(s->c, captioned(s->c, area, _("From above")), moved(centre, pt(-1, -1), reach),
                                moved(centre, pt(1, 1), reach));
    pane_fill(&p, (point[]){{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}, 4, INK_MUTED, WASH);
    for (int i = 0; i < 2; i++)
        fill_disc(s->c, pane_to_page(&p, from_above(post_feet[i])), 4.5, INK_MUTED, 1);
    return p;
}

static void draw_wedge(const pane *p, const prj_camera *camera, float depth)
{
    const point corners[] = {on_ray(camera, 0, depth), on_ray(camera, 0, 0), on_ray(camera, 640, depth)};
    pane_fill(p, corners, 3, INK_CAMERA, WASH);
    pane_path(p, corners, 3, HAIRLINE(INK_CAMERA));
    pane_marker(p, corners[1], INK_CAMERA);
}

static void handle_heading(stage *s, const pane *plan, point eye, double radius)
{
    const point at = polar(eye, radius, M_PI_2 - prj_radians(value_of(s, HEADING)));
    pane_label(plan, at, RIGHT_OF | PAST_HANDLE, INK_CAMERA, _("turn"));
    handle_arc(s, plan, HEADING, eye, radius, M_PI_2, -M_PI / 180);
}

static point mark_sun(const view *picture, const char *label)
{
    const prj_camera *camera = &picture->camera;
    const point at =
        view_point(picture, prj_add(scene_handed(camera->convention, camera->pose.eye), sky_sun_direction()));
    if (box_holds(picture->pane.area, pane_to_page(&picture->pane, at)))
        pane_marker(&picture->pane, at, INK_LIGHT);
    pane_label(&picture->pane, at, LEFT_OF, INK_LIGHT, label);
    return at;
}

void sky_draw_prediction(stage *s)
{
    box later = s->area, above = cut_left(&later, 0.26 * later.width, 16),
        earlier = cut_left(&later, later.width / 2 - 8, 16);
    STAGE_PANES(s, {&above, stacked_small_plan}, {&earlier, PICTURE_HEIGHT}, {&later, PICTURE_HEIGHT});
    const pane plan = draw_plan(s, above, pt(0, -0.8), s->stacked ? 5.2 : 4.6);
    for (int after = 0; after < 2; after++) {
        prj_camera camera;
        prj_pose pose = pose_of(s->v);
        pose.eye.x = after ? 0.5f : -2.5f;
        if (!stage_camera(s, &camera, pose, lens_to(100), VIEWPORT))
            return;
        const point eye = from_above(pose.eye), sunwards = moved(eye, from_above(sky_sun_direction()), 7);
        const bool shown = !after || s->answered;
        const scene world = scenery(shown ? SKY_LAST : SKY_NONE);
        const view picture = view_show(s, after ? later : earlier,
                                       after ? _("After three paces to the right") : _("Before"), &camera, &world);
        pane_line(&plan, eye, from_above(post_feet[0]), HAIRLINE(INK_MUTED));
        if (shown) {
            const point sun = mark_sun(&picture, _("sun"));
            pane_line(&picture.pane, pt(sun.x, 0), sun, HAIRLINE(INK_LIGHT));
            pane_label(&picture.pane, pt(sun.x, 0), ABOVE, INK_LIGHT, say(s->c, "$x = %.0f$", sun.x));
            pane_arrow(&plan, eye, sunwards, OBJECT(INK_LIGHT));
        } else {
            draw_label(s->c, later, box_at(picture.pane.area, 0.6, 0.2), CENTRED, 48, INK_MUTED, "?");
        }
        if (!after)
            pane_label(&plan, sunwards, ABOVE, INK_LIGHT, _("to the sun"));
        pane_marker(&plan, eye, INK_CAMERA);
        pane_label(&plan, eye, BELOW, INK_CAMERA, after ? _("after") : _("before"));
    }
    pane_label(&plan, from_above(post_feet[0]), ABOVE | LEFT_OF, INK_MUTED, _("post"));
}

/* The two points at which the far plane cuts a face of the box are the ends of one side of the hole. */
static void outline_hole(const view *picture, float half_side)
{
    const prj_camera *camera = &picture->camera;
    for (int face = 0; face < 6; face++) {
        prj_vec3 corners[4], cuts[4];
        for (int i = 0; i < 4; i++) {
            const prj_cube_texel corner = {(prj_cube_face)face, i == 1 || i == 2, i >= 2};
            corners[i] = prj_add(camera->pose.eye, prj_scale(prj_cube_direction(corner), sqrtf(3) * half_side));
        }
        int count = 0;
        for (int i = 0; i < 4; i++) {
            const prj_vec3 a = corners[i], b = corners[(i + 1) % 4];
            prj_segment kept;
            if (prj_clip_segment(camera->convention, PRJ_FAR, prj_clip_from_world(camera, a),
                                 prj_clip_from_world(camera, b), &kept) &&
                kept.t_to - kept.t_from < 1)
                cuts[count++] = prj_add(a, prj_scale(prj_sub(b, a), kept.t_from > 0 ? kept.t_from : kept.t_to));
        }
        if (count == 2)
            view_line(picture, cuts[0], cuts[1], WRONG(INK_DEPTH));
    }
}

/* A real box round the eye. Returns whether the far plane cuts off the point of it that lies at `offset`. */
static bool render_box(const view *picture, scene world, float half_side, prj_vec3 offset)
{
    const prj_vec3 eye = picture->camera.pose.eye, tip = prj_add(eye, prj_scale(offset, half_side));
    scene_object *walls = scene_add_box(&world, eye, (prj_vec3){half_side, half_side, half_side}, TINT_SLATE);
    walls->paint = PAINT_SKY;
    walls->two_sided = walls->unshaded = true;
    view_render(picture, &world);
    outline_hole(picture, half_side);
    return prj_project(&picture->camera, tip).outside & PRJ_FAR;
}

void sky_draw_real_box(stage *s)
{
    box seen = s->area, above = cut_left(&seen, seen.width / 2, 24);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    const float far_depth = 10, half_side = value_of(s, BOX);
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(far_depth), VIEWPORT))
        return;
    canvas *c = s->c;
    const prj_vec3 ahead = camera.pose.forward, edge = {copysignf(1, ahead.x), 0, copysignf(1, ahead.z)};
    const prj_vec3 tip = prj_add(camera.pose.eye, prj_scale(edge, half_side));
    const point eye = from_above(camera.pose.eye);
    const pane plan = draw_plan(s, above, eye, 12.4);
    const view picture = view_captioned(s, seen, _("What the camera sees"), &camera);
    const bool hole = render_box(&picture, scenery(SKY_NONE), half_side, edge);
    const bool hidden = camera.pose.eye.z - post_feet[1].z > half_side;
    if (hole)
        pane_label(&picture.pane, view_point(&picture, prj_add(tip, (prj_vec3){0, 3, 0})), CENTRED, INK_DEPTH,
                   _("a hole"));
    if (hidden)
        pane_label(&picture.pane, view_point(&picture, prj_add(post_feet[1], WORLD_UP)), CENTRED, INK_TEXT,
                   _("a post is hidden"));
    if (hole || hidden)
        pane_verdict(&picture.pane, false);

    pane_arc(&plan, eye, far_depth, 0, 2 * M_PI, FAINT(INK_DEPTH));
    draw_wedge(&plan, &camera, far_depth);
    draw_rectangle(&plan, eye, half_side, half_side, SUBJECT(INK_TEXTURE));
    pane_line(&plan, eye, on_ray(&camera, middle_pixel.x, far_depth), HAIRLINE(INK_CAMERA));
    pane_line(&plan, on_ray(&camera, 0, far_depth), on_ray(&camera, 640, far_depth), OBJECT(INK_DEPTH));
    pane_label(&plan, on_ray(&camera, 640, far_depth), ahead.z < 0 ? RIGHT_OF : LEFT_OF, INK_DEPTH, _("far"));
    pane_marker(&plan, from_above(tip), INK_DEPTH);
    pane_measure(&plan, eye, moved(eye, pt(-1, 0), half_side), BELOW, INK_TEXTURE, "$h$");
    handle_line(s, &plan, BOX, eye, pt(-1, 0));
    handle_heading(s, &plan, eye, 5);

    stage_formula(
        s,
        _("@words{distance to the marked edge} = @sqrt{@texture{h}^2 + @texture{h}^2} = @sqrt{2} × "
          "@texture{%.1f} = %.2f\n@words{its depth, at this heading} = @depth{%s} %s @depth{@words{far}} = @depth{%g}"),
        half_side, half_side * prj_length(edge), num(c, prj_clip_from_world(&camera, tip).w, 2), hole ? ">" : "≤",
        far_depth);
    stage_probe(s, &camera, NULL, tip);
}

void sky_draw_backwards(stage *s)
{
    box seen = s->area, above = cut_left(&seen, seen.width / 2, 24);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    const float screen_depth = 2.6f, sky_radius = 7.2f;
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(100), VIEWPORT))
        return;
    canvas *c = s->c;
    const prj_vec2 pixel = {319.5f + 320 * value_of(s, PIXEL_X), 239.5f - 240 * value_of(s, PIXEL_Y)};
    const prj_vec2 window = prj_window_from_pixel(&camera, pixel);
    const point eye = pt(s->v[EYE_X], s->v[EYE_Y]);
    const pane plan = draw_plan(s, above, pt(0, -1), 5.1);
    const scene world = scenery(SKY_LAST);
    const view picture = view_show(s, seen, _("The quad, behind the scene"), &camera, &world);
    const pane quad = pane_plot(c, picture.pane.area, pt(-1, -1), pt(1, 1));
    handle_point(s, &quad, PIXEL_X, PIXEL_Y);

    for (int i = 0; i <= 9; i++) {
        const point on_screen = on_ray(&camera, i < 9 ? 80 * (float)i : window.x, screen_depth);
        const point tip = between(eye, on_screen, sky_radius / distance(eye, on_screen));
        pane_arrow(&plan, eye, tip, i < 9 ? FAINT(INK_CAMERA) : SUBJECT(INK_TEXTURE));
        if (i == 9) {
            pane_marker(&plan, on_screen, INK_TEXTURE);
            pane_label(&plan, between(eye, tip, 1.05), CENTRED, INK_TEXTURE, "$d$");
        }
    }
    pane_line(&plan, on_ray(&camera, 0, screen_depth), on_ray(&camera, 640, screen_depth), OBJECT(INK_CAMERA));
    pane_label(&plan, on_ray(&camera, 830, screen_depth), CENTRED, INK_CAMERA, _("screen"));
    handle_point(s, &plan, EYE_X, EYE_Y);
    pane_label(&plan, eye, LEFT_OF | PAST_HANDLE, INK_CAMERA, _("eye"));
    handle_heading(s, &plan, eye, 4.5);

    const prj_camera opengl = stage_in_opengl(&camera);
    const prj_mat4 matrix = prj_sky_matrix(&camera), before = prj_sky_matrix(&opengl);
    const prj_vec3 ndc = prj_ndc_from_window(&camera, (prj_vec3){window.x, window.y, 1});
    const prj_vec4 d = prj_mat4_transform(matrix, (prj_vec4){ndc.x, ndc.y, prj_ndc_far(s->convention), 1});
    stage_formula(s,
                  "@texture{d} = (P R)^{-1} ~(x, y, 1, 1)\n= %s @matrix{%s; %s; 1; 1} = "
                  "@matrix{@texture{%s}; @texture{%s}; @texture{%s}; @muted{%s}}",
                  matrix_source(c, &matrix, &before, 2), slot(c, ndc.x, 5, 2), slot(c, ndc.y, 5, 2), slot(c, d.x, 5, 2),
                  slot(c, d.y, 5, 2), slot(c, d.z, 5, 2), slot(c, d.w, 5, 2));
    stage_probe(s, &camera, NULL, stage_world(s, prj_add(camera.pose.eye, prj_point_from_eye(&camera, window, 50))));
}

/* The scene under a sky that is drawn as the four switches say. */
static void render_switched(const stage *s, const view *picture, bool annotated)
{
    const prj_camera *camera = &picture->camera;
    const bool lost = divides_by_zero(s->v, camera), refused = !fills_empty_pixels(s->v, s->v[COMPARISON]);
    const bool covered = !lost && covers_scenery(s->v);
    scene world = scenery(lost || refused ? SKY_NONE : SKY_LAST);
    world.fault = translation_fault(s->v, camera);
    if (covered && !refused)
        world.object_count = 0;
    for (int i = 0; covered && i < world.object_count; i++) {
        world.objects[i].paint = PAINT_SKY;
        world.objects[i].unshaded = true;
    }
    view_render(picture, &world);
    if (!annotated)
        return;
    const char *fault = covered   ? _("the sky wins over the scenery")
                        : refused ? _("equal depths fail the test")
                        : lost    ? _("every pixel divides by $w = 0$")
                                  : NULL;
    pane_verdict(&picture->pane, !fault && world.fault == MISTAKE_NONE && s->v[ORDER] > 0);
    if (fault) {
        pane_label(&picture->pane, pt(320, 400), CENTRED, INK_DEPTH, fault);
        return;
    }
    const point sun = mark_sun(picture, world.fault ? _("the sun belongs here") : _("sun"));
    const prj_frustum frustum = prj_camera_frustum(camera);
    prj_vec4 planes[6];
    prj_frustum_world_planes(&frustum, planes);
    prj_vec3 slid;
    if (world.fault &&
        prj_ray_hit_plane((prj_ray){.origin = {0, 0, 0}, .direction = sky_sun_direction()}, planes[5], &slid) == PRJ_OK)
        pane_line(&picture->pane, sun, view_point(picture, slid), WRONG(INK_LIGHT));
}

void sky_draw_translation(stage *s)
{
    box seen = s->area, above = cut_left(&seen, seen.width / 2, 24);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(far_depths[(int)s->v[FAR]]), VIEWPORT))
        return;
    canvas *c = s->c;
    const float far_depth = camera.lens.far_depth, reach = fminf(far_depth, 100);
    const pane plan = draw_plan(s, above, pt(0, 1.3), 7.4);
    const view picture = view_captioned(s, seen, _("What the camera sees"), &camera);
    render_switched(s, &picture, true);

    const mistake fault = translation_fault(s->v, &camera);
    const point origin = {0, 0}, eye = on_ray(&camera, 0, 0), target = on_ray(&camera, middle_pixel.x, reach);
    const point used = from_above(mistaken_sky_direction(fault, &camera, middle_pixel));
    const double length = fault ? fmin(distance(origin, target), 7) : 5;
    draw_wedge(&plan, &camera, reach);
    pane_line(&plan, on_ray(&camera, 0, reach), on_ray(&camera, 640, reach), OBJECT(INK_DEPTH));
    pane_label(&plan, on_ray(&camera, 40, reach), ABOVE, INK_DEPTH, _("far"));
    pane_arrow(&plan, eye, target, OBJECT(INK_CAMERA));
    pane_arrow(&plan, origin, moved(origin, used, length), fault ? WRONG(INK_TEXTURE) : SUBJECT(INK_TEXTURE));
    pane_label(&plan, moved(origin, used, length / 2), eye.x > 0 ? LEFT_OF : RIGHT_OF, INK_TEXTURE, "$d$");
    pane_marker(&plan, origin, INK_TEXT);
    pane_label(&plan, origin, BELOW, INK_TEXT, _("origin"));
    pane_label(&plan, eye, BELOW | PAST_HANDLE, INK_CAMERA, _("eye"));
    handle_point(s, &plan, EYE_X, EYE_Y);

    const prj_vec4 d = unprojected(s->v, &camera);
    stage_formula(
        s,
        _("(@texture{d}, @depth{w}) = (P %s)^{-1} ~(0, 0, 1, 1) = (@texture{%s, %s, %s}, @depth{%s})\n"
          "@depth{w} = @frac{1}{@depth{@words{far}}} = @frac{1}{@depth{%s}} ~~~~ @words{error in }@texture{d} = %s"),
        s->v[TRANSLATION] > 0 ? "V" : "R", num(c, d.x, 2), num(c, d.y, 2), num(c, d.z, 2), num(c, d.w, 3),
        num(c, far_depth, 0),
        divides_by_zero(s->v, &camera) ? _("@words{undefined}") : say(c, "%.1f°", slide_of(s->v, &camera)));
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
    const bool first = s->v[ORDER] == 0, passes = fills_empty_pixels(s->v, s->v[TEST]);
    scene world = scenery(first ? SKY_FIRST : SKY_LAST);
    scene_add_wall(&world, (prj_vec3){2.6f, value_of(s, WALL) / 2, -2}, (prj_vec2){1.8f, value_of(s, WALL) / 2}, 0,
                   TINT_CLAY);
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
    size_t seen = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        const int row = i / COLUMNS, column = i % COLUMNS;
        const bool covered = records[i].object >= 0;
        const point centre = pane_to_page(&grid, pt(column + 0.5, row + 0.5));
        seen += records[i].object == RECORD_SKY;
        if (first && covered)
            fill_box(c, (box){round(centre.x) - 2, round(centre.y) - 2, 4, 4}, 0, INK_TEXTURE, 1);
        if (row != s->v[ROW])
            continue;
        const double left = column + 0.1, right = column + 0.9, top = records[i].depth;
        pane_fill(&chart, (point[]){{left, 0}, {right, 0}, {right, top}, {left, top}}, 4, INK_DEPTH,
                  covered ? 0.55 : WASH);
        if (first || (passes && !covered))
            pane_marker(&chart, pt(column + 0.5, 1), INK_TEXTURE);
    }
    pane_line(&chart, pt(0, 1), pt(COLUMNS, 1), passes ? OBJECT(INK_TEXTURE) : WRONG(INK_TEXTURE));
    const char *note =
        passes ? _("the quad is at 1, and is shaded at each square") : _("the quad is at 1, and is shaded nowhere");
    if (s->stacked)
        note = passes ? _("quad at 1: shaded at each square") : _("quad at 1: shaded nowhere");
    pane_label(&chart, pt((double)COLUMNS / 2.0, s->stacked ? 1.02 : 1.01), ABOVE, INK_TEXTURE, note);
    draw_rectangle(&grid, pt((double)COLUMNS / 2.0, s->v[ROW] + 0.5), (double)COLUMNS / 2.0, 0.5, OBJECT(INK_CAMERA));
    pane_verdict(&grid, passes && !first);
    handle_line(s, &grid, ROW, pt(0, 0.5), pt(0, 1));
    handle_track(s, &picture.pane, WALL, wall_top, &picture);
    stage_formula(s,
                  _("@words{test at an empty pixel} = %s\n@words{sky pixels wasted} = @words{shaded} - @words{seen}\n"
                    "= @texture{%zu} - %zu = %zu"),
                  first    ? _("@words{none: the sky is drawn untested}")
                  : passes ? _("(@texture{1} ≤ @depth{1}) = @words{true}")
                           : _("(@texture{1} < @depth{1}) = @words{false}"),
                  shaded, seen, shaded - seen);
}

void sky_draw_box_challenge(stage *s)
{
    box sliced = s->area, seen = cut_right(&sliced, sliced.width / 3, 8),
        above = cut_left(&sliced, sliced.width / 2, 0);
    STAGE_PANES(s, {&above, DIAGRAM_HEIGHT}, {&sliced, DIAGRAM_HEIGHT}, {&seen, PICTURE_HEIGHT});
    const double h = s->v[HALF_SIDE], far_depth = s->v[BOX_FAR], reach = 1.25 * far_depth;
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = s->checked ? top_corner : (prj_vec3){0, 0, -1}, .up = WORLD_UP};
    prj_camera camera;
    if (!stage_camera(s, &camera, pose, lens_to(far_depth), VIEWPORT))
        return;
    const point eye = {0, 0};
    const view picture = view_captioned(s, seen, s->checked ? _("Looking at a corner") : _("Looking ahead"), &camera);
    const bool hole = render_box(&picture, scene_empty(), (float)h, top_corner);
    if (s->checked)
        pane_verdict(&picture.pane, !hole);

    for (int cut = 0; cut < 2; cut++) {
        const box area =
            captioned(s->c, cut ? sliced : above, cut ? _("Sliced through four corners") : _("From above"));
        const pane p = pane_diagram(s->c, area, pt(-reach, -reach), pt(reach, reach));
        pane_arc(&p, eye, far_depth, 0, 2 * M_PI, OBJECT(INK_DEPTH));
        pane_label(&p, pt(0, -far_depth), BELOW, INK_DEPTH, say(s->c, _("far = %g"), far_depth));
        if (cut && !s->checked) {
            draw_text(s->c, area, 0.5, 48, INK_MUTED, "?");
            break;
        }
        const double across = cut ? M_SQRT2 * h : h;
        draw_rectangle(&p, eye, across, h, cut && hole ? WRONG(INK_TEXTURE) : SUBJECT(INK_TEXTURE));
        pane_measure(&p, eye, pt(across, 0), BELOW, INK_TEXTURE, cut ? "$√2 h$" : "$h$");
        pane_marker(&p, eye, INK_CAMERA);
        if (cut) {
            pane_line(&p, eye, pt(across, h), OBJECT(INK_TEXT));
            pane_marker(&p, pt(across, h), INK_DEPTH);
            pane_label(&p, pt(across / 2, h / 2), ABOVE | LEFT_OF, INK_TEXT, "$√3 h$");
            continue;
        }
        pane_label(&p, pt(0, fmin(h, far_depth)), ABOVE, INK_TEXTURE, say(s->c, "$h = %.1f$", h));
        handle_line(s, &p, HALF_SIDE, eye, pt(1, 0));
        if (s->verdict.misconception)
            pane_arrow(&p, eye, pt(s->verdict.misconception == EDGE_AT_FAR ? h : 0, h), WRONG(INK_TEXT));
    }
    stage_formula(s, _("@sqrt{x^2 + y^2 + z^2} ≤ @depth{%g} ~~@words{at every point of the box}"), far_depth);
}

void sky_draw_repair(stage *s)
{
    box unbounded = s->area, above = cut_left(&unbounded, 0.24 * unbounded.width, 16),
        bounded = cut_left(&unbounded, unbounded.width / 2 - 8, 16);
    STAGE_PANES(s, {&above, stacked_small_plan}, {&bounded, PICTURE_HEIGHT}, {&unbounded, PICTURE_HEIGHT});
    const pane plan = draw_plan(s, above, pt(0, -1), s->stacked ? 6.8 : 4.6);
    for (int endless = 0; endless < 2; endless++) {
        prj_camera camera;
        if (!stage_camera(s, &camera, pose_of(s->v), repair_lens(s->v, endless), VIEWPORT))
            return;
        const view picture = view_captioned(s, endless ? unbounded : bounded,
                                            say(s->c, _("far = %s"), num(s->c, camera.lens.far_depth, 0)), &camera);
        render_switched(s, &picture, s->checked);
        if (endless)
            draw_wedge(&plan, &camera, 4);
    }
    pane_label(&plan, pt(s->v[EYE_X], s->v[EYE_Y]), BELOW | PAST_HANDLE, INK_CAMERA, _("eye"));
    handle_point(s, &plan, EYE_X, EYE_Y);
    stage_formula(
        s, _("(@texture{d}, @depth{w}) = (P %s)^{-1} ~(x, y, %g, 1) ~~~~ @words{colour} = @words{sky}(@texture{d}%s)"),
        s->v[TRANSLATION] > 0 ? "V" : "R", s->v[FAR_VALUE], s->v[DIVIDE] > 0 ? " / @depth{w}" : "");
}
