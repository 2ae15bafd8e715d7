/* The check of a JPEG's scans, against files from libjpeg, which gdk-pixbuf is built on. */
#include "suites.h"

#include "base/base.h"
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
    return picture_check(file, length, &why_not) != NULL;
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

/* With no checksum, about one hole in a thousand leaves the count of blocks right. */
START_TEST(a_jpeg_with_a_hole_is_refused)
{
    int holes = 0, missed = 0;
    FOR_EACH_CASE (40) {
        const size_t hole = 4096;
        unsigned long length = 0;
        AUTO_FREE uint8_t *file = random_jpeg(320, 240, &length);
        uint8_t *middle = file + length / 3;
        memset(middle, 0, hole);
        missed += passes(file, length);
        memmove(middle, middle + hole, length - length / 3 - hole);
        missed += passes(file, length - hole);
        holes += 2;
    }
    EXPECT_THAT(missed <= 2 + holes / 500, "%d of %d holes were missed", missed, holes);
}
END_TEST

Suite *jpeg_suite(void)
{
    return suite_of("jpeg",
                    (const TTest *const[]){a_sound_jpeg_passes_even_with_padding, a_jpeg_with_a_hole_is_refused, NULL});
}
