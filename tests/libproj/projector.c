#include "suites.h"

/* Out of the surface and towards the projector, at a world point. */
static dvec3 towards_light(const scene *s, prj_vec3 world)
{
    return s->camera.lens.perspective ? unit(subtract(s->eye, widen(world))) : scale(s->forward, -1);
}

START_TEST(a_projector_lights_what_a_camera_there_sees)
{
    FOR_EACH_CASE (4 * SCENES) {
        const scene s = random_scene(case_number);
        const prj_v_direction v = random_below(2) ? PRJ_V_UP : PRJ_V_DOWN;
        const prj_vec3 point = random_clear_point(&s), normal = prj_scale(random_direction(), 30);
        const double facing = dot(unit(widen(normal)), towards_light(&s, point));
        const prj_lookup lookup = prj_projector_lookup(&s.camera, v, point, normal);
        EXPECT_NEAR(prj_facing(&s.camera, point, normal), facing, 1e-6);
        EXPECT(fabs(facing) < 1e-5 ||
               lookup.unlit == (expected_outside(&s, point) | (facing < 0 ? PRJ_FACING_AWAY : 0)));
        EXPECT(prj_projector_lookup(&s.camera, v, point, origin).unlit == prj_project(&s.camera, point).outside);

        const prj_vec4 by_matrix = transformed(prj_texture_matrix(&s.camera, v), point);
        if (lookup.unlit & PRJ_BEHIND) {
            EXPECT(all_nan(lookup.texture) && by_matrix.w < 0);
            continue;
        }
        const spot place = spot_of(&s, point);
        const dvec3 texture = {place.across, v == PRJ_V_UP ? place.up : 1 - place.up, window_at(&s, place).z};
        EXPECT_VEC3(lookup.texture, narrow(texture), 1e-5);
        EXPECT_VEC3(divided(by_matrix), narrow(texture), 5e-5);
    }
}
END_TEST

START_TEST(the_texture_matrix_is_bias_projection_view_model)
{
    FOR_EACH_CASE (SCENES) {
        const prj_camera projector = random_scene(case_number).camera;
        const prj_v_direction v = random_below(2) ? PRJ_V_UP : PRJ_V_DOWN;
        const prj_mat4 turn = prj_mat4_rotation(random_direction(), 1);
        const prj_mat4 model = prj_mat4_multiply(prj_mat4_translation(random_vec3(3)), turn);
        const prj_mat4 parts = prj_mat4_multiply(prj_texture_bias(projector.convention, v), projector.clip_from_world);
        EXPECT_MAT4(prj_texture_from_model(&projector, v, model), prj_mat4_multiply(parts, model), 2e-5);
    }
}
END_TEST

START_TEST(nothing_behind_or_facing_away_is_painted)
{
    const prj_camera projector = plain_camera(PRJ_OPENGL);
    const prj_lookup ahead = prj_projector_lookup(&projector, PRJ_V_UP, VEC3(-1, -0.5f, -2), origin);
    EXPECT_VEC3(ahead.texture, VEC3(0.25f, 0.375f, 0.625f), 1e-6);
    EXPECT(ahead.unlit == 0 &&
           (prj_projector_lookup(&projector, PRJ_V_UP, VEC3(1, 0.5f, 2), origin).unlit & PRJ_BEHIND));
    EXPECT(prj_projector_lookup(&projector, PRJ_V_UP, VEC3(0, 0, -2), VEC3(NAN, 0, 1)).unlit == PRJ_FACING_AWAY);

    const prj_camera box = camera_at_origin(PRJ_OPENGL, prj_lens_orthographic(-1, 1, -1, 1, -1, 1));
    const prj_vec3 point = {0.5f, 0, -0.5f}, away = {0, 0, -1};
    const prj_lookup far_side = prj_projector_lookup(&box, PRJ_V_UP, point, away);
    EXPECT_VEC3(far_side.texture, VEC3(0.75f, 0.5f, 0.75f), 0);
    EXPECT(far_side.unlit == PRJ_FACING_AWAY && prj_facing(&box, point, away) == -1);
    EXPECT_NEAR(1 / prj_facing(&box, point, VEC3(sqrtf(3), 0, 1)), 2, 1e-6);
}
END_TEST

/* Values from WebGL2 Fundamentals' m4.js. */
START_TEST(an_independent_implementation_agrees)
{
    const prj_pose pose = prj_look_at(VEC3(2.5f, 4.8f, 4.3f), VEC3(2.5f, 0, 3.5f), y_up);
    const prj_camera lamp =
        camera_of(PRJ_OPENGL, pose, prj_lens_perspective(prj_radians(45), 1, 0.1f, 200), square_viewport);
    EXPECT_VEC3(prj_projector_lookup(&lamp, PRJ_V_UP, VEC3(3.5f, 0, 2.5f), y_up).texture,
                VEC3(0.7399525f, 0.7366877f, 0.9806120f), 5e-7);
    EXPECT_NEAR(transformed(prj_texture_matrix(&lamp, PRJ_V_UP), VEC3(2.5f, 9.6f, 5.1f)).w, -4.86621, 1e-5);
    EXPECT(prj_projector_lookup(&lamp, PRJ_V_UP, VEC3(2.5f, 9.6f, 5.1f), origin).unlit & PRJ_BEHIND);

    const prj_camera slab =
        camera_of(PRJ_OPENGL, pose, prj_lens_orthographic(-0.5f, 0.5f, -0.5f, 0.5f, 0.1f, 200), square_viewport);
    EXPECT_VEC3(prj_projector_lookup(&slab, PRJ_V_UP, VEC3(2, 4, 4), y_up).texture, VEC3(0, 0.6643992f, 0.0036940f),
                5e-7);
}
END_TEST

START_TEST(a_shadow_needs_a_blocker_more_than_the_bias_in_front)
{
    FOR_EACH_CASE (SCENES) {
        const scene s = random_scene(case_number);
        const double depth = random_spot(&s, 0).depth;
        const float gap = (float)s.reach / 100;
        const float nearer = (float)window_at(&s, (spot){0, 0, depth}).z;
        const float farther = (float)window_at(&s, (spot){0, 0, depth + gap}).z;
        const float cleared = !s.camera.convention.reversed_z;
        EXPECT(prj_in_shadow(&s.camera, farther, nearer, 0.9f * gap));
        EXPECT(!prj_in_shadow(&s.camera, farther, nearer, 1.1f * gap));
        EXPECT(!prj_in_shadow(&s.camera, nearer, farther, 0) && !prj_in_shadow(&s.camera, nearer, nearer, 0));
        EXPECT(!prj_in_shadow(&s.camera, nearer, cleared, gap));
        EXPECT(prj_in_shadow(&s.camera, NAN, cleared, gap));

        const float beyond = cleared + (cleared ? 1.0f : -1.0f) * random_scale(1e-6, 1);
        EXPECT(!prj_in_shadow(&s.camera, beyond, cleared, 0));
        EXPECT(prj_in_shadow(&s.camera, beyond, (float)window_at(&s, (spot){0, 0, s.reach / 2}).z, gap));
    }
}
END_TEST

START_TEST(wrapped_textures_follow_longitude_and_height_or_latitude)
{
    EXPECT_VEC2(prj_map_planar(VEC3(0.5f, -1, 7)), VEC2(0.75f, 0), 0);
    FOR_EACH_CASE (200) {
        const float u = random_between(0.01, 0.99), v = random_between(0.01, 0.99), radius = random_scale(0.1, 10);
        const double longitude = (u - 0.5) * 2 * PRJ_PI, latitude = (v - 0.5) * PRJ_PI;
        const dvec3 outward = scale((dvec3){sin(longitude), 0, cos(longitude)}, radius);
        EXPECT_VEC2(prj_map_cylindrical(narrow(add(outward, (dvec3){0, 2 * v - 1, 0}))), VEC2(u, v), 1e-6);
        EXPECT_VEC2(prj_map_spherical(narrow(add(outward, (dvec3){0, radius * tan(latitude), 0}))), VEC2(u, v), 1e-6);
    }
    EXPECT_VEC2(prj_map_spherical(y_up), VEC2(0.5f, 1), 0);
    EXPECT(isnan(prj_map_spherical(origin).y));
}
END_TEST

Suite *projector_suite(void)
{
    const TTest *const tests[] = {
        a_projector_lights_what_a_camera_there_sees,
        the_texture_matrix_is_bias_projection_view_model,
        nothing_behind_or_facing_away_is_painted,
        an_independent_implementation_agrees,
        a_shadow_needs_a_blocker_more_than_the_bias_in_front,
        wrapped_textures_follow_longitude_and_height_or_latitude,
        NULL,
    };
    return suite_of("projector", tests);
}
