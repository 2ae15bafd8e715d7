// What the GPU does to a value between the vertex shader and
// the pixel. t and the weights are measured on the screen, and
// each w is a clip w above 0.
#ifndef PRJ_INTERPOLATE_HLSL
#define PRJ_INTERPOLATE_HLSL

// Affine, or `noperspective`: even on the screen.
float prj_lerp_affine(float a, float b, float t) {
    float value = lerp(a, b, t);
    return value;
}

// Perspective-correct: what the GPU does to every varying.
float prj_lerp_perspective(float a, float a_w,
                           float b, float b_w, float t) {
    float value_over_w = lerp(a / a_w, b / b_w, t);
    float one_over_w = lerp(1.0 / a_w, 1.0 / b_w, t);
    float value = value_over_w / one_over_w;
    return value;
}

// A triangle's weights on the surface, from the screen's.
float3 prj_perspective_weights(float3 screen_weights,
                               float3 w) {
    float3 over_w = screen_weights / w;
    float one_over_w = over_w.x + over_w.y + over_w.z;
    float3 weights = over_w / one_over_w;
    return weights;
}

// Corner a's q, from where the diagonals ac and bd cross.
float prj_corner_q(float2 a, float2 b, float2 c, float2 d) {
    float2 across = float2(d.y - b.y, b.x - d.x);
    float t = dot(b - a, across) / dot(c - a, across);
    float q = 1.0 / (1.0 - t);
    return q;
}

// Per vertex: on a flat quad, q stands in for 1 / w.
float3 prj_uvq_from_uv(float2 uv, float q) {
    float3 uvq = float3(uv * q, q);
    return uvq;
}

// Per pixel: divide the interpolated (u q, v q, q).
float2 prj_uv_from_uvq(float3 uvq) {
    float2 uv = uvq.xy / uvq.z;
    return uv;
}

#endif
