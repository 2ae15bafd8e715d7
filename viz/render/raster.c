#include "raster.h"

#include "base/base.h"

enum {
    PIXEL = 1 << SUBPIXEL_BITS,
    REACH = 1 << 20 /* keeps products of two coordinates within 64 bits */
};

/* In subpixels from the centre of pixel (0, 0). */
typedef struct grid_point {
    int64_t x, y;
} grid_point;

static int64_t divide_down(int64_t value, int64_t positive)
{
    return value / positive - (value % positive < 0);
}

/* Going clockwise, the inside is on the right: a left edge goes up, and a top edge goes right. */
static raster_edge clockwise_edge(grid_point from, grid_point to)
{
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    const bool top_or_left = dy < 0 || (dy == 0 && dx > 0);
    return (raster_edge){-dy * PIXEL, dx * PIXEL, dy * from.x - dx * from.y - !top_or_left};
}

bool raster_triangle_init(raster_triangle *triangle, const prj_vec2 corners[3])
{
    grid_point p[3];
    for (int i = 0; i < 3; i++) {
        if (!(fabsf(corners[i].x) < (float)REACH && fabsf(corners[i].y) < (float)REACH))
            return false;
        p[i] = (grid_point){llrintf(corners[i].x * (float)PIXEL) - PIXEL / 2,
                            llrintf(corners[i].y * (float)PIXEL) - PIXEL / 2};
    }
    const int64_t area = (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
    const int64_t highest = MIN(p[0].y, p[1].y), lowest = MAX(p[0].y, p[1].y);
    triangle->clockwise = area > 0;
    triangle->top = (int)-divide_down(-MIN(highest, p[2].y), PIXEL);
    triangle->bottom = (int)-divide_down(-MAX(lowest, p[2].y), PIXEL);
    for (int i = 0; i < 3; i++) {
        const grid_point from = p[i], to = p[(i + 1) % 3];
        triangle->edges[i] = triangle->clockwise ? clockwise_edge(from, to) : clockwise_edge(to, from);
    }
    return area != 0 && triangle->top < triangle->bottom;
}

raster_span raster_row(const raster_triangle *triangle, int y, int width)
{
    int64_t left = 0, right = width;
    for (int i = 0; i < 3; i++) {
        const raster_edge *edge = &triangle->edges[i];
        const int64_t at_start = edge->at_origin + edge->per_y * y;
        if (edge->per_x > 0)
            left = MAX(left, -divide_down(at_start, edge->per_x));
        else if (edge->per_x < 0)
            right = MIN(right, divide_down(at_start, -edge->per_x) + 1);
        else if (at_start < 0)
            right = 0;
    }
    return left < right ? (raster_span){(int)left, (int)right} : (raster_span){0, 0};
}
