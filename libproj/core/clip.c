#include "clip.h"
#include "precise.h"

/* Side 0..5 of the view. The left one, x >= -w, is x + w >= 0. */
dvec4 prj_clip_plane(prj_convention convention, int side) {
    const double up = sign(!convention.clip_y_down), deeper = sign(!convention.reversed_z);
    const dvec4 planes[6] = {
        {1, 0, 0, 1},
        {-1, 0, 0, 1},
        {0, up, 0, 1},
        {0, -up, 0, 1},
        {0, 0, deeper, -deeper * prj_ndc_near(convention)},
        {0, 0, -deeper, deeper * prj_ndc_far(convention)},
    };
    return planes[side];
}

unsigned prj_clip_outside(prj_convention convention, prj_vec4 clip) {
    if (!finite4(clip)) return PRJ_ALL_SIDES | PRJ_BEHIND;
    unsigned outside = prj_outside_picture(clip.x, convention.clip_y_down ? -clip.y : clip.y, clip.w);
    if (clip.z < (convention.depth_zero_to_one ? 0 : -clip.w)) outside |= convention.reversed_z ? PRJ_FAR : PRJ_NEAR;
    if (clip.z > clip.w) outside |= convention.reversed_z ? PRJ_NEAR : PRJ_FAR;
    return outside;
}

/* Positive inside the plane, and linear along any segment. */
static double margin(dvec4 plane, double offset, const double *p) {
    return plane.x * p[0] + plane.y * p[1] + plane.z * p[2] + plane.w * p[3] - offset;
}

/* Chapter 6: the margin falls from a to b, so it is 0 at t = a / (a - b). Always from the inside end, so that the cut
 * does not depend on which way a polygon runs along the edge. */
static void cut_edge(const double *inside, double a, const double *outside, double b, size_t width, double *cut) {
    const double t = a / (a - b);
    for (size_t i = 0; i < width; i++)
        cut[i] = (1 - t) * inside[i] + t * outside[i];
}

/* Keeps each vertex that is inside, and adds one wherever an edge crosses. Two vertices have only one edge. */
void prj_cut_polygon(exact_polygon *polygon, dvec4 plane, double offset) {
    exact_polygon kept;
    kept.count = 0;
    for (size_t i = 0; i < polygon->count && kept.count + 2 <= EXACT_VERTICES; i++) {
        const double *vertex = polygon->vertices[i], *next = polygon->vertices[i + 1 < polygon->count ? i + 1 : 0];
        const double here = margin(plane, offset, vertex), there = margin(plane, offset, next);
        const bool has_edge = polygon->count > 2 || i == 0;
        if (here >= 0) memcpy(kept.vertices[kept.count++], vertex, sizeof *kept.vertices);
        if (has_edge && here > 0 && there < 0)
            cut_edge(vertex, here, next, there, polygon->width, kept.vertices[kept.count++]);
        if (has_edge && here < 0 && there > 0)
            cut_edge(next, there, vertex, here, polygon->width, kept.vertices[kept.count++]);
    }
    polygon->count = kept.count;
    memcpy(polygon->vertices, kept.vertices, kept.count * sizeof *kept.vertices);
}

/* The near side can leave w <= 0: if it is oblique, or if float ends a million times as deep no longer say where it
 * is. Then stop just short of the eye. `w_row` picks w out of a vertex. */
void prj_cut_before_eye(exact_polygon *polygon, dvec4 w_row) {
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < polygon->count; i++) {
        const double w = margin(w_row, 0, polygon->vertices[i]);
        least = w < least ? w : least, most = fabs(w) > most ? fabs(w) : most;
    }
    if ((float)least <= 0) prj_cut_polygon(polygon, w_row, fmax(1e-9 * most, 1e-44));
}

/* False if there are too many vertices. */
static bool cut_by_sides(prj_convention convention, unsigned sides, exact_polygon *polygon) {
    for (int side = 0; side < 6 && polygon->count <= PRJ_POLYGON_VERTICES; side++)
        if (sides & 1u << side) prj_cut_polygon(polygon, prj_clip_plane(convention, side), 0);
    if (sides & PRJ_NEAR) prj_cut_before_eye(polygon, (dvec4){0, 0, 0, 1});
    return polygon->count <= PRJ_POLYGON_VERTICES;
}

/* Rounding can leave a cut a hair outside the plane that made it. This puts it back on the plane. */
static prj_vec4 round_inside(prj_convention convention, unsigned sides, const double *vertex) {
    prj_vec4 p = narrow_row((dvec3){vertex[0], vertex[1], vertex[2]}, vertex[3]);
    const unsigned outside = prj_clip_outside(convention, p) & sides;
    if (outside & (PRJ_LEFT | PRJ_RIGHT)) p.x = outside & PRJ_LEFT ? -p.w : p.w;
    if (outside & (PRJ_BOTTOM | PRJ_TOP)) p.y = ((outside & PRJ_TOP) != 0) == convention.clip_y_down ? -p.w : p.w;
    if (outside & (PRJ_NEAR | PRJ_FAR))
        p.z = p.w * (outside & PRJ_NEAR ? prj_ndc_near(convention) : prj_ndc_far(convention));
    return p;
}

static void set_vertex(double *vertex, prj_vec4 clip) {
    vertex[0] = clip.x, vertex[1] = clip.y, vertex[2] = clip.z, vertex[3] = clip.w;
}

/* The sides that a point is outside, and that a cut is therefore needed for. */
static unsigned sides_crossed(prj_convention convention, unsigned sides, prj_vec4 clip) {
    return sides & (prj_clip_outside(convention, clip) | (clip.w > 0 ? 0 : PRJ_NEAR));
}

prj_status prj_clip_polygon(prj_convention convention, unsigned sides, prj_polygon *polygon) {
    if (polygon->count > PRJ_POLYGON_VERTICES) return PRJ_ERROR_CAPACITY;
    unsigned crossed = 0;
    for (size_t i = 0; i < polygon->count; i++) {
        if (!finite4(polygon->vertices[i].clip)) return PRJ_ERROR_NOT_FINITE;
        crossed |= sides_crossed(convention, sides, polygon->vertices[i].clip);
    }

    exact_polygon exact;
    exact.count = polygon->count, exact.width = 4 + PRJ_VERTEX_ATTRIBUTES;
    for (size_t i = 0; crossed && i < polygon->count; i++) {
        set_vertex(exact.vertices[i], polygon->vertices[i].clip);
        for (int k = 0; k < PRJ_VERTEX_ATTRIBUTES; k++)
            exact.vertices[i][4 + k] = polygon->vertices[i].attributes[k];
    }
    if (!cut_by_sides(convention, crossed, &exact)) return PRJ_ERROR_CAPACITY;

    polygon->count = exact.count < 3 ? 0 : exact.count;
    for (size_t i = 0; crossed && i < polygon->count; i++) {
        polygon->vertices[i].clip = round_inside(convention, sides, exact.vertices[i]);
        for (int k = 0; k < PRJ_VERTEX_ATTRIBUTES; k++)
            polygon->vertices[i].attributes[k] = (float)exact.vertices[i][4 + k];
    }
    return PRJ_OK;
}

/* A segment is a polygon of two vertices, whose one attribute is t. */
static void start_segment(exact_polygon *line, prj_vec4 from, prj_vec4 to) {
    line->count = finite4(from) && finite4(to) ? 2 : 0, line->width = 5;
    set_vertex(line->vertices[0], from), line->vertices[0][4] = 0;
    set_vertex(line->vertices[1], to), line->vertices[1][4] = 1;
}

static bool finish_segment(prj_convention convention, unsigned sides, const exact_polygon *line, prj_segment *kept) {
    if (line->count == 0) return false;
    const double *from = line->vertices[0], *to = line->vertices[line->count - 1];
    const prj_segment ends = {round_inside(convention, sides, from), round_inside(convention, sides, to),
                              (float)from[4], (float)to[4]};
    if (!finite4(ends.from) || !finite4(ends.to)) return false;
    *kept = ends;
    return true;
}

bool prj_clip_segment(prj_convention convention, unsigned sides, prj_vec4 from, prj_vec4 to, prj_segment *kept) {
    exact_polygon line;
    start_segment(&line, from, to);
    cut_by_sides(convention, sides_crossed(convention, sides, from) | sides_crossed(convention, sides, to), &line);
    return finish_segment(convention, sides, &line, kept);
}

bool prj_clip_world_segment(const prj_camera *camera, unsigned sides, prj_vec3 from, prj_vec3 to, prj_segment *kept) {
    exact_polygon line;
    start_segment(&line, (prj_vec4){from.x, from.y, from.z, 1}, (prj_vec4){to.x, to.y, to.z, 1});
    prj_cut_to_view(camera, sides, &line);

    const dmat4 P = prj_projection_matrix(camera->convention, &camera->lens);
    for (size_t end = 0; end < line.count; end++) {
        double *p = line.vertices[end];
        const dvec3 view = {p[0], p[1], camera->convention.left_handed ? p[2] : -p[2]};
        for (int row = 0; row < 4; row++)
            p[row] = dot(row_of(&P, row), view) + P.at[row][3];
    }
    return finish_segment(camera->convention, sides, &line, kept);
}
