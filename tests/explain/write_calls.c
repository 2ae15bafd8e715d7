/* Writes the calls that explain prints for many cameras as C, for calls.c to compile and run. */
#include "cameras.h"
#include "case_file.h"
#include "explain/explanation.h"
#include "explain/output/call.h"

#include <stdio.h>
#include <string.h>

static void write_case(prj_mat4 matrix, bool by_rows, int decimals, unsigned choice)
{
    char text[PRINTED_SIZE];
    print_matrix(text, matrix, by_rows, decimals);
    g_autoptr(explanation) e = explanation_from_text(text, strlen(text), NULL);
    g_assert(e && first_camera(e));
    const found_camera *found = first_camera(e);
    const reading *r = reading_at(found->readings, choice % found->readings->len);
    g_autofree char *call = rebuilding_call(found, r, (prj_vec2){0, 0});
    printf("{\n%sexpect_rebuilt(status, pose.eye, matrix, %d, %d, \"%s\", __LINE__);\n}\n", call, r->core.transposed,
           decimals, g_strdelimit(text, "\n", ' '));
}

/* The call must take the case's point to the pixel that the case wants of its first camera. */
static void write_calibration(const test_case *c)
{
    const char *pixel = wanted_of(c, "cameras.0.pixel");
    g_autoptr(explanation) e = pixel ? explanation_from_bytes(c->text, strlen(c->text), c->asked, NULL) : NULL;
    const reading *r = e ? first_reading(first_camera(e)) : NULL;
    if (!r || r->lens != PIXEL_LENS || r->pinhole.skew != 0 || r->pinhole.nominal)
        return;
    g_autofree char *call = rebuilding_call(first_camera(e), r, c->asked.size);
    printf("{\n%s(void)matrix;\nexpect_pixel(status, &camera, %s, (prj_dvec3){%.17g, %.17g, %.17g}, \"%s\", "
           "__LINE__);\n}\n",
           call, r->pinhole.model ? "&distortion" : "NULL", c->asked.point.x, c->asked.point.y, c->asked.point.z,
           pixel);
}

int main(int argc, char **argv)
{
    g_assert(argc == 2);
    g_autoptr(GPtrArray) cases = read_cases(argv[1]);
    for (guint i = 0; i < cases->len; i++)
        write_calibration(cases->pdata[i]);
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
