#include "geometry.h"

#include "shading.h"

#include <string.h>

enum {
    PICTURE_SIDES = PRJ_LEFT | PRJ_RIGHT | PRJ_BOTTOM | PRJ_TOP
};

/* What all the triangles of one object share. */
typedef struct draw_call {
    const prj_camera *camera;
    const scene_object *object;
    int index;
    mistake fault;
    bool two_sided;
    bool front_is_clockwise;
    prj_mat4 clip_from_model, normal_matrix;
    primitive_list *primitives;
} draw_call;

static prj_vec3 transform(const prj_mat4 *matrix, prj_vec3 v, float w)
{
    const prj_vec4 product = prj_mat4_transform(*matrix, (prj_vec4){v.x, v.y, v.z, w});
    return (prj_vec3){product.x, product.y, product.z};
}

static prj_vec4 clip_of(const draw_call *call, prj_vec3 position)
{
    const prj_vec4 clip = prj_mat4_transform(call->clip_from_model, (prj_vec4){position.x, position.y, position.z, 1});
    if (mistaken_sides(call->fault, PRJ_NEAR))
        return clip;

    /* The divide comes first. Scaling back by |w| leaves the point where it landed, and lets it be interpolated. */
    const prj_vec3 landed = prj_scale(blind_divide(clip), fabsf(clip.w));
    return (prj_vec4){landed.x, landed.y, landed.z, fabsf(clip.w)};
}

/* The vertex shader. */
static prj_vertex shade_vertex(const draw_call *call, const mesh_vertex *vertex)
{
    const scene_object *object = call->object;
    const prj_vec3 position = transform(&object->world_from_model, vertex->position, 1);
    const prj_vec3 turned = transform(&call->normal_matrix, vertex->normal, 0);
    const float length = sqrtf(prj_dot(turned, turned));
    const prj_vec3 normal = prj_scale(turned, length > 0 ? 1 / length : 0);
    const float uv_w = vertex->uv_w > 0 ? vertex->uv_w : 1;
    return (prj_vertex){clip_of(call, vertex->position),
                        {position.x, position.y, position.z, normal.x, normal.y, normal.z,
                         vertex->uv.x * object->uv_scale.x * uv_w, vertex->uv.y * object->uv_scale.y * uv_w, uv_w}};
}

/* From corners that are not snapped, so that the subpixel grid decides coverage alone. */
static void fill_planes(primitive *shape, const prj_vec2 at[3], const float depths[3])
{
    const double area = ((double)at[1].x - at[0].x) * ((double)at[2].y - at[0].y) -
                        ((double)at[1].y - at[0].y) * ((double)at[2].x - at[0].x);
    shape->depth = (screen_plane){depths[0], 0, 0};
    for (int i = 0; i < 3; i++) {
        const prj_vec2 from = at[(i + 1) % 3], to = at[(i + 2) % 3];
        const double per_x = ((double)from.y - to.y) / area, per_y = ((double)to.x - from.x) / area;
        const screen_plane weight = {per_x * (0.5 - from.x) + per_y * (0.5 - from.y), per_x, per_y};
        shape->weights[i] = area != 0 ? weight : (screen_plane){1.0 / 3, 0, 0};

        const double rise = (double)depths[i] - depths[0];
        shape->depth.at_origin += rise * shape->weights[i].at_origin;
        shape->depth.per_x += rise * shape->weights[i].per_x;
        shape->depth.per_y += rise * shape->weights[i].per_y;
    }
}

/* The back of a surface has the opposite normal. */
static void fill_varyings(float varyings[VARYING_COUNT], const draw_call *call, const prj_vertex *vertex, bool front)
{
    memcpy(varyings, vertex->attributes, sizeof vertex->attributes);
    float *normal = &varyings[VARYING_NORMAL];
    for (int i = 0; i < 3 && !front; i++)
        normal[i] = -normal[i];
    varyings[VARYING_LIGHT] =
        call->object->unshaded ? 1 : brightness_facing((prj_vec3){normal[0], normal[1], normal[2]});
}

/* `pixels` holds x and y from the top left of the picture, and the depth buffer value. */
static void emit(const draw_call *call, int triangle, const prj_vertex *const vertices[3], const prj_vec3 pixels[3])
{
    const prj_vec2 at[3] = {{pixels[0].x, pixels[0].y}, {pixels[1].x, pixels[1].y}, {pixels[2].x, pixels[2].y}};
    primitive shape;
    if (!raster_triangle_init(&shape.outline, at))
        return;
    const bool front = shape.outline.clockwise == call->front_is_clockwise;
    if (!front && !call->two_sided)
        return;

    fill_planes(&shape, at, (float[]){pixels[0].z, pixels[1].z, pixels[2].z});
    for (int i = 0; i < 3; i++)
        fill_varyings(shape.varyings[i], call, vertices[i], front);
    shape.w = (prj_vec3){mistaken_w(call->fault, vertices[0]->clip.w), mistaken_w(call->fault, vertices[1]->clip.w),
                         mistaken_w(call->fault, vertices[2]->clip.w)};
    shape.object = call->index;
    shape.triangle = triangle;
    APPEND(call->primitives->items, call->primitives->count, shape);
}

static prj_vec3 pixel_from_window(const prj_camera *camera, prj_vec3 window)
{
    const prj_vec2 pixel = prj_pixel_from_window(camera, (prj_vec2){window.x, window.y});
    return (prj_vec3){pixel.x + 0.5f, pixel.y + 0.5f, window.z};
}

static void draw_triangle(const draw_call *call, int triangle)
{
    prj_polygon polygon;
    polygon.count = 3;
    for (int i = 0; i < 3; i++)
        polygon.vertices[i] = shade_vertex(call, &call->object->mesh.vertices[3 * triangle + i]);
    if (call->fault == MISTAKE_DROPPED_WHOLE &&
        mistaken_clip_near(call->fault, call->camera->convention, &polygon) != PRJ_OK)
        return;
    const unsigned sides = PICTURE_SIDES | mistaken_sides(call->fault, PRJ_NEAR | PRJ_FAR);
    if (prj_clip_polygon(call->camera->convention, sides, &polygon) != PRJ_OK)
        return;

    prj_vec3 pixels[PRJ_POLYGON_VERTICES];
    for (size_t i = 0; i < polygon.count; i++) {
        prj_vec3 ndc;
        if (prj_ndc_from_clip(polygon.vertices[i].clip, &ndc) != PRJ_OK)
            return;
        pixels[i] = pixel_from_window(call->camera, prj_window_from_ndc(call->camera, ndc));
    }
    const prj_vertex *fan = polygon.vertices;
    for (size_t i = 2; i < polygon.count; i++)
        emit(call, triangle, (const prj_vertex *[]){fan, fan + i - 1, fan + i},
             (prj_vec3[]){pixels[0], pixels[i - 1], pixels[i]});
}

/* False if the screen formula cannot express the camera's lens, which it can if that is centred and perspective. */
static bool screen_of(const prj_camera *camera, prj_screen *screen)
{
    const prj_lens lens = camera->lens;
    return lens.perspective && lens.left == -lens.right && lens.bottom == -lens.top && lens.right > 0 && lens.top > 0 &&
           prj_screen_init(screen, camera->viewport.width, camera->viewport.height, prj_lens_fov_x(lens) / 2,
                           prj_lens_fov_y(lens) / 2) == PRJ_OK;
}

static void draw_dot(const draw_call *call, int dot, const prj_screen *screen)
{
    const prj_camera *camera = call->camera;
    prj_vertex vertex = shade_vertex(call, &call->object->mesh.vertices[dot]);
    vertex.clip.w = 1; /* a dot lies flat on the screen */
    const float *position = &vertex.attributes[VARYING_POSITION];
    const prj_vec3 point = scene_handed(camera->convention, (prj_vec3){position[0], position[1], position[2]});
    const prj_projected seen = prj_project(camera, point);
    if (seen.outside)
        return;

    prj_vec3 centre = pixel_from_window(camera, seen.window);
    if (screen) {
        const prj_vec3 view = prj_view_from_world(camera, point);
        const prj_vec3 uv =
            mistaken_screen_project(call->fault, screen, (prj_vec3){view.x, -view.y, fabsf(view.z)}).window;
        centre = (prj_vec3){uv.x, uv.y, centre.z};
    }
    const float half = call->object->dot_size / 2;
    const prj_vec3 first = {centre.x - half, centre.y - half, centre.z};
    const prj_vec3 last = {centre.x + half, centre.y + half, centre.z};
    const prj_vertex *const same[3] = {&vertex, &vertex, &vertex};
    emit(call, dot, same, (prj_vec3[]){first, {first.x, last.y, centre.z}, last});
    emit(call, dot, same, (prj_vec3[]){first, last, {last.x, first.y, centre.z}});
}

static prj_mat4 clip_from_model(mistake fault, bool by_matrices, const prj_camera *camera, prj_mat4 scene_from_model)
{
    const prj_mat4 world_from_model = prj_mat4_multiply(scene_handed_matrix(camera->convention), scene_from_model);
    if (fault == MISTAKE_NONE)
        return by_matrices ? prj_mat4_multiply(camera->clip_from_world, world_from_model)
                           : prj_clip_from_model(camera, world_from_model);
    return prj_mat4_multiply(mistaken_projection(fault, camera),
                             prj_mat4_multiply(mistaken_view(fault, camera), world_from_model));
}

static void draw_object(const draw_call *call)
{
    const int count = (int)call->object->mesh.count;
    if (call->object->dot_size > 0) {
        prj_screen screen;
        const bool has_screen = screen_of(call->camera, &screen);
        for (int dot = 0; dot < count; dot++)
            draw_dot(call, dot, has_screen ? &screen : NULL);
    } else {
        for (int triangle = 0; triangle < count / 3; triangle++)
            draw_triangle(call, triangle);
    }
}

primitive_list geometry_of(const scene *world, const prj_camera *camera, geometry_pass pass)
{
    primitive_list primitives = {0};
    const mistake fault = pass == PASS_COLOUR ? world->fault : MISTAKE_NONE;
    for (int index = 0; index < world->object_count; index++) {
        const scene_object *object = &world->objects[index];
        if (pass == PASS_SHADOW && object->overlay)
            continue;
        draw_object(&(draw_call){
            .camera = camera,
            .object = object,
            .index = index,
            .fault = fault,
            .two_sided = object->two_sided || pass == PASS_SHADOW,
            .front_is_clockwise = object->dot_size <= 0 && front_is_clockwise(object, camera->lens),
            .clip_from_model = clip_from_model(fault, world->by_matrices, camera, object->world_from_model),
            .normal_matrix = normal_matrix(object),
            .primitives = &primitives,
        });
    }
    return primitives;
}
