#ifndef VIZ_CAIRO_PANEL_H
#define VIZ_CAIRO_PANEL_H

#include "stage/page.h"

/* What stands beside a step's text: its question, challenge, formula, probe or code.
 * A panel that is not `live` is on paper, and has no buttons. */
void draw_panel(canvas *c, box area, const page *p, controls *offered, bool live);

#endif
