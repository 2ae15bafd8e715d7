#include "shade.h"

#include "sample.h"
#include "shading.h"

unsigned paint_needs(surface_paint paint)
{
    if (paint_shows_sky(paint))
        return NEEDS_GEOMETRY;
    if (paint == PAINT_CHEQUER)
        return NEEDS_UV | NEEDS_FOOTPRINT;
    return paint == PAINT_TINT ? 0 : NEEDS_UV;
}

/* A wave that is 1 on 0..1 and -1 on 1..2, averaged over a footprint. It fades out as that grows from one square to
 * two, where the true average is 0. */
PER_PIXEL float square_wave(float at, float footprint)
{
    const float from_crest = at - 0.5f - 2 * rintf((at - 0.5f) / 2);
    const float inside = 0.5f - fabsf(from_crest);
    return clamped(2 * inside / (footprint + 1e-6f), -1, 1) * clamped(2 - footprint, 0, 1);
}

static WIDE void paint_tint(fragments *batch, int count, uint32_t tint)
{
    for (int i = 0; i < count; i++)
        batch->colour[i] = dimmed(tint, batch->light[i]);
}

static WIDE void paint_chequer(fragments *batch, int count, uint32_t tint)
{
    for (int i = 0; i < count; i++) {
        const float wave =
            square_wave(batch->u[i], batch->u_footprint[i]) * square_wave(batch->v[i], batch->v_footprint[i]);
        batch->colour[i] = dimmed(tint, batch->light[i] * (1 - CHEQUER_CONTRAST / 2 * (1 - wave)));
    }
}

static WIDE void paint_stripes(fragments *batch, int count, uint32_t tint)
{
    for (int i = 0; i < count; i++) {
        const float ramp = batch->u[i] - floorf(batch->u[i]);
        batch->colour[i] = dimmed(tint, batch->light[i] * (1 - STRIPE_CONTRAST * (1 - ramp)));
    }
}

static WIDE void apply_light(fragments *batch, int count)
{
    for (int i = 0; i < count; i++)
        batch->colour[i] = dimmed(batch->colour[i], batch->light[i]);
}

static void look_at_sky(fragments *batch, const prj_vec3 *directions, int count, mistake fault)
{
    if (fault == MISTAKE_MIRRORED_CUBE) {
        for (int i = 0; i < count; i++)
            batch->texel[i] = mistaken_cube_lookup(fault, directions[i]);
    } else {
        prj_cube_lookup_many(directions, (size_t)count, batch->texel);
    }
    sample_sky(batch->texel, count, batch->colour);
}

static WIDE void trace_rays(const fragments *batch, int count, const prj_camera *camera, bool bounce,
                            prj_vec3 *restrict directions)
{
    const prj_camera viewer = *camera; /* a copy, which no store in the loop can seem to change */
    for (int i = 0; i < count; i++)
        set_vector(&directions[i], scene_ray_through(&viewer, batch->position[i]));
    if (bounce)
        for (int i = 0; i < count; i++)
            set_vector(&directions[i], prj_reflect(directions[i], batch->normal[i]));
}

void shade_surface(fragments *batch, const scene_object *object, const prj_camera *camera, mistake fault)
{
    const int count = whole_blocks(batch->count);
    ALIGNED prj_vec3 directions[MAX_FRAGMENTS];
    switch (object->paint) {
    case PAINT_TINT:
        paint_tint(batch, count, object->tint);
        return;
    case PAINT_CHEQUER:
        paint_chequer(batch, count, object->tint);
        return;
    case PAINT_STRIPES:
        paint_stripes(batch, count, object->tint);
        return;
    case PAINT_TEXTURE:
        sample_texture(object->texture, object->filter, batch->u, batch->v, count, batch->colour);
        break;
    case PAINT_MIRROR:
    case PAINT_SKY:
        trace_rays(batch, count, camera, object->paint == PAINT_MIRROR, directions);
        look_at_sky(batch, directions, count, fault);
        break;
    case PAINT_SKY_LIGHT:
        look_at_sky(batch, batch->normal, count, fault);
        break;
    }
    apply_light(batch, count);
}

static WIDE void fill_row(prj_vec2 first, int count, prj_vec2 *windows)
{
    for (int i = 0; i < count; i++) {
        windows[i].x = first.x + (float)i;
        windows[i].y = first.y;
    }
}

static void directions_by_matrix(const prj_camera *camera, const prj_vec2 *windows, int count, prj_vec3 *directions)
{
    const prj_mat4 sky = prj_sky_matrix(camera);
    for (int i = 0; i < count; i++) {
        const prj_vec3 ndc = prj_ndc_from_window(camera, (prj_vec3){windows[i].x, windows[i].y, 0.5f});
        const prj_vec4 direction = prj_mat4_transform(sky, (prj_vec4){ndc.x, ndc.y, ndc.z, 1});
        directions[i] = (prj_vec3){direction.x, direction.y, direction.z};
    }
}

void shade_sky(fragments *batch, int x, int y, const prj_camera *camera, const scene *world)
{
    const mistake fault = world->fault;
    const int count = whole_blocks(batch->count);
    ALIGNED prj_vec2 windows[MAX_FRAGMENTS];
    ALIGNED prj_vec3 directions[MAX_FRAGMENTS];
    fill_row(prj_window_from_pixel(camera, (prj_vec2){(float)x, (float)y}), count, windows);
    if (fault == MISTAKE_SLIDING_SKY) {
        for (int i = 0; i < count; i++)
            directions[i] = mistaken_sky_direction(fault, camera, windows[i]);
    } else if (world->by_matrices) {
        directions_by_matrix(camera, windows, count, directions);
    } else {
        prj_sky_direction_many(camera, windows, (size_t)count, directions);
    }
    change_hands(camera->convention, directions, count);
    look_at_sky(batch, directions, count, fault);
}
