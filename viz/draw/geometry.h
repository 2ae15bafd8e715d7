/* Points and boxes on the page, where y runs down. */
#ifndef DRAW_GEOMETRY_H
#define DRAW_GEOMETRY_H

#include <libproj/proj.h>

typedef struct point {
    double x, y;
} point;

typedef struct box {
    double x, y, width, height;
} box;

static inline point pt(double x, double y)
{
    return (point){x, y};
}

/* from + amount * by */
static inline point moved(point from, point by, double amount)
{
    return pt(from.x + amount * by.x, from.y + amount * by.y);
}

static inline point between(point a, point b, double t)
{
    return moved(a, moved(b, a, -1), t);
}

static inline double distance(point a, point b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

static inline point polar(point centre, double radius, double radians)
{
    return moved(centre, pt(cos(radians), sin(radians)), radius);
}

static inline bool is_finite_point(point p)
{
    return isfinite(p.x) && isfinite(p.y);
}

/* (0, 0) is the top left corner and (1, 1) the bottom right. */
static inline point box_at(box b, double across, double down)
{
    return pt(b.x + across * b.width, b.y + down * b.height);
}

static inline bool box_holds(box b, point p)
{
    return p.x >= b.x && p.x <= b.x + b.width && p.y >= b.y && p.y <= b.y + b.height;
}

static inline box box_inset(box b, double x, double y)
{
    return (box){b.x + x, b.y + y, b.width - 2 * x, b.height - 2 * y};
}

/* The largest box of a given width / height, centred in b. */
static inline box box_fit(box b, double aspect)
{
    const double width = fmin(b.width, b.height * aspect);
    return box_inset(b, (b.width - width) / 2, (b.height - width / aspect) / 2);
}

/* These cut a strip off `rest`, and a gap after it, and return the strip. */
static inline box cut_left(box *rest, double width, double gap)
{
    const box strip = {rest->x, rest->y, width, rest->height};
    rest->x += width + gap;
    rest->width -= width + gap;
    return strip;
}

static inline box cut_right(box *rest, double width, double gap)
{
    rest->width -= width + gap;
    return (box){rest->x + rest->width + gap, rest->y, width, rest->height};
}

static inline box cut_top(box *rest, double height, double gap)
{
    const box strip = {rest->x, rest->y, rest->width, height};
    rest->y += height + gap;
    rest->height -= height + gap;
    return strip;
}

static inline box cut_bottom(box *rest, double height, double gap)
{
    rest->height -= height + gap;
    return (box){rest->x, rest->y + rest->height + gap, rest->width, height};
}

static inline void cut_columns(box area, double gap, int count, box *columns)
{
    const double width = (area.width - (count - 1) * gap) / count;
    for (int i = 0; i < count; i++)
        columns[i] = (box){area.x + i * (width + gap), area.y, width, area.height};
}

#endif
