/* libproj's single calls, in the loops that a user would write. */
#include "bench.h"

#include <stdlib.h>

#define EACH_POINT(i) for (size_t(i) = 0, count = w->count; (i) < count; (i)++)

static inline void store_projected(const workload *w, size_t i, prj_projected projected)
{
    w->out[i] = projected.window;
    w->flags[i] = (uint8_t)projected.outside;
}

static void project(const workload *w)
{
    EACH_POINT (i)
        store_projected(w, i, prj_project(&w->camera, w->world[i]));
}

/* All that the peers' calls give. */
static void project_position(const workload *w)
{
    EACH_POINT (i)
        w->out[i] = prj_project(&w->camera, w->world[i]).window;
}

static void unproject(const workload *w)
{
    EACH_POINT (i)
        if (prj_unproject(&w->camera, w->window[i], &w->out[i]) != PRJ_OK)
            abort();
}

static void boxes(const workload *w)
{
    EACH_POINT (i)
        w->flags[i] = prj_box_visible(&w->frustum, w->boxes[i]);
}

static void spheres(const workload *w)
{
    EACH_POINT (i)
        w->flags[i] = prj_sphere_visible(&w->frustum, w->spheres[i]);
}

static void buffer(const workload *w)
{
    const float step = w->viewport.z / (float)w->count;
    EACH_POINT (i) {
        const prj_vec2 pixel = {step / 2 + (float)i * step, w->viewport.w / 2};
        const float depth = prj_depth_from_buffer(&w->camera, w->values[i]);
        w->out[i] = prj_add(w->camera.pose.eye, prj_point_from_eye(&w->camera, pixel, depth));
    }
}

static void screen(const workload *w)
{
    EACH_POINT (i)
        store_projected(w, i, prj_screen_project(&w->screen, w->normals[i]));
}

static void lerp_span(const workload *w)
{
    const float a = w->values[0], b_w = w->viewport.z, step = 1 / (float)w->count;
    float *values = &w->out->x;
    EACH_POINT (i)
        values[i] = prj_lerp_perspective(a, 1, 2, b_w, (float)i * step);
}

static void lookup(const workload *w)
{
    EACH_POINT (i) {
        const prj_lookup found = prj_projector_lookup(&w->camera, PRJ_V_UP, w->world[i], w->normals[i]);
        w->out[i] = found.texture;
        w->flags[i] = (uint8_t)found.unlit;
    }
}

static void sky(const workload *w)
{
    EACH_POINT (i)
        w->out[i] = prj_sky_direction(&w->camera, w->pixels[i]);
}

static void cube(const workload *w)
{
    prj_cube_texel *texels = (prj_cube_texel *)w->out;
    EACH_POINT (i)
        texels[i] = prj_cube_lookup(w->normals[i]);
}

static void strided(const workload *w)
{
    EACH_POINT (i)
        store_projected(w, i, prj_project(&w->camera, w->spheres[i].centre));
}

static void doubles(const workload *w)
{
    EACH_POINT (i)
        store_projected(w, i, prj_project_double(&w->camera, w->doubles[i]));
}

static void bend(const workload *w, const prj_distortion *lens)
{
    EACH_POINT (i) {
        const prj_imaged imaged = prj_project_distorted(&w->calibrated, lens, w->ahead[i]);
        ((prj_vec2 *)w->out)[i] = imaged.pixel;
        w->flags[i] = (uint8_t)imaged.outside;
    }
}

static void unbend(const workload *w, const prj_distortion *lens)
{
    EACH_POINT (i)
        w->out[i] = prj_distorted_ray(&w->calibrated, lens, w->image_pixels[i]).direction;
}

static void distort(const workload *w)
{
    bend(w, &w->barrel);
}

static void undistort(const workload *w)
{
    unbend(w, &w->barrel);
}

static void fisheye(const workload *w)
{
    bend(w, &w->fisheye);
}

static void unfisheye(const workload *w)
{
    unbend(w, &w->fisheye);
}

static void reproject(const workload *w)
{
    EACH_POINT (i)
        store_projected(w, i, prj_reproject(&w->next, &w->camera, w->window[i]));
}

static void triangles(const workload *w)
{
    prj_hit hit;
    w->out->x = INFINITY;
    EACH_POINT (i)
        if (prj_ray_hit_triangle(w->probe, w->normals + 3 * i, &hit) == PRJ_OK && hit.distance < w->out->x)
            w->out->x = hit.distance;
}

static void mesh(const workload *w)
{
    prj_hit hit;
    const prj_status status = prj_ray_hit_mesh(w->probe, (prj_mesh){w->normals, 3 * w->count, NULL, w->count}, &hit);
    w->out->x = status == PRJ_OK ? hit.distance : INFINITY;
}

static void pick(const workload *w)
{
    EACH_POINT (i) {
        const prj_ray ray = prj_pick_ray(&w->camera, w->pixels[i]);
        w->out[2 * i] = ray.origin, w->out[2 * i + 1] = ray.direction;
    }
}

static void set_up(const workload *w)
{
    EACH_POINT (i) {
        prj_camera camera;
        const prj_pose pose = prj_look_at(w->world[i], (prj_vec3){0, 0, 0}, (prj_vec3){0, 1, 0});
        const prj_lens lens = prj_lens_perspective(w->values[i], 16.0f / 9, 1, 100);
        if (prj_camera_init(&camera, PRJ_OPENGL, pose, lens, w->camera.viewport) != PRJ_OK)
            abort();
        *(prj_mat4 *)w->out = camera.clip_from_world;
    }
}

__attribute__((constructor)) static void enter_all(void)
{
    contender_function *const calls[JOB_COUNT] = {[PROJECT] = project,
                                                  unproject,
                                                  boxes,
                                                  spheres,
                                                  buffer,
                                                  screen,
                                                  lerp_span,
                                                  lookup,
                                                  sky,
                                                  cube,
                                                  strided,
                                                  doubles,
                                                  distort,
                                                  undistort,
                                                  fisheye,
                                                  unfisheye,
                                                  reproject,
                                                  triangles,
                                                  pick,
                                                  set_up};
    for (job which = PROJECT; which <= SET_UP; which++)
        enter(which, OUR_LOOP, "libproj single calls", LANES, calls[which]);
    enter(TRIANGLES, OUR_LOOP, "libproj `prj_ray_hit_mesh`", LANES, mesh);
    enter(PROJECT, REFERENCE, "libproj single calls, flags unused", LANES, project_position);
}
