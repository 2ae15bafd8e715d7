#include "bench.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/intersect.hpp>

namespace
{

template <typename Theirs, typename Ours> const Theirs &as(const Ours &value)
{
    return reinterpret_cast<const Theirs &>(value);
}

/* With restrict, the compiler keeps the matrices in registers and vectorises the loop. */
template <typename Theirs = glm::vec3, typename Ours, typename Formula>
void map(const Ours *__restrict in, size_t count, prj_vec3 *__restrict out, Formula formula)
{
    for (size_t i = 0; i < count; i++)
        reinterpret_cast<glm::vec3 *>(out)[i] = formula(as<Theirs>(in[i]));
}

template <typename Ours> void project_from(const Ours *in, const workload *__restrict w)
{
    map(in, w->count, w->out, [w](glm::vec3 p) {
        return glm::project(p, as<glm::mat4>(w->view), as<glm::mat4>(w->projection), as<glm::vec4>(w->viewport));
    });
}

void doubles(const workload *w)
{
    const glm::dmat4 view(as<glm::mat4>(w->view)), projection(as<glm::mat4>(w->projection));
    const glm::dvec4 viewport(as<glm::vec4>(w->viewport));
    map<glm::dvec3>(w->doubles, w->count, w->out,
                    [&](glm::dvec3 p) { return glm::vec3(glm::project(p, view, projection, viewport)); });
}

/* Given the product of the two matrices, so that it need not invert one for each point. */
void reproject(const workload *w)
{
    const glm::mat4 moved = as<glm::mat4>(w->next_view_projection) * as<glm::mat4>(w->world_from_window);
    const glm::vec4 viewport = as<glm::vec4>(w->viewport);
    map(w->window, w->count, w->out, [&](glm::vec3 p) { return glm::project(p, glm::mat4(1), moved, viewport); });
}

void triangles(const workload *w)
{
    const auto *corners = reinterpret_cast<const glm::vec3 *>(w->normals);
    const glm::vec3 origin = as<glm::vec3>(w->probe.origin), direction = as<glm::vec3>(w->probe.direction);
    float nearest = INFINITY, distance = 0;
    glm::vec2 weights;
    for (size_t i = 0; i < 3 * w->count; i += 3)
        if (glm::intersectRayTriangle(origin, direction, corners[i], corners[i + 1], corners[i + 2], weights, distance))
            nearest = distance < nearest ? distance : nearest;
    w->out->x = nearest;
}

glm::mat4 &matrix_out(const workload *w)
{
    return *reinterpret_cast<glm::mat4 *>(w->out);
}

void enter_other_calls()
{
    enter(OTHER_CALLS, PEER, "GLM `mat4_cast`, for a quaternion", LANES,
          [](const workload *w) { matrix_out(w) = glm::mat4_cast(as<glm::quat>(w->spheres[0])); });
    enter(OTHER_CALLS, PEER, "GLM `pickMatrix` and a product, for a part", LANES, [](const workload *w) {
        matrix_out(w) = glm::pickMatrix(as<glm::vec2>(w->pixels[0]), glm::vec2(4), as<glm::vec4>(w->viewport)) *
                        as<glm::mat4>(w->view_projection);
    });
    enter(OTHER_CALLS, PEER, "GLM `inverse` and a product, to reproject", LANES, [](const workload *w) {
        matrix_out(w) = as<glm::mat4>(w->next_view_projection) * glm::inverse(as<glm::mat4>(w->view_projection));
    });
    enter(OTHER_CALLS, PEER, "GLM `intersectRaySphere`", LANES, [](const workload *w) {
        w->flags[0] = glm::intersectRaySphere(as<glm::vec3>(w->probe.origin), as<glm::vec3>(w->probe.direction),
                                              as<glm::vec3>(w->normals[0]), 4.0f, w->out->x);
    });
}

glm::vec3 unproject_one(const workload *w, glm::vec3 p)
{
    return glm::unProject(p, as<glm::mat4>(w->view), as<glm::mat4>(w->projection), as<glm::vec4>(w->viewport));
}

void unproject(const workload *__restrict w)
{
    map(w->window, w->count, w->out, [w](glm::vec3 p) { return unproject_one(w, p); });
}

void by_matrix(const prj_mat4 &matrix, const prj_vec3 *in, size_t count, prj_vec3 *out)
{
    map(in, count, out, [m = as<glm::mat4>(matrix)](glm::vec3 p) {
        const glm::vec4 product = m * glm::vec4(p, 1);
        return glm::vec3(product) * (1 / product.w);
    });
}

void pick(const workload *w)
{
    auto *out = reinterpret_cast<glm::vec3 *>(w->out);
    for (size_t i = 0; i < w->count; i++) {
        const glm::vec2 pixel = as<glm::vec2>(w->pixels[i]);
        out[2 * i] = unproject_one(w, {pixel, 0});
        out[2 * i + 1] = glm::normalize(unproject_one(w, {pixel, 1}) - out[2 * i]);
    }
}

void set_up(const workload *w)
{
    for (size_t i = 0; i < w->count; i++)
        *reinterpret_cast<glm::mat4 *>(w->out) =
            glm::perspective(w->values[i], 16.0f / 9, 1.0f, 100.0f) *
            glm::lookAt(as<glm::vec3>(w->world[i]), glm::vec3(0), glm::vec3(0, 1, 0));
}

__attribute__((constructor)) void enter_all()
{
    enter(PROJECT, PEER, "GLM `project`", LANES, [](const workload *w) { project_from(w->world, w); });
    enter(STRIDED, PEER, "GLM `project`", LANES, [](const workload *w) { project_from(w->spheres, w); });
    enter(DOUBLES, PEER, "GLM `project` in double", LANES, doubles);
    enter(REPROJECT, PEER, "GLM `project`", LANES, reproject);
    enter(TRIANGLES, PEER, "GLM `intersectRayTriangle`", LANES, triangles);
    enter_other_calls();
    enter(UNPROJECT, PEER, "GLM `unProject`", LANES, unproject);
    enter(PICK, PEER, "GLM `unProject` twice", LANES, pick);
    enter(SET_UP, PEER, "GLM look-at, perspective, multiply", LANES, set_up);
    enter(PROJECT, USER_LOOP, "own loop on `glm::mat4`, no flags", LANES,
          [](const workload *w) { by_matrix(w->window_from_world, w->world, w->count, w->out); });
    enter(UNPROJECT, USER_LOOP, "own loop on `glm::mat4`", LANES,
          [](const workload *w) { by_matrix(w->world_from_window, w->window, w->count, w->out); });
}

} // namespace
