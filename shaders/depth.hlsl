// What the depth buffer stores, 0..1 in every API, for a
// perspective lens. Depth is measured along the view axis,
// and far_depth may be infinite.
#ifndef PRJ_DEPTH_HLSL
#define PRJ_DEPTH_HLSL

// What the depth buffer stores is even in 1 / depth.
float prj_buffer_from_depth(float depth, float near_depth,
                            float far_depth) {
    float span = 1.0 / near_depth - 1.0 / far_depth;
    float stored = (1.0 / near_depth - 1.0 / depth) / span;
    return stored;
}

// Linear depth, back from what the buffer stores.
float prj_depth_from_buffer(float stored, float near_depth,
                            float far_depth) {
    float one_over_depth = (1.0 - stored) / near_depth +
                           stored / far_depth;
    float depth = 1.0 / one_over_depth;
    return depth;
}

// Reversed Z: far stores 0, where floats are finest.
float prj_reversed_from_depth(float depth, float near_depth,
                              float far_depth) {
    float span = 1.0 / near_depth - 1.0 / far_depth;
    float stored = (1.0 / depth - 1.0 / far_depth) / span;
    return stored;
}

// Linear depth, back from a reversed buffer.
float prj_depth_from_reversed(float stored, float near_depth,
                              float far_depth) {
    float one_over_depth = stored / near_depth +
                           (1.0 - stored) / far_depth;
    float depth = 1.0 / one_over_depth;
    return depth;
}

#endif
