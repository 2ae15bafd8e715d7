/* The canvas on an HTML canvas. */
#ifndef WEB_SURFACE_H
#define WEB_SURFACE_H

#include "draw/canvas.h"

/* Makes the script's canvas `width` pixels wide, and as high as the design size asks. */
canvas canvas_in_browser(int width, point design_size, bool dark);

#endif
