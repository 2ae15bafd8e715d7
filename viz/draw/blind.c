/* A device that shows nothing, and guesses the size of text. */
#include "canvas.h"

static void ignore(UNUSED device *d)
{
}

static void ignore_point(UNUSED device *d, UNUSED point to)
{
}

static void ignore_curve(UNUSED device *d, UNUSED point first, UNUSED point second, UNUSED point to)
{
}

static void ignore_arc(UNUSED device *d, UNUSED point centre, UNUSED double radius, UNUSED double from,
                       UNUSED double to)
{
}

static void ignore_fill(UNUSED device *d, UNUSED device_colour colour, UNUSED bool seamless)
{
}

static void ignore_stroke(UNUSED device *d, UNUSED device_colour colour, UNUSED line_style style)
{
}

static void ignore_clip(UNUSED device *d, UNUSED box area)
{
}

static void ignore_zoom(UNUSED device *d, UNUSED point origin, UNUSED double factor)
{
}

static void ignore_pixels(UNUSED device *d, UNUSED box area, UNUSED const uint32_t *pixels, UNUSED int width,
                          UNUSED int height, UNUSED bool smooth)
{
}

static typeset_text *guess_extent(UNUSED device *d, const text_block *block, text_extent *extent)
{
    *extent = (text_extent){0, 1};
    for (size_t i = 0; i < block->count; i++)
        extent->width += 0.5 * block->size * (double)block->runs[i].length;
    return NULL;
}

static void ignore_text(UNUSED device *d, UNUSED typeset_text *text, UNUSED point baseline, UNUSED double pitch)
{
}

canvas canvas_blind(point size)
{
    static const device_operations operations = {
        ignore_point, ignore_point, ignore_curve, ignore_arc,    ignore,       ignore_fill, ignore_stroke,
        ignore_clip,  ignore_zoom,  ignore,       ignore_pixels, guess_extent, ignore_text, ignore,
    };
    canvas c = canvas_begin(&operations, NULL, size.x, size.y, size, false);
    c.blind = true;
    return c;
}
