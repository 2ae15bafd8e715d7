#include "slide.h"

#include "sample.h"

enum {
    IN_SHADOW = PRJ_FACING_AWAY, /* any flag will do, and there is no spare bit in a byte */
    OFF_SLIDE = PRJ_LEFT
};

slide_beam slide_beam_new(const scene *world)
{
    const scene_projector *projector = &world->projector;
    slide_beam beam = {.projector = projector};
    if (!projector->on)
        return beam;

    const bool behind_test = projector->behind_test && world->fault != MISTAKE_BACK_PROJECTION;
    const bool wrong_matrix = world->fault == MISTAKE_NO_BIAS || world->fault == MISTAKE_FLIPPED_V;
    beam.facing_test = projector->facing_test && world->fault != MISTAKE_NO_FACING;
    beam.careless = wrong_matrix || !behind_test || world->by_matrices;
    beam.texture_from_world =
        mistaken_texture_matrix(wrong_matrix ? world->fault : MISTAKE_NONE, &projector->camera, projector->v);
    beam.careless_tests = PRJ_FACING_AWAY | (behind_test ? PRJ_BEHIND | PRJ_NEAR | PRJ_FAR : 0);
    return beam;
}

typedef struct shadow_cure {
    prj_vec3 lift;
    float bias;
} shadow_cure;

/* As prj_normal_offset and prj_slope_bias in shaders/shadow.glsl. */
static shadow_cure cure_at(const scene_projector *projector, prj_vec3 world, prj_vec3 normal)
{
    const float facing = prj_facing(&projector->camera, world, normal), cosine = CLAMP(facing, 0.01f, 1.0f);
    const float sine = sqrtf(1 - cosine * cosine);
    return (shadow_cure){prj_scale(prj_normalize(normal), projector->shadow_normal_offset * sine),
                         projector->shadow_bias + projector->shadow_slope_bias * sine / cosine};
}

shadow_query shadow_query_at(const scene_projector *projector, prj_v_direction v, prj_vec3 world, prj_vec3 normal)
{
    const shadow_cure cure = cure_at(projector, world, normal);
    return (shadow_query){prj_projector_lookup(&projector->camera, v, prj_add(world, cure.lift), normal).texture,
                          cure.bias};
}

/* shadow_query_at for a batch. Under parallel light, a flat surface needs one cure for all of its pixels. */
static void query_each(const fragments *batch, int count, const scene_projector *projector, prj_vec3 *asked,
                       float *biases)
{
    prj_vec3 lifted[MAX_FRAGMENTS];
    shadow_cure cure = {{0, 0, 0}, 0};
    for (int i = 0, found_at = 0; i < count; i++) {
        const prj_vec3 turned = prj_sub(batch->normal[i], batch->normal[found_at]);
        if (i == 0 || projector->camera.lens.perspective || !(prj_dot(turned, turned) < 1e-12f)) {
            cure = cure_at(projector, batch->position[i], batch->normal[i]);
            found_at = i;
        }
        lifted[i] = prj_add(batch->position[i], cure.lift);
        biases[i] = cure.bias;
    }
    prj_projector_lookup_many(&projector->camera, projector->v, lifted, NULL, (size_t)count, asked, NULL);
}

/* The map has its top row first, whichever way the slide's v runs. */
static inline int map_index(const slide_beam *beam, prj_vec3 at)
{
    const float size = (float)beam->shadow_size, top = beam->projector->v == PRJ_V_DOWN ? 0 : 1;
    return texel_number(top + (1 - 2 * top) * at.y, size) * beam->shadow_size + texel_number(at.x, size);
}

/* A point behind the lamp has a negative depth, so nothing in the map is nearer. */
static WIDE void test_shadows(fragments *batch, int count, const slide_beam *beam)
{
    const scene_projector *projector = beam->projector;
    const bool follows_surface = projector->shadow_slope_bias > 0 || projector->shadow_normal_offset > 0;
    ALIGNED int32_t index[MAX_FRAGMENTS];
    ALIGNED float stored[MAX_FRAGMENTS], biases[MAX_FRAGMENTS];
    prj_vec3 cured[MAX_FRAGMENTS];
    if (follows_surface)
        query_each(batch, count, projector, cured, biases);
    const prj_vec3 *asked = follows_surface ? cured : batch->slide;
    for (int i = 0; i < count; i++)
        index[i] = map_index(beam, asked[i]);
    for (int i = 0; i < count; i++)
        stored[i] = beam->shadow_map[index[i]];
    for (int i = 0; i < count; i++)
        if (!(batch->unlit[i] & (beam->careless ? PRJ_BEHIND : UINT8_MAX)) &&
            prj_in_shadow(&projector->camera, asked[i].z, stored[i],
                          follows_surface ? biases[i] : projector->shadow_bias))
            batch->unlit[i] |= IN_SHADOW;
}

/* mistaken_lookup, with its matrix built once and not for every pixel. */
static void look_up_carelessly(fragments *batch, const slide_beam *beam)
{
    for (int i = 0; i < batch->count; i++) {
        const prj_vec3 p = batch->position[i];
        const prj_vec3 at = blind_divide(prj_mat4_transform(beam->texture_from_world, (prj_vec4){p.x, p.y, p.z, 1}));
        batch->slide[i] = at;
        const bool on_slide = at.x >= 0 && at.x <= 1 && at.y >= 0 && at.y <= 1;
        batch->unlit[i] = (uint8_t)((batch->unlit[i] & beam->careless_tests) | (on_slide ? 0 : OFF_SLIDE));
    }
}

static WIDE bool any_lit(const uint8_t *unlit, int count)
{
    uint8_t least = UINT8_MAX;
    for (int i = 0; i < count; i++)
        least = MIN(least, unlit[i]);
    return least == 0;
}

static WIDE void lay_slide(fragments *batch, int count, const scene_projector *projector)
{
    ALIGNED uint32_t amounts[MAX_FRAGMENTS], colours[MAX_FRAGMENTS];
    const uint32_t opacity = amount_of(projector->opacity);
    for (int i = 0; i < count; i++) {
        batch->slide_u[i] = batch->slide[i].x;
        batch->slide_v[i] = batch->slide[i].y;
    }
    for (int i = 0; i < count; i++)
        amounts[i] = batch->unlit[i] ? 0 : opacity;
    sample_texture(projector->slide, FILTER_BILINEAR, batch->slide_u, batch->slide_v, count, colours);
    for (int i = 0; i < count; i++)
        batch->colour[i] = mix_colours(batch->colour[i], dimmed(colours[i], batch->light[i]), amounts[i]);
}

void shade_slide(fragments *batch, const slide_beam *beam)
{
    const scene_projector *projector = beam->projector;
    const int count = whole_blocks(batch->count);
    change_hands(projector->camera.convention, batch->position, count);
    change_hands(projector->camera.convention, batch->normal, count);
    prj_projector_lookup_many(&projector->camera, projector->v, batch->position,
                              beam->facing_test ? batch->normal : NULL, (size_t)count, batch->slide, batch->unlit);
    if (!beam->careless && !any_lit(batch->unlit, count))
        return;
    if (beam->shadow_map)
        test_shadows(batch, count, beam);
    if (beam->careless)
        look_up_carelessly(batch, beam);
    if (any_lit(batch->unlit, count))
        lay_slide(batch, count, projector);
}
