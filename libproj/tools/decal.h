/* A decal is a projector's picture made permanent: the parts of a mesh that it lights, cut out as triangles of their
 * own, so that any number of decals draw with one ordinary shader. */
#ifndef PRJ_DECAL_H
#define PRJ_DECAL_H

#include "../core/projector.h"
#include "hit.h"

typedef struct prj_decal_vertex {
    prj_vec3 position;
    prj_vec2 uv;
    float w;           /* the projector's: interpolate (u w, v w, w) and divide. 1 if it is orthographic */
    uint32_t triangle; /* the mesh triangle that this was cut from */
} prj_decal_vertex;

/* Writes three vertices per decal triangle, and their number to `count`. Surface whose prj_facing is not above
 * min_facing is cut away: 0 drops the far side, 0.5 also what would stretch twofold.
 *
 * If `capacity` is too small, this returns PRJ_ERROR_CAPACITY with the number needed in `count`, and writes no vertex.
 * To ask for the size, pass NULL and 0. */
PRJ_MUST_CHECK prj_status prj_cut_decal(const prj_camera *projector, prj_v_direction v, prj_mesh mesh, float min_facing,
                                        prj_decal_vertex *vertices, size_t capacity, size_t *count);

#endif
