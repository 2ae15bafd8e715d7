#include "picture_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/base.h"

#include <string.h>

enum {
    MILLION = 1000 * 1000,
    PIECE = 1 << 16 /* bytes given to the decoder at a time, so that it can be stopped after the header */
};

/* gdk-pixbuf takes a file that stops early, and leaves the rest of the picture blank. So these two look for the end. */
static bool png_is_whole(const uint8_t *bytes, size_t length)
{
    for (uint64_t at = 8; at + 12 <= length;) {
        const uint8_t *chunk = bytes + at;
        if (memcmp(chunk + 4, "IEND", 4) == 0)
            return true;
        at += 12 + ((uint64_t)chunk[0] << 24 | (uint64_t)chunk[1] << 16 | (uint64_t)chunk[2] << 8 | chunk[3]);
    }
    return false;
}

/* Segments are skipped by their length, since one may hold a thumbnail with an end of its own. */
static bool jpeg_is_whole(const uint8_t *bytes, size_t length)
{
    const uint8_t first_segment = 0xC0, first_restart = 0xD0, end_of_image = 0xD9;
    for (size_t at = 2; at + 2 <= length; at++) {
        const uint8_t marker = bytes[at + 1];
        if (bytes[at] != 0xFF || marker == 0xFF || marker < first_segment)
            continue;
        if (marker == end_of_image)
            return true;
        if ((marker < first_restart || marker > end_of_image) && at + 4 <= length)
            at += 1 + ((size_t)bytes[at + 2] << 8 | bytes[at + 3]);
    }
    return false;
}

typedef struct file_format {
    const char *name, *signature;
    bool (*is_whole)(const uint8_t *bytes, size_t length);
} file_format;

static const file_format *format_of(const uint8_t *bytes, size_t length)
{
    static const file_format formats[] = {{"png", "\x89PNG", png_is_whole}, {"jpeg", "\xFF\xD8\xFF", jpeg_is_whole}};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (length >= strlen(formats[i].signature) &&
            memcmp(bytes, formats[i].signature, strlen(formats[i].signature)) == 0)
            return &formats[i];
    return NULL;
}

#define REFUSE(error, ...) (g_set_error(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_FAILED, __VA_ARGS__), NULL)

/* Called once the header is read. A size of 0 stops the decoder before it takes any memory. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, GError **too_large)
{
    const double scale = (double)PICTURE_SHORT_SIDE / MIN(width, height);
    if ((int64_t)width * height > (int64_t)PICTURE_MOST_MEGAPIXELS * MILLION) {
        (void)REFUSE(too_large, _("it has %d × %d pixels, and the limit is %d megapixels"), width, height,
                     PICTURE_MOST_MEGAPIXELS);
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (scale < 1) {
        gdk_pixbuf_loader_set_size(loader, (int)lround(width * scale), (int)lround(height * scale));
    }
}

static GdkPixbuf *decode(const uint8_t *bytes, size_t length, GError **error)
{
    const file_format *format = format_of(bytes, length);
    if (!format)
        return REFUSE(error, _("it is not a PNG or JPEG picture"));
    if (!format->is_whole(bytes, length))
        return REFUSE(error, _("it is damaged or incomplete: its end is missing"));
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format->name, error);
    if (!loader)
        return NULL;

    g_autoptr(GError) too_large = NULL;
    g_autoptr(GError) damage = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), (void *)&too_large);
    for (size_t at = 0; at < length && !damage && !too_large; at += PIECE)
        gdk_pixbuf_loader_write(loader, bytes + at, MIN(length - at, PIECE), &damage);
    gdk_pixbuf_loader_close(loader, damage ? NULL : &damage);
    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(loader);
    if (too_large)
        return REFUSE(error, "%s", too_large->message);
    if (damage || !stored)
        return REFUSE(error, _("it is damaged (%s)"), damage ? damage->message : _("no pixels"));
    return gdk_pixbuf_apply_embedded_orientation(stored);
}

static GdkPixbuf *load(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "standard::type,standard::size", 0, NULL, NULL);
    if (!info)
        return REFUSE(error, _("there is no such file, or it cannot be reached"));
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
        return REFUSE(error, _("it is a folder"));
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
        return REFUSE(error, _("it is not an ordinary file"));
    if (g_file_info_get_size(info) > (goffset)PICTURE_MOST_MEGABYTES * MILLION)
        return REFUSE(error, _("it is larger than the limit of %d MB"), PICTURE_MOST_MEGABYTES);
    g_autoptr(GMappedFile) contents = g_mapped_file_new(path, FALSE, error);
    if (!contents)
        return NULL;
    return decode((const uint8_t *)g_mapped_file_get_contents(contents), g_mapped_file_get_length(contents), error);
}

bool picture_file_use(const char *path, picture_role *role, GError **error)
{
    g_autoptr(GdkPixbuf) upright = load(path, error);
    if (!upright) {
        g_autofree char *name = g_filename_display_name(path);
        g_prefix_error(error, _("cannot use '%s': "), name);
        return false;
    }
    const picture_role became = picture_use((decoded_picture){
        gdk_pixbuf_get_width(upright), gdk_pixbuf_get_height(upright), gdk_pixbuf_get_n_channels(upright),
        (size_t)gdk_pixbuf_get_rowstride(upright), gdk_pixbuf_read_pixels(upright)});
    if (role)
        *role = became;
    return true;
}
