/* The calls that are made once a frame or once an object, rather than once a point. */
#include "bench.h"

#include <stdlib.h>

/* Each writes its result, of whatever type, to `out`. */
#define TIMED(name, call)                                            \
    static void time_##name(const workload *w)                       \
    {                                                                \
        void *out = w->out;                                          \
        if (!(call))                                                 \
            abort();                                                 \
    }                                                                \
    __attribute__((constructor)) static void enter_##name(void)      \
    {                                                                \
        enter(OTHER_CALLS, OUR_LOOP, "`" #name "`", 0, time_##name); \
    }
#define TIMED_OK(name, ...) TIMED(name, name(__VA_ARGS__) == PRJ_OK)

static const double kitti[12] = {700, 0, 600, 45, 0, 700, 180, 0.2, 0, 0, 1, 0.003};
static const prj_dvec2 quad[4] = {{0, 0}, {9, 1}, {8, 7}, {1, 6}}, square[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

TIMED_OK(prj_pose_from_quaternion, PRJ_OPENGL, w->doubles[0], (prj_quaternion){0, 0.6, 0, 0.8}, out)
TIMED_OK(prj_pose_from_rvec, PRJ_OPENGL, w->barrel_coefficients, w->fisheye_coefficients, out)
TIMED_OK(prj_camera_init_3x4, out, PRJ_OPENGL, kitti, 1242, 375, 1, 100)
TIMED_OK(prj_lens_from_matrix, PRJ_OPENGL, w->projection, out)
TIMED_OK(prj_frustum_init, out, PRJ_OPENGL, w->view_projection)
TIMED_OK(prj_distortion_init, out, "opencv", w->barrel_coefficients, 5)
TIMED_OK(prj_homography_init_double, out, quad, square)
TIMED_OK(prj_camera_init_part, out, &w->camera, (prj_viewport){9, 9, 4, 4}, w->camera.viewport)
TIMED_OK(prj_camera_init_mirror, out, &w->camera, (prj_vec4){0, 1, 0, 0})
TIMED_OK(prj_camera_init_framing, out, &w->camera, w->boxes[0], 10)
TIMED_OK(prj_camera_init_cascade, out, &w->camera, (prj_cascade){1, 20, {1, -2, 1}, 2048, 50})
TIMED_OK(prj_sphere_bounds, &w->camera, w->spheres[0], out)
TIMED_OK(prj_ray_hit_sphere, w->probe, (prj_sphere){w->normals[0], 2}, out)
TIMED_OK(prj_unproject_double, &w->camera, w->window[0], out)
TIMED(prj_reprojection_matrix, (*(prj_mat4 *)out = prj_reprojection_matrix(&w->next, &w->camera), true))
TIMED(prj_clip_world_segment, prj_clip_world_segment(&w->camera, PRJ_ALL_SIDES, w->normals[0], w->world[0], out))
