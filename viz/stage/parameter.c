#include "parameter.h"

#include <math.h>

bool parameter_is_whole(const parameter *p)
{
    return p->step >= 1 && !p->continuous;
}

double parameter_at(const parameter *p, double t)
{
    return p->logarithmic ? p->min * pow(p->max / p->min, t) : p->min + t * (p->max - p->min);
}

double parameter_fraction(const parameter *p, double value)
{
    return p->logarithmic ? log(value / p->min) / log(p->max / p->min) : (value - p->min) / (p->max - p->min);
}

char *parameter_text(const parameter *p, double value)
{
    if (p->choices)
        return choice_name(_(p->choices), (int)value);
    if (p->endless && value >= p->max)
        return printed("∞");
    if (p->typed && value <= p->min)
        return printed("%s", "");

    /* A typed number may be finer than a dragged one. */
    int decimals = 0;
    while (pow(10, -decimals) > p->step / 500 && fabs(remainder(value, pow(10, -decimals))) > p->step / 2000)
        decimals++;
    return printed("%s%.*f", value < -p->step / 2000 ? "−" : "", decimals, fabs(value));
}

char *choice_name(const char *choices, int index)
{
    for (; index > 0 && strchr(choices, '|'); index--)
        choices = strchr(choices, '|') + 1;
    return trimmed(choices, strcspn(choices, "|"));
}

/* Such as "1,000". */
static bool could_group_thousands(const char *text)
{
    static const char digits[] = "0123456789";
    text += *text == '-' || *text == '+';
    const size_t lead = strspn(text, digits);
    return *text != '0' && lead >= 1 && lead <= 3 && text[lead] == ',' && strspn(text + lead + 1, digits) == 3 &&
           !text[lead + 4];
}

/* NaN unless the whole text is one number. */
static double read_number(const char *text)
{
    AUTO_FREE char *typed = NEW_ZEROED(char, strlen(text) + 1);
    for (char *out = typed; *text; out++) {
        const bool minus = starts_with(text, "−");
        *out = minus ? '-' : *text;
        text += minus ? strlen("−") : 1;
    }
    if (could_group_thousands(typed))
        return NAN;
    char *comma = strchr(typed, ','), *end;
    if (comma)
        *comma = '.';
    const double value = strtod(typed, &end);
    return end > typed && (!*end || strcmp(end, "°") == 0) ? value : (double)NAN;
}

static double read_value(const parameter *p, const char *text)
{
    for (int i = 0; p->choices && i <= (int)p->max; i++) {
        AUTO_FREE char *name = choice_name(p->choices, i);
        if (same_name(name, text))
            return i;
    }
    if (p->endless && (strcmp(text, "∞") == 0 || same_name(text, "inf") || same_name(text, "infinity")))
        return p->max;
    if (p->typed && !*text)
        return p->min;
    const char *slash = strchr(text, '/');
    if (!slash)
        return read_number(text);
    AUTO_FREE char *top = trimmed(text, (size_t)(slash - text)), *bottom = trimmed(slash + 1, strlen(slash + 1));
    return read_number(top) / read_number(bottom);
}

bool parameter_read(const parameter *p, const char *text, double *value, char **why_not)
{
    AUTO_FREE char *typed = trimmed(text, strlen(text));
    const double read = read_value(p, typed);
    if (read >= p->min && read <= p->max && (!parameter_is_whole(p) || read == floor(read))) {
        *value = read;
        return true;
    }
    if (p->choices)
        append(why_not, _("%s must be one of %s, not '%s'\n"), p->name, p->choices, typed);
    else if (isnan(read) && could_group_thousands(typed))
        append(why_not, _("%s: '%s' could be thousands or a decimal: leave the comma out, or type a point\n"), p->name,
               typed);
    else if (parameter_is_whole(p))
        append(why_not, _("%s must be a whole number from %g to %g, not '%s'\n"), p->name, p->min, p->max, typed);
    else
        append(why_not, _("%s must be a number from %g to %g, not '%s'\n"), p->name, p->min, p->max, typed);
    return false;
}
