#include "number.h"

#include <string.h>

static const char decimal_digits[] = "0123456789";

size_t word_character(const char *text)
{
    if (!(*text & 0x80))
        return g_ascii_isalnum(*text) || *text == '_';
    const gunichar c = g_utf8_get_char(text); /* an unreadable byte may have been a minus, so it joins the number */
    return g_unichar_isalpha(c) || g_unichar_isdigit(c) || c == 0xfffd ? (size_t)(g_utf8_next_char(text) - text) : 0;
}

bool is_one_of(const char *word, size_t length, const char *list)
{
    for (const char *entry = list + 1; *entry; entry = strchr(entry, ' ') + 1)
        if (g_ascii_strncasecmp(entry, word, length) == 0 && entry[length] == ' ')
            return true;
    return false;
}

static size_t alphanumerics(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && g_ascii_isalnum(text[length]))
        length++;
    return length;
}

/* nan, -nan(ind), Infinity, 1.#INF00 and JSON's null. */
static size_t read_special(const char *text, numeral *n)
{
    const bool windows = text[0] == '1' && (text[1] == '.' || text[1] == ',') && text[2] == '#';
    const char *word = text + (windows ? 3 : 0);
    const size_t length = g_ascii_isalpha(*word) ? alphanumerics(word, 20) : 0;
    const bool infinite = length && (windows ? g_ascii_strncasecmp(word, "inf", 3) == 0 || *word == 'J'
                                             : is_one_of(word, length, " inf infinity infty inff inf16 inf32 inf64 "));
    if (!length || !(windows || infinite || is_one_of(word, length, " nan qnan snan nanf nan16 nan32 nan64 null ")))
        return 0;
    const char *end = word + length;
    if (*end == '(' && end[1 + alphanumerics(end + 1, 20)] == ')')
        end += 2 + alphanumerics(end + 1, 20);
    *n = (numeral){.value = infinite ? INFINITY : NAN, .exact = true};
    return (size_t)(end - text);
}

static size_t read_hexadecimal(const char *text, numeral *n)
{
    if (g_ascii_strncasecmp(text, "0x", 2) != 0 ||
        g_ascii_tolower(text[2 + strspn(text + 2, "0123456789abcdefABCDEF.")]) != 'p')
        return 0;
    char *end;
    *n = (numeral){.value = g_ascii_strtod(text, &end), .exact = true};
    return (size_t)(end - text) + (*end && strchr("fFlL", *end));
}

/* With e, Fortran's D or Julia's f. */
static const char *read_exponent(const char *text, long *exponent)
{
    if (!*text || !strchr("eEdDf", *text) || is_one_of(text, alphanumerics(text, 4), " f16 f32 f64 "))
        return text;
    const char *digits = text + 1 + (text[1] == '-' || text[1] == '+');
    const size_t length = strspn(digits, decimal_digits);
    if (length == 0 || length > 4)
        return text;
    *exponent = (long)g_ascii_strtoll(text + 1, NULL, 10);
    return digits + length;
}

static size_t read_decimal(const char *text, bool decimal_comma, numeral *n)
{
    const size_t whole = strspn(text, decimal_digits);
    const char mark = text[whole];
    const bool marked = (mark == '.' && text[whole + 1] != '.') ||
                        (mark == ',' && decimal_comma && whole && g_ascii_isdigit(text[whole + 1]));
    const size_t places = marked ? strspn(text + whole + 1, decimal_digits) : 0, length = whole + marked + places;
    char spelt[420];
    if (whole + places == 0 || length > 400)
        return 0;
    long exponent = 0;
    const char *end = read_exponent(text + length, &exponent);
    *n = (numeral){.mark = marked ? mark : 0};
    n->like_thousands = n->mark == ',' && places == 3 && text[0] != '0' && end == text + length;

    memcpy(spelt, text, length);
    spelt[length] = 0;
    int digits = 0, zeros = 0;
    for (const char *c = spelt + strspn(g_strdelimit(spelt, ",", '.'), "0."); *c; c++)
        if (*c != '.') {
            digits++;
            zeros = *c == '0' ? zeros + 1 : 0;
        }
    n->zeros = (short)(digits ? MIN(zeros, (int)places) : (int)places);
    n->digits = (short)(digits - zeros);
    n->decimals = (short)((long)places - n->zeros - exponent);
    if (exponent)
        g_snprintf(spelt + length, sizeof spelt - length, "e%ld", exponent);
    n->value = g_ascii_strtod(spelt, NULL);

    const char *suffix = end + (*end == '_');
    const size_t suffix_length = alphanumerics(suffix, 4);
    if (suffix_length && is_one_of(suffix, suffix_length, " f d h l lf f16 f32 f64 "))
        end = suffix + suffix_length;
    return (size_t)(end - text);
}

/* A decimal, or one over another. */
static size_t read_fraction(const char *text, bool decimal_comma, numeral *n)
{
    const size_t above = read_decimal(text, decimal_comma, n);
    const char *bar = text + above + (above && text[above] == ' ');
    if (!above || *bar != '/')
        return above;
    const char *under = bar + 1 + (bar[1] == ' ');
    numeral divisor;
    const size_t below = read_decimal(under, decimal_comma, &divisor);
    if (!below)
        return above;
    *n = (numeral){.value = n->value / divisor.value, .exact = true};
    return (size_t)(under - text) + below;
}

size_t read_number(const char *text, bool decimal_comma, numeral *n)
{
    const char *digits = text + (*text == '-');
    size_t length = read_special(digits, n);
    length = length ? length : read_hexadecimal(digits, n);
    length = length ? length : read_fraction(digits, decimal_comma, n);

    /* Not the start of 4x4, 1.2.3 or 5-sided. */
    const char *after = digits + length;
    if (!length || word_character(after) ||
        ((*after == '.' || (*after == ',' && decimal_comma)) && g_ascii_isdigit(after[1])) ||
        (*after == '-' && !g_ascii_isdigit(after[1]) && after[1] != '.'))
        return 0;
    n->value = *text == '-' ? -n->value : n->value;
    return (size_t)(after - text);
}

guint run_end(const GArray *numbers, guint start, unsigned mask)
{
    guint end = start + 1;
    while (end < numbers->len && !(number_at(numbers, end)->gap & mask))
        end++;
    return end;
}

bool same_value(const numeral *a, const numeral *b)
{
    return a->value == b->value || (isnan(a->value) && isnan(b->value));
}
