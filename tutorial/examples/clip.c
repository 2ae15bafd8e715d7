#include <libproj/proj.h>

#include <stdio.h>

int main(void)
{
    prj_camera camera;
    const prj_pose pose = {.eye = {0, 0.75f, 0}, .forward = {0, 0, -1}, .up = {0, 1, 0}};
    const prj_lens lens = prj_lens_horizontal(prj_radians(90), 4.0f / 3, 1, 10);
    if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens, (prj_viewport){0, 0, 640, 480}) != PRJ_OK)
        return 1;

    const prj_vec4 a = prj_clip_from_world(&camera, (prj_vec3){-0.4f, 0, -4});
    const prj_vec4 b = prj_clip_from_world(&camera, (prj_vec3){1.6f, 0, 2});
    printf("dividing first puts b at (%.2f, %.2f, %.2f)\n", b.x / b.w, b.y / b.w, b.z / b.w);

    prj_segment kept;
    prj_vec3 end;
    if (!prj_clip_segment(camera.convention, PRJ_NEAR, a, b, &kept) || prj_ndc_from_clip(kept.to, &end) != PRJ_OK)
        return 1;
    printf("the cut is at t = %.2f, and lands at (%.2f, %.2f, %.2f)\n", kept.t_to, end.x, end.y, end.z);
    return 0;
}
