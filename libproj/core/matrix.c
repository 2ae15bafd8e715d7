#include "matrix.h"
#include "precise.h"

#include <float.h>

dmat4 prj_dmat4_widen(prj_mat4 matrix) {
    dmat4 wide;
    for (int i = 0; i < 16; i++)
        wide.at[i % 4][i / 4] = matrix.m[i];
    return wide;
}

prj_mat4 prj_dmat4_narrow(dmat4 matrix) {
    prj_mat4 rounded;
    PRJ_UNROLL
    for (int i = 0; i < 16; i++)
        rounded.m[i] = (float)matrix.at[i % 4][i / 4] + 0.0f; /* + 0 turns -0 into 0 */
    return rounded;
}

dmat4 prj_dmat4_multiply(dmat4 a, dmat4 b) {
    dmat4 product;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            product.at[row][column] = a.at[row][0] * b.at[0][column] + a.at[row][1] * b.at[1][column] +
                                      a.at[row][2] * b.at[2][column] + a.at[row][3] * b.at[3][column];
    return product;
}

bool prj_mat4_is_finite(const prj_mat4 *matrix) {
    int faults = 0;
    for (int i = 0; i < 16; i++)
        faults += !isfinite(matrix->m[i]);
    return faults == 0;
}

prj_mat4 prj_mat4_from_columns(const float *floats) {
    prj_mat4 matrix;
    memcpy(matrix.m, floats, sizeof matrix.m);
    return matrix;
}

prj_mat4 prj_mat4_identity(void) {
    return prj_mat4_scaling((prj_vec3){1, 1, 1});
}

prj_mat4 prj_mat4_translation(prj_vec3 offset) {
    return (prj_mat4){{[0] = 1, [5] = 1, [10] = 1, [12] = offset.x, offset.y, offset.z, 1}};
}

prj_mat4 prj_mat4_scaling(prj_vec3 factors) {
    return (prj_mat4){{[0] = factors.x, [5] = factors.y, [10] = factors.z, [15] = 1}};
}

/* Rodrigues' formula. */
dmat4 prj_dmat4_rotation(dvec3 axis, double radians) {
    const dvec3 a = unit(axis);
    const double c = cos(radians), s = sin(radians), k = 1 - c;
    return (dmat4){{
        {k * a.x * a.x + c, k * a.x * a.y - s * a.z, k * a.x * a.z + s * a.y, 0},
        {k * a.y * a.x + s * a.z, k * a.y * a.y + c, k * a.y * a.z - s * a.x, 0},
        {k * a.z * a.x - s * a.y, k * a.z * a.y + s * a.x, k * a.z * a.z + c, 0},
        {0, 0, 0, 1},
    }};
}

prj_mat4 prj_mat4_rotation(prj_vec3 axis, float radians) {
    return prj_dmat4_narrow(prj_dmat4_rotation(widen(axis), radians));
}

prj_mat4 prj_mat4_multiply(prj_mat4 c_from_b, prj_mat4 b_from_a) {
    return prj_dmat4_narrow(prj_dmat4_multiply(prj_dmat4_widen(c_from_b), prj_dmat4_widen(b_from_a)));
}

prj_mat4 prj_mat4_transpose(prj_mat4 matrix) {
    prj_mat4 transposed;
    for (int i = 0; i < 16; i++)
        transposed.m[i] = matrix.m[4 * (i % 4) + i / 4];
    return transposed;
}

/* One step of Gauss-Jordan elimination on [A | I], with partial pivoting. A zero pivot spreads NaN. */
static void clear_column(double rows[4][8], int column) {
    int best = column;
    for (int row = column + 1; row < 4; row++)
        if (fabs(rows[row][column]) > fabs(rows[best][column])) best = row;

    const double pivot = rows[best][column];
    for (int i = 0; i < 8; i++) {
        const double scaled = rows[best][i] / pivot;
        rows[best][i] = rows[column][i];
        rows[column][i] = scaled;
    }
    for (int row = 0; row < 4; row++) {
        const double factor = row == column ? 0 : rows[row][column];
        for (int i = 0; i < 8; i++)
            rows[row][i] -= factor * rows[column][i];
    }
}

prj_status prj_mat4_inverse(prj_mat4 matrix, prj_mat4 *inverse) {
    if (!prj_mat4_is_finite(&matrix)) return PRJ_ERROR_NOT_FINITE;

    double rows[4][8] = {{[4] = 1}, {[5] = 1}, {[6] = 1}, {[7] = 1}};
    for (int i = 0; i < 16; i++)
        rows[i % 4][i / 4] = matrix.m[i];
    for (int column = 0; column < 4; column++)
        clear_column(rows, column);

    /* A relative change e in each entry changes the determinant by up to e * sensitivity of itself. */
    double sensitivity = 0;
    prj_mat4 result;
    for (int i = 0; i < 16; i++) {
        sensitivity += fabs(matrix.m[i] * rows[i / 4][4 + i % 4]);
        result.m[i] = (float)rows[i % 4][4 + i / 4];
    }
    if (!(sensitivity * (FLT_EPSILON / 2) < 1)) return PRJ_ERROR_SINGULAR;
    if (!prj_mat4_is_finite(&result)) return PRJ_ERROR_OVERFLOW;
    *inverse = result;
    return PRJ_OK;
}
