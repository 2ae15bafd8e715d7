#include "model.h"

enum {
    VIEW,
    CLIP,
    NDC,
    WINDOW
};

static const char *const captions[] = {
    N_("View space, from the side"),     N_("Multiplying by the matrix"),  N_("Clip space"),   N_("Dividing by $w$"),
    N_("Normalised device coordinates"), N_("Stretching to the viewport"), N_("Window space"),
};

static const double stacked_space = 340;

typedef struct figure {
    stage *s;
    prj_camera camera;
    float pulled; /* how far the eye has gone back from depth 0 */
    double space; /* VIEW..WINDOW, or between two */
    pane spaces[4], page;
} figure;

static figure figure_of(stage *s)
{
    return (figure){.s = s, .camera = sure_camera(s->convention, pose_at(0), lens_of(s->v), VIEWPORT)};
}

/* The first takes `share` of the width. */
static void two_panes(stage *s, box panes[2], double share)
{
    panes[1] = s->area;
    panes[0] = cut_left(&panes[1], share * s->area.width, 24);
    STAGE_PANES(s, {&panes[0], stacked_space}, {&panes[1], stacked_space});
}

/* Where an API's y runs down, so does the pane's: the picture stays. */
static void move_to(figure *f, box area, double space)
{
    canvas *c = f->s->c;
    const prj_convention convention = f->camera.convention;
    area = captioned(c, area, _(captions[(int)floor(space) + (int)ceil(space)]));
    const double up = convention.clip_y_down ? -1 : 1, top = convention.pixel_y_down ? 0 : 480;
    const double low = prj_ndc_near(convention), spare = 0.2 * (1 - low);
    f->space = space;
    f->spaces[VIEW] = pane_diagram(c, area, pt(-0.9, -4), pt(f->s->stacked ? 11.2 : 10.4, 4));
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
        pane_label(&f->page, on_ray(f, -1, n), BELOW | LEFT_OF, INK_DEPTH, _("near"));
        pane_label(&f->page, on_ray(f, -0.6, far_end), RIGHT_OF, INK_DEPTH, _("far"));
    }
    if (f->space == (double)VIEW && f->camera.lens.perspective && f->pulled < 0.7f) {
        pane_marker(&f->spaces[VIEW], pt(-f->pulled, 0), INK_CAMERA);
        pane_label(&f->spaces[VIEW], pt(-f->pulled, 0), ABOVE, INK_CAMERA, _("eye"));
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
    return view_show(f->s, area, _("What the camera sees"), &f->camera, &world);
}

static const char *projection_source(const figure *f)
{
    const prj_camera opengl = stage_in_opengl(&f->camera);
    return matrix_source(f->s->c, &f->camera.clip_from_view, &opengl.clip_from_view, 2);
}

void frustum_draw_prediction(stage *s)
{
    figure f = figure_of(s);
    box panes[2];
    two_panes(s, panes, 0.58);
    draw_space(&f, panes[0], VIEW);
    move_to(&f, panes[1], NDC);
    draw_frustum(&f, s->answered);
    label_corners(&f);
    if (s->answered)
        draw_contents(&f);
    else
        draw_text(s->c, f.page.area, 0.5, 48, INK_MUTED, "?");
}

void frustum_draw_matrix_alone(stage *s)
{
    figure f = figure_of(s);
    const prj_vec3 probe_point = in_scene(s->v[DEPTH], s->v[HEIGHT]), world = stage_world(s, probe_point);
    box panes[2];
    two_panes(s, panes, 0.58);
    draw_space(&f, panes[0], VIEW);
    handle_point(s, &f.spaces[VIEW], DEPTH, HEIGHT);

    draw_space(&f, panes[1], CLIP);
    const pane *clip_pane = &f.spaces[CLIP];
    const double low = prj_ndc_near(s->convention);
    pane_outline(clip_pane, (point[]){{low, -1}, {1, -1}, {1, 1}, {low, 1}}, 4, OBJECT(INK_TEXT));
    const point note = moved(pane_to_page(clip_pane, pt(0, 0)), pt(-90, -120), 1);
    draw_arrow(s->c, note, moved(pane_to_page(clip_pane, pt(0, 0)), pt(-8, -24), 1), HAIRLINE(INK_TEXT));
    pane_label(&f.page, note, ABOVE, INK_TEXT, _("the box we want"));
    pane_marker(&f.page, place(&f, world), INK_TEXTURE);

    const prj_vec3 seen = prj_view_from_world(&f.camera, world);
    stage_formula(s, "%s~@texture{%s} = %s", projection_source(&f),
                  column_source(s->c, (prj_vec4){seen.x, seen.y, seen.z, 1}, "texture"),
                  column_source(s->c, prj_clip_from_view(&f.camera, seen), "depth"));
    stage_probe(s, &f.camera, NULL, probe_point);
}

void frustum_draw_divide(stage *s)
{
    figure f = figure_of(s);
    canvas *c = s->c;
    const prj_vec3 probe_point = in_scene(s->v[DEPTH], s->v[HEIGHT]), world = stage_world(s, probe_point);
    box rest = s->area, frame = cut_right(&rest, 0.36 * rest.width, 24);
    STAGE_PANES(s, {&rest, DIAGRAM_HEIGHT}, {&frame, PICTURE_HEIGHT});
    const view picture = draw_picture(&f, frame);
    pane_marker(&picture.pane, view_point(&picture, probe_point), INK_TEXTURE);
    draw_space(&f, rest, s->v[SPACE]);
    pane_marker(&f.page, place(&f, world), INK_TEXTURE);

    const prj_vec4 clip = prj_clip_from_world(&f.camera, world);
    const prj_vec3 window = prj_project(&f.camera, world).window, ndc = prj_ndc_from_window(&f.camera, window);
    const bool flips = s->convention.clip_y_down != s->convention.pixel_y_down;
    stage_formula(s,
                  _("@texture{y_@words{NDC}} = @frac{y}{@depth{w}} = @frac{%s}{@depth{%s}} = %s ~~~~ "
                    "@texture{z_@words{NDC}} = @frac{z}{@depth{w}} = @frac{%s}{@depth{%s}} = %s\n"
                    "@camera{@words{row}} = @frac{480}{2} (1 %s @texture{y_@words{NDC}}) = @camera{%s} ~@words{px}"),
                  num(c, clip.y, 2), num(c, clip.w, 2), slot(c, ndc.y, 5, 2), num(c, clip.z, 2), num(c, clip.w, 2),
                  num(c, ndc.z, 2), flips ? "~@lit{-}~" : "+", num(c, window.y, 1));
    stage_probe(s, &f.camera, NULL, probe_point);
}

/* The frustum, its box and its picture. `f` is left on the frustum. */
static void draw_all_three(figure *f)
{
    box rest = f->s->area, side_view = cut_left(&rest, 0.44 * rest.width, 8);
    box frame = cut_right(&rest, 0.5 * rest.width, 8);
    STAGE_PANES(f->s, {&side_view, stacked_space}, {&rest, stacked_space}, {&frame, PICTURE_HEIGHT});
    draw_picture(f, frame);
    draw_space(f, rest, NDC);
    draw_space(f, side_view, VIEW);
}

void frustum_draw_entries(stage *s)
{
    figure f = figure_of(s);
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
void frustum_draw_orthographic(stage *s)
{
    const float focus = (post_depths[0] + post_depths[1]) / 2, half_height = 2.1f;
    const bool limit = s->v[PULL_BACK] >= (double)ORTHOGRAPHIC;
    figure f = {.s = s, .pulled = limit ? 0 : focus * (value_of(s, PULL_BACK) - 1)};
    const float n = value_of(s, NEAR) + f.pulled, far_end = value_of(s, FAR) + f.pulled,
                half_width = half_height * VIEWPORT_ASPECT;
    const prj_lens lens = limit ? prj_lens_orthographic(-half_width, half_width, -half_height, half_height, n, far_end)
                                : prj_lens_focal(focus + f.pulled, 2 * half_width, 2 * half_height, n, far_end);
    f.camera = sure_camera(s->convention, pose_at(f.pulled), lens, VIEWPORT);
    draw_all_three(&f);

    const float near_w = prj_w_from_depth(&f.camera, n), far_w = prj_w_from_depth(&f.camera, far_end);
    stage_formula(s,
                  _("P = %s\n@frac{@depth{w_@words{far}}}{@depth{w_@words{near}}} = @frac{%s}{%s} = %s ~~ @words{%s}"),
                  projection_source(&f), num(s->c, far_w, 1), num(s->c, near_w, 1), num(s->c, far_w / near_w, 2),
                  limit ? _("orthographic") : "");
}

void frustum_draw_backwards(stage *s)
{
    figure f = figure_of(s);
    const float depth = prj_depth_from_buffer(&f.camera, value_of(s, BOX_Z));
    box panes[2];
    two_panes(s, panes, 0.4);
    for (int right = 0; right < 2; right++) {
        move_to(&f, panes[right], right ? VIEW : NDC);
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

void frustum_draw_centre(stage *s)
{
    figure f = figure_of(s);
    const double wall = s->v[WALL];
    const bool wrong = s->checked && !s->verdict.solved;
    box panes[2];
    two_panes(s, panes, 0.58);
    move_to(&f, panes[0], VIEW);
    draw_frustum(&f, true);
    label_corners(&f);
    pane_axis(&f.spaces[VIEW], pt(0, -3.45), pt(10, -3.45), 1, BELOW);
    pane_line(&f.page, on_ray(&f, -1, wall), on_ray(&f, 1, wall), SUBJECT(INK_TEXTURE));
    pane_label(&f.page, at(&f, wall, 0), ABOVE | (wall < 5 ? RIGHT_OF : LEFT_OF) | PAST_HANDLE, INK_DEPTH,
               say(s->c, "$d = %.2f$", wall));
    handle_line(s, &f.spaces[VIEW], WALL, pt(0, 0), pt(1, 0));
    for (int i = 0; i < 2 && s->verdict.misconception == HALFWAY_IN_THE_WORLD; i++)
        pane_measure(&f.spaces[VIEW], pt(wall, -0.6), pt(s->v[i ? FAR : NEAR], -0.6), BELOW, INK_MUTED, _("equal"));

    move_to(&f, panes[1], NDC);
    draw_frustum(&f, true);
    label_corners(&f);
    pane_line(&f.spaces[NDC], pt(0, -1), pt(0, 1), OBJECT(INK_TEXT));
    pane_label(&f.spaces[NDC], pt(0, 1), ABOVE, INK_TEXT, _("centre"));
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
