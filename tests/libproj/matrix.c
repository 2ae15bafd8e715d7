#include "suites.h"

static prj_mat4 random_matrix(void)
{
    prj_mat4 matrix;
    for (int i = 0; i < 16; i++)
        matrix.m[i] = random_between(-1, 1);
    return matrix;
}

START_TEST(storage_is_column_by_column)
{
    const float floats[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    const prj_mat4 matrix = prj_mat4_from_columns(floats);
    EXPECT_VEC4(prj_mat4_transform(matrix, VEC4(1, 10, 100, 1000)), VEC4(13951, 15062, 16173, 17284), 0);
    EXPECT_ROW(prj_mat4_transpose(matrix), 1, VEC4(5, 6, 7, 8), 0);
    EXPECT_MAT4(prj_mat4_transpose(prj_mat4_transpose(matrix)), matrix, 0);
}
END_TEST

START_TEST(builders_move_points)
{
    const prj_vec3 point = {1, 2, 3};
    EXPECT_VEC4(transformed(prj_mat4_identity(), point), VEC4(1, 2, 3, 1), 0);
    EXPECT_VEC4(transformed(prj_mat4_translation(VEC3(10, 20, 30)), point), VEC4(11, 22, 33, 1), 0);
    EXPECT_VEC4(transformed(prj_mat4_scaling(VEC3(2, 3, 4)), point), VEC4(2, 6, 12, 1), 0);
    EXPECT_VEC4(transformed(prj_mat4_rotation(VEC3(0, 0, 5), prj_radians(90)), point), VEC4(-2, 1, 3, 1), 1e-6);
    EXPECT(isnan(prj_mat4_rotation(origin, 1).m[0]));
}
END_TEST

START_TEST(a_rotation_keeps_its_axis_and_turns_the_rest)
{
    FOR_EACH_CASE (200) {
        const prj_vec3 axis = random_direction(), across = prj_normalize(prj_cross(axis, random_direction()));
        const float angle = random_between(-7, 7);
        const prj_mat4 turn = prj_mat4_rotation(prj_scale(axis, random_scale(1e-9, 1e9)), angle);
        const prj_vec3 turned = xyz_of(transformed(turn, across));
        EXPECT_VEC3(xyz_of(transformed(turn, axis)), axis, 1e-6);
        EXPECT_NEAR(prj_dot(across, turned), cosf(angle), 1e-6);
        EXPECT_VEC3(prj_cross(across, turned), prj_scale(axis, sinf(angle)), 1e-6);
    }
}
END_TEST

START_TEST(a_product_applies_its_right_factor_first)
{
    FOR_EACH_CASE (200) {
        const prj_mat4 second = random_matrix(), first = random_matrix();
        const prj_vec3 point = random_vec3(1);
        EXPECT_VEC4(transformed(prj_mat4_multiply(second, first), point),
                    prj_mat4_transform(second, transformed(first, point)), 1e-5);
    }
    const prj_mat4 both =
        prj_mat4_multiply(plain_camera(PRJ_OPENGL).clip_from_view, prj_mat4_translation(VEC3(0, 0, -3)));
    EXPECT_VEC3(divided(transformed(both, VEC3(1, 0.5f, 0))), VEC3(1.0f / 3, 1.0f / 6, 2.0f / 3), 1e-6);
}
END_TEST

START_TEST(an_inverse_undoes_at_any_scale)
{
    FOR_EACH_CASE (500) {
        /* One large entry in each row and column keeps it invertible, and makes elimination exchange rows. */
        prj_mat4 matrix = random_matrix(), inverse;
        const unsigned shift = random_below(4);
        const float size = random_scale(1e-30, 1e30);
        for (unsigned i = 0; i < 16; i++)
            matrix.m[i] = size * (i % 4 == (i / 4 + shift) % 4 ? 4 : matrix.m[i] * (float)random_below(2));
        EXPECT_OK(prj_mat4_inverse(matrix, &inverse));
        EXPECT_MAT4(prj_mat4_multiply(inverse, matrix), prj_mat4_identity(), 1e-6);
    }
}
END_TEST

START_TEST(a_small_determinant_is_not_singular)
{
    const prj_camera wide = camera_at_origin(PRJ_OPENGL, prj_lens_orthographic(-2000, 2000, -1000, 1000, -1000, 1000));
    prj_mat4 inverse;
    EXPECT_OK(prj_mat4_inverse(wide.clip_from_view, &inverse));
    EXPECT_MAT4(inverse, prj_mat4_scaling(VEC3(2000, 1000, -1000)), 2e-4);
    EXPECT_OK(prj_mat4_inverse(prj_mat4_translation(VEC3(6.4e6f, 0, 1e30f)), &inverse));
    EXPECT_MAT4(inverse, prj_mat4_translation(VEC3(-6.4e6f, 0, -1e30f)), 0);
}
END_TEST

START_TEST(what_has_no_inverse_is_refused)
{
    prj_mat4 inverse;
    EXPECT_REFUSED(prj_mat4_inverse((prj_mat4){{0}}, &inverse), PRJ_ERROR_SINGULAR, inverse);
    EXPECT_REFUSED(prj_mat4_inverse(prj_mat4_scaling(VEC3(1, 0, 1)), &inverse), PRJ_ERROR_SINGULAR, inverse);
    EXPECT_REFUSED(prj_mat4_inverse(prj_mat4_scaling(VEC3(1, 1e-40f, 1)), &inverse), PRJ_ERROR_OVERFLOW, inverse);
    FOR_EACH_CASE (480) {
        prj_mat4 matrix = random_matrix();
        for (int row = 0; row < 4; row++) /* singular but for one rounding */
            matrix.m[8 + row] = (float)(0.3 * matrix.m[row] - 1.7 * matrix.m[12 + row]);
        EXPECT_REFUSED(prj_mat4_inverse(matrix, &inverse), PRJ_ERROR_SINGULAR, inverse);
        matrix.m[case_number % 16] = not_finite[case_number % 3];
        EXPECT_REFUSED(prj_mat4_inverse(matrix, &inverse), PRJ_ERROR_NOT_FINITE, inverse);
    }
}
END_TEST

Suite *matrix_suite(void)
{
    const TTest *const tests[] = {
        storage_is_column_by_column,
        builders_move_points,
        a_rotation_keeps_its_axis_and_turns_the_rest,
        a_product_applies_its_right_factor_first,
        an_inverse_undoes_at_any_scale,
        a_small_determinant_is_not_singular,
        what_has_no_inverse_is_refused,
        NULL,
    };
    return suite_of("matrix", tests);
}
