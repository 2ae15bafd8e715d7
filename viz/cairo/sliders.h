#ifndef VIZ_CAIRO_SLIDERS_H
#define VIZ_CAIRO_SLIDERS_H

#include "stage/page.h"

/* A slider, or a row of choices, for each of the step's controls that the figure gave no handle. Returns how many. */
int draw_sliders(canvas *c, box strip, const page *p, controls *offered);

#endif
