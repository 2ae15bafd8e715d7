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

PRJ_INLINE bool prj_sphere_visible(const prj_frustum *frustum, prj_sphere sphere)
{
    const prj_vec3 centre = prj_sub(sphere.centre, frustum->origin);
    bool visible = true;
    PRJ_UNROLL
    for (int side = 0; side < 6; side++)
        visible &= prj_plane_at(frustum->planes[side], centre) >= -sphere.radius;
    return visible;
}

/* A box is outside a plane when even its corner farthest along the normal is. One box is quickest if the first such
 * plane ends the test; a vector of boxes has to ask them all. */
PRJ_PART bool prj_box_passes(const prj_frustum *frustum, prj_box box, bool stop_early)
{
    const prj_vec3 least = prj_sub(box.min, frustum->origin), high = prj_sub(box.max, frustum->origin);
    const float limit = -3e38f; /* keeps 0 * infinity out */
    const prj_vec3 low = {least.x > limit ? least.x : limit, least.y > limit ? least.y : limit,
                          least.z > limit ? least.z : limit};
    bool visible = (least.x <= high.x) & (least.y <= high.y) & (least.z <= high.z);
    PRJ_UNROLL
    for (int side = 0; side < 6; side++) {
        const prj_vec4 plane = frustum->planes[side];
        const prj_vec3 corner = {plane.x > 0 ? high.x : low.x, plane.y > 0 ? high.y : low.y,
                                 plane.z > 0 ? high.z : low.z};
        visible &= prj_plane_at(plane, corner) >= 0;
        if (stop_early && !visible)
            return false;
    }
    return visible;
}

PRJ_INLINE bool prj_box_visible(const prj_frustum *frustum, prj_box box)
{
    return prj_box_passes(frustum, box, true);
}

#endif
