/* Moments of the course, written to a file: one page each. */
#ifndef VIZ_CAIRO_PAGES_H
#define VIZ_CAIRO_PAGES_H

#include "frame.h"

#include <glib.h>

typedef struct pages {
    const moment *moments;
    int count;
    frame_kind kind;
    bool dark;
} pages;

bool pages_write(const pages *p, const char *path, int width, int height, GError **error);

#endif
