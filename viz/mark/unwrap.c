#include "unwrap.h"

#include "homework/hand_in.h"

#include <glib.h>

static gboolean decode_base64(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *data)
{
    g_autofree char *coded = g_match_info_fetch(match, 1);
    gsize length;
    g_autofree guchar *bytes = g_base64_decode(coded, &length);
    g_autofree char *inside = unwrapped((const char *)bytes, length); /* it may be a forwarded mail */
    g_string_append(text, inside);
    return FALSE;
}

/* The first group is a character's number in hexadecimal, or the second in decimal. With neither, the match goes. */
static gboolean decode_character(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *data)
{
    g_autofree char *hexadecimal = g_match_info_fetch(match, 1), *decimal = g_match_info_fetch(match, 2);
    const long code = decimal && *decimal ? strtol(decimal, NULL, 10) : hexadecimal ? strtol(hexadecimal, NULL, 16) : 0;
    if (code > 0 && code < 0x80)
        g_string_append_c(text, (char)code);
    return FALSE;
}

/* A stray < before a hand-in starts no tag. */
static gboolean drop_markup(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *data)
{
    g_autofree char *markup = g_match_info_fetch(match, 0);
    if (strstr(markup, HAND_IN_OPENING))
        g_string_append(text, markup);
    return FALSE;
}

char *unwrapped(const char *bytes, size_t length)
{
    static struct {
        const char *pattern;
        GRegexEvalCallback decode;
        GRegex *regex;
    } layers[] = {
        /* A mail's part: the rest of its headers, a blank line, and lines of base64. */
        {"(?i)Content-Transfer-Encoding:\\s*+base64[ \\r]*+\\n(?:\\h*+\\S.*+\\n){0,40}+\\s++([a-z0-9+/\\r\\n]++=*)",
         decode_base64, NULL},
        {"=([0-9A-F]{2})|=[ \\r]*+\\n", decode_character, NULL},                           /* quoted-printable */
        {"<[/A-Za-z][^<>]*+>|\\\\[a-z]++-?\\d*|\\\\'[0-9a-f]{2}", drop_markup, NULL},      /* HTML, then RTF */
        {"&(?:#[xX]([[:xdigit:]]{1,6})|#(\\d{1,7})|[A-Za-z]++);", decode_character, NULL}, /* HTML's entities */
    };
    char *text = g_malloc0(length + 1);
    for (size_t i = 0, kept = 0; i < length; i++)
        if (bytes[i]) /* without its zero bytes, ASCII is the same in UTF-16 as in any other encoding */
            text[kept++] = bytes[i];
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (!layers[i].regex)
            layers[i].regex =
                g_regex_new(layers[i].pattern, G_REGEX_RAW | G_REGEX_OPTIMIZE | G_REGEX_NEWLINE_LF, 0, NULL);
        char *decoded = g_regex_replace_eval(layers[i].regex, text, -1, 0, 0, layers[i].decode, NULL, NULL);
        if (decoded) {
            g_free(text);
            text = decoded;
        }
    }
    return text;
}
