// The smallest camera: the eye is at the origin, x is right,
// y is down and z is ahead. Sizes and factors are in pixels.
#ifndef PRJ_SCREEN_GLSL
#define PRJ_SCREEN_GLSL

// The factor that sends the view's edge to the screen's edge.
vec2 prj_screen_factor(vec2 size, vec2 half_angle) {
    vec2 edge = tan(half_angle);
    vec2 factor = size / (2.0 * edge);
    return factor;
}

// Divide by depth. False for a point that is not in front.
bool prj_screen_project(vec3 view, vec2 factor, vec2 size,
                        out vec2 pixel) {
    bool in_front = view.z > 0.0;
    vec2 image = view.xy / view.z;
    pixel = factor * image + size / 2.0;
    return in_front;
}

#endif
