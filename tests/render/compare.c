#include "verify/compare.h"
#include "shot.h"
#include "verify/difference_map.h"

#define EIGHT_BITS ((driver_slack){.subpixel_bits = 8})

static float excess[PIXELS];

static figures compared(const scene *world, shot *ours, shot *theirs, driver_slack slack)
{
    const figures found =
        compare_pictures(world, (render_target){WIDTH, HEIGHT, ours->pixels, ours->records},
                         (render_target){WIDTH, HEIGHT, theirs->pixels, theirs->records}, slack, excess);
    bool any_above = false;
    for (int i = 0; i < PIXELS; i++)
        any_above |= excess[i] > 1;
    EXPECT(any_above == found.disagrees);
    return found;
}

static bool shift_disagrees(float pixels, int subpixel_bits)
{
    const scene world = scene_named("projector");
    scene shifted = world;
    const float step = pixels * (world.lens.top - world.lens.bottom) / HEIGHT;
    shifted.lens.top += step;
    shifted.lens.bottom += step;
    g_autofree shot *ours = shoot(&world), *theirs = shoot(&shifted);
    return compared(&world, ours, theirs, (driver_slack){.subpixel_bits = subpixel_bits}).disagrees;
}

START_TEST(the_tolerance_follows_the_subpixel_grid)
{
    EXPECT(!shift_disagrees(1.0f / 512, 8));
    EXPECT(shift_disagrees(1.0f / 32, 8));
    EXPECT(!shift_disagrees(1.0f / 32, 4));
    EXPECT(shift_disagrees(0.25f, 4));
}
END_TEST

START_TEST(one_wrong_pixel_inside_a_triangle_is_a_disagreement)
{
    const scene world = scene_named("floor-behind");
    const int at = (HEIGHT - 10) * WIDTH + WIDTH / 2;
    g_autofree shot *ours = shoot(&world), *theirs = shoot(&world);
    pixel_record *record = &ours->records[at];
    float *const values[] = {&record->depth,   &record->position.x, &record->position.y, &record->position.z,
                             &record->uv.x,    &record->uv.y,       &record->slide.x,    &record->slide.y,
                             &record->slide.z, &record->facing,     &record->texel.s,    &record->texel.t};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(values); i++) {
        *values[i / 2] += i % 2 ? NAN : 0.01f;
        const figures found = compared(&world, ours, theirs, EIGHT_BITS);
        EXPECT_THAT(found.disagrees && found.beyond == 1, "value %zu is not compared", i / 2);
        *record = theirs->records[at];
    }

    *record = (pixel_record){.object = RECORD_BACKGROUND, .depth = 1};
    const figures hole = compared(&world, ours, theirs, EIGHT_BITS);
    EXPECT(hole.disagrees && hole.off_edge == 1);
}
END_TEST

/* The background's depth has no slope, so it is allowed 0.00001 and no more. */
START_TEST(the_excess_is_the_difference_over_what_is_allowed)
{
    const scene world = scene_named("floor-behind");
    const int at = 2 * WIDTH + 2;
    g_autofree shot *ours = shoot(&world), *theirs = shoot(&world);
    for (int times = 1; times <= 1000; times *= 10) {
        ours->records[at].depth = 1 - 0.5e-5f * (float)times;
        compared(&world, ours, theirs, EIGHT_BITS);
        EXPECT_NEAR(excess[at], 0.5 * times, 0.01 * times);
        EXPECT(excess[at + 1] == 0);
    }
}
END_TEST

START_TEST(leverage_widens_the_tolerance_at_its_own_pixel_alone)
{
    static float leverage[PIXELS];
    const scene world = scene_named("floor-behind");
    const int at = (HEIGHT - 10) * WIDTH + WIDTH / 2;
    g_autofree shot *ours = shoot(&world), *theirs = shoot(&world);
    ours->records[at].uv.y = prj_lerp(theirs->records[at].uv.y, theirs->records[at + WIDTH].uv.y, 0.05f);
    for (int levered = at; levered <= at + 1; levered++) {
        for (int i = 0; i < PIXELS; i++)
            leverage[i] = i == levered ? 20 : 1;
        EXPECT(compared(&world, ours, theirs, (driver_slack){8, leverage}).disagrees == (levered != at));
    }
}
END_TEST

static bool is_warm(uint32_t colour)
{
    return (colour >> 16 & 255) > (colour & 255);
}

START_TEST(the_map_darkens_with_the_excess_and_is_warm_only_beyond_the_limit)
{
    const float rising[] = {0, 0.03f, 0.3f, 1, 1.01f, 3, 30, 3000, INFINITY};
    uint32_t last_green = 256;
    for (size_t i = 0; i < G_N_ELEMENTS(rising); i++) {
        const uint32_t colour = excess_colour(rising[i]), green = colour >> 8 & 255;
        EXPECT(green < last_green && is_warm(colour) == (rising[i] > 1));
        last_green = green;
    }
}
END_TEST

START_TEST(wrong_colours_are_a_disagreement)
{
    const scene world = scene_cube();
    scene other = world;
    other.objects[0].filter = FILTER_BILINEAR;
    g_autofree shot *ours = shoot(&world), *theirs = shoot(&other);
    const figures found = compared(&world, ours, theirs, EIGHT_BITS);
    EXPECT(found.disagrees && found.colour > 0.05 && found.beyond == 0 && found.coverage == 0);
}
END_TEST

Suite *compare_suite(void)
{
    return suite_of("compare", (const TTest *const[]){the_tolerance_follows_the_subpixel_grid,
                                                      one_wrong_pixel_inside_a_triangle_is_a_disagreement,
                                                      the_excess_is_the_difference_over_what_is_allowed,
                                                      leverage_widens_the_tolerance_at_its_own_pixel_alone,
                                                      the_map_darkens_with_the_excess_and_is_warm_only_beyond_the_limit,
                                                      wrong_colours_are_a_disagreement, NULL});
}
