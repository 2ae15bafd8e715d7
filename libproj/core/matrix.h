/* 4x4 matrices that multiply column vectors. Row r, column c is m[4 c + r], so translation is m[12..14]: the same 16
 * floats as OpenGL, GLM, cglm and DirectXMath use. */
#ifndef PRJ_MATRIX_H
#define PRJ_MATRIX_H

#include "status.h"
#include "vector.h"

typedef struct prj_mat4 {
    float m[16];
} prj_mat4;

/* Copies another library's 16 floats, such as a cglm mat4[0] or glm::value_ptr. */
prj_mat4 prj_mat4_from_columns(const float *floats);

prj_mat4 prj_mat4_identity(void);
prj_mat4 prj_mat4_translation(prj_vec3 offset);
prj_mat4 prj_mat4_scaling(prj_vec3 factors);

/* About z, a positive angle turns +x towards +y. The axis may have any length but 0, which gives NaN. */
prj_mat4 prj_mat4_rotation(prj_vec3 axis, float radians);

/* c_from_a = prj_mat4_multiply(c_from_b, b_from_a) */
prj_mat4 prj_mat4_multiply(prj_mat4 c_from_b, prj_mat4 b_from_a);
prj_mat4 prj_mat4_transpose(prj_mat4 matrix);

/* Refuses only what is singular within the rounding of its own entries, whatever its scale. */
PRJ_MUST_CHECK prj_status prj_mat4_inverse(prj_mat4 matrix, prj_mat4 *inverse);

/* The product, with w kept and not divided by: see prj_ndc_from_clip. */
PRJ_INLINE prj_vec4 prj_mat4_transform(prj_mat4 matrix, prj_vec4 v) {
    const float *m = matrix.m;
    prj_vec4 result;
    result.x = m[0] * v.x + m[4] * v.y + m[8] * v.z + m[12] * v.w;
    result.y = m[1] * v.x + m[5] * v.y + m[9] * v.z + m[13] * v.w;
    result.z = m[2] * v.x + m[6] * v.y + m[10] * v.z + m[14] * v.w;
    result.w = m[3] * v.x + m[7] * v.y + m[11] * v.z + m[15] * v.w;
    return result;
}

#endif
