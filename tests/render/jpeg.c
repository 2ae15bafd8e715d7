/* Sound and damaged JPEGs, in each of the usual codings. */
#include "suites.h"

#include "jpeg_damage.h"
#include "render/picture.h"

#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

/* Noise in the lower part, under a flat one that makes long runs of empty blocks. In any of the usual codings. */
static uint8_t *random_jpeg(unsigned width, unsigned height, unsigned long *length)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct job = {.err = jpeg_std_error(&errors)};
    uint8_t *file = NULL;
    jpeg_create_compress(&job);
    jpeg_mem_dest(&job, &file, length);
    const unsigned kind = random_below(3);
    job.image_width = width;
    job.image_height = height;
    job.input_components = (const int[]){1, 3, 4}[kind];
    job.in_color_space = (const J_COLOR_SPACE[]){JCS_GRAYSCALE, JCS_RGB, JCS_CMYK}[kind];
    jpeg_set_defaults(&job);
    jpeg_set_quality(&job, 60 + (int)random_below(41), TRUE);
    job.comp_info[0].h_samp_factor = 1 + (int)random_below(3);
    job.comp_info[0].v_samp_factor = 1 + (int)random_below(2);
    job.optimize_coding = (boolean)random_below(2);
    job.restart_interval = random_below(2) ? 0 : 1 + random_below(40);
    if (random_below(2))
        jpeg_simple_progression(&job);
    jpeg_start_compress(&job, TRUE);
    AUTO_FREE uint8_t *row = NEW(uint8_t, 4 * (size_t)width);
    while (job.next_scanline < height) {
        for (unsigned i = 0; i < 4 * width; i++)
            row[i] = (uint8_t)(job.next_scanline < height / 3 ? 255 : random_below(256));
        jpeg_write_scanlines(&job, &row, 1);
    }
    jpeg_finish_compress(&job);
    jpeg_destroy_compress(&job);
    return file;
}

static bool passes(const uint8_t *file, size_t length)
{
    AUTO_FREE char *why_not = NULL;
    return picture_check(file, length, &why_not) && !jpeg_is_damaged(file, length);
}

START_TEST(a_sound_jpeg_passes_even_with_padding)
{
    FOR_EACH_CASE (150) {
        const size_t padding = 1000;
        const unsigned width = 1 + random_below(90), height = 1 + random_below(90);
        unsigned long length = 0;
        AUTO_FREE uint8_t *file = random_jpeg(width, height, &length);
        EXPECT(passes(file, length));
        AUTO_FREE uint8_t *padded = NEW_ZEROED(uint8_t, length + padding);
        memcpy(padded, file, length - 2);
        memcpy(padded + length + padding - 2, file + length - 2, 2);
        EXPECT(passes(padded, length + padding));
    }
}
END_TEST

/* Its end is there, so only the decoder can tell. A JPEG has no checksum, and a smaller hole can go unseen. */
START_TEST(a_jpeg_that_has_lost_a_third_is_refused)
{
    FOR_EACH_CASE (40) {
        unsigned long length = 0;
        AUTO_FREE uint8_t *file = random_jpeg(320, 240, &length);
        const size_t third = length / 3;
        memmove(file + third, file + 2 * third, length - 2 * third);
        EXPECT(!passes(file, length - third));
    }
}
END_TEST

Suite *jpeg_suite(void)
{
    return suite_of("jpeg", (const TTest *const[]){a_sound_jpeg_passes_even_with_padding,
                                                   a_jpeg_that_has_lost_a_third_is_refused, NULL});
}
