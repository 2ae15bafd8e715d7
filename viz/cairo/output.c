#include "output.h"

#include "file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>
#include <string.h>

bool output_format_of(const char *path, output_format *format, GError **error)
{
    static const char *const endings[] = {[OUTPUT_PNG] = ".png", [OUTPUT_SVG] = ".svg", [OUTPUT_PDF] = ".pdf"};
    const char *ending = strrchr(path, '.');
    for (output_format i = 0; ending && i < G_N_ELEMENTS(endings); i++)
        if (g_ascii_strcasecmp(ending, endings[i]) == 0) {
            *format = i;
            return true;
        }
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME, "'%s' must end in .png, .svg or .pdf", path);
    return false;
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *surface_for(output_format format, int width, int height, GByteArray *bytes)
{
    if (format == OUTPUT_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (format == OUTPUT_PDF)
        return cairo_pdf_surface_create_for_stream(collect, bytes, width, height);
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream(collect, bytes, width, height);
    cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
    return svg;
}

bool output_write(const char *path, int width, int height, int pages, page_painter *paint, void *data, GError **error)
{
    output_format format;
    if (!output_format_of(path, &format, error))
        return false;

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = surface_for(format, width, height, bytes);
    cairo_t *cr = cairo_create(surface);
    for (int number = 0; number < (format == OUTPUT_PDF ? pages : 1); number++) {
        paint(cr, width, height, number, data);
        cairo_show_page(cr);
    }
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status == CAIRO_STATUS_SUCCESS && format == OUTPUT_PNG)
        status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "cannot draw '%s': %s", path, cairo_status_to_string(status));
        return false;
    }
    return file_replace(path, bytes->data, bytes->len, error);
}
