#include "cases.h"

#include "shapes.h"

#include <glib.h>

#define DIRECT3D ((prj_convention){.left_handed = true, .depth_zero_to_one = true, .pixel_y_down = true})

static lens_plan angle(float degrees, float aspect, float near_depth, float far_depth)
{
    return (lens_plan){
        .shape = LENS_ANGLE, .degrees = degrees, .aspect = aspect, .near_depth = near_depth, .far_depth = far_depth};
}

static lens_plan sided(lens_shape shape, lens_sides sides, float near_depth, float far_depth)
{
    return (lens_plan){.shape = shape, .sides = sides, .near_depth = near_depth, .far_depth = far_depth};
}

static camera_plan looking(prj_vec3 eye, prj_vec3 target, lens_plan lens)
{
    return (camera_plan){.eye = eye, .target = target, .up = {0, 1, 0}, .lens = lens};
}

static projector_plan lamp(prj_vec3 eye, prj_vec3 target, lens_plan lens)
{
    return (projector_plan){.on = true, .camera = looking(eye, target, lens)};
}

static scene_plan seen_from(prj_vec3 eye, prj_vec3 target, float degrees)
{
    return (scene_plan){.viewer = looking(eye, target, angle(degrees, SCENE_ASPECT, 0.5f, 100))};
}

static object_plan *add(scene_plan *plan, mesh shape, prj_vec3 position, float size, uint32_t tint)
{
    g_assert(plan->object_count < PLAN_MAX_OBJECTS);
    object_plan *object = &plan->objects[plan->object_count++];
    *object = (object_plan){.look = {.mesh = shape, .tint = tint, .uv_scale = {1, 1}},
                            .scale = {size, size, size},
                            .axis = {0, 1, 0},
                            .position = position};
    return object;
}

static object_plan *add_textured(scene_plan *plan, mesh shape, prj_vec3 position, float size, texture image)
{
    object_plan *object = add(plan, shape, position, size, TINT_STONE);
    object->look.paint = PAINT_TEXTURE;
    object->look.texture = image;
    return object;
}

static void add_floor(scene_plan *plan, mesh shape, float half_side)
{
    scene_object *floor = &add(plan, shape, (prj_vec3){0, 0, 0}, half_side, TINT_FLOOR)->look;
    floor->paint = PAINT_CHEQUER;
    floor->uv_scale = (prj_vec2){2 * half_side, 2 * half_side};
    floor->two_sided = true;
}

static void add_post(scene_plan *plan, float x, float z, float height, uint32_t tint)
{
    add(plan, mesh_box(), (prj_vec3){x, height / 2, z}, 0.14f, tint)->scale.y = height / 2;
}

static void add_wall(scene_plan *plan, float x, float z, float half_width, float degrees)
{
    object_plan *wall = add(plan, mesh_wall(), (prj_vec3){x, 2, z}, 2, TINT_STONE);
    wall->scale.x = half_width;
    wall->degrees = degrees;
    wall->look.two_sided = true;
}

static void add_decal(scene_plan *plan, mesh shape, prj_vec3 position, float size, projector_plan stamp,
                      float min_facing)
{
    stamp.min_facing = min_facing;
    add_textured(plan, shape, position, size, texture_slide())->stamp = stamp;
}

static scene_plan ramps(void)
{
    const lens_plan square = sided(LENS_SIDES, (lens_sides){-0.05f, 0.05f, -0.05f, 0.05f}, 0.05f, 200);
    scene_plan plan = {.viewer = looking((prj_vec3){0, 0, 0}, (prj_vec3){0, 0, -1}, square)};
    for (int i = 0; i < 2; i++) {
        scene_object *bar = &add(&plan, mesh_bar(i), (prj_vec3){0, 0, 0}, 1, 0xFFBFD6C8)->look;
        bar->paint = PAINT_STRIPES;
        bar->uv_scale.x = 10;
        bar->unshaded = bar->two_sided = true;
    }
    return plan;
}

static scene_plan cube(void)
{
    scene_plan plan = seen_from((prj_vec3){1.9f, 1.7f, 2.7f}, (prj_vec3){0, -0.15f, 0}, 60);
    add_textured(&plan, mesh_box(), (prj_vec3){0, 0, 0}, 1, texture_tiles())->look.filter = FILTER_NEAREST;
    return plan;
}

static scene_plan wraps(void)
{
    scene_plan plan = seen_from((prj_vec3){0.4f, 1.1f, 6.5f}, (prj_vec3){0, 0, 0}, 40);
    for (int i = 0; i < 3; i++) {
        const prj_vec3 centre = {2.2f * (float)(i - 1), 0, 0};
        add_textured(&plan, mesh_faceted_ball(), centre, 1, texture_slide())->wrap = (uv_wrap)(WRAP_PLANAR + i);
    }
    return plan;
}

static scene_plan bare_floor(void)
{
    scene_plan plan = seen_from((prj_vec3){1.5f, 6, 9.5f}, (prj_vec3){0, 1.3f, 0}, 40);
    add_floor(&plan, mesh_floor(), 5);
    return plan;
}

static scene_plan lit_by(projector_plan projector)
{
    scene_plan plan = bare_floor();
    add(&plan, mesh_sphere(), (prj_vec3){0.9f, 1, 0}, 1, TINT_SLATE);
    plan.projector = projector;
    return plan;
}

static scene_plan under_wire(lens_plan lens)
{
    scene_plan plan = lit_by(lamp((prj_vec3){-1.5f, 4.2f, 2.6f}, (prj_vec3){-0.4f, 0, 0}, lens));
    plan.projector.wire_depth = lens.far_depth;
    return plan;
}

/* In these two the far plane cuts the floor, and in the first the near plane cuts the sphere. */
static scene_plan planar(void)
{
    return under_wire(sided(LENS_BOX, (lens_sides){-1.5f, 1.9f, -1.7f, 1.5f}, 3.7f, 5.8f));
}

static scene_plan projector(void)
{
    return under_wire(sided(LENS_SIDES, (lens_sides){-0.17f, 0.21f, -0.2f, 0.17f}, 0.5f, 6.2f));
}

/* Each decal lies just outside what it seems to be on. The perspective stamp's min_facing cuts the floor in an arc. */
static scene_plan decals(void)
{
    const prj_vec3 over_floor = {0, 0.01f, 0}, left = {-1.3f, 1, -0.8f}, right = {1.6f, 1, -0.6f};
    const lens_plan slab = sided(LENS_BOX, (lens_sides){-1.1f, 0.85f, -0.9f, 1.2f}, 0.5f, 8);
    scene_plan plan = bare_floor();
    plan.viewer.target.y = 0;
    add(&plan, mesh_faceted_ball(), left, 0.98f, TINT_SLATE);
    add(&plan, mesh_faceted_ball(), right, 0.98f, TINT_SAGE);
    add_decal(&plan, mesh_floor(), over_floor, 5, lamp((prj_vec3){-2, 4, 2}, (prj_vec3){-2, 0, 2}, slab), 0.1f);
    add_decal(&plan, mesh_floor(), over_floor, 5,
              lamp((prj_vec3){3.4f, 2.4f, 4.6f}, (prj_vec3){2, 0, 2.4f}, angle(32, 1.25f, 2.9f, 4.6f)), 0.62f);
    add_decal(&plan, mesh_faceted_ball(), left, 1, lamp((prj_vec3){-1.9f, 3.7f, 3}, left, slab), 0.5f);
    add_decal(&plan, mesh_faceted_ball(), right, 1,
              lamp((prj_vec3){3.1f, 3, 2.2f}, right, angle(24, 1.25f, 0.5f, 3.1f)), 0);
    return plan;
}

static scene_plan shadows(void)
{
    scene_plan plan = lit_by(lamp((prj_vec3){-3.4f, 5.5f, 3.4f}, (prj_vec3){0, 0, 0}, angle(46, 1.1f, 0.5f, 30)));
    add_post(&plan, -1.6f, -0.6f, 1.5f, TINT_SAGE);
    add(&plan, mesh_mark(), (prj_vec3){-0.9f, 0, 1.6f}, 1.2f, TINT_CLAY);
    plan.projector.shadows = true;
    return plan;
}

static scene_plan direct3d(void)
{
    scene_plan plan =
        lit_by(lamp((prj_vec3){-1.6f, 2, -0.5f}, (prj_vec3){3.6f, 1.8f, -1.2f}, angle(45, 16.0f / 9, 0.5f, 100)));
    add_wall(&plan, 3.6f, -1.2f, 2.6f, -55);
    add_wall(&plan, -4, -0.4f, 2.2f, 60);
    plan.viewer.convention = plan.projector.camera.convention = DIRECT3D;
    return plan;
}

static scene_plan direct3d_unfaced(void)
{
    scene_plan plan = direct3d();
    plan.projector.unfaced = true;
    return plan;
}

static scene_plan skybox(void)
{
    scene_plan plan = seen_from((prj_vec3){-3.6f, -0.2f, 4.2f}, (prj_vec3){0, 0.4f, 0}, 65);
    object_plan *mirror = add(&plan, mesh_box(), (prj_vec3){0, 0, 0}, 1, TINT_STONE);
    mirror->look.paint = PAINT_MIRROR;
    mirror->axis = (prj_vec3){-0.25f, -1, 0.15f};
    mirror->degrees = 11.5f;
    plan.sky = true;
    return plan;
}

static scene_plan cube_faces(void)
{
    const lens_plan face = {.shape = LENS_CUBE_FACE, .face = PRJ_CUBE_NEGATIVE_Z, .near_depth = 0.5f, .far_depth = 20};
    scene_plan plan = {.viewer = {.convention = {.pixel_y_down = true}, .eye = {0.1f, 0.2f, 0.3f}, .lens = face},
                       .sky = true};
    static const prj_vec3 feet[6] = {{3, -1, 0.5f},   {-3, -0.5f, 1}, {0.5f, 3, 1},
                                     {-1, -4, -0.5f}, {1, -1, 3},     {-1, -0.7f, -3}};
    for (int i = 0; i < 6; i++) {
        object_plan *mark = add(&plan, mesh_mark(), feet[i], 1.5f, TINT_CLAY);
        mark->axis = (prj_vec3){0.5f, 1, 0.2f};
        mark->degrees = 40;
    }
    return plan;
}

static scene_plan points(void)
{
    scene_plan plan = seen_from((prj_vec3){0.7f, 0.4f, 11.3f}, (prj_vec3){0, 0, 0}, 47);
    scene_object *lattice = &add(&plan, mesh_lattice(), (prj_vec3){0, 0, 0}, 1, TINT_WIRE)->look;
    /* A driver may draw part of a dot whose centre is outside the picture. At this size that part is all edge. */
    lattice->dot_size = 4;
    lattice->unshaded = true;
    return plan;
}

static scene_plan course(mesh floor, float half_side)
{
    scene_plan plan = seen_from((prj_vec3){1.2f, 1.6f, 5.5f}, (prj_vec3){0, 0.9f, 0}, 50);
    add_floor(&plan, floor, half_side);
    add_post(&plan, -2, 1, 1.5f, TINT_SLATE);
    add_post(&plan, 2, -2, 2, TINT_SAGE);
    add(&plan, mesh_mark(), (prj_vec3){0, 0, 0}, 1.5f, TINT_CLAY);
    return plan;
}

static scene_plan floor_behind(void)
{
    return course(mesh_floor(), 12);
}

static scene_plan off_centre(void)
{
    scene_plan plan = course(mesh_floor(), 4);
    plan.viewer = looking((prj_vec3){-2.5f, 3.2f, 8}, (prj_vec3){-2.5f, 3.2f, 7},
                          sided(LENS_SIDES, (lens_sides){-0.14f, 0.5f, -0.38f, 0.02f}, 0.5f, 100));
    return plan;
}

static scene_plan reversed_infinite(void)
{
    scene_plan plan = course(mesh_tiled_floor(), 200);
    plan.sky = true;
    plan.viewer.lens.far_depth = INFINITY;
    plan.viewer.convention = (prj_convention){.depth_zero_to_one = true, .reversed_z = true};
    return plan;
}

const verify_case verify_cases[] = {
    {"ramps", "Two striped bars, with w = 1 and with w from 1 to 20.", ramps, {0.5f, 0, -1.5f}, 3},
    {"cube", "A cube with 4 x 4 texels on each face.", cube, {0, 0, 0}, 4},
    {"wraps", "Three balls, with planar, cylindrical and spherical u and v. v grows upwards.", wraps, {0, 0, 0}, 6},
    {"planar", "A floor and a sphere under an orthographic projector.", planar, {0, 1, 0}, 8},
    {"projector", "A floor and a sphere under a perspective projector.", projector, {0, 1, 0}, 8},
    {"decals", "Four decals. libproj cuts them out, and OpenGL projects them at each pixel.", decals, {0, 0.5f, 1}, 8},
    {"shadows", "A projector with a shadow map.", shadows, {0, 0.5f, 0}, 9},
    {"direct3d", "A left-handed projector with depth 0..1 and v down.", direct3d, {0, 1.5f, 0}, 9},
    {"direct3d-unfaced", "The same projector without the facing test.", direct3d_unfaced, {0, 1.5f, 0}, 9},
    {"skybox", "A mirror cube, and the sky drawn last at far depth.", skybox, {0, 0, 0}, 5},
    {"cube-faces", "The cameras that render a cube map. Each square face is stretched here.", cube_faces, {0, 0, 0}, 1},
    {"points", "Points placed by the screen formula.", points, {0, 0, 0}, 11},
    {"floor-behind", "A floor that passes behind the eye.", floor_behind, {0, 1, 0}, 5},
    {"off-centre", "A lens whose axis is off the picture's centre.", off_centre, {0, 0.5f, 0}, 8},
    {"reversed-infinite", "Reversed depth with no far plane.", reversed_infinite, {0, 1, 0}, 6},
};
const int verify_case_count = G_N_ELEMENTS(verify_cases);
