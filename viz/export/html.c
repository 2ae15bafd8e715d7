#include "html.h"

#include "file.h"
#include "lessons/link.h"

#include <gio/gio.h>

extern const char web_page[]; /* from viz/web/embed.sh */

static void add_attribute(GString *tag, const char *name, const char *value)
{
    g_autofree char *escaped = value ? g_markup_escape_text(value, -1) : NULL;
    if (escaped)
        g_string_append_printf(tag, " %s=\"%s\"", name, escaped);
}

bool html_write(const char *path, const html_opening *opening, GError **error)
{
    if (!*web_page) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                    "this projviz was built without WebAssembly, which HTML needs: run ./quickstart web, or install "
                    "clang, lld, wasi-libc and libclang-rt-dev-wasm32, then configure and make again");
        return false;
    }
    AUTO_FREE char *link = opening->start ? link_of(opening->start) : NULL;
    g_autoptr(GString) tag = g_string_new("<html");
    add_attribute(tag, "data-start", link ? link : "");
    add_attribute(tag, "data-dark", opening->dark ? "" : NULL);
    add_attribute(tag, "data-lang", opening->language);
    if (opening->homework) {
        AUTO_FREE char *list = assignment_list(opening->homework), *tries = printed("%d", opening->homework->tries);
        add_attribute(tag, "data-homework", list);
        add_attribute(tag, "data-edition", opening->homework->edition);
        add_attribute(tag, "data-tries", tries);
    }
    g_autoptr(GString) text = g_string_new(web_page);
    g_string_replace(text, "<html", tag->str, 1);
    return file_replace(path, text->str, text->len, error);
}
