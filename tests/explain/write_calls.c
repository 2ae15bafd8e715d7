/* Writes the calls that explain prints for many cameras as C, for calls.c to compile and run. */
#include "cameras.h"
#include "explain/explanation.h"

#include <stdio.h>
#include <string.h>

static void write_case(prj_mat4 matrix, bool by_rows, int decimals, unsigned choice)
{
    char text[PRINTED_SIZE];
    print_matrix(text, matrix, by_rows, decimals);
    g_autoptr(explanation) e = explanation_from_text(text, strlen(text), NULL);
    g_assert(e && first_reading(e));
    const prj_reading *reading = &e->analysis.readings[choice % e->analysis.count];
    g_autofree char *call = rebuilding_call(e, reading);
    printf("{\n%sexpect_rebuilt(status, pose.eye, matrix, %d, %d, \"%s\", __LINE__);\n}\n", call, reading->transposed,
           decimals, g_strdelimit(text, "\n", ' '));
}

int main(void)
{
    for (long number = 0; number < 192 && begin_case(number, 192); number++) {
        const prj_pose pose =
            number % 5 ? any_pose() : (prj_pose){.eye = {3, 2, 5}, .forward = {-3, -2, -5}, .up = {0, 1, 0}};
        const prj_lens lens = number % 7 ? any_lens() : prj_lens_perspective(prj_radians(60), 16.0f / 9, 0.1f, 1000);
        const prj_camera camera = camera_from(convention_numbered(number), pose, lens);
        const prj_matrix_kind kind = number / 32 % 3;
        prj_mat4 matrix = matrix_of(&camera, kind);
        if (number % 11 == 0 && kind == PRJ_VIEW_MATRIX)
            matrix = prj_mat4_multiply(prj_mat4_scaling((prj_vec3){1, 1, -1}), matrix);
        if (number % 11 == 0 && kind == PRJ_VIEW_PROJECTION_MATRIX)
            matrix = prj_clip_from_model(&camera, prj_mat4_scaling((prj_vec3){3, 3, 3}));
        const int decimals = number % 3 ? ALL_DIGITS : 6;
        write_case(matrix, number / 96, decimals, number % 4 ? 0 : random_below(64));
    }
    return 0;
}
