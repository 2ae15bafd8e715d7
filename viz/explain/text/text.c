#include "text.h"

#include "fields.h"

#include <errno.h>
#include <string.h>

static bool is_utf16(const char *bytes, size_t length)
{
    return length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
}

static bool holds_binary(const char *bytes, size_t length)
{
    return !is_utf16(bytes, length) && memchr(bytes, 0, length);
}

bool text_append(GString *text, const char *bytes, size_t length, GError **error)
{
    if (text->len + length > TEXT_MOST_BYTES && !holds_binary(bytes, length))
        return refuse(error, "the input is over %d MB, not counting COLMAP's points: give a part of it",
                      TEXT_MOST_BYTES / 1000000);
    const bool wide = is_utf16(bytes, length);
    g_autofree char *converted = wide ? g_convert(bytes, (gssize)length, "UTF-8", "UTF-16", NULL, &length, NULL) : NULL;
    if (wide)
        bytes = converted;
    if (!bytes || memchr(bytes, 0, length))
        return refuse(error, "the input is not text: print the matrix and save it as UTF-8, or convert COLMAP's .bin "
                             "files with colmap model_converter --output_type TXT");

    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    for (const char *c = valid; *c; c++) {
        if (c[0] == '\xef' && c[1] == '\xbb' && c[2] == '\xbf')
            c += 2;
        else if (c[0] != '\r' || c[1] != '\n')
            g_string_append_c(text, *c == '\r' ? '\n' : *c);
    }
    return true;
}

bool text_append_file(GString *text, FILE *file, const char *name, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    char block[65536];
    size_t line = 0;
    bool after_image = false;
    for (size_t got; bytes->len <= TEXT_MOST_BYTES && (got = fread(block, 1, sizeof block, file)) > 0;) {
        for (const char *from = block, *to; from < block + got; from = to) {
            const char *newline = memchr(from, '\n', (size_t)(block + got - from));
            to = newline ? newline + 1 : block + got;
            g_string_append_len(bytes, from, to - from);
            if (!newline)
                continue;
            if (after_image && colmap_is_points(bytes->str + line))
                g_string_append_c(g_string_truncate(bytes, line), '\n');
            after_image = colmap_is_image(bytes->str + line);
            line = bytes->len;
        }
        if (holds_binary(bytes->str, MIN(bytes->len, sizeof block)))
            break;
    }
    if (ferror(file))
        return refuse(error, "cannot read %s: %s", name, g_strerror(errno));
    return text_append(text, bytes->str, bytes->len, error);
}
