/* The view as a solid: six planes, eight corners, and tests that skip what cannot be seen.
 *
 * Culling is conservative. It never drops a visible shape, but may keep one that is outside near an edge of the
 * frustum, since each plane is asked on its own. A shape that holds NaN is dropped. */
#ifndef PRJ_FRUSTUM_H
#define PRJ_FRUSTUM_H

#include "camera.h"

/* Left, right, bottom, top, near, far, with unit normals that point inwards. An infinite far plane has a zero normal
 * and passes everything. The planes are measured from `origin`, which keeps them exact far from the world's. */
typedef struct prj_frustum {
    prj_vec3 origin;
    prj_vec4 planes[6];
} prj_frustum;

prj_frustum prj_camera_frustum(const prj_camera *camera);

/* The planes measured from the world's origin, for a shader or another library. */
void prj_frustum_world_planes(const prj_frustum *frustum, prj_vec4 planes[6]);

/* World corners of the slice between two finite depths: the lens's near and far for the whole frustum, or a shadow
 * cascade's. Corner i is on the right if i & 1, at the top if i & 2, and at to_depth if i & 4. */
PRJ_MUST_CHECK prj_status prj_frustum_corners(const prj_camera *camera, float from_depth, float to_depth,
                                              prj_vec3 corners[8]);

PRJ_INLINE bool prj_sphere_visible(const prj_frustum *frustum, prj_sphere sphere) {
    const prj_vec3 centre = prj_sub(sphere.centre, frustum->origin);
    bool visible = true;
    PRJ_UNROLL
    for (int side = 0; side < 6; side++)
        visible &= prj_plane_at(frustum->planes[side], centre) >= -sphere.radius;
    return visible;
}

/* A box measured from the frustum's origin: its low and high x, then y, then z, `stride` floats apart. */
PRJ_PART void prj_box_bounds(const prj_frustum *frustum, prj_box box, float *bounds, size_t stride) {
    const prj_vec3 low = prj_sub(box.min, frustum->origin), high = prj_sub(box.max, frustum->origin);
    const float limit = -3e38f; /* keeps 0 * infinity out */
    bounds[0 * stride] = low.x < limit ? limit : low.x, bounds[1 * stride] = high.x;
    bounds[2 * stride] = low.y < limit ? limit : low.y, bounds[3 * stride] = high.y;
    bounds[4 * stride] = low.z < limit ? limit : low.z, bounds[5 * stride] = high.z;
}

PRJ_PART bool prj_box_is_solid(prj_box box) {
    return (box.min.x <= box.max.x) & (box.min.y <= box.max.y) & (box.min.z <= box.max.z);
}

/* A box is outside a plane when even its corner farthest along the normal is. */
PRJ_PART bool prj_box_reaches(prj_vec4 plane, const float *bounds, size_t stride) {
    const float *x = bounds, *y = bounds + 2 * stride, *z = bounds + 4 * stride;
    return prj_plane_at(plane, PRJ_VALUE(prj_vec3, x[(plane.x > 0) * stride], y[(plane.y > 0) * stride],
                                         z[(plane.z > 0) * stride])) >= 0;
}

/* Any corner that is inside settles a plane, so the nearest to hand is tried first. */
PRJ_INLINE bool prj_box_visible(const prj_frustum *frustum, prj_box box) {
    const prj_vec3 corner = prj_sub(box.min, frustum->origin);
    float bounds[6];
    PRJ_UNROLL
    for (int side = 0; side < 6; side++) {
        if (prj_plane_at(frustum->planes[side], corner) >= 0) continue;
        prj_box_bounds(frustum, box, bounds, 1);
        if (!prj_box_reaches(frustum->planes[side], bounds, 1)) return false;
    }
    return prj_box_is_solid(box);
}

#endif
