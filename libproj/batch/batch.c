#include "loops.h"

size_t prj_most_lanes = 16;

/* Defines name(batch, count), which runs `call` on the widest vectors that the processor has, and on narrower ones for
 * what is left over. Flattening lets a target's own split and join into a loop that was written for no target. */
#define LOOP_AT(name, n, attributes, call)             \
    static attributes void name##_##n(batch *shared) { \
        const batch b = *shared;                       \
        const int width = n;                           \
        call;                                          \
    }
#define RUN_AT(name, n, possible)                                     \
    if (count - b->end >= (n) && prj_most_lanes >= (n) && (possible)) \
    b->first = b->end, b->end = count - (count - b->end) % (n), name##_##n(b)

#if WIDEST == 16
#define VECTOR_LOOPS(name, call)                                \
    LOOP_AT(name, 16, TARGET_16 __attribute__((flatten)), call) \
    LOOP_AT(name, 8, TARGET_8 __attribute__((flatten)), call) LOOP_AT(name, 4, __attribute__((flatten)), call)
#define RUN_VECTORS(name)         \
    RUN_AT(name, 16, CAN_RUN_16); \
    RUN_AT(name, 8, CAN_RUN_8);   \
    RUN_AT(name, 4, true)
#elif WIDEST == 4
#define VECTOR_LOOPS(name, call) LOOP_AT(name, 4, __attribute__((flatten)), call)
#define RUN_VECTORS(name) RUN_AT(name, 4, true)
#else
#define VECTOR_LOOPS(name, call)
#define RUN_VECTORS(name)
#endif

#define BATCH(name, call)                                                                        \
    VECTOR_LOOPS(name, call) LOOP_AT(name, 1, , call) static void name(batch *b, size_t count) { \
        RUN_VECTORS(name);                                                                       \
        RUN_AT(name, 1, true);                                                                   \
    }

static lens_case case_of(const prj_camera *camera) {
    return camera->terms.oblique ? ANY_LENS : camera->lens.perspective ? PLAIN_PERSPECTIVE : PLAIN_ORTHOGRAPHIC;
}

#define BY_LENS(loop, lens)                                             \
    (lens) == PLAIN_PERSPECTIVE    ? loop(b, width, PLAIN_PERSPECTIVE)  \
    : (lens) == PLAIN_ORTHOGRAPHIC ? loop(b, width, PLAIN_ORTHOGRAPHIC) \
                                   : loop(b, width, ANY_LENS)
#define BY_MODEL(loop, d)                         \
    (d)->fisheye    ? loop(b, width, true, false) \
    : (d)->rational ? loop(b, width, false, true) \
                    : loop(b, width, false, false)

BATCH(run_project, BY_LENS(project_loop, case_of(b.camera)))
BATCH(run_reproject, BY_LENS(reproject_loop, case_of(b.camera) == case_of(b.with) ? case_of(b.camera) : ANY_LENS))
BATCH(run_lookup, BY_LENS(lookup_loop, case_of(b.camera)))
BATCH(run_unproject, BY_LENS(unproject_loop, case_of(b.camera)))
BATCH(run_row, BY_LENS(row_loop, case_of(b.camera)))
BATCH(run_bend, BY_MODEL(bend_loop, (const prj_distortion *)b.with))
BATCH(run_unbend, BY_MODEL(unbend_loop, (const prj_distortion *)b.with))
BATCH(run_screen, screen_loop(b, width))
BATCH(run_sky, sky_loop(b, width))
BATCH(run_spheres, sphere_loop(b, width))
BATCH(run_boxes, box_loop(b, width))
BATCH(run_span, span_loop(b, width))
BATCH(run_cube, cube_loop(b, width))

void prj_project_many(const prj_camera *camera, const prj_vec3 *world, size_t count, prj_vec3 *window,
                      uint8_t *outside) {
    run_project(&(batch){camera, .in = world, .out = window, .flags = outside}, count);
}

void prj_screen_project_many(const prj_screen *screen, const prj_vec3 *points, size_t count, prj_vec3 *window,
                             uint8_t *outside) {
    run_screen(&(batch){.with = screen, .in = points, .out = window, .flags = outside}, count);
}

/* Packs the points a few at a time, which stay in the nearest cache. Doubles become floats once they are measured
 * from the eye, so they get a camera whose eye is at the origin. */
static prj_status run_on_points(void (*run)(batch *, size_t), batch b, size_t out_size, prj_points points) {
    const char *source = points.floats ? (const char *)points.floats : (const char *)points.doubles;
    const size_t size = points.floats ? sizeof(prj_vec3) : sizeof(dvec3), stride = points.stride ? points.stride : size;
    if (points.count > 0 && (!points.floats == !points.doubles || stride < size)) return PRJ_ERROR_STRIDE;

    prj_camera at_origin;
    const prj_camera *camera = b.camera;
    if (points.doubles) at_origin = *camera, at_origin.pose.eye = (prj_vec3){0, 0, 0}, b.camera = &at_origin;
    const bool packed_already = points.floats && stride == size;
    prj_vec3 packed[256 + 1];
    for (size_t at = 0, count; at < points.count; at += count) {
        count = packed_already || points.count - at < 256 ? points.count - at : 256;
        if (points.floats && !packed_already) { /* 16 bytes are one move, and safe to read but for the last point */
            PRJ_UNROLL
            for (size_t i = 0; i < count - 1; i++)
                memcpy((char *)packed + i * size, source + (at + i) * stride, 16);
            memcpy(&packed[count - 1], source + (at + count - 1) * stride, size);
        }
        for (size_t i = 0; points.doubles && i < count; i++) {
            dvec3 point;
            memcpy(&point, source + (at + i) * stride, sizeof point);
            packed[i] = prj_minus_eye(camera, point);
        }
        run(&(batch){b.camera, b.with, packed_already ? (const void *)source : packed, (char *)b.out + at * out_size,
                     .flags = b.flags ? b.flags + at : NULL},
            count);
    }
    return PRJ_OK;
}

prj_status prj_project_points(const prj_camera *camera, prj_points world, prj_vec3 *window, uint8_t *outside) {
    return run_on_points(run_project, (batch){camera, .out = window, .flags = outside}, sizeof *window, world);
}

prj_status prj_project_distorted_points(const prj_camera *camera, const prj_distortion *distortion, prj_points world,
                                        prj_vec2 *pixels, uint8_t *outside) {
    return run_on_points(run_bend, (batch){camera, distortion, .out = pixels, .flags = outside}, sizeof *pixels, world);
}

void prj_distorted_ray_many(const prj_camera *camera, const prj_distortion *distortion, const prj_vec2 *pixels,
                            size_t count, prj_vec3 *directions) {
    run_unbend(&(batch){camera, distortion, pixels, .out = directions}, count);
}

void prj_reproject_many(const prj_camera *to, const prj_camera *from, const prj_vec3 *window, size_t count,
                        prj_vec3 *moved, uint8_t *outside) {
    run_reproject(&(batch){to, from, window, moved, .flags = outside}, count);
}

static prj_vec3 eye_from(const prj_camera *camera, prj_vec3 origin) {
    return narrow(subtract(camera->pose.exact_eye, widen(origin)));
}

void prj_unproject_many(const prj_camera *camera, const prj_vec3 *window, size_t count, prj_vec3 origin,
                        prj_vec3 *points) {
    run_unproject(&(batch){camera, .in = window, .out = points, .eye = eye_from(camera, origin)}, count);
}

void prj_unproject_buffer(const prj_camera *camera, const float *values, size_t width, size_t height, prj_vec3 origin,
                          prj_vec3 *points) {
    const prj_viewport viewport = camera->viewport;
    const float step_x = viewport.width / (float)width, step_y = viewport.height / (float)height;
    for (size_t row = 0; row < height && width > 0; row++)
        run_row(&(batch){camera, .in = values + row * width, .out = points + row * width,
                         .eye = eye_from(camera, origin), .start = viewport.x + step_x / 2, .step = step_x,
                         .y = viewport.y + ((float)row + 0.5f) * step_y},
                width);
}

void prj_sphere_visible_many(const prj_frustum *frustum, const prj_sphere *spheres, size_t count, uint8_t *visible) {
    run_spheres(&(batch){.with = frustum, .in = spheres, .flags = visible}, count);
}

void prj_box_visible_many(const prj_frustum *frustum, const prj_box *boxes, size_t count, uint8_t *visible) {
    run_boxes(&(batch){.with = frustum, .in = boxes, .flags = visible}, count);
}

void prj_lerp_perspective_span(float a, float a_w, float b, float b_w, float first_t, float step_t, size_t count,
                               float *values) {
    run_span(&(batch){.with = &(prj_vec4){a, a_w, b, b_w}, .out = values, .start = first_t, .step = step_t}, count);
}

void prj_projector_lookup_many(const prj_camera *projector, prj_v_direction v, const prj_vec3 *world,
                               const prj_vec3 *normals, size_t count, prj_vec3 *texture, uint8_t *unlit) {
    run_lookup(&(batch){projector, normals, world, texture, unlit, .v = v}, count);
}

void prj_sky_direction_many(const prj_camera *camera, const prj_vec2 *window, size_t count, prj_vec3 *directions) {
    run_sky(&(batch){camera, .in = window, .out = directions}, count);
}

void prj_cube_lookup_many(const prj_vec3 *directions, size_t count, prj_cube_texel *texels) {
    run_cube(&(batch){.in = directions, .out = texels}, count);
}
