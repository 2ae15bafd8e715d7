// From a model to the window. A vertex shader does the first
// step. The GPU clips, divides and applies the viewport
// itself; a shader repeats those to find a point on the screen.
#ifndef PRJ_STAGES_HLSL
#define PRJ_STAGES_HLSL

// The vertex shader's result. Leave the divide to the GPU.
float4 prj_clip_from_model(float4x4 P, float4x4 V, float4x4 M,
                           float3 vertex) {
    float4 model = float4(vertex, 1.0);
    float4 world = mul(M, model);
    float4 view = mul(V, world);
    float4 clip = mul(P, view);
    return clip;
}

// A direction has w = 0, so no translation moves it.
float2 prj_vanishing_point(float4x4 P, float4x4 V,
                           float3 direction) {
    float4 world = float4(direction, 0.0);
    float4 clip = mul(P, mul(V, world));
    float2 ndc = clip.xy / clip.w;
    return ndc;
}

// The clip test, made before the divide loses w's sign.
bool prj_clip_inside(float4 clip, bool zero_to_one) {
    float w = clip.w;
    float z_min = zero_to_one ? 0.0 : -w;
    bool in_sides = abs(clip.x) <= w && abs(clip.y) <= w;
    bool in_range = z_min <= clip.z && clip.z <= w;
    return w > 0.0 && in_sides && in_range;
}

// Where a segment that crosses the near plane is cut.
float4 prj_cut_at_near(float4 a, float4 b, float ndc_near) {
    float a_margin = a.z - ndc_near * a.w;
    float b_margin = b.z - ndc_near * b.w;
    float t = a_margin / (a_margin - b_margin);
    float4 cut = lerp(a, b, t);
    return cut;
}

// The perspective divide, for a point with w > 0.
float3 prj_ndc_from_clip(float4 clip) {
    float3 ndc = clip.xyz / clip.w;
    return ndc;
}

// The viewport is (x, y, width, height). Direct3D flips y.
float3 prj_window_from_ndc(float3 ndc, float4 viewport,
                           bool flip_y, bool zero_to_one) {
    float2 xy = float2(ndc.x, flip_y ? -ndc.y : ndc.y);
    float2 pixel = viewport.xy + viewport.zw * (xy + 1.0) / 2.0;
    float stored = zero_to_one ? ndc.z : (ndc.z + 1.0) / 2.0;
    return float3(pixel, stored);
}

// Backwards: the inverse matrix, then the same divide.
float3 prj_view_from_ndc(float4x4 P_inverse, float3 ndc) {
    float4 scaled = mul(P_inverse, float4(ndc, 1.0));
    float3 view = scaled.xyz / scaled.w;
    return view;
}

#endif
