/* The sky is so far away that only directions matter. Run the camera backwards to turn a pixel into a direction, and
 * look that up in a cube map: six 90 degree pictures, of which the direction's largest component picks one. */
#ifndef PRJ_SKY_H
#define PRJ_SKY_H

#include "project.h"

typedef enum prj_cube_face {
    PRJ_CUBE_POSITIVE_X,
    PRJ_CUBE_NEGATIVE_X,
    PRJ_CUBE_POSITIVE_Y,
    PRJ_CUBE_NEGATIVE_Y,
    PRJ_CUBE_POSITIVE_Z,
    PRJ_CUBE_NEGATIVE_Z
} prj_cube_face;

/* s and t run 0..1, with t = 0 on the first row in memory, as in OpenGL, Vulkan and Direct3D. */
typedef struct prj_cube_texel {
    prj_cube_face face;
    float s, t;
} prj_cube_texel;

/* The inverse of projection * rotation. For an NDC point, xyz of the product is its world direction. Do not divide by
 * w, which is 0 at an infinite far plane. An orthographic camera's matrix gives its forward direction everywhere. */
prj_mat4 prj_sky_matrix(const prj_camera *camera);

/* The same, fused: the unit world direction seen at a window position. */
PRJ_INLINE prj_vec3 prj_sky_direction(const prj_camera *camera, prj_vec2 window) {
    const prj_vec3 heading = prj_pixel_heading(camera, window);
    return prj_scale(heading, 1 / sqrtf(prj_dot(heading, heading)));
}

/* Chapter 14's table: a direction along a face's s axis, along its t axis, and out through it. The face is on the z
 * axis, or else the y axis, or else the x axis, at the end that `sign` gives. */
PRJ_PART prj_vec3 prj_along_face(bool on_z, bool on_y, float sign, prj_vec3 d) {
    const prj_vec3 x_face = {-sign * d.z, -d.y, sign * d.x};
    const prj_vec3 y_face = {d.x, sign * d.z, sign * d.y};
    const prj_vec3 z_face = {sign * d.x, -d.y, sign * d.z};
    const prj_vec3 side = {on_y ? y_face.x : x_face.x, on_y ? y_face.y : x_face.y, on_y ? y_face.z : x_face.z};
    return PRJ_VALUE(prj_vec3, on_z ? z_face.x : side.x, on_z ? z_face.y : side.y, on_z ? z_face.z : side.z);
}

/* For a direction of any length; zero or NaN gives NaN for s or t. Ties go to z, then y.
 *
 * Seen from inside, the faces are left-handed. To show photographs unmirrored in a right-handed world, negate the
 * direction's z. Faces rendered through prj_camera_init_cube_face need no negation. */
PRJ_INLINE prj_cube_texel prj_cube_lookup(prj_vec3 direction) {
    const bool on_y = fabsf(direction.y) >= fabsf(direction.x);
    const float x_or_y = on_y ? direction.y : direction.x;
    const bool on_z = fabsf(direction.z) >= fabsf(x_or_y);
    const float major = on_z ? direction.z : x_or_y;

    const int face = 4 * on_z + 2 * (on_y & !on_z) + (major < 0);
    const prj_vec3 along = prj_along_face(on_z, on_y, copysignf(1, major), direction);
    return PRJ_VALUE(prj_cube_texel, (prj_cube_face)face, 0.5f + 0.5f * (along.x / fabsf(major)),
                     0.5f + 0.5f * (along.y / fabsf(major)));
}

/* The inverse, as a unit direction. NaN for a face outside 0..5. */
prj_vec3 prj_cube_direction(prj_cube_texel texel);

/* The camera that renders one face, `size` pixels square, so that its window position is (s, t) * size. The cube's
 * layout makes it a mirrored camera where left_handed != pixel_y_down: reverse the front face while drawing. */
PRJ_MUST_CHECK prj_status prj_camera_init_cube_face(prj_camera *camera, prj_convention convention, prj_cube_face face,
                                                    prj_vec3 eye, float near_depth, float far_depth, float size);

/* A direction after it bounces off a mirror. The normal need not have unit length; zero gives NaN. */
PRJ_INLINE prj_vec3 prj_reflect(prj_vec3 direction, prj_vec3 normal) {
    return prj_sub(direction, prj_scale(normal, 2 * prj_dot(direction, normal) / prj_dot(normal, normal)));
}

#endif
