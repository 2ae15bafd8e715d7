/* Holds the batch calls, at every width that the processor has, against the single calls. */
#include "batch_calls.h"
#include "suites.h"

#include <libproj/batch/lanes.h>
#include <stdlib.h>
#include <string.h>

enum {
    POOL = 101, /* distinct elements; a prime, so that a long array puts each in every lane */

    LONG_COUNT = (1 << 20) + 37
};

typedef struct trial {
    const batch_call *call;
    batch_setting setting;
    batch_input inputs[POOL];
    prj_vec3 normals[POOL];
    bool with_normals, with_flags, in_place;
    size_t padding; /* canary bytes after each array. With none, ASan sees reads past the end too */
} trial;

/* An array on the heap at a random alignment, between canaries. */
typedef struct block {
    unsigned char *start, *data;
    size_t size, padding;
} block;

static block new_block(bool wanted, size_t count, size_t element_size, size_t padding)
{
    if (!wanted)
        return (block){0};
    const size_t lead = element_size == 1 ? 1 + random_below(64) : sizeof(float) * (1 + random_below(16));
    const size_t size = count * element_size;
    unsigned char *start = malloc(lead + size + padding);
    EXPECT(start);
    fill_canary(start, lead + size + padding);
    return (block){start, start + lead, size, padding};
}

/* Checks that only the first `used` bytes were written. */
static void free_block(block b, size_t used)
{
    if (!b.start)
        return;
    EXPECT(holds_canary(b.start, (size_t)(b.data - b.start)) && holds_canary(b.data + used, b.size - used + b.padding));
    free(b.start);
}

static void fill_setting(batch_setting *b, long scene_number, size_t count)
{
    b->scene = random_scene(scene_number);
    b->other = b->scene.camera;
    if (random_below(4) == 0) { /* an oblique near plane, clear of the points that are tried */
        prj_camera *camera = &b->scene.camera;
        prj_lens lens = camera->lens;
        lens.near_plane = VEC4(1e-5f, -1e-5f, 1, -lens.near_depth);
        *camera = camera_of(camera->convention, camera->pose, lens, camera->viewport);
    }
    b->screen = (prj_screen){640, 400, 331, 277};
    b->frustum = prj_camera_frustum(&b->scene.camera);
    b->v = random_below(2) ? PRJ_V_UP : PRJ_V_DOWN;
    b->measured_from = random_vec3(4);
    const prj_vec3 ends = random_vec3(10), w = prj_add(random_vec3(2), VEC3(3, 3, 0));
    b->ends = VEC4(ends.x, w.x, ends.y, random_below(8) ? w.y : -w.y);
    b->first_t = 0.1f, b->step_t = 0.8f / (float)(count + 1);
    const double bend[8] = {0.05, 0.01, 0.001, 0.0002, 0.002, 0.02, 0.001, 0.0001};
    const bool fisheye = random_below(2);
    EXPECT_OK(prj_distortion_init(&b->distortion, fisheye ? "fisheye" : "opencv", bend, fisheye ? 4 : 8));
    b->count = count;
}

static void fill_trial(trial *t, const batch_call *call, long scene_number, size_t count)
{
    t->call = call;
    fill_setting(&t->setting, scene_number, count);
    t->with_normals = call->has_normals && random_below(4);
    t->with_flags = call->has_flags && (call->out_floats == 0 || random_below(4));
    t->in_place = call->in_place && random_below(2);
    t->padding = random_below(2) ? 0 : 256;
    describe("%s of %zu: normals %d, flags %d, in place %d", call->name, count, t->with_normals, t->with_flags,
             t->in_place);

    for (size_t i = 0; i < POOL && i < count; i++) {
        t->inputs[i] = call->random(&t->setting);
        t->normals[i] = origin;
        while (t->with_normals &&
               !(fabsf(prj_facing(&t->setting.scene.camera, t->inputs[i].vec3, t->normals[i])) > 0.01f))
            t->normals[i] = random_direction();
        if (call->in_floats && random_below(8) == 0) {
            const float spoiler = not_finite[random_below(3)];
            t->inputs[i].floats[random_below((unsigned)call->in_floats)] = spoiler;
        }
    }
}

/* The same but for rounding, with NaN and infinity in the same places. */
static bool agrees(float got, float want, float size)
{
    if (!isfinite(want))
        return isnan(want) ? isnan(got) : got == want;
    return fabsf(got - want) <= 5e-6f * (size + fabsf(want));
}

static void check_element(const trial *t, batch_arrays arrays, size_t i)
{
    const batch_call *call = t->call;
    const batch_output want = call->single(&t->setting, &t->inputs[i % POOL], t->normals[i % POOL], i);
    prj_vec3 got = want.value;
    EXPECT(arrays.out || (call->out_floats == 0 && !call->gives_texels));
    if (call->gives_texels) {
        const prj_cube_texel texel = ((const prj_cube_texel *)arrays.out)[i];
        got = VEC3((float)texel.face, texel.s, texel.t);
    } else if (call->out_floats > 0) {
        memcpy(&got, (const float *)arrays.out + call->out_floats * i, call->out_floats * sizeof(float));
    }
    EXPECT_THAT(agrees(got.x, want.value.x, call->size.x) && agrees(got.y, want.value.y, call->size.y) &&
                    agrees(got.z, want.value.z, call->size.z),
                "%zu lanes: element %zu is (%.9g, %.9g, %.9g), not (%.9g, %.9g, %.9g)", prj_most_lanes, i, got.x, got.y,
                got.z, want.value.x, want.value.y, want.value.z);
    EXPECT_THAT(!arrays.flags || arrays.flags[i] == want.flags, "%zu lanes: element %zu has flags %d, not %u",
                prj_most_lanes, i, arrays.flags[i], want.flags);
}

static void run_path(const trial *t)
{
    const size_t count = t->setting.count;
    const size_t in_size = t->call->in_floats * sizeof(float), out_size = t->call->out_floats * sizeof(float);
    const block in = new_block(in_size, count, in_size, t->padding);
    const block normals = new_block(t->with_normals, count, sizeof(prj_vec3), t->padding);
    const block out = new_block(out_size && !t->in_place, count, out_size, t->padding);
    const block flags = new_block(t->with_flags, count, 1, t->padding);
    for (size_t i = 0; in.data && i < count; i++)
        memcpy(in.data + i * in_size, &t->inputs[i % POOL], in_size);
    for (size_t i = 0; normals.data && i < count; i++)
        memcpy(normals.data + i * sizeof(prj_vec3), &t->normals[i % POOL], sizeof(prj_vec3));

    const batch_arrays arrays = {in.data, normals.data, t->in_place ? in.data : out.data, flags.data};
    t->call->many(&t->setting, arrays);
    for (size_t i = 0; i < count; i++)
        check_element(t, arrays, i);
    for (size_t i = 0; !t->in_place && in.data && i < count; i++)
        EXPECT(memcmp(in.data + i * in_size, t->inputs[i % POOL].floats, in_size) == 0);

    free_block(in, in.size);
    free_block(normals, normals.size);
    free_block(out, count * out_size);
    free_block(flags, count);
}

static void try_every_call(long scene_number, size_t count)
{
    for (int call = 0; call < BATCH_CALLS; call++) {
        trial t;
        fill_trial(&t, &batch_calls[call], scene_number, count);
        static const size_t widths[] = {1, 4, 8, 16};
        for (int i = 0; i < 4; i++)
            prj_most_lanes = widths[i], run_path(&t);
    }
}

START_TEST(every_short_count_matches_the_single_calls)
{
    FOR_EACH_CASE (71 * 9)
        try_every_call(case_number, (size_t)case_number % 71);
}
END_TEST

START_TEST(longer_arrays_match_the_single_calls)
{
    FOR_EACH_CASE (20)
        try_every_call(random_below(SCENES), (size_t)random_scale(70, 20000));
}
END_TEST

START_TEST(an_array_beyond_the_cache_matches_the_single_calls)
{
    FOR_EACH_CASE (1)
        try_every_call(random_below(SCENES), LONG_COUNT);
}
END_TEST

START_TEST(a_depth_buffer_of_any_size_gives_the_points_under_its_pixel_centres)
{
    FOR_EACH_CASE (CONVENTIONS *LENS_KINDS) {
        const scene s = random_scene(case_number);
        const prj_viewport viewport = s.camera.viewport;
        const size_t width = random_below(40), height = random_below(5), count = width * height;
        const block in = new_block(true, count, sizeof(float), 0), out = new_block(true, count, sizeof(prj_vec3), 0);
        float *values = (float *)in.data;
        prj_vec3 *points = (prj_vec3 *)out.data;
        for (size_t i = 0; i < count; i++)
            values[i] = i % 7 ? (float)window_at(&s, random_spot(&s, 0)).z : (float)!s.camera.convention.reversed_z;
        prj_unproject_buffer(&s.camera, values, width, height, s.camera.pose.eye, points);

        for (size_t i = 0; i < count; i++) {
            const size_t column = i % width, row = i / width;
            const spot place =
                spot_under(&s, VEC3(viewport.x + viewport.width * ((float)column + 0.5f) / (float)width,
                                    viewport.y + viewport.height * ((float)row + 0.5f) / (float)height, values[i]));
            if (isinf(place.depth))
                EXPECT(all_nan(points[i]));
            else
                EXPECT_VEC3(points[i], narrow(from_eye_at(&s, place)), 1e-5 * s.reach);
        }
        free_block(in, in.size);
        free_block(out, out.size);
    }
}
END_TEST

START_TEST(points_that_are_described_wrongly_are_refused)
{
    const prj_camera camera = plain_camera(PRJ_OPENGL);
    const float floats[8] = {0};
    const double doubles[8] = {0};
    const prj_points wrong[] = {{.floats = floats, .stride = 4, .count = 2},
                                {.doubles = doubles, .stride = 16, .count = 2},
                                {floats, doubles, 0, 2},
                                {.count = 2}};
    prj_vec3 window[2];
    for (int i = 0; i < 4; i++)
        EXPECT_REFUSED(prj_project_points(&camera, wrong[i], window, NULL), PRJ_ERROR_STRIDE, window);
    EXPECT_OK(prj_project_points(&camera, (prj_points){0}, NULL, NULL));
}
END_TEST

START_TEST(a_batch_keeps_the_digits_of_a_distant_eye)
{
    FOR_EACH_CASE (CONVENTIONS *LENS_KINDS) {
        const scene near_origin = random_scene(case_number), s = moved_far(&near_origin, 6.4e6);
        struct {
            char label;
            dvec3 place;
        } records[37];
        prj_vec3 window[37], back[37];
        for (int i = 0; i < 37; i++)
            records[i].place = add(s.eye, from_eye_at(&s, random_spot(&s, 0)));
        EXPECT_OK(prj_project_points(
            &s.camera, (prj_points){.doubles = &records[0].place.x, .stride = sizeof *records, .count = 37}, window,
            NULL));
        prj_unproject_many(&s.camera, window, 37, s.camera.pose.eye, back);
        for (int i = 0; i < 37; i++) {
            EXPECT_VEC2(prj_xy(window[i]), xy_of(window_at(&s, spot_from_eye(&s, subtract(records[i].place, s.eye)))),
                        2e-3);
            EXPECT_VEC3(back[i], narrow(subtract(records[i].place, widen(s.camera.pose.eye))), 1e-4 * s.reach);
        }
    }
}
END_TEST

Suite *batch_suite(void)
{
    const TTest *const tests[] = {
        every_short_count_matches_the_single_calls,
        longer_arrays_match_the_single_calls,
        an_array_beyond_the_cache_matches_the_single_calls,
        a_depth_buffer_of_any_size_gives_the_points_under_its_pixel_centres,
        points_that_are_described_wrongly_are_refused,
        a_batch_keeps_the_digits_of_a_distant_eye,
        NULL,
    };
    return suite_of("batch", tests);
}
