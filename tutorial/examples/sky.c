#include <libproj/proj.h>

#include <stdio.h>

/* What a sky shader computes for one pixel, given in NDC. */
static prj_status show(const char *name, prj_vec3 eye, float far_depth, bool reversed)
{
    prj_convention convention = PRJ_OPENGL;
    convention.reversed_z = convention.depth_zero_to_one = reversed;
    const prj_pose pose = {.eye = eye, .forward = {0, 0, -1}, .up = {0, 1, 0}};
    const prj_lens lens = prj_lens_perspective(prj_radians(90), 2, 1, far_depth);
    prj_camera camera;
    const prj_status status = prj_camera_init(&camera, convention, pose, lens, (prj_viewport){0, 0, 800, 400});
    if (status != PRJ_OK)
        return status;

    const prj_vec4 pixel = {0.25f, 0.5f, prj_ndc_far(convention), 1};
    const prj_vec4 d = prj_mat4_transform(prj_sky_matrix(&camera), pixel);
    const prj_vec4 slid = prj_mat4_transform(camera.world_from_clip, pixel);
    printf("%-20s (%.2f, %.2f, %.2f)  %.2f  (%.2f, %.2f, %.2f)\n", name, d.x, d.y, d.z, fabsf(d.w), slid.x, slid.y,
           slid.z);
    return PRJ_OK;
}

int main(void)
{
    const prj_vec3 origin = {0, 0, 0}, aside = {3, 0, 0};
    printf("%-20s %-20s %-5s %s\n", "", "direction", "w", "translation kept");
    return show("at the origin", origin, 10, false) != PRJ_OK ||
           show("three to the right", aside, 10, false) != PRJ_OK || show("far = 100", aside, 100, false) != PRJ_OK ||
           show("reversed, no far", aside, INFINITY, true) != PRJ_OK;
}
