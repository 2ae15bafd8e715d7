/* A picture of how far each pixel is from what is allowed, and its scale. */
#ifndef VIZ_VERIFY_DIFFERENCE_MAP_H
#define VIZ_VERIFY_DIFFERENCE_MAP_H

#include "draw/canvas.h"

#include "trial.h"
#include <glib.h>

/* Pale and cool while a difference is allowed, and strong and warm once it is more than 1 times that. */
uint32_t excess_colour(float excess);

/* VIEW_PIXELS of those colours, over a ghost of OpenGL's picture. */
void fill_difference_map(const view_result *view, uint32_t *map);

void draw_difference_scale(canvas *c, box area);

#endif
