// From a model to the window. A vertex shader does the first
// step. The GPU clips, divides and applies the viewport
// itself; a shader repeats those to find a point on the screen.
#ifndef PRJ_STAGES_GLSL
#define PRJ_STAGES_GLSL

// The vertex shader's result. Leave the divide to the GPU.
vec4 prj_clip_from_model(mat4 P, mat4 V, mat4 M, vec3 vertex) {
    vec4 model = vec4(vertex, 1.0);
    vec4 world = M * model;
    vec4 view = V * world;
    vec4 clip = P * view;
    return clip;
}

// A direction has w = 0, so no translation moves it.
vec2 prj_vanishing_point(mat4 P, mat4 V, vec3 direction) {
    vec4 world = vec4(direction, 0.0);
    vec4 clip = P * (V * world);
    vec2 ndc = clip.xy / clip.w;
    return ndc;
}

// The clip test, made before the divide loses w's sign.
bool prj_clip_inside(vec4 clip, bool zero_to_one) {
    float w = clip.w;
    float z_min = zero_to_one ? 0.0 : -w;
    bool in_sides = abs(clip.x) <= w && abs(clip.y) <= w;
    bool in_range = z_min <= clip.z && clip.z <= w;
    return w > 0.0 && in_sides && in_range;
}

// Where a segment that crosses the near plane is cut.
vec4 prj_cut_at_near(vec4 a, vec4 b, float ndc_near) {
    float a_margin = a.z - ndc_near * a.w;
    float b_margin = b.z - ndc_near * b.w;
    float t = a_margin / (a_margin - b_margin);
    vec4 cut = mix(a, b, t);
    return cut;
}

// The perspective divide, for a point with w > 0.
vec3 prj_ndc_from_clip(vec4 clip) {
    vec3 ndc = clip.xyz / clip.w;
    return ndc;
}

// The viewport is (x, y, width, height). Direct3D flips y.
vec3 prj_window_from_ndc(vec3 ndc, vec4 viewport,
                         bool flip_y, bool zero_to_one) {
    vec2 xy = vec2(ndc.x, flip_y ? -ndc.y : ndc.y);
    vec2 pixel = viewport.xy + viewport.zw * (xy + 1.0) / 2.0;
    float stored = zero_to_one ? ndc.z : (ndc.z + 1.0) / 2.0;
    return vec3(pixel, stored);
}

// Backwards: the inverse matrix, then the same divide.
vec3 prj_view_from_ndc(mat4 P_inverse, vec3 ndc) {
    vec4 scaled = P_inverse * vec4(ndc, 1.0);
    vec3 view = scaled.xyz / scaled.w;
    return view;
}

#endif
