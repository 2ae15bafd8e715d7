// Texture coordinates from a position, with v up. The wraps
// take a point of an object that fills -1..1 in its own space,
// and have their seam at -z.
#ifndef PRJ_MAPPING_GLSL
#define PRJ_MAPPING_GLSL

// The surface asks for its texel, in the projector's frame.
vec2 prj_map_planar(mat4 V, vec2 size, vec3 world) {
    vec4 local = V * vec4(world, 1.0);
    vec2 uv = local.xy / size + 0.5;
    return uv;
}

// u is the angle round the y axis, and v is the height.
vec2 prj_map_cylindrical(vec3 local) {
    float u = 0.5 + atan(local.x, local.z) / radians(360.0);
    float v = 0.5 + local.y / 2.0;
    return vec2(u, v);
}

// u is the longitude, and v is the latitude.
vec2 prj_map_spherical(vec3 local) {
    float aside = length(local.xz);
    float u = 0.5 + atan(local.x, local.z) / radians(360.0);
    float v = 0.5 + atan(local.y, aside) / radians(180.0);
    return vec2(u, v);
}

#endif
