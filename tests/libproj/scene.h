/* What the library's tests share: cameras of every kind, and a second model of them to compare with.
 *
 * The model is similar triangles in double. It starts from the builders' arguments and uses no matrix. */
#ifndef TESTS_LIBPROJ_SCENE_H
#define TESTS_LIBPROJ_SCENE_H

#include "property.h"

#include <libproj/core/precise.h>

typedef enum lens_kind {
    CENTRED,
    OFF_CENTRE,
    ENDLESS,
    ORTHOGRAPHIC,
    MIRRORED, /* any of the others, with a pair of sides exchanged */
    LENS_KINDS
} lens_kind;

enum {
    CONVENTIONS = 32,
    SCENES = 8 * CONVENTIONS * LENS_KINDS /* so many cases meet each lens in each convention 8 times */
};

typedef struct scene {
    prj_camera camera;
    dvec3 eye, rightward, upward, forward;
    double left, right, bottom, top, near_depth, far_depth;
    double reach; /* far, or a large finite depth in its place */
} scene;

/* A place in the picture, 0..1 from its bottom left corner, and a depth. */
typedef struct spot {
    double across, up, depth;
} spot;

static const prj_vec3 origin = {0, 0, 0}, y_up = {0, 1, 0};
static const prj_pose down_z = {.eye = {0, 0, 0}, .forward = {0, 0, -1}, .up = {0, 1, 0}};
static const prj_viewport square_viewport = {0, 0, 800, 800};
static const float not_finite[] = {NAN, INFINITY, -INFINITY};

prj_convention numbered_convention(long number);
prj_camera camera_of(prj_convention convention, prj_pose pose, prj_lens lens, prj_viewport viewport);

/* At the origin, looking down -z, 800 pixels square. The plain lens is 90 degrees square, from depth 1 to 5. */
prj_camera camera_at_origin(prj_convention convention, prj_lens lens);
prj_camera plain_camera(prj_convention convention);
prj_camera camera_posed(prj_convention convention, prj_pose pose); /* with any lens */

scene scene_of(prj_convention convention, prj_vec3 eye, prj_vec3 target, prj_vec3 up, prj_lens lens,
               prj_viewport viewport);

/* OpenGL's at 1920 x 1080 and 60 degrees, from depth 0.1 to 100, with y up. */
prj_camera usual_camera(prj_pose pose);
prj_camera usual_camera_at(prj_vec3 eye); /* looking at the origin */

/* The same scene with its eye up to `reach` away, at a place that no float holds. */
scene moved_far(const scene *s, double reach);

/* Successive numbers run through every convention with every kind of lens. */
scene random_scene(long number);

/* In view, or up to `beyond` pictures outside it. */
spot random_spot(const scene *s, double beyond);

/* In view, outside any side, or behind, but clear of the sides and of the eye's plane, where rounding decides. */
prj_vec3 random_clear_point(const scene *s);

dvec3 from_eye_at(const scene *s, spot place);
prj_vec3 world_at(const scene *s, spot place);
spot spot_from_eye(const scene *s, dvec3 from_eye);
spot spot_of(const scene *s, prj_vec3 world);
dvec3 window_at(const scene *s, spot place);
spot spot_under(const scene *s, prj_vec3 window);
double w_at(const scene *s, double depth);

/* The distance inside side 0..5, and the flags that follow from those distances. */
double distance_inside(const scene *s, int side, prj_vec3 world);
unsigned expected_outside(const scene *s, prj_vec3 world);

double area_of(prj_vec2 a, prj_vec2 b, prj_vec2 c); /* twice it, signed */
dvec3 between(dvec3 a, dvec3 b, double t);
prj_vec2 xy_of(dvec3 v);
prj_vec3 xyz_of(prj_vec4 v);
prj_vec4 transformed(prj_mat4 matrix, prj_vec3 point);
prj_vec3 divided(prj_vec4 v);
bool all_nan(prj_vec3 v);

#define HERE(what) ((source_line){#what, __FILE__, __LINE__})
#define VEC3(...) ((prj_vec3){__VA_ARGS__})
#define VEC4(...) ((prj_vec4){__VA_ARGS__})
#define VEC2(...) ((prj_vec2){__VA_ARGS__})

#define EXPECT_VEC2(got, want, tolerance) expect_vec2(got, want, tolerance, HERE(got))
#define EXPECT_VEC3(got, want, tolerance) expect_vec3(got, want, tolerance, HERE(got))
#define EXPECT_VEC4(got, want, tolerance) expect_vec4(got, want, tolerance, HERE(got))
#define EXPECT_MAT4(got, want, tolerance) expect_mat4(got, want, tolerance, HERE(got))
#define EXPECT_ROW(matrix, row, want, tolerance) EXPECT_VEC4(matrix_row(matrix, row), want, tolerance)

/* Within 0.05 pixels and 1e-4 of the buffer: enough to find a wrong formula. accuracy.c has the tight limits. */
#define EXPECT_WINDOW(got, want) expect_window(got, want, HERE(got))

#define EXPECT_STATUS(call, status) expect_status(call, status, HERE(call))
#define EXPECT_OK(call) EXPECT_STATUS(call, PRJ_OK)

/* The call gives this status and leaves every byte of `output` alone. */
#define EXPECT_REFUSED(call, status, output)                              \
    (fill_canary(&(output), sizeof(output)), EXPECT_STATUS(call, status), \
     EXPECT_THAT(holds_canary(&(output), sizeof(output)), "%s wrote its output", #call))

typedef struct source_line {
    const char *text, *file;
    int line;
} source_line;

void expect_vec2(prj_vec2 got, prj_vec2 want, double tolerance, source_line at);
void expect_vec3(prj_vec3 got, prj_vec3 want, double tolerance, source_line at);
void expect_vec4(prj_vec4 got, prj_vec4 want, double tolerance, source_line at);
void expect_mat4(prj_mat4 got, prj_mat4 want, double tolerance, source_line at);
void expect_window(prj_vec3 got, dvec3 want, source_line at);
void expect_status(prj_status got, prj_status want, source_line at);
prj_vec4 matrix_row(prj_mat4 matrix, int row);
void fill_canary(void *bytes, size_t size);
bool holds_canary(const void *bytes, size_t size);

#endif
