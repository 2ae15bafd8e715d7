#include "shot.h"
#include "suites.h"

#include "picture_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>
#include <unistd.h>

/* Top left, top right, bottom left and bottom right. */
static const uint32_t quarters[4] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};

static GByteArray *encoded(const char *format, int width, int height)
{
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    for (int i = 0; i < 4; i++) {
        g_autoptr(GdkPixbuf) part =
            gdk_pixbuf_new_subpixbuf(image, i % 2 * width / 2, i / 2 * height / 2, width / 2, height / 2);
        gdk_pixbuf_fill(part, quarters[i] << 8);
    }
    char *bytes = NULL;
    gsize length = 0;
    EXPECT(gdk_pixbuf_save_to_buffer(image, &bytes, &length, format, NULL, NULL));
    return g_byte_array_new_take((guint8 *)bytes, length);
}

/* Adds EXIF data, which ends as a thumbnail would. */
static void add_orientation(GByteArray *jpeg, uint8_t orientation)
{
    uint8_t start[] = "\xFF\xD8\xFF\xE1\0\44Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0\xFF\xD9";
    *(uint8_t *)memchr(start, '?', sizeof start) = orientation;
    g_byte_array_prepend(g_byte_array_remove_range(jpeg, 0, 2), start, sizeof start - 1);
}

static void insert(GByteArray *file, guint at, const uint8_t *bytes, guint count)
{
    g_byte_array_set_size(file, file->len + count);
    memmove(file->data + at + count, file->data + at, file->len - count - at);
    memcpy(file->data + at, bytes, count);
}

/* Mends the checksum of the PNG chunk that begins there. */
static void seal(uint8_t *chunk)
{
    const int end = 8 + chunk[3];
    uint32_t sum = ~0u;
    for (int bit = 8 * 4; bit < 8 * end; bit++)
        sum = sum >> 1 ^ ((sum ^ (uint32_t)chunk[bit / 8] >> bit % 8) & 1 ? 0xEDB88320 : 0);
    sum = GUINT32_TO_BE(~sum);
    memcpy(chunk + end, &sum, 4);
}

/* Before the pixels, as Pillow does, or after them, as ImageMagick does; and in either byte order. */
static void add_png_orientation(GByteArray *png, uint8_t orientation, bool after)
{
    uint8_t chunks[2][39] = {"\0\0\0\32eXIfMM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?",
                             "\0\0\0\32eXIfII*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?"};
    *(uint8_t *)memchr(chunks[after], '?', sizeof *chunks) = orientation;
    seal(chunks[after]);
    insert(png, after ? png->len - 12 : 33, chunks[after], 38);
}

/* Through a file whose name says nothing of its format, padded with zeros to `length`. */
static bool use_bytes(const uint8_t *bytes, size_t count, size_t length, picture_role *role, GError **error)
{
    g_autofree char *path = NULL;
    const int file = g_file_open_tmp("picture-XXXXXX.txt", &path, NULL);
    EXPECT(write(file, bytes, count) == (ssize_t)count && ftruncate(file, (off_t)length) == 0 && close(file) == 0);
    const bool used = picture_file_use(path, role, error);
    unlink(path);
    return used;
}

static void expect_quarters(const char *order)
{
    const texture slide = texture_slide();
    for (int i = 0; i < 4; i++) {
        const int x = (1 + i % 2 * 2) * slide.width / 4, y = (1 + i / 2 * 2) * slide.height / 4;
        EXPECT_THAT(colour_distance(slide.pixels[y * slide.width + x], quarters[order[i] - '0']) < 12,
                    "quarter %d of %s", i, order);
    }
}

START_TEST(a_photograph_is_turned_upright)
{
    /* From EXIF's table of which sides the stored first row and first column are. */
    static const char *const shown[8] = {"0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"};
    for (int i = 0; i < 16; i++) {
        g_autoptr(GByteArray) jpeg = i < 8 ? encoded("jpeg", 64, 48) : encoded("jpeg", 1400, 1100);
        add_orientation(jpeg, (uint8_t)(1 + i % 8));
        EXPECT(use_bytes(jpeg->data, jpeg->len, jpeg->len + 100, NULL, NULL)); /* phones append a film */
        expect_quarters(shown[i % 8]);
        g_autoptr(GByteArray) png = encoded("png", 64, 48);
        add_png_orientation(png, (uint8_t)(8 - i % 8), i >= 8);
        EXPECT(use_bytes(png->data, png->len, png->len, NULL, NULL));
        expect_quarters(shown[7 - i % 8]);
    }
    texture_restore();
}
END_TEST

START_TEST(the_upright_shape_decides_what_a_picture_becomes)
{
    picture_role role = PICTURE_SLIDE;
    g_autoptr(GByteArray) png = encoded("png", 2200, 1100);
    EXPECT(use_bytes(png->data, png->len, png->len, &role, NULL) && role == PICTURE_SKY);
    g_autoptr(GByteArray) jpeg = encoded("jpeg", 128, 64);
    add_orientation(jpeg, 6);
    EXPECT(use_bytes(jpeg->data, jpeg->len, jpeg->len, &role, NULL) && role == PICTURE_SLIDE);
    texture_restore();
}
END_TEST

static void expect_refusal(const uint8_t *bytes, size_t count, size_t length, const char *cause)
{
    g_autoptr(GError) error = NULL;
    EXPECT_THAT(!use_bytes(bytes, count, length, NULL, &error), "%zu bytes were taken, though %s", count, cause);
    EXPECT_THAT(strstr(error->message, cause) && strstr(error->message, "picture-"), "%s", error->message);
    expect_quarters("0123");
}

START_TEST(a_bad_file_is_refused_and_the_picture_stays)
{
    g_autoptr(GByteArray) png = encoded("png", 64, 48);
    g_autoptr(GByteArray) jpeg = encoded("jpeg", 64, 48);
    add_orientation(jpeg, 3);
    EXPECT(use_bytes(png->data, png->len, png->len, NULL, NULL));
    for (size_t cut = 4; cut < png->len; cut += 7)
        expect_refusal(png->data, cut, cut, "incomplete");
    for (size_t cut = 4; cut < jpeg->len; cut += 7)
        expect_refusal(jpeg->data, cut, cut, "incomplete");
    expect_refusal(jpeg->data, jpeg->len - 40, jpeg->len, "incomplete");
    expect_refusal(png->data, 0, 0, "not a PNG or JPEG");
    expect_refusal((const uint8_t *)"GIF89a", 6, 100, "not a PNG or JPEG");
    expect_refusal(png->data, png->len, 256000001, "256 MB");
    png->data[23] += 100; /* the height */
    seal(png->data + 8);
    expect_refusal(png->data, png->len, png->len, "damaged");
    png->data[23] -= 100;
    seal(png->data + 8);
    png->data[png->len - 40] ^= 0x55;
    expect_refusal(png->data, png->len, png->len, "damaged");

    for (size_t at = 0; at + 9 < jpeg->len; at++)
        if (memcmp(jpeg->data + at, "\xFF\xC0", 2) == 0)
            jpeg->data[at + 5] = jpeg->data[at + 7] = 0x80; /* the high bytes of the height and the width */
    expect_refusal(jpeg->data, jpeg->len, jpeg->len, "32832 × 32816");
    texture_restore();
}
END_TEST

START_TEST(what_is_no_file_is_refused)
{
    static const char *const causes[][2] = {
        {".", "folder"}, {"no such.png", "no such file"}, {"/dev/zero", "ordinary"}};
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        g_autoptr(GError) error = NULL;
        EXPECT(!picture_file_use(causes[i][0], NULL, &error) && strstr(error->message, causes[i][1]));
    }
}
END_TEST

Suite *picture_file_suite(void)
{
    return suite_of("picture file", (const TTest *const[]){a_photograph_is_turned_upright,
                                                           the_upright_shape_decides_what_a_picture_becomes,
                                                           a_bad_file_is_refused_and_the_picture_stays,
                                                           what_is_no_file_is_refused, NULL});
}
