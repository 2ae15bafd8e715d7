#include "bench.h"

#include <graphene.h>

static void transform(const prj_mat4 *matrix, const prj_vec3 *in, size_t count, prj_vec3 *out)
{
    graphene_matrix_t m;
    graphene_matrix_init_from_float(&m, matrix->m);
    for (size_t i = 0; i < count; i++) {
        graphene_vec4_t v;
        float product[4];
        graphene_matrix_transform_vec4(&m, graphene_vec4_init(&v, in[i].x, in[i].y, in[i].z, 1), &v);
        graphene_vec4_to_float(&v, product);
        out[i] = (prj_vec3){product[0] / product[3], product[1] / product[3], product[2] / product[3]};
    }
}

static void project(const workload *w)
{
    transform(&w->window_from_world, w->world, w->count, w->out);
}

static void unproject(const workload *w)
{
    transform(&w->world_from_window, w->window, w->count, w->out);
}

static const graphene_frustum_t *frustum_of(const workload *w)
{
    static graphene_frustum_t frustum;
    static bool ready;
    graphene_matrix_t m;
    if (!ready)
        graphene_frustum_init_from_matrix(&frustum, graphene_matrix_init_from_float(&m, w->view_projection.m));
    ready = true;
    return &frustum;
}

static void spheres(const workload *w)
{
    const graphene_frustum_t *frustum = frustum_of(w);
    for (size_t i = 0; i < w->count; i++) {
        graphene_sphere_t sphere;
        graphene_sphere_init(&sphere, (const graphene_point3d_t *)&w->spheres[i].centre, w->spheres[i].radius);
        w->flags[i] = graphene_frustum_intersects_sphere(frustum, &sphere);
    }
}

__attribute__((constructor)) static void enter_all(void)
{
    enter(PROJECT, BINARY, "graphene `transform_vec4`", LANES, project);
    enter(UNPROJECT, BINARY, "graphene `transform_vec4`", LANES, unproject);
    enter(SPHERES, BINARY, "graphene `intersects_sphere`", LANES, spheres);
}
