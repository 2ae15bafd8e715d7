#include "shot.h"

#include "verify/cases.h"
#include "verify/subject.h"

scene_plan plan_named(const char *name)
{
    int i = 0;
    while (!g_str_equal(verify_cases[i].name, name))
        EXPECT(++i < verify_case_count);
    return verify_cases[i].plan();
}

scene scene_named(const char *name)
{
    static GSList *kept; /* so that the meshes are no leak */
    scene_plan plan = plan_named(name);
    plan.projector.wire_depth = 0;
    subject *built = g_new(subject, 1);
    kept = g_slist_prepend(kept, built);
    *built = subject_new(&plan);
    EXPECT(built->refusal == PRJ_OK);
    built->world.pose = scene_handed_pose(built->camera.convention, built->camera.pose);
    built->world.lens = built->camera.lens;
    return built->world;
}

prj_camera own_camera(const scene *world)
{
    prj_camera camera;
    EXPECT(scene_camera_init(&camera, world->convention, world->pose, world->lens, WIDTH, HEIGHT) == PRJ_OK);
    return camera;
}

shot *shoot(const scene *world)
{
    const prj_camera camera = own_camera(world);
    shot *picture = g_new(shot, 1);
    picture->sky_pixels =
        render_scene(world, &camera, (render_target){WIDTH, HEIGHT, picture->pixels, picture->records});
    return picture;
}

prj_convention numbered_convention(unsigned number)
{
    describe("convention %u", number);
    return (prj_convention){number & 1, number & 2, number & 4, number & 8, number & 16};
}

prj_pose upright(prj_vec3 eye, prj_vec3 target)
{
    return prj_look_at(eye, target, (prj_vec3){0, 1, 0});
}

int count_object(const shot *picture, int object)
{
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += picture->records[i].object == object;
    return count;
}

int colour_distance(uint32_t a, uint32_t b)
{
    int largest = 0;
    for (int shift = 0; shift < 32; shift += 8)
        largest = MAX(largest, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return largest;
}
