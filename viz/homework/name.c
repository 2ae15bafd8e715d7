#include "name.h"

/* No-break and other spaces; and what has no width, such as a soft hyphen, a joiner or a change of direction. */
static const char spaces[] =
    " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";
static const char unseen[] = "\u00ad\u061c\u200b\u200c\u200d\u200e\u200f\u2060\ufeff";

static bool is_among(const char *character, size_t length, const char *list)
{
    for (; *list; list += character_length(list))
        if (strncmp(list, character, length) == 0)
            return true;
    return false;
}

static bool is_space(const char *character, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)character;
    const bool control = bytes[0] < 0x20 || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0);
    /* U+202A..U+202E and U+2066..U+2069 would turn the text round after the name too. */
    const bool steers = bytes[0] == 0xe2 && ((bytes[1] == 0x80 && bytes[2] >= 0xaa && bytes[2] <= 0xae) ||
                                             (bytes[1] == 0x81 && bytes[2] >= 0xa6 && bytes[2] <= 0xa9));
    return control || steers || is_among(character, length, spaces);
}

char *name_tidied(const char *typed, char **why_not)
{
    AUTO_FREE char *name = NULL;
    int count = 0;
    bool gap = false, visible = false;
    for (size_t length; (length = character_length(typed)) > 0 && count <= MOST_NAME_CHARACTERS; typed += length) {
        if (is_space(typed, length)) {
            gap = name != NULL;
            continue;
        }
        append(&name, "%s%.*s", gap ? " " : "", (int)length, typed);
        count += 1 + gap;
        gap = false;
        visible |= !is_among(typed, length, unseen);
    }
    if (count > MOST_NAME_CHARACTERS)
        append(why_not, _("a name has at most %d characters\n"), MOST_NAME_CHARACTERS);
    else if (*typed)
        append(why_not, _("the name is not UTF-8 text\n"));
    else if (!visible)
        append(why_not, _("the name is blank\n"));
    else
        return printed("%s", name);
    return NULL;
}

char *name_key(const char *name, fold_function *fold)
{
    AUTO_FREE char *folded = fold(name);
    char *key = NEW_ZEROED(char, strlen(folded) + 1), *out = key;
    const char *at = folded;
    for (size_t length; (length = character_length(at)) > 0; at += length) {
        const bool dot_on_i = out > key && out[-1] == 'i' && starts_with(at, "\u0307"); /* from the Turkish capital */
        if (is_among(at, length, "‘’ʼ`"))
            *out++ = '\'';
        else if (is_among(at, length, "‐–—−"))
            *out++ = '-';
        else if (!dot_on_i && !is_space(at, length) && !is_among(at, length, unseen))
            out = (char *)memcpy(out, at, length) + length;
    }
    return key;
}
