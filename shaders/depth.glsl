// What the depth buffer stores, 0..1 in every API, for a
// perspective lens with near plane n and far plane f. Depth is
// measured along the view axis, and f may be infinite.
#ifndef PRJ_DEPTH_GLSL
#define PRJ_DEPTH_GLSL

// What the depth buffer stores is even in 1 / depth.
float prj_buffer_from_depth(float depth, float n, float f) {
    float span = 1.0 / n - 1.0 / f;
    float stored = (1.0 / n - 1.0 / depth) / span;
    return stored;
}

// Linear depth, back from what the buffer stores.
float prj_depth_from_buffer(float stored, float n, float f) {
    float one_over_depth = (1.0 - stored) / n + stored / f;
    float depth = 1.0 / one_over_depth;
    return depth;
}

// Reversed Z: far stores 0, where floats are finest.
float prj_reversed_from_depth(float depth, float n, float f) {
    float span = 1.0 / n - 1.0 / f;
    float stored = (1.0 / depth - 1.0 / f) / span;
    return stored;
}

// Linear depth, back from a reversed buffer.
float prj_depth_from_reversed(float stored, float n, float f) {
    float one_over_depth = stored / n + (1.0 - stored) / f;
    float depth = 1.0 / one_over_depth;
    return depth;
}

#endif
