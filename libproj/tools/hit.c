#include "hit.h"
#include "../core/precise.h"

#include <float.h>

typedef struct exact_ray {
    dvec3 origin, direction;
    double start;
    bool finite;
} exact_ray;

static exact_ray widen_ray(const prj_ray *ray) {
    const dvec3 origin = widen(ray->origin), difference = widen(prj_sub(narrow(ray->exact_origin), ray->origin));
    const bool picked = dot(difference, difference) == 0 && dot(origin, origin) > 0; /* leftover bits may round to 0 */
    return (exact_ray){picked ? ray->exact_origin : origin, widen(ray->direction), picked ? ray->start : 0,
                       prj_is_finite(ray->origin) && prj_is_finite(ray->direction) && !(picked && isnan(ray->start))};
}

prj_dvec3 prj_ray_point(prj_ray ray, float distance) {
    return add(widen_ray(&ray).origin, scale(widen(ray.direction), distance));
}

prj_status prj_ray_hit_plane_double(prj_ray ray, prj_dvec4 plane, prj_dvec3 *hit) {
    const exact_ray r = widen_ray(&ray);
    if (!r.finite || !isfinite(plane.x + plane.y + plane.z + plane.w)) return PRJ_ERROR_NOT_FINITE;
    const double distance = -(dot(normal_of(plane), r.origin) + plane.w) / dot(normal_of(plane), r.direction);
    const dvec3 point = add(r.origin, scale(r.direction, distance));
    if (distance < r.start || !prj_is_finite(narrow(point))) return PRJ_ERROR_NO_HIT;
    *hit = point;
    return PRJ_OK;
}

prj_status prj_ray_hit_plane(prj_ray ray, prj_vec4 plane, prj_vec3 *hit) {
    dvec3 exact;
    const prj_status status = prj_ray_hit_plane_double(ray, (dvec4){plane.x, plane.y, plane.z, plane.w}, &exact);
    if (status == PRJ_OK) *hit = narrow(exact);
    return status;
}

/* The ray is inside a solid from `enter` to `leave`. */
static prj_status first_inside(const exact_ray *ray, double enter, double leave, float *distance) {
    const double first = enter > ray->start ? enter : ray->start;
    if (!ray->finite) return PRJ_ERROR_NOT_FINITE;
    if (!(first <= leave && first <= FLT_MAX)) return PRJ_ERROR_NO_HIT;
    *distance = (float)first;
    return PRJ_OK;
}

/* Narrows enter..leave to where the ray lies between two parallel faces. */
static void keep_between(double origin, double direction, double low, double high, double *enter, double *leave) {
    if (!(low <= high) || (direction == 0 && (origin < low || origin > high))) *leave = -INFINITY;
    if (direction == 0) return;
    *enter = fmax(*enter, ((direction > 0 ? low : high) - origin) / direction);
    *leave = fmin(*leave, ((direction > 0 ? high : low) - origin) / direction);
}

prj_status prj_ray_hit_box(prj_ray ray, prj_box box, float *distance) {
    const exact_ray r = widen_ray(&ray);
    double enter = 0, leave = INFINITY;
    keep_between(r.origin.x, r.direction.x, box.min.x, box.max.x, &enter, &leave);
    keep_between(r.origin.y, r.direction.y, box.min.y, box.max.y, &enter, &leave);
    keep_between(r.origin.z, r.direction.z, box.min.z, box.max.z, &enter, &leave);
    return first_inside(&r, enter, leave, distance);
}

/* From the point of closest approach, since the quadratic formula loses a small, distant sphere to rounding. */
prj_status prj_ray_hit_sphere(prj_ray ray, prj_sphere sphere, float *distance) {
    const exact_ray r = widen_ray(&ray);
    const dvec3 to_centre = subtract(widen(sphere.centre), r.origin);
    const double k = 1 / dot(r.direction, r.direction), closest = k * dot(to_centre, r.direction);
    const dvec3 aside = subtract(to_centre, scale(r.direction, closest));
    const double squared = k * ((double)sphere.radius * fabsf(sphere.radius) - dot(aside, aside));
    const double half_chord = squared >= 0 ? sqrt(squared) : NAN;
    return first_inside(&r, closest - half_chord, closest + half_chord, distance);
}

/* Which way a turns to b. Comparing the two products gives neighbours opposite answers on their shared edge, which a
 * subtraction does not once the compiler fuses it with one of them. */
static int turn_between(dvec3 a, dvec3 b) {
    return (a.x * b.y > a.y * b.x) - (a.x * b.y < a.y * b.x);
}

prj_status prj_ray_hit_mesh(prj_ray ray, prj_mesh mesh, prj_hit *hit) {
    const exact_ray r = widen_ray(&ray);
    if (!r.finite) return PRJ_ERROR_NOT_FINITE;

    /* Shear space so that the ray runs along an axis, k. It then hits a triangle whose shadow holds the origin. */
    const double d[3] = {r.direction.x, r.direction.y, r.direction.z}, o[3] = {r.origin.x, r.origin.y, r.origin.z};
    const int x_or_y = fabs(d[1]) > fabs(d[0]), k = fabs(d[2]) > fabs(d[x_or_y]) ? 2 : x_or_y;
    const int i = (k + 1) % 3, j = (k + 2) % 3;
    const double per_k = 1 / d[k], shear_i = d[i] * per_k, shear_j = d[j] * per_k;

    prj_hit nearest = {.distance = INFINITY};
    for (size_t triangle = 0; triangle < mesh.triangle_count; triangle++) {
        prj_vec3 corners[3];
        const prj_status status = prj_mesh_triangle(mesh, triangle, corners);
        if (status != PRJ_OK) return status;
        dvec3 p[3];
        for (int c = 0; c < 3; c++) {
            const float at[3] = {corners[c].x, corners[c].y, corners[c].z};
            const double along = at[k] - o[k];
            p[c] = (dvec3){at[i] - o[i] - shear_i * along, at[j] - o[j] - shear_j * along, along};
        }
        const int turns[3] = {turn_between(p[1], p[2]), turn_between(p[2], p[0]), turn_between(p[0], p[1])};
        if (turns[0] * turns[1] < 0 || turns[1] * turns[2] < 0 || turns[2] * turns[0] < 0) continue;

        const dvec3 areas = {fabs(cross(p[1], p[2]).z), fabs(cross(p[2], p[0]).z), fabs(cross(p[0], p[1]).z)};
        const dvec3 weights = scale(areas, 1 / (areas.x + areas.y + areas.z));
        const double distance = dot(weights, (dvec3){p[0].z, p[1].z, p[2].z}) * per_k;
        if ((turns[0] || turns[1] || turns[2]) && distance >= r.start && distance < nearest.distance)
            nearest = (prj_hit){(float)distance, narrow(weights), triangle};
    }
    if (isinf(nearest.distance)) return PRJ_ERROR_NO_HIT;
    *hit = nearest;
    return PRJ_OK;
}

prj_status prj_ray_hit_triangle(prj_ray ray, const prj_vec3 corners[3], prj_hit *hit) {
    return prj_ray_hit_mesh(ray, (prj_mesh){corners, 3, NULL, 1}, hit);
}
