#include <libproj/proj.h>

#include <stdio.h>

int main(void)
{
    /* At the origin, looking along -z, with a slide that is one unit across at depth 1. */
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = {0, 0, -1}, .up = {0, 1, 0}};
    const prj_lens lens = prj_lens_focal(1, 1, 1, 0.5f, 20);
    prj_camera projector;
    if (prj_camera_init(&projector, PRJ_OPENGL, pose, lens, (prj_viewport){0, 0, 1, 1}) != PRJ_OK)
        return 1;
    const prj_mat4 texture_from_world = prj_texture_matrix(&projector, PRJ_V_UP);

    /* The top edge of a frame on a slanted wall. */
    const char *const names[] = {"left", "middle", "right"};
    const prj_vec4 points[] = {{-1.2f, 1.2f, -4, 1}, {0, 1.2f, -5, 1}, {1.2f, 1.2f, -6, 1}};
    printf("          u w   v w     w      u     v\n");
    for (int i = 0; i < 3; i++) {
        const prj_vec4 t = prj_mat4_transform(texture_from_world, points[i]);
        if (t.w > 0)
            printf("%-6s   %.2f  %.2f  %.2f   %.2f  %.2f\n", names[i], t.x, t.y, t.w, t.x / t.w, t.y / t.w);
    }
    return 0;
}
