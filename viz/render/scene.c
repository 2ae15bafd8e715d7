#include "scene.h"

#include "base/base.h"

#define POST_HALF_WIDTH 0.14f
#define DECAL_LIFT 0.01f

scene scene_empty(void)
{
    return (scene){
        .background = 0xFFFBFAF7,
        .convention = PRJ_OPENGL,
        .pose = prj_look_at((prj_vec3){3, 3.6f, 8}, (prj_vec3){0, 0.5f, 0}, (prj_vec3){0, 1, 0}),
        .lens = prj_lens_perspective(prj_radians(40), SCENE_ASPECT, 0.5f, 100),
    };
}

scene_object *scene_add(scene *world, mesh shape, prj_mat4 world_from_model, uint32_t tint)
{
    if (world->object_count == SCENE_MAX_OBJECTS)
        bug("a scene has too many objects");
    scene_object *object = &world->objects[world->object_count++];
    *object = (scene_object){.mesh = shape, .world_from_model = world_from_model, .tint = tint, .uv_scale = {1, 1}};
    return object;
}

static prj_mat4 placed(prj_vec3 origin, prj_vec3 scale)
{
    return prj_mat4_multiply(prj_mat4_translation(origin), prj_mat4_scaling(scale));
}

scene_object *scene_add_floor(scene *world, float half_side)
{
    scene_object *object =
        scene_add(world, mesh_floor(), prj_mat4_scaling((prj_vec3){half_side, 1, half_side}), TINT_FLOOR);
    object->paint = PAINT_CHEQUER;
    object->uv_scale = (prj_vec2){2 * half_side, 2 * half_side};
    object->two_sided = true;
    return object;
}

scene_object *scene_add_box(scene *world, prj_vec3 centre, prj_vec3 half_size, uint32_t tint)
{
    return scene_add(world, mesh_box(), placed(centre, half_size), tint);
}

scene_object *scene_add_sphere(scene *world, prj_vec3 centre, float radius, uint32_t tint)
{
    return scene_add(world, mesh_sphere(), placed(centre, (prj_vec3){radius, radius, radius}), tint);
}

scene_object *scene_add_post(scene *world, prj_vec3 foot, float height, uint32_t tint)
{
    return scene_add_box(world, prj_add(foot, (prj_vec3){0, height / 2, 0}),
                         (prj_vec3){POST_HALF_WIDTH, height / 2, POST_HALF_WIDTH}, tint);
}

scene_object *scene_add_mark(scene *world, prj_vec3 foot, float height)
{
    return scene_add(world, mesh_mark(), placed(foot, (prj_vec3){height, height, height}), TINT_CLAY);
}

scene_object *scene_add_rod(scene *world, prj_vec3 from, prj_vec3 to, float radius, uint32_t tint)
{
    const prj_vec3 z = prj_scale(prj_sub(to, from), 0.5f), centre = prj_add(from, z);
    const prj_vec3 aside = fabsf(z.y) < fabsf(z.x) ? (prj_vec3){0, 1, 0} : (prj_vec3){1, 0, 0};
    const prj_vec3 x = prj_scale(prj_normalize(prj_cross(aside, z)), radius);
    const prj_vec3 y = prj_cross(prj_normalize(z), x);
    const prj_mat4 along = {{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, centre.x, centre.y, centre.z, 1}};
    scene_object *object = scene_add(world, mesh_box(), along, tint);
    object->unshaded = object->overlay = true;
    return object;
}

scene_object *scene_add_wall(scene *world, prj_vec3 centre, prj_vec2 half_size, float turn, uint32_t tint)
{
    const prj_mat4 turned = prj_mat4_multiply(prj_mat4_rotation((prj_vec3){0, 1, 0}, turn),
                                              prj_mat4_scaling((prj_vec3){half_size.x, half_size.y, 1}));
    scene_object *object = scene_add(world, mesh_wall(), prj_mat4_multiply(prj_mat4_translation(centre), turned), tint);
    object->two_sided = true;
    return object;
}

void scene_add_frustum(scene *world, const prj_camera *camera, float to_depth, float radius)
{
    prj_vec3 corners[8];
    if (prj_frustum_corners(camera, camera->lens.near_depth, to_depth, corners) != PRJ_OK)
        return;
    for (int corner = 0; corner < 8; corner++)
        for (int axis = 1; axis < 8; axis *= 2)
            if (!(corner & axis))
                scene_add_rod(world, scene_handed(camera->convention, corners[corner]),
                              scene_handed(camera->convention, corners[corner | axis]), radius, TINT_WIRE);
}

/* Changing hands turns a triangle over, which exchanging two corners undoes. */
static size_t handed_corner(prj_convention convention, size_t index)
{
    return convention.left_handed ? index - index % 3 + (3 - index % 3) % 3 : index;
}

prj_status scene_cut_decal(const scene_object *object, const prj_camera *projector, prj_v_direction v, float min_facing,
                           scene_decal *decal)
{
    const prj_convention convention = projector->convention;
    const size_t corners = object->mesh.count / 3 * 3;
    AUTO_FREE prj_vec3 *positions = NEW(prj_vec3, corners);
    AUTO_FREE uint32_t *indices = convention.left_handed ? NEW(uint32_t, corners) : NULL;
    for (size_t i = 0; i < corners; i++) {
        const prj_vec3 p = object->mesh.vertices[i].position;
        const prj_vec4 moved = prj_mat4_transform(object->world_from_model, (prj_vec4){p.x, p.y, p.z, 1});
        positions[i] = scene_handed(convention, (prj_vec3){moved.x, moved.y, moved.z});
        if (indices)
            indices[i] = (uint32_t)handed_corner(convention, i);
    }

    const prj_mesh surface = {positions, corners, indices, corners / 3};
    size_t count = 0;
    *decal = (scene_decal){0};
    prj_status status = prj_cut_decal(projector, v, surface, min_facing, NULL, 0, &count);
    if (status != PRJ_ERROR_CAPACITY)
        return status;
    AUTO_FREE prj_decal_vertex *cut = NEW(prj_decal_vertex, count);
    status = prj_cut_decal(projector, v, surface, min_facing, cut, count, &count);
    if (status != PRJ_OK)
        return status;

    *decal = (scene_decal){NEW(mesh_vertex, count), count, NEW(uint32_t, count / 3)};
    for (size_t i = 0; i < count; i++) {
        const prj_decal_vertex *from = &cut[handed_corner(convention, i)];
        const prj_vec3 *source = &positions[3 * from->triangle];
        const prj_vec3 a = source[0], b = source[handed_corner(convention, 1)],
                       c = source[handed_corner(convention, 2)];
        const prj_vec3 normal = prj_normalize(prj_cross(prj_sub(b, a), prj_sub(c, a)));
        decal->vertices[i] = (mesh_vertex){scene_handed(convention, from->position), scene_handed(convention, normal),
                                           from->uv, from->w};
        decal->sources[i / 3] = from->triangle;
    }
    return PRJ_OK;
}

mesh_vertex *scene_add_decal(scene *world, int object, const prj_camera *projector, float min_facing)
{
    scene_decal cut;
    if (scene_cut_decal(&world->objects[object], projector, PRJ_V_DOWN, min_facing, &cut) != PRJ_OK || !cut.vertices)
        return NULL;
    free(cut.sources);
    for (size_t i = 0; i < cut.count; i++) {
        prj_vec3 *position = &cut.vertices[i].position;
        *position = prj_add(*position, prj_scale(prj_normalize(scene_ray_through(projector, *position)), -DECAL_LIFT));
    }
    scene_object *decal = scene_add(world, (mesh){cut.vertices, cut.count}, prj_mat4_identity(), TINT_CLAY);
    decal->paint = PAINT_TEXTURE;
    decal->texture = texture_slide();
    return cut.vertices;
}

void scene_set_projector(scene *world, const prj_camera *camera)
{
    world->projector = (scene_projector){
        .on = true,
        .camera = *camera,
        .slide = texture_slide(),
        .v = PRJ_V_DOWN,
        .opacity = 0.875f,
        .behind_test = true,
        .facing_test = true,
        .shadow_size = 1024,
        .shadow_bias = 0.05f,
    };
}

prj_status scene_camera_init(prj_camera *camera, prj_convention convention, prj_pose pose, prj_lens lens, float width,
                             float height)
{
    return prj_camera_init(camera, convention, scene_handed_pose(convention, pose), lens,
                           (prj_viewport){0, 0, width, height});
}

prj_pose scene_handed_pose(prj_convention convention, prj_pose pose)
{
    return (prj_pose){.eye = scene_handed(convention, pose.eye),
                      .forward = scene_handed(convention, pose.forward),
                      .up = scene_handed(convention, pose.up)};
}

prj_mat4 scene_handed_matrix(prj_convention convention)
{
    return prj_mat4_scaling(scene_handed(convention, (prj_vec3){1, 1, 1}));
}
