// A projector is a camera with a slide for its picture. P and V
// are the projector's. The lookup gives u, v and the 0..1 value
// that the projector's depth buffer would store.
#ifndef PRJ_PROJECTOR_GLSL
#define PRJ_PROJECTOR_GLSL

// The bias matrix B, from NDC to 0..1. Direct3D flips v.
mat4 prj_texture_bias(bool flip_v, bool zero_to_one) {
    float v_scale = flip_v ? -0.5 : 0.5;
    float z_scale = zero_to_one ? 1.0 : 0.5;
    return transpose(mat4(0.5, 0, 0, 0.5,
                          0, v_scale, 0, 0.5,
                          0, 0, z_scale, 1.0 - z_scale,
                          0, 0, 0, 1));
}

// Per vertex: B P V world. Pass on all four, undivided.
vec4 prj_slide_from_world(mat4 B, mat4 P, mat4 V, vec3 world) {
    vec4 view = V * vec4(world, 1.0);
    vec4 clip = P * view;
    vec4 slide = B * clip;
    return slide;
}

// Per pixel: divide, and test that the beam gets here.
bool prj_slide_lookup(vec4 slide, out vec3 at) {
    at = slide.xyz / slide.w;
    bool in_front = slide.w > 0.0;
    bool in_range = 0.0 <= at.z && at.z <= 1.0;
    bool on_slide = at.xy == clamp(at.xy, 0.0, 1.0);
    return in_front && in_range && on_slide;
}

#endif
