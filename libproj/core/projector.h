/* A projector is a camera with a slide where its picture would be. Nothing is thrown at the scene: each surface point
 * asks which part of the slide it would appear on (Segal and others, "Fast shadows and lighting effects", 1992).
 *
 * Texture space is u and v, 0..1 across the slide, and the projector's 0..1 depth buffer value. */
#ifndef PRJ_PROJECTOR_H
#define PRJ_PROJECTOR_H

#include "project.h"

/* Which edge of what the projector sees has v = 0, in every convention. An image stored top row first wants
 * PRJ_V_DOWN. So does a shadow map if its convention has pixel_y_down; otherwise it wants PRJ_V_UP. */
typedef enum prj_v_direction {
    PRJ_V_UP,  /* v = 0 at the bottom */
    PRJ_V_DOWN /* v = 0 at the top */
} prj_v_direction;

typedef struct prj_lookup {
    prj_vec3 texture; /* NaN behind the projector */
    unsigned unlit;   /* PRJ_LEFT, ..., PRJ_BEHIND, PRJ_FACING_AWAY; 0 if the point is lit */
} prj_lookup;

/* bias * projection * view, and the same times a model matrix. A shader divides per pixel, and must reject w <= 0. */
prj_mat4 prj_texture_matrix(const prj_camera *projector, prj_v_direction v);
prj_mat4 prj_texture_from_model(const prj_camera *projector, prj_v_direction v, prj_mat4 world_from_model);

/* texture_from_clip: takes the NDC box to 0..1. */
prj_mat4 prj_texture_bias(prj_convention convention, prj_v_direction v);

/* The way that light travels to a world point, of no set length. */
PRJ_PART prj_vec3 prj_light_heading(const prj_camera *projector, prj_vec3 world) {
    if (!projector->lens.perspective) return projector->pose.forward;
    return prj_sub(prj_sub(world, projector->pose.eye), projector->terms.eye_remainder);
}

/* What falls on a world point with an outward normal of any length. A zero normal skips the facing test. This is
 * project.h's fused P V and divide: the bias is just a viewport that is one unit square. */
PRJ_INLINE prj_lookup prj_projector_lookup(const prj_camera *projector, prj_v_direction v, prj_vec3 world,
                                           prj_vec3 normal) {
    const prj_vec2 centre = {0.5f, 0.5f}, half_size = {0.5f, v == PRJ_V_UP ? 0.5f : -0.5f};
    const prj_projected seen = prj_divide_onto(projector, prj_seen(projector, world), centre, half_size);
    const bool faces = prj_dot(normal, prj_light_heading(projector, world)) <= 0;
    return PRJ_VALUE(prj_lookup, seen.window, seen.outside | prj_unless(faces, PRJ_FACING_AWAY));
}

/* The cosine between a normal and the way back to the projector. The slide is stretched by 1 / cosine. */
float prj_facing(const prj_camera *projector, prj_vec3 world, prj_vec3 normal);

/* Whether something lies more than `bias` world units of depth in front of a point. `value` is the point's
 * texture.z, and `stored` is what the shadow map holds at its u and v. An empty texel casts no shadow. */
bool prj_in_shadow(const prj_camera *light, float value, float stored, float bias);

/* Three ways to wrap a texture round an object that fills -1..1 in its own space. u grows towards +x on the side that
 * faces +z, where it is 0.5, and v grows with y. The cylinder and the sphere have their seam at -z. */
prj_vec2 prj_map_planar(prj_vec3 local);
prj_vec2 prj_map_cylindrical(prj_vec3 local);
prj_vec2 prj_map_spherical(prj_vec3 local);

#endif
