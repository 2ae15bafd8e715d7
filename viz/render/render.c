#include "render.h"

#include "depth_row.h"
#include "shade.h"
#include "shading.h"
#include "slide.h"

#define OPAQUE 0xFF000000u

typedef struct frame {
    fragments batch;
    const scene *world;
    prj_camera camera;
    depth_row row;
    slide_beam beam;
    int y;
    uint32_t *pixels;      /* of row y */
    pixel_record *records; /* of row y, or NULL */
    size_t sky_pixels;
} frame;

static bool is_drawable(int width, int height)
{
    return width >= 1 && width <= RENDER_MAX_SIZE && height >= 1 && height <= RENDER_MAX_SIZE;
}

/* The same view, with the target's pixels as its viewport. */
static bool fit_camera(prj_camera *fitted, const prj_camera *camera, mistake fault, int width, int height)
{
    prj_lens lens = camera->lens;
    if (lens.perspective &&
        (fault == MISTAKE_HALF_ANGLE || fault == MISTAKE_DEGREES || fault == MISTAKE_INVERSE_ASPECT))
        lens = mistaken_lens(fault, prj_lens_fov_y(lens), fabsf((lens.right - lens.left) / (lens.top - lens.bottom)),
                             lens.near_depth, lens.far_depth);
    const prj_viewport viewport = {0, 0, (float)width, (float)height};
    return prj_camera_init(fitted, camera->convention, camera->pose, lens, viewport) == PRJ_OK;
}

static WIDE void fill_pixels(uint32_t *pixels, int count, uint32_t colour)
{
    for (int i = 0; i < count; i++)
        pixels[i] = colour | OPAQUE;
}

static WIDE void copy_pixels(uint32_t *restrict pixels, int count, const uint32_t *restrict colours)
{
    for (int i = 0; i < count; i++)
        pixels[i] = colours[i] | OPAQUE;
}

static void draw_background(frame *f, int left, int right)
{
    fill_pixels(f->pixels + left, right - left, f->world->background);
    for (int x = left; f->records && x < right; x++)
        f->records[x] = (pixel_record){.object = RECORD_BACKGROUND};
}

static void draw_sky(frame *f, int left, int right)
{
    fragments *batch = &f->batch;
    for (int x = left; x < right; x += batch->count) {
        batch->count = MIN(right - x, MAX_FRAGMENTS);
        shade_sky(batch, x, f->y, &f->camera, f->world);
        copy_pixels(f->pixels + x, batch->count, batch->colour);
        f->sky_pixels += (size_t)batch->count;
        for (int i = 0; f->records && i < batch->count; i++)
            f->records[x + i] = (pixel_record){
                .object = RECORD_SKY, .position = prj_cube_direction(batch->texel[i]), .texel = batch->texel[i]};
    }
}

static void record_surface(frame *f, int left, bool takes_slide)
{
    const fragments *batch = &f->batch;
    const prj_convention hands = takes_slide ? f->world->projector.camera.convention : PRJ_OPENGL;
    for (int i = 0; i < batch->count; i++) {
        const primitive *shape = &f->row.primitives[f->row.owner[left + i]];
        pixel_record *record = &f->records[left + i];
        *record = (pixel_record){
            .object = shape->object,
            .triangle = shape->triangle,
            .position = scene_handed(hands, batch->position[i]),
            .uv = {batch->u[i], batch->v[i]},
            .lit = takes_slide && !batch->unlit[i],
        };
        if (record->lit) {
            record->slide = batch->slide[i];
            record->facing = prj_facing(&f->world->projector.camera, batch->position[i], batch->normal[i]);
        }
        if (paint_shows_sky(f->world->objects[shape->object].paint))
            record->texel = batch->texel[i];
    }
}

/* Shades the object that is nearest at `left`, for as far as it stays so and fits in a batch. Returns where it ends. */
static int draw_surface(frame *f, int left)
{
    const depth_row *row = &f->row;
    const int index = row->primitives[row->owner[left]].object, limit = MIN(left + MAX_FRAGMENTS, row->width);
    const scene_object *object = &f->world->objects[index];
    const bool takes_slide = f->world->projector.on && !object->overlay;
    const unsigned needs =
        paint_needs(object->paint) | (takes_slide ? NEEDS_GEOMETRY : 0) | (f->records ? NEEDS_UV | NEEDS_GEOMETRY : 0);

    fragments *batch = &f->batch;
    batch->count = 0;
    int x = left;
    while (x < limit && row->owner[x] != NO_OWNER && row->primitives[row->owner[x]].object == index) {
        const int end = depth_row_run_end(row, x, limit);
        fragments_append(batch, &row->primitives[row->owner[x]], x, f->y, end - x, needs);
        x = end;
    }

    shade_surface(batch, object, &f->camera, f->world->fault);
    if (takes_slide)
        shade_slide(batch, &f->beam);
    copy_pixels(f->pixels + left, batch->count, batch->colour);
    if (f->records)
        record_surface(f, left, takes_slide);
    return x;
}

static void draw_row(frame *f)
{
    const depth_row *row = &f->row;
    const sky_order sky = f->world->sky;
    const bool sky_passes = sky == SKY_LAST && mistaken_sky_passes(f->world->fault, row->far_key, row->far_key);
    if (sky == SKY_FIRST)
        draw_sky(f, 0, row->width);

    depth_row_draw(&f->row, f->y);
    for (int x = 0, end; x < row->width; x = end) {
        if (row->owner[x] != NO_OWNER) {
            end = draw_surface(f, x);
            continue;
        }
        end = depth_row_run_end(row, x, row->width);
        if (sky_passes)
            draw_sky(f, x, end);
        else if (sky != SKY_FIRST)
            draw_background(f, x, end);
    }
    for (int x = 0; f->records && x < row->width; x++)
        f->records[x].depth = clamped(row->keys[x] * row->sign, 0, 1);
}

size_t render_scene(const scene *world, const prj_camera *camera, render_target target)
{
    if (!is_drawable(target.width, target.height))
        return 0;
    frame f = {.world = world, .pixels = target.pixels, .records = target.records};
    if (!fit_camera(&f.camera, camera, world->fault, target.width, target.height)) {
        /* A doubled angle can pass 180 degrees, where there is no picture. */
        draw_background(&f, 0, target.width * target.height);
        return 0;
    }

    f.beam = slide_beam_new(world);
    if (world->projector.on && world->projector.shadow_test) {
        const int size = f.beam.shadow_size = CLAMP(world->projector.shadow_size, 1, RENDER_MAX_SIZE);
        f.beam.shadow_map = NEW(float, (size_t)(size * size));
        render_depth(world, &world->projector.camera, size, size, f.beam.shadow_map);
    }
    const primitive_list primitives = geometry_of(world, &f.camera, PASS_COLOUR);
    f.row = depth_row_new(primitives, &f.camera, world->depth_bits);
    if (!mistaken_sides(world->fault, PRJ_FAR))
        f.row.far_key = INFINITY; /* or the depth test would do the far plane's work */
    for (f.y = 0; f.y < target.height; f.y++) {
        f.pixels = target.pixels + f.y * target.width;
        f.records = target.records ? target.records + f.y * target.width : NULL;
        draw_row(&f);
    }
    depth_row_free(&f.row);
    free(primitives.items);
    free(f.beam.shadow_map);
    return f.sky_pixels;
}

void render_depth(const scene *world, const prj_camera *camera, int width, int height, float *values)
{
    prj_camera fitted;
    if (!is_drawable(width, height) || !fit_camera(&fitted, camera, MISTAKE_NONE, width, height))
        return;
    const primitive_list primitives = geometry_of(world, &fitted, PASS_SHADOW);
    depth_row row = depth_row_new(primitives, &fitted, 0);
    for (int y = 0; y < height; y++) {
        depth_row_draw(&row, y);
        depth_row_values(&row, values + y * width);
    }
    depth_row_free(&row);
    free(primitives.items);
}

bool render_can_make(mistake fault)
{
    return fault != MISTAKE_NO_DIVIDE_BACK;
}
