// The smallest camera: the eye is at the origin, x is right,
// y is down and z is ahead. Sizes and factors are in pixels.
#ifndef PRJ_SCREEN_HLSL
#define PRJ_SCREEN_HLSL

// The factor that sends the view's edge to the screen's edge.
float2 prj_screen_factor(float2 size, float2 half_angle) {
    float2 edge = tan(half_angle);
    float2 factor = size / (2.0 * edge);
    return factor;
}

// Divide by depth. False for a point that is not in front.
bool prj_screen_project(float3 view, float2 factor, float2 size,
                        out float2 pixel) {
    bool in_front = view.z > 0.0;
    float2 image = view.xy / view.z;
    pixel = factor * image + size / 2.0;
    return in_front;
}

#endif
