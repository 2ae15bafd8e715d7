#include "subject.h"

#include "ways.h"

#include <glib.h>

static prj_v_direction v_of(const projector_plan *projector)
{
    return projector->v_up ? PRJ_V_UP : PRJ_V_DOWN;
}

static prj_mat4 model_of(const object_plan *object)
{
    const prj_mat4 turn = prj_mat4_rotation(object->axis, prj_radians(object->degrees));
    return prj_mat4_multiply(prj_mat4_translation(object->position),
                             prj_mat4_multiply(turn, prj_mat4_scaling(object->scale)));
}

static mesh_vertex *wrapped(mesh shape, uv_wrap wrap)
{
    static prj_vec2 (*const maps[])(prj_vec3) = {
        [WRAP_PLANAR] = prj_map_planar, [WRAP_CYLINDRICAL] = prj_map_cylindrical, [WRAP_SPHERICAL] = prj_map_spherical};
    mesh_vertex *vertices = g_memdup2(shape.vertices, shape.count * sizeof *vertices);
    for (size_t i = 0; i < shape.count; i++)
        vertices[i].uv = maps[wrap](vertices[i].position);
    return vertices;
}

static prj_status add_object(subject *built, const object_plan *plan)
{
    const int index = built->world.object_count++;
    scene_object *object = &built->world.objects[index];
    *object = plan->look;
    object->world_from_model = model_of(plan);
    if (plan->wrap != WRAP_NONE)
        object->mesh.vertices = built->vertices[index] = wrapped(object->mesh, plan->wrap);
    if (!plan->stamp.on)
        return PRJ_OK;

    prj_camera stamp;
    scene_decal decal = {0};
    prj_status status = camera_from_plan(&plan->stamp.camera, &stamp);
    if (status == PRJ_OK)
        status = scene_cut_decal(object, &stamp, v_of(&plan->stamp), plan->stamp.min_facing, &decal);
    object->mesh = (mesh){decal.vertices, decal.count};
    object->world_from_model = prj_mat4_identity();
    built->vertices[index] = decal.vertices;
    built->sources[index] = decal.sources;
    return status;
}

static prj_status add_projector(scene *world, const projector_plan *plan)
{
    prj_camera camera;
    const prj_status status = camera_from_plan(&plan->camera, &camera);
    if (status != PRJ_OK)
        return status;
    scene_set_projector(world, &camera);
    scene_projector *projector = &world->projector;
    projector->v = v_of(plan);
    projector->opacity = SLIDE_OPACITY;
    projector->facing_test = !plan->unfaced;
    projector->shadow_test = plan->shadows;
    projector->shadow_size = SHADOW_MAP_SIZE;
    projector->shadow_bias = SHADOW_BIAS;
    if (plan->wire_depth > 0)
        scene_add_frustum(world, &camera, plan->wire_depth, WIRE_RADIUS);
    return PRJ_OK;
}

subject subject_new(const scene_plan *plan)
{
    subject built = {.world = {.background = PLAN_BACKGROUND,
                               .sky = plan->sky ? SKY_LAST : SKY_NONE,
                               .by_matrices = plan->by_matrices,
                               .convention = plan->viewer.convention}};
    built.refusal = camera_from_plan(&plan->viewer, &built.camera);
    for (int i = 0; i < plan->object_count && built.refusal == PRJ_OK; i++)
        built.refusal = add_object(&built, &plan->objects[i]);
    if (plan->projector.on && built.refusal == PRJ_OK)
        built.refusal = add_projector(&built.world, &plan->projector);
    if (built.refusal != PRJ_OK) {
        built.world.object_count = 0;
        built.world.sky = SKY_NONE;
    }
    return built;
}

void subject_free(subject *built)
{
    for (int i = 0; i < PLAN_MAX_OBJECTS; i++) {
        g_free(built->vertices[i]);
        g_free(built->sources[i]);
    }
}

void subject_draw(const subject *built, render_target target)
{
    render_scene(&built->world, &built->camera, target);
    for (int i = 0; target.records && i < target.width * target.height; i++) {
        pixel_record *record = &target.records[i];
        if (record->object >= 0 && record->object < PLAN_MAX_OBJECTS && built->sources[record->object])
            record->triangle = (int)built->sources[record->object][record->triangle];
    }
}
