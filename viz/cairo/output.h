/* Pages to a PNG, SVG or PDF file. */
#ifndef VIZ_CAIRO_OUTPUT_H
#define VIZ_CAIRO_OUTPUT_H

#include "surface.h"

#include <glib.h>
#include <stdbool.h>

typedef enum output_format {
    OUTPUT_PNG,
    OUTPUT_SVG,
    OUTPUT_PDF
} output_format;

/* Draws page `number`, from 0, over width x height. It usually starts with canvas_on_cairo. */
typedef void page_painter(cairo_t *cr, double width, double height, int number, void *data);

/* By the file name's ending, in any letter case. */
bool output_format_of(const char *path, output_format *format, GError **error);

/* Only a PDF holds more than the first page. A failure to draw or to write leaves the file as it was. */
bool output_write(const char *path, int width, int height, int pages, page_painter *paint, void *data, GError **error);

#endif
