#include "language.h"

/* Where a catalogue keeps its number of texts, and its two tables of (length, place), sorted by the original. */
enum {
    COUNT_AT = 8,
    ORIGINALS_AT = 12,
    TRANSLATIONS_AT = 16
};

static int chosen;

static size_t word_at(const unsigned char *catalogue, size_t place)
{
    const unsigned char *bytes = catalogue + place;
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

static const char *entry(const unsigned char *catalogue, size_t table_at, size_t index)
{
    return (const char *)catalogue + word_at(catalogue, word_at(catalogue, table_at) + 8 * index + 4);
}

static const char *looked_up(const unsigned char *catalogue, const char *text)
{
    if (!catalogue || !text || !*text) /* the empty text is the key of the catalogue's header */
        return text;
    for (size_t low = 0, high = word_at(catalogue, COUNT_AT); low < high;) {
        const size_t middle = (low + high) / 2;
        const int order = strcmp(text, entry(catalogue, ORIGINALS_AT, middle));
        if (order == 0)
            return entry(catalogue, TRANSLATIONS_AT, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return text;
}

const char *translated(const char *text)
{
    return looked_up(languages[chosen].catalogue, text);
}

bool language_choose(const char *name)
{
    AUTO_FREE char *code = trimmed(name, strcspn(name, "_-.@"));
    for (int i = 0; i < language_count; i++) {
        if (same_name(code, languages[i].code)) {
            chosen = i;
            return true;
        }
    }
    return false;
}

void language_refuse(const char *name, char **why_not)
{
    AUTO_FREE char *codes = NULL;
    for (int i = 0; i < language_count; i++)
        append(&codes, "%s%s", i ? "|" : "", languages[i].code);
    append(why_not, _("%s must be one of %s, not '%s'\n"), "lang", codes, name);
}

int language_chosen(void)
{
    return chosen;
}

const char *language_name(int index)
{
    /* TRANSLATORS: the name of your own language. */
    return looked_up(languages[index].catalogue, N_("English"));
}
