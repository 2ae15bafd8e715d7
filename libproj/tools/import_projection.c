#include "import.h"
#include "reading.h"

#include <float.h>

/* The depth at which NDC z has a value. INFINITY if it only comes closer, and 0 or NaN if it starts beyond. */
static double depth_at(prj_convention convention, bool perspective, double ndc_z, double z_scale, double z_shift) {
    if (!perspective) return (ndc_z - z_shift) / z_scale;
    const double falling = sign(convention.reversed_z), above = falling * z_shift, below = falling * (ndc_z - z_scale);
    if (below <= 0) return above > 0 ? INFINITY : NAN;
    return above > 0 ? above / below : 0;
}

static bool is_short_of_far(prj_convention convention, double z_scale) {
    return (prj_ndc_far(convention) - z_scale) * sign(!convention.reversed_z) > 0;
}

/* Some engines stop z just short of the far plane's value, so that nothing at infinity is clipped. */
bool prj_reaches_infinity(prj_convention convention, drange z_scale) {
    const double far_z = prj_ndc_far(convention), slack = is_short_of_far(convention, z_scale.value) ? 1e-5 : 0;
    return z_scale.low - slack <= far_z && far_z <= z_scale.high + slack;
}

prj_status prj_read_depths(prj_convention convention, bool perspective, drange z_scale, drange z_shift,
                           drange depths[2]) {
    const double ndc_z[2] = {prj_ndc_near(convention), prj_ndc_far(convention)};
    if (perspective && prj_reaches_infinity(convention, z_scale))
        z_scale.value = ndc_z[1];
    else if (perspective && is_short_of_far(convention, z_scale.value))
        return PRJ_ERROR_FAR;

    for (int i = 0; i < 2; i++) {
        const double best = depth_at(convention, perspective, ndc_z[i], z_scale.value, z_shift.value);
        depths[i] = (drange){best, best, best};
        for (int corner = 0; corner < 4; corner++) {
            const double depth = depth_at(convention, perspective, ndc_z[i], corner & 1 ? z_scale.high : z_scale.low,
                                          corner & 2 ? z_shift.high : z_shift.low);
            depths[i].low = fmin(depths[i].low, depth), depths[i].high = fmax(depths[i].high, depth);
        }
    }
    return depths[0].value < depths[1].value ? PRJ_OK : perspective ? PRJ_ERROR_FAR : PRJ_ERROR_NOT_A_CAMERA;
}

prj_lens prj_read_lens(bool perspective, prj_dvec2 scales, prj_dvec2 shifts, double near_depth, double far_depth) {
    const double w = perspective ? near_depth : 1;
    return (perspective ? prj_lens_frustum : prj_lens_orthographic)(
        (float)(w * (-1 - shifts.x) / scales.x), (float)(w * (1 - shifts.x) / scales.x),
        (float)(w * (-1 - shifts.y) / scales.y), (float)(w * (1 - shifts.y) / scales.y), (float)near_depth,
        (float)far_depth);
}

/* A sum of floats, whose terms come to `size`, after a few roundings. */
static drange rounded_sum(double value, double size) {
    return (drange){value, value - 3 * FLT_EPSILON * size, value + 3 * FLT_EPSILON * size};
}

/* Whether the digits pin a depth down to a round number. */
static bool is_round(drange depth) {
    const double round = to_significant(depth.value, 2);
    return depth.high - depth.low < 2e-3 * fabs(round) && depth.low <= round && round <= depth.high;
}

prj_status prj_lens_from_matrix(prj_convention convention, prj_mat4 clip_from_view, prj_lens *lens) {
    if (!prj_mat4_is_finite(&clip_from_view)) return PRJ_ERROR_NOT_FINITE;
    const dmat4 P = prj_dmat4_widen(clip_from_view);
    const double *x = P.at[0], *y = P.at[1], *z = P.at[2], *w = P.at[3];
    const double ahead = sign(convention.left_handed), up = sign(!convention.clip_y_down);
    const bool perspective = w[2] != 0;
    const int unused = perspective ? 3 : 2; /* the column that does not hold the lens's shift */
    if (x[1] != 0 || y[0] != 0 || z[0] != 0 || z[1] != 0 || w[0] != 0 || w[1] != 0 || x[unused] != 0 ||
        y[unused] != 0 || w[unused] != 0 || fabs(w[2]) + w[3] != 1)
        return PRJ_ERROR_NOT_PROJECTION;

    drange depths[2];
    if (ahead * w[2] < 0 || prj_read_depths(convention, perspective, rounded_sum(ahead * z[2], fabs(z[2])),
                                            rounded_sum(z[3], fabs(z[3])), depths) != PRJ_OK)
        return PRJ_ERROR_CONVENTION;
    const prj_dvec2 scales = {x[0], up * y[1]}, shifts = {ahead * x[2] + x[3], up * (ahead * y[2] + y[3])};
    const double far_depth = is_round(depths[1]) ? to_significant(depths[1].value, 2)
                             : perspective       ? depths[1].high
                                                 : depths[1].value;
    const prj_lens found = prj_read_lens(perspective, scales, shifts, depths[0].value, far_depth);
    if (prj_lens_check(found) != PRJ_OK) return PRJ_ERROR_CONVENTION;
    *lens = found;
    return PRJ_OK;
}

prj_mat4 prj_convert_projection(prj_mat4 clip_from_view, prj_convention from, prj_convention to) {
    const double z_scale = (prj_ndc_far(to) - prj_ndc_near(to)) / (prj_ndc_far(from) - prj_ndc_near(from));
    const double z_shift = prj_ndc_near(to) - z_scale * prj_ndc_near(from);
    const dmat4 new_clip_from_clip = {{
        {1, 0, 0, 0},
        {0, sign(from.clip_y_down == to.clip_y_down), 0, 0},
        {0, 0, z_scale, z_shift},
        {0, 0, 0, 1},
    }};

    dmat4 converted = prj_dmat4_multiply(new_clip_from_clip, prj_dmat4_widen(clip_from_view));
    if (from.left_handed != to.left_handed)
        for (int row = 0; row < 4; row++)
            converted.at[row][2] *= -1;
    return prj_dmat4_narrow(converted);
}

/* Whether the first three rows are at right angles. */
static bool has_square_rows(prj_mat4 matrix) {
    const dmat4 m = prj_dmat4_widen(matrix);
    for (int i = 0; i < 3; i++)
        if (!(fabs(dot(unit(row_of(&m, i)), unit(row_of(&m, (i + 1) % 3)))) < 1e-4)) return false;
    return true;
}

/* Unless it is oblique or warped, a perspective camera's z row runs along its w row, whatever the model matrix. */
static bool has_level_depth(const dmat4 *m) {
    const dvec3 z = row_of(m, 2), w = row_of(m, 3);
    return length(w) > 0 && length(cross(z, w)) <= 1e-5 * length(w) * fmax(length(z), length(w));
}

/* The values of w at near and at far. */
static bool read_level_depths(prj_convention convention, const dmat4 *m, drange depths[2]) {
    const dvec3 w = row_of(m, 3);
    const double z_scale = dot(row_of(m, 2), w) / dot(w, w), z = m->at[2][3], shift = z_scale * m->at[3][3];
    return has_level_depth(m) &&
           prj_read_depths(convention, true, rounded_sum(z_scale, fabs(z_scale)),
                           rounded_sum(z - shift, fabs(z) + fabs(shift)), depths) == PRJ_OK &&
           depths[0].value > 0;
}

/* In view * projection the last column is still the rotated z axis, at right angles to the first two, and the last row
 * is still the projection's. */
static bool is_view_times_projection(prj_mat4 matrix) {
    prj_mat4 columns = prj_mat4_transpose(matrix);
    if (matrix.m[3] != 0 || matrix.m[7] != 0) return false;
    if (matrix.m[11] == 0) return has_square_rows(columns) && !has_square_rows(matrix);
    for (int i = 0; i < 3; i++)
        columns.m[4 * i + 2] = columns.m[4 * i + 3];
    return fabsf(matrix.m[11]) == 1 && matrix.m[15] == 0 && has_square_rows(columns);
}

/* Nearly any matrix is some camera's, with an oblique plane and a sheared model, so the evidence has to be weighed. */
typedef enum likeness {
    NO_CAMERA,
    POSSIBLE,
    SHALLOW,          /* far is less than three times near */
    DEEP_OR_UNSCALED, /* unscaled: as if there were no model matrix */
    AFFINE,
    DEEP_AND_UNSCALED
} likeness;

static likeness camera_likeness(prj_convention convention, prj_mat4 matrix, prj_mat4 inverse) {
    const dmat4 m = prj_dmat4_widen(matrix);
    const dvec3 x = unit(row_of(&m, 0)), y = unit(row_of(&m, 1)), w = row_of(&m, 3);
    if (length(w) == 0) return m.at[3][3] > 0 ? AFFINE : NO_CAMERA;
    if (fabs(dot(unit(w), cross(x, y))) < 1e-5) return POSSIBLE;        /* a warped orthographic camera */
    if ((inverse.m[11] > 0) != convention.reversed_z) return NO_CAMERA; /* the eye is beyond far */

    drange depths[2];
    const bool level = read_level_depths(convention, &m, depths), deep = level && depths[1].value > 3 * depths[0].value;
    const bool unscaled = fabs(length(w) - 1) < 1e-4 && fabs(dot(unit(cross(x, w)), unit(cross(y, w)))) < 1e-4;
    return deep && unscaled ? DEEP_AND_UNSCALED : deep || unscaled ? DEEP_OR_UNSCALED : level ? SHALLOW : POSSIBLE;
}

static prj_status check_view_projection(prj_convention convention, prj_mat4 matrix) {
    prj_mat4 inverse;
    const prj_status status = prj_mat4_inverse(matrix, &inverse);
    if (status != PRJ_OK) return status;

    /* A view that only slides along z makes view * projection a projection, but of an odd slice by the eye. */
    const dmat4 m = prj_dmat4_widen(matrix);
    drange depths[2];
    const bool level = has_level_depth(&m), has_depths = read_level_depths(convention, &m, depths);
    likeness given = camera_likeness(convention, matrix, inverse);
    const bool odd = !has_depths || (depths[1].value < fmin(1, 3 * depths[0].value) && !is_round(depths[0]));
    if (odd && is_view_times_projection(matrix))
        return level && given == NO_CAMERA ? PRJ_ERROR_CONVENTION : PRJ_ERROR_WRONG_ORDER;
    if (given >= AFFINE) return PRJ_OK;

    given = level && !has_depths ? NO_CAMERA : given;
    const likeness to_beat = given > SHALLOW ? given : SHALLOW;
    if (camera_likeness(convention, prj_mat4_transpose(matrix), prj_mat4_transpose(inverse)) > to_beat)
        return PRJ_ERROR_TRANSPOSED;
    if (camera_likeness(convention, inverse, matrix) > to_beat ||
        (given <= SHALLOW &&
         camera_likeness(convention, prj_mat4_transpose(inverse), prj_mat4_transpose(matrix)) >= AFFINE))
        return PRJ_ERROR_INVERTED;
    return given == NO_CAMERA ? PRJ_ERROR_CONVENTION : PRJ_OK;
}

prj_status prj_frustum_init(prj_frustum *frustum, prj_convention convention, prj_mat4 clip_from_world) {
    const prj_status status = check_view_projection(convention, clip_from_world);
    if (status != PRJ_OK) return status;

    /* The far plane is a small difference of two rows, so where that can be done it is put as w <= far instead. */
    const dmat4 m = prj_dmat4_widen(clip_from_world);
    drange depths[2];
    const bool level = read_level_depths(convention, &m, depths);

    /* A clip-space plane, taken back through the matrix, is that plane times the matrix. */
    prj_frustum found = {.origin = {0, 0, 0}};
    for (int side = 0; side < 6; side++) {
        const dvec4 s = side == 5 && level ? (dvec4){0, 0, 0, -1} : prj_clip_plane(convention, side);
        double p[4];
        for (int i = 0; i < 4; i++)
            p[i] = s.x * m.at[0][i] + s.y * m.at[1][i] + s.z * m.at[2][i] + s.w * m.at[3][i];
        found.planes[side] = unit_plane((dvec3){p[0], p[1], p[2]}, p[3] + (side == 5 && level ? depths[1].high : 0));
        if (side == 5 && level && isinf(found.planes[5].w))
            found.planes[5] = (prj_vec4){0, 0, 0, (float)depths[0].value};
        if (!finite4(found.planes[side])) return PRJ_ERROR_OVERFLOW;
    }
    *frustum = found;
    return PRJ_OK;
}
