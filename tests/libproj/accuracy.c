/* The accuracy targets at 1920 x 1080, with the eye up to 6.4e6 from the origin on each axis, for the single calls and
 * the batches at every width. PRJ_TEST_VERBOSE=1 prints the worst errors, for lenses outside the promised range too. */
#include "suites.h"

#include <libproj/batch/lanes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    POINTS = 64
};

static const double pixel_target = 0.001, depth_target = 1e-6;

/* `size` is the vertical field of view in degrees or, if orthographic, far / the picture's height. */
typedef struct lens_range {
    const char *name;
    bool perspective;
    double least_size, most_size, least_ratio, most_ratio; /* ratio: far / near */
} lens_range;

typedef struct errors {
    double project, pick, unproject; /* pixels */
    double buffer;                   /* of the 0..1 range */
    double depth;                    /* relative to the depth, or to far if orthographic */
} errors;

static scene random_distant_scene(long number, const lens_range *range)
{
    const prj_vec3 eye = random_vec3(random_below(2) ? 6.4e6 : random_scale(1, 6.4e6));
    const prj_vec3 heading = random_direction(), up = random_direction();
    const prj_vec3 target = prj_add(eye, prj_scale(heading, random_scale(10, 1e4)));
    const float size = random_scale(range->least_size, range->most_size), aspect = 1920.0f / 1080;

    /* Far enough that the view holds many of the floats around the eye. */
    const float ratio = random_scale(range->least_ratio, range->most_ratio);
    const float far_depth = random_scale(1e3, 1e6), near_depth = far_depth / ratio, top = far_depth / size / 2;
    const bool endless = range->most_ratio > 1e6 && random_below(4) == 0;
    const prj_lens lens =
        range->perspective ? prj_lens_perspective(prj_radians(size), aspect, near_depth, endless ? INFINITY : far_depth)
                           : prj_lens_orthographic(-top * aspect, top * aspect, -top, top, near_depth, far_depth);
    scene s = scene_of(numbered_convention(number), eye, target, up, lens, (prj_viewport){0, 0, 1920, 1080});
    s.reach = far_depth;
    if (range->perspective) {
        s.top = near_depth * tan(prj_radians(size) / 2.0), s.bottom = -s.top;
        s.right = s.top * aspect, s.left = -s.right;
    }
    return s;
}

static void note(double *worst, double error)
{
    EXPECT(!isnan(error));
    *worst = fmax(*worst, fabs(error));
}

static double pixels_apart(dvec3 a, prj_vec3 b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* With no width, the single calls. */
static void measure(const scene *s, size_t width, const prj_vec3 *world, const prj_vec3 *window, errors *worst)
{
    prj_vec2 pixels[POINTS];
    prj_vec3 projected[POINTS], directions[POINTS], from_eye[POINTS];
    for (int i = 0; i < POINTS; i++) {
        pixels[i] = VEC2(window[i].x, window[i].y);
        projected[i] = prj_project(&s->camera, world[i]).window;
        directions[i] = prj_pick_ray(&s->camera, pixels[i]).direction;
        if (prj_unproject_from_eye(&s->camera, window[i], &from_eye[i]) != PRJ_OK)
            EXPECT(isinf(spot_under(s, window[i]).depth));
    }
    if (width) {
        prj_most_lanes = width;
        prj_project_many(&s->camera, world, POINTS, projected, NULL);
        prj_sky_direction_many(&s->camera, pixels, POINTS, directions);
        prj_unproject_many(&s->camera, window, POINTS, s->camera.pose.eye, from_eye);
    }

    for (int i = 0; i < POINTS; i++) {
        if (expected_outside(s, world[i]) == 0) { /* rounding to a float may have moved it out of view */
            const dvec3 want = window_at(s, spot_of(s, world[i]));
            note(&worst->project, pixels_apart(want, projected[i]));
            note(&worst->buffer, want.z - projected[i].z);
        }
        if (s->camera.lens.perspective)
            note(&worst->pick, pixels_apart(window_at(s, spot_from_eye(s, widen(directions[i]))), window[i]));
        const double depth = spot_under(s, window[i]).depth;
        if (isfinite(depth)) {
            const spot found = spot_from_eye(s, widen(from_eye[i]));
            note(&worst->unproject, pixels_apart(window_at(s, found), window[i]));
            note(&worst->depth, (found.depth - depth) / (s->camera.lens.perspective ? depth : s->reach));
        }
    }
}

/* worst[0] is for the single calls, and worst[1] for the batches. */
static void find_worst(const lens_range *range, errors worst[2])
{
    FOR_EACH_CASE (640) {
        const scene s = random_distant_scene(case_number, range);
        prj_vec3 world[POINTS], window[POINTS];
        for (int i = 0; i < POINTS; i++) {
            const spot place = random_spot(&s, 0);
            world[i] = world_at(&s, place);
            window[i] = narrow(window_at(&s, place));
        }
        measure(&s, 0, world, window, &worst[0]);
        for (size_t width = 4; width <= 16; width *= 2)
            measure(&s, width, world, window, &worst[1]);
    }
    for (int i = 0; getenv("PRJ_TEST_VERBOSE") && i < 2; i++)
        printf("%-38s %-6s project %.5f px, pick %.5f px, unproject %.5f px, buffer %.1e, depth %.1e\n", range->name,
               i ? "batch" : "single", worst[i].project, worst[i].pick, worst[i].unproject, worst[i].buffer,
               worst[i].depth);
    fflush(stdout);
}

START_TEST(the_targets_hold_for_the_promised_lenses)
{
    static const lens_range promised[] = {
        {"15-120 degrees, far/near 2-1e9 or inf", true, 15, 120, 2, 1e9},
        {"15 degrees, far/near 2", true, 15, 15, 2, 2},
        {"60 degrees, far/near 1e4", true, 60, 60, 1e4, 1e4},
        {"120 degrees, far/near 2", true, 120, 120, 2, 2},
        {"120 degrees, far/near 1e9 or inf", true, 120, 120, 1e9, 1e9},
        {"orthographic, far/height 0.5-5", false, 0.5, 5, 2, 1e6},
    };
    static const lens_range beyond[] = {
        {"10 degrees", true, 10, 10, 1e4, 1e4},
        {"1 degree", true, 1, 1, 1e4, 1e4},
        {"150 degrees", true, 150, 150, 1e4, 1e4},
        {"60 degrees, far/near 1.1", true, 60, 60, 1.1, 1.1},
        {"orthographic, far/height 0.05", false, 0.05, 0.05, 1e4, 1e4},
        {"orthographic, far/height 100", false, 100, 100, 1e4, 1e4},
    };
    for (size_t i = 0; getenv("PRJ_TEST_VERBOSE") && i < sizeof beyond / sizeof *beyond; i++)
        find_worst(&beyond[i], (errors[2]){0});

    for (size_t i = 0; i < sizeof promised / sizeof *promised; i++) {
        errors worst[2] = {0};
        find_worst(&promised[i], worst);
        describe("%s", promised[i].name);
        for (int path = 0; path < 2; path++) {
            EXPECT_NEAR(worst[path].project, 0, pixel_target);
            EXPECT_NEAR(worst[path].pick, 0, pixel_target);
            EXPECT_NEAR(worst[path].unproject, 0, pixel_target);
            EXPECT_NEAR(worst[path].buffer, 0, depth_target);
            EXPECT_NEAR(worst[path].depth, 0, depth_target);
        }
    }
}
END_TEST

Suite *accuracy_suite(void)
{
    const TTest *const tests[] = {
        the_targets_hold_for_the_promised_lenses,
        NULL,
    };
    return suite_of("accuracy", tests);
}
