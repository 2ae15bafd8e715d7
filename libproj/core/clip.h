/* Clipping cuts geometry to the view before the divide, which would forget whether a point was behind the eye.
 *
 * In clip space each side of the view is a flat plane, and attributes still vary linearly, so one lerp makes each cut.
 * `sides` picks the planes: PRJ_ALL_SIDES, or for instance PRJ_NEAR alone, which always leaves w > 0. */
#ifndef PRJ_CLIP_H
#define PRJ_CLIP_H

#include "camera.h"

enum { PRJ_VERTEX_ATTRIBUTES = 12, PRJ_POLYGON_VERTICES = 32 };

typedef struct prj_vertex {
    prj_vec4 clip;
    float attributes[PRJ_VERTEX_ATTRIBUTES]; /* texture coordinates, colour, normal: whatever should follow the cut */
} prj_vertex;

/* Convex, with its vertices in order. Each side can add one vertex, so 26 always fit. */
typedef struct prj_polygon {
    size_t count;
    prj_vertex vertices[PRJ_POLYGON_VERTICES];
} prj_polygon;

/* The part of a segment that is kept: its ends, and how far along the original, 0..1, each one lies. */
typedef struct prj_segment {
    prj_vec4 from, to;
    float t_from, t_to;
} prj_segment;

/* The same flags as prj_project gives, for a clip-space point. */
unsigned prj_clip_outside(prj_convention convention, prj_vec4 clip);

/* False, with `kept` untouched, if nothing is inside or an end is not finite. Cut attributes with prj_lerp at t. */
PRJ_MUST_CHECK bool prj_clip_segment(prj_convention convention, unsigned sides, prj_vec4 from, prj_vec4 to,
                                     prj_segment *kept);

/* The same from world points. It cuts before anything is rounded to clip coordinates, so even a line to the horizon
 * ends exactly on the lens's planes. */
PRJ_MUST_CHECK bool prj_clip_world_segment(const prj_camera *camera, unsigned sides, prj_vec3 from, prj_vec3 to,
                                           prj_segment *kept);

/* In place; count becomes 0 if nothing is inside. Polygons that share an edge get the same cut on it.
 * Sutherland and Hodgman, "Reentrant polygon clipping", 1974. */
PRJ_MUST_CHECK prj_status prj_clip_polygon(prj_convention convention, unsigned sides, prj_polygon *polygon);

#endif
