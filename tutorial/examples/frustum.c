#include <libproj/proj.h>

#include <stdio.h>

int main(void)
{
    const char *const names[] = {"OpenGL", "Vulkan", "Direct3D"};
    const prj_convention conventions[] = {PRJ_OPENGL, PRJ_VULKAN, PRJ_DIRECT3D};
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = {0, 0, -1}, .up = {0, 1, 0}};
    const prj_lens lens = prj_lens_perspective(prj_radians(90), 2, 1, 10);

    printf("           P11    P22    P33    P34      P43  centre of the box\n");
    for (int i = 0; i < 3; i++) {
        prj_camera camera;
        if (prj_camera_init(&camera, conventions[i], pose, lens, (prj_viewport){0, 0, 800, 400}) != PRJ_OK)
            return 1;
        const float *m = camera.clip_from_view.m; /* row r, column c is m[4 c + r] */
        printf("%-8s %5.2f  %5.2f  %5.2f  %5.2f  %7.0f  at depth %.2f\n", names[i], m[0], m[5], m[10], m[14], m[11],
               prj_depth_from_buffer(&camera, 0.5f));
    }
    return 0;
}
