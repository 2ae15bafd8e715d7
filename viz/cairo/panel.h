#ifndef VIZ_CAIRO_PANEL_H
#define VIZ_CAIRO_PANEL_H

#include "stage/page.h"

/* What stands beside a step's text: its question, challenge, formula, probe, code or shader.
 * A panel that is not `live` is on paper, and has no buttons. */
void draw_panel(canvas *c, box area, const page *p, controls *offered, bool live);

/* The size that shows it all at full size, if it may be `widest` wide. */
point panel_size(canvas *c, double widest, const page *p, bool live);

double button_width(canvas *c, const char *markup);

#endif
