#include "model.h"

#include "render/render.h"
#include "render/slide.h"

/* Dark, so that what is lit stands out. */
static const uint32_t unlit_wall = 0xFF7B828D, unlit_ball = 0xFF646A74, unlit_floor = 0xFF8E949D;
static const float lamp_near = 0.6f, lamp_far = 14;

lighting shadows_room(prj_convention convention, const double *v, bool orthographic)
{
    const float x = room_half_width, y = room_height;
    const prj_lens lens = orthographic ? prj_lens_orthographic(-1.6f, 1.6f, -1.6f, 1.6f, lamp_near, lamp_far)
                                       : prj_lens_perspective(prj_radians(42), 1, lamp_near, lamp_far);
    lighting l = {
        .beam = beam_aim(convention, SECTION_UPRIGHT, pt(v[LAMP_X], v[LAMP_Y]), pt(x, y / 2), lens),
        .surfaces = {{{-x, y}, {-x, 0}, 0},
                     {{x, 0}, {x, y}, 0},
                     {{v[BALL_X], v[BALL_Y]}, {0, 0}, ball_radius},
                     {{-x, 0}, {x, 0}, 0}},
        .world = scene_empty(),
    };
    scene_object *ground = scene_add_floor(&l.world, x);
    ground->world_from_model = prj_mat4_scaling((prj_vec3){x, 1, wall_half_width});
    ground->uv_scale.y = 2 * wall_half_width;
    for (int way = -1; way <= 1; way += 2) {
        scene_object *wall =
            scene_add_wall(&l.world, (prj_vec3){(float)way * x, y / 2, 0}, (prj_vec2){wall_half_width, y / 2},
                           prj_radians(-90 * (float)way), unlit_wall);
        wall->unshaded = true;
        wall->two_sided = false; /* so that the outside view looks in through the nearer one */
    }
    scene_add_sphere(&l.world, beam_scene(&l.beam, l.surfaces[BALL].a), ball_radius, unlit_ball);
    scene_set_projector(&l.world, &l.beam.projector);
    shadows_choose_tests(&l, false, false, false);
    return l;
}

lighting shadows_yard(canvas *c, double width, int texels, double tilt)
{
    const float half = (float)width / 2;
    const point sun = polar(pt(0, 0), sun_distance, M_PI_2 + tilt);
    lighting l = {.beam = beam_aim(PRJ_OPENGL, SECTION_FLOOR, sun, pt(0, 0),
                                   prj_lens_orthographic(-half, half, -half, half, 0, 2 * sun_distance)),
                  .surfaces[FLOOR] = {{-10, 0}, {10, 0}, 0},
                  .world = scene_empty()};
    scene_add_floor(&l.world, 10)->tint = unlit_floor;
    scene_add_box(&l.world, (prj_vec3){0, board_height / 2, 0}, (prj_vec3){0.01f, board_height / 2, 0.8f}, TINT_STONE);
    scene_set_projector(&l.world, &l.beam.projector);
    l.world.projector.shadow_bias = 0;
    shadows_use_plain_light(&l);
    shadows_choose_tests(&l, true, true, true);
    shadows_render_map(c, &l, texels);
    return l;
}

void shadows_use_plain_light(lighting *l)
{
    static const uint32_t plain[] = {0xFFFFE49A, 0xFFFFE49A, 0xFFFFE49A, 0xFFFFE49A};
    l->world.projector.slide = (texture){2, 2, plain};
}

void shadows_choose_tests(lighting *l, bool in_front, bool facing, bool nearest)
{
    l->world.projector.behind_test = in_front;
    l->world.projector.facing_test = facing;
    l->world.projector.shadow_test = nearest;
}

void shadows_render_map(canvas *c, lighting *l, int texels)
{
    float *map = canvas_keep(c, NEW(float, (size_t)texels *(size_t)texels));
    render_depth(&l->world, &l->beam.projector, texels, texels, map);
    l->world.projector.shadow_size = texels;
    l->map = map;
}

/* The texel that lies `across`, 0..1, of the way over the section. */
static int texel_at(const lighting *l, double across)
{
    const int size = l->world.projector.shadow_size, along = (int)fmin(fmax(across * size, 0), size - 1);
    if (l->beam.section == SECTION_FLOOR)
        return size / 2 * size + along;
    return (l->beam.v == PRJ_V_UP ? size - 1 - along : along) * size + size / 2;
}

float shadows_stored_depth(const lighting *l, double across)
{
    return prj_depth_from_buffer(&l->beam.projector, l->map[texel_at(l, across)]);
}

void shadows_draw_staircase(const lighting *l, double push)
{
    const int texels = l->world.projector.shadow_size;
    AUTO_FREE point *corners = NEW_ZEROED(point, 2 * (size_t)texels);
    for (int i = 0; i < 2 * texels; i++) {
        const int texel = i / 2;
        corners[i] = beam_point(&l->beam, (double)(texel + i % 2) / texels,
                                shadows_stored_depth(l, (texel + 0.5) / texels) + push);
    }
    pane_path(&l->beam.pane, corners, 2 * (size_t)texels, FAINT(INK_DEPTH));
    for (int i = 0; i < 2 * texels; i += 2)
        pane_line(&l->beam.pane, corners[i], corners[i + 1], SUBJECT(INK_DEPTH));
}

/* Through a perspective lamp, a point behind asks for the same texel as its reflection in the lamp. */
static fate fate_before_map(const lighting *l, spot where, bool in_front, bool facing)
{
    const unsigned unlit = beam_lookup(&l->beam, MISTAKE_NONE, where).unlit;
    const spot reflected = {between(where.at, l->beam.eye, 2), where.normal};
    const unsigned sides = unlit & PRJ_BEHIND ? beam_lookup(&l->beam, MISTAKE_NONE, reflected).unlit : unlit;
    if (sides & (PRJ_LEFT | PRJ_RIGHT | PRJ_BOTTOM | PRJ_TOP))
        return OFF_THE_SLIDE;
    if (in_front && unlit & (PRJ_BEHIND | PRJ_NEAR))
        return BEHIND;
    return facing && unlit & PRJ_FACING_AWAY ? FACES_AWAY : LIT;
}

fate shadows_fate(const lighting *l, spot where)
{
    const scene_projector *tests = &l->world.projector;
    const fate so_far = fate_before_map(l, where, tests->behind_test, tests->facing_test);
    if (so_far != LIT || !tests->shadow_test || beam_lookup(&l->beam, MISTAKE_NONE, where).unlit & PRJ_BEHIND)
        return so_far; /* a depth behind the lamp is negative, so nothing in the map is nearer */
    const shadow_query asked =
        shadow_query_at(tests, l->beam.v, beam_world(&l->beam, where.at), beam_normal(&l->beam, where));
    const float stored = l->map[texel_at(l, beam_across(&l->beam, (prj_lookup){asked.texture, 0}))];
    return prj_in_shadow(&tests->camera, asked.texture.z, stored, asked.bias) ? HIDDEN : LIT;
}

fate shadows_true_fate(const lighting *l, spot where)
{
    const fate so_far = fate_before_map(l, where, true, true);
    const point lamp = l->beam.eye, ray = moved(where.at, lamp, -1), ball = moved(l->surfaces[BALL].a, lamp, -1);
    const double closest = (ball.x * ray.x + ball.y * ray.y) / (ray.x * ray.x + ray.y * ray.y);
    const bool blocked = closest < 1 && distance(moved(pt(0, 0), ray, closest), ball) < ball_radius;
    return so_far == LIT && blocked ? HIDDEN : so_far;
}

/* Every texel of the open floor is alike, so one that is clear of the board will do. */
double shadows_acne(const lighting *l)
{
    const int size = l->world.projector.shadow_size, samples = 200, texel = size / 2 - 2 - size / 16;
    int dark = 0;
    for (int i = 0; i < samples; i++) {
        const double u = (texel + (i + 0.5) / samples) / size;
        dark += floor_fate(l, beam_hit(&l->beam, u, 0.5, l->surfaces[FLOOR]).x) == HIDDEN;
    }
    return (double)dark / samples;
}

double shadows_gap(const lighting *l)
{
    const double spacing = 0.002, whole_shadow = board_height * fabs(l->beam.eye.x / l->beam.eye.y);
    int i = 5; /* past the board's own thickness */
    while (i * spacing < whole_shadow && floor_fate(l, (i + 0.5) * spacing) == LIT)
        i++;
    return (i - 5) * spacing;
}
