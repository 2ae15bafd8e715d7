#include "phrase.h"

#include <gio/gio.h>
#include <string.h>

phrase phrase_of(const char *format, ...)
{
    phrase result;
    va_list arguments;
    va_start(arguments, format);
    const int length = g_vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    const char *end;
    if (length >= (int)sizeof result.text && !g_utf8_validate(result.text, -1, &end))
        result.text[end - result.text] = 0;
    return result;
}

phrase excerpt(const char *text, size_t length, int most)
{
    const char *end = text + length, *start = end;
    for (int i = 0; i < most && start > text; i++)
        start = g_utf8_prev_char(start);
    phrase cut = phrase_of("%s%.*s", start > text ? "..." : "", (int)(end - start), start);
    for (char *c = cut.text; *c; c++) {
        const bool wide_control = c[0] == '\xc2' && (unsigned char)c[1] < 0xa0 && c[1];
        if (g_ascii_iscntrl(*c) || wide_control)
            memset(c, ' ', wide_control ? 2 : 1);
    }
    g_strstrip(cut.text);
    return cut;
}

bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
    va_end(arguments);
    return false;
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

double to_digits(double value, int significant_digits)
{
    return g_ascii_strtod(phrase_of("%.*g", significant_digits, value).text, NULL) + 0.0; /* + 0 turns -0 into 0 */
}

double roundest(prj_range range)
{
    if (range.low < 0 && range.high >= 0)
        return 0;
    for (int digits = 1; digits < 9; digits++) {
        const double candidate = to_digits(range.value, digits);
        if (range.low <= (float)candidate && (float)candidate <= range.high)
            return candidate;
    }
    return to_digits(range.value, 9);
}

prj_range in_degrees(prj_range radians)
{
    return (prj_range){prj_degrees(radians.value), prj_degrees(radians.low), prj_degrees(radians.high)};
}

phrase vector_phrase(prj_vec3 v)
{
    const float noise = fminf(2e-7f * prj_length(v), 1e-3f);
    return phrase_of("(%.5g, %.5g, %.5g)", fabsf(v.x) <= noise ? 0 : v.x, fabsf(v.y) <= noise ? 0 : v.y,
                     fabsf(v.z) <= noise ? 0 : v.z);
}
