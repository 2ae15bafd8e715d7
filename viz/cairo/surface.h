/* The canvas on cairo and Pango. */
#ifndef VIZ_CAIRO_SURFACE_H
#define VIZ_CAIRO_SURFACE_H

#include "draw/canvas.h"

#include <cairo.h>

/* As canvas_begin. */
canvas canvas_on_cairo(cairo_t *cr, double width, double height, point design_size, bool dark);

#endif
