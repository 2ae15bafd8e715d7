#include "suites.h"

START_TEST(a_ray_meets_a_plane_ahead_of_it_from_either_side)
{
    const prj_camera camera = plain_camera(PRJ_OPENGL);
    prj_vec3 hit;
    EXPECT_OK(prj_ray_hit_plane(prj_pick_ray(&camera, VEC2(600, 400)), VEC4(0, 0, 1, 2), &hit));
    EXPECT_VEC3(hit, VEC3(1, 0, -2), 1e-6);

    const prj_ray ray = {.origin = {1, 2, 3}, .direction = {0.6f, 0, 0.8f}},
                  lost = {.origin = {1, NAN, 3}, .direction = y_up}, aimless = {.direction = {NAN, 0, 0}};
    EXPECT_OK(prj_ray_hit_plane(ray, VEC4(2, 3, 1, -21), &hit));
    EXPECT_VEC3(hit, VEC3(4, 2, 7), 1e-6);
    EXPECT_OK(prj_ray_hit_plane(ray, VEC4(0, 0, 1, -3), &hit));
    EXPECT_VEC3(hit, ray.origin, 0);
    EXPECT_REFUSED(prj_ray_hit_plane(ray, VEC4(0, 0, 1, 0), &hit), PRJ_ERROR_NO_HIT, hit);
    for (int height = 1; height <= 3; height++) /* parallel: above, in and below the plane */
        EXPECT_REFUSED(prj_ray_hit_plane(ray, VEC4(0, 1, 0, (float)-height), &hit), PRJ_ERROR_NO_HIT, hit);
    EXPECT_REFUSED(prj_ray_hit_plane(ray, VEC4(0, 0, 1, NAN), &hit), PRJ_ERROR_NOT_FINITE, hit);
    EXPECT_REFUSED(prj_ray_hit_plane(lost, VEC4(0, 1, 0, 0), &hit), PRJ_ERROR_NOT_FINITE, hit);
    EXPECT_REFUSED(prj_ray_hit_plane(aimless, VEC4(0, 1, 0, 0), &hit), PRJ_ERROR_NOT_FINITE, hit);
}
END_TEST

START_TEST(a_ray_enters_a_box_at_the_face_that_it_was_aimed_at)
{
    const prj_box box = {{1, 2, 3}, {2, 4, 6}};
    float distance = -1;
    FOR_EACH_CASE (600) {
        float on_face[3] = {random_between(1.1, 1.9), random_between(2.1, 3.9), random_between(3.1, 5.9)}, way[3];
        const int axis = (int)(case_number % 3), high = (int)(case_number / 3 % 2);
        on_face[axis] = (float)((axis + 1) * (1 + high));
        for (int i = 0; i < 3; i++)
            way[i] = i == axis ? (float)(1 - 2 * high) : (float)random_below(3) - 1;
        const prj_vec3 direction = prj_normalize(VEC3(way[0], way[1], way[2]));
        const float away = random_between(0.1, 50);
        const prj_vec3 start = prj_sub(VEC3(on_face[0], on_face[1], on_face[2]), prj_scale(direction, away));
        EXPECT(prj_ray_hit_box((prj_ray){.origin = start, .direction = direction}, box, &distance) == PRJ_OK);
        EXPECT_NEAR(distance, away, 1e-4);
        EXPECT(prj_ray_hit_box((prj_ray){.origin = start, .direction = prj_scale(direction, -1)}, box, &distance) ==
               PRJ_ERROR_NO_HIT);
    }
    const prj_ray along_x = {.origin = {0, 3, 4}, .direction = {1, 0, 0}};
    EXPECT(prj_ray_hit_box((prj_ray){.origin = {1.5f, 3, 4}, .direction = y_up}, box, &distance) == PRJ_OK &&
           distance == 0);
    EXPECT(prj_ray_hit_box((prj_ray){.origin = {0, 5, 4}, .direction = {1, 0, 0}}, box, &distance) == PRJ_ERROR_NO_HIT);
    EXPECT(prj_ray_hit_box((prj_ray){.origin = {0, 3.5f, 4}, .direction = {0.6f, 0.8f, 0}}, box, &distance) ==
           PRJ_ERROR_NO_HIT);
    EXPECT(prj_ray_hit_box(along_x, (prj_box){{NAN, 2, 3}, {2, 4, 6}}, &distance) == PRJ_ERROR_NO_HIT);
    EXPECT(prj_ray_hit_box((prj_ray){.origin = {NAN, 0, 0}, .direction = y_up}, box, &distance) ==
           PRJ_ERROR_NOT_FINITE);
}
END_TEST

START_TEST(a_ray_enters_a_sphere_where_it_was_aimed)
{
    FOR_EACH_CASE (600) {
        const prj_sphere ball = {random_vec3(10), random_scale(0.1, 10)};
        const dvec3 outward = unit(widen(random_direction()));
        const prj_vec3 direction = narrow(unit(subtract(scale(widen(random_direction()), 0.7), outward)));
        const float away = random_scale(0.1, 100);
        const prj_vec3 start =
            narrow(subtract(add(widen(ball.centre), scale(outward, ball.radius)), scale(widen(direction), away)));
        float distance = -1;
        EXPECT_OK(prj_ray_hit_sphere((prj_ray){.origin = start, .direction = direction}, ball, &distance));
        EXPECT_NEAR(distance, away, 1e-4);
        EXPECT_REFUSED(
            prj_ray_hit_sphere((prj_ray){.origin = start, .direction = prj_scale(direction, -1)}, ball, &distance),
            PRJ_ERROR_NO_HIT, distance);
        EXPECT(prj_ray_hit_sphere((prj_ray){.origin = ball.centre, .direction = direction}, ball, &distance) ==
                   PRJ_OK &&
               distance == 0);
    }
    const prj_ray along_x = {.direction = {1, 0, 0}};
    float distance;
    EXPECT_OK(prj_ray_hit_sphere(along_x, (prj_sphere){{1e9f, 0.009f, 0}, 0.01f}, &distance));
    const prj_sphere missed[] = {{{1e9f, 0.011f, 0}, 0.01f}, {{5, 0, 0}, -1}, {{5, 0, 0}, NAN}, {{NAN, 0, 0}, 1}};
    for (int i = 0; i < 4; i++)
        EXPECT_REFUSED(prj_ray_hit_sphere(along_x, missed[i], &distance), PRJ_ERROR_NO_HIT, distance);
}
END_TEST

START_TEST(a_ray_meets_a_triangle_at_the_weights_that_it_was_aimed_at)
{
    const prj_vec3 worked[3] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}, flat[3] = {{0, 0, 0}, {1, 1, 0}, {2, 2, 0}};
    const prj_ray down = {.origin = {0.25f, 0.25f, 5}, .direction = {0, 0, -1}};
    prj_hit hit;
    EXPECT_OK(prj_ray_hit_triangle(down, worked, &hit));
    EXPECT_VEC4(VEC4(hit.weights.x, hit.weights.y, hit.weights.z, hit.distance), VEC4(0.5f, 0.25f, 0.25f, 4.75f), 0);
    EXPECT_REFUSED(prj_ray_hit_triangle(down, flat, &hit), PRJ_ERROR_NO_HIT, hit);
    EXPECT_REFUSED(prj_ray_hit_triangle((prj_ray){.origin = down.origin}, worked, &hit), PRJ_ERROR_NO_HIT, hit);
    EXPECT_REFUSED(prj_ray_hit_triangle(down, (prj_vec3[]){worked[0], worked[1], {0, NAN, 1}}, &hit),
                   PRJ_ERROR_NOT_FINITE, hit);
    EXPECT_REFUSED(prj_ray_hit_mesh(down, (prj_mesh){worked, 3, NULL, 2}, &hit), PRJ_ERROR_INDEX, hit);

    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const spot spots[3] = {{0.1, 0.1, s.reach}, {0.9, 0.3, 0.8 * s.reach}, {0.4, 0.9, 0.9 * s.reach}};
        prj_vec3 corners[6];
        for (int i = 0; i < 3; i++)
            corners[3 + i] = world_at(&s, spots[i]),
                        corners[i] = world_at(&s, (spot){spots[i].across, spots[i].up, 2 * s.reach});
        const double b = random_between(-0.2, 0.8), c = random_between(-0.2, 0.8), a = 1 - b - c;
        const dvec3 target =
            add(scale(widen(corners[3]), a), add(scale(widen(corners[4]), b), scale(widen(corners[5]), c)));
        const prj_ray ray = prj_pick_ray(&s.camera, xy_of(window_at(&s, spot_from_eye(&s, subtract(target, s.eye)))));
        const double inside = fmin(a, fmin(b, c));
        if (inside < -1e-4)
            EXPECT_REFUSED(prj_ray_hit_mesh(ray, (prj_mesh){corners, 6, NULL, 2}, &hit), PRJ_ERROR_NO_HIT, hit);
        if (inside < 1e-4)
            continue;
        EXPECT_OK(prj_ray_hit_mesh(ray, (prj_mesh){corners, 6, NULL, 2}, &hit));
        EXPECT(hit.triangle == 1);
        EXPECT_VEC3(hit.weights, VEC3(a, b, c), 1e-4);
        EXPECT_NEAR(length(subtract(prj_ray_point(ray, hit.distance), target)), 0, 1e-4 * s.reach);
    }
}
END_TEST

/* From inside a closed shape, straight at its corners and edges. */
START_TEST(no_ray_slips_between_neighbours)
{
    static const uint32_t faces[] = {0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5};
    FOR_EACH_CASE (20000) {
        const float grid = random_below(2) ? 4 : 1e6f; /* a coarse grid makes exact ties */
        prj_vec3 p[7] = {{4, 0, 0}, {-4, 0, 0}, {0, 4, 0}, {0, -4, 0}, {0, 0, 4}, {0, 0, -4}, {0, 0, 0}};
        for (int i = 0; i < 7; i++) {
            const prj_vec3 nudge = random_vec3(0.6 * grid);
            p[i] = prj_add(p[i], prj_scale(VEC3(roundf(nudge.x), roundf(nudge.y), roundf(nudge.z)), 1 / grid));
        }
        const unsigned face = random_below(8), edge = random_below(3);
        const dvec3 aim = between(widen(p[faces[3 * face + edge]]), widen(p[faces[3 * face + (edge + 1) % 3]]),
                                  random_below(5) / 4.0);
        prj_hit hit;
        EXPECT_OK(prj_ray_hit_mesh((prj_ray){.origin = p[6], .direction = narrow(subtract(aim, widen(p[6])))},
                                   (prj_mesh){p, 6, faces, 8}, &hit));
        EXPECT_NEAR(hit.distance, 1, 1e-5);
    }
}
END_TEST

START_TEST(far_from_the_origin_a_pick_still_starts_at_the_near_plane)
{
    const dvec3 eye = {1e6 + 0.01, 2e6 + 0.02, 50};
    const prj_pose pose = prj_look_at_double(eye, (dvec3){eye.x, eye.y, 0}, y_up);
    const prj_camera camera = camera_of(PRJ_OPENGL, pose, prj_lens_fov(prj_radians(90), 10, 100), square_viewport);
    prj_ray ray = prj_pick_ray(&camera, VEC2(500, 400));
    dvec3 ground;
    EXPECT_OK(prj_ray_hit_plane_double(ray, (dvec4){0, 0, 1, 0}, &ground));
    EXPECT_NEAR(length(subtract(ground, (dvec3){eye.x + 12.5, eye.y, 0})), 0, 1e-5);

    /* Each of these lies between the eye and the near plane. */
    const prj_vec3 roof[3] = {{9e5f, 1e6f, 45}, {2e6f, 1e6f, 45}, {9e5f, 3e6f, 45}};
    const prj_box attic = {{0, 0, 44}, {3e6f, 3e6f, 45}};
    prj_hit hit;
    EXPECT_STATUS(prj_ray_hit_plane(ray, VEC4(0, 0, 1, -45), &hit.weights), PRJ_ERROR_NO_HIT);
    EXPECT_STATUS(prj_ray_hit_box(ray, attic, &hit.distance), PRJ_ERROR_NO_HIT);
    EXPECT_STATUS(prj_ray_hit_sphere(ray, (prj_sphere){camera.pose.eye, 5}, &hit.distance), PRJ_ERROR_NO_HIT);
    EXPECT_STATUS(prj_ray_hit_triangle(ray, roof, &hit), PRJ_ERROR_NO_HIT);

    /* Once its origin is changed, a ray is only its origin and direction. */
    EXPECT_OK(prj_ray_hit_sphere((prj_ray){.direction = y_up, .start = 9}, (prj_sphere){y_up, 0.5f}, &hit.distance));
    ray.origin.z = 46;
    EXPECT_OK(prj_ray_hit_box(ray, attic, &hit.distance));
    EXPECT_NEAR(hit.distance, hypot(1, 0.25), 1e-6);
}
END_TEST

Suite *hit_suite(void)
{
    const TTest *const tests[] = {
        a_ray_meets_a_plane_ahead_of_it_from_either_side,
        a_ray_enters_a_box_at_the_face_that_it_was_aimed_at,
        a_ray_enters_a_sphere_where_it_was_aimed,
        a_ray_meets_a_triangle_at_the_weights_that_it_was_aimed_at,
        no_ray_slips_between_neighbours,
        far_from_the_origin_a_pick_still_starts_at_the_near_plane,
        NULL,
    };
    return suite_of("hit", tests);
}
