/* What the figures and the challenges share. Pixels are OpenCV's: y runs down, and whole numbers are their centres. */
#ifndef LESSONS_LENS_MODEL_H
#define LESSONS_LENS_MODEL_H

#include "lesson.h"
#include "stage/view.h"

/* The pose that makes the world OpenCV's view space: x right, y down and z ahead. */
#define OPENCV_AXES ((prj_pose){.forward = {0, 0, 1}, .up = {0, -1, 0}})

/* Under these, a "pixel" is the bent point itself. */
#define UNIT_INTRINSICS ((prj_intrinsics){1, 1, 0, 0, 1, 1})

/* Places in a prj_mat4, which lists its columns. */
enum {
    ENTRY_11 = 0,
    ENTRY_13 = 8,
    ENTRY_23 = 9
};

typedef struct real_camera {
    prj_camera pinhole;
    prj_distortion bend;
} real_camera;

static inline prj_intrinsics intrinsics_of(const double *v)
{
    const float f = (float)v[FOCAL];
    return (prj_intrinsics){f, f, (float)v[C_X], (float)v[C_Y], VIEWPORT.width, VIEWPORT.height};
}

/* For the steps in which the picture's size varies too. */
static inline prj_intrinsics calibration_of(const double *v)
{
    prj_intrinsics K = intrinsics_of(v);
    K.width = (float)v[WIDTH];
    K.height = (float)v[HEIGHT];
    return K;
}

static inline prj_camera pinhole_of(prj_convention convention, prj_pose pose, prj_intrinsics K)
{
    return sure_camera(convention, pose, prj_lens_intrinsics(K, 0.1f, 100), (prj_viewport){0, 0, K.width, K.height});
}

static inline prj_distortion sure_distortion(const char *model, const double *coefficients, size_t count)
{
    prj_distortion bend;
    const prj_status status = prj_distortion_init(&bend, model, coefficients, count);
    if (status != PRJ_OK)
        bug("a lesson's distortion is wrong: %s", prj_status_message(status));
    return bend;
}

static inline prj_distortion radial_bend(double k_1, double k_2)
{
    return sure_distortion("opencv", (const double[]){k_1, k_2, 0, 0}, 4);
}

static inline real_camera real_camera_of(prj_pose pose, prj_intrinsics K, double k_1)
{
    return (real_camera){pinhole_of(PRJ_OPENGL, pose, K), radial_bend(k_1, 0)};
}

/* NaN for a point that the lens does not see. */
static inline point pixel_of(const real_camera *camera, prj_vec3 world)
{
    const prj_vec2 pixel = prj_project_distorted(&camera->pinhole, &camera->bend, world).pixel;
    return pt(pixel.x, pixel.y);
}

static inline point pixel_from_window(const prj_camera *camera, prj_vec3 window)
{
    const prj_vec2 pixel = prj_pixel_from_window(camera, (prj_vec2){window.x, window.y});
    return pt(pixel.x, pixel.y);
}

static inline point pinhole_pixel(const prj_camera *camera, prj_vec3 world)
{
    return pixel_from_window(camera, prj_project(camera, world).window);
}

static inline prj_vec3 ray_of(const real_camera *camera, point pixel)
{
    return prj_distorted_ray(&camera->pinhole, &camera->bend, (prj_vec2){(float)pixel.x, (float)pixel.y}).direction;
}

static inline prj_vec3 marked_corner(const double *v)
{
    return (prj_vec3){(float)v[POINT_X], (float)v[POINT_Y], (float)v[POINT_Z]};
}

enum {
    WRONG_SIGN = 1,
    NOT_SQUARED,
    ONLY_X,
    NOT_DIVIDED,
    NO_RADIUS
};

enum {
    IN_PIXELS = 1,
    UNIT_WIDTH,
    CENTRED_AXIS,
    Z_AHEAD,
    Y_DOWN,
    NO_HALF_PIXEL
};

/* The k_1 that takes the marked corner to where it is seen. */
double lens_measured_k_1(const double *v);

#endif
