#include "cameras.h"

#include <stdio.h>
#include <stdlib.h>

prj_convention convention_numbered(long number)
{
    return (prj_convention){number & 1, number & 2, number & 4, number & 8, number & 16};
}

prj_camera camera_from(prj_convention convention, prj_pose pose, prj_lens lens)
{
    prj_camera camera;
    lens.fit = PRJ_STRETCH;
    if (prj_camera_init(&camera, convention, pose, lens, (prj_viewport){0, 0, 640, 480}) != PRJ_OK)
        abort();
    return camera;
}

prj_pose any_pose(void)
{
    const prj_vec3 eye = random_vec3(random_scale(0.1, 30)), forward = random_direction();
    return (prj_pose){.eye = eye, .forward = forward, .up = random_direction()};
}

prj_lens any_lens(void)
{
    const float n = random_scale(0.05, 5), f = n * random_scale(1.5, 1000), aspect = random_scale(0.4, 2.5);
    const float left = random_between(-2, 0.5), right = left + random_between(0.3, 3);
    const float bottom = random_between(-2, 0.5), top = bottom + random_between(0.3, 3);
    switch (random_below(7)) {
    case 0:
        return prj_lens_perspective(random_between(0.1, 2.8), aspect, n, f);
    case 1:
        return prj_lens_perspective(random_between(0.1, 2.8), aspect, n, INFINITY);
    case 2:
        return prj_lens_frustum(left * n, right * n, bottom * n, top * n, n, f);
    case 3:
        return prj_lens_frustum(right * n, left * n, bottom * n, top * n, n, INFINITY);
    case 4:
        return prj_lens_frustum(left * n, right * n, top * n, bottom * n, n, f);
    case 5:
        return prj_lens_orthographic(left * 10, right * 10, bottom * 10, top * 10, n - 2, fminf(f, 100));
    default:
        return prj_lens_orthographic(0, 30 * aspect, 30, 0, -1, 1);
    }
}

prj_mat4 matrix_of(const prj_camera *camera, prj_matrix_kind kind)
{
    if (kind == PRJ_PROJECTION_MATRIX)
        return camera->clip_from_view;
    return kind == PRJ_VIEW_MATRIX ? camera->view_from_world : camera->clip_from_world;
}

void print_matrix(char text[PRINTED_SIZE], prj_mat4 matrix, bool by_rows, int decimals)
{
    const prj_mat4 ordered = by_rows ? prj_mat4_transpose(matrix) : matrix;
    for (int i = 0; i < 16; i++)
        text += snprintf(text, PRINTED_SIZE / 16, decimals == ALL_DIGITS ? "%.*g%c" : "%.*f%c",
                         decimals == ALL_DIGITS ? 9 : decimals, ordered.m[i], i % 4 == 3 ? '\n' : ' ');
}
