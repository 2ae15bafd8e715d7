/* Both gdk-pixbuf and browsers take a file that stops early, and leave the rest of the picture blank. A browser also
 * tells the size only after decoding. So this walks the file's parts, and decodes nothing. */
#include "picture.h"

#include "base/strings.h"

enum {
    MILLION = 1000 * 1000
};

typedef struct outline {
    uint32_t width, height;
    bool whole;
} outline;

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static outline png_outline(const uint8_t *bytes, size_t length)
{
    outline found = {0};
    for (uint64_t at = 8; at + 12 <= length && !found.whole; at += 12 + (uint64_t)big_endian(bytes + at, 4)) {
        const uint8_t *type = bytes + at + 4;
        if (at == 8 && at + 16 <= length && memcmp(type, "IHDR", 4) == 0)
            found = (outline){big_endian(type + 4, 4), big_endian(type + 8, 4), false};
        found.whole = memcmp(type, "IEND", 4) == 0;
    }
    return found;
}

/* Segments are skipped by their length, since one may hold a thumbnail with a size and an end of its own. */
static outline jpeg_outline(const uint8_t *bytes, size_t length)
{
    const uint8_t first_frame = 0xC0, first_restart = 0xD0, end_of_image = 0xD9;
    outline found = {0};
    for (size_t at = 2; at + 2 <= length && !found.whole; at++) {
        const uint8_t marker = bytes[at + 1];
        if (bytes[at] != 0xFF || marker == 0xFF || marker < first_frame)
            continue;
        const bool frame = marker == first_frame || (marker < first_restart && marker % 4 != 0); /* others are tables */
        if (frame && !found.width && at + 9 <= length)
            found = (outline){big_endian(bytes + at + 7, 2), big_endian(bytes + at + 5, 2), false};
        found.whole = marker == end_of_image;
        if ((marker < first_restart || marker > end_of_image) && at + 4 <= length)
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
    const bool png = length >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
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
