#include "surface.h"

#include <pango/pangocairo.h>

static const char *const families[] = {
    [FACE_PROSE] = "DejaVu Sans,sans-serif",
    [FACE_MATH] = "STIX,STIXGeneral,STIX Two Text,serif",
    [FACE_CODE] = "DejaVu Sans Mono,monospace",
};

struct device {
    cairo_t *cr;
    PangoContext *fonts;
    GPtrArray *layouts;
};

static PangoContext *unhinted_fonts(cairo_t *cr)
{
    /* Without hinting, text keeps its width at every scale and does not shiver while it moves. */
    PangoContext *fonts = pango_cairo_create_context(cr);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(fonts, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(fonts, FALSE);
    pango_context_set_language(fonts, pango_language_from_string("en"));
    return fonts;
}

static void move_to(device *d, point to)
{
    cairo_move_to(d->cr, to.x, to.y);
}

static void line_to(device *d, point to)
{
    cairo_line_to(d->cr, to.x, to.y);
}

static void curve_to(device *d, point first, point second, point to)
{
    cairo_curve_to(d->cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

static void add_arc(device *d, point centre, double radius, double from_radians, double to_radians)
{
    cairo_arc(d->cr, centre.x, centre.y, radius, from_radians, to_radians);
}

static void close_path(device *d)
{
    cairo_close_path(d->cr);
}

static void use_colour(device *d, device_colour t)
{
    cairo_set_source_rgba(d->cr, (t.rgb >> 16) / 255.0, (t.rgb >> 8 & 255) / 255.0, (t.rgb & 255) / 255.0, t.alpha);
}

static void fill(device *d, device_colour colour, bool seamless)
{
    use_colour(d, colour);
    cairo_set_antialias(d->cr, seamless ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
    cairo_fill(d->cr);
    cairo_set_antialias(d->cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void stroke(device *d, device_colour colour, line_style style)
{
    static const double dashes[] = {DASH_LENGTH, DASH_LENGTH};
    use_colour(d, colour);
    cairo_set_line_width(d->cr, style.width);
    cairo_set_line_cap(d->cr, style.square ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(d->cr, dashes, style.dashed ? 2 : 0, 0);
    cairo_stroke(d->cr);
}

static void clip(device *d, box area)
{
    cairo_save(d->cr);
    cairo_rectangle(d->cr, area.x, area.y, area.width, area.height);
    cairo_clip(d->cr);
}

static void zoom(device *d, point origin, double factor)
{
    cairo_save(d->cr);
    cairo_translate(d->cr, origin.x, origin.y);
    cairo_scale(d->cr, factor, factor);
}

static void restore(device *d)
{
    cairo_restore(d->cr);
}

static void show_pixels(device *d, box area, const uint32_t *pixels, int width, int height, bool smooth)
{
    /* cairo only reads the pixels, and a PDF or SVG takes its own copy when the image is finished. */
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_RGB24, width, height, 4 * width);
    clip(d, area);
    cairo_translate(d->cr, area.x, area.y);
    cairo_scale(d->cr, fmax(area.width, 1) / width, fmax(area.height, 1) / height);
    cairo_set_source_surface(d->cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(d->cr), smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(d->cr), CAIRO_EXTEND_PAD);
    cairo_paint(d->cr);
    cairo_restore(d->cr);
    cairo_surface_finish(image);
    cairo_surface_destroy(image);
}

static PangoAttribute *over(PangoAttribute *attribute, size_t start, size_t end)
{
    attribute->start_index = (guint)start;
    attribute->end_index = (guint)end;
    return attribute;
}

static guint16 channel(uint32_t rgb, int shift)
{
    return (guint16)(257 * (rgb >> shift & 255));
}

/* Equal neighbours are merged, so that a change of ink does not break kerning. Italic letters are symbols, and stay
 * apart. */
static void add_attributes(PangoAttrList *list, const text_block *block, const text_run *run, size_t start)
{
    const size_t end = start + run->length;
    PangoAttribute *const merged[] = {
        pango_attr_foreground_new(channel(run->rgb, 16), channel(run->rgb, 8), channel(run->rgb, 0)),
        run->face != block->face ? pango_attr_family_new(families[run->face]) : NULL,
        run->scale != 1 ? pango_attr_scale_new(run->scale) : NULL,
        run->rise != 0 ? pango_attr_rise_new(pango_units_from_double(run->rise)) : NULL,
        run->bold ? pango_attr_weight_new(PANGO_WEIGHT_BOLD) : NULL,
    };
    for (size_t i = 0; i < sizeof merged / sizeof(PangoAttribute *); i++)
        if (merged[i])
            pango_attr_list_change(list, over(merged[i], start, end));
    if (run->italic)
        pango_attr_list_insert(list, over(pango_attr_style_new(PANGO_STYLE_ITALIC), start, end));
}

static typeset_text *set_text(device *d, const text_block *block, text_extent *extent)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    for (const text_run *run = block->runs; run < block->runs + block->count; run++) {
        add_attributes(attributes, block, run, text->len);
        g_string_append_len(text, run->text, (gssize)run->length);
    }
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, families[block->face]);
    pango_font_description_set_absolute_size(font, block->size * PANGO_SCALE);

    PangoLayout *layout = pango_layout_new(d->fonts);
    g_ptr_array_add(d->layouts, layout);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text->str, -1);
    pango_layout_set_attributes(layout, attributes);
    if (block->overflow != OVERFLOW_SHOWS)
        pango_layout_set_width(layout, pango_units_from_double(block->width));
    if (block->overflow == OVERFLOW_WRAPS)
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (block->overflow == OVERFLOW_IS_CUT)
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);

    int width;
    pango_layout_get_size(layout, &width, NULL);
    *extent = (text_extent){pango_units_to_double(width), pango_layout_get_line_count(layout)};
    return (typeset_text *)layout;
}

/* Lines are placed by their baselines, evenly, whichever fonts they mix. */
static void show_text(device *d, typeset_text *text, point first_baseline, double pitch)
{
    int number = 0;
    for (GSList *line = pango_layout_get_lines_readonly((PangoLayout *)text); line; line = line->next) {
        cairo_move_to(d->cr, first_baseline.x, first_baseline.y + pitch * number++);
        pango_cairo_show_layout_line(d->cr, line->data);
    }
    cairo_new_path(d->cr);
}

static void finish(device *d)
{
    cairo_restore(d->cr);
    g_ptr_array_unref(d->layouts);
    g_object_unref(d->fonts);
    g_free(d);
}

canvas canvas_on_cairo(cairo_t *cr, double width, double height, point design_size, bool dark)
{
    static const device_operations operations = {
        move_to, line_to, curve_to, add_arc,     close_path, fill,      stroke,
        clip,    zoom,    restore,  show_pixels, set_text,   show_text, finish,
    };
    const double scale = canvas_scale(width, height, design_size);
    device *d = g_new(device, 1);
    d->cr = cr;
    cairo_save(cr);
    use_colour(d, (device_colour){theme_colour(dark, INK_PAPER), 1});
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    d->fonts = unhinted_fonts(cr);
    d->layouts = g_ptr_array_new_with_free_func(g_object_unref);
    return canvas_begin(&operations, d, width, height, design_size, dark);
}
