/* Texture lookups for up to MAX_FRAGMENTS pixels. `count` is a whole number of blocks. Any coordinate is safe,
 * NaN included. */
#ifndef VIZ_RENDER_SAMPLE_H
#define VIZ_RENDER_SAMPLE_H

#include "fragments.h"

void sample_texture(texture image, texture_filter filter, const float *u, const float *v, int count, uint32_t *colours);

/* Bilinear within each face. */
void sample_sky(const prj_cube_texel *texels, int count, uint32_t *colours);

#endif
