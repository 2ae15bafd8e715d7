#include "model.h"

/* The part of the wall whose u and v are within 0..1. Its attributes are x, y, z, u w and v w. */
static prj_polygon lit_part(const rig *r)
{
    prj_mat4 clip_from_texture;
    if (prj_mat4_inverse(prj_texture_bias(PRJ_OPENGL, PRJ_V_UP), &clip_from_texture) != PRJ_OK)
        return (prj_polygon){0};
    prj_polygon part = {.count = 4};
    for (int i = 0; i < 4; i++) {
        const prj_vec3 p = on_wall(r, wall_half_width * corner_signs[i].x, PLAN_HEIGHT * corner_signs[i].y);
        const prj_vec4 t = texture_position(r, p);
        part.vertices[i] = (prj_vertex){prj_mat4_transform(clip_from_texture, t), {p.x, p.y, p.z, t.x, t.y}};
        part.vertices[i].clip.z = 0; /* so that near and far cut nothing */
    }
    if (prj_clip_polygon(PRJ_OPENGL, PRJ_ALL_SIDES, &part) != PRJ_OK)
        part.count = 0;
    return part;
}

scene rig_room(rig *r, bool on)
{
    scene world = scene_empty();
    scene_add_floor(&world, 8);
    const prj_polygon part = lit_part(r);
    const prj_vec3 normal = wall_normal(r);
    size_t count = 0;
    for (size_t i = 2; on && i < part.count; i++)
        for (size_t k = 0; k < 3; k++) {
            const prj_vertex *corner = &part.vertices[k ? i + k - 2 : 0];
            const float *a = corner->attributes;
            const prj_vec3 uv = blind_divide((prj_vec4){a[3], a[4], 0, corner->clip.w});
            r->triangles[count++] = (mesh_vertex){prj_add((prj_vec3){a[0], a[1], a[2]}, prj_scale(normal, 0.01f)),
                                                  normal,
                                                  {uv.x, r->beam.v == PRJ_V_UP ? 1 - uv.y : uv.y},
                                                  mistaken_w(r->interpolation, corner->clip.w)};
        }
    scene_object *picture = scene_add(&world, (mesh){r->triangles, count}, prj_mat4_identity(), TINT_STONE);
    picture->paint = PAINT_TEXTURE;
    picture->texture = texture_slide();
    picture->unshaded = true;
    /* The floor's tint, which the dark theme darkens under its pale inks. */
    scene_add_wall(&world, on_wall(r, 0, 0), (prj_vec2){wall_half_width, PLAN_HEIGHT}, (float)r->turn, TINT_FLOOR)
        ->unshaded = true;
    return world;
}

prj_camera rig_eye(const stage *s)
{
    const prj_vec3 eye = {(float)viewer.x, PLAN_HEIGHT, (float)-viewer.y}, target = {0, PLAN_HEIGHT, (float)-pivot.y};
    return sure_camera(s->convention, prj_look_at(eye, target, WORLD_UP),
                       prj_lens_perspective(prj_radians(56), 1, 0.5f, 50), (prj_viewport){0, 0, 640, 640});
}

view rig_show_eye(const stage *s, rig *r, box area)
{
    const scene world = rig_room(r, true);
    const prj_camera eye = rig_eye(s);
    return view_show(s, area, _("What the eye sees"), &eye, &world);
}

rig rig_of_cards(const double *v)
{
    const prj_lens lens = prj_lens_perspective(prj_radians(40), 1, 0.5f, 20);
    rig r = {.beam = beam_aim(PRJ_OPENGL, SECTION_PLAN, pt(0, 0.4), pivot, lens), .turn = prj_radians(20)};
    const float shift = (float)v[SHIFT];
    const prj_mat4 cards[] = {prj_mat4_translation((prj_vec3){shift, shift, shift}),
                              prj_mat4_scaling((prj_vec3){0.5f, 0.5f, 0.5f}), r.beam.projector.clip_from_view};
    int order[CARD_COUNT];
    order_cards(v + CARDS, CARD_COUNT, order);
    r.texture_from_world = r.beam.projector.view_from_world;
    for (int slot = CARD_COUNT; slot-- > 0;)
        r.texture_from_world = prj_mat4_multiply(cards[order[slot]], r.texture_from_world);
    return r;
}

rig rig_of_frame(const double *v)
{
    const double across = v[FRAME_RIGHT] - v[FRAME_LEFT], deeper = v[RIGHT_DEPTH] - v[LEFT_DEPTH];
    const point eye = moved(pivot, pt(0, -1), v[LEFT_DEPTH] - deeper * v[FRAME_LEFT] / across);
    return (rig){.beam = beam_aim(PRJ_OPENGL, SECTION_PLAN, eye, pivot, prj_lens_focal(1, 1, 1, 0.5f, 20)),
                 .turn = atan2(deeper, across)};
}
