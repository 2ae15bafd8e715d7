#include "canvas.h"

/* STIX's digits are half an em wide. */
static double math_scale_of(const canvas *c)
{
    static const text_run digit = {"0", 1, FACE_MATH, .scale = 1};
    text_extent extent;
    c->operations->set_text(c->device, &(text_block){&digit, 1, FACE_MATH, .size = 20}, &extent);
    return fmin(10 / extent.width, 1);
}

double canvas_scale(double width, double height, point design_size)
{
    return fmin(width / design_size.x, height / design_size.y);
}

canvas canvas_begin(const device_operations *operations, device *d, double width, double height, point design_size,
                    bool dark)
{
    canvas c = {.operations = operations, .device = d, .dark = dark, .scale = canvas_scale(width, height, design_size)};
    const box surface = {0, 0, width / c.scale, height / c.scale};
    c.page = box_inset(surface, fmax(surface.width - 1.25 * design_size.x, 0) / 2,
                       fmax(surface.height - 1.25 * design_size.y, 0) / 2);
    c.math_scale = math_scale_of(&c);
    return c;
}

void canvas_end(canvas *c)
{
    c->operations->finish(c->device);
    for (size_t i = 0; i < c->kept_count; i++)
        free(c->kept[i]);
    free(c->kept);
    free(c->label_boxes);
}

void *canvas_keep(canvas *c, void *block)
{
    APPEND(c->kept, c->kept_count, block);
    return block;
}

const char *say(canvas *c, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = printed_list(format, arguments);
    va_end(arguments);
    return canvas_keep(c, text);
}

void canvas_fault(canvas *c, const char *format, ...)
{
    if (!c->audit)
        return;
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *fault = printed_list(format, arguments);
    va_end(arguments);
    append(&c->audit->faults, "%s\n", fault);
}

void canvas_move_to(canvas *c, point to)
{
    c->operations->move_to(c->device, to);
}

void canvas_line_to(canvas *c, point to)
{
    c->operations->line_to(c->device, to);
}

void canvas_curve_to(canvas *c, point first_control, point second_control, point to)
{
    c->operations->curve_to(c->device, first_control, second_control, to);
}

void canvas_circle(canvas *c, point centre, double radius)
{
    c->operations->arc(c->device, centre, radius, 0, 2 * M_PI);
}

void canvas_fill(canvas *c, ink which, double alpha)
{
    c->operations->fill(c->device, (device_colour){theme_colour(c->dark, which), alpha}, c->seamless);
}

static void stroke(canvas *c, pen p, bool square)
{
    c->operations->stroke(c->device, (device_colour){theme_colour(c->dark, p.ink), 1 - p.fade},
                          (line_style){p.width, p.dashed, square});
}

void canvas_stroke(canvas *c, pen p)
{
    stroke(c, p, false);
}

void canvas_stroke_square(canvas *c, pen p)
{
    stroke(c, p, true);
}

static double on_pixel_edge(const canvas *c, double coordinate)
{
    return floor(coordinate * c->scale + 0.5001) / c->scale;
}

box canvas_snap(const canvas *c, box b)
{
    const double x = on_pixel_edge(c, b.x), y = on_pixel_edge(c, b.y);
    return (box){x, y, on_pixel_edge(c, b.x + b.width) - x, on_pixel_edge(c, b.y + b.height) - y};
}

/* A box on pixel edges is filled and clipped far faster than any other shape. */
static void snapped_rectangle(canvas *c, box b)
{
    const box snapped = canvas_snap(c, b);
    for (int corner = 0; corner < 4; corner++)
        canvas_line_to(c, box_at(snapped, corner == 1 || corner == 2, corner >= 2));
    c->operations->close_path(c->device);
}

void canvas_clip(canvas *c, box area)
{
    c->operations->clip(c->device, canvas_snap(c, area));
}

void canvas_zoom(canvas *c, point origin, double factor)
{
    c->operations->zoom(c->device, origin, factor);
}

void canvas_restore(canvas *c)
{
    c->operations->restore(c->device);
}

void draw_line(canvas *c, point a, point b, pen p)
{
    /* Grey hairlines are the ones that stay put: axes, grids and rules. Snapping a moving line would make it hop. */
    const bool still = p.width == 1 && !p.dashed && (p.ink == INK_GRID || p.ink == INK_MUTED);
    if (still && (a.x == b.x || a.y == b.y)) {
        const double thickness = fmax(round(c->scale), 1) / c->scale;
        const box line = {fmin(a.x, b.x), fmin(a.y, b.y), fabs(b.x - a.x), fabs(b.y - a.y)};
        fill_box(c, box_inset(line, -thickness / 2, -thickness / 2), 0, p.ink, 1 - p.fade);
        return;
    }
    canvas_move_to(c, a);
    canvas_line_to(c, b);
    canvas_stroke(c, p);
}

void draw_arrow(canvas *c, point from, point to, pen p)
{
    const double back = atan2(from.y - to.y, from.x - to.x), head = fmin(7 + 2.5 * p.width, distance(from, to));
    const point left = polar(to, head, back + 0.38), right = polar(to, head, back - 0.38);
    draw_line(c, from, between(left, right, 0.5), p);
    canvas_move_to(c, to);
    canvas_line_to(c, left);
    canvas_line_to(c, right);
    canvas_fill(c, p.ink, 1 - p.fade);
}

static void box_path(canvas *c, box b, double radius)
{
    if (radius == 0) {
        snapped_rectangle(c, b);
        return;
    }
    const box centres = box_inset(b, radius, radius);
    for (int corner = 0; corner < 4; corner++) {
        const point centre = box_at(centres, corner == 0 || corner == 3, corner < 2);
        c->operations->arc(c->device, centre, radius, corner * M_PI_2, (corner + 1) * M_PI_2);
    }
    c->operations->close_path(c->device);
}

void draw_box(canvas *c, box b, double corner_radius, pen p)
{
    if (corner_radius > 0) {
        box_path(c, b, corner_radius);
        canvas_stroke(c, p);
        return;
    }
    for (int side = 0; side < 2; side++) {
        draw_line(c, box_at(b, 0, side), box_at(b, 1, side), p);
        draw_line(c, box_at(b, side, 0), box_at(b, side, 1), p);
    }
}

void fill_box(canvas *c, box b, double corner_radius, ink which, double alpha)
{
    box_path(c, b, corner_radius);
    canvas_fill(c, which, alpha);
}

void fill_disc(canvas *c, point centre, double radius, ink which, double alpha)
{
    canvas_circle(c, centre, radius);
    canvas_fill(c, which, alpha);
}

static void marker_path(canvas *c, point at, ink which, double scale)
{
    static const struct {
        int corners;
        double radius, turn;
    } shapes[INK_COUNT] = {
        [INK_LIGHT] = {3, 7, -M_PI_2},
        [INK_TEXTURE] = {4, 6.2, M_PI_4},
        [INK_DEPTH] = {4, 6.2, 0},
    };
    if (shapes[which].corners == 0)
        canvas_circle(c, at, 4.5 * scale);
    for (int i = 0; i < shapes[which].corners; i++)
        canvas_line_to(
            c, polar(at, shapes[which].radius * scale, shapes[which].turn + 2 * M_PI * i / shapes[which].corners));
}

/* The rim keeps it in sight on a photograph. */
void draw_marker(canvas *c, point at, ink which)
{
    marker_path(c, at, which, 1.3);
    canvas_fill(c, INK_PAPER, 1);
    marker_path(c, at, which, 1);
    canvas_fill(c, which, 1);
}

void draw_tick(canvas *c, point at, ink which)
{
    canvas_move_to(c, pt(at.x - 6, at.y));
    canvas_line_to(c, pt(at.x - 2, at.y + 5));
    canvas_line_to(c, pt(at.x + 6, at.y - 6));
    canvas_stroke(c, (pen){.ink = which, .width = 2.5});
}

void draw_cross(canvas *c, point at, ink which)
{
    for (int side = -1; side <= 1; side += 2) {
        canvas_move_to(c, pt(at.x - 5.5, at.y - 5.5 * side));
        canvas_line_to(c, pt(at.x + 5.5, at.y + 5.5 * side));
    }
    canvas_stroke(c, (pen){.ink = which, .width = 2.5});
}

void draw_tick_or_cross(canvas *c, bool right, point at, ink which)
{
    if (right)
        draw_tick(c, at, which);
    else
        draw_cross(c, at, which);
}

void draw_pixels(canvas *c, box area, const uint32_t *pixels, int width, int height, bool smooth)
{
    c->operations->pixels(c->device, canvas_snap(c, area), pixels, width, height, smooth);
}
