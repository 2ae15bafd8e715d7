// Two ways to draw the sky on the far plane, whose NDC z is
// `ndc_far`. Draw it last, with the depth test LEQUAL, or
// GEQUAL if reversed. The box needs a perspective lens.
#ifndef PRJ_SKY_HLSL
#define PRJ_SKY_HLSL

// Per vertex: a corner of the screen, on the far plane.
float4 prj_sky_quad(float2 corner, float ndc_far) {
    float4 clip = float4(corner, ndc_far, 1.0);
    return clip;
}

// Per pixel. No divide by w, which is 0 if far is infinite.
float3 prj_sky_direction(float4x4 PR_inverse, float4 clip) {
    float4 world = mul(PR_inverse, clip);
    float3 direction = normalize(world.xyz);
    return direction;
}

// A box round the eye: .xyww puts it on the far plane.
float4 prj_sky_box(float4x4 P, float4x4 V, float3 corner,
                   float ndc_far) {
    float4 view = mul(V, float4(corner, 0.0)); // only turned
    float4 clip = mul(P, view).xyww;
    clip.z *= ndc_far; // 1 unless depth is reversed
    return clip;
}

#endif
