#include "figures.h"

#include "draw/pane.h"
#include "explain/findings/journey.h"
#include "words.h"

static const reading *shown_reading(const explanation *e)
{
    return first_reading(first_camera(e));
}

/* The part of the frustum that is drawn. A far plane much deeper than near is left off the page. */
typedef struct extent {
    float near_depth, last_depth;
    bool reaches_far;
} extent;

static extent extent_of(const explanation *e, const prj_lens *lens)
{
    const float point_depth = e->asked.has_point ? follow_point(shown_reading(e), e->asked).depth : 0;
    const float shown = fmaxf(6 * lens->near_depth, isfinite(point_depth) ? 1.3f * fabsf(point_depth) : 0);
    const bool reaches_far = !lens->perspective || lens->far_depth <= 2 * shown;
    return (extent){lens->near_depth, reaches_far ? lens->far_depth : shown, reaches_far};
}

/* A world point as (depth, view x or y). */
static point in_section(const prj_camera *camera, prj_vec3 world, bool from_side)
{
    const prj_vec3 view = prj_view_from_world(camera, world);
    return pt(camera->convention.left_handed ? view.z : -view.z, from_side ? view.y : -view.x);
}

static pane pane_around(canvas *c, box area, const point *points, size_t count, bool true_angles)
{
    point low = points[0], high = points[0];
    for (size_t i = 0; i < count; i++)
        if (is_finite_point(points[i])) {
            low = pt(fmin(low.x, points[i].x), fmin(low.y, points[i].y));
            high = pt(fmax(high.x, points[i].x), fmax(high.y, points[i].y));
        }
    pane p = (true_angles ? pane_diagram : pane_plot)(c, box_inset(area, true_angles ? 62 : 70, 40), low, high);
    p.area = area;
    return p;
}

static const char *amount(canvas *c, double value)
{
    return isinf(value) ? "∞" : say(c, "%s%.7g", value < 0 ? "−" : "", to_digits(fabs(value), 4));
}

static void draw_angle(const pane *p, point a, point b)
{
    const double from = atan2(a.y, a.x), to = atan2(b.y, b.x);
    pane_arc(p, pt(0, 0), 0.4 * a.x, fmin(from, to), fmax(from, to), HAIRLINE(INK_CAMERA));
}

/* In a corner, which way the section's other axis runs. */
static void draw_compass(canvas *c, box area, bool from_side)
{
    const point top = pt(area.x + 18, area.y + 14), bottom = pt(top.x, top.y + 30);
    draw_arrow(c, from_side ? bottom : top, from_side ? top : bottom, HAIRLINE(INK_MUTED));
    draw_label(c, area, between(top, bottom, 0.5), RIGHT_OF, LABEL_SIZE, INK_MUTED, from_side ? "$y$" : "$x$");
}

static void draw_section(canvas *c, box area, const explanation *e, bool from_side)
{
    const prj_reading *r = &shown_reading(e)->core;
    const extent shown = extent_of(e, &r->lens);

    /* Corners are taken with the eye at the origin, where a float holds them however far away the camera is. */
    reading centred = *shown_reading(e);
    centred.core.pose = prj_pose_at(r->pose, (prj_dvec3){0, 0, 0});
    const prj_camera at_origin = camera_of(&centred, e->asked.size);
    prj_vec3 corners[8];
    if (prj_frustum_corners(&at_origin, shown.near_depth, shown.last_depth, corners) != PRJ_OK)
        return;
    const int step = from_side ? 2 : 1, order[4] = {0, step, 4 + step, 4};
    point at[6] = {[4] = {0, 0}, [5] = {NAN, NAN}}; /* near, near, far, far, the eye, the point */
    for (int i = 0; i < 4; i++)
        at[i] = in_section(&at_origin, corners[order[i]], from_side);
    const journey j = follow_point(shown_reading(e), e->asked);
    if (e->asked.has_point)
        at[5] = pt(j.depth, from_side ? j.view.y * axis_signs(centred.axes).y : -j.view.x);

    const pane p = pane_around(c, area, at, 6, r->lens.perspective);
    const point left = pane_from_page(&p, box_at(area, 0.02, 0.5)), right = pane_from_page(&p, box_at(area, 0.98, 0.5));
    pane_arrow(&p, pt(fmax(left.x, fmin(0, at[0].x)), 0), pt(right.x, 0), HAIRLINE(INK_MUTED));
    pane_label(&p, pt(right.x, 0), BELOW | LEFT_OF, INK_MUTED, centred.axes == AXES_OPENGL ? "−$z$" : "+$z$");
    pane_fill(&p, at, 4, INK_CAMERA, WASH);
    for (int i = 0; i < 2; i++) {
        pane_line(&p, at[i], at[3 - i], OBJECT(INK_CAMERA));
        if (r->lens.perspective)
            pane_line(&p, at[4], at[i], FAINT(INK_CAMERA));
    }
    pane_line(&p, at[0], at[1], SUBJECT(INK_DEPTH));
    if (shown.reaches_far)
        pane_line(&p, at[2], at[3], SUBJECT(INK_DEPTH));
    else
        for (int i = 0; i < 2; i++)
            pane_arrow(&p, at[i], at[3 - i], OBJECT(INK_CAMERA));

    const int lower = at[0].y < at[1].y ? 0 : 1;
    const char *far_depth = amount(c, roundest(r->measures[PRJ_MEASURE_FAR]));
    pane_label(&p, at[lower], r->lens.perspective ? BELOW | LEFT_OF : BELOW, INK_DEPTH,
               say(c, "near %s", amount(c, roundest(r->measures[PRJ_MEASURE_NEAR]))));
    pane_label(&p, at[3 - lower], BELOW, INK_DEPTH, say(c, shown.reaches_far ? "far %s" : "on to far %s", far_depth));
    if (r->lens.perspective)
        draw_angle(&p, at[3], at[2]);
    draw_compass(c, area, from_side);
    pane_marker(&p, at[4], INK_CAMERA);
    pane_label(&p, at[4], ABOVE | LEFT_OF, INK_CAMERA, "eye");
    if (e->asked.has_point) {
        if (r->lens.perspective)
            pane_line(&p, at[4], at[5], FAINT(INK_TEXTURE));
        pane_marker(&p, at[5], INK_TEXTURE);
    }
}

/* Lines that are straight in the world, as the lens bends them. */
static void draw_bent_grid(const pane *p, const reading *r, const prj_camera *camera)
{
    const pinhole *k = &r->pinhole;
    const double reach = (k->distortion.fisheye ? 2 : 0.7) * camera->viewport.width / k->fx;
    for (int line = 0; line < 2 * 15; line++) {
        point path[49];
        for (int i = 0; i < 49; i++) {
            const double across = reach * (line % 15 - 7) / 7, along = reach * (i - 24) / 24;
            const prj_vec3 view_point = {(float)(line < 15 ? across : along), (float)(line < 15 ? along : across),
                                         camera->convention.left_handed ? 1 : -1};
            const prj_imaged image =
                prj_project_distorted(camera, &k->distortion, prj_world_from_view(camera, view_point));
            path[i] = pt(image.pixel.x, -image.pixel.y);
        }
        pane_path(p, path, 49, FAINT(INK_CAMERA));
    }
}

/* The picture's frame, with the view axis and the point in it. */
static void draw_screen(canvas *c, box area, const explanation *e)
{
    reading r = *shown_reading(e);
    const journey j = follow_point(&r, e->asked);
    r.core.pose = prj_pose_at(r.core.pose, (prj_dvec3){0, 0, 0});
    const prj_camera camera = camera_of(&r, e->asked.size);
    const double width = camera.viewport.width, height = camera.viewport.height;
    const point frame[] = {{0, 0}, {width, 0}, {width, -height}, {0, -height}};
    pane p = pane_diagram(c, box_inset(area, 30, 24), frame[3], frame[1]);
    const point top_left = pane_to_page(&p, frame[0]), bottom_right = pane_to_page(&p, frame[2]);
    p.area = (box){top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y};
    if (r.pinhole.model)
        draw_bent_grid(&p, &r, &camera);
    p.area = area;
    pane_fill(&p, frame, 4, INK_CAMERA, WASH);
    pane_outline(&p, frame, 4, has_edges(&r) ? OBJECT(INK_CAMERA) : FAINT(INK_CAMERA));

    const point axis = r.lens == PIXEL_LENS ? pt(r.pinhole.cx, -r.pinhole.cy)
                                            : pt(width * (0.5 - r.core.measures[PRJ_MEASURE_SHIFT_X].value),
                                                 height * (-0.5 - r.core.measures[PRJ_MEASURE_SHIFT_Y].value));
    pane_line(&p, pt(axis.x, 0), pt(axis.x, -height), FAINT(INK_MUTED));
    pane_line(&p, pt(0, axis.y), pt(width, axis.y), FAINT(INK_MUTED));
    if (e->asked.has_point && isfinite(j.pixel.x + j.pixel.y)) {
        if (r.pinhole.model)
            pane_arrow(&p, pt(j.unbent.x, -j.unbent.y), pt(j.pixel.x, -j.pixel.y), HAIRLINE(INK_TEXTURE));
        pane_marker(&p, pt(j.pixel.x, -j.pixel.y), INK_TEXTURE);
    }
}

/* The depth buffer's value over the depths that the sections show. */
static void draw_depth_curve(canvas *c, box area, const explanation *e)
{
    const prj_camera camera = camera_of(shown_reading(e), e->asked.size);
    const extent shown = extent_of(e, &camera.lens);
    point curve[100];
    const size_t last = G_N_ELEMENTS(curve) - 1;
    for (size_t i = 0; i <= last; i++) {
        const double t = pow((double)i / (double)last, 3); /* dense near the eye, where the curve is steep */
        const double depth = shown.near_depth + t * ((double)shown.last_depth - shown.near_depth);
        curve[i] = pt(depth, prj_buffer_from_depth(&camera, (float)depth));
    }
    const double first = fmin(0, shown.near_depth);
    pane p = pane_plot(c, (box){area.x + 44, area.y + 22, area.width - 88, area.height - 60}, pt(first, 0),
                       pt(shown.last_depth, 1));
    p.area = area;
    for (unsigned value = 0; value <= 1; value++) {
        pane_line(&p, pt(first, value), pt(shown.last_depth, value), FAINT(INK_MUTED));
        pane_label(&p, pt(first, value), LEFT_OF, INK_MUTED, value ? "1" : "0");
        pane_line(&p, pt(curve[value * last].x, 0), pt(curve[value * last].x, 1), FAINT(INK_MUTED));
        pane_label(&p, pt(curve[value * last].x, 0), BELOW, INK_MUTED, amount(c, curve[value * last].x));
    }
    pane_path(&p, curve, last + 1, SUBJECT(INK_DEPTH));
    const journey j = follow_point(shown_reading(e), e->asked);
    if (e->asked.has_point && j.divided)
        pane_marker(&p, pt(j.depth, j.window.z), INK_TEXTURE);
}

static const char *section_caption(canvas *c, const prj_reading *r, bool from_side)
{
    const prj_range size = r->lens.perspective ? in_degrees(r->measures[PRJ_MEASURE_FOV_X + from_side])
                                               : r->measures[PRJ_MEASURE_WIDTH + from_side];
    return say(c, "From %s: @camera{%s%s %s}%s", from_side ? "the side" : "above", amount(c, roundest(size)),
               r->lens.perspective ? "°" : "", from_side ? "high" : "wide",
               r->lens.perspective ? "" : ", not to scale");
}

static box panel(canvas *c, box area, const char *caption)
{
    const box inside = captioned(c, area, caption);
    draw_box(c, inside, 6, HAIRLINE(INK_GRID));
    return inside;
}

void draw_figures(canvas *c, box area, const explanation *e)
{
    const reading *r = shown_reading(e);
    const double gap = 16, half = (area.width - gap) / 2;
    const bool alone = e->survey.cameras->len == 1;
    const char *screen =
        r->pinhole.model ? "Straight lines, as the lens bends them" : "The picture, and where the axis meets it";
    if (!alone || r->lens != CLIP_LENS || r->depthless) {
        if (alone && r->lens != NO_LENS)
            draw_screen(c, panel(c, cut_right(&area, half, gap), screen), e);
        draw_world(c, panel(c, area, r->lens == NO_LENS ? "From outside, with a made-up lens" : "From outside"), e);
        return;
    }
    box below = cut_bottom(&area, 0.45 * area.height, gap / 2);
    draw_section(c, panel(c, cut_left(&area, half, gap), section_caption(c, &r->core, false)), e, false);
    draw_section(c, panel(c, area, section_caption(c, &r->core, true)), e, true);
    draw_screen(c, panel(c, cut_left(&below, half, gap), screen), e);
    if (r->posed)
        draw_world(c, panel(c, below, "From outside"), e);
    else
        draw_depth_curve(c, panel(c, below, "The depth buffer's value, by depth"), e);
}
