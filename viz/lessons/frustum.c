/* Seen from the side, with depth running to the right. One drawing serves all four spaces, and any blend of two. */
#include "course.h"
#include "stage/view.h"

enum {
    NEAR,
    FAR,
    FOV,
    DEPTH,
    HEIGHT,
    SPACE,
    PULL_BACK,
    BOX_Z,
    BOX_Y,
    WALL
};

enum {
    ORTHOGRAPHIC = 100 /* the pull-back that stands for infinity */
};

static const parameter parameters[] = {
    [NEAR] = {"near", "near", 0.5, 3.5, 2, 0.05, .ink = INK_DEPTH},
    [FAR] = {"far", "far", 4, 10, 8, 0.1, .ink = INK_DEPTH},
    [FOV] = {"fov", "field of view", 20, 90, 50, 1, .ink = INK_CAMERA},
    [DEPTH] = {"depth", "depth", 0.5, 10, 4.5, 0.05, .ink = INK_TEXTURE},
    [HEIGHT] = {"height", "height", -3.5, 3.5, 1.4, 0.05, .ink = INK_TEXTURE},
    [SPACE] = {"space", "view → clip → NDC → window", 0, 3, 1.5, 0.02, .ink = INK_TEXT},
    [PULL_BACK] = {"pull_back", "eye's distance, as a multiple", 1, ORTHOGRAPHIC, 2, 0.1, .ink = INK_CAMERA,
                   .logarithmic = true, .endless = true},
    [BOX_Z] = {"box_z", "stored depth", 0, 1, 0.5, 0.01, .ink = INK_TEXTURE},
    [BOX_Y] = {"box_y", "height", -1, 1, 0.5, 0.01, .ink = INK_TEXTURE},
    [WALL] = {"wall", "wall", 0.5, 10, 8, 0.02, .ink = INK_TEXTURE},
};

enum {
    VIEW,
    CLIP,
    NDC,
    WINDOW
};

static const char *const captions[] = {
    "View space, from the side",     "Multiplying by the matrix",  "Clip space",   "Dividing by $w$",
    "Normalised device coordinates", "Stretching to the viewport", "Window space",
};
static const float eye_height = 1, eye_z = 6, post_height = 1.7f, post_depths[] = {3, 6};

typedef struct figure {
    stage *s;
    prj_camera camera;
    float pulled; /* how far the eye has gone back from depth 0 */
    double space; /* VIEW..WINDOW, or between two */
    pane spaces[4], page;
} figure;

static prj_vec3 in_scene(double depth, double height)
{
    return (prj_vec3){0, eye_height + (float)height, eye_z - (float)depth};
}

static prj_pose pose_at(float pulled)
{
    return (prj_pose){.eye = in_scene(-pulled, 0), .forward = {0, 0, -1}, .up = WORLD_UP};
}

static prj_lens lens_of(const double *v)
{
    return prj_lens_perspective(prj_radians((float)v[FOV]), VIEWPORT_ASPECT, (float)v[NEAR], (float)v[FAR]);
}

static bool set_up(stage *s, figure *f)
{
    *f = (figure){.s = s};
    return stage_camera(s, &f->camera, pose_at(0), lens_of(s->v), VIEWPORT);
}

/* Where an API's y runs down, so does the pane's: the picture stays. */
static void move_to(figure *f, box area, double space)
{
    canvas *c = f->s->c;
    const prj_convention convention = f->camera.convention;
    area = captioned(c, area, captions[(int)floor(space) + (int)ceil(space)]);
    const double up = convention.clip_y_down ? -1 : 1, top = convention.pixel_y_down ? 0 : 480;
    const double low = prj_ndc_near(convention), spare = 0.2 * (1 - low);
    f->space = space;
    f->spaces[VIEW] = pane_diagram(c, area, pt(-0.9, -4), pt(10.4, 4));
    f->spaces[CLIP] = pane_diagram(c, area, pt(-5, -8.6 * up), pt(10, 8.6 * up));
    f->spaces[NDC] = pane_plot(c, box_fit(area, 1), pt(low - spare, -1.4 * up), pt(1 + spare, 1.4 * up));
    f->spaces[WINDOW] =
        pane_plot(c, box_fit(area, 1.4), pt(-0.2, 240 + 1.3 * (240 - top)), pt(1.2, 240 - 1.3 * (240 - top)));
    f->page = (pane){c, area, {0, 0}, {1, 1}};
}

static point in_space(const figure *f, int space, prj_vec3 world)
{
    const prj_vec3 view_space = prj_view_from_world(&f->camera, world), window = prj_project(&f->camera, world).window;
    const prj_vec3 ndc = prj_ndc_from_window(&f->camera, window);
    const prj_vec4 clip = prj_clip_from_world(&f->camera, world);
    const point all[] = {
        {fabsf(view_space.z) - f->pulled, view_space.y}, {clip.z, clip.y}, {ndc.z, ndc.y}, {window.z, window.y}};
    return pane_to_page(&f->spaces[space], all[space]);
}

/* The divide is blended before dividing, which keeps straight lines straight all the way. */
static point place(const figure *f, prj_vec3 world)
{
    const int from = MIN((int)f->space, NDC);
    float t = (float)f->space - (float)from;
    if (from == CLIP)
        t = prj_screen_t(value_of(f->s, FAR) / 2, prj_clip_from_world(&f->camera, world).w, t);
    return between(in_space(f, from, world), in_space(f, from + 1, world), t);
}

static point at(const figure *f, double depth, double height)
{
    return place(f, stage_world(f->s, in_scene(depth, height)));
}

/* `up` of the way from the middle of the picture to its top. */
static prj_vec2 window_at(const figure *f, double up)
{
    return prj_window_from_pixel(&f->camera, (prj_vec2){319.5f, 239.5f - 240 * (float)up});
}

static point on_ray(const figure *f, double up, double depth)
{
    return place(
        f, prj_add(f->camera.pose.eye, prj_point_from_eye(&f->camera, window_at(f, up), (float)depth + f->pulled)));
}

static void draw_frustum(const figure *f, bool rays)
{
    const double n = f->s->v[NEAR], far_end = f->s->v[FAR];
    const point corners[] = {on_ray(f, -1, n), on_ray(f, 1, n), on_ray(f, 1, far_end), on_ray(f, -1, far_end)};
    pane_fill(&f->page, corners, 4, INK_CAMERA, WASH);
    for (int i = -3; rays && i <= 3; i++)
        pane_line(&f->page, on_ray(f, i / 3.0, f->space == (double)VIEW ? 0.01 - f->pulled : n),
                  on_ray(f, i / 3.0, far_end), FAINT(INK_CAMERA));
    for (int i = 0; i < 4; i++)
        pane_line(&f->page, corners[i], corners[(i + 1) % 4], OBJECT(i % 2 ? INK_CAMERA : INK_DEPTH));
}

static void draw_contents(const figure *f)
{
    const double n = f->s->v[NEAR], far_end = f->s->v[FAR];
    for (int depth = (int)n + 1; depth < far_end; depth++)
        pane_line(&f->page, on_ray(f, -1, depth), on_ray(f, 1, depth), FAINT(INK_DEPTH));
    const prj_vec3 from = stage_world(f->s, in_scene(n, -eye_height)),
                   to = stage_world(f->s, in_scene(far_end, -eye_height));
    prj_segment ground;
    if (prj_clip_segment(f->camera.convention, PRJ_BOTTOM, prj_clip_from_world(&f->camera, from),
                         prj_clip_from_world(&f->camera, to), &ground))
        pane_line(&f->page, at(f, prj_lerp((float)n, (float)far_end, ground.t_from), -eye_height), place(f, to),
                  OBJECT(INK_MUTED));
    for (int i = 0; i < 2; i++)
        pane_line(&f->page, at(f, post_depths[i], -eye_height), at(f, post_depths[i], post_height - eye_height),
                  (pen){.ink = INK_MUTED, .width = 5});
}

static void label_corners(const figure *f)
{
    canvas *c = f->s->c;
    const double n = f->s->v[NEAR], far_end = f->s->v[FAR];
    const int space = (int)f->space;
    if (f->space < (double)NDC) {
        pane_label(&f->page, on_ray(f, -1, n), BELOW | LEFT_OF, INK_DEPTH, "near");
        pane_label(&f->page, on_ray(f, -0.6, far_end), RIGHT_OF, INK_DEPTH, "far");
    }
    if (f->space == (double)VIEW && f->camera.lens.perspective && f->pulled < 0.7f) {
        pane_marker(&f->spaces[VIEW], pt(-f->pulled, 0), INK_CAMERA);
        pane_label(&f->spaces[VIEW], pt(-f->pulled, 0), ABOVE, INK_CAMERA, "eye");
    }
    for (int end = 0; space >= NDC && space == f->space && end < 2; end++) {
        const double up = 2 * end - 1;
        const prj_vec3 window = {0, window_at(f, up).y, (float)end};
        const prj_vec3 corner = space == NDC ? prj_ndc_from_window(&f->camera, window) : window;
        pane_label(&f->page, on_ray(f, -1, end ? far_end : n), BELOW, INK_DEPTH,
                   say(c, "$z = %s$", num(c, corner.z, 0)));
        pane_label(&f->page, on_ray(f, 0.92 * up, n), LEFT_OF, INK_CAMERA, say(c, "$%s$", num(c, corner.y, 0)));
    }
}

static void draw_space(figure *f, box area, double space)
{
    move_to(f, area, space);
    draw_frustum(f, true);
    draw_contents(f);
    label_corners(f);
}

static void lens_handles(const figure *f)
{
    const pane *side_view = &f->spaces[VIEW];
    handle_line(f->s, side_view, NEAR, pt(0, 0), pt(1, 0));
    handle_line(f->s, side_view, FAR, pt(0, 0), pt(1, 0));
    handle_arc(f->s, side_view, FOV, pt(0, 0), 5, 0, prj_radians(0.5f));
}

static view draw_picture(const figure *f, box area)
{
    course_layout layout = course_default_layout();
    layout.floor_half_side = 8;
    for (int i = 0; i < 2; i++) {
        layout.post_feet[i] = (prj_vec3){i ? 1.1f : -1.1f, 0, eye_z - post_depths[i]};
        layout.post_heights[i] = post_height;
    }
    layout.mark_foot = (prj_vec3){-0.5f, 0, eye_z - 7};
    const scene world = scene_course(layout);
    const view picture = view_captioned(f->s, area, "What the camera sees", &f->camera);
    view_render(&picture, &world);
    return picture;
}

static const char *projection_source(const figure *f)
{
    const prj_camera opengl = stage_in_opengl(&f->camera);
    return matrix_source(f->s->c, &f->camera.clip_from_view, &opengl.clip_from_view, 2);
}

static const char *column(canvas *c, prj_vec4 v, const char *w_ink)
{
    return say(c, "@matrix{%s; %s; %s; @%s{%s}}", slot(c, v.x, 5, 2), slot(c, v.y, 5, 2), slot(c, v.z, 5, 2), w_ink,
               slot(c, v.w, 5, 2));
}

static void draw_prediction(stage *s)
{
    figure f;
    if (!set_up(s, &f))
        return;
    box rest = s->area;
    draw_space(&f, cut_left(&rest, 0.58 * rest.width, 24), VIEW);
    move_to(&f, rest, NDC);
    draw_frustum(&f, s->answered);
    label_corners(&f);
    if (s->answered)
        draw_contents(&f);
    else
        draw_text(s->c, f.page.area, 0.5, 48, INK_MUTED, "?");
}

static void draw_matrix_alone(stage *s)
{
    figure f;
    if (!set_up(s, &f))
        return;
    const prj_vec3 probe_point = in_scene(s->v[DEPTH], s->v[HEIGHT]), world = stage_world(s, probe_point);
    box rest = s->area;
    draw_space(&f, cut_left(&rest, 0.58 * rest.width, 24), VIEW);
    handle_point(s, &f.spaces[VIEW], DEPTH, HEIGHT);

    draw_space(&f, rest, CLIP);
    const pane *clip_pane = &f.spaces[CLIP];
    const double low = prj_ndc_near(s->convention);
    pane_outline(clip_pane, (point[]){{low, -1}, {1, -1}, {1, 1}, {low, 1}}, 4, OBJECT(INK_TEXT));
    const point note = moved(pane_to_page(clip_pane, pt(0, 0)), pt(-90, -120), 1);
    draw_arrow(s->c, note, moved(pane_to_page(clip_pane, pt(0, 0)), pt(-8, -24), 1), HAIRLINE(INK_TEXT));
    pane_label(&f.page, note, ABOVE, INK_TEXT, "the box we want");
    pane_marker(&f.page, place(&f, world), INK_TEXTURE);

    const prj_vec3 seen = prj_view_from_world(&f.camera, world);
    stage_formula(s, "%s~@texture{%s} = %s", projection_source(&f),
                  column(s->c, (prj_vec4){seen.x, seen.y, seen.z, 1}, "texture"),
                  column(s->c, prj_clip_from_view(&f.camera, seen), "depth"));
    stage_probe(s, &f.camera, NULL, probe_point);
}

static void draw_divide(stage *s)
{
    figure f;
    if (!set_up(s, &f))
        return;
    canvas *c = s->c;
    const prj_vec3 probe_point = in_scene(s->v[DEPTH], s->v[HEIGHT]), world = stage_world(s, probe_point);
    box rest = s->area;
    const view picture = draw_picture(&f, cut_right(&rest, 0.36 * rest.width, 24));
    pane_marker(&picture.pane, view_point(&picture, probe_point), INK_TEXTURE);
    draw_space(&f, rest, s->v[SPACE]);
    pane_marker(&f.page, place(&f, world), INK_TEXTURE);

    const prj_vec4 clip = prj_clip_from_world(&f.camera, world);
    const prj_vec3 window = prj_project(&f.camera, world).window, ndc = prj_ndc_from_window(&f.camera, window);
    const bool flips = s->convention.clip_y_down != s->convention.pixel_y_down;
    stage_formula(s,
                  "@texture{y_@words{NDC}} = @frac{y}{@depth{w}} = @frac{%s}{@depth{%s}} = %s ~~~~ "
                  "@texture{z_@words{NDC}} = @frac{z}{@depth{w}} = @frac{%s}{@depth{%s}} = %s\n"
                  "@camera{@words{row}} = @frac{480}{2} (1 %s @texture{y_@words{NDC}}) = @camera{%s} ~@words{px}",
                  num(c, clip.y, 2), num(c, clip.w, 2), slot(c, ndc.y, 5, 2), num(c, clip.z, 2), num(c, clip.w, 2),
                  num(c, ndc.z, 2), flips ? "~@lit{-}~" : "+", num(c, window.y, 1));
    stage_probe(s, &f.camera, NULL, probe_point);
}

/* The frustum, its box and its picture in a row. `f` is left on the frustum. */
static void draw_all_three(figure *f)
{
    box rest = f->s->area;
    const box side_view = cut_left(&rest, 0.44 * rest.width, 8);
    draw_picture(f, cut_right(&rest, 0.5 * rest.width, 8));
    draw_space(f, rest, NDC);
    draw_space(f, side_view, VIEW);
}

static void draw_entries(stage *s)
{
    figure f;
    if (!set_up(s, &f))
        return;
    draw_all_three(&f);
    lens_handles(&f);
    const prj_convention convention = s->convention;
    const bool half = convention.depth_zero_to_one;
    stage_formula(
        s,
        "P = @matrix{@camera{c}/a & 0 & 0 & 0; 0 & %s@camera{c} & 0 & 0; 0 & 0 & @depth{A} & @depth{B}; 0 & 0 & %s1 & "
        "0} = %s\n"
        "@camera{c} = @frac{1}{tan(@camera{%.0f°}/2)} ~~ @depth{A} = %s@frac{@depth{%s}}{@depth{f - n}} ~~ "
        "@depth{B} = -@frac{%s@depth{f n}}{@depth{f - n}} ~~ @depth{@matrix{n; f}} = @depth{@matrix{%.2f; %.2f}}",
        convention.clip_y_down ? "-" : "", convention.left_handed ? "" : "-", projection_source(&f), s->v[FOV],
        convention.left_handed ? "" : "-", half ? "f" : "f + n", half ? "" : "2", s->v[NEAR], s->v[FAR]);
}

/* The eye backs away while the lens narrows, so that the plane midway between the posts keeps its size. */
static void draw_orthographic(stage *s)
{
    const float focus = (post_depths[0] + post_depths[1]) / 2, half_height = 2.1f;
    const bool limit = s->v[PULL_BACK] >= (double)ORTHOGRAPHIC;
    figure f = {.s = s, .pulled = limit ? 0 : focus * (value_of(s, PULL_BACK) - 1)};
    const float n = value_of(s, NEAR) + f.pulled, far_end = value_of(s, FAR) + f.pulled,
                half_width = half_height * VIEWPORT_ASPECT;
    const prj_lens lens = limit ? prj_lens_orthographic(-half_width, half_width, -half_height, half_height, n, far_end)
                                : prj_lens_focal(focus + f.pulled, 2 * half_width, 2 * half_height, n, far_end);
    if (!stage_camera(s, &f.camera, pose_at(f.pulled), lens, VIEWPORT))
        return;
    draw_all_three(&f);

    const float near_w = prj_w_from_depth(&f.camera, n), far_w = prj_w_from_depth(&f.camera, far_end);
    stage_formula(s, "P = %s\n@frac{@depth{w_@words{far}}}{@depth{w_@words{near}}} = @frac{%s}{%s} = %s ~~ @words{%s}",
                  projection_source(&f), num(s->c, far_w, 1), num(s->c, near_w, 1), num(s->c, far_w / near_w, 2),
                  limit ? "orthographic" : "");
}

static void draw_backwards(stage *s)
{
    figure f;
    if (!set_up(s, &f))
        return;
    const float depth = prj_depth_from_buffer(&f.camera, value_of(s, BOX_Z));
    box rest = s->area;
    for (int right = 0; right < 2; right++) {
        move_to(&f, right ? rest : cut_left(&rest, 0.4 * rest.width, 24), right ? VIEW : NDC);
        draw_frustum(&f, true);
        for (int i = 1; i < 8; i++) {
            const float slice = prj_depth_from_buffer(&f.camera, (float)i / 8);
            pane_line(&f.page, on_ray(&f, -1, slice), on_ray(&f, 1, slice), HAIRLINE(INK_DEPTH));
        }
        label_corners(&f);
        pane_marker(&f.page, on_ray(&f, s->v[BOX_Y], depth), INK_TEXTURE);
        if (right == 0) {
            const point low = on_ray(&f, -1, s->v[NEAR]), high = on_ray(&f, 1, s->v[FAR]);
            const pane inside =
                pane_plot(s->c, (box){low.x, high.y, high.x - low.x, low.y - high.y}, pt(0, -1), pt(1, 1));
            handle_point(s, &inside, BOX_Z, BOX_Y);
        }
    }
    handle_line(s, &f.spaces[VIEW], NEAR, pt(0, 0), pt(1, 0));
    const point found = pane_from_page(&f.spaces[VIEW], on_ray(&f, s->v[BOX_Y], depth));
    stage_formula(
        s,
        "@frac{1}{@depth{d}} = @frac{1 - @texture{s}}{@depth{n}} + @frac{@texture{s}}{@depth{f}}"
        "= @frac{1 - @texture{%.2f}}{@depth{%.2f}} + @frac{@texture{%.2f}}{@depth{%.2f}}\n@depth{d} = @depth{%s}",
        s->v[BOX_Z], s->v[NEAR], s->v[BOX_Z], s->v[FAR], num(s->c, depth, 2));
    stage_probe(s, &f.camera, NULL, in_scene(found.x, found.y));
}

enum {
    HALFWAY_IN_THE_WORLD = 1
};

static float depth_of_centre(const double *v)
{
    prj_camera camera;
    return prj_camera_init(&camera, PRJ_OPENGL, pose_at(0), lens_of(v), VIEWPORT) == PRJ_OK
               ? prj_depth_from_buffer(&camera, 0.5f)
               : NAN;
}

static void pose_centre(GRand *random, double *v)
{
    v[NEAR] = random_multiple(random, 1, 2.5, 0.5);
    v[FAR] = random_multiple(random, 7, 10, 1);
    v[WALL] = v[FAR] - 1;
    v[FOV] = 34;
}

static void solve_centre(double *v)
{
    v[WALL] = depth_of_centre(v);
}

static verdict check_centre(const double *v)
{
    const double wanted = depth_of_centre(v), halfway = (v[NEAR] + v[FAR]) / 2;
    if (fabs(v[WALL] - wanted) <= 0.06)
        return verdict_right(
            "Yes: %.2f, not %.2f. The front half of the box holds only the first %.0f%% of the frustum's depth.",
            wanted, halfway, 100 * (wanted - v[NEAR]) / (v[FAR] - v[NEAR]));
    if (fabs(v[WALL] - halfway) <= 0.3)
        return verdict_wrong(HALFWAY_IN_THE_WORLD, "That is halfway in the world, not in the box. The box is even in "
                                                   "$1/d$, so take the halfway value of that.");
    return verdict_wrong(0, "The wall lands %s the centre. Put $s = 0.5$ in the formula.",
                         v[WALL] > wanted ? "beyond" : "short of");
}

static void draw_centre(stage *s)
{
    figure f;
    if (!set_up(s, &f))
        return;
    const double wall = s->v[WALL];
    const bool wrong = s->checked && !s->verdict.solved;
    box rest = s->area;
    move_to(&f, cut_left(&rest, 0.58 * rest.width, 24), VIEW);
    draw_frustum(&f, true);
    label_corners(&f);
    pane_axis(&f.spaces[VIEW], pt(0, -3.45), pt(10, -3.45), 1, BELOW);
    pane_line(&f.page, on_ray(&f, -1, wall), on_ray(&f, 1, wall), SUBJECT(INK_TEXTURE));
    pane_label(&f.page, at(&f, wall, 0), ABOVE | (wall < 5 ? RIGHT_OF : LEFT_OF) | PAST_HANDLE, INK_DEPTH,
               say(s->c, "$d = %.2f$", wall));
    handle_line(s, &f.spaces[VIEW], WALL, pt(0, 0), pt(1, 0));
    for (int i = 0; i < 2 && s->verdict.misconception == HALFWAY_IN_THE_WORLD; i++)
        pane_measure(&f.spaces[VIEW], pt(wall, -0.6), pt(s->v[i ? FAR : NEAR], -0.6), BELOW, INK_MUTED, "equal");

    move_to(&f, rest, NDC);
    draw_frustum(&f, true);
    label_corners(&f);
    pane_line(&f.spaces[NDC], pt(0, -1), pt(0, 1), OBJECT(INK_TEXT));
    pane_label(&f.spaces[NDC], pt(0, 1), ABOVE, INK_TEXT, "centre");
    if (s->checked) {
        pane_line(&f.page, on_ray(&f, -1, wall), on_ray(&f, 1, wall),
                  wrong ? WRONG(INK_TEXTURE) : SUBJECT(INK_TEXTURE));
        if (box_holds(f.page.area, on_ray(&f, 0.15, wall)))
            draw_tick_or_cross(s->c, !wrong, moved(on_ray(&f, 0.15, wall), pt(-16, 0), 1), INK_TEXTURE);
    }
    stage_formula(s,
                  "@frac{1}{@depth{d}} = @frac{1 - @texture{s}}{@depth{n}} + @frac{@texture{s}}{@depth{f}} ~~~~ "
                  "@depth{n = %g} ~~~ @depth{f = %g}",
                  s->v[NEAR], s->v[FAR]);
}

const lesson frustum_lesson = {
    .name = "frustum",
    .title = "The frustum becomes a box",
    .insight = "Matrix and divide turn the rays of the eye into parallels.",
    LESSON_PARAMETERS(parameters),
    .steps =
        {
            {
                .title = "where do the rays go?",
                .text = "A camera sees a @camera{frustum}: a wedge, cut off by a @depth{near} and a @depth{far} plane. "
                        "Graphics hardware can only draw what is in a box. So every vertex is moved, in such a way "
                        "that the wedge fills the box exactly. What becomes of the @camera{rays from the eye}?",
                .draw = draw_prediction,
                .question =
                    &(const question){
                        {{"They still meet at a point", "The top and bottom of the wedge are rays too, and they become "
                                                        "the top and bottom of the box, which never meet."},
                         {"They become parallel",
                          "Each ray is one pixel, so in the box a pixel is simply a height. The price: the far post "
                          "has shrunk, and equal steps of depth are no longer equal."},
                         {"They bend into curves", "Straight lines stay straight, which is why a triangle needs only "
                                                   "its corners moved. The rays become parallel."}},
                        2},
            },
            {
                .title = "A matrix alone is not enough",
                .text = "The projection matrix $P$ takes view space to clip space. But a matrix can only stretch, "
                        "shear and shift, so the wedge is still a wedge. Its real job is in the last row, which copies "
                        "the point's @depth{depth} into the fourth number, @depth{$w$}. Drag the @texture{point}, and "
                        "watch that number.",
                .draw = draw_matrix_alone,
                .controls = "depth height",
                .code = "prj_vec3 view = prj_view_from_world(&camera, world);\n"
                        "prj_vec4 clip = prj_clip_from_view(&camera, view);\n"
                        "/* clip.w is the depth */",
                .api = true,
            },
            {
                .title = "The divide closes the wedge",
                .text = "In clip space, the wedge at depth @depth{$w$} reaches from $y = @depth{-w}$ to @depth{$w$}. "
                        "Divide by @depth{$w$}, and it reaches from $-1$ to $1$ at every depth: a box. These are "
                        "normalised device coordinates, or NDC. One last stretch gives pixels. Drag the first slider "
                        "through the four spaces, and follow the @texture{point}.",
                .draw = draw_divide,
                .controls = "space height",
                .code = "prj_vec3 ndc;\n"
                        "if (prj_ndc_from_clip(clip, &ndc) == PRJ_OK)\n"
                        "    window = prj_window_from_ndc(&camera, ndc);\n\n"
                        "/* or all four spaces at once: */\n"
                        "window = prj_project(&camera, world).window;",
                .api = true,
            },
            {
                .title = "Reading the matrix",
                .text = "The @camera{angle} sets @camera{$c$}, which sends the wedge's edge to the box's edge; $a$ is "
                        "width over height. @depth{$A$} and @depth{$B$} send the near depth @depth{$n$} and the far "
                        "depth @depth{$f$} to the box's ends. Drag the @camera{edge}, then a @depth{plane} past a "
                        "post. Press A for another API: the picture stays, and the changed entries light up.",
                .draw = draw_entries,
                .controls = "near far fov",
                .code = "prj_lens lens = prj_lens_perspective(\n"
                        "    prj_radians(50), 640.0f / 480, 2, 8);\n"
                        "if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens,\n"
                        "                    viewport) == PRJ_OK)\n"
                        "    P = camera.clip_from_view;",
                .api = true,
            },
            {
                .title = "Orthographic is the limit",
                .text = "The slider pulls the @camera{eye} back, and zooms in to match. The rays grow parallel, "
                        "@depth{near} and @depth{far} have almost the same @depth{$w$}, and the divide does less and "
                        "less. At infinity the lens is orthographic: the last row gives "
                        "@depth{$w = 1$}, the posts are equally tall, and the floor is seen edge on.",
                .draw = draw_orthographic,
                .controls = "pull_back",
                .code = "prj_lens lens = prj_lens_orthographic(\n"
                        "    left, right, bottom, top, n, f);\n"
                        "/* Every other call stays the same. */",
                .api = true,
            },
            {
                .title = "Running it backwards",
                .text = "The inverse matrix takes the box back to the frustum: that is how programs draw a camera. "
                        "Drag the @texture{point} a fraction @texture{$s$} along the box, and see its true "
                        "@depth{depth $d$}. Eight equal slices of the box crowd towards the eye, because the box is "
                        "even in @depth{$1/d$}. Now move @depth{near}.",
                .draw = draw_backwards,
                .controls = "box_z box_y near",
                .code = "float d = prj_depth_from_buffer(&camera, s);\n\n"
                        "prj_vec3 window = {column, row, s}, world, corners[8];\n"
                        "if (prj_unproject(&camera, window, &world) == PRJ_OK)\n"
                        "    draw_point(world);\n"
                        "if (prj_frustum_corners(&camera, n, f, corners) == PRJ_OK)\n"
                        "    draw_frustum(corners);",
                .api = true,
            },
            {
                .title = "reach the centre of the box",
                .text = "This camera has @depth{near} at #{near} and @depth{far} at #{far}. Drag the @texture{wall} to "
                        "the @depth{depth $d$} that lands exactly halfway along the box. As before, @texture{$s$} is "
                        "the fraction along the box. The wall's image there stays hidden until you check.",
                .draw = draw_centre,
                .controls = "wall",
                .challenge = &(const challenge){"centre", pose_centre, solve_centre, check_centre},
            },
        },
};
