// Two ways to draw the sky on the far plane, whose NDC z is
// `ndc_far`. Draw it last, with the depth test LEQUAL, or
// GEQUAL if reversed. The box needs a perspective lens.
#ifndef PRJ_SKY_GLSL
#define PRJ_SKY_GLSL

// Per vertex: a corner of the screen, on the far plane.
vec4 prj_sky_quad(vec2 corner, float ndc_far) {
    vec4 clip = vec4(corner, ndc_far, 1.0);
    return clip;
}

// Per pixel. No divide by w, which is 0 if far is infinite.
vec3 prj_sky_direction(mat4 PR_inverse, vec4 clip) {
    vec4 world = PR_inverse * clip;
    vec3 direction = normalize(world.xyz);
    return direction;
}

// A box round the eye: .xyww puts it on the far plane.
vec4 prj_sky_box(mat4 P, mat4 V, vec3 corner, float ndc_far) {
    vec4 view = V * vec4(corner, 0.0); // only turned
    vec4 clip = (P * view).xyww;
    clip.z *= ndc_far; // 1 unless depth is reversed
    return clip;
}

#endif
