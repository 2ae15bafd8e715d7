/* Private: from a scene's objects to triangles on the screen. */
#ifndef VIZ_RENDER_GEOMETRY_H
#define VIZ_RENDER_GEOMETRY_H

#include "base/base.h"
#include "raster.h"
#include "scene.h"

/* Where each varying lies in a prj_vertex's attributes. */
enum {
    VARYING_POSITION = 0,
    VARYING_NORMAL = 3,
    VARYING_U = 6, /* u and v are multiplied by the mesh's uv_w */
    VARYING_V,
    VARYING_UV_W,
    VARYING_LIGHT,
    VARYING_COUNT = PRJ_VERTEX_ATTRIBUTES
};

/* A quantity that varies evenly across the screen. Its origin is the centre of pixel (0, 0). */
typedef struct screen_plane {
    double at_origin, per_x, per_y;
} screen_plane;

static inline float screen_plane_at(const screen_plane *plane, int x, int y)
{
    return (float)(plane->at_origin + plane->per_x * x + plane->per_y * y);
}

typedef struct primitive {
    raster_triangle outline;
    screen_plane depth;
    screen_plane weights[3]; /* each corner's barycentric weight */
    prj_vec3 w;
    float varyings[3][VARYING_COUNT];
    int object, triangle;
} primitive;

typedef enum geometry_pass {
    PASS_COLOUR,
    PASS_SHADOW
} geometry_pass;

typedef struct primitive_list {
    primitive *items;
    size_t count;
} primitive_list;

/* In drawing order; the caller frees the items. The camera's viewport must be the target's pixels. */
primitive_list geometry_of(const scene *world, const prj_camera *camera, geometry_pass pass);

#endif
