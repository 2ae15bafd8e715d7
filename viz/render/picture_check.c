/* Both gdk-pixbuf and browsers take a file that stops early, and leave the rest of the picture blank. A browser also
 * tells the size only after decoding. So this walks the file's parts, and decodes nothing. */
#include "picture.h"

#include "base/strings.h"

enum {
    MILLION = 1000 * 1000,
    JPEG_BASELINE = 0xC0,
    JPEG_FIRST_RESTART = 0xD0,
    JPEG_END = 0xD9
};

typedef struct outline {
    uint32_t width, height;
    bool whole;
    png_orientation turn;
} outline;

static uint32_t number(const uint8_t *bytes, int count, bool little_endian)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[little_endian ? count - 1 - i : i];
    return value;
}

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    return number(bytes, count, false);
}

/* Exif is a TIFF header, which points to a count of 12-byte entries. */
static int exif_orientation(const uint8_t *exif, uint64_t length)
{
    const uint32_t orientation_tag = 0x112;
    const bool little = length > 0 && exif[0] == 'I';
    uint64_t at = length >= 8 ? number(exif + 4, 4, little) : length;
    uint32_t entries = at + 2 <= length ? number(exif + at, 2, little) : 0;
    for (at += 2; entries > 0 && at + 12 <= length; at += 12, entries--)
        if (number(exif + at, 2, little) == orientation_tag)
            return (int)number(exif + at + 8, 2, little);
    return 0;
}

static bool is_png(const uint8_t *bytes, size_t length)
{
    return length >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
}

static outline png_outline(const uint8_t *bytes, size_t length)
{
    outline found = {0};
    bool after_pixels = false;
    for (uint64_t at = 8; at + 12 <= length && !found.whole; at += 12 + (uint64_t)big_endian(bytes + at, 4)) {
        const uint8_t *type = bytes + at + 4;
        if (at == 8 && at + 16 <= length && memcmp(type, "IHDR", 4) == 0)
            found = (outline){.width = big_endian(type + 4, 4), .height = big_endian(type + 8, 4)};
        if (memcmp(type, "eXIf", 4) == 0 && !found.turn.orientation)
            found.turn = (png_orientation){exif_orientation(type + 4, MIN(big_endian(bytes + at, 4), length - at - 12)),
                                           after_pixels};
        after_pixels |= memcmp(type, "IDAT", 4) == 0;
        found.whole = memcmp(type, "IEND", 4) == 0;
    }
    return found;
}

png_orientation picture_png_orientation(const uint8_t *bytes, size_t length)
{
    return is_png(bytes, length) ? png_outline(bytes, length).turn : (png_orientation){0};
}

/* Segments are skipped whole, since one may hold a thumbnail with a size and an end of its own. */
static outline jpeg_outline(const uint8_t *bytes, size_t length)
{
    outline found = {0};
    for (size_t at = 2; !found.whole && at + 2 <= length; at++) {
        const uint8_t marker = bytes[at] == 0xFF ? bytes[at + 1] : 0;
        found.whole = marker == JPEG_END;
        if (marker < JPEG_BASELINE || marker == 0xFF || (marker >= JPEG_FIRST_RESTART && marker <= JPEG_END) ||
            at + 4 > length)
            continue;
        const bool frame =
            marker == JPEG_BASELINE || (marker < JPEG_FIRST_RESTART && marker % 4 != 0); /* not a table */
        if (frame && !found.width && at + 9 <= length)
            found = (outline){.width = big_endian(bytes + at + 7, 2), .height = big_endian(bytes + at + 5, 2)};
        at += 1 + big_endian(bytes + at + 2, 2);
    }
    return found;
}

const char *picture_check(const uint8_t *bytes, size_t length, char **why_not)
{
    if (length > (size_t)PICTURE_MOST_MEGABYTES * MILLION) {
        append(why_not, _("it is larger than the limit of %d MB"), PICTURE_MOST_MEGABYTES);
        return NULL;
    }
    const bool png = is_png(bytes, length);
    if (!png && !(length >= 3 && memcmp(bytes, "\xFF\xD8\xFF", 3) == 0)) {
        append(why_not, _("it is not a PNG or JPEG picture"));
        return NULL;
    }
    const outline found = (png ? png_outline : jpeg_outline)(bytes, length);
    if ((uint64_t)found.width * found.height > (uint64_t)PICTURE_MOST_MEGAPIXELS * MILLION)
        append(why_not, _("it has %u × %u pixels, and the limit is %d megapixels"), found.width, found.height,
               PICTURE_MOST_MEGAPIXELS);
    else if (!found.whole)
        append(why_not, _("it is damaged or incomplete: its end is missing"));
    else if (!found.width || !found.height)
        append(why_not, _("it is damaged: it has no size"));
    else
        return png ? "png" : "jpeg";
    return NULL;
}
