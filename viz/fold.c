#include "fold.h"

#include "base/strings.h"

#include <glib.h>

char *fold_with_glib(const char *text)
{
    g_autofree char *apart = g_utf8_normalize(text, -1, G_NORMALIZE_NFKD), *folded = g_utf8_casefold(apart, -1);

    /* By way of the capital, as a browser must, which also joins the dotless i to the other. */
    g_autoptr(GString) lower = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(lower, g_unichar_tolower(g_unichar_toupper(g_utf8_get_char(at))));
    g_autofree char *result = g_utf8_normalize(lower->str, -1, G_NORMALIZE_NFKD);
    return printed("%s", result);
}
