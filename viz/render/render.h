/* The software pipeline: a scene and a camera in, pixels out.
 *
 *     geometry.c   model space to clip space, clipping, the divide and culling
 *     raster.c     which pixels a triangle covers
 *     depth_row.c  which triangle is nearest at each pixel of a row
 *     fragments.c  the varyings of those pixels
 *     shade.c      their colours, with slide.c for the projector and sample.c for textures
 *
 * Visibility is settled for a whole row before any of it is shaded, so no hidden pixel costs more than a depth test. */
#ifndef VIZ_RENDER_RENDER_H
#define VIZ_RENDER_RENDER_H

#include "scene.h"

enum {
    RENDER_MAX_SIZE = 16384, /* pixels a side */
    RECORD_BACKGROUND = -1,
    RECORD_SKY = -2
};

/* What the pipeline knew at one pixel. A field that does not apply there is 0. */
typedef struct pixel_record {
    int object;           /* an index, RECORD_BACKGROUND or RECORD_SKY */
    int triangle;         /* in the object's mesh; or which dot */
    float depth;          /* the depth buffer's value */
    prj_vec3 position;    /* in the scene's world; or the unit direction of the sky's texel */
    prj_vec2 uv;          /* times the object's uv_scale */
    bool lit;             /* by the projector */
    prj_vec3 slide;       /* where lit: u, v and the projector's depth buffer value */
    float facing;         /* where lit: the cosine between the normal and the way to the projector */
    prj_cube_texel texel; /* where the sky was looked up */
} pixel_record;

/* The caller's memory, width * height of each, top row first as displayed. It covers the camera's viewport, at any
 * resolution: to supersample, keep the camera and enlarge the target. */
typedef struct render_target {
    int width, height;
    uint32_t *pixels;      /* opaque 0xAARRGGBB, as in a cairo RGB24 or ARGB32 image */
    pixel_record *records; /* may be NULL, which is several times faster */
} render_target;

/* Returns the number of sky pixels shaded. A target with a side outside 1..RENDER_MAX_SIZE is left untouched. */
size_t render_scene(const scene *world, const prj_camera *camera, render_target target);

/* The depth buffer values that a camera sees, top row first: a shadow map. Back faces count; overlays, mistakes and
 * depth_bits do not. */
void render_depth(const scene *world, const prj_camera *camera, int width, int height, float *values);

/* Whether a scene's `fault` has a stage to act on, which it does through mistakes.h. The others change nothing. */
bool render_can_make(mistake fault);

#endif
