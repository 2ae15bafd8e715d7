/* The per-point formulas over packed arrays, on the widest vectors that the processor has.
 *
 * Any count and any float alignment will do. An output may be the very array that is the input, where the types match,
 * but may not overlap it otherwise. Results are the single calls', but for the rounding of fused multiply-adds. */
#ifndef PRJ_BATCH_H
#define PRJ_BATCH_H

#include "../core/frustum.h"
#include "../core/projector.h"
#include "../core/screen.h"
#include "../core/sky.h"
#include "../tools/distortion.h"

/* prj_project and prj_screen_project. `outside` may be NULL. */
void prj_project_many(const prj_camera *camera, const prj_vec3 *world, size_t count, prj_vec3 *window,
                      uint8_t *outside);
void prj_screen_project_many(const prj_screen *screen, const prj_vec3 *points, size_t count, prj_vec3 *window,
                             uint8_t *outside);

/* World points inside larger records, such as vertices or lidar returns. Give the first point's x as either `floats` or
 * `doubles`; y and z follow it. `stride` is the bytes from one point to the next, or 0 if they are packed. */
typedef struct prj_points {
    const float *floats;
    const double *doubles;
    size_t stride, count;
} prj_points;

/* prj_project and prj_project_distorted, or their double forms. `outside` may be NULL. */
PRJ_MUST_CHECK prj_status prj_project_points(const prj_camera *camera, prj_points world, prj_vec3 *window,
                                             uint8_t *outside);
PRJ_MUST_CHECK prj_status prj_project_distorted_points(const prj_camera *camera, const prj_distortion *distortion,
                                                       prj_points world, prj_vec2 *pixels, uint8_t *outside);

/* The directions of prj_distorted_ray. */
void prj_distorted_ray_many(const prj_camera *camera, const prj_distortion *distortion, const prj_vec2 *pixels,
                            size_t count, prj_vec3 *directions);

/* prj_reproject. `outside` may be NULL. */
void prj_reproject_many(const prj_camera *to, const prj_camera *from, const prj_vec3 *window, size_t count,
                        prj_vec3 *moved, uint8_t *outside);

/* prj_unproject, with the results measured from `origin`: (0, 0, 0) for world points, or the eye to keep every digit.
 * A position that has no point, such as the far plane of an infinite lens, gives NaN. */
void prj_unproject_many(const prj_camera *camera, const prj_vec3 *window, size_t count, prj_vec3 origin,
                        prj_vec3 *points);

/* The same for each pixel centre of a depth buffer that covers the viewport, at any resolution. Rows run in order of
 * window y, as the convention's API reads them back. */
void prj_unproject_buffer(const prj_camera *camera, const float *values, size_t width, size_t height, prj_vec3 origin,
                          prj_vec3 *points);

/* prj_sphere_visible and prj_box_visible, as 1 or 0. */
void prj_sphere_visible_many(const prj_frustum *frustum, const prj_sphere *spheres, size_t count, uint8_t *visible);
void prj_box_visible_many(const prj_frustum *frustum, const prj_box *boxes, size_t count, uint8_t *visible);

/* A row of pixels: values[i] = prj_lerp_perspective(a, a_w, b, b_w, first_t + i * step_t). */
void prj_lerp_perspective_span(float a, float a_w, float b, float b_w, float first_t, float step_t, size_t count,
                               float *values);

/* prj_projector_lookup. `normals` may be NULL, to skip the facing test; so may `unlit`. */
void prj_projector_lookup_many(const prj_camera *projector, prj_v_direction v, const prj_vec3 *world,
                               const prj_vec3 *normals, size_t count, prj_vec3 *texture, uint8_t *unlit);

/* prj_sky_direction and prj_cube_lookup. */
void prj_sky_direction_many(const prj_camera *camera, const prj_vec2 *window, size_t count, prj_vec3 *directions);
void prj_cube_lookup_many(const prj_vec3 *directions, size_t count, prj_cube_texel *texels);

#endif
