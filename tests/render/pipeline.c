#include "shot.h"

#include <string.h>

START_TEST(every_convention_shows_the_same_picture)
{
    const scene worlds[] = {scene_named("shadows"), scene_named("direct3d"),   scene_named("skybox"),
                            scene_named("points"),  scene_named("off-centre"), scene_named("floor-behind")};
    for (size_t w = 0; w < G_N_ELEMENTS(worlds); w++) {
        g_autofree shot *expected = shoot(&worlds[w]);
        for (unsigned number = 0; number < 32; number++) {
            scene world = worlds[w];
            const prj_camera lamp = world.projector.camera;
            world.convention = numbered_convention(number);
            if (world.projector.on)
                EXPECT(scene_camera_init(&world.projector.camera, numbered_convention(number * 5 / 2 % 32),
                                         scene_handed_pose(lamp.convention, lamp.pose), lamp.lens, 1, 1) == PRJ_OK);
            g_autofree shot *picture = shoot(&world);
            int unlike = 0;
            for (int i = 0; i < PIXELS; i++)
                unlike += colour_distance(picture->pixels[i], expected->pixels[i]) > 2;
            EXPECT_THAT(unlike <= 10, "scene %zu differs on %d pixels in convention %u", w, unlike, number);
        }
    }
}
END_TEST

/* The eye is over the floor, facing -z and level, so each pixel's point follows from similar triangles. */
START_TEST(a_floor_behind_the_eye_is_clipped_and_interpolated_as_rays_say)
{
    FOR_EACH_CASE (32) {
        scene world = scene_empty();
        scene_add_floor(&world, 20);
        const double height = random_between(0.3, 2), slope = random_between(0.3, 1.5);
        const prj_vec3 eye = {random_between(-5, 5), (float)height, 3};
        const double near_depth = random_between(0.5, 3), far_depth = random_between(8, 30);
        world.convention = numbered_convention((unsigned)case_number % 32);
        world.pose = (prj_pose){.eye = eye, .forward = {0, 0, -1}, .up = {0, 1, 0}};
        const float top = (float)(slope * near_depth);
        world.lens = prj_lens_frustum(-2 * top, 2 * top, -top, top, (float)near_depth, (float)far_depth);
        g_autofree shot *picture = shoot(&world);
        EXPECT(count_object(picture, 0) > 0);

        for (int i = 0; i < PIXELS; i++) {
            const int row = i / WIDTH;
            const double depth = height / (slope * (2 * (row + 0.5) / HEIGHT - 1));
            const double x = eye.x + depth * 2 * slope * (2 * (i % WIDTH + 0.5) / WIDTH - 1), z = eye.z - depth;
            const double inside =
                fmin(fmin(depth / near_depth - 1, 1 - depth / far_depth), 1 - fmax(fabs(x), fabs(z)) / 20);
            const pixel_record *record = &picture->records[i];
            if (fabs(inside) > 0.01)
                EXPECT(record->object == (inside > 0 ? 0 : RECORD_BACKGROUND));
            if (record->object != 0)
                continue;
            const double value = (1 / near_depth - 1 / depth) / (1 / near_depth - 1 / far_depth);
            EXPECT_NEAR(record->depth, world.convention.reversed_z ? 1 - value : value, 1e-5);
            EXPECT_NEAR(record->position.x, x, 1e-3);
            EXPECT_NEAR(record->position.z, z, 1e-3);
            EXPECT_NEAR(record->uv.x, x + 20, 1e-3);
        }
    }
}
END_TEST

START_TEST(the_ramp_bends_unless_it_is_affine)
{
    const int upper = HEIGHT / 4 * WIDTH + WIDTH / 2, lower = 3 * HEIGHT / 4 * WIDTH + WIDTH / 2;
    scene world = scene_ramps();
    g_autofree shot *correct = shoot(&world);
    EXPECT_NEAR(correct->records[upper].uv.x, 5, 1e-4);
    EXPECT_NEAR(correct->records[lower].uv.x, 10.0 / 21, 1e-4);
    world.fault = MISTAKE_AFFINE;
    g_autofree shot *affine = shoot(&world);
    EXPECT_NEAR(affine->records[lower].uv.x, 5, 1e-4);
}
END_TEST

static bool is_beside_edge(const pixel_record *record)
{
    const int steps[4] = {-1, 1, -WIDTH, WIDTH};
    for (int i = 0; i < 4; i++)
        if (record[steps[i]].object != record->object || record[steps[i]].triangle != record->triangle)
            return true;
    return false;
}

START_TEST(back_faces_are_culled_even_in_a_mirror)
{
    const mesh solids[] = {mesh_box(), mesh_sphere(), mesh_mark()};
    FOR_EACH_CASE (48) {
        scene world = scene_empty();
        const float model_x = random_below(2) ? 1 : -1, lens_x = random_below(2) ? 0.1f : -0.1f;
        scene_object *solid =
            scene_add(&world, solids[case_number % 3], prj_mat4_scaling((prj_vec3){model_x, 1, 1}), TINT_SAGE);
        world.convention = numbered_convention(random_below(32));
        world.pose = upright(prj_scale(random_direction(), 6), (prj_vec3){0, 0, 0});
        world.lens = prj_lens_frustum(-lens_x, lens_x, -0.1f, 0.1f, 0.5f, 20);
        g_autofree shot *culled = shoot(&world);
        solid->two_sided = true;
        g_autofree shot *whole = shoot(&world);

        /* From outside a closed solid a back face shows only on an edge, where it ties with a front face. */
        EXPECT(count_object(culled, 0) > 20 && count_object(culled, 0) == count_object(whole, 0));
        for (int i = WIDTH; i < PIXELS - WIDTH; i++)
            EXPECT(culled->pixels[i] == whole->pixels[i] || is_beside_edge(&culled->records[i]));
    }

    scene world = scene_empty();
    scene_object *room = scene_add_box(&world, (prj_vec3){0, 0, 0}, (prj_vec3){20, 20, 20}, TINT_SAGE);
    g_autofree shot *unseen = shoot(&world);
    room->two_sided = true;
    g_autofree shot *seen = shoot(&world);
    EXPECT(count_object(unseen, 0) == 0 && count_object(seen, 0) == PIXELS);
}
END_TEST

static scene two_walls(float first_z, float second_z)
{
    scene world = scene_empty();
    scene_add_wall(&world, (prj_vec3){0, 0, first_z}, (prj_vec2){50, 50}, 0.3f, TINT_SAGE);
    scene_add_wall(&world, (prj_vec3){0, 0, second_z}, (prj_vec2){50, 50}, 0.3f, TINT_CLAY);
    world.pose = upright((prj_vec3){0, 0, 10}, (prj_vec3){0, 0, 0});
    return world;
}

START_TEST(the_nearer_wall_wins_until_depth_bits_run_out)
{
    for (unsigned number = 0; number < 32; number++) {
        scene near_first = two_walls(0.1f, 0), near_last = two_walls(0, 0.1f);
        near_first.convention = near_last.convention = numbered_convention(number);
        near_first.depth_bits = 16;
        g_autofree shot *first = shoot(&near_first), *last = shoot(&near_last);
        EXPECT(count_object(first, 0) == PIXELS && count_object(last, 1) == PIXELS);

        /* One of 1023 levels spans about 0.2 here, so about half of the pixels are ties. */
        near_last.depth_bits = 10;
        g_autofree shot *fight = shoot(&near_last);
        EXPECT(count_object(fight, 0) > PIXELS / 4 && count_object(fight, 1) > PIXELS / 4);
        EXPECT_NEAR(remainder(fight->records[CENTRE].depth * 1023.0, 1), 0, 1e-3);
    }
}
END_TEST

START_TEST(a_depth_map_holds_the_nearest_surface_but_no_overlay)
{
    scene world = two_walls(0, 4);
    world.objects[1].overlay = true;
    world.lens = prj_lens_orthographic(-1, 1, -1, 1, 5, 25);
    const prj_camera camera = own_camera(&world);
    float values[3 * 3];
    render_depth(&world, &camera, 3, 3, values);
    EXPECT_NEAR(values[4], 0.25, 1e-6);
}
END_TEST

START_TEST(a_dot_lands_where_the_screen_formula_says)
{
    const mesh_vertex dot = {.position = {1, 0.5f, -4}};
    scene world = scene_empty();
    scene_add(&world, (mesh){&dot, 1}, prj_mat4_identity(), TINT_WIRE)->dot_size = 1;
    world.pose = upright((prj_vec3){0, 0, 0}, (prj_vec3){0, 0, -1});
    world.lens = prj_lens_perspective(prj_radians(90), 1, 1, 10);
    g_autofree shot *picture = shoot(&world);
    const int u = (int)(WIDTH / 2.0 * 1 / 4 + WIDTH / 2.0), v = (int)(HEIGHT / 2.0 * -0.5 / 4 + HEIGHT / 2.0);
    EXPECT(count_object(picture, 0) == 1 && picture->records[v * WIDTH + u].object == 0);
}
END_TEST

/* The buffers have no spare room, so that a sanitiser sees any overrun. */
START_TEST(any_size_camera_and_mistake_fills_the_target_with_opaque_pixels)
{
    const scene worlds[] = {scene_named("shadows"), scene_named("skybox"), scene_named("decals"), scene_named("points"),
                            scene_named("reversed-infinite")};
    FOR_EACH_CASE (300) {
        scene world = worlds[random_below(G_N_ELEMENTS(worlds))];
        world.fault = (mistake)random_below(MISTAKE_COUNT);
        world.convention = numbered_convention(random_below(32));
        world.pose.eye = random_vec3(random_scale(0.1, 100));
        world.pose.forward = random_direction();
        world.background = 0x00123456;
        world.depth_bits = (int)random_below(40) - 4;
        world.projector.shadow_size = (int)random_below(40) - 4;
        world.sky = (sky_order)random_below(3);
        const int width = (int)random_scale(1, 600), height = (int)random_scale(1, 20);
        const gsize count = (gsize)width * (gsize)height;
        g_autofree uint32_t *plain = g_new0(uint32_t, count), *recorded = g_new0(uint32_t, count);
        g_autofree pixel_record *records = g_new(pixel_record, count);
        const prj_camera camera = own_camera(&world);
        render_scene(&world, &camera, (render_target){width, height, plain, NULL});
        render_scene(&world, &camera, (render_target){width, height, recorded, records});
        EXPECT(memcmp(plain, recorded, count * sizeof *plain) == 0);
        for (gsize i = 0; i < count; i++)
            EXPECT(plain[i] >> 24 == 0xFF);
    }

    const prj_camera camera = own_camera(&worlds[1]);
    EXPECT(render_scene(&worlds[1], &camera, (render_target){0, 5, NULL, NULL}) == 0);
    EXPECT(render_scene(&worlds[1], &camera, (render_target){5, RENDER_MAX_SIZE + 1, NULL, NULL}) == 0);
}
END_TEST

Suite *pipeline_suite(void)
{
    return suite_of("pipeline",
                    (const TTest *const[]){every_convention_shows_the_same_picture,
                                           a_floor_behind_the_eye_is_clipped_and_interpolated_as_rays_say,
                                           the_ramp_bends_unless_it_is_affine, back_faces_are_culled_even_in_a_mirror,
                                           the_nearer_wall_wins_until_depth_bits_run_out,
                                           a_depth_map_holds_the_nearest_surface_but_no_overlay,
                                           a_dot_lands_where_the_screen_formula_says,
                                           any_size_camera_and_mistake_fills_the_target_with_opaque_pixels, NULL});
}
