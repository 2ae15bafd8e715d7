#include "decal.h"
#include "../core/precise.h"

/* A piece's vertices hold their place in lens space, 1, and then their place in the world. */
enum { DECAL_WIDTH = 7, DISC_SIDES = 64 };

typedef struct decal_cutter {
    const prj_camera *projector;
    prj_v_direction v;
    double min_facing;
    prj_decal_vertex *vertices; /* NULL to count them only */
    size_t count, triangle;
} decal_cutter;

static float fraction_between(double value, double from, double to) {
    return (float)fmin(fmax((value - from) / (to - from), 0), 1);
}

static prj_decal_vertex decal_vertex(const decal_cutter *cutter, const double *p) {
    const prj_lens *lens = &cutter->projector->lens;
    const dvec3 low = prj_lens_corner(lens, 0, p[2]), high = prj_lens_corner(lens, 3, p[2]);
    const float up = fraction_between(p[1], low.y, high.y);
    return (prj_decal_vertex){narrow((dvec3){p[4], p[5], p[6]}),
                              {fraction_between(p[0], low.x, high.x), cutter->v == PRJ_V_UP ? up : 1 - up},
                              prj_w_from_depth(cutter->projector, (float)p[2]),
                              (uint32_t)cutter->triangle};
}

static void add_fan(decal_cutter *cutter, const exact_polygon *piece) {
    for (size_t i = 2; i < piece->count; i++, cutter->count += 3) {
        const size_t fan[3] = {0, i - 1, i};
        for (size_t corner = 0; cutter->vertices && corner < 3; corner++)
            cutter->vertices[cutter->count + corner] = decal_vertex(cutter, piece->vertices[fan[corner]]);
    }
}

/* Under perspective, a plane at height h below the eye has facing h / distance, which is min_facing on a circle. The
 * polygon that stands for it depends on the plane alone, so the decal is the same however the plane is divided. */
static void add_by_disc(decal_cutter *cutter, exact_polygon *piece, dvec3 normal, double height) {
    const double step = 2 * PRJ_PI / (double)DISC_SIDES;
    const double apothem = fabs(height) * sqrt(1 / (cutter->min_facing * cutter->min_facing) - 1) * cos(step / 2);
    bool crosses = false;
    for (size_t i = 0; i < piece->count; i++) {
        const double *p = piece->vertices[i];
        crosses |= length(cross(normal, (dvec3){p[0], p[1], p[2]})) > apothem;
    }

    const dvec3 across = unit(cross(normal, fabs(normal.x) < 0.83 ? (dvec3){1, 0, 0} : (dvec3){0, 1, 0}));
    for (int side = 0; crosses && side < DISC_SIDES && piece->count > 0; side++) {
        const dvec3 out = add(scale(across, cos(side * step)), scale(cross(normal, across), sin(side * step)));
        if (height < 0) { /* a far side is kept outside the circle */
            exact_polygon outer = *piece;
            prj_cut_polygon(&outer, (dvec4){out.x, out.y, out.z, -apothem}, 0);
            add_fan(cutter, &outer);
        }
        prj_cut_polygon(piece, (dvec4){-out.x, -out.y, -out.z, apothem}, 0);
    }
    if (height > 0) add_fan(cutter, piece);
}

static prj_status add_triangle(decal_cutter *cutter, const dvec3 corners[3]) {
    const prj_lens *lens = &cutter->projector->lens;
    exact_polygon piece;
    piece.count = 3, piece.width = DECAL_WIDTH;
    for (int i = 0; i < 3; i++) {
        double *p = piece.vertices[i];
        p[0] = p[4] = corners[i].x, p[1] = p[5] = corners[i].y, p[2] = p[6] = corners[i].z, p[3] = 1;
    }

    /* A cut is as exact as a double of the triangle's size, and has to be far finer than the slide. */
    const dvec3 b = subtract(corners[1], corners[0]), c = subtract(corners[2], corners[0]);
    const double slide = fmin(fabs((double)lens->right - lens->left), fabs((double)lens->top - lens->bottom));
    if (dot(b, b) + dot(c, c) > 1e24 * slide * slide) return PRJ_ERROR_OVERFLOW;
    prj_cut_to_view(cutter->projector, PRJ_ALL_SIDES, &piece);
    if (piece.count < 3) return PRJ_OK;

    const pose_axes axes = axes_of(cutter->projector);
    const dvec3 outward = unit(cross(b, c)), normal = into_axes(&axes, outward);
    const double height = dot(outward, subtract(axes.eye, corners[0])), limit = cutter->min_facing;
    const double head_on = !lens->perspective ? -normal.z : height == 0 ? 0 : height / fabs(height);
    if (lens->perspective && head_on * limit > 0 && fabs(limit) < 1)
        add_by_disc(cutter, &piece, normal, height);
    else if (head_on > limit || (lens->perspective && head_on == -1 && limit == -1))
        add_fan(cutter, &piece);
    return PRJ_OK;
}

static prj_status add_mesh(decal_cutter *cutter, prj_mesh mesh) {
    prj_status status = PRJ_OK;
    for (; status == PRJ_OK && cutter->triangle < mesh.triangle_count; cutter->triangle++) {
        prj_vec3 corners[3];
        status = prj_mesh_triangle(mesh, cutter->triangle, corners);
        if (status == PRJ_OK)
            status = add_triangle(cutter, (dvec3[3]){widen(corners[0]), widen(corners[1]), widen(corners[2])});
    }
    return status;
}

prj_status prj_cut_decal(const prj_camera *projector, prj_v_direction v, prj_mesh mesh, float min_facing,
                         prj_decal_vertex *vertices, size_t capacity, size_t *count) {
    decal_cutter counter = {projector, v, min_facing, NULL, 0, 0}, writer = {projector, v, min_facing, vertices, 0, 0};
    const prj_status status = isfinite(min_facing) ? add_mesh(&counter, mesh) : PRJ_ERROR_NOT_FINITE;
    if (status != PRJ_OK) return status;
    *count = counter.count;
    return *count > capacity ? PRJ_ERROR_CAPACITY : add_mesh(&writer, mesh);
}
