#include <libproj/proj.h>

#include <stdio.h>

static const char *fate(const prj_camera *lamp, prj_vec3 point, prj_vec3 normal, float stored)
{
    const prj_lookup found = prj_projector_lookup(lamp, PRJ_V_UP, point, normal);
    if (found.unlit & (PRJ_BEHIND | PRJ_NEAR))
        return "behind";
    if (found.unlit & PRJ_ALL_SIDES)
        return "outside the beam";
    if (found.unlit & PRJ_FACING_AWAY)
        return "faces away";
    return prj_in_shadow(lamp, found.texture.z, stored, 0.05f) ? "hidden" : "lit";
}

int main(void)
{
    const prj_pose pose = {.eye = {0, 0, 0}, .forward = {1, 0, 0}, .up = {0, 1, 0}};
    const prj_lens lens = prj_lens_perspective(prj_radians(40), 1, 0.5f, 20);
    prj_camera lamp;
    if (prj_camera_init(&lamp, PRJ_OPENGL, pose, lens, (prj_viewport){0, 0, 1, 1}) != PRJ_OK)
        return 1;

    /* Four surfaces cross the lamp's axis, so all four ask for the middle texel. It holds the ball's near side. */
    const float stored = prj_buffer_from_depth(&lamp, 3);
    const struct {
        const char *name;
        float x, normal_x;
    } surfaces[] = {{"back wall", -3, 1}, {"near side", 3, -1}, {"far side", 4, 1}, {"front wall", 6, -1}};
    for (int i = 0; i < 4; i++) {
        const prj_vec3 point = {surfaces[i].x, 0, 0}, normal = {surfaces[i].normal_x, 0, 0};
        printf("%-10s  %s\n", surfaces[i].name, fate(&lamp, point, normal, stored));
    }
    return 0;
}
