#include "shapes.h"

#include "render/scenes.h"

#include <glib.h>

enum {
    BALL_SLICES = 24,
    BALL_STACKS = 12,
    TILES = 8, /* along a side */
    LATTICE_REACH = 3,
    LATTICE_SIDE = 2 * LATTICE_REACH + 1
};

static struct {
    mesh_vertex ball[6 * BALL_SLICES * BALL_STACKS], floor[6 * TILES * TILES], bars[2][6];
    mesh_vertex lattice[LATTICE_SIDE * LATTICE_SIDE * LATTICE_SIDE];
    size_t lattice_count;
} shapes;

static prj_vec3 ball_corner(int slice, int stack)
{
    const double around = 2 * G_PI * (slice % BALL_SLICES + 0.3) / (double)BALL_SLICES,
                 down = G_PI * stack / (double)BALL_STACKS;
    const double radius = stack % BALL_STACKS ? sin(down) : 0, tilt = 0.1;
    const double x = radius * sin(around), y = cos(down);
    return (prj_vec3){(float)(x * cos(tilt) - y * sin(tilt)), (float)(x * sin(tilt) + y * cos(tilt)),
                      (float)(radius * cos(around))};
}

static void build_ball(mesh_vertex *vertices)
{
    for (int stack = 0; stack < BALL_STACKS; stack++)
        for (int slice = 0; slice < BALL_SLICES; slice++, vertices += 6)
            mesh_quad((prj_vec3[]){ball_corner(slice, stack + 1), ball_corner(slice + 1, stack + 1),
                                   ball_corner(slice + 1, stack), ball_corner(slice, stack)},
                      vertices);
}

static void build_floor(mesh_vertex *vertices)
{
    static const float lines[TILES + 1] = {-1, -0.31f, -0.11f, -0.037f, 0.002f, 0.043f, 0.12f, 0.33f, 1};
    for (int i = 0; i < TILES * TILES; i++, vertices += 6) {
        const float *x = &lines[i % TILES], *z = &lines[i / TILES];
        mesh_quad((prj_vec3[]){{x[0], 0, z[1]}, {x[1], 0, z[1]}, {x[1], 0, z[0]}, {x[0], 0, z[0]}}, vertices);
        for (int corner = 0; corner < 6; corner++) {
            const prj_vec3 at = vertices[corner].position;
            vertices[corner].uv = (prj_vec2){(at.x + 1) / 2, (at.z + 1) / 2};
        }
    }
}

static void *build_shapes(void *unused)
{
    build_ball(shapes.ball);
    build_floor(shapes.floor);
    ramp_bar(0.2f, 0.8f, 1, 1, shapes.bars[0]);
    ramp_bar(-0.8f, -0.2f, 1, 20, shapes.bars[1]);
    for (int z = -LATTICE_REACH; z <= LATTICE_REACH; z++)
        for (int y = -LATTICE_REACH; y <= LATTICE_REACH; y++)
            for (int x = -LATTICE_REACH; x <= LATTICE_REACH; x++)
                if (x < 1 || y < 1)
                    shapes.lattice[shapes.lattice_count++].position = (prj_vec3){(float)x, (float)y, (float)z};
    return unused;
}

static void build_once(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, build_shapes, NULL);
}

mesh mesh_faceted_ball(void)
{
    build_once();
    return (mesh){shapes.ball, G_N_ELEMENTS(shapes.ball)};
}

mesh mesh_tiled_floor(void)
{
    build_once();
    return (mesh){shapes.floor, G_N_ELEMENTS(shapes.floor)};
}

mesh mesh_lattice(void)
{
    build_once();
    return (mesh){shapes.lattice, shapes.lattice_count};
}

mesh mesh_bar(int which)
{
    build_once();
    return (mesh){shapes.bars[which], G_N_ELEMENTS(shapes.bars[which])};
}
