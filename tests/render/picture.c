#include "shot.h"
#include "suites.h"

#include "render/picture.h"

#include <glib.h>
#include <string.h>

static uint32_t texel_at(texture image, double u, double v)
{
    return image.pixels[(int)(v * image.height) * image.width + (int)(u * image.width)];
}

/* Red grows to the right and green downwards. Rows are padded. */
static picture_role use_ramps(int width, int height)
{
    const size_t stride = 3 * (size_t)width + 5;
    g_autofree uint8_t *bytes = g_malloc0(stride * (size_t)height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            uint8_t *pixel = bytes + (size_t)y * stride + 3 * (size_t)x;
            pixel[0] = (uint8_t)(256 * (x + 0.5) / width);
            pixel[1] = (uint8_t)(256 * (y + 0.5) / height);
        }
    return picture_use((decoded_picture){width, height, 3, stride, bytes, 0});
}

static void expect_ramps(uint32_t colour, double across, double down)
{
    EXPECT(colour >> 24 == 255);
    EXPECT_NEAR(colour >> 16 & 255, 256 * across, 2);
    EXPECT_NEAR(colour >> 8 & 255, 256 * down, 2);
}

START_TEST(the_slide_is_the_middle_square_unstretched)
{
    EXPECT(use_ramps(1600, 1200) == PICTURE_SLIDE);
    expect_ramps(texel_at(texture_slide(), 0, 0), 0.125, 0);
    expect_ramps(texel_at(texture_slide(), 0.999, 0.25), 0.875, 0.25);
    EXPECT(use_ramps(200, 400) == PICTURE_SLIDE);
    expect_ramps(texel_at(texture_slide(), 0.25, 0), 0.25, 0.25);
    EXPECT(use_ramps(1, 1) == PICTURE_SLIDE);
    expect_ramps(texel_at(texture_slide(), 0.9, 0.1), 0.5, 0.5);
    EXPECT(texture_sky_is_built_in() && !texture_slide_is_built_in());
    texture_restore();
}
END_TEST

START_TEST(fine_detail_is_averaged)
{
    const int side = 4 * SLIDE_SIZE;
    g_autofree uint8_t *bytes = g_malloc0(3 * (size_t)side * (size_t)side);
    for (int y = 0; y < side; y += 4)
        memset(bytes + 3 * (size_t)y * (size_t)side, 200, 3 * (size_t)side);
    picture_use((decoded_picture){side, side, 3, 3 * (size_t)side, bytes, 0});
    EXPECT(texel_at(texture_slide(), 0.3, 0.6) == 0xFF323232);
    texture_restore();
}
END_TEST

START_TEST(lettering_on_a_transparent_ground_shows)
{
    for (int shade = 0; shade <= 255; shade += 255) {
        uint8_t bytes[16] = {[3] = 255};
        for (int i = 0; i < 16; i++)
            bytes[i] = i % 4 == 3 ? bytes[i] : (uint8_t)shade;
        picture_use((decoded_picture){2, 2, 4, 8, bytes, 0});
        EXPECT(texel_at(texture_slide(), 0.25, 0.25) == (shade ? 0xFFFFFFFF : 0xFF000000));
        EXPECT(colour_distance(texel_at(texture_slide(), 0.25, 0.25), texel_at(texture_slide(), 0.75, 0.75)) > 150);
    }
    texture_restore();
}
END_TEST

static uint32_t sky_towards(float x, float y, float z)
{
    const prj_cube_texel texel = prj_cube_lookup((prj_vec3){x, y, z});
    return texel_at(texture_sky_face(texel.face), texel.s, texel.t);
}

/* Whoever faces -z with y up has +x on the right. */
START_TEST(a_panorama_reads_properly_from_inside)
{
    const uint32_t slide = texel_at(texture_slide(), 0.5, 0.5), sky = sky_towards(0, 0, -1);
    EXPECT(use_ramps(1001, 500) == PICTURE_SKY && !texture_sky_is_built_in());
    expect_ramps(sky_towards(0, 0, -1), 0.5, 0.5);
    expect_ramps(sky_towards(1, 0, 0), 0.75, 0.5);
    expect_ramps(sky_towards(-1, 0, 0), 0.25, 0.5);
    expect_ramps(sky_towards(0.5f, 0, sqrtf(0.75f)), 11 / 12.0, 0.5);
    expect_ramps(sky_towards(1, sqrtf(3), 0), 0.75, 1 / 6.0);
    expect_ramps(sky_towards(0, -sqrtf(3), -1), 0.5, 5 / 6.0);
    EXPECT(texel_at(texture_slide(), 0.5, 0.5) == slide);

    EXPECT(use_ramps(2, 1) == PICTURE_SKY && use_ramps(1920, 1080) == PICTURE_SLIDE);
    EXPECT(use_ramps(2048, 1000) == PICTURE_SKY && use_ramps(2220, 1080) == PICTURE_SLIDE);
    texture_restore();
    EXPECT(texture_sky_is_built_in() && sky_towards(0, 0, -1) == sky && texel_at(texture_slide(), 0.5, 0.5) == slide);
}
END_TEST

/* A face that was turned or flipped on its way into the cube would not meet its neighbours. */
START_TEST(the_built_in_sky_joins_up_and_is_not_mirrored)
{
    FOR_EACH_CASE (2000) {
        const float a = random_below(2) ? 1 : -1, b = random_below(2) ? 1 : -1, along = random_between(-1, 1);
        const float more = 1.0001f;
        EXPECT(colour_distance(sky_towards(a * more, b, along), sky_towards(a, b * more, along)) < 8);
        EXPECT(colour_distance(sky_towards(along, a * more, b), sky_towards(along, a, b * more)) < 8);
        EXPECT(fabsf(along) < 0.2f ||
               colour_distance(sky_towards(a * more, along, b), sky_towards(a, along, b * more)) < 8);
    }
    const uint32_t sea = sky_towards(1, -0.2f, 0), grass = sky_towards(-1, -0.2f, 0);
    EXPECT((sea & 255) > (sea >> 8 & 255) && (grass & 255) < (grass >> 8 & 255));
}
END_TEST

Suite *picture_suite(void)
{
    return suite_of("picture", (const TTest *const[]){the_slide_is_the_middle_square_unstretched,
                                                      fine_detail_is_averaged, lettering_on_a_transparent_ground_shows,
                                                      a_panorama_reads_properly_from_inside,
                                                      the_built_in_sky_joins_up_and_is_not_mirrored, NULL});
}
