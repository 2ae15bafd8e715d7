/* Whatever finite floats a call is given, PRJ_OK means that its results are finite. */
#include "suites.h"

#include <float.h>

/* Mostly ordinary, and sometimes as large or as small as a float goes. */
static float wild(void)
{
    const float sizes[] = {0, FLT_MAX, random_scale(1e-44, 1e38), random_scale(1e15, 3e38)};
    return random_below(3) ? random_between(-4, 4) : sizes[random_below(4)] * (random_below(2) ? 1.0f : -1.0f);
}

static void fill_wild(void *floats, size_t size)
{
    for (size_t i = 0; i < size / sizeof(float); i++)
        ((float *)floats)[i] = wild();
}

static void expect_finite(prj_status status, const void *floats, size_t size, source_line at)
{
    for (size_t i = 0; status == PRJ_OK && i < size / sizeof(float); i++)
        if (!isfinite(((const float *)floats)[i]))
            fail_property(at.file, at.line, "%s is PRJ_OK, but float %zu is not finite", at.text, i);
}

#define EXPECT_FINITE(call, output) expect_finite(call, &(output), sizeof(output), HERE(call))

static struct {
    prj_vec3 a, b, triangle[3];
    prj_vec4 plane;
    prj_vec2 p, quad[4], other_quad[4];
    prj_mat4 matrix;
    prj_box box;
    prj_sphere sphere;
    prj_viewport viewport;
    float k[6];
} in;

static void try_points(const prj_camera *camera)
{
    const prj_ray ray = {.origin = in.a, .direction = in.b};
    prj_vec3 v, corners[8];
    prj_vec4 clip;
    prj_viewport bounds;
    prj_hit hit;
    EXPECT_FINITE(prj_unproject(camera, in.a, &v), v);
    EXPECT_FINITE(prj_unproject_from_eye(camera, in.a, &v), v);
    EXPECT_FINITE(prj_ndc_from_clip(in.plane, &v), v);
    EXPECT_FINITE(prj_clip_from_ndc(camera, in.a, &clip), clip);
    EXPECT_FINITE(prj_frustum_corners(camera, in.k[0], in.k[1], corners), corners);
    EXPECT_FINITE(prj_sphere_bounds(camera, in.sphere, &bounds), bounds);
    EXPECT_FINITE(prj_barycentric(in.quad, in.p, &v), v);
    EXPECT_FINITE(prj_perspective_weights(in.a, in.b, &v), v);
    EXPECT_FINITE(prj_ray_hit_plane(ray, in.plane, &v), v);
    EXPECT_FINITE(prj_ray_hit_box(ray, in.box, &hit.distance), hit.distance);
    EXPECT_FINITE(prj_ray_hit_sphere(ray, in.sphere, &hit.distance), hit.distance);
    EXPECT_FINITE(prj_ray_hit_triangle(ray, in.triangle, &hit), hit.distance);
    EXPECT_FINITE(prj_ray_hit_triangle(ray, in.triangle, &hit), hit.weights);

    prj_segment kept;
    EXPECT_FINITE(prj_clip_world_segment(camera, random_below(64), in.a, in.b, &kept) ? PRJ_OK : PRJ_ERROR_NO_HIT,
                  kept);
    prj_polygon polygon = {.count = 3};
    fill_wild(polygon.vertices, 3 * sizeof *polygon.vertices);
    EXPECT_FINITE(prj_clip_polygon(camera->convention, random_below(64), &polygon), polygon.vertices);

    static prj_decal_vertex decal[1000];
    size_t count = 0;
    const prj_status status =
        prj_cut_decal(camera, PRJ_V_UP, (prj_mesh){in.triangle, 3, NULL, 1}, in.k[0] / 4, decal, 1000, &count);
    expect_finite(status, decal, count * sizeof *decal, HERE(prj_cut_decal));
}

static void try_matrices(prj_convention convention)
{
    prj_mat4 matrix;
    prj_frustum frustum;
    prj_homography homography;
    prj_vec2 image;
    prj_screen screen;
    float q[4];
    EXPECT_FINITE(prj_mat4_inverse(in.matrix, &matrix), matrix);
    EXPECT_FINITE(prj_frustum_init(&frustum, convention, in.matrix), frustum);
    EXPECT_FINITE(prj_keystone(in.quad, &matrix), matrix);
    EXPECT_FINITE(prj_quad_q(in.quad, q), q);
    EXPECT_FINITE(prj_screen_init(&screen, in.k[0], in.k[1], in.k[2], in.k[3]), screen);
    if (prj_homography_init(&homography, in.quad, in.other_quad) == PRJ_OK)
        EXPECT_FINITE(prj_homography_apply(&homography, in.p, &image), image);
}

static void try_camera(prj_status status, const prj_camera *camera)
{
    expect_finite(status, &camera->view_from_world, 6 * sizeof(prj_mat4), HERE(matrices));
    expect_finite(status, &camera->pose, 3 * sizeof(prj_vec3), HERE(pose));
    if (status == PRJ_OK)
        try_points(camera);
}

START_TEST(ok_means_finite)
{
    FOR_EACH_CASE (40000) {
        const scene s = random_scene(case_number);
        fill_wild(&in, sizeof in);
        try_camera(PRJ_OK, &s.camera);
        try_matrices(s.camera.convention);

        prj_camera camera;
        const prj_lens lens = (case_number % 3 ? prj_lens_frustum : prj_lens_orthographic)(
            wild(), wild(), wild(), wild(), fabsf(wild()), 4 + fabsf(wild()));
        const prj_cascade cascade = {fabsf(wild()), 4 + fabsf(wild()), in.a, 3 + fabsf(wild()), fabsf(wild())};
        try_camera(prj_camera_init(&camera, s.camera.convention, prj_look_at(in.triangle[0], in.triangle[1], y_up),
                                   lens, square_viewport),
                   &camera);
        try_camera(prj_camera_init_part(&camera, &s.camera, in.viewport, square_viewport), &camera);
        try_camera(prj_camera_init_mirror(&camera, &s.camera, in.plane), &camera);
        try_camera(prj_camera_init_framing(&camera, &s.camera, in.box, in.k[0]), &camera);
        try_camera(prj_camera_init_cascade(&camera, &s.camera, cascade), &camera);
    }
}
END_TEST

Suite *finite_suite(void)
{
    const TTest *const tests[] = {
        ok_means_finite,
        NULL,
    };
    return suite_of("finite", tests);
}
