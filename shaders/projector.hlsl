// A projector is a camera with a slide for its picture. P and V
// are the projector's. The lookup gives u, v and the 0..1 value
// that the projector's depth buffer would store.
#ifndef PRJ_PROJECTOR_HLSL
#define PRJ_PROJECTOR_HLSL

// The bias matrix B, from NDC to 0..1. Direct3D flips v.
float4x4 prj_texture_bias(bool flip_v, bool zero_to_one) {
    float v_scale = flip_v ? -0.5 : 0.5;
    float z_scale = zero_to_one ? 1.0 : 0.5;
    return float4x4(0.5, 0, 0, 0.5,
                    0, v_scale, 0, 0.5,
                    0, 0, z_scale, 1.0 - z_scale,
                    0, 0, 0, 1);
}

// Per vertex: B P V world. Pass on all four, undivided.
float4 prj_slide_from_world(float4x4 B, float4x4 P, float4x4 V,
                            float3 world) {
    float4 view = mul(V, float4(world, 1.0));
    float4 clip = mul(P, view);
    float4 slide = mul(B, clip);
    return slide;
}

// Per pixel: divide, and test that the beam gets here.
bool prj_slide_lookup(float4 slide, out float3 at) {
    at = slide.xyz / slide.w;
    bool in_front = slide.w > 0.0;
    bool in_range = 0.0 <= at.z && at.z <= 1.0;
    bool on_slide = all(at.xy == saturate(at.xy));
    return in_front && in_range && on_slide;
}

#endif
