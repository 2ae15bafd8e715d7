#ifndef WINDOW_CHROME_H
#define WINDOW_CHROME_H

#include "cairo/surface.h"
#include "shell.h"

/* All that the window shows: the frame with its buttons round it, or an overlay. `checks` is NULL outside tests. */
void shell_draw(shell *sh, cairo_t *cr, double width, double height, audit *checks);

#endif
