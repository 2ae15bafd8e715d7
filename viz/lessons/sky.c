/* Diagrams are seen from above, with -z up the page. A heading is in degrees clockwise from there. */
#include "course.h"
#include "render/render.h"
#include "stage/view.h"

enum {
    EYE_X,
    EYE_Y,
    HEADING,
    BOX,
    PIXEL_X,
    PIXEL_Y,
    FAR,
    TRANSLATION,
    DIVIDE,
    ORDER,
    TEST,
    WALL,
    ROW,
    BOX_FAR,
    HALF_SIDE,
    FAR_VALUE,
    COMPARISON
};

enum {
    LESS,
    LEQUAL,
    GREATER,
    GEQUAL
};

enum {
    COLUMNS = 40,
    ROWS = 30
};

static const parameter parameters[] = {
    [EYE_X] = {"eye_x", "eye across", -4, 4, 0, 0.1, .ink = INK_CAMERA},
    [EYE_Y] = {"eye_y", "eye along", -6, -2.5, -4.5, 0.1, .ink = INK_CAMERA},
    [HEADING] = {"heading", "heading", -90, 90, 10, 1, .ink = INK_CAMERA},
    [BOX] = {"box", "half-side", 3, 11, 8.5, 0.1, .ink = INK_TEXTURE},
    [PIXEL_X] = {"pixel_x", "pixel across", -1, 1, -0.5, 0.01, .ink = INK_TEXTURE},
    [PIXEL_Y] = {"pixel_y", "pixel up", -1, 1, 0.6, 0.01, .ink = INK_TEXTURE},
    [FAR] = {"far", "far", 0, 3, 0, 1, .ink = INK_DEPTH, .choices = "10|20|100|∞"},
    [TRANSLATION] = {"translation", "translation", 0, 1, 0, 1, .ink = INK_TEXT, .choices = "dropped|kept"},
    [DIVIDE] = {"divide", "divide by $w$", 0, 1, 0, 1, .ink = INK_TEXT, .choices = "no|yes"},
    [ORDER] = {"order", "draw the sky", 0, 1, 1, 1, .ink = INK_TEXT, .choices = "first|last"},
    [TEST] = {"test", "depth test", 0, 1, 1, 1, .ink = INK_TEXT, .choices = "LESS|LEQUAL"},
    [WALL] = {"wall", "wall", 0.5, 5, 3.5, 0.05, .ink = INK_TEXT},
    [ROW] = {"row", "row", 0, ROWS - 1, 12, 1, .ink = INK_CAMERA},
    [BOX_FAR] = {"box_far", "far", 60, 150, 100, 10, .ink = INK_DEPTH},
    [HALF_SIDE] = {"half_side", "half-side", 15, 160, 30, 0.1, .ink = INK_TEXTURE},
    [FAR_VALUE] = {"far_value", "value stored at far", 0, 1, 1, 1, .ink = INK_DEPTH},
    [COMPARISON] = {"comparison", "test", LESS, GEQUAL, LEQUAL, 1, .ink = INK_TEXT,
                    .choices = "LESS|LEQUAL|GREATER|GEQUAL"},
};

static const float far_depths[] = {10, 20, 100, INFINITY};
static const prj_vec3 post_feet[] = {{-1.4f, 0, 0.5f}, {3.2f, 0, -3.7f}};
static const prj_vec2 middle_pixel = {320, 240};
static const float eye_height = 1, post_height = 1.9f;

static point from_above(prj_vec3 world)
{
    return pt(world.x, -world.z);
}

static prj_pose pose_of(const double *v)
{
    const float heading = prj_radians((float)v[HEADING]);
    return (prj_pose){.eye = {(float)v[EYE_X], eye_height, (float)-v[EYE_Y]},
                      .forward = {sinf(heading), 0, -cosf(heading)},
                      .up = WORLD_UP};
}

static prj_lens lens_to(double far_depth)
{
    return prj_lens_perspective(prj_radians(60), VIEWPORT_ASPECT, 1, (float)far_depth);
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
    const pane p = pane_diagram(s->c, captioned(s->c, area, "From above"), moved(centre, pt(-1, -1), reach),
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
    const point at = polar(eye, radius, G_PI_2 - prj_radians(value_of(s, HEADING)));
    pane_label(plan, at, RIGHT_OF | PAST_HANDLE, INK_CAMERA, "turn");
    handle_arc(s, plan, HEADING, eye, radius, G_PI_2, -G_PI / 180);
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

static void draw_prediction(stage *s)
{
    box rest = s->area;
    const pane plan = draw_plan(s, cut_left(&rest, 0.26 * rest.width, 16), pt(0, -0.8), 4.6);
    for (int after = 0; after < 2; after++) {
        prj_camera camera;
        prj_pose pose = pose_of(s->v);
        pose.eye.x = after ? 0.5f : -2.5f;
        if (!stage_camera(s, &camera, pose, lens_to(100), VIEWPORT))
            return;
        const point eye = from_above(pose.eye), sunwards = moved(eye, from_above(sky_sun_direction()), 7);
        const view picture = view_captioned(s, after ? rest : cut_left(&rest, rest.width / 2 - 8, 16),
                                            after ? "After three paces to the right" : "Before", &camera);
        const bool shown = !after || s->answered;
        const scene world = scenery(shown ? SKY_LAST : SKY_NONE);
        view_render(&picture, &world);
        pane_line(&plan, eye, from_above(post_feet[0]), HAIRLINE(INK_MUTED));
        if (shown) {
            const point sun = mark_sun(&picture, "sun");
            pane_line(&picture.pane, pt(sun.x, 0), sun, HAIRLINE(INK_LIGHT));
            pane_label(&picture.pane, pt(sun.x, 0), ABOVE, INK_LIGHT, say(s->c, "$x = %.0f$", sun.x));
            pane_arrow(&plan, eye, sunwards, OBJECT(INK_LIGHT));
        } else {
            draw_label(s->c, rest, box_at(picture.pane.area, 0.6, 0.2), CENTRED, 48, INK_MUTED, "?");
        }
        if (!after)
            pane_label(&plan, sunwards, ABOVE, INK_LIGHT, "to the sun");
        pane_marker(&plan, eye, INK_CAMERA);
        pane_label(&plan, eye, BELOW, INK_CAMERA, after ? "after" : "before");
    }
    pane_label(&plan, from_above(post_feet[0]), ABOVE | LEFT_OF, INK_MUTED, "post");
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

static void draw_real_box(stage *s)
{
    const float far_depth = 10, half_side = value_of(s, BOX);
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(far_depth), VIEWPORT))
        return;
    canvas *c = s->c;
    const prj_vec3 ahead = camera.pose.forward, edge = {copysignf(1, ahead.x), 0, copysignf(1, ahead.z)};
    const prj_vec3 tip = prj_add(camera.pose.eye, prj_scale(edge, half_side));
    const point eye = from_above(camera.pose.eye);
    box rest = s->area;
    const pane plan = draw_plan(s, cut_left(&rest, rest.width / 2, 24), eye, 12.4);
    const view picture = view_captioned(s, rest, "What the camera sees", &camera);
    const bool hole = render_box(&picture, scenery(SKY_NONE), half_side, edge);
    const bool hidden = camera.pose.eye.z - post_feet[1].z > half_side;
    if (hole)
        pane_label(&picture.pane, view_point(&picture, prj_add(tip, (prj_vec3){0, 3, 0})), CENTRED, INK_DEPTH,
                   "a hole");
    if (hidden)
        pane_label(&picture.pane, view_point(&picture, prj_add(post_feet[1], WORLD_UP)), CENTRED, INK_TEXT,
                   "a post is hidden");
    if (hole || hidden)
        pane_verdict(&picture.pane, false);

    pane_arc(&plan, eye, far_depth, 0, 2 * G_PI, FAINT(INK_DEPTH));
    draw_wedge(&plan, &camera, far_depth);
    draw_rectangle(&plan, eye, half_side, half_side, SUBJECT(INK_TEXTURE));
    pane_line(&plan, eye, on_ray(&camera, middle_pixel.x, far_depth), HAIRLINE(INK_CAMERA));
    pane_line(&plan, on_ray(&camera, 0, far_depth), on_ray(&camera, 640, far_depth), OBJECT(INK_DEPTH));
    pane_label(&plan, on_ray(&camera, 640, far_depth), ahead.z < 0 ? RIGHT_OF : LEFT_OF, INK_DEPTH, "far");
    pane_marker(&plan, from_above(tip), INK_DEPTH);
    pane_measure(&plan, eye, moved(eye, pt(-1, 0), half_side), BELOW, INK_TEXTURE, "$h$");
    handle_line(s, &plan, BOX, eye, pt(-1, 0));
    handle_heading(s, &plan, eye, 5);

    stage_formula(
        s,
        "@words{distance to the marked edge} = @sqrt{@texture{h}^2 + @texture{h}^2} = @sqrt{2} × "
        "@texture{%.1f} = %.2f\n@words{its depth, at this heading} = @depth{%s} %s @depth{@words{far}} = @depth{%g}",
        half_side, half_side * prj_length(edge), num(c, prj_clip_from_world(&camera, tip).w, 2), hole ? ">" : "≤",
        far_depth);
    stage_probe(s, &camera, NULL, tip);
}

static void draw_backwards(stage *s)
{
    const float screen_depth = 2.6f, sky_radius = 7.2f;
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(100), VIEWPORT))
        return;
    canvas *c = s->c;
    const prj_vec2 pixel = {319.5f + 320 * value_of(s, PIXEL_X), 239.5f - 240 * value_of(s, PIXEL_Y)};
    const prj_vec2 window = prj_window_from_pixel(&camera, pixel);
    const point eye = pt(s->v[EYE_X], s->v[EYE_Y]);
    box rest = s->area;
    const pane plan = draw_plan(s, cut_left(&rest, rest.width / 2, 24), pt(0, -1), 5.1);
    const view picture = view_captioned(s, rest, "The quad, behind the scene", &camera);
    const scene world = scenery(SKY_LAST);
    view_render(&picture, &world);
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
    pane_label(&plan, on_ray(&camera, 830, screen_depth), CENTRED, INK_CAMERA, "screen");
    handle_point(s, &plan, EYE_X, EYE_Y);
    pane_label(&plan, eye, LEFT_OF | PAST_HANDLE, INK_CAMERA, "eye");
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

/* What the sky shader has for the middle pixel, before any divide. */
static prj_vec4 unprojected(const double *v, const prj_camera *camera)
{
    return prj_mat4_transform(v[TRANSLATION] > 0 ? camera->world_from_clip : prj_sky_matrix(camera),
                              (prj_vec4){0, 0, 1, 1});
}

static bool divides_by_zero(const double *v, const prj_camera *camera)
{
    return v[DIVIDE] > 0 && !isfinite(prj_length(blind_divide(unprojected(v, camera))));
}

static mistake translation_fault(const double *v, const prj_camera *camera)
{
    return v[TRANSLATION] > 0 && isfinite(camera->lens.far_depth) ? MISTAKE_SLIDING_SKY : MISTAKE_NONE;
}

/* Drawn first, the sky is not tested at all. */
static bool fills_empty_pixels(const double *v, double comparison)
{
    const bool strict = comparison == (double)LESS || comparison == (double)GREATER;
    const float cleared = (float)v[FAR_VALUE];
    return v[ORDER] == 0 || mistaken_sky_passes(strict ? MISTAKE_SKY_LESS : MISTAKE_NONE, cleared, cleared);
}

/* Whether the comparison lets the further surface win. */
static bool covers_scenery(const double *v)
{
    return v[ORDER] > 0 && (v[COMPARISON] >= (double)GREATER) == (v[FAR_VALUE] == 1);
}

/* In degrees, at the middle pixel. */
static float slide_of(const double *v, const prj_camera *camera)
{
    const prj_vec3 right = prj_sky_direction(camera, middle_pixel);
    const prj_vec3 used = mistaken_sky_direction(translation_fault(v, camera), camera, middle_pixel);
    return prj_degrees(atan2f(prj_length(prj_cross(right, used)), prj_dot(right, used)));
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
    const char *fault = covered   ? "the sky wins over the scenery"
                        : refused ? "equal depths fail the test"
                        : lost    ? "every pixel divides by $w = 0$"
                                  : NULL;
    pane_verdict(&picture->pane, !fault && world.fault == MISTAKE_NONE && s->v[ORDER] > 0);
    if (fault) {
        pane_label(&picture->pane, pt(320, 400), CENTRED, INK_DEPTH, fault);
        return;
    }
    const point sun = mark_sun(picture, world.fault ? "the sun belongs here" : "sun");
    const prj_frustum frustum = prj_camera_frustum(camera);
    prj_vec4 planes[6];
    prj_frustum_world_planes(&frustum, planes);
    prj_vec3 slid;
    if (world.fault &&
        prj_ray_hit_plane((prj_ray){.origin = {0, 0, 0}, .direction = sky_sun_direction()}, planes[5], &slid) == PRJ_OK)
        pane_line(&picture->pane, sun, view_point(picture, slid), WRONG(INK_LIGHT));
}

static void draw_translation(stage *s)
{
    prj_camera camera;
    if (!stage_camera(s, &camera, pose_of(s->v), lens_to(far_depths[(int)s->v[FAR]]), VIEWPORT))
        return;
    canvas *c = s->c;
    const float far_depth = camera.lens.far_depth, reach = fminf(far_depth, 100);
    box rest = s->area;
    const pane plan = draw_plan(s, cut_left(&rest, rest.width / 2, 24), pt(0, 1.3), 7.4);
    const view picture = view_captioned(s, rest, "What the camera sees", &camera);
    render_switched(s, &picture, true);

    const mistake fault = translation_fault(s->v, &camera);
    const point origin = {0, 0}, eye = on_ray(&camera, 0, 0), target = on_ray(&camera, middle_pixel.x, reach);
    const point used = from_above(mistaken_sky_direction(fault, &camera, middle_pixel));
    const double length = fault ? fmin(distance(origin, target), 7) : 5;
    draw_wedge(&plan, &camera, reach);
    pane_line(&plan, on_ray(&camera, 0, reach), on_ray(&camera, 640, reach), OBJECT(INK_DEPTH));
    pane_label(&plan, on_ray(&camera, 40, reach), ABOVE, INK_DEPTH, "far");
    pane_arrow(&plan, eye, target, OBJECT(INK_CAMERA));
    pane_arrow(&plan, origin, moved(origin, used, length), fault ? WRONG(INK_TEXTURE) : SUBJECT(INK_TEXTURE));
    pane_label(&plan, moved(origin, used, length / 2), eye.x > 0 ? LEFT_OF : RIGHT_OF, INK_TEXTURE, "$d$");
    pane_marker(&plan, origin, INK_TEXT);
    pane_label(&plan, origin, BELOW, INK_TEXT, "origin");
    pane_label(&plan, eye, BELOW | PAST_HANDLE, INK_CAMERA, "eye");
    handle_point(s, &plan, EYE_X, EYE_Y);

    const prj_vec4 d = unprojected(s->v, &camera);
    stage_formula(
        s,
        "(@texture{d}, @depth{w}) = (P %s)^{-1} ~(0, 0, 1, 1) = (@texture{%s, %s, %s}, @depth{%s})\n"
        "@depth{w} = @frac{1}{@depth{@words{far}}} = @frac{1}{@depth{%s}} ~~~~ @words{error in }@texture{d} = %s",
        s->v[TRANSLATION] > 0 ? "V" : "R", num(c, d.x, 2), num(c, d.y, 2), num(c, d.z, 2), num(c, d.w, 3),
        num(c, far_depth, 0),
        divides_by_zero(s->v, &camera) ? "@words{undefined}" : say(c, "%.1f°", slide_of(s->v, &camera)));
}

static point wall_top(double height, const void *picture)
{
    return view_point(picture, (prj_vec3){2.6f, (float)height, -2});
}

/* A picture of so few pixels that they can be counted, and the depth buffer along one of its rows. */
static void draw_order(stage *s)
{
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
    g_autofree pixel_record *records = g_new(pixel_record, G_N_ELEMENTS(pixels));
    const size_t shaded = render_scene(&world, &camera, (render_target){COLUMNS, ROWS, pixels, records});

    box rest = s->area;
    const pane chart = pane_chart(c, cut_left(&rest, rest.width / 2, 24), pt(0, 0), pt(COLUMNS, 1.14), pt(10, 0.25),
                                  "@camera{pixels of the marked row}", "@depth{depth buffer}");
    const view picture = view_captioned(s, rest, "40 × 30 pixels. A dot: sky shaded, then painted over", &camera);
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
    pane_label(&chart, pt((double)COLUMNS / 2.0, 1.01), ABOVE, INK_TEXTURE,
               passes ? "the quad is at 1, and is shaded at each square" : "the quad is at 1, and is shaded nowhere");
    draw_rectangle(&grid, pt((double)COLUMNS / 2.0, s->v[ROW] + 0.5), (double)COLUMNS / 2.0, 0.5, OBJECT(INK_CAMERA));
    pane_verdict(&grid, passes && !first);
    handle_line(s, &grid, ROW, pt(0, 0.5), pt(0, 1));
    handle_track(s, &picture.pane, WALL, wall_top, &picture);
    stage_formula(s,
                  "@words{test at an empty pixel} = %s\n@words{sky pixels wasted} = @words{shaded} - @words{seen}\n"
                  "= @texture{%zu} - %zu = %zu",
                  first    ? "@words{none: the sky is drawn untested}"
                  : passes ? "(@texture{1} ≤ @depth{1}) = @words{true}"
                           : "(@texture{1} < @depth{1}) = @words{false}",
                  shaded, seen, shaded - seen);
}

enum {
    FACE_AT_FAR = 1,
    EDGE_AT_FAR,
    STRICT_TEST,
    BACKWARD_TEST,
    TRANSLATION_KEPT
};

static const prj_vec3 top_corner = {1, 1, -1};

static bool corner_is_kept(const double *v, double half_side)
{
    prj_camera camera;
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = top_corner, .up = WORLD_UP};
    return prj_camera_init(&camera, PRJ_OPENGL, pose, lens_to(v[BOX_FAR]), VIEWPORT) == PRJ_OK &&
           !prj_project(&camera, prj_scale(top_corner, (float)half_side)).outside;
}

static void pose_box(GRand *random, double *v)
{
    v[BOX_FAR] = random_multiple(random, 60, 150, 10);
    v[HALF_SIDE] = 0.4 * v[BOX_FAR];
}

static void solve_box(double *v)
{
    v[HALF_SIDE] = floor(10 * v[BOX_FAR] / prj_length(top_corner)) / 10;
}

static verdict check_box(const double *v)
{
    const double h = v[HALF_SIDE], far_depth = v[BOX_FAR], corner = h * prj_length(top_corner);
    if (corner_is_kept(v, h))
        return corner_is_kept(v, 1.03 * h)
                   ? verdict_wrong(0, "Safe, but it could be larger: no part of it is more than %.1f away.", corner)
                   : verdict_right("Yes: the limit is %g / √3 = %.1f. Scenery beyond that can vanish behind the sky, "
                                   "so a box wastes 42%% of the range.",
                                   far_depth, far_depth / prj_length(top_corner));
    if (fabs(h / far_depth - 1) < 0.04)
        return verdict_wrong(FACE_AT_FAR, "That puts the middle of each face at far. All the rest is further away.");
    if (fabs(G_SQRT2 * h / far_depth - 1) < 0.04)
        return verdict_wrong(EDGE_AT_FAR,
                             "That fits from above, where a corner is really an upright edge. Look up: "
                             "the top of that edge is %.1f away.",
                             corner);
    return verdict_wrong(0, "A corner is %.1f away, which is beyond far.", corner);
}

static void draw_box_challenge(stage *s)
{
    const double h = s->v[HALF_SIDE], far_depth = s->v[BOX_FAR], reach = 1.25 * far_depth;
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = s->checked ? top_corner : (prj_vec3){0, 0, -1}, .up = WORLD_UP};
    prj_camera camera;
    if (!stage_camera(s, &camera, pose, lens_to(far_depth), VIEWPORT))
        return;
    const point eye = {0, 0};
    box rest = s->area;
    const view picture = view_captioned(s, cut_right(&rest, rest.width / 3, 8),
                                        s->checked ? "Looking at a corner" : "Looking ahead", &camera);
    const bool hole = render_box(&picture, scene_empty(), (float)h, top_corner);
    if (s->checked)
        pane_verdict(&picture.pane, !hole);

    for (int cut = 0; cut < 2; cut++) {
        const box area = captioned(s->c, cut ? rest : cut_left(&rest, rest.width / 2, 0),
                                   cut ? "Sliced through four corners" : "From above");
        const pane p = pane_diagram(s->c, area, pt(-reach, -reach), pt(reach, reach));
        pane_arc(&p, eye, far_depth, 0, 2 * G_PI, OBJECT(INK_DEPTH));
        pane_label(&p, pt(0, -far_depth), BELOW, INK_DEPTH, say(s->c, "far = %g", far_depth));
        if (cut && !s->checked) {
            draw_text(s->c, area, 0.5, 48, INK_MUTED, "?");
            break;
        }
        const double across = cut ? G_SQRT2 * h : h;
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
    stage_formula(s, "@sqrt{x^2 + y^2 + z^2} ≤ @depth{%g} ~~@words{at every point of the box}", far_depth);
}

static void solve_repair(double *v)
{
    v[TRANSLATION] = v[DIVIDE] = 0;
    v[ORDER] = 1;
    v[COMPARISON] = v[FAR_VALUE] > 0 ? LEQUAL : GEQUAL;
}

/* Starts from a sound sky, and spoils two or three of its four switches. */
static void pose_repair(GRand *random, double *v)
{
    v[FAR] = random_multiple(random, 0, 1, 1);
    v[EYE_X] = random_multiple(random, -3, -1, 0.5);
    v[FAR_VALUE] = g_rand_boolean(random);
    solve_repair(v);
    int sound[] = {ORDER, COMPARISON, TRANSLATION, DIVIDE};
    for (int i = 0, faults = g_rand_int_range(random, 2, 4); i < faults; i++) {
        const int pick = g_rand_int_range(random, i, G_N_ELEMENTS(sound)), spoilt = sound[pick];
        sound[pick] = sound[i];
        v[spoilt] = spoilt == COMPARISON ? (v[FAR_VALUE] > 0 ? LESS : GREATER) : v[spoilt] == 0;
    }
}

static verdict check_repair(const double *v)
{
    if (covers_scenery(v))
        return verdict_wrong(BACKWARD_TEST,
                             "The sky paints over the scenery. Far is stored as %g here, so nearer means %s.",
                             v[FAR_VALUE], v[FAR_VALUE] > 0 ? "less" : "greater");
    if (!fills_empty_pixels(v, v[COMPARISON]))
        return verdict_wrong(STRICT_TEST, "The sky vanishes. The buffer was cleared to %g, and the quad is at %g too.",
                             v[FAR_VALUE], v[FAR_VALUE]);
    for (int endless = 0; endless < 2; endless++) {
        prj_camera camera;
        if (prj_camera_init(&camera, PRJ_OPENGL, pose_of(v), lens_to(endless ? INFINITY : far_depths[(int)v[FAR]]),
                            VIEWPORT) != PRJ_OK)
            return verdict_wrong(0, "There is no such camera.");
        if (divides_by_zero(v, &camera))
            return verdict_wrong(
                0, "With no far plane the sky is lost: $w$ is 0 there. Only the direction matters, not its length.");
        if (slide_of(v, &camera) > 0.01f)
            return verdict_wrong(TRANSLATION_KEPT,
                                 "The sky slides: from here it is %.1f° out. It should not know where the eye is.",
                                 slide_of(v, &camera));
    }
    if (v[ORDER] == 0)
        return verdict_wrong(0, "The picture is right, but drawing the sky first only dodges the depth test, and "
                                "shades every pixel that the scene then covers.");
    return verdict_right("Yes: rotation alone, no divide, and drawn last with %s.",
                         v[FAR_VALUE] > 0 ? "LEQUAL" : "GEQUAL");
}

static void draw_repair(stage *s)
{
    box rest = s->area;
    const pane plan = draw_plan(s, cut_left(&rest, 0.24 * rest.width, 16), pt(0, -1), 4.6);
    for (int endless = 0; endless < 2; endless++) {
        prj_camera camera;
        if (!stage_camera(s, &camera, pose_of(s->v), lens_to(endless ? INFINITY : far_depths[(int)s->v[FAR]]),
                          VIEWPORT))
            return;
        const view picture = view_captioned(s, endless ? rest : cut_left(&rest, rest.width / 2 - 8, 16),
                                            say(s->c, "far = %s", num(s->c, camera.lens.far_depth, 0)), &camera);
        render_switched(s, &picture, s->checked);
        if (endless)
            draw_wedge(&plan, &camera, 4);
    }
    pane_label(&plan, pt(s->v[EYE_X], s->v[EYE_Y]), BELOW | PAST_HANDLE, INK_CAMERA, "eye");
    handle_point(s, &plan, EYE_X, EYE_Y);
    stage_formula(
        s, "(@texture{d}, @depth{w}) = (P %s)^{-1} ~(x, y, %g, 1) ~~~~ @words{colour} = @words{sky}(@texture{d}%s)",
        s->v[TRANSLATION] > 0 ? "V" : "R", s->v[FAR_VALUE], s->v[DIVIDE] > 0 ? " / @depth{w}" : "");
}

const lesson sky_lesson = {
    .name = "sky",
    .title = "The sky: run the camera backwards",
    .insight = "The inverse of projection and rotation turns pixels into directions.",
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = "does the sun move?",
                .text = "The @camera{camera} takes three paces to its right, without turning. The near post sweeps "
                        "across the picture to the left, and the far post moves less. What does the @light{sun} do?",
                .draw = draw_prediction,
                .question = &(const question){{{"It stays on the same pixel",
                                                "The two rays to the sun are parallel. What the sky shows depends on a "
                                                "pixel's direction, and not at all on where the eye is."},
                                               {"It moves left by a few pixels",
                                                "The shift is the step divided by the depth, and the sky's depth is "
                                                "infinite. If it moved at all, it would look like a painted wall."},
                                               {"It moves right, following you",
                                                "It seems to, because everything else slides left. In the picture it "
                                                "has not moved by one pixel."}},
                                              1},
            },
            {
                .title = "A box is never the right size",
                .text = "The obvious sky is a painted @texture{box} that travels with the eye, with half-side "
                        "@texture{$h$}. But its edges are further off than its faces, and the @depth{far plane} cuts a "
                        "hole. @camera{Turn}, and the hole comes and goes. Shrink the @texture{box} until no heading "
                        "shows one. What has happened to the further post?",
                .draw = draw_real_box,
                .controls = "heading box",
                .start = "heading=32",
                .code = "prj_vec3 edge = prj_add(eye, (prj_vec3){h, 0, -h});\n"
                        "bool hole = prj_project(&camera, edge).outside & PRJ_FAR;",
            },
            {
                .title = "Ask each pixel for its direction",
                .text = "Instead, cover the @camera{screen} with one rectangle, a quad, at the far end of NDC: $z = "
                        "1$. Undo the projection $P$ and the camera's rotation $R$, and each pixel $(x, y)$ becomes a "
                        "@texture{direction $d$} to look up in the sky. Drag the @texture{pixel}, then @camera{turn}. "
                        "Now move the @camera{eye}: nothing in the formula changes.",
                .draw = draw_backwards,
                .controls = "pixel_x pixel_y heading eye_x eye_y",
                .code =
                    "prj_mat4 sky = prj_sky_matrix(&camera);\nfloat z = prj_ndc_far(camera.convention);\n"
                    "prj_vec4 d = prj_mat4_transform(sky, (prj_vec4){x, y, z, 1});\n\n"
                    "/* or, from a pixel, with unit length: */\nprj_vec3 unit = prj_sky_direction(&camera, window);",
                .api = true,
            },
            {
                .title = "A direction, not a point",
                .text = "The whole view matrix $V$ includes a translation. Keep that, and @texture{$d$} aims from the "
                        "origin at the @depth{far plane}. Drag the @camera{eye}: the @light{sun} slides. Drop the "
                        "translation. Then set @depth{far} to ∞: @depth{$w$} reaches 0, and the usual divide loses "
                        "every pixel. Switch it off, for a direction needs no divide.",
                .draw = draw_translation,
                .controls = "eye_x eye_y translation divide far",
                .start = "eye_x=1.2 eye_y=-3.5 heading=0 translation=kept divide=yes",
                .code = "/* wrong: a point on the far plane */\n"
                        "d = prj_mat4_transform(camera.world_from_clip, ndc);\n\n"
                        "/* right: no translation. Use d.x, d.y, d.z as they are */\n"
                        "d = prj_mat4_transform(prj_sky_matrix(&camera), ndc);",
            },
            {
                .title = "Draw it last",
                .text = "Drawn first, the @texture{sky} shades every pixel, and the scene paints over many. Raise the "
                        "wall to waste more. Draw it last, and the @depth{depth test} skips those. But empty pixels "
                        "were cleared to 1, exactly the quad's depth, so the usual test, LESS, rejects them too. It "
                        "takes LEQUAL: less or equal.",
                .draw = draw_order,
                .controls = "wall row order test",
                .start = "order=first test=LESS",
                .code = "/* the quad's depth: 1, or 0 if depth is reversed */\n"
                        "float z = prj_ndc_far(camera.convention);\n\n"
                        "draw_scene();\nglDepthFunc(GL_LEQUAL); /* GL_GEQUAL if reversed */\ndraw_sky_quad(z);",
            },
            {
                .title = "the largest safe box",
                .text = "An old engine insists on a real @texture{box}, centred on the eye. Its @depth{far plane} is "
                        "at #{box_far}, and the player can look in any direction at all. Drag the @texture{half-side "
                        "$h$} to the largest that never shows a hole, within 3%.",
                .draw = draw_box_challenge,
                .controls = "half_side",
                .challenge = &(const challenge){"box", pose_box, solve_box, check_box},
            },
            {
                .title = "repair this sky",
                .text = "This engine stores @depth{far} as @depth{#{far_value}} in its depth buffer, and clears the "
                        "buffer to that. Its sky has several faults, and one can hide another. Set the switches so "
                        "that the sky shows behind the scenery through both lenses, holds still when you drag the "
                        "@camera{eye}, and shades no pixel in vain.",
                .draw = draw_repair,
                .controls = "eye_x eye_y order comparison translation divide",
                .challenge = &(const challenge){"repair", pose_repair, solve_repair, check_repair},
            },
        },
};
