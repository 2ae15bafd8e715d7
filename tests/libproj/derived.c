#include "suites.h"

START_TEST(a_part_shows_its_region_across_its_own_viewport)
{
    const prj_camera worked = usual_camera_at(VEC3(0, 2, 5));
    prj_camera part;
    EXPECT_OK(prj_camera_init_part(&part, &worked, (prj_viewport){960, 540, 960, 540}, worked.viewport));
    EXPECT_VEC2(prj_xy(prj_project(&part, VEC3(1, 1, 0)).window), VEC2(373.0952f, 346.4102f), 5e-4);
    EXPECT_REFUSED(prj_camera_init_part(&part, &worked, (prj_viewport){9, 9, -5, 5}, worked.viewport),
                   PRJ_ERROR_EMPTY_VIEWPORT, part);
    EXPECT_REFUSED(prj_camera_init_part(&part, &worked, (prj_viewport){NAN, 9, 5, 5}, worked.viewport),
                   PRJ_ERROR_NOT_FINITE, part);

    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const prj_viewport all = s.camera.viewport, onto = {10, 20, 300, 100};
        const prj_viewport region = {all.x + random_between(-50, 300), all.y + random_between(-50, 300),
                                     random_scale(50, 400), random_scale(50, 400)};
        const spot place = random_spot(&s, 0);
        const dvec3 whole = window_at(&s, place);
        part = s.camera;
        EXPECT_OK(prj_camera_init_part(&part, &part, region, onto));
        EXPECT_WINDOW(prj_project(&part, world_at(&s, place)).window,
                      ((dvec3){onto.x + (whole.x - region.x) / region.width * onto.width,
                               onto.y + (whole.y - region.y) / region.height * onto.height, whole.z}));

        EXPECT_OK(prj_camera_init_part(&part, &s.camera,
                                       (prj_viewport){all.x + 0.25f, all.y - 0.375f, all.width, all.height}, all));
        EXPECT_VEC2(prj_xy(prj_project(&part, world_at(&s, place)).window), VEC2(whole.x - 0.25, whole.y + 0.375),
                    5e-3);
    }
}
END_TEST

START_TEST(a_mirror_draws_reflections_and_clips_what_is_behind_it)
{
    FOR_EACH_CASE (2 * SCENES) {
        /* A plane through the middle of the view, with its normal on the camera's side. */
        const scene s = random_scene(case_number);
        const dvec3 on_plane = add(s.eye, from_eye_at(&s, (spot){0.5, 0.5, s.reach / 2}));
        const dvec3 sight = unit(subtract(from_eye_at(&s, (spot){0.5, 0.5, 2}), from_eye_at(&s, (spot){0.5, 0.5, 1})));
        const dvec3 normal = unit(subtract(scale(widen(random_direction()), 0.8), sight));
        const double k = random_scale(0.1, 10) * (random_below(2) ? 1 : -1);
        prj_camera mirror;
        EXPECT_OK(prj_camera_init_mirror(&mirror, &s.camera, narrow_row(scale(normal, k), -k * dot(normal, on_plane))));

        const spot place = random_spot(&s, -0.01);
        const dvec3 image = add(s.eye, from_eye_at(&s, place));
        const double height = -dot(normal, subtract(image, on_plane));
        const prj_vec3 world = narrow(add(image, scale(normal, 2 * height)));
        if (fabs(height) < 1e-3 * s.reach || place.depth > 0.999 * s.reach)
            continue;
        const prj_projected seen = prj_project(&mirror, world),
                            on_gpu = prj_project_clip(&mirror, transformed(mirror.clip_from_world, world));
        EXPECT_VEC2(prj_xy(seen.window), xy_of(window_at(&s, place)), 0.1);
        EXPECT(seen.outside == (height > 0 ? 0 : PRJ_NEAR) && on_gpu.outside == seen.outside);
        EXPECT_NEAR(seen.window.z, on_gpu.window.z, 1e-3 * (1 + fabsf(seen.window.z)));

        /* It is a camera like any other. */
        const prj_frustum frustum = prj_camera_frustum(&mirror);
        EXPECT_NEAR(prj_plane_at(frustum.planes[4], prj_sub(world, frustum.origin)), height, 1e-5 * s.reach);
        EXPECT_MAT4(prj_mat4_multiply(mirror.view_from_clip, mirror.clip_from_view), prj_mat4_identity(), 1e-3);
        prj_vec3 back = origin;
        EXPECT_OK(prj_unproject(&mirror, seen.window, &back));
        EXPECT_VEC3(back, world, 1e-4 * s.reach);
        const prj_ray ray = prj_pick_ray(&mirror, xy_of(window_at(&s, (spot){0.5, 0.5, 1})));
        EXPECT_VEC3(narrow(prj_ray_point(ray, (float)ray.start)), narrow(on_plane), 1e-4 * s.reach);
        EXPECT(isnan(prj_depth_from_buffer(&mirror, 0.5f)) && isnan(prj_buffer_from_depth(&mirror, 5)));
    }
}
END_TEST

START_TEST(a_mirror_gives_a_worked_value_and_is_refused_when_unseen)
{
    const prj_camera camera = usual_camera_at(VEC3(0, 2, 5));
    prj_camera mirror;
    EXPECT_OK(prj_camera_init_mirror(&mirror, &camera, VEC4(0, 1, 0, 0)));
    EXPECT_VEC2(prj_xy(prj_project(&mirror, VEC3(1, 1, 0)).window), VEC2(1122.4769f, 389.1440f), 5e-4);

    /* A line above the mirror that runs behind the eye, and the cleared buffer above the horizon. */
    const prj_vec3 ahead = {0, 1, -5}, behind = {0, 1, 20};
    prj_segment kept[2];
    for (unsigned sides = PRJ_NEAR; sides <= PRJ_ALL_SIDES; sides += PRJ_ALL_SIDES - PRJ_NEAR) {
        EXPECT(prj_clip_world_segment(&mirror, sides, ahead, behind, &kept[0]));
        EXPECT(prj_clip_segment(PRJ_OPENGL, sides, prj_clip_from_world(&mirror, ahead),
                                prj_clip_from_world(&mirror, behind), &kept[1]));
        EXPECT(kept[0].to.w > 0 && kept[1].to.w > 0);
    }
    const prj_vec3 end = narrow(between(widen(ahead), widen(behind), kept[1].t_to));
    EXPECT_VEC3(prj_project_clip(&mirror, kept[1].to).window, prj_project(&mirror, end).window, 1e-3);
    EXPECT_VEC2(prj_xy(prj_reproject(&mirror, &mirror, VEC3(960, 300, 1)).window), VEC2(960, 300), 1e-3);

    prj_camera framing;
    EXPECT_OK(prj_camera_init_framing(&framing, &mirror, (prj_box){{-1, -1, -1}, {1, 1, 1}}, 1));
    EXPECT(prj_project(&framing, VEC3(0, -0.01f, 0)).outside == PRJ_NEAR &&
           !prj_project(&framing, VEC3(0, 0.01f, 0)).outside);

    const prj_vec4 unseen[] = {{0, 1, 0, -2}, {0, 0, 1, -6}, {0, 0, 1, 500}, {0, 0, 0, 1}};
    for (int i = 0; i < 4; i++)
        EXPECT_REFUSED(prj_camera_init_mirror(&mirror, &camera, unseen[i]), PRJ_ERROR_PLANE_UNSEEN, mirror);
    EXPECT_REFUSED(prj_camera_init_mirror(&mirror, &camera, VEC4(0, 1, 0, NAN)), PRJ_ERROR_NOT_FINITE, mirror);
}
END_TEST

START_TEST(a_framed_box_is_all_in_view_and_touches_two_opposite_margins)
{
    FOR_EACH_CASE (2 * SCENES) {
        const scene s = random_scene(case_number);
        const float size = random_scale(1e-3, 1e4), margin = random_below(2) ? 0.01f : random_between(1, 80);
        const prj_vec3 min = random_vec3(10 * size), sides = prj_add(random_vec3(0.5), VEC3(1, 1, 1));
        const prj_box box = {min, prj_add(min, prj_scale(sides, size))};
        prj_camera framing;
        EXPECT_OK(prj_camera_init_framing(&framing, &s.camera, box, margin));
        EXPECT_VEC3(framing.right, s.camera.right, 2e-7);
        EXPECT_NEAR(prj_lens_fov_y(framing.lens), prj_lens_fov_y(s.camera.lens), 1e-6);

        const prj_viewport v = s.camera.viewport;
        bool at_the_eye = false; /* a corner in the middle of a wide view stops the camera early */
        prj_vec4 gaps = {INFINITY, INFINITY, INFINITY, INFINITY};
        for (int i = 0; i < 8; i++) {
            const prj_projected p = prj_project(
                &framing, VEC3(i & 1 ? box.max.x : min.x, i & 2 ? box.max.y : min.y, i & 4 ? box.max.z : min.z));
            EXPECT(p.outside == 0);
            at_the_eye |= framing.lens.perspective && prj_depth_from_buffer(&framing, p.window.z) < 0.01f * size;
            gaps = VEC4(fminf(gaps.x, p.window.x - v.x), fminf(gaps.y, v.x + v.width - p.window.x),
                        fminf(gaps.z, p.window.y - v.y), fminf(gaps.w, v.y + v.height - p.window.y));
        }
        EXPECT(fminf(fminf(gaps.x, gaps.y), fminf(gaps.z, gaps.w)) > margin - 0.01f);
        if (!at_the_eye)
            EXPECT_NEAR(fminf(fmaxf(gaps.x, gaps.y), fmaxf(gaps.z, gaps.w)), margin, 0.01);
    }
    const prj_camera camera = usual_camera(down_z);
    prj_camera framing;
    EXPECT_OK(prj_camera_init_framing(&framing, &camera, (prj_box){{0, 0, 0}, {0, 0, 9}}, 0)); /* a rod, end on */
    EXPECT(prj_project(&framing, VEC3(0, 0, 9)).outside == 0 && prj_project(&framing, origin).outside == 0);
    EXPECT_OK(prj_camera_init_framing(&framing, &camera, (prj_box){{-1, -1, -100}, {1, 1, 100}}, 0));
    EXPECT_NEAR(prj_project(&framing, VEC3(0, 1, 100)).window.y, 1080, 0.01);
    EXPECT_REFUSED(prj_camera_init_framing(&framing, &camera, (prj_box){y_up, y_up}, 0), PRJ_ERROR_EMPTY_SHAPE,
                   framing);
    EXPECT_REFUSED(prj_camera_init_framing(&framing, &camera, (prj_box){y_up, {1, 0, 1}}, 0), PRJ_ERROR_EMPTY_SHAPE,
                   framing);
    EXPECT_REFUSED(prj_camera_init_framing(&framing, &camera, (prj_box){origin, {INFINITY, 1, 1}}, 0),
                   PRJ_ERROR_NOT_FINITE, framing);
    EXPECT_REFUSED(prj_camera_init_framing(&framing, &camera, (prj_box){origin, y_up}, 540), PRJ_ERROR_EMPTY_VIEWPORT,
                   framing);
}
END_TEST

START_TEST(a_cascade_holds_its_slice_and_its_texels_stay_put)
{
    FOR_EACH_CASE (SCENES) {
        const scene near_origin = random_scene(case_number), first = moved_far(&near_origin, random_scale(1, 6e6));
        const float to_depth = (float)first.reach, from_depth = to_depth * random_between(0, 0.9);
        const prj_cascade cascade = {from_depth, to_depth, case_number % 5 ? random_direction() : VEC3(0, -1, 0),
                                     random_below(2) ? 2048 : 1001, 30};
        const dvec3 fixed = add(first.eye, from_eye_at(&first, (spot){0.5, 0.5, to_depth}));
        prj_vec3 start = origin;
        for (int frame = 0; frame < 4; frame++) {
            scene s = first;
            if (frame > 0) {
                const prj_vec3 forward = narrow(add(first.forward, widen(random_vec3(0.1))));
                s = scene_of(first.camera.convention, origin, forward, narrow(first.upward), first.camera.lens,
                             first.camera.viewport);
                s.eye = first.eye, s = moved_far(&s, 0.05);
            }
            prj_camera light;
            EXPECT_OK(prj_camera_init_cascade(&light, &s.camera, cascade));
            EXPECT_VEC3(light.pose.forward, cascade.direction, 2e-7);
            double widest = 0;
            for (int i = 0; i < 8; i++) {
                const dvec3 corner = from_eye_at(&s, (spot){i & 1, i >> 1 & 1, i & 4 ? to_depth : from_depth});
                EXPECT(prj_project_double(&light, add(s.eye, corner)).outside == 0);
                EXPECT(prj_project_double(&light, subtract(add(s.eye, corner), scale(widen(cascade.direction), 29.99)))
                           .outside == 0);
                widest = fmax(widest, length(subtract(corner, from_eye_at(&s, (spot){!(i & 1), !(i & 2), to_depth}))));
            }
            EXPECT(light.lens.right < 0.7 * widest);

            const prj_vec3 texel = prj_project_double(&light, fixed).window;
            start = frame ? start : texel;
            EXPECT_VEC2(VEC2(remainderf(texel.x - start.x, 1), remainderf(texel.y - start.y, 1)), VEC2(0, 0), 0.001);
        }
    }
    const prj_camera camera = usual_camera(down_z);
    const struct {
        prj_cascade cascade;
        prj_status status;
    } cases[] = {
        {{1, INFINITY, y_up, 512, 0}, PRJ_ERROR_AT_INFINITY},
        {{NAN, 5, y_up, 512, 0}, PRJ_ERROR_NOT_FINITE},
        {{-1, 5, y_up, 512, 0}, PRJ_ERROR_BEHIND},
        {{5, 5, y_up, 512, 0}, PRJ_ERROR_FAR},
        {{1, 5, y_up, 0, 0}, PRJ_ERROR_EMPTY_VIEWPORT},
        {{1, 5, origin, 512, 0}, PRJ_ERROR_EMPTY_SHAPE},
        {{1, 5, y_up, 512, -1}, PRJ_ERROR_EMPTY_SHAPE},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        prj_camera light;
        EXPECT_REFUSED(prj_camera_init_cascade(&light, &camera, cases[i].cascade), cases[i].status, light);
    }
}
END_TEST

Suite *derived_suite(void)
{
    const TTest *const tests[] = {
        a_part_shows_its_region_across_its_own_viewport,
        a_mirror_draws_reflections_and_clips_what_is_behind_it,
        a_mirror_gives_a_worked_value_and_is_refused_when_unseen,
        a_framed_box_is_all_in_view_and_touches_two_opposite_margins,
        a_cascade_holds_its_slice_and_its_texels_stay_put,
        NULL,
    };
    return suite_of("derived", tests);
}
