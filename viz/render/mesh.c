#include "mesh.h"

#include "base/base.h"

enum {
    SPHERE_SLICES = 40,
    SPHERE_STACKS = 20,
    MARK_FACE_TRIANGLES = MARK_CORNERS - 2
};

static const int quad_order[6] = {0, 1, 2, 0, 2, 3};

const prj_vec2 mark_outline[MARK_CORNERS] = {
    {-0.26f, 0}, {0.06f, 0}, {0.06f, 0.52f}, {0.66f, 0.76f}, {0.06f, 1}, {-0.06f, 1}, {-0.06f, 0.12f}, {-0.26f, 0.12f},
};

mesh mesh_quad(const prj_vec3 corners[4], mesh_vertex storage[6])
{
    static const prj_vec2 uvs[4] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    const prj_vec3 normal = prj_normalize(prj_cross(prj_sub(corners[2], corners[0]), prj_sub(corners[3], corners[1])));
    for (int i = 0; i < 6; i++)
        storage[i] = (mesh_vertex){.position = corners[quad_order[i]], .normal = normal, .uv = uvs[quad_order[i]]};
    return (mesh){storage, 6};
}

static void build_square(prj_vec3 centre, prj_vec3 right, prj_vec3 up, mesh_vertex storage[6])
{
    const prj_vec3 bottom = prj_sub(centre, up), top = prj_add(centre, up);
    mesh_quad((prj_vec3[]){prj_sub(bottom, right), prj_add(bottom, right), prj_add(top, right), prj_sub(top, right)},
              storage);
}

static void build_box(mesh_vertex *vertices)
{
    static const prj_vec3 normals[6] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    for (int face = 0; face < 6; face++) {
        const prj_vec3 normal = normals[face], up = {0, 1 - fabsf(normal.y), -normal.y};
        build_square(normal, prj_cross(up, normal), up, vertices + 6 * face);
    }
}

/* The seam and the poles repeat their positions exactly, so that the surface is closed. */
static mesh_vertex sphere_vertex(int slice, int stack)
{
    const double around = 2 * PRJ_PI * (slice % SPHERE_SLICES) / (double)SPHERE_SLICES,
                 down = PRJ_PI * stack / (double)SPHERE_STACKS;
    const double radius = stack % SPHERE_STACKS ? sin(down) : 0;
    const prj_vec3 point = {(float)(-radius * sin(around)), (float)cos(down), (float)(-radius * cos(around))};
    const prj_vec2 uv = {(float)slice / (float)SPHERE_SLICES, (float)stack / (float)SPHERE_STACKS};
    return (mesh_vertex){.position = point, .normal = point, .uv = uv};
}

static void build_sphere(mesh_vertex *vertices)
{
    for (int stack = 0; stack < SPHERE_STACKS; stack++) {
        for (int slice = 0; slice < SPHERE_SLICES; slice++) {
            const mesh_vertex corners[4] = {sphere_vertex(slice, stack + 1), sphere_vertex(slice + 1, stack + 1),
                                            sphere_vertex(slice + 1, stack), sphere_vertex(slice, stack)};
            for (int i = 0; i < 6; i++)
                *vertices++ = corners[quad_order[i]];
        }
    }
}

static prj_vec3 mark_corner(int corner, float side)
{
    const prj_vec2 point = mark_outline[corner % MARK_CORNERS];
    return (prj_vec3){point.x, point.y, 0.05f * side};
}

static void build_mark(mesh_vertex *vertices)
{
    static const int face[3 * MARK_FACE_TRIANGLES] = {0, 1, 6, 0, 6, 7, 1, 2, 6, 2, 5, 6, 2, 4, 5, 2, 3, 4};
    for (int side = 1; side >= -1; side -= 2) {
        for (int i = 0; i < 3 * MARK_FACE_TRIANGLES; i++) {
            const prj_vec3 point = mark_corner(face[side > 0 ? i : 3 * MARK_FACE_TRIANGLES - 1 - i], (float)side);
            *vertices++ = (mesh_vertex){point, {0, 0, (float)side}, {point.x + 0.3f, 1 - point.y}, 0};
        }
    }
    for (int i = 0; i < MARK_CORNERS; i++)
        mesh_quad((prj_vec3[]){mark_corner(i, 1), mark_corner(i, -1), mark_corner(i + 1, -1), mark_corner(i + 1, 1)},
                  vertices + 6 * i);
}

static struct {
    mesh_vertex floor[6], wall[6], box[36];
    mesh_vertex sphere[6 * SPHERE_SLICES * SPHERE_STACKS];
    mesh_vertex mark[6 * MARK_FACE_TRIANGLES + 6 * MARK_CORNERS];
} shapes;

static void build_shapes(void)
{
    build_square((prj_vec3){0, 0, 0}, (prj_vec3){1, 0, 0}, (prj_vec3){0, 0, -1}, shapes.floor);
    build_square((prj_vec3){0, 0, 0}, (prj_vec3){1, 0, 0}, (prj_vec3){0, 1, 0}, shapes.wall);
    build_box(shapes.box);
    build_sphere(shapes.sphere);
    build_mark(shapes.mark);
}

static mesh built_in(const mesh_vertex *vertices, size_t count)
{
    static bool built;
    if (!built)
        build_shapes();
    built = true;
    return (mesh){vertices, count};
}

mesh mesh_floor(void)
{
    return built_in(shapes.floor, COUNT_OF(shapes.floor));
}

mesh mesh_wall(void)
{
    return built_in(shapes.wall, COUNT_OF(shapes.wall));
}

mesh mesh_box(void)
{
    return built_in(shapes.box, COUNT_OF(shapes.box));
}

mesh mesh_sphere(void)
{
    return built_in(shapes.sphere, COUNT_OF(shapes.sphere));
}

mesh mesh_mark(void)
{
    return built_in(shapes.mark, COUNT_OF(shapes.mark));
}
