/* Each row of a camera's matrix is a mix of the camera's axes, so dot products take it apart again. */
#include "analyse.h"
#include "reading.h"

#include <float.h>

static const double drift = 1e-4; /* how far from square a rotation may be after a chain of float products */

/* What is measured beyond prj_measure. Clip z = Z_SCALE depth + Z_SHIFT. SKEW and the TILTs are 0 in a camera. */
// clang-format off
enum { X_SCALE = PRJ_MEASURES, Y_SCALE, Z_SCALE, Z_SHIFT, ORIGIN_DEPTH, SKEW, TILT_X, TILT_Y, QUANTITIES };
// clang-format on

/* One way to take the matrix, and what follows from it. */
typedef struct trial {
    dmat4 matrix, error;
    prj_reading reading;
    bool upside_down; /* a mirror is put on y, not on x */
    drange q[QUANTITIES];
} trial;

static bool allows(const trial *t, int quantity, double value, double slack) {
    return t->q[quantity].low - slack <= value && value <= t->q[quantity].high + slack;
}

static pose_axes axes_read(const trial *t, const dmat4 *m) {
    const prj_convention convention = t->reading.convention;
    const double ahead = sign(convention.left_handed);
    if (t->reading.kind == PRJ_PROJECTION_MATRIX)
        return (pose_axes){.right = {1, 0, 0}, .up = {0, 1, 0}, .forward = {0, 0, ahead}};

    const dvec3 y = row_of(m, 1), normal = cross(row_of(m, 0), y);
    const bool along_normal = t->reading.kind == PRJ_VIEW_MATRIX
                                  ? convention.left_handed
                                  : (dot(normal, row_of(m, 2)) > 0) != convention.reversed_z;
    const dvec3 forward = unit(t->reading.lens.perspective ? row_of(m, 3) : scale(normal, sign(along_normal)));
    const dvec3 up =
        scale(unit(subtract(y, scale(forward, dot(y, forward)))), sign(convention.clip_y_down == t->upside_down));
    return (pose_axes){.right = scale(cross(up, forward), ahead), .up = up, .forward = forward};
}

static void measure(const trial *t, const dmat4 *m, double q[QUANTITIES]) {
    const prj_reading *reading = &t->reading;
    const bool perspective = reading->lens.perspective, posed = reading->kind != PRJ_PROJECTION_MATRIX;
    const pose_axes axes = axes_read(t, m);
    const dvec3 z = row_of(m, 2), w = row_of(m, 3);
    const double near_z = reading->kind == PRJ_VIEW_MATRIX ? 0 : prj_ndc_near(reading->convention);

    q[PRJ_MEASURE_NEAR] = q[PRJ_MEASURE_FAR] = 0; /* left to find_depths */
    q[Z_SCALE] = perspective ? dot(z, w) / dot(w, w) : dot(z, axes.forward);
    q[ORIGIN_DEPTH] = !posed ? 0 : perspective ? m->at[3][3] : (m->at[2][3] - near_z) / q[Z_SCALE];
    q[Z_SHIFT] = m->at[2][3] - q[Z_SCALE] * q[ORIGIN_DEPTH];
    q[SKEW] = dot(row_of(m, 0), axes.up);
    q[TILT_X] = dot(z, axes.right);
    q[TILT_Y] = dot(z, axes.up);

    dvec3 eye = scale(axes.forward, -q[ORIGIN_DEPTH]);
    for (int i = 0; i < 2; i++) {
        const dvec3 axis = i ? axes.up : axes.right;
        const double flip = sign(i == 0 || !reading->convention.clip_y_down), factor = dot(row_of(m, i), axis);
        const double shift = perspective ? dot(row_of(m, i), axes.forward) : posed ? 0 : m->at[i][3];
        q[X_SCALE + i] = flip * factor;
        q[PRJ_MEASURE_FOV_X + i] = perspective ? fabs(atan((1 - shift) / factor) + atan((1 + shift) / factor)) : 0;
        q[PRJ_MEASURE_WIDTH + i] = 2 / fabs(factor);
        q[PRJ_MEASURE_SHIFT_X + i] = -flip * shift / 2;
        eye = subtract(eye, scale(axis, (m->at[i][3] - shift * m->at[3][3]) / factor));
    }
    q[PRJ_MEASURE_ASPECT] = fabs(q[Y_SCALE] / q[X_SCALE]);
    q[PRJ_MEASURE_EYE_X] = eye.x, q[PRJ_MEASURE_EYE_Y] = eye.y, q[PRJ_MEASURE_EYE_Z] = eye.z;
}

/* Moves each entry to both ends of its error in turn, and adds up how far each quantity follows. */
static void measure_ranges(trial *t) {
    double best[QUANTITIES];
    measure(t, &t->matrix, best);
    for (int q = 0; q < QUANTITIES; q++)
        t->q[q] = (drange){best[q], best[q], best[q]};
    for (int i = 0; i < 16; i++) {
        double moved[2][QUANTITIES];
        for (int end = 0; end < 2; end++) {
            dmat4 m = t->matrix;
            m.at[i / 4][i % 4] += sign(end) * t->error.at[i / 4][i % 4];
            measure(t, &m, moved[end]);
        }
        for (int q = 0; q < QUANTITIES; q++) {
            t->q[q].low += fmin(0, fmin(moved[0][q], moved[1][q]) - t->q[q].value);
            t->q[q].high += fmax(0, fmax(moved[0][q], moved[1][q]) - t->q[q].value);
        }
    }
}

/* Takes the near and far with the fewest digits that still give the matrix's z row. */
static void round_depths(trial *t) {
    const prj_convention convention = t->reading.convention;
    const double allowed = t->error.at[2][3] + fabs(t->q[Z_SCALE].value) * t->error.at[3][3];
    for (int total = 0; total <= 10; total++)
        for (int digits = 0; digits <= total; digits++) {
            prj_lens lens = t->reading.lens;
            lens.near_depth = to_significant(t->q[PRJ_MEASURE_NEAR].value, digits);
            lens.far_depth = to_significant(t->q[PRJ_MEASURE_FAR].value, total - digits);
            const dmat4 m = prj_projection_matrix(convention, &lens);
            const double z_scale = sign(convention.left_handed) * m.at[2][2];
            if (prj_lens_check(lens) == PRJ_OK && (isinf(lens.far_depth) || allows(t, Z_SCALE, z_scale, 0)) &&
                fabs(m.at[2][3] + z_scale * t->q[ORIGIN_DEPTH].value - t->matrix.at[2][3]) <= allowed) {
                t->q[PRJ_MEASURE_NEAR].value = lens.near_depth, t->q[PRJ_MEASURE_FAR].value = lens.far_depth;
                return;
            }
        }
}

static prj_status find_depths(trial *t) {
    /* If far is infinite, z_scale is known exactly, and z_shift follows from that. */
    const bool perspective = t->reading.lens.perspective;
    const double far_z = prj_ndc_far(t->reading.convention);
    drange z_shift = t->q[Z_SHIFT];
    if (perspective && prj_reaches_infinity(t->reading.convention, t->q[Z_SCALE])) {
        z_shift.value += (t->q[Z_SCALE].value - far_z) * t->q[ORIGIN_DEPTH].value;
        if (fabs(z_shift.value) <= DBL_EPSILON * fabs(t->matrix.at[2][3])) return PRJ_ERROR_NEAR;
    }
    const prj_status status = prj_read_depths(t->reading.convention, perspective, t->q[Z_SCALE], z_shift, t->q);
    if (status == PRJ_OK) round_depths(t);
    return status;
}

static int digits_needed(const trial *t, int quantity) {
    int digits = 0;
    while (digits < 4 && !allows(t, quantity, to_significant(t->q[quantity].value, digits), 0))
        digits++;
    return digits;
}

static double pose_oddness(const prj_reading *reading, dvec3 right) {
    const prj_vec3 up = reading->pose.up;
    if (fabs(right.y) < 0.01 && up.y > 0.01) return 0;
    if (fabs(right.z) < 0.01 && up.z > 0.01) return 0.5; /* level in a world whose up is z */
    return up.y > -0.01 ? 1 : 2.5;
}

static double oddness(const trial *t, dvec3 right) {
    const prj_reading *reading = &t->reading;
    const prj_convention c = reading->convention;
    const prj_lens lens = reading->lens;
    double odd = reading->kind == PRJ_PROJECTION_MATRIX ? 0 : pose_oddness(reading, right);
    if (reading->kind == PRJ_VIEW_MATRIX)
        return odd - 3 + (c.left_handed == reading->z_negated ? 0 : c.left_handed ? 0.25 : 4);

    odd += digits_needed(t, PRJ_MEASURE_NEAR) + 0.5 * digits_needed(t, PRJ_MEASURE_FAR);
    odd += reading->kind == PRJ_VIEW_PROJECTION_MATRIX ? 1.5 : 0;
    if (c.depth_zero_to_one)
        odd += 0.25 + (c.reversed_z ? 0.5 : 0) + (c.left_handed && c.clip_y_down ? 1 : 0);
    else
        odd += (c.reversed_z ? 2.5 : 0) + (c.left_handed ? 1.5 : 0) + (c.clip_y_down ? 1.5 : 0);
    odd += lens.far_depth <= 0 || lens.far_depth < 2.5 * lens.near_depth ? 3.5 : 0;
    const bool pixel_space = !lens.perspective && allows(t, PRJ_MEASURE_SHIFT_Y, -0.5, 0); /* 0 at the top */
    return odd + (lens.left > lens.right ? 4 : 0) + (lens.bottom > lens.top && !pixel_space ? 3 : 0);
}

static prj_status try_reading(trial *t) {
    prj_reading *reading = &t->reading;
    const bool view = reading->kind == PRJ_VIEW_MATRIX;
    measure_ranges(t);
    if (reading->kind == PRJ_VIEW_PROJECTION_MATRIX && t->q[X_SCALE].value < 0 && axes_read(t, &t->matrix).up.y < 0) {
        t->upside_down = true;
        measure_ranges(t);
    }
    const double z_slack = drift * fabs(t->q[Z_SCALE].value);
    if (!allows(t, SKEW, 0, drift * fabs(t->q[X_SCALE].value)) || !allows(t, TILT_X, 0, z_slack) ||
        !allows(t, TILT_Y, 0, z_slack) || t->q[X_SCALE].value == 0 || t->q[Y_SCALE].value == 0)
        return PRJ_ERROR_NOT_A_CAMERA;
    if (view && !(allows(t, X_SCALE, 1, drift) && allows(t, Y_SCALE, 1, drift) &&
                  allows(t, Z_SCALE, copysign(1, t->q[Z_SCALE].value), drift)))
        return PRJ_ERROR_NOT_A_CAMERA;
    const prj_status status = view ? PRJ_OK : find_depths(t);
    if (status != PRJ_OK) return status;

    for (int q = 0; q < PRJ_MEASURES; q++)
        reading->measures[q] = (prj_range){(float)t->q[q].value, (float)t->q[q].low, (float)t->q[q].high};
    const prj_dvec2 scales = {t->q[X_SCALE].value, t->q[Y_SCALE].value};
    const prj_dvec2 shifts = {-2 * t->q[PRJ_MEASURE_SHIFT_X].value, -2 * t->q[PRJ_MEASURE_SHIFT_Y].value};
    if (!view)
        reading->lens = prj_read_lens(reading->lens.perspective, scales, shifts, t->q[PRJ_MEASURE_NEAR].value,
                                      t->q[PRJ_MEASURE_FAR].value);

    const pose_axes axes = axes_read(t, &t->matrix);
    const dvec3 eye = {t->q[PRJ_MEASURE_EYE_X].value, t->q[PRJ_MEASURE_EYE_Y].value, t->q[PRJ_MEASURE_EYE_Z].value};
    reading->pose = prj_pose_of(eye, axes.forward, axes.up);
    reading->z_negated = view && (t->q[Z_SCALE].value > 0) != reading->convention.left_handed;
    reading->oddness = (float)oddness(t, axes.right);
    prj_camera camera;
    const bool made =
        !prj_camera_init(&camera, reading->convention, reading->pose, reading->lens, (prj_viewport){0, 0, 1, 1});
    return made ? PRJ_OK : PRJ_ERROR_NOT_A_CAMERA;
}

/* Adds the readings of one kind in their places by rank. Of the refusals, `cause` keeps the most telling. */
static void try_conventions(const trial *start, prj_matrix_kind kind, prj_analysis *analysis, prj_status *cause) {
    for (int bits = 0; bits < (kind == PRJ_VIEW_MATRIX ? 2 : 16); bits++) {
        trial t = *start;
        t.reading.kind = kind;
        t.reading.convention = (prj_convention){bits & 1, bits & 2, bits & 4, bits & 8, bits & 2};
        if (kind == PRJ_PROJECTION_MATRIX && t.matrix.at[3][2] * sign(bits & 1) < 0) continue;
        const prj_status status = try_reading(&t);
        if (status == PRJ_ERROR_NEAR || (status == PRJ_ERROR_FAR && *cause != PRJ_ERROR_NEAR)) *cause = status;
        if (status != PRJ_OK) continue;
        size_t place = analysis->count++;
        for (; place > 0 && analysis->readings[place - 1].oddness > t.reading.oddness; place--)
            analysis->readings[place] = analysis->readings[place - 1];
        analysis->readings[place] = t.reading;
    }
}

/* Whether the entries marked 0, 1 or - in a pattern are 0, 1 or -1. If so they become exact. */
static bool take_pattern(trial *t, const char pattern[16]) {
    trial exact = *t;
    for (int i = 0; i < 16; i++) {
        const double wanted = (pattern[i] == '1') - (pattern[i] == '-'), slack = i < 12 ? 0 : 1e-6;
        if (pattern[i] == '.') continue;
        if (fabs(t->matrix.at[i / 4][i % 4] - wanted) > t->error.at[i / 4][i % 4] + slack) return false;
        exact.matrix.at[i / 4][i % 4] = wanted, exact.error.at[i / 4][i % 4] = 0;
    }
    *t = exact;
    return true;
}

static void try_order(prj_mat4 matrix, prj_mat4 rounding, bool transposed, bool scaled, prj_analysis *analysis,
                      prj_status *cause) {
    const dmat4 given = prj_dmat4_widen(matrix);
    const double factor = scaled ? length(row_of(&given, 3)) : 1;
    trial t = {.reading = {.transposed = transposed, .scale = (float)factor}};
    t.reading.lens = prj_lens_orthographic(-1, 1, -1, 1, 0, 2);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) {
            const double size = c < 3 ? length(row_of(&given, r)) : fabs(given.at[r][c]);
            t.matrix.at[r][c] = given.at[r][c] / factor;
            t.error.at[r][c] = (1.01 * fabsf(rounding.m[4 * c + r]) + 2 * FLT_EPSILON * size) / factor;
        }

    const bool perspective = t.reading.lens.perspective = scaled || !take_pattern(&t, "............0001");
    if (factor == 0 || (perspective && fabs(length(row_of(&t.matrix, 3)) - 1) > length(row_of(&t.error, 3)) + drift))
        return;
    const bool plain = perspective ? take_pattern(&t, ".0.00..000..00-0") || take_pattern(&t, ".0.00..000..0010")
                                   : take_pattern(&t, ".00.0.0.00......");
    if (plain && scaled) return; /* the transpose of a centred projection has this shape too */
    if (!perspective) try_conventions(&t, PRJ_VIEW_MATRIX, analysis, cause);
    if (plain) try_conventions(&t, PRJ_PROJECTION_MATRIX, analysis, cause);
    if (!plain || t.matrix.at[0][0] < 0) try_conventions(&t, PRJ_VIEW_PROJECTION_MATRIX, analysis, cause);
}

prj_status prj_analyse(prj_mat4 matrix, prj_mat4 rounding, prj_analysis *analysis) {
    if (!prj_mat4_is_finite(&matrix) || !prj_mat4_is_finite(&rounding)) return PRJ_ERROR_NOT_FINITE;
    bool symmetric = true;
    for (int i = 0; i < 16; i++)
        symmetric &= matrix.m[i] == matrix.m[4 * (i % 4) + i / 4];

    prj_analysis found = {0};
    prj_status cause = PRJ_ERROR_NOT_A_CAMERA;
    for (int scaled = 0; scaled < 2 && found.count == 0 && cause != PRJ_ERROR_NEAR; scaled++) {
        try_order(matrix, rounding, false, scaled, &found, &cause);
        if (!symmetric)
            try_order(prj_mat4_transpose(matrix), prj_mat4_transpose(rounding), true, scaled, &found, &cause);
    }
    if (found.count == 0) return cause;
    *analysis = found;
    return PRJ_OK;
}
