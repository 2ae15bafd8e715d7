#include <libproj/proj.h>

#include <stdio.h>

/* Adding 0 turns a rounded -0 into 0. */
static double tidy(float value)
{
    return round(value * 100.0) / 100 + 0.0;
}

static void show(const char *name, prj_mat4 matrix, prj_vec3 p)
{
    const prj_vec4 moved = prj_mat4_transform(matrix, (prj_vec4){p.x, p.y, p.z, 1});
    printf("%-11s = (%5.2f, %5.2f, %5.2f)\n", name, tidy(moved.x), tidy(moved.y), tidy(moved.z));
}

int main(void)
{
    const prj_vec3 eye = {3, 0, 1}, target = {0, 0, -3}, hint = {0, 1, 0};
    const prj_lens lens = prj_lens_perspective(prj_radians(50), 640.0f / 480, 0.5f, 30);
    prj_camera camera;
    const prj_status status =
        prj_camera_init(&camera, PRJ_OPENGL, prj_look_at(eye, target, hint), lens, (prj_viewport){0, 0, 640, 480});
    if (status != PRJ_OK) {
        fprintf(stderr, "%s\n", prj_status_message(status));
        return 1;
    }

    show("pose origin", camera.world_from_view, (prj_vec3){0, 0, 0});
    show("V eye", camera.view_from_world, eye);
    show("V target", camera.view_from_world, target);
    show("V origin", camera.view_from_world, (prj_vec3){0, 0, 0});
    printf("and with the wrong matrix:\n");
    show("pose target", camera.world_from_view, target);
    return 0;
}
