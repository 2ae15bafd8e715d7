#include "homography.h"
#include "precise.h"

typedef struct exact_quad {
    prj_dvec2 corners[4];
} exact_quad;

static exact_quad widen_quad(const prj_vec2 c[4]) {
    return (exact_quad){{{c[0].x, c[0].y}, {c[1].x, c[1].y}, {c[2].x, c[2].y}, {c[3].x, c[3].y}}};
}

/* areas[i] is that of the triangle left when corner i is taken away. All have one sign if the quad is convex. */
static prj_status opposite_areas(const prj_dvec2 corners[4], double areas[4]) {
    for (int i = 0; i < 4; i++)
        if (!isfinite(corners[i].x) || !isfinite(corners[i].y)) return PRJ_ERROR_NOT_FINITE;
    for (int i = 0; i < 4; i++) {
        const prj_dvec2 a = corners[(i + 1) % 4], b = corners[(i + 2) % 4], c = corners[(i + 3) % 4];
        if (collinear(a, b, c)) return PRJ_ERROR_COLLINEAR;
        areas[i] = signed_area(a, b, c);
    }
    return PRJ_OK;
}

/* A point is a mix of the first three corners, by its barycentric weights. Mixing the other quad's corners by the
 * same weights maps three corners; rescaling each weight by a ratio of areas brings the fourth into place too. */
prj_status prj_homography_init_double(prj_homography *homography, const prj_dvec2 from[4], const prj_dvec2 to[4]) {
    double from_areas[4], to_areas[4], w[4];
    prj_status status = opposite_areas(from, from_areas);
    if (status == PRJ_OK) status = opposite_areas(to, to_areas);
    if (status != PRJ_OK) return status;

    /* Each ratio of areas is a corner's w. Mixed signs would put the horizon between the corners. */
    for (int i = 0; i < 4; i++) {
        w[i] = (to_areas[i] / from_areas[i]) / (to_areas[0] / from_areas[0]);
        if (w[i] < 0) return PRJ_ERROR_NOT_CONVEX;
    }

    /* Measure each quad from its first corner, so that map coordinates keep their digits; move them back last. */
    dvec3 x_row = {0, 0, 0}, y_row = x_row, w_row = x_row;
    for (int i = 0; i < 3; i++) {
        const prj_dvec2 a = from[(i + 1) % 3], b = from[(i + 2) % 3], o = from[0];
        const dvec3 edge = cross((dvec3){a.x - o.x, a.y - o.y, 1}, (dvec3){b.x - o.x, b.y - o.y, 1});
        const dvec3 weight = scale(edge, w[i] / from_areas[3]);
        x_row = add(x_row, scale(weight, to[i].x - to[0].x));
        y_row = add(y_row, scale(weight, to[i].y - to[0].y));
        w_row = add(w_row, weight);
    }
    dvec3 r[3] = {add(x_row, scale(w_row, to[0].x)), add(y_row, scale(w_row, to[0].y)), w_row};
    for (int i = 0; i < 3; i++)
        r[i].z -= r[i].x * from[0].x + r[i].y * from[0].y;
    if (!isfinite(r[0].z + r[1].z + r[2].z)) return PRJ_ERROR_OVERFLOW;
    *homography = (prj_homography){{{r[0].x, r[0].y, r[0].z}, {r[1].x, r[1].y, r[1].z}, {r[2].x, r[2].y, r[2].z}},
                                   {r[2].x, r[2].y, r[2].z}};
    return PRJ_OK;
}

prj_status prj_homography_init(prj_homography *homography, const prj_vec2 from[4], const prj_vec2 to[4]) {
    const exact_quad exact_from = widen_quad(from), exact_to = widen_quad(to);
    return prj_homography_init_double(homography, exact_from.corners, exact_to.corners);
}

prj_status prj_homography_apply_double(const prj_homography *homography, prj_dvec2 point, prj_dvec2 *image) {
    const double(*h)[3] = homography->at, *horizon = homography->horizon;
    const dvec3 mapped = {h[0][0] * point.x + h[0][1] * point.y + h[0][2],
                          h[1][0] * point.x + h[1][1] * point.y + h[1][2],
                          h[2][0] * point.x + h[2][1] * point.y + h[2][2]};
    if (!isfinite(mapped.x + mapped.y + mapped.z)) return PRJ_ERROR_NOT_FINITE;

    const bool sign_known = horizon[0] == h[2][0] && horizon[1] == h[2][1] && horizon[2] == h[2][2];
    const double w = mapped.z, rounding = 1e-13 * (fabs(h[2][0] * point.x) + fabs(h[2][1] * point.y) + fabs(h[2][2]));
    if ((sign_known ? w : fabs(w)) <= rounding || !isfinite(mapped.x / w + mapped.y / w)) return PRJ_ERROR_AT_INFINITY;
    *image = (prj_dvec2){mapped.x / w, mapped.y / w};
    return PRJ_OK;
}

prj_status prj_homography_apply(const prj_homography *homography, prj_vec2 point, prj_vec2 *image) {
    prj_dvec2 exact;
    const prj_status status = prj_homography_apply_double(homography, (prj_dvec2){point.x, point.y}, &exact);
    if (status != PRJ_OK) return status;
    if (!isfinite((float)exact.x) || !isfinite((float)exact.y)) return PRJ_ERROR_AT_INFINITY;
    *image = (prj_vec2){(float)exact.x, (float)exact.y};
    return PRJ_OK;
}

/* A rectangle's four areas are equal, so each corner's w is in proportion to its area in the picture. */
prj_status prj_quad_q(const prj_vec2 corners[4], float q[4]) {
    const exact_quad quad = widen_quad(corners);
    double areas[4];
    const prj_status status = opposite_areas(quad.corners, areas);
    if (status != PRJ_OK) return status;

    double smallest = areas[0];
    for (int i = 1; i < 4; i++) {
        if (areas[i] * areas[0] < 0) return PRJ_ERROR_NOT_CONVEX;
        if (fabs(areas[i]) < fabs(smallest)) smallest = areas[i];
    }
    for (int i = 0; i < 4; i++)
        q[i] = (float)(smallest / areas[i]);
    return PRJ_OK;
}

prj_status prj_keystone(const prj_vec2 corners[4], prj_mat4 *warped_from_clip) {
    static const prj_vec2 square[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    float q[4];
    prj_homography warp;
    prj_status status = prj_quad_q(corners, q);
    if (status == PRJ_OK) status = prj_homography_init(&warp, square, corners);
    if (status != PRJ_OK) return status;

    /* The warp multiplies w by 1 at the first corner and by q[0], its least, at the corner whose q is 1. Scaling z by
     * that least factor keeps |z| <= w across the picture. */
    double(*h)[3] = warp.at;
    const prj_mat4 matrix = prj_dmat4_narrow((dmat4){{
        {h[0][0], h[0][1], 0, h[0][2]},
        {h[1][0], h[1][1], 0, h[1][2]},
        {0, 0, q[0], 0},
        {h[2][0], h[2][1], 0, h[2][2]},
    }});
    if (!prj_mat4_is_finite(&matrix)) return PRJ_ERROR_OVERFLOW;
    *warped_from_clip = matrix;
    return PRJ_OK;
}
