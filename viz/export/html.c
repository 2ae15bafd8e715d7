#include "html.h"

#include "file.h"
#include "lessons/link.h"

#include <gio/gio.h>

extern const char web_page[]; /* from viz/web/embed.sh */

bool html_write(const char *path, const moment *start, bool dark, GError **error)
{
    if (!*web_page) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                    "this projviz was built without WebAssembly, which HTML needs: run ./quickstart web, or install "
                    "clang, lld, wasi-libc and libclang-rt-dev-wasm32, then configure and make again");
        return false;
    }
    AUTO_FREE char *link = start ? link_of(start) : NULL;
    g_autofree char *escaped = g_markup_escape_text(link ? link : "", -1);
    g_autofree char *opening = g_strdup_printf("<html data-start=\"%s\"%s", escaped, dark ? " data-dark" : "");
    g_autoptr(GString) text = g_string_new(web_page);
    g_string_replace(text, "<html", opening, 1);
    return file_replace(path, text->str, text->len, error);
}
