#include "surface.h"

#include "browser.h"
#include "typeset.h"

static void move_to(UNUSED device *d, point to)
{
    browser_move_to(to.x, to.y);
}

static void line_to(UNUSED device *d, point to)
{
    browser_line_to(to.x, to.y);
}

static void curve_to(UNUSED device *d, point first, point second, point to)
{
    browser_curve_to(first.x, first.y, second.x, second.y, to.x, to.y);
}

static void add_arc(UNUSED device *d, point centre, double radius, double from_radians, double to_radians)
{
    browser_arc(centre.x, centre.y, fmax(radius, 0), from_radians, to_radians); /* a negative one would throw */
}

static void close_path(UNUSED device *d)
{
    browser_close_path();
}

static void fill(UNUSED device *d, device_colour colour, bool seamless)
{
    browser_fill(colour.rgb, colour.alpha, seamless);
}

static void stroke(UNUSED device *d, device_colour colour, line_style style)
{
    browser_stroke(colour.rgb, colour.alpha, style.width, style.dashed ? DASH_LENGTH : 0, style.square);
}

static void clip(UNUSED device *d, box area)
{
    browser_clip(area.x, area.y, area.width, area.height);
}

static void zoom(UNUSED device *d, point origin, double factor)
{
    browser_zoom(origin.x, origin.y, factor);
}

static void restore(UNUSED device *d)
{
    browser_restore();
}

static void show_pixels(UNUSED device *d, box area, const uint32_t *pixels, int width, int height, bool smooth)
{
    const size_t count = (size_t)width * (size_t)height;
    AUTO_FREE uint32_t *rgba = NEW(uint32_t, count);
    for (size_t i = 0; i < count; i++) /* WebAssembly is little-endian */
        rgba[i] = 0xff000000 | (pixels[i] & 0xff) << 16 | (pixels[i] & 0xff00) | (pixels[i] >> 16 & 0xff);
    browser_pixels(rgba, width, height, smooth, area.x, area.y, area.width, area.height);
}

canvas canvas_in_browser(int width, point design_size, bool dark)
{
    static const device_operations operations = {
        move_to, line_to, curve_to, add_arc,     close_path, fill,         stroke,
        clip,    zoom,    restore,  show_pixels, typeset,    typeset_show, typeset_free_all,
    };
    static device only;
    const double height = ceil(width * design_size.y / design_size.x);
    browser_begin(width, (int)height, canvas_scale(width, height, design_size), theme_colour(dark, INK_PAPER));
    return canvas_begin(&operations, &only, width, height, design_size, dark);
}
