/* Graphics APIs and habits differ in five independent ways. A convention is a value that holds them, and every
 * function obeys it. "Up" and "down" always mean in the picture as it is displayed. */
#ifndef PRJ_CONVENTION_H
#define PRJ_CONVENTION_H

#include "matrix.h"

typedef struct prj_convention {
    bool left_handed;       /* the camera looks along view +z, not -z */
    bool depth_zero_to_one; /* NDC z spans 0..1, not -1..1 */
    bool reversed_z;        /* near is at the high end of that span */
    bool clip_y_down;       /* NDC +y is down */
    bool pixel_y_down;      /* window +y is down */
} prj_convention;

#define PRJ_OPENGL PRJ_VALUE(prj_convention, false, false, false, false, false)
#define PRJ_VULKAN PRJ_VALUE(prj_convention, false, true, false, true, true)
#define PRJ_DIRECT3D PRJ_VALUE(prj_convention, true, true, false, false, true)
#define PRJ_METAL PRJ_VALUE(prj_convention, false, true, false, false, true)
#define PRJ_WEBGPU PRJ_METAL

/* Why a point is not seen or not lit: a set of bits, 0 when it is. The six sides are those of the picture, so they
 * mean the same in every convention. Side 1 << i has index i in a frustum's planes. */
enum {
    PRJ_LEFT = 1,
    PRJ_RIGHT = 2,
    PRJ_BOTTOM = 4,
    PRJ_TOP = 8,
    PRJ_NEAR = 16,
    PRJ_FAR = 32,
    PRJ_ALL_SIDES = 63,
    PRJ_BEHIND = 64,       /* w <= 0, or NaN */
    PRJ_FACING_AWAY = 128, /* from projector lookups alone */
    PRJ_BEYOND_LENS = 128  /* from distorted lenses alone: past where the model turns back */
};

/* The flag, unless a test holds. Each test asks "is it inside?", so that NaN fails it. */
PRJ_PART unsigned prj_unless(bool inside, unsigned flag) {
    return (0u - !inside) & flag;
}

/* test ? 1 : NAN, in a form that gcc does not split into two copies of all the arithmetic that follows. */
PRJ_PART float prj_one_if(bool test) {
    const uint32_t bits = 0x3f800000 | prj_unless(test, 0x7fc00000);
    float value;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

/* The flags of clip x, y (up) and w. */
PRJ_PART unsigned prj_outside_picture(float x, float y, float w) {
    return prj_unless(x >= -w, PRJ_LEFT) | prj_unless(x <= w, PRJ_RIGHT) | prj_unless(y >= -w, PRJ_BOTTOM) |
           prj_unless(y <= w, PRJ_TOP) | prj_unless(w > 0, PRJ_BEHIND);
}

/* A window position is x and y in pixels, in the convention's direction, and z, the 0..1 depth buffer value. */
typedef struct prj_projected {
    prj_vec3 window;  /* NaN for a point behind the eye, which has no pixel */
    unsigned outside; /* 0 if the point is in view */
} prj_projected;

/* The NDC z of the near and of the far plane. */
float prj_ndc_near(prj_convention convention);
float prj_ndc_far(prj_convention convention);

#endif
