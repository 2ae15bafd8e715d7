/* Where things appear in the window, for labels, scissor rectangles and effects that reuse an earlier frame. */
#ifndef PRJ_OVERLAY_H
#define PRJ_OVERLAY_H

#include "../core/project.h"

/* Where to draw an arrow to a point that may be out of view. */
typedef struct prj_marker {
    prj_vec2 position;  /* window pixels */
    prj_vec2 direction; /* unit, in window axes: the way to turn. Zero if on_screen */
    bool on_screen;     /* position is the point's own pixel */
} prj_marker;

/* A marker kept `margin` pixels inside the viewport. Near and far do not hide it; opposite the centre points down. */
prj_marker prj_edge_marker(const prj_camera *camera, prj_vec3 world, float margin);

/* The least rectangle round what lies past the near depth; it may reach outside the viewport. PRJ_ERROR_BEHIND if
 * nothing does. Mara and McGuire, "2D polyhedral bounds of a clipped, perspective-projected 3D sphere", 2013. */
PRJ_MUST_CHECK prj_status prj_sphere_bounds(const prj_camera *camera, prj_sphere sphere, prj_viewport *bounds);

PRJ_PART prj_vec3 prj_seen_again(const prj_camera *to, const prj_camera *from, prj_vec3 window) {
    const float depth = prj_depth_under(from, window), very_far = 1e18f * fabsf(from->lens.near_depth) + 0 * window.z;
    const bool sky = from->terms.oblique ? !(depth < INFINITY) : depth == INFINITY;
    const prj_vec3 point = prj_point_from_eye(from, prj_xy(window), sky ? very_far : depth);
    return prj_seen_from_eye(to, prj_add(prj_sub(from->pose.eye, to->pose.eye), point));
}

/* Where `to` sees what `from` saw at a window position. The sky of an infinite lens counts as very far away. */
PRJ_INLINE prj_projected prj_reproject(const prj_camera *to, const prj_camera *from, prj_vec3 window) {
    return prj_divide(to, prj_seen_again(to, from, window));
}

/* The same for a shader: from's (NDC, 1) to to's clip space. It is multiplied in double, so that the eyes cancel. */
prj_mat4 prj_reprojection_matrix(const prj_camera *to, const prj_camera *from);

#endif
