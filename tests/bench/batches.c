/* libproj's batch calls, and memcpy of as many bytes. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

static const prj_vec3 origin = {0, 0, 0};

static void project(const workload *w)
{
    prj_project_many(&w->camera, w->world, w->count, w->out, w->flags);
}

static void unproject(const workload *w)
{
    prj_unproject_many(&w->camera, w->window, w->count, origin, w->out);
}

static void boxes(const workload *w)
{
    prj_box_visible_many(&w->frustum, w->boxes, w->count, w->flags);
}

static void spheres(const workload *w)
{
    prj_sphere_visible_many(&w->frustum, w->spheres, w->count, w->flags);
}

static void buffer(const workload *w)
{
    prj_unproject_buffer(&w->camera, w->values, w->count, 1, origin, w->out);
}

static void screen(const workload *w)
{
    prj_screen_project_many(&w->screen, w->normals, w->count, w->out, w->flags);
}

static void lerp_span(const workload *w)
{
    prj_lerp_perspective_span(w->values[0], 1, 2, w->viewport.z, 0, 1 / (float)w->count, w->count, &w->out->x);
}

static void lookup(const workload *w)
{
    prj_projector_lookup_many(&w->camera, PRJ_V_UP, w->world, w->normals, w->count, w->out, w->flags);
}

static void sky(const workload *w)
{
    prj_sky_direction_many(&w->camera, w->pixels, w->count, w->out);
}

static void cube(const workload *w)
{
    prj_cube_lookup_many(w->normals, w->count, (prj_cube_texel *)w->out);
}

static void check(prj_status status)
{
    if (status != PRJ_OK)
        abort();
}

static void strided(const workload *w)
{
    const prj_points centres = {.floats = &w->spheres->centre.x, .stride = sizeof *w->spheres, .count = w->count};
    check(prj_project_points(&w->camera, centres, w->out, w->flags));
}

static void doubles(const workload *w)
{
    check(prj_project_points(&w->camera, (prj_points){.doubles = &w->doubles->x, .count = w->count}, w->out, w->flags));
}

static void bend(const workload *w, const prj_distortion *lens)
{
    const prj_points ahead = {.floats = &w->ahead->x, .count = w->count};
    check(prj_project_distorted_points(&w->calibrated, lens, ahead, (prj_vec2 *)w->out, w->flags));
}

static void distort(const workload *w)
{
    bend(w, &w->barrel);
}

static void undistort(const workload *w)
{
    prj_distorted_ray_many(&w->calibrated, &w->barrel, w->image_pixels, w->count, w->out);
}

static void fisheye(const workload *w)
{
    bend(w, &w->fisheye);
}

static void unfisheye(const workload *w)
{
    prj_distorted_ray_many(&w->calibrated, &w->fisheye, w->image_pixels, w->count, w->out);
}

static void reproject(const workload *w)
{
    prj_reproject_many(&w->next, &w->camera, w->window, w->count, w->out, w->flags);
}

/* Half of what the job reads and writes, since memcpy does both with each byte. */
static void copy_as_project(const workload *w)
{
    memcpy(w->out, w->boxes, w->count * (2 * sizeof(prj_vec3) + 1) / 2);
}

static void copy_as_unproject(const workload *w)
{
    memcpy(w->out, w->window, w->count * sizeof(prj_vec3));
}

__attribute__((constructor)) static void enter_all(void)
{
    contender_function *const calls[] = {[PROJECT] = project,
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
                                         reproject};
    for (job which = PROJECT; which <= REPROJECT; which++)
        enter(which, OURS, "libproj batch", 0, calls[which]);
    enter(PROJECT, REFERENCE, "memcpy", 0, copy_as_project);
    enter(UNPROJECT, REFERENCE, "memcpy", 0, copy_as_unproject);
}
