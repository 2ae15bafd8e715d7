#include "spaces.h"
#include "stage/outside.h"

static const double turn = 62, tilt = 22;

view frustum_show_camera(const figure *f, box area, const prj_vec3 *probed)
{
    const float far_end = value_of(f->s, FAR);
    const prj_vec3 centre = in_scene(0.7 * far_end, 0);
    const float radius = fmaxf(0.7f * far_end, 0.96f * prj_length(prj_sub(frustum_on_ray(f, 1, 1, far_end), centre)));
    const outside_camera shown = {&f->camera, .to_depth = far_end + f->pulled, .ink = INK_CAMERA,
                                  .label = f->camera.lens.perspective ? _("eye") : NULL,
                                  .floor_half_side = frustum_layout().floor_half_side};
    const scene world = scene_course(frustum_layout());
    const view v = outside_show(f->s, area, _("From outside"), (vantage){centre, radius, turn, tilt}, &world);
    outside_draw_camera(&v, &shown);
    if (probed)
        outside_draw_ray(&v, &shown, *probed, INK_TEXTURE);
    return v;
}

/* Each space is moved and scaled so that the frustum fills a sphere of radius 1, with depth along -z. */
typedef struct fitting {
    const figure *f;
    prj_vec3 centres[SPACE_COUNT], scales[SPACE_COUNT];
} fitting;

static prj_vec3 corner_of(const figure *f, int index)
{
    return frustum_on_ray(f, index & 1 ? 1 : -1, index & 2 ? 1 : -1, f->s->v[index & 4 ? FAR : NEAR]);
}

static fitting fitting_of(const figure *f)
{
    fitting fit = {.f = f};
    for (int space = 0; space < SPACE_COUNT; space++) {
        prj_vec3 low = frustum_in_space(f, space, corner_of(f, 4));
        low.z = frustum_in_space(f, space, corner_of(f, 0)).z;
        const prj_vec3 half = prj_scale(prj_sub(frustum_in_space(f, space, corner_of(f, 7)), low), 0.5f);
        const float length = space >= NDC ? half.y : half.z; /* a box is as deep as it is high */
        const float scale = 1 / prj_length((prj_vec3){half.x, half.y, length});
        fit.centres[space] = prj_add(low, half);
        fit.scales[space] = (prj_vec3){scale, scale, -scale * length / half.z};
    }
    return fit;
}

static prj_vec3 carried(const fitting *fit, prj_vec3 world)
{
    int from;
    const float share = frustum_blend(fit->f, world, &from);
    prj_vec3 sum = {0, 0, 0};
    for (int i = 0; i <= (share > 0); i++) {
        const prj_vec3 at = prj_sub(frustum_in_space(fit->f, from + i, world), fit->centres[from + i]);
        const prj_vec3 by = prj_scale(fit->scales[from + i], i ? share : 1 - share);
        sum = prj_add(sum, (prj_vec3){at.x * by.x, at.y * by.y, at.z * by.z});
    }
    return sum;
}

static prj_vec3 transformed(prj_mat4 matrix, prj_vec3 at)
{
    const prj_vec4 result = prj_mat4_transform(matrix, (prj_vec4){at.x, at.y, at.z, 1});
    return (prj_vec3){result.x, result.y, result.z};
}

/* What the frustum keeps of an object, carried. Its normals and its texture go along unchanged. */
static mesh carried_mesh(const fitting *fit, const scene_object *object)
{
    const figure *f = fit->f;
    mesh_vertex *vertices = NULL;
    size_t count = 0;
    for (size_t first = 0; first < object->mesh.count; first += 3) {
        const mesh_vertex *source = &object->mesh.vertices[first];
        prj_polygon kept = {.count = 3};
        for (int i = 0; i < 3; i++) {
            const prj_vec3 at = transformed(object->world_from_model, source[i].position);
            kept.vertices[i] = (prj_vertex){prj_clip_from_world(&f->camera, stage_world(f->s, at)), {at.x, at.y, at.z}};
        }
        if (prj_clip_polygon(f->camera.convention, PRJ_ALL_SIDES, &kept) != PRJ_OK)
            continue;
        for (size_t i = 0; i + 6 < 3 * kept.count; i++) { /* as a fan */
            const float *at = kept.vertices[i % 3 ? i / 3 + i % 3 : 0].attributes;
            APPEND(vertices, count,
                   ((mesh_vertex){.position = carried(fit, (prj_vec3){at[0], at[1], at[2]}), source->normal}));
        }
    }
    return (mesh){canvas_keep(f->s->c, vertices), count};
}

/* Every other square of the floor, as triangles: a painted chequer would not bend with the space. */
static mesh floor_squares(canvas *c, int half_side, int parity)
{
    mesh_vertex *vertices = canvas_keep(c, NEW(mesh_vertex, 12 * (size_t)(half_side * half_side)));
    size_t count = 0;
    for (int row = -half_side; row < half_side; row++)
        for (int column = -half_side + ((row + parity) & 1); column < half_side; column += 2) {
            const float x = (float)column, z = (float)row;
            count +=
                mesh_quad((prj_vec3[]){{x, 0, z + 1}, {x + 1, 0, z + 1}, {x + 1, 0, z}, {x, 0, z}}, &vertices[count])
                    .count;
        }
    return (mesh){vertices, count};
}

static scene carried_scene(const fitting *fit)
{
    canvas *c = fit->f->s->c;
    const course_layout layout = frustum_layout();
    const uint32_t squares[2][2] = {{0xFFA2A4A6, 0xFFC4C6C8}, {0xFF42454A, 0xFF5A5E64}};
    scene world = scene_course(layout);
    world.objects[COURSE_FLOOR].mesh.count = 0;
    for (int parity = 0; parity < 2; parity++)
        scene_add(&world, floor_squares(c, (int)layout.floor_half_side, parity), prj_mat4_identity(),
                  squares[c->dark][parity])
            ->two_sided = true;
    for (int i = 0; !c->blind && i < world.object_count; i++) {
        world.objects[i].mesh = carried_mesh(fit, &world.objects[i]);
        world.objects[i].world_from_model = prj_mat4_identity();
    }
    return world;
}

void frustum_show_solid(const figure *f, box area, const prj_vec3 *probed)
{
    const fitting fit = fitting_of(f);
    const scene world = carried_scene(&fit);
    const view v = outside_show(f->s, area, _("From outside"), (vantage){{0, 0, 0}, 0.96f, turn, tilt}, &world);
    prj_vec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = carried(&fit, corner_of(f, i));
    view_polygon(&v, (prj_vec3[]){corners[0], corners[1], corners[3], corners[2]}, 4, INK_DEPTH, WASH / 2);
    for (int i = 0; i < 8; i++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (i & bit)
                view_line(&v, corners[i ^ bit], corners[i], OBJECT(bit == 4 ? INK_CAMERA : INK_DEPTH));
    pane_label(&v.pane, view_point(&v, corners[0]), LEFT_OF, INK_DEPTH, _("near"));
    pane_label(&v.pane, view_point(&v, corners[7]), RIGHT_OF, INK_DEPTH, _("far"));
    if (!probed)
        return;
    const prj_vec3 ndc = frustum_in_space(f, NDC, *probed),
                   entry = carried(&fit, frustum_on_ray(f, ndc.x, ndc.y, f->s->v[NEAR]));
    view_line(&v, entry, carried(&fit, *probed), SUBJECT(INK_TEXTURE));
    pane_marker(&v.pane, view_point(&v, entry), INK_CAMERA);
    pane_marker(&v.pane, view_point(&v, carried(&fit, *probed)), INK_TEXTURE);
}
