#include "numbers.h"

const char *num(canvas *c, double value, int decimals)
{
    if (isnan(value))
        return "–";
    const char *digits = isinf(value) ? "∞" : say(c, "%.*f", decimals, fabs(value));
    if (isfinite(value) && fabs(value) >= 1e7) {
        const double exponent = floor(log10(fabs(value)));
        digits = say(c, "%.1fe%.0f", fabs(value) / pow(10, exponent), exponent);
    }
    const bool zero = strspn(digits, "0.") == strlen(digits);
    return value < 0 && !zero ? say(c, "−%s", digits) : digits;
}

double as_shown(double value, int decimals)
{
    AUTO_FREE char *digits = printed("%.*f", decimals, value);
    return strtod(digits, NULL);
}

const char *brief(canvas *c, double value)
{
    return num(c, value, CLAMP(2 - (int)floor(log10(fmax(value, 1e-7))), 0, 7));
}

const char *slot(canvas *c, double value, int width, int decimals)
{
    const char *digits = num(c, value, decimals);
    for (const char *at = digits; *at; at += character_length(at))
        width--;
    return say(c, "%.*s%s", MAX(width, 0), "~~~~~~~~~~~~", digits);
}

const char *matrix_source(canvas *c, const prj_mat4 *matrix, const prj_mat4 *before, int decimals)
{
    const char *source = "@matrix{";
    for (int i = 0; i < 16; i++) {
        const int index = 4 * (i % 4) + i / 4;
        const float value = matrix->m[index];
        const char *cell =
            value == 0 ? say(c, "@muted{%s}", slot(c, 0, decimals + 3, 0)) : slot(c, value, decimals + 3, decimals);
        if (before && strcmp(num(c, value, decimals), num(c, before->m[index], decimals)) != 0)
            cell = say(c, "@lit{%s}", cell);
        source = say(c, "%s%s%s", source, cell, i == 15 ? "}" : i % 4 == 3 ? ";" : "&");
    }
    return source;
}

const char *triple(canvas *c, prj_vec3 v, int width, int decimals)
{
    return say(c, "(%s, %s, %s)", slot(c, v.x, width, decimals), slot(c, v.y, width, decimals),
               slot(c, v.z, width, decimals));
}

const char *quadruple(canvas *c, prj_vec4 v, int width, int decimals)
{
    return say(c, "(%s, %s, %s, %s)", slot(c, v.x, width, decimals), slot(c, v.y, width, decimals),
               slot(c, v.z, width, decimals), slot(c, v.w, width, decimals));
}

const char *column_source(canvas *c, prj_vec4 v, const char *w_ink)
{
    return say(c, "@matrix{%s; %s; %s; @%s{%s}}", slot(c, v.x, 5, 2), slot(c, v.y, 5, 2), slot(c, v.z, 5, 2), w_ink,
               slot(c, v.w, 5, 2));
}
