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

/* A picture in the making. */
typedef struct film {
    scene world;
    prj_vec3 eye;
    real_camera camera;          /* moved to the origin, where a ray's direction is also a point on it */
    const prj_distortion *shown; /* the camera's bend, or none if the picture is straightened */
    double samples_a_side;
    int width, height;
    uint32_t *pixels, blank;
} film;

typedef struct tile {
    int left, top, width, height;
    size_t count;
    prj_vec3 *rays; /* row by row, and NaN where the picture is blank; with MAX_FRAGMENTS to spare */
} tile;

static void find_rays(const film *f, const tile *t)
{
    const prj_camera *pinhole = &f->camera.pinhole;
    const prj_vec2 pitch = {pinhole->viewport.width / (float)f->width, pinhole->viewport.height / (float)f->height};
    AUTO_FREE prj_vec2 *pixels = NEW(prj_vec2, t->count);
    prj_vec2 *pixel = pixels;
    for (int y = t->top; y < t->top + t->height; y++)
        for (int x = t->left; x < t->left + t->width; x++)
            *pixel++ = (prj_vec2){((float)x + 0.5f) * pitch.x - 0.5f, ((float)y + 0.5f) * pitch.y - 0.5f};
    prj_distorted_ray_many(pinhole, f->shown, pixels, t->count, t->rays);
    if (f->shown == &f->camera.bend)
        return;

    /* A straightened picture has only the rays that the photograph caught. */
    AUTO_FREE uint8_t *outside = NEW(uint8_t, t->count);
    const prj_points rays = {.floats = &t->rays->x, .count = t->count};
    if (prj_project_distorted_points(pinhole, &f->camera.bend, rays, pixels, outside) != PRJ_OK)
        bug("a tile's rays are refused");
    for (size_t i = 0; i < t->count; i++)
        if (outside[i])
            t->rays[i].x = NAN;
}

/* Zero if the tile has no rays. */
static prj_vec3 mean_ray(const tile *t)
{
    prj_vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < t->count; i += 7) /* a sample is enough */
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

/* Makes the pinhole that just sees a tile, and turns each ray into its place in `*seen`, the part of the plane at depth
 * 1 that the pinhole covers. False if the tile has no rays. */
static bool aim_at_tile(const film *f, const tile *t, prj_camera *pinhole, prj_viewport *seen)
{
    const float near_depth = 0.1f, far_depth = 100;
    const prj_viewport plane = {-1, -1, 2, 2};
    prj_pose aim = {.forward = mean_ray(t), .up = f->camera.pinhole.pose.up};
    if (prj_camera_init(pinhole, PRJ_OPENGL, aim, prj_lens_focal(1, 2, 2, near_depth, far_depth), plane) != PRJ_OK)
        return false;
    prj_project_many(pinhole, t->rays, t->count, t->rays, NULL);
    *seen = bounds_of(t->rays, t->count);
    const prj_lens lens =
        prj_lens_frustum(seen->x, seen->x + seen->width, seen->y, seen->y + seen->height, 1, far_depth);
    aim.eye = f->eye;
    return prj_camera_init(pinhole, PRJ_OPENGL, aim, prj_lens_with_depths(lens, near_depth, far_depth), plane) ==
           PRJ_OK;
}

static void look_up_row(const film *f, texture rendered, prj_viewport seen, const prj_vec3 *at, int count,
                        uint32_t *row)
{
    const prj_vec2 per_side = {1 / seen.width, 1 / seen.height};
    for (int first = 0; first < count; first += MAX_FRAGMENTS) {
        const int run = MIN(count - first, MAX_FRAGMENTS);
        float u[MAX_FRAGMENTS], v[MAX_FRAGMENTS];
        uint32_t colours[MAX_FRAGMENTS];
        for (int i = 0; i < whole_blocks(run); i++) {
            u[i] = (at[first + i].x - seen.x) * per_side.x;
            v[i] = 1 - (at[first + i].y - seen.y) * per_side.y;
        }
        sample_texture(rendered, FILTER_BILINEAR, u, v, whole_blocks(run), colours);
        const uint32_t blank = f->blank;
        for (int i = 0; i < run; i++)
            row[first + i] = isnan(u[i]) ? blank : colours[i];
    }
}

static void expose_tile(const film *f, const tile *t)
{
    prj_camera pinhole;
    prj_viewport seen;
    find_rays(f, t);
    if (!aim_at_tile(f, t, &pinhole, &seen))
        return;
    const int width = MAX((int)(f->samples_a_side * t->width), 2),
              height = MAX((int)(f->samples_a_side * t->height), 2);
    AUTO_FREE uint32_t *rendered = NEW(uint32_t, (size_t)width * (size_t)height);
    render_scene(&f->world, &pinhole, (render_target){width, height, rendered, NULL});
    for (int y = 0; y < t->height; y++)
        look_up_row(f, (texture){width, height, rendered}, seen, t->rays + y * t->width, t->width,
                    f->pixels + (t->top + y) * f->width + t->left);
}

static void expose(const film *f)
{
    const size_t largest = (size_t)(f->width / TILE_COLUMNS + 1) * (size_t)(f->height / TILE_ROWS + 1);
    AUTO_FREE prj_vec3 *rays = NEW_ZEROED(prj_vec3, largest + MAX_FRAGMENTS);
    for (int i = 0; i < f->width * f->height; i++)
        f->pixels[i] = f->blank;
    for (int row = 0; row < TILE_ROWS; row++)
        for (int column = 0; column < TILE_COLUMNS; column++) {
            tile t = {.left = column * f->width / TILE_COLUMNS, .top = row * f->height / TILE_ROWS, .rays = rays};
            t.width = (column + 1) * f->width / TILE_COLUMNS - t.left;
            t.height = (row + 1) * f->height / TILE_ROWS - t.top;
            t.count = (size_t)t.width * (size_t)t.height;
            expose_tile(f, &t);
        }
}

texture photograph_take(const pane *p, const real_camera *camera, bool straightened)
{
    canvas *c = p->c;
    if (c->blind)
        return (texture){0};

    /* The picture has the device's own pixels, since stretching it would cost more than making it. More samples than
     * pixels smooth the edges. */
    const double density = fmin(c->hurried ? c->scale / 2 : c->scale, (double)WIDEST_PHOTOGRAPH / p->area.width);
    const prj_pose pose = camera->pinhole.pose;
    const prj_distortion none = radial_bend(0, 0);
    film f = {
        .world = gate_scene(),
        .eye = pose.eye,
        .camera = {sure_camera(PRJ_OPENGL, (prj_pose){.forward = pose.forward, .up = pose.up}, camera->pinhole.lens,
                               camera->pinhole.viewport),
                   camera->bend},
        .shown = straightened ? &none : &f.camera.bend,
        .samples_a_side = c->scale < 1.75 ? (c->hurried ? 1.5 : 2) : 1,
        .width = MAX((int)round(p->area.width * density), TILE_COLUMNS),
        .height = MAX((int)round(p->area.height * density), TILE_ROWS),
        .blank = 0xff000000 | theme_colour(c->dark, INK_PANEL),
    };
    f.pixels = canvas_keep(c, NEW(uint32_t, (size_t)f.width * (size_t)f.height));
    expose(&f);
    return (texture){f.width, f.height, f.pixels};
}

void photograph_show(const pane *p, texture taken)
{
    if (!taken.pixels)
        return;
    draw_pixels(p->c, p->area, taken.pixels, taken.width, taken.height, true);
    dim_daylight(p->c, p->area);
    draw_box(p->c, p->area, 0, HAIRLINE(INK_GRID));
}

texture photograph_draw(const pane *p, const real_camera *camera)
{
    const texture taken = photograph_take(p, camera, false);
    photograph_show(p, taken);

    /* The corner that is furthest from the principal point goes blank first. */
    const prj_viewport size = camera->pinhole.viewport;
    const point axis = pixel_of(camera, prj_add(camera->pinhole.pose.eye, camera->pinhole.pose.forward));
    const bool left = axis.x > size.width / 2 - 1, top = axis.y > size.height / 2 - 1;
    const point corner = {left ? 0 : size.width - 1, top ? 0 : size.height - 1};
    if (isnan(ray_of(camera, corner).x))
        pane_label(p, corner, (left ? RIGHT_OF : LEFT_OF) | (top ? BELOW : ABOVE), INK_MUTED, _("no ray"));
    return taken;
}
