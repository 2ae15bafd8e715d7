#include "workload.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(prj_status status)
{
    if (status != PRJ_OK) {
        fprintf(stderr, "%s\n", prj_status_message(status));
        exit(EXIT_FAILURE);
    }
}

/* Plain malloc, as users' arrays are: no more than 16-byte aligned. */
static void *touched(size_t bytes)
{
    void *block = malloc(bytes);
    require(block ? PRJ_OK : PRJ_ERROR_CAPACITY);
    return memset(block, 1, bytes);
}

static float between(float low, float high)
{
    return low + (high - low) * (float)drand48();
}

static void set_up_cameras(workload *w)
{
    const prj_pose pose = prj_look_at((prj_vec3){3, 4, 12}, (prj_vec3){0, 0, 0}, (prj_vec3){0, 1, 0});
    require(prj_camera_init(&w->camera, PRJ_OPENGL, pose, prj_lens_perspective(1, 16.0f / 9, 1, 100),
                            (prj_viewport){0, 0, 1920, 1080}));
    const prj_pose later = prj_look_at((prj_vec3){3.1f, 4, 12}, (prj_vec3){0, 0.1f, 0}, pose.up);
    require(prj_camera_init(&w->next, PRJ_OPENGL, later, w->camera.lens, w->camera.viewport));
    w->next_view_projection = w->next.clip_from_world;
    require(prj_screen_init_ratio(&w->screen, 1920, 1080, 0.7f, 16.0f / 9));
    w->probe = (prj_ray){.origin = {0, 0, 5}, .direction = {0, 0, -1}};
    w->frustum = prj_camera_frustum(&w->camera);
    prj_frustum_world_planes(&w->frustum, w->planes);

    const prj_mat4 window_from_clip =
        prj_mat4_multiply(prj_mat4_scaling((prj_vec3){1920, 1080, 1}), prj_texture_bias(PRJ_OPENGL, PRJ_V_UP));
    w->view = w->camera.view_from_world;
    w->projection = w->camera.clip_from_view;
    w->view_projection = w->camera.clip_from_world;
    w->inverse = w->camera.world_from_clip;
    w->window_from_world = prj_mat4_multiply(window_from_clip, w->view_projection);
    require(prj_mat4_inverse(w->window_from_world, &w->world_from_window));
    w->viewport = (prj_vec4){0, 0, 1920, 1080};
}

static void set_up_calibration(workload *w)
{
    const double barrel[5] = {-0.28, 0.074, 0.0002, -0.0004, 0}, fisheye[4] = {0.0035, 0.0007, -0.002, 0.0002};
    memcpy(w->barrel_coefficients, barrel, sizeof barrel);
    memcpy(w->fisheye_coefficients, fisheye, sizeof fisheye);
    w->intrinsics = (prj_intrinsics){460, 458, 366.5f, 247.25f, 752, 480};
    require(prj_camera_init(&w->calibrated, PRJ_OPENGL, (prj_pose){.forward = {0, 0, 1}, .up = {0, -1, 0}},
                            prj_lens_intrinsics(w->intrinsics, 1, 100), (prj_viewport){0, 0, 752, 480}));
    require(prj_distortion_init(&w->barrel, "opencv", barrel, 5));
    require(prj_distortion_init(&w->fisheye, "fisheye", fisheye, 4));
}

workload workload_new(size_t capacity)
{
    workload w = {.count = capacity};
    set_up_cameras(&w);
    set_up_calibration(&w);
    prj_vec3 *world = touched(capacity * sizeof *world), *window = touched(capacity * sizeof *window);
    prj_vec3 *normals = touched(capacity * sizeof *normals);
    prj_vec2 *pixels = touched(capacity * sizeof *pixels);
    float *values = touched(capacity * sizeof *values);
    prj_box *boxes = touched(capacity * sizeof *boxes);
    prj_sphere *spheres = touched(capacity * sizeof *spheres);
    prj_vec3 *ahead = touched(capacity * sizeof *ahead);
    prj_vec2 *image_pixels = touched(capacity * sizeof *image_pixels);
    prj_dvec3 *doubles = touched(capacity * sizeof *doubles);

    srand48(1);
    for (size_t i = 0; i < capacity; i++) {
        pixels[i] = (prj_vec2){between(-400, 2320), between(-220, 1300)};
        values[i] = prj_buffer_from_depth(&w.camera, between(2, 30));
        window[i] = (prj_vec3){pixels[i].x, pixels[i].y, values[i]};
        require(prj_unproject(&w.camera, window[i], &world[i]));
        doubles[i] = (prj_dvec3){world[i].x, world[i].y, world[i].z};
        ahead[i] = prj_scale((prj_vec3){between(-1.2f, 1.2f), between(-0.8f, 0.8f), 1}, between(2, 30));
        image_pixels[i] = (prj_vec2){between(0, 751), between(0, 479)};
        normals[i] = (prj_vec3){between(-1, 1), between(-1, 1), between(-1, 1)};
        spheres[i] = (prj_sphere){world[i], between(0.05f, 0.3f)};
        const prj_vec3 reach = {spheres[i].radius, spheres[i].radius, spheres[i].radius};
        boxes[i] = (prj_box){prj_sub(world[i], reach), prj_add(world[i], reach)};
    }
    w.world = world;
    w.window = window;
    w.doubles = doubles;
    w.ahead = ahead;
    w.image_pixels = image_pixels;
    w.normals = normals;
    w.pixels = pixels;
    w.values = values;
    w.boxes = boxes;
    w.spheres = spheres;
    w.out = touched(2 * capacity * sizeof *w.out);
    w.flags = touched(capacity);
    return w;
}
