#include "pane.h"

static const unsigned edges = PRJ_LEFT | PRJ_RIGHT | PRJ_BOTTOM | PRJ_TOP;

static const double caption_size = PROSE_SIZE - 1;

double caption_height(canvas *c, double width, const char *caption)
{
    if (text_width(c, caption_size, caption) <= width + 0.5)
        return CAPTION_HEIGHT;
    const double line = ceil(LINE_PITCH * legible_size(c, caption_size));
    return fmax((double)CAPTION_HEIGHT, line + 4) + line;
}

box captioned(canvas *c, box area, const char *caption)
{
    const box strip = cut_top(&area, caption_height(c, area.width, caption) - 4, 4);
    if (strip.height > (double)CAPTION_HEIGHT)
        draw_paragraph(c, strip, caption_size, INK_MUTED, caption);
    else
        draw_text(c, strip, 0.5, caption_size, INK_MUTED, caption);
    return area;
}

pane pane_plot(canvas *c, box area, point low, point high)
{
    const point unit = {area.width / (high.x - low.x), -area.height / (high.y - low.y)};
    return (pane){c, area, {area.x - low.x * unit.x, area.y - high.y * unit.y}, unit};
}

pane pane_diagram(canvas *c, box area, point low, point high)
{
    pane p = pane_plot(c, box_fit(area, fabs((high.x - low.x) / (high.y - low.y))), low, high);
    p.area = area;
    return p;
}

point pane_to_page(const pane *p, point at)
{
    return pt(p->origin.x + p->unit.x * at.x, p->origin.y + p->unit.y * at.y);
}

point pane_from_page(const pane *p, point on_page)
{
    return pt((on_page.x - p->origin.x) / p->unit.x, (on_page.y - p->origin.y) / p->unit.y);
}

/* The pane as a clip space, so that libproj can cut to it. */
static prj_vec4 to_clip(const pane *p, point at)
{
    const point offset = moved(pane_to_page(p, at), box_at(p->area, 0.5, 0.5), -1);
    return (prj_vec4){(float)(2 * offset.x / p->area.width), (float)(2 * offset.y / p->area.height), 0, 1};
}

static point page_from_clip(const pane *p, prj_vec4 clip)
{
    return box_at(p->area, (clip.x + 1.0) / 2, (clip.y + 1.0) / 2);
}

/* The part of a segment that is inside, on the page. */
static bool cut(const pane *p, point a, point b, point ends[2])
{
    /* A hair of slack keeps lines that run along the pane's own edge. */
    pane loose = *p;
    loose.area = box_inset(p->area, -0.01, -0.01);
    prj_segment kept;
    if (!prj_clip_segment(PRJ_OPENGL, edges, to_clip(&loose, a), to_clip(&loose, b), &kept))
        return false;
    ends[0] = page_from_clip(&loose, kept.from);
    ends[1] = page_from_clip(&loose, kept.to);
    return true;
}

void pane_line(const pane *p, point a, point b, pen with)
{
    point ends[2];
    if (cut(p, a, b, ends))
        draw_line(p->c, ends[0], ends[1], with);
}

void pane_arrow(const pane *p, point from, point to, pen with)
{
    point ends[2];
    if (cut(p, from, to, ends))
        draw_arrow(p->c, ends[0], ends[1], with);
}

static void stroke_segments(const pane *p, const point *points, size_t count, size_t segments, pen with)
{
    point last = {NAN, NAN}, ends[2];
    for (size_t i = 0; i < segments; i++) {
        if (!cut(p, points[i], points[(i + 1) % count], ends))
            continue;
        if (!(distance(last, ends[0]) < 0.01))
            canvas_move_to(p->c, ends[0]);
        last = ends[1];
        canvas_line_to(p->c, last);
    }
    canvas_stroke(p->c, with);
}

void pane_path(const pane *p, const point *points, size_t count, pen with)
{
    stroke_segments(p, points, count, count > 0 ? count - 1 : 0, with);
}

void pane_outline(const pane *p, const point *corners, size_t count, pen with)
{
    stroke_segments(p, corners, count, count, with);
}

void pane_arc(const pane *p, point centre, double radius, double from_radians, double to_radians, pen with)
{
    point points[73];
    const size_t last = COUNT_OF(points) - 1;
    for (size_t i = 0; i <= last; i++)
        points[i] = polar(centre, radius, from_radians + (to_radians - from_radians) * (double)i / (double)last);
    pane_path(p, points, last + 1, with);
}

void pane_curve(const pane *p, curve_function *position, const void *context, double from, double to, size_t count,
                pen with)
{
    AUTO_FREE point *points = NEW(point, count);
    for (size_t i = 0; i < count; i++)
        points[i] = position(from + (to - from) * (double)i / (double)(count - 1), context);
    pane_path(p, points, count, with);
}

void pane_fill(const pane *p, const point *corners, size_t count, ink which, double alpha)
{
    prj_polygon polygon;
    polygon.count = MIN(count, PRJ_POLYGON_VERTICES);
    for (size_t i = 0; i < polygon.count; i++)
        polygon.vertices[i] = (prj_vertex){.clip = to_clip(p, corners[i])};
    if (prj_clip_polygon(PRJ_OPENGL, edges, &polygon) != PRJ_OK)
        return;
    for (size_t i = 0; i < polygon.count; i++) {
        const point corner = page_from_clip(p, polygon.vertices[i].clip);
        canvas_line_to(p->c, corner);
    }
    canvas_fill(p->c, which, alpha);
}

static bool inside(const pane *p, point at)
{
    return box_holds(box_inset(p->area, -0.5, -0.5), pane_to_page(p, at));
}

void pane_marker(const pane *p, point at, ink which)
{
    point ends[2];
    if (inside(p, at))
        draw_marker(p->c, pane_to_page(p, at), which);
    else if (cut(p, pane_from_page(p, box_at(p->area, 0.5, 0.5)), at, ends))
        draw_arrow(p->c, between(ends[1], ends[0], 24 / distance(ends[0], ends[1])), ends[1], OBJECT(which));
}

void pane_label(const pane *p, point at, unsigned sides, ink which, const char *markup)
{
    if (*markup && inside(p, at))
        draw_label(p->c, box_inset(p->area, 2, 1), pane_to_page(p, at), sides, LABEL_SIZE, which, markup);
}

void pane_measure(const pane *p, point a, point b, unsigned sides, ink which, const char *markup)
{
    const point ends[2] = {pane_to_page(p, a), pane_to_page(p, b)};
    const double across = atan2(ends[1].y - ends[0].y, ends[1].x - ends[0].x) + M_PI_2;
    pane_line(p, a, b, OBJECT(which));
    for (int i = 0; i < 2; i++)
        if (isfinite(across) && inside(p, i ? b : a))
            draw_line(p->c, polar(ends[i], 5, across), polar(ends[i], -5, across), OBJECT(which));
    pane_label(p, between(a, b, 0.5), sides, which, markup);
}

void pane_verdict(const pane *p, bool right)
{
    const char *word = right ? _("right") : _("wrong");
    box plate = {p->area.x + 8, p->area.y + 8, text_width(p->c, LABEL_SIZE, word) + 42, 30};
    fill_box(p->c, plate, 4, INK_PAPER, 0.92);
    draw_box(p->c, plate, 4, right ? OBJECT(INK_TEXT) : WRONG(INK_TEXT));
    draw_tick_or_cross(p->c, right, box_at(cut_left(&plate, 32, 0), 0.55, 0.5), INK_TEXT);
    draw_text(p->c, plate, 0, LABEL_SIZE, INK_TEXT, word);
}

/* The multiples of `spacing` between a and b are spacing * (first .. first + count - 1). */
static int multiples(double a, double b, double spacing, double *first)
{
    *first = ceil(fmin(a, b) / spacing - 1e-6);
    const double count = floor(fmax(a, b) / spacing + 1e-6) - *first + 1;
    return count > 0 && count < 200 ? (int)count : 0;
}

double round_spacing(double span)
{
    const double least = fabs(span) / 8, power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

void pane_grid(const pane *p, point spacing)
{
    const point low = pane_from_page(p, box_at(p->area, 0, 1)), high = pane_from_page(p, box_at(p->area, 1, 0));
    double first;
    for (int i = multiples(low.x, high.x, spacing.x, &first); i-- > 0;)
        pane_line(p, pt((first + i) * spacing.x, low.y), pt((first + i) * spacing.x, high.y), HAIRLINE(INK_GRID));
    for (int i = multiples(low.y, high.y, spacing.y, &first); i-- > 0;)
        pane_line(p, pt(low.x, (first + i) * spacing.y), pt(high.x, (first + i) * spacing.y), HAIRLINE(INK_GRID));
}

void pane_axis(const pane *p, point a, point b, double spacing, unsigned sides)
{
    const bool level = a.y == b.y;
    int decimals = 0;
    while (decimals < 4 && fabs(remainder(spacing * pow(10, decimals), 1)) > 1e-6)
        decimals++;

    pane_line(p, a, b, HAIRLINE(INK_MUTED));
    double first;
    for (int i = multiples(level ? a.x : a.y, level ? b.x : b.y, spacing, &first); i-- > 0;) {
        const double value = (first + i) * spacing;
        const point at = level ? pt(value, a.y) : pt(a.x, value), mark = pane_to_page(p, at),
                    across = pt(!level, level);
        if (!inside(p, at))
            continue;
        draw_line(p->c, moved(mark, across, -3), moved(mark, across, 3), HAIRLINE(INK_MUTED));
        draw_label(p->c, p->c->page, mark, sides, SMALL_SIZE - 1, INK_MUTED, num(p->c, value, decimals));
    }
}

pane pane_chart(canvas *c, box area, point low, point high, point spacing, const char *x_name, const char *y_name)
{
    draw_text(c, cut_top(&area, 24, 12), 0, PROSE_SIZE, INK_TEXT, y_name);
    cut_left(&area, 48, 0);
    cut_right(&area, 18, 0);
    draw_text(c, cut_bottom(&area, 22, 30), 0.5, PROSE_SIZE, INK_TEXT, x_name);

    const pane p = pane_plot(c, area, low, high);
    pane_grid(&p, spacing);
    pane_axis(&p, low, pt(high.x, low.y), spacing.x, BELOW);
    pane_axis(&p, low, pt(low.x, high.y), spacing.y, LEFT_OF);
    return p;
}
