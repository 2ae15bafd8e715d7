#include "bench.h"

#include <Eigen/Geometry>

namespace
{

/* Point by point: the colwise form allocates a 4 x count temporary. */
void transform(const prj_mat4 &matrix, const prj_vec3 *__restrict in, size_t count, prj_vec3 *__restrict out)
{
    const Eigen::Matrix4f m(matrix.m);
    for (size_t i = 0; i < count; i++)
        Eigen::Vector3f::Map(&out[i].x) = (m * Eigen::Vector3f::Map(&in[i].x).homogeneous()).hnormalized();
}

__attribute__((constructor)) void enter_all()
{
    enter(PROJECT, PEER, "Eigen `hnormalized`", LANES,
          [](const workload *w) { transform(w->window_from_world, w->world, w->count, w->out); });
    enter(UNPROJECT, PEER, "Eigen `hnormalized`", LANES,
          [](const workload *w) { transform(w->world_from_window, w->window, w->count, w->out); });
}

} // namespace
