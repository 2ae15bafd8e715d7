#include "brush.h"

#include "base/base.h"

static float depth_inside(prj_vec2 point, const prj_vec2 *corners, size_t count)
{
    float least_square = INFINITY;
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        const prj_vec2 a = corners[i], b = corners[i + 1 < count ? i + 1 : 0];
        const float dx = b.x - a.x, dy = b.y - a.y, x = point.x - a.x, y = point.y - a.y;
        const float t = clamped((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
        least_square = MIN(least_square, (x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy));
        if (count > 2 && (a.y > point.y) != (b.y > point.y))
            inside ^= x < dx * y / dy;
    }
    return inside ? sqrtf(least_square) : -sqrtf(least_square);
}

void brush_polygon(easel on, uint32_t colour, float margin, const prj_vec2 *corners, size_t count)
{
    const float size = (float)on.size, reach = margin / 2 + 1 / size;
    int left = on.size, right = 0, top = on.size, bottom = 0;
    for (size_t i = 0; i < count; i++) {
        const float u = (1 + corners[i].x) / 2, v = (1 - corners[i].y) / 2;
        left = MIN(left, texel_number(u - reach, size));
        right = MAX(right, texel_number(u + reach, size));
        top = MIN(top, texel_number(v - reach, size));
        bottom = MAX(bottom, texel_number(v + reach, size));
    }
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            uint32_t *pixel = &on.pixels[y * on.size + x];
            const prj_vec2 point = {easel_position(on, x), -easel_position(on, y)};
            *pixel = brush_edge(on, *pixel, colour, margin + depth_inside(point, corners, count));
        }
}

void brush_box(easel on, uint32_t colour, float left, float bottom, float right, float top)
{
    BRUSH(on, colour, 0, {left, bottom}, {right, bottom}, {right, top}, {left, top});
}

void brush_word(easel on, uint32_t colour, prj_vec2 start, float height, const char *word)
{
    /* Each letter is one stroke, through points whose two digits are x, 0..4, and y, 0..8. */
    static const char *const strokes['Z' + 1] = {
        ['A'] = "0006183846404303",
        ['E'] = "48080434040040",
        ['G'] = "4738180701103041432343",
        ['I'] = "18382820103020",
        ['L'] = "080040",
        ['O'] = "100107183847413010",
        ['P'] = "00083847453404",
        ['R'] = "000838474534042440",
        ['T'] = "08482820",
        ['V'] = "082048",
    };
    const float unit = height / 8;
    for (; *word; word++, start.x += 6.3f * unit)
        for (const char *p = strokes[(int)*word]; p[2]; p += 2)
            BRUSH(on, colour, 0.62f * unit,
                  {start.x + unit * (float)(p[0] - '0'), start.y + unit * (float)(p[1] - '0')},
                  {start.x + unit * (float)(p[2] - '0'), start.y + unit * (float)(p[3] - '0')});
}
