#include "batch_calls.h"

#include <stdlib.h>

static batch_input random_world(const batch_setting *b)
{
    return (batch_input){.vec3 = random_clear_point(&b->scene)};
}

static batch_input random_window(const batch_setting *b)
{
    prj_vec3 window = narrow(window_at(&b->scene, random_spot(&b->scene, 0.5)));
    const float ends[] = {0, 1, -5, 5};
    if (random_below(4) == 0 && !b->scene.camera.terms.oblique) /* whose far end is a matter of rounding */
        window.z = ends[random_below(4)];
    return (batch_input){.vec3 = window};
}

static batch_input random_buffer_value(const batch_setting *b)
{
    return (batch_input){{random_window(b).vec3.z}};
}

/* Small whole numbers, so that there are ties, zeros and points behind the eye. */
static batch_input random_grid_point(const batch_setting *b)
{
    (void)b;
    const prj_vec3 v = random_vec3(5);
    return (batch_input){.vec3 = {roundf(v.x), roundf(v.y), roundf(v.z)}};
}

static batch_input random_sphere(const batch_setting *b)
{
    for (;;) {
        const prj_vec3 centre = random_clear_point(&b->scene);
        const float radius = random_scale(0.01, 10);
        if (prj_sphere_visible(&b->frustum, (prj_sphere){centre, radius - 0.005f}) ==
            prj_sphere_visible(&b->frustum, (prj_sphere){centre, radius + 0.005f}))
            return (batch_input){.sphere = {centre, radius}};
    }
}

static batch_input random_box(const batch_setting *b)
{
    for (;;) {
        const prj_vec3 min = random_clear_point(&b->scene), hair = {0.005f, 0.005f, 0.005f};
        const prj_vec3 max = prj_add(min, prj_add(random_vec3(2), VEC3(1.8f, 1.8f, 1.8f))); /* sometimes empty */
        if (prj_box_visible(&b->frustum, (prj_box){prj_add(min, hair), prj_sub(max, hair)}) ==
            prj_box_visible(&b->frustum, (prj_box){prj_sub(min, hair), prj_add(max, hair)}))
            return (batch_input){.box = {min, max}};
    }
}

/* Each call's pair of functions. Most need only some of the parameters. */
#define MAYBE __attribute__((unused))
#define SINGLE(name)                                                                             \
    static batch_output name##_single(const batch_setting *b MAYBE, const batch_input *in MAYBE, \
                                      prj_vec3 normal MAYBE, size_t index MAYBE)
#define MANY(name) static void name##_many(const batch_setting *b, batch_arrays a)

SINGLE(project)
{
    const prj_projected projected = prj_project(&b->scene.camera, in->vec3);
    return (batch_output){projected.window, projected.outside};
}

MANY(project)
{
    prj_project_many(&b->scene.camera, a.in, b->count, a.out, a.flags);
}

SINGLE(screen_project)
{
    const prj_projected projected = prj_screen_project(&b->screen, in->vec3);
    return (batch_output){projected.window, projected.outside};
}

MANY(screen_project)
{
    prj_screen_project_many(&b->screen, a.in, b->count, a.out, a.flags);
}

static batch_output unprojected(const batch_setting *b, prj_vec3 window)
{
    prj_vec3 from_eye = {NAN, NAN, NAN};
    if (prj_unproject_from_eye(&b->scene.camera, window, &from_eye) != PRJ_OK)
        EXPECT(all_nan(from_eye));
    return (batch_output){prj_add(prj_sub(b->scene.camera.pose.eye, b->measured_from), from_eye), 0};
}

SINGLE(unproject)
{
    return unprojected(b, in->vec3);
}

MANY(unproject)
{
    prj_unproject_many(&b->scene.camera, a.in, b->count, b->measured_from, a.out);
}

/* A buffer of one row. */
SINGLE(unproject_row)
{
    const prj_viewport v = b->scene.camera.viewport;
    return unprojected(
        b, VEC3(v.x + v.width * ((float)index + 0.5f) / (float)b->count, v.y + v.height / 2, in->floats[0]));
}

MANY(unproject_row)
{
    prj_unproject_buffer(&b->scene.camera, a.in, b->count, 1, b->measured_from, a.out);
}

SINGLE(sphere_visible)
{
    return (batch_output){.flags = prj_sphere_visible(&b->frustum, in->sphere)};
}

MANY(sphere_visible)
{
    prj_sphere_visible_many(&b->frustum, a.in, b->count, a.flags);
}

SINGLE(box_visible)
{
    return (batch_output){.flags = prj_box_visible(&b->frustum, in->box)};
}

MANY(box_visible)
{
    prj_box_visible_many(&b->frustum, a.in, b->count, a.flags);
}

SINGLE(span)
{
    const prj_vec4 s = b->ends;
    return (batch_output){.value.x = prj_lerp_perspective(s.x, s.y, s.z, s.w, b->first_t + (float)index * b->step_t)};
}

MANY(span)
{
    const prj_vec4 s = b->ends;
    prj_lerp_perspective_span(s.x, s.y, s.z, s.w, b->first_t, b->step_t, b->count, a.out);
}

SINGLE(projector_lookup)
{
    const prj_lookup lookup = prj_projector_lookup(&b->scene.camera, b->v, in->vec3, normal);
    return (batch_output){lookup.texture, lookup.unlit};
}

MANY(projector_lookup)
{
    prj_projector_lookup_many(&b->scene.camera, b->v, a.in, a.normals, b->count, a.out, a.flags);
}

SINGLE(sky_direction)
{
    return (batch_output){prj_sky_direction(&b->scene.camera, in->vec2), 0};
}

MANY(sky_direction)
{
    prj_sky_direction_many(&b->scene.camera, a.in, b->count, a.out);
}

SINGLE(cube_lookup)
{
    const prj_cube_texel texel = prj_cube_lookup(in->vec3);
    return (batch_output){{(float)texel.face, texel.s, texel.t}, 0};
}

MANY(cube_lookup)
{
    prj_cube_lookup_many(a.in, b->count, a.out);
}

static batch_output distorted(const batch_setting *b, prj_vec3 world)
{
    const prj_imaged imaged = prj_project_distorted(&b->scene.camera, &b->distortion, world);
    return (batch_output){{imaged.pixel.x, imaged.pixel.y, 0}, imaged.outside};
}

static batch_input random_distorted(const batch_setting *b)
{
    for (;;) {
        const prj_vec3 point = random_world(b).vec3, hair = {0.002f, 0.002f, 0.002f};
        const batch_output one = distorted(b, prj_add(point, hair)), other = distorted(b, prj_sub(point, hair));
        if (one.flags == other.flags && !(prj_length(prj_sub(one.value, other.value)) > 2))
            return (batch_input){{point.x, point.y, point.z}};
    }
}

/* A point that is the middle three floats of five. */
static batch_input random_record(const batch_setting *b)
{
    const prj_vec3 point = random_distorted(b).vec3;
    return (batch_input){{7, point.x, point.y, point.z, 7}};
}

static prj_points records(const batch_setting *b, batch_arrays a)
{
    return (prj_points){.floats = (const float *)a.in + 1, .stride = 5 * sizeof(float), .count = b->count};
}

SINGLE(strided)
{
    return project_single(b, &(batch_input){{in->floats[1], in->floats[2], in->floats[3]}}, normal, index);
}

MANY(strided)
{
    EXPECT_OK(prj_project_points(&b->scene.camera, records(b, a), a.out, a.flags));
}

SINGLE(doubles)
{
    const prj_projected projected = prj_project_double(&b->scene.camera, widen(in->vec3));
    return (batch_output){projected.window, projected.outside};
}

MANY(doubles)
{
    dvec3 *points = malloc((b->count + 1) * sizeof *points);
    EXPECT(points);
    for (size_t i = 0; i < b->count; i++)
        points[i] = widen(((const prj_vec3 *)a.in)[i]);
    EXPECT_OK(
        prj_project_points(&b->scene.camera, (prj_points){.doubles = &points->x, .count = b->count}, a.out, a.flags));
    free(points);
}

SINGLE(distorted)
{
    return distorted(b, in->vec3);
}

MANY(distorted)
{
    EXPECT_OK(prj_project_distorted_points(&b->scene.camera, &b->distortion,
                                           (prj_points){.floats = a.in, .count = b->count}, a.out, a.flags));
}

SINGLE(distorted_records)
{
    return (batch_output){distorted(b, VEC3(in->floats[1], in->floats[2], in->floats[3])).value, 0};
}

MANY(distorted_records)
{
    EXPECT_OK(prj_project_distorted_points(&b->scene.camera, &b->distortion, records(b, a), a.out, NULL));
}

SINGLE(distorted_ray)
{
    return (batch_output){prj_distorted_ray(&b->scene.camera, &b->distortion, in->vec2).direction, 0};
}

MANY(distorted_ray)
{
    prj_distorted_ray_many(&b->scene.camera, &b->distortion, a.in, b->count, a.out);
}

static batch_input random_seen(const batch_setting *b)
{
    return (batch_input){
        .vec3 = prj_project(&b->other, world_at(&b->scene, (spot){random_between(0.1, 0.9), random_between(0.1, 0.9),
                                                                  b->scene.reach * random_between(0.7, 0.9)}))
                    .window};
}

SINGLE(reproject)
{
    const prj_projected moved = prj_reproject(&b->scene.camera, &b->other, in->vec3);
    return (batch_output){moved.window, moved.outside};
}

MANY(reproject)
{
    prj_reproject_many(&b->scene.camera, &b->other, a.in, b->count, a.out, a.flags);
}

#define CALL(call, in, out, source)                                                                     \
    .name = #call, .in_floats = (in), .out_floats = (out), .random = (source), .single = call##_single, \
    .many = call##_many

const batch_call batch_calls[BATCH_CALLS] = {
    {CALL(project, 3, 3, random_world), .has_flags = true, .in_place = true, .size = {1000, 1000, 1}},
    {CALL(screen_project, 3, 3, random_grid_point), .has_flags = true, .in_place = true, .size = {1000, 1000, 0}},
    {CALL(unproject, 3, 3, random_window), .in_place = true, .size = {100, 100, 100}},
    {CALL(unproject_row, 1, 3, random_buffer_value), .size = {100, 100, 100}},
    {CALL(sphere_visible, 4, 0, random_sphere), .has_flags = true},
    {CALL(box_visible, 6, 0, random_box), .has_flags = true},
    {CALL(span, 0, 1, random_grid_point), .size = {10, 0, 0}},
    {CALL(projector_lookup, 3, 3, random_world), .has_flags = true, .has_normals = true, .in_place = true,
     .size = {1, 1, 1}},
    {CALL(sky_direction, 2, 3, random_window), .size = {1, 1, 1}},
    {CALL(cube_lookup, 3, 3, random_grid_point), .gives_texels = true, .size = {0, 1, 1}},
    {CALL(strided, 5, 3, random_record), .has_flags = true, .size = {1000, 1000, 1}},
    {CALL(doubles, 3, 3, random_world), .has_flags = true, .size = {1000, 1000, 1}},
    {CALL(distorted, 3, 2, random_distorted), .has_flags = true, .size = {1000, 1000, 0}},
    {CALL(distorted_records, 5, 2, random_record), .size = {1000, 1000, 0}},
    {CALL(distorted_ray, 2, 3, random_window), .size = {1, 1, 1}},
    {CALL(reproject, 3, 3, random_seen), .has_flags = true, .in_place = true, .size = {1000, 1000, 1}},
};
