#include "shot.h"

/* Red grows to the right and green downwards. */
START_TEST(textures_are_upright_and_filtered_as_asked)
{
    static const uint32_t texels[4] = {0xFF000000, 0xFFFF0000, 0xFF00FF00, 0xFFFFFF00};
    scene world = scene_empty();
    scene_object *wall = scene_add_wall(&world, (prj_vec3){0, 0, 0}, (prj_vec2){1, 1}, 0, TINT_STONE);
    wall->paint = PAINT_TEXTURE;
    wall->texture = (texture){2, 2, texels};
    wall->unshaded = true;
    world.pose = upright((prj_vec3){0, 0, 5}, (prj_vec3){0, 0, 0});
    world.lens = prj_lens_orthographic(-1, 1, -1, 1, 1, 9);
    g_autofree shot *smooth = shoot(&world);
    wall->filter = FILTER_NEAREST;
    g_autofree shot *sharp = shoot(&world);

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double u = (x + 0.5) / WIDTH, v = (y + 0.5) / HEIGHT;
            const uint32_t pixel = smooth->pixels[y * WIDTH + x];
            EXPECT_NEAR(pixel >> 16 & 255, 255 * CLAMP(2 * u - 0.5, 0, 1), 1.5);
            EXPECT_NEAR(pixel >> 8 & 255, 255 * CLAMP(2 * v - 0.5, 0, 1), 1.5);
            if (x != WIDTH / 2 && y != HEIGHT / 2)
                EXPECT(sharp->pixels[y * WIDTH + x] == texels[(u > 0.5) + 2 * (v > 0.5)]);
        }
    }
}
END_TEST

static void expect_asymmetric(texture image)
{
    const int side = image.width;
    for (int flips = 1; flips < 8; flips++) {
        int unlike = 0;
        for (int i = 0; i < side * side; i++) {
            const int x = flips & 1 ? side - 1 - i % side : i % side, y = flips & 2 ? side - 1 - i / side : i / side;
            unlike += colour_distance(image.pixels[i], image.pixels[flips & 4 ? x * side + y : y * side + x]) > 20;
        }
        EXPECT_THAT(unlike > side * side / 1000, "symmetry %d leaves a texture alike", flips);
    }
}

START_TEST(no_flip_or_turn_leaves_a_picture_alike)
{
    expect_asymmetric(texture_slide());
    for (int face = 0; face < 6; face++)
        expect_asymmetric(texture_sky_face((prj_cube_face)face));
}
END_TEST

/* A step of a tenth of a square would turn one unfiltered pixel in ten from light to dark. */
START_TEST(a_distant_chequer_does_not_shimmer)
{
    scene world = scene_named("reversed-infinite");
    world.object_count = 1;
    g_autofree shot *before = shoot(&world);
    world.pose.eye.z += 0.1f;
    g_autofree shot *after = shoot(&world);
    int distant = 0, contrast_nearby = 0;
    for (int i = 0; i < PIXELS; i++) {
        if (before->records[i].position.z < -15) {
            distant++;
            EXPECT(colour_distance(before->pixels[i], after->pixels[i]) <= 1);
        }
        if (i >= PIXELS - WIDTH)
            contrast_nearby = MAX(contrast_nearby, colour_distance(before->pixels[i], before->pixels[PIXELS - 1]));
    }
    EXPECT(distant > 1000 && contrast_nearby > 25);
}
END_TEST

START_TEST(the_sky_drawn_last_shades_only_what_shows)
{
    scene world = scene_named("skybox");
    g_autofree shot *last = shoot(&world);
    world.sky = SKY_FIRST;
    g_autofree shot *first = shoot(&world);
    EXPECT(count_object(last, 0) > 0 && last->sky_pixels == (size_t)(PIXELS - count_object(last, 0)));
    EXPECT(first->sky_pixels == PIXELS);
    for (int i = 0; i < PIXELS; i++)
        EXPECT(colour_distance(first->pixels[i], last->pixels[i]) <= 1);

    world.sky = SKY_LAST;
    world.fault = MISTAKE_SKY_LESS;
    g_autofree shot *vanished = shoot(&world);
    EXPECT(vanished->sky_pixels == 0 && vanished->pixels[0] == world.background);
}
END_TEST

/* It alone is much more red than blue. */
static bool shows_sun(const scene *world)
{
    g_autofree shot *picture = shoot(world);
    return (picture->pixels[CENTRE] >> 16 & 255) > (picture->pixels[CENTRE] & 255) + 60;
}

START_TEST(the_sun_is_where_it_is_said_to_be)
{
    const prj_vec3 sun = sky_sun_direction();
    FOR_EACH_CASE (8) {
        scene world = scene_empty();
        world.sky = SKY_LAST;
        world.convention = numbered_convention(random_below(32));
        world.pose.forward = sun;
        EXPECT(shows_sun(&world));
        world.pose.forward.y = -sun.y;
        EXPECT(!shows_sun(&world));

        scene_object *floor = scene_add_floor(&world, 30);
        floor->paint = PAINT_MIRROR;
        EXPECT(shows_sun(&world));
        floor->paint = PAINT_SKY;
        EXPECT(!shows_sun(&world));
        floor->paint = PAINT_SKY_LIGHT;
        floor->world_from_model = prj_mat4_multiply(
            prj_mat4_rotation(prj_cross((prj_vec3){0, 1, 0}, sun), acosf(sun.y)), floor->world_from_model);
        world.pose = upright(prj_scale(sun, 5), (prj_vec3){1, 0, 0});
        EXPECT(shows_sun(&world));
    }
}
END_TEST

/* The lamp is over the floor and level, so half of the floor is behind it. A roof faces away from it. */
START_TEST(the_projector_follows_its_switches_and_the_mistakes)
{
    static const mistake faults[] = {MISTAKE_NONE, MISTAKE_BACK_PROJECTION, MISTAKE_NO_FACING, MISTAKE_NO_BIAS,
                                     MISTAKE_FLIPPED_V};
    FOR_EACH_CASE (40) {
        scene world = scene_empty();
        scene_add_floor(&world, 4);
        scene_add_box(&world, (prj_vec3){3, 1, 0}, (prj_vec3){1, 0.5f, 1}, TINT_SAGE);
        prj_camera lamp;
        const prj_pose pose = upright((prj_vec3){0, 1, 0}, (prj_vec3){1, 1, 0});
        EXPECT(scene_camera_init(&lamp, numbered_convention(random_below(32)), pose,
                                 prj_lens_perspective(1.7f, 1, 0.1f, 50), 1, 1) == PRJ_OK);
        scene_set_projector(&world, &lamp);
        const mistake fault = faults[case_number % 5];
        const bool by_switch = random_below(2) && (fault == MISTAKE_BACK_PROJECTION || fault == MISTAKE_NO_FACING);
        world.projector.v = random_below(2) ? PRJ_V_UP : PRJ_V_DOWN;
        world.projector.behind_test = !(by_switch && fault == MISTAKE_BACK_PROJECTION);
        world.projector.facing_test = !(by_switch && fault == MISTAKE_NO_FACING);
        world.fault = by_switch ? MISTAKE_NONE : fault;
        g_autofree shot *picture = shoot(&world);

        int lit = 0, unlike = 0;
        for (int i = 0; i < PIXELS; i += 3) {
            const pixel_record *record = &picture->records[i];
            if (record->object != 0 && record->position.y < 1.4999f)
                continue;
            const prj_vec3 point = scene_handed(lamp.convention, record->position);
            const prj_lookup expected = mistaken_lookup(fault, &lamp, world.projector.v, point, (prj_vec3){0, 1, 0});
            unlike += record->lit != !expected.unlit;
            lit += record->lit;
            if (record->lit) {
                EXPECT_NEAR(record->slide.x, expected.texture.x, 1e-4);
                EXPECT_NEAR(record->slide.y, expected.texture.y, 1e-4);
            }
        }
        EXPECT_THAT(unlike <= 2, "%d pixels are lit wrongly under mistake %d", unlike, fault);
        EXPECT(lit > 50 || fault == MISTAKE_NO_BIAS);
    }
}
END_TEST

/* How near the line from a point to the lamp comes to the sphere's centre. */
static float nearest_approach(prj_vec3 point, prj_vec3 lamp, prj_vec3 centre)
{
    return prj_length(prj_cross(prj_sub(centre, point), prj_normalize(prj_sub(lamp, point))));
}

START_TEST(a_shadow_falls_where_the_sphere_hides_the_lamp)
{
    const prj_vec3 centre = {0.5f, 2, -0.5f};
    FOR_EACH_CASE (8) {
        scene world = scene_empty();
        scene_add_floor(&world, 3);
        scene_add_sphere(&world, centre, 0.6f, TINT_SLATE);
        const prj_vec3 eye = prj_add((prj_vec3){0, 8, 0}, random_vec3(1));
        prj_camera lamp;
        EXPECT(scene_camera_init(&lamp, numbered_convention(random_below(32)), upright(eye, (prj_vec3){0, 0, 0}),
                                 prj_lens_perspective(1.3f, 1, 1, 20), 1, 1) == PRJ_OK);
        scene_set_projector(&world, &lamp);
        world.projector.shadow_test = true;
        world.projector.v = case_number % 2 ? PRJ_V_UP : PRJ_V_DOWN;
        g_autofree shot *picture = shoot(&world);
        world.projector.shadow_bias = 0;
        g_autofree shot *unbiased = shoot(&world);

        int shadowed = 0, acne = 0;
        for (int i = 0; i < PIXELS; i++) {
            const pixel_record *record = &picture->records[i];
            const float approach = nearest_approach(record->position, eye, centre);
            if (record->object != 0 || fabsf(approach - 0.6f) < 0.02f)
                continue;
            EXPECT(record->lit == (approach > 0.6f));
            shadowed += !record->lit;
            acne += record->lit && !unbiased->records[i].lit;
        }
        EXPECT(shadowed > 100 && acne > 1000);
    }
}
END_TEST

START_TEST(a_decal_shows_what_its_projector_would)
{
    FOR_EACH_CASE (8) {
        scene projected = case_number % 2 ? scene_named("planar") : scene_named("projector"), stamped = projected;
        const prj_camera own = projected.projector.camera;
        prj_camera lamp;
        EXPECT(scene_camera_init(&lamp, numbered_convention((unsigned)case_number / 2), own.pose, own.lens, 1, 1) ==
               PRJ_OK);
        stamped.projector.on = false;
        g_autofree mesh_vertex *vertices = scene_add_decal(&stamped, 0, &lamp, 0);
        EXPECT(vertices && !scene_add_decal(&stamped, 0, &lamp, 1));
        g_autofree shot *expected = shoot(&projected), *picture = shoot(&stamped);

        int both = 0, one = 0;
        for (int i = 0; i < PIXELS; i++) {
            const bool lit = expected->records[i].lit && expected->records[i].object == 0;
            one += lit != (picture->records[i].object == 2);
            if (lit && picture->records[i].object == 2) {
                both++;
                EXPECT_NEAR(picture->records[i].uv.x, expected->records[i].slide.x, 0.01); /* the decal is lifted */
                EXPECT_NEAR(picture->records[i].uv.y, expected->records[i].slide.y, 0.01);
            }
        }
        EXPECT(both > 1000 && one < both / 20);
    }
}
END_TEST

Suite *shading_suite(void)
{
    return suite_of("shading",
                    (const TTest *const[]){
                        textures_are_upright_and_filtered_as_asked, no_flip_or_turn_leaves_a_picture_alike,
                        a_distant_chequer_does_not_shimmer, the_sky_drawn_last_shades_only_what_shows,
                        the_sun_is_where_it_is_said_to_be, the_projector_follows_its_switches_and_the_mistakes,
                        a_shadow_falls_where_the_sphere_hides_the_lamp, a_decal_shows_what_its_projector_would, NULL});
}
