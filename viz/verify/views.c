#include "views.h"

#include "ways.h"

#include <string.h>

float drawn_between(GRand *random, double low, double high)
{
    return (float)g_rand_double_range(random, low, high);
}

prj_vec3 drawn_near(GRand *random, prj_vec3 v, double reach)
{
    v.x += drawn_between(random, -reach, reach);
    v.y += drawn_between(random, -reach, reach);
    v.z += drawn_between(random, -reach, reach);
    return v;
}

static prj_convention convention_numbered(unsigned bits)
{
    return (prj_convention){bits & 1, bits & 2, bits & 4, bits & 8, bits & 16};
}

/* From above, since from below a post's foot would fight with the floor. */
static void place_at_random(GRand *random, const verify_case *which, camera_plan *camera)
{
    const float heading = drawn_between(random, -G_PI, G_PI), climb = drawn_between(random, 0.15, 1.1);
    const float away = which->distance * drawn_between(random, 0.8, 1.3);
    const prj_vec3 focus = which->focus;
    camera->eye = (prj_vec3){focus.x + away * cosf(climb) * sinf(heading), focus.y + away * sinf(climb),
                             focus.z + away * cosf(climb) * cosf(heading)};
    camera->target = drawn_near(random, focus, 0.05 * which->distance);
    camera->up = drawn_near(random, (prj_vec3){0, 1, 0}, 0.25);
}

/* Near and far are often close enough to cut the scene. Pixels are not quite square, so that x and y cannot swap. */
static lens_plan random_lens(GRand *random, lens_shape shape, float distance)
{
    lens_plan lens = {.shape = shape};
    lens.near_depth = distance * drawn_between(random, 0.05, 0.6);
    lens.far_depth = distance * drawn_between(random, 1.4, 4);
    if (shape != LENS_BOX && g_rand_int_range(random, 0, 3) == 0)
        lens.far_depth = INFINITY;
    lens.degrees = drawn_between(random, 30, 90);
    lens.aspect = SCENE_ASPECT * drawn_between(random, 0.9, 1.1);

    const float height = drawn_between(random, 0.3, 0.9) * (shape == LENS_BOX ? distance : lens.near_depth);
    const float width = height * lens.aspect;
    const prj_vec3 centre = drawn_near(random, (prj_vec3){0, 0, 0}, 0.5 * height);
    lens.sides = (lens_sides){centre.x - width, centre.x + width, centre.y - height, centre.y + height};
    return lens;
}

static int random_pose_way(GRand *random, prj_convention convention)
{
    int way;
    do
        way = g_rand_int_range(random, 0, pose_way_count);
    while (convention.left_handed && pose_ways[way].right_handed_only);
    return way;
}

/* The way is chosen before the shape, so that a way with few shapes is tried as often as the others. */
static void vary_viewer(GRand *random, const verify_case *which, int number, camera_plan *viewer)
{
    place_at_random(random, which, viewer);
    if (viewer->lens.shape == LENS_CUBE_FACE) {
        viewer->lens.face = (prj_cube_face)(((int)viewer->lens.face + number) % 6);
        return;
    }
    viewer->pose_way = random_pose_way(random, viewer->convention);
    viewer->lens_way = g_rand_int_range(random, 0, lens_way_count);
    lens_shape shape;
    do
        shape = (lens_shape)g_rand_int_range(random, 0, LENS_CUBE_FACE);
    while (!lens_way_suits(viewer->lens_way, shape));
    viewer->lens = random_lens(random, shape, which->distance);
}

camera_plan random_camera(GRand *random, int number)
{
    camera_plan camera = {.convention = convention_numbered((unsigned)number)};
    vary_viewer(random, &(verify_case){.distance = 5}, number, &camera);
    return camera;
}

/* A projector keeps its beam, which was aimed to show something. */
static void vary_projector(GRand *random, projector_plan *projector)
{
    camera_plan *camera = &projector->camera;
    camera->convention = convention_numbered(g_rand_int(random));
    camera->pose_way = random_pose_way(random, camera->convention);
    do
        camera->lens_way = g_rand_int_range(random, 0, lens_way_count);
    while (!lens_way_suits(camera->lens_way, camera->lens.shape));
    projector->v_up = g_rand_boolean(random);
}

static bool simplify(const gl_driver *driver, prj_convention *convention)
{
    const prj_convention wanted = *convention;
    *convention = gl_driver_convention(driver, wanted);
    return memcmp(convention, &wanted, sizeof wanted) != 0;
}

verify_view view_of_case(const verify_case *which, int number, guint32 seed, const gl_driver *driver)
{
    verify_view view = {.plan = which->plan()};
    scene_plan *plan = &view.plan;
    if (number > 0) {
        const guint32 index = (guint32)(which - verify_cases), seeds[3] = {seed, index, (guint32)number};
        g_autoptr(GRand) random = g_rand_new_with_seed_array(seeds, 3);
        /* An odd stride visits every convention, and this one changes several switches at each step. */
        plan->viewer.convention = convention_numbered(seed + 11 * (8 * index + (guint32)number));
        plan->by_matrices = g_rand_boolean(random);
        vary_viewer(random, which, number, &plan->viewer);
        if (plan->projector.on)
            vary_projector(random, &plan->projector);
        for (int i = 0; i < plan->object_count; i++)
            if (plan->objects[i].stamp.on)
                vary_projector(random, &plan->objects[i].stamp);
    }

    /* Only a camera that OpenGL draws through needs clip control. */
    view.simplified = simplify(driver, &plan->viewer.convention);
    if (plan->projector.shadows)
        view.simplified |= simplify(driver, &plan->projector.camera.convention);
    return view;
}
