/* From a world point to its pixel in one step, and back. This is the journey of stages.h with its constants multiplied
 * out ahead, and the tests hold the two together. It has no branches, so that the batches can vectorise it. */
#ifndef PRJ_PROJECT_H
#define PRJ_PROJECT_H

#include "depth.h"

/* In world space; the direction has unit length. The last two members are prj_pick_ray's, and may be left out: they
 * count only while exact_origin rounds to origin. */
typedef struct prj_ray {
    prj_vec3 origin, direction;
    prj_dvec3 exact_origin;
    double start; /* nothing is hit before this distance */
} prj_ray;

/* P V: clip x, clip y (up) and depth, of a point measured from pose.eye. */
PRJ_PART prj_vec3 prj_seen_from_eye(const prj_camera *camera, prj_vec3 from_eye) {
    const prj_camera_terms *terms = &camera->terms;
    return PRJ_VALUE(prj_vec3, prj_plane_at(terms->x_row, from_eye), prj_plane_at(terms->y_row, from_eye),
                     prj_plane_at(terms->depth_row, from_eye));
}

PRJ_PART prj_vec3 prj_seen(const prj_camera *camera, prj_vec3 world) {
    return prj_seen_from_eye(camera, prj_sub(world, camera->pose.eye));
}

/* The divide, and a viewport that reaches from `centre` to a top right corner. */
PRJ_PART prj_projected prj_divide_onto(const prj_camera *camera, prj_vec3 seen, prj_vec2 centre, prj_vec2 half_size) {
    const prj_camera_terms *terms = &camera->terms;
    const float depth = seen.z, w = prj_w_from_depth(camera, depth);
    const prj_vec3 ndc = {seen.x * prj_inverse_w(w), seen.y * prj_inverse_w(w), 0};
    prj_vec3 window = {centre.x + half_size.x * ndc.x, centre.y + half_size.y * ndc.y,
                       prj_buffer_from_depth(camera, depth)};

    float past_near = depth, near_limit = camera->lens.near_depth;
    if (terms->oblique) {
        window.z = (prj_q_from_depth(camera, depth) - prj_plane_at(terms->oblique_q, ndc)) / terms->oblique_q.z;
        past_near = camera->convention.reversed_z ? 1 - window.z : window.z, near_limit = 0;
    }
    const unsigned outside = prj_outside_picture(seen.x, seen.y, w) | prj_unless(past_near >= near_limit, PRJ_NEAR) |
                             prj_unless(depth <= terms->far_limit, PRJ_FAR);
    return PRJ_VALUE(prj_projected, window, outside);
}

PRJ_PART prj_projected prj_divide(const prj_camera *camera, prj_vec3 seen) {
    return prj_divide_onto(camera, seen, camera->terms.centre, camera->terms.half_size);
}

PRJ_INLINE prj_projected prj_project(const prj_camera *camera, prj_vec3 world) {
    return prj_divide(camera, prj_seen(camera, world));
}

/* Once the eye is subtracted, floats are enough. */
PRJ_PART prj_vec3 prj_minus_eye(const prj_camera *camera, prj_dvec3 world) {
    const prj_vec3 eye = camera->pose.eye;
    return PRJ_VALUE(prj_vec3, (float)(world.x - eye.x), (float)(world.y - eye.y), (float)(world.z - eye.z));
}

PRJ_PART prj_dvec3 prj_plus_eye(const prj_camera *camera, prj_vec3 from_eye) {
    const prj_vec3 eye = camera->pose.eye;
    return PRJ_VALUE(prj_dvec3, (double)eye.x + from_eye.x, (double)eye.y + from_eye.y, (double)eye.z + from_eye.z);
}

PRJ_INLINE prj_projected prj_project_double(const prj_camera *camera, prj_dvec3 world) {
    return prj_divide(camera, prj_seen_from_eye(camera, prj_minus_eye(camera, world)));
}

/* The world step from the view axis to a window position, in the plane where w = 1. */
PRJ_PART prj_vec3 prj_pixel_offset(const prj_camera *camera, prj_vec2 window) {
    const prj_camera_terms *terms = &camera->terms;
    return prj_add(prj_scale(terms->per_pixel_x, window.x - terms->axis_pixel.x),
                   prj_scale(terms->per_pixel_y, window.y - terms->axis_pixel.y));
}

/* The world step along a pixel's ray that gains one unit of depth. */
PRJ_PART prj_vec3 prj_pixel_heading(const prj_camera *camera, prj_vec2 window) {
    const float spread = camera->lens.perspective ? 1 : 0;
    return prj_add(camera->pose.forward, prj_scale(prj_pixel_offset(camera, window), spread));
}

/* The point at a depth under a window position, in world axes, measured from pose.eye. */
PRJ_INLINE prj_vec3 prj_point_from_eye(const prj_camera *camera, prj_vec2 window, float depth) {
    const prj_vec3 aside = prj_scale(prj_pixel_offset(camera, window), prj_w_from_depth(camera, depth));
    return prj_add(camera->terms.eye_remainder, prj_add(aside, prj_scale(camera->pose.forward, depth)));
}

PRJ_PART float prj_depth_under(const prj_camera *camera, prj_vec3 window) {
    const prj_camera_terms *terms = &camera->terms;
    if (!terms->oblique) return prj_depth_from_buffer(camera, window.z);
    const prj_vec3 ndc = {(window.x - terms->centre.x) / terms->half_size.x,
                          (window.y - terms->centre.y) / terms->half_size.y, window.z};
    return prj_depth_from_q(camera, prj_plane_at(terms->oblique_q, ndc));
}

/* The ray under a window position, from the near plane. Far from the world's origin no float lies on the ray there, so
 * a perspective ray has the eye as its origin, and `start` is the distance to the near plane. */
PRJ_INLINE prj_ray prj_pick_ray(const prj_camera *camera, prj_vec2 window) {
    const prj_vec3 heading = prj_pixel_heading(camera, window);
    const prj_vec3 on_near = {window.x, window.y, camera->convention.reversed_z ? 1.0f : 0.0f};
    const float size = sqrtf(prj_dot(heading, heading));
    const float near_depth = camera->terms.oblique ? prj_depth_under(camera, on_near) : camera->lens.near_depth;
    const prj_vec3 from_eye = prj_point_from_eye(camera, window, camera->terms.rays_from_eye ? 0 : near_depth);

    prj_ray ray;
    ray.exact_origin = prj_plus_eye(camera, from_eye);
    ray.origin = PRJ_VALUE(prj_vec3, (float)ray.exact_origin.x, (float)ray.exact_origin.y, (float)ray.exact_origin.z);
    ray.direction = prj_scale(heading, 1 / size);
    ray.start = camera->terms.rays_from_eye ? near_depth * size : 0;
    return ray;
}

/* The point at a window position, in world axes, measured from pose.eye. */
PRJ_MUST_CHECK PRJ_INLINE prj_status prj_unproject_from_eye(const prj_camera *camera, prj_vec3 window,
                                                            prj_vec3 *from_eye) {
    if (!prj_is_finite(window)) return PRJ_ERROR_NOT_FINITE;
    const prj_vec3 point = prj_point_from_eye(camera, prj_xy(window), prj_depth_under(camera, window));
    if (!prj_is_finite(point)) return PRJ_ERROR_AT_INFINITY;
    *from_eye = point;
    return PRJ_OK;
}

/* The same as a world point: the nearest float to it, or in double. */
PRJ_MUST_CHECK PRJ_INLINE prj_status prj_unproject(const prj_camera *camera, prj_vec3 window, prj_vec3 *world) {
    prj_vec3 from_eye;
    const prj_status status = prj_unproject_from_eye(camera, window, &from_eye);
    if (status != PRJ_OK) return status;
    const prj_vec3 point = prj_add(camera->pose.eye, from_eye);
    if (!prj_is_finite(point)) return PRJ_ERROR_OVERFLOW;
    *world = point;
    return PRJ_OK;
}

PRJ_MUST_CHECK prj_status prj_unproject_double(const prj_camera *camera, prj_vec3 window, prj_dvec3 *world);

#endif
