#include "scenes.h"

#include "base/base.h"

static prj_pose looking(prj_vec3 eye, prj_vec3 target)
{
    return prj_look_at(eye, target, (prj_vec3){0, 1, 0});
}

course_layout course_default_layout(void)
{
    return (course_layout){
        .floor_half_side = 4,
        .post_feet = {{-2, 0, 1}, {2, 0, -2}},
        .post_heights = {1.5f, 2},
        .mark_foot = {0, 0, 0},
        .mark_height = 1.5f,
    };
}

scene scene_course(course_layout layout)
{
    scene world = scene_empty();
    scene_add_floor(&world, layout.floor_half_side);
    scene_add_post(&world, layout.post_feet[0], layout.post_heights[0], TINT_SLATE);
    scene_add_post(&world, layout.post_feet[1], layout.post_heights[1], TINT_SAGE);
    scene_add_mark(&world, layout.mark_foot, layout.mark_height);
    return world;
}

/* Under a 90 degree lens, the point (x w, y w, -w) has clip coordinates (x w, y w, _, w). */
mesh ramp_bar(float bottom, float top, float left_w, float right_w, mesh_vertex storage[6])
{
    const prj_vec3 corners[4] = {
        prj_scale((prj_vec3){-0.8f, bottom, -1}, left_w),
        prj_scale((prj_vec3){0.8f, bottom, -1}, right_w),
        prj_scale((prj_vec3){0.8f, top, -1}, right_w),
        prj_scale((prj_vec3){-0.8f, top, -1}, left_w),
    };
    return mesh_quad(corners, storage);
}

static void build_ramps(scene *world)
{
    static mesh_vertex bars[2][6];
    const mesh shapes[2] = {ramp_bar(0.2f, 0.8f, 1, 1, bars[0]), ramp_bar(-0.8f, -0.2f, 1, 20, bars[1])};
    *world = scene_empty();
    for (int i = 0; i < 2; i++) {
        scene_object *bar = scene_add(world, shapes[i], prj_mat4_identity(), 0xFFBFD6C8);
        bar->paint = PAINT_STRIPES;
        bar->uv_scale.x = 10;
        bar->unshaded = bar->two_sided = true;
    }
    world->pose = looking((prj_vec3){0, 0, 0}, (prj_vec3){0, 0, -1});
    world->lens = prj_lens_frustum(-0.05f, 0.05f, -0.05f, 0.05f, 0.05f, 200);
}

scene scene_ramps(void)
{
    static scene world;
    if (world.object_count == 0)
        build_ramps(&world);
    return world;
}

scene scene_cube(void)
{
    scene world = scene_empty();
    scene_object *cube = scene_add(&world, mesh_box(), prj_mat4_identity(), TINT_STONE);
    cube->paint = PAINT_TEXTURE;
    cube->texture = texture_tiles();
    cube->filter = FILTER_NEAREST;
    world.pose = looking((prj_vec3){1.9f, 1.7f, 2.7f}, (prj_vec3){0, -0.15f, 0});
    world.lens = prj_lens_perspective(prj_radians(60), SCENE_ASPECT, 0.5f, 100);
    return world;
}

void scene_add_sky_room(scene *world, prj_vec3 centre, prj_vec3 half_size)
{
    static mesh_vertex walls[6][6];
    for (prj_cube_face face = 0; face < 6; face++) {
        prj_vec3 corners[4];
        for (int i = 0; i < 4; i++) /* mirrored, so that the wall faces inwards */
            corners[i] = prj_scale(prj_cube_direction((prj_cube_texel){face, i == 0 || i == 3, i < 2}), sqrtf(3));
        scene_object *wall = scene_add_box(world, centre, half_size, TINT_STONE);
        wall->mesh = mesh_quad(corners, walls[face]);
        for (int i = 0; i < 6; i++)
            walls[face][i].uv.x = 1 - walls[face][i].uv.x;
        wall->paint = PAINT_TEXTURE;
        wall->texture = texture_sky_face(face);
        wall->unshaded = wall->overlay = true;
    }
}
