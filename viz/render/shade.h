/* Private: the fragment shaders. Each fills a batch's colours. */
#ifndef VIZ_RENDER_SHADE_H
#define VIZ_RENDER_SHADE_H

#include "fragments.h"

/* NEEDS_UV and so on. */
unsigned paint_needs(surface_paint paint);

void shade_surface(fragments *batch, const scene_object *object, const prj_camera *camera, mistake fault);

/* The sky behind batch->count pixels, from (x, y) rightwards. */
void shade_sky(fragments *batch, int x, int y, const prj_camera *camera, const scene *world);

#endif
