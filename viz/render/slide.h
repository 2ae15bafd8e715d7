/* The projector's part of shading. All but shadow_query is private. */
#ifndef VIZ_RENDER_SLIDE_H
#define VIZ_RENDER_SLIDE_H

#include "fragments.h"

/* A scene's projector, made ready for one frame. */
typedef struct slide_beam {
    const scene_projector *projector;
    bool facing_test;
    bool careless;               /* u and v come from the matrix below and a blind divide */
    prj_mat4 texture_from_world; /* with the scene's mistake in it */
    unsigned careless_tests;     /* the flags that even a careless lookup heeds */
    float *shadow_map;           /* NULL if there are no shadows */
    int shadow_size;
} slide_beam;

/* What a point asks of the shadow map, once the slope bias and the normal offset have had their say. */
typedef struct shadow_query {
    prj_vec3 texture; /* as prj_lookup's */
    float bias;
} shadow_query;

/* The point and its normal are in the projector's handedness. */
shadow_query shadow_query_at(const scene_projector *projector, prj_v_direction v, prj_vec3 world, prj_vec3 normal);

/* With no shadow map yet. */
slide_beam slide_beam_new(const scene *world);

/* Fills `slide` and `unlit`, and lays the slide over the colours. Leaves positions and normals in the projector's
 * handedness. */
void shade_slide(fragments *batch, const slide_beam *beam);

#endif
