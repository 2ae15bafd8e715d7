#include "depth_row.h"

#include "wide.h"

enum {
    BAND_ROWS = 8
};

depth_row depth_row_new(primitive_list primitives, const prj_camera *camera, int bits)
{
    const int width = (int)camera->viewport.width;
    const size_t room = (size_t)whole_blocks(width) + BLOCK;
    const bool reversed = camera->convention.reversed_z;
    return (depth_row){
        .primitives = primitives.items,
        .primitive_count = (int)primitives.count,
        .width = width,
        .sign = reversed ? -1 : 1,
        .far_key = reversed ? -0.0f : 1,
        .levels = bits > 0 ? (float)((1 << MIN(bits, 24)) - 1) : 0,
        .keys = NEW_ZEROED(float, room),
        .owner = NEW_ZEROED(int32_t, room),
        .touched = {0, width},
        .nearby = NEW(int, primitives.count),
    };
}

void depth_row_free(depth_row *row)
{
    free(row->keys);
    free(row->owner);
    free(row->nearby);
}

static void find_nearby(depth_row *row, int top)
{
    row->nearby_count = 0;
    for (int i = 0; i < row->primitive_count; i++) {
        const raster_triangle *outline = &row->primitives[i].outline;
        row->nearby[row->nearby_count] = i;
        row->nearby_count += (outline->top < top + BAND_ROWS) & (outline->bottom > top);
    }
}

/* Depth needs no perspective correction: after the divide it already varies evenly across the screen. */
PER_PIXEL void test_span(float *restrict keys, int32_t *restrict owner, raster_span span, int32_t index, float first,
                         float step, float levels)
{
    const int start = span.left & -BLOCK, count = whole_blocks(span.right - start);
    keys += start;
    owner += start;
    for (int i = 0; i < count; i++) {
        const int x = start + i;
        const float exact = first + step * (float)(x - span.left);
        const float key = levels > 0 ? rintf(exact * levels) / levels : exact;
        const bool wins = (x >= span.left) & (x < span.right) & (key < keys[i]);
        keys[i] = wins ? key : keys[i];
        owner[i] = wins ? index : owner[i];
    }
}

static WIDE void draw(depth_row *row, int y)
{
    float *keys = row->keys;
    const float far_key = row->far_key;
    int32_t *owner = row->owner;
    for (int x = row->touched.left & -BLOCK, end = whole_blocks(row->touched.right); x < end; x++) {
        keys[x] = far_key;
        owner[x] = NO_OWNER;
    }
    row->touched = (raster_span){row->width, 0};

    for (int i = 0; i < row->nearby_count; i++) {
        const int index = row->nearby[i];
        const primitive *shape = &row->primitives[index];
        if (y < shape->outline.top || y >= shape->outline.bottom)
            continue;
        const raster_span span = raster_row(&shape->outline, y, row->width);
        if (span.right <= span.left)
            continue;
        row->touched = (raster_span){MIN(row->touched.left, span.left), MAX(row->touched.right, span.right)};
        const float first = row->sign * screen_plane_at(&shape->depth, span.left, y);
        const float step = row->sign * (float)shape->depth.per_x;
        if (row->levels > 0)
            test_span(keys, owner, span, index, first, step, row->levels);
        else
            test_span(keys, owner, span, index, first, step, 0); /* a copy of the loop with no rounding in it */
    }
}

void depth_row_draw(depth_row *row, int y)
{
    if (y % BAND_ROWS == 0)
        find_nearby(row, y);
    draw(row, y);
}

static WIDE int run_end(const int32_t *owner, int x, int limit)
{
    const int32_t first = owner[x];
    for (; x < limit; x += BLOCK) {
        const int32_t *block = owner + x;
        int change = BLOCK;
#pragma GCC unroll 1
        for (int i = 0; i < BLOCK; i++) {
            const int here = block[i] == first ? BLOCK : i;
            change = MIN(change, here);
        }
        if (change < BLOCK)
            return MIN(x + change, limit);
    }
    return limit;
}

int depth_row_run_end(const depth_row *row, int x, int limit)
{
    if (x >= row->touched.right)
        return limit;
    return x < row->touched.left ? MIN(row->touched.left, limit) : run_end(row->owner, x, limit);
}

static WIDE void scale_keys(const float *restrict keys, int count, float sign, float *restrict values)
{
    for (int i = 0; i < count; i++)
        values[i] = keys[i] * sign;
}

void depth_row_values(const depth_row *row, float *values)
{
    scale_keys(row->keys, row->width, row->sign, values);
}
