#include "picture_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "jpeg_damage.h"

#define REFUSE(error, ...) (g_set_error(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_FAILED, __VA_ARGS__), NULL)

static void choose_size(GdkPixbufLoader *loader, int width, int height, UNUSED void *context)
{
    const double scale = (double)PICTURE_SHORT_SIDE / MIN(width, height);
    if (scale < 1)
        gdk_pixbuf_loader_set_size(loader, (int)lround(width * scale), (int)lround(height * scale));
}

static void note_last_row(GdkPixbufLoader *loader, UNUSED int x, int y, UNUSED int width, int height, void *reached)
{
    *(bool *)reached |= y + height == gdk_pixbuf_get_height(gdk_pixbuf_loader_get_pixbuf(loader));
}

static GdkPixbuf *decode(const uint8_t *bytes, size_t length, int *orientation, GError **error)
{
    AUTO_FREE char *why_not = NULL;
    const char *format = picture_check(bytes, length, &why_not);
    if (!format)
        return REFUSE(error, "%s", why_not);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format, error);
    if (!loader)
        return NULL;

    /* Only a JPEG can be shrunk while it is decoded. A PNG with too few rows raises no error. */
    const bool png = g_str_equal(format, "png");
    bool reached_last_row = !png;
    if (png)
        g_signal_connect(loader, "area-updated", G_CALLBACK(note_last_row), &reached_last_row);
    else
        g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), NULL);
    g_autoptr(GError) damage = NULL;
    if (gdk_pixbuf_loader_write(loader, bytes, length, &damage))
        gdk_pixbuf_loader_close(loader, &damage);
    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(loader);
    if (damage)
        return REFUSE(error, _("it is damaged (%s)"), damage->message);
    if (!stored || !reached_last_row || (!png && jpeg_is_damaged(bytes, length)))
        return REFUSE(error, _("it is damaged: part of the picture is missing or garbled"));
    *orientation = picture_png_orientation(bytes, length).orientation;
    return png ? g_object_ref(stored) : gdk_pixbuf_apply_embedded_orientation(stored);
}

static GdkPixbuf *load(const char *path, int *orientation, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "standard::type", 0, NULL, NULL);
    if (!info)
        return REFUSE(error, _("there is no such file, or it cannot be reached"));
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
        return REFUSE(error, _("it is a folder"));
    if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
        return REFUSE(error, _("it is not an ordinary file"));
    g_autoptr(GMappedFile) contents = g_mapped_file_new(path, FALSE, error);
    if (!contents)
        return NULL;
    return decode((const uint8_t *)g_mapped_file_get_contents(contents), g_mapped_file_get_length(contents),
                  orientation, error);
}

bool picture_file_use(const char *path, picture_role *role, GError **error)
{
    int orientation = 0;
    g_autoptr(GdkPixbuf) image = load(path, &orientation, error);
    if (!image) {
        g_autofree char *name = g_filename_display_name(path);
        g_prefix_error(error, _("cannot use '%s': "), name);
        return false;
    }
    const picture_role became = picture_use(
        (decoded_picture){gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image), gdk_pixbuf_get_n_channels(image),
                          (size_t)gdk_pixbuf_get_rowstride(image), gdk_pixbuf_read_pixels(image), orientation});
    if (role)
        *role = became;
    return true;
}
