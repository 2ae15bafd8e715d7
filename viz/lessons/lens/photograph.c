/* The renderer draws only what a pinhole sees, and no one pinhole sees all that a fisheye does. So the picture is cut
 * into tiles. Each is rendered by a pinhole that is aimed along its rays, and each pixel then looks its ray up. */
#include "photograph.h"

#include "render/render.h"
#include "render/sample.h"

enum {
    TILE_COLUMNS = 4,
    TILE_ROWS = 3,
    WIDEST_PHOTOGRAPH = 2048
};

const prj_vec3 gate_corners[4] = {{-2.24f, 0, 1}, {-2.24f, 3, 1}, {2.24f, 3, 1}, {2.24f, 0, 1}};

scene gate_scene(void)
{
    const prj_vec3 left = gate_corners[0], right = gate_corners[3];
    const float top = gate_corners[1].y, thickness = 0.08f;
    scene world = scene_course((course_layout){6, {left, right}, {top, top}, {-1.1f, 0, 1}, 1.5f});
    for (int i = COURSE_FIRST_POST; i <= COURSE_SECOND_POST; i++) /* slim, so that an overlay's miss shows */
        world.objects[i].world_from_model.m[0] = world.objects[i].world_from_model.m[10] = thickness;
    scene_add_box(&world, (prj_vec3){0, top, left.z}, (prj_vec3){right.x + thickness, thickness, thickness},
                  TINT_STONE);
    scene_object *poster = scene_add_wall(&world, (prj_vec3){1, 1, 0.5f}, (prj_vec2){1, 1}, 0, TINT_STONE);
    poster->paint = PAINT_TEXTURE;
    poster->texture = texture_slide();
    poster->unshaded = true;
    world.sky = SKY_LAST;
    return world;
}

/* A tile's pixels, row by row, with spare room up to a whole number of MAX_FRAGMENTS. */
typedef struct tile {
    int width, height;
    size_t count;
    prj_vec2 *pixels;
    prj_vec3 *rays; /* NaN where the picture is blank */
    uint32_t *colours;
} tile;

/* A straightened picture has a pinhole's rays, but only those that the photograph caught. */
static void straighten_rays(const tile *t, const real_camera *camera)
{
    const prj_distortion none = radial_bend(0, 0);
    prj_distorted_ray_many(&camera->pinhole, &none, t->pixels, t->count, t->rays);
    AUTO_FREE uint8_t *outside = NEW(uint8_t, t->count);
    const prj_points rays = {.floats = &t->rays->x, .count = t->count};
    if (prj_project_distorted_points(&camera->pinhole, &camera->bend, rays, t->pixels, outside) != PRJ_OK)
        bug("a tile's rays are refused");
    for (size_t i = 0; i < t->count; i++)
        t->rays[i].x = outside[i] ? NAN : t->rays[i].x;
}

/* Zero if the tile has no rays. */
static prj_vec3 mean_ray(const tile *t)
{
    prj_vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < t->count; i++)
        if (!isnan(t->rays[i].x))
            sum = prj_add(sum, t->rays[i]);
    return sum;
}

static prj_viewport bounds_of(const prj_vec3 *points, size_t count)
{
    prj_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (const prj_vec3 *p = points; p < points + count; p++) { /* in this order, MIN and MAX pass over a NaN */
        low = (prj_vec2){MIN(p->x, low.x), MIN(p->y, low.y)};
        high = (prj_vec2){MAX(p->x, high.x), MAX(p->y, high.y)};
    }
    const float margin = 0.01f * fmaxf(high.x - low.x, high.y - low.y) + 1e-4f;
    return (prj_viewport){low.x - margin, low.y - margin, high.x - low.x + 2 * margin, high.y - low.y + 2 * margin};
}

/* Leaves each ray as the place where it crosses the pinhole's image plane. False if the tile is all blank. */
static bool colour_tile(const tile *t, const scene *world, prj_pose pose, double samples_a_side)
{
    const float near_depth = 0.1f, far_depth = 100;
    const prj_viewport unit_square = {-1, -1, 2, 2}; /* so that a window position is a point of the plane at depth 1 */
    prj_pose aim = {.forward = mean_ray(t), .up = pose.up};
    prj_camera pinhole;
    if (prj_camera_init(&pinhole, PRJ_OPENGL, aim, prj_lens_focal(1, 2, 2, near_depth, far_depth), unit_square) !=
        PRJ_OK)
        return false;
    prj_project_many(&pinhole, t->rays, t->count, t->rays, NULL);

    const prj_viewport seen = bounds_of(t->rays, t->count);
    const prj_lens lens = prj_lens_frustum(seen.x, seen.x + seen.width, seen.y, seen.y + seen.height, 1, far_depth);
    aim.eye = pose.eye;
    if (prj_camera_init(&pinhole, PRJ_OPENGL, aim, prj_lens_with_depths(lens, near_depth, far_depth), unit_square) !=
        PRJ_OK)
        return false;
    const int width = MAX((int)(samples_a_side * t->width), 2), height = MAX((int)(samples_a_side * t->height), 2);
    AUTO_FREE uint32_t *rendered = NEW(uint32_t, (size_t)width * (size_t)height);
    render_scene(world, &pinhole, (render_target){width, height, rendered, NULL});

    for (size_t first = 0; first < t->count; first += MAX_FRAGMENTS) {
        float u[MAX_FRAGMENTS], v[MAX_FRAGMENTS];
        for (size_t i = 0; i < MAX_FRAGMENTS; i++) {
            u[i] = (t->rays[first + i].x - seen.x) / seen.width;
            v[i] = 1 - (t->rays[first + i].y - seen.y) / seen.height;
        }
        sample_texture((texture){width, height, rendered}, FILTER_BILINEAR, u, v, MAX_FRAGMENTS, t->colours + first);
    }
    return true;
}

static tile tile_new(canvas *c, box area)
{
    const double density = fmin(c->hurried ? c->scale / 2 : c->scale, (double)WIDEST_PHOTOGRAPH / area.width);
    tile t = {.width = MAX((int)ceil(area.width * density / (double)TILE_COLUMNS), 1),
              .height = MAX((int)ceil(area.height * density / (double)TILE_ROWS), 1)};
    t.count = (size_t)t.width * (size_t)t.height;
    t.pixels = canvas_keep(c, NEW(prj_vec2, t.count));
    t.rays = canvas_keep(c, NEW_ZEROED(prj_vec3, t.count + MAX_FRAGMENTS));
    t.colours = canvas_keep(c, NEW_ZEROED(uint32_t, t.count + MAX_FRAGMENTS));
    return t;
}

void photograph_draw(const pane *p, const real_camera *camera, bool straightened)
{
    canvas *c = p->c;
    if (c->blind)
        return;
    const scene world = gate_scene();
    const tile t = tile_new(c, p->area);
    const int width = TILE_COLUMNS * t.width, height = TILE_ROWS * t.height;
    const prj_vec2 pitch = {camera->pinhole.viewport.width / (float)width,
                            camera->pinhole.viewport.height / (float)height};
    const uint32_t blank = 0xff000000 | theme_colour(c->dark, INK_PANEL);
    AUTO_FREE uint32_t *picture = NEW(uint32_t, (size_t)width * (size_t)height);

    /* At the origin, a ray's direction is also a point on it. */
    real_camera turned = *camera;
    const prj_pose pose = camera->pinhole.pose;
    turned.pinhole = sure_camera(PRJ_OPENGL, (prj_pose){.forward = pose.forward, .up = pose.up}, camera->pinhole.lens,
                                 camera->pinhole.viewport);

    for (int number = 0; number < TILE_COLUMNS * TILE_ROWS; number++) {
        const int left = number % TILE_COLUMNS * t.width, top = number / TILE_COLUMNS * t.height;
        for (int y = 0; y < t.height; y++)
            for (int x = 0; x < t.width; x++)
                t.pixels[y * t.width + x] =
                    (prj_vec2){((float)(left + x) + 0.5f) * pitch.x - 0.5f, ((float)(top + y) + 0.5f) * pitch.y - 0.5f};
        if (straightened)
            straighten_rays(&t, &turned);
        else
            prj_distorted_ray_many(&turned.pinhole, &turned.bend, t.pixels, t.count, t.rays);

        /* Four samples to a pixel smooth the edges, unless the pixels are small already. */
        const bool any = colour_tile(&t, &world, pose, c->scale < 1.75 ? 2 : 1.25);
        for (int y = 0; y < t.height; y++)
            for (int x = 0, i = y * t.width; x < t.width; x++, i++)
                picture[(top + y) * width + left + x] = any && !isnan(t.rays[i].x) ? t.colours[i] : blank;
    }
    draw_pixels(c, p->area, picture, width, height, true);
    dim_daylight(c, p->area);
    draw_box(c, p->area, 0, HAIRLINE(INK_GRID));
    if (!straightened && isnan(ray_of(camera, pt(0, 0)).x) && p->area.width > 200 && p->area.height > 100)
        pane_label(p, pt(0, 0), RIGHT_OF | BELOW, INK_MUTED, _("no ray"));
}
