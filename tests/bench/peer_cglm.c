#include "bench.h"

#include <cglm/cglm.h>

/* cglm takes no const. */
#define MATRIX(field) ((vec4 *)w->field.m)
#define FLOATS(field) ((float *)&w->field)

static void project(const workload *w)
{
    for (size_t i = 0; i < w->count; i++)
        glm_project(FLOATS(world[i]), MATRIX(view_projection), FLOATS(viewport), FLOATS(out[i]));
}

static void unproject(const workload *w)
{
    for (size_t i = 0; i < w->count; i++)
        glm_unprojecti(FLOATS(window[i]), MATRIX(inverse), FLOATS(viewport), FLOATS(out[i]));
}

static void boxes(const workload *w)
{
    for (size_t i = 0; i < w->count; i++)
        w->flags[i] = glm_aabb_frustum((vec3 *)&w->boxes[i], (vec4 *)w->planes);
}

static void pick(const workload *w)
{
    for (size_t i = 0; i < w->count; i++) {
        vec3 end;
        glm_unprojecti((vec3){w->pixels[i].x, w->pixels[i].y, 0}, MATRIX(inverse), FLOATS(viewport),
                       FLOATS(out[2 * i]));
        glm_unprojecti((vec3){w->pixels[i].x, w->pixels[i].y, 1}, MATRIX(inverse), FLOATS(viewport), end);
        glm_vec3_sub(end, FLOATS(out[2 * i]), end);
        glm_vec3_normalize_to(end, FLOATS(out[2 * i + 1]));
    }
}

static void set_up(const workload *w)
{
    for (size_t i = 0; i < w->count; i++) {
        mat4 view, projection, product;
        glm_lookat(FLOATS(world[i]), GLM_VEC3_ZERO, GLM_YUP, view);
        glm_perspective(w->values[i], 16.0f / 9, 1, 100, projection);
        glm_mat4_mul(projection, view, product);
        glm_mat4_ucopy(product, (vec4 *)w->out);
    }
}

__attribute__((constructor)) static void enter_all(void)
{
    enter(PROJECT, PEER, "cglm `glm_project`", LANES, project);
    enter(UNPROJECT, PEER, "cglm `glm_unprojecti`", LANES, unproject);
    enter(BOXES, PEER, "cglm `glm_aabb_frustum`", LANES, boxes);
    enter(PICK, PEER, "cglm `glm_unprojecti` twice", LANES, pick);
    enter(SET_UP, PEER, "cglm look-at, perspective, multiply", LANES, set_up);
}
