/* What a plan means, worked out with cglm and never with libproj. "The scene" is its right-handed world, and "the
 * world" is the camera's, where z is negated if that is left-handed. */
#ifndef VIZ_VERIFY_REFERENCE_H
#define VIZ_VERIFY_REFERENCE_H

#include "plan.h"

#include <cglm/struct.h>

enum {
    WIRE_RODS = 12
};

mat4s reference_view_from_world(const camera_plan *camera);
mat4s reference_view_from_scene(const camera_plan *camera);
mat4s reference_clip_from_view(const camera_plan *camera);
mat4s reference_clip_from_scene(const camera_plan *camera);

/* To u, v and the depth buffer value, with v = 0 at the bottom of the camera's picture or else at the top. */
mat4s reference_texture_from_clip(prj_convention convention, bool v_up);

/* Times (NDC, 1), its xyz is the direction in the scene that is seen there. */
mat4s reference_sky_from_clip(const camera_plan *camera);

/* Where a camera's rays come from in the scene: a point, or with w = 0 the direction towards one at infinity. */
vec4s reference_ray_source(const camera_plan *camera);

/* Whether a model's front faces run clockwise in NDC. */
bool reference_is_clockwise(const camera_plan *camera, mat4s scene_from_model);

mat4s reference_scene_from_model(const object_plan *object);

/* The models of the boxes along a projector's frustum, in the order of scene_add_frustum. */
void reference_wire(const projector_plan *projector, mat4s rods[WIRE_RODS]);

prj_vec2 reference_wrap(uv_wrap wrap, prj_vec3 local);
prj_vec3 reference_cube_direction(prj_cube_texel texel);

#endif
