/* What a ray meets. Distances are from the ray's origin, in lengths of its direction. A miss is PRJ_ERROR_NO_HIT. */
#ifndef PRJ_HIT_H
#define PRJ_HIT_H

#include "../core/project.h"

/* World-space triangles a, b, c whose outward normal is (b - a) x (c - a): seen from outside, counter-clockwise in a
 * right-handed world and clockwise in a left-handed one. */
typedef struct prj_mesh {
    const prj_vec3 *positions;
    size_t position_count;
    const uint32_t *indices; /* three per triangle, or NULL to take the positions three at a time */
    size_t triangle_count;
} prj_mesh;

typedef struct prj_hit {
    float distance;
    prj_vec3 weights; /* of the triangle's three corners */
    size_t triangle;  /* of a mesh */
} prj_hit;

/* The point at a distance, with every digit of the ray's origin. */
prj_dvec3 prj_ray_point(prj_ray ray, float distance);

PRJ_MUST_CHECK prj_status prj_ray_hit_plane(prj_ray ray, prj_vec4 plane, prj_vec3 *hit);
PRJ_MUST_CHECK prj_status prj_ray_hit_plane_double(prj_ray ray, prj_dvec4 plane, prj_dvec3 *hit);

/* Where the ray enters a solid, or where it starts if that is inside. */
PRJ_MUST_CHECK prj_status prj_ray_hit_box(prj_ray ray, prj_box box, float *distance);
PRJ_MUST_CHECK prj_status prj_ray_hit_sphere(prj_ray ray, prj_sphere sphere, float *distance);

/* Either side of a triangle, or the nearest of a mesh. No ray slips between triangles that share an edge or a corner.
 * Woop, Benthin and Wald, "Watertight ray/triangle intersection", 2013. */
PRJ_MUST_CHECK prj_status prj_ray_hit_triangle(prj_ray ray, const prj_vec3 corners[3], prj_hit *hit);
PRJ_MUST_CHECK prj_status prj_ray_hit_mesh(prj_ray ray, prj_mesh mesh, prj_hit *hit);

PRJ_MUST_CHECK PRJ_PART prj_status prj_mesh_triangle(prj_mesh mesh, size_t triangle, prj_vec3 corners[3]) {
    for (size_t i = 0; i < 3; i++) {
        const size_t index = mesh.indices ? mesh.indices[3 * triangle + i] : 3 * triangle + i;
        if (index >= mesh.position_count) return PRJ_ERROR_INDEX;
        corners[i] = mesh.positions[index];
    }
    const prj_vec3 zeros =
        prj_add(prj_add(prj_scale(corners[0], 0), prj_scale(corners[1], 0)), prj_scale(corners[2], 0));
    return prj_is_finite(zeros) ? PRJ_OK : PRJ_ERROR_NOT_FINITE;
}

#endif
