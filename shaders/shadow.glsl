// A point in the beam is lit if it faces the lamp and is the
// nearest on its ray. `lamp` is the lamp's position with w = 1,
// or the direction towards it with w = 0. `ends` are the depths
// that store 0 and 1: (near, far), or (far, near) if reversed.
// `texel` is a shadow map texel's width at the point. It and
// the biases are in world units.
#ifndef PRJ_SHADOW_GLSL
#define PRJ_SHADOW_GLSL

// The cosine towards the lamp. Below 0, it faces away.
float prj_facing(vec4 lamp, vec3 world, vec3 normal) {
    vec3 to_lamp = normalize(lamp.xyz - lamp.w * world);
    float facing = dot(normalize(normal), to_lamp);
    return facing;
}

// The depth that a shadow map's value stands for.
float prj_lamp_depth(float stored, vec2 ends, bool ortho) {
    if (ortho) return mix(ends.x, ends.y, stored);
    return 1.0 / ((1.0 - stored) / ends.x + stored / ends.y);
}

// Does the shadow map hold something nearer on this ray?
bool prj_in_shadow(vec3 at, float stored, float bias,
                   vec2 ends, bool ortho) {
    float depth = prj_lamp_depth(at.z, ends, ortho);
    float nearest = prj_lamp_depth(stored, ends, ortho);
    bool hidden = depth - bias > nearest;
    return hidden;
}

// Slope-scaled bias: the depth gained across one texel.
float prj_slope_bias(float facing, float texel) {
    float cosine = clamp(facing, 0.01, 1.0);
    float slope = sqrt(1.0 - cosine * cosine) / cosine;
    float bias = texel * slope;
    return bias;
}

// Normal offset: look up a point just off the surface.
vec3 prj_normal_offset(vec3 world, vec3 normal,
                       float facing, float texel) {
    float sine = sqrt(max(1.0 - facing * facing, 0.0));
    vec3 offset = normalize(normal) * texel * sine;
    return world + offset;
}

#endif
