#include "projector.h"
#include "precise.h"

/* Chapter 11: B P V M. */
prj_mat4 prj_texture_from_model(const prj_camera *projector, prj_v_direction v, prj_mat4 world_from_model) {
    const dmat4 B = prj_dmat4_widen(prj_texture_bias(projector->convention, v));
    const dmat4 PVM = prj_exact_clip_from_model(projector, world_from_model);
    return prj_dmat4_narrow(prj_dmat4_multiply(B, PVM));
}

prj_mat4 prj_texture_matrix(const prj_camera *projector, prj_v_direction v) {
    return prj_texture_from_model(projector, v, prj_mat4_identity());
}

/* Halve, and add a half. v may run against clip y, and z may already span 0..1. */
prj_mat4 prj_texture_bias(prj_convention convention, prj_v_direction v) {
    const double v_scale = (v == PRJ_V_DOWN) == convention.clip_y_down ? 0.5 : -0.5;
    const double z_scale = convention.depth_zero_to_one ? 1 : 0.5;
    // clang-format off
    return prj_dmat4_narrow((dmat4){{
        {0.5,       0,       0,         0.5},
        {  0, v_scale,       0,         0.5},
        {  0,       0, z_scale, 1 - z_scale},
        {  0,       0,       0,           1},
    }});
    // clang-format on
}

float prj_facing(const prj_camera *projector, prj_vec3 world, prj_vec3 normal) {
    return (float)-dot(unit(widen(normal)), unit(widen(prj_light_heading(projector, world))));
}

/* Compared as depths: a bias in buffer values would mean another distance at every depth and in every convention. */
bool prj_in_shadow(const prj_camera *light, float value, float stored, float bias) {
    if (light->convention.reversed_z ? stored <= 0 : stored >= 1) return isnan(value);
    return !(prj_depth_from_buffer(light, value) - bias <= prj_depth_from_buffer(light, stored));
}

prj_vec2 prj_map_planar(prj_vec3 local) {
    return (prj_vec2){(local.x + 1) / 2, (local.y + 1) / 2};
}

prj_vec2 prj_map_cylindrical(prj_vec3 local) {
    const dvec3 p = widen(local);
    return (prj_vec2){(float)(0.5 + atan2(p.x, p.z) / (2 * PRJ_PI)), prj_map_planar(local).y};
}

prj_vec2 prj_map_spherical(prj_vec3 local) {
    const dvec3 p = unit(widen(local));
    return (prj_vec2){prj_map_cylindrical(local).x, (float)(0.5 + atan2(p.y, hypot(p.x, p.z)) / PRJ_PI)};
}
