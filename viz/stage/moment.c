#include "moment.h"

static const parameter shared_parameters[VALUE_COUNT - GUESS] = {
    {.name = "guess", .max = MOST_OPTIONS, .step = 1},
    {.name = "checked", .max = 1, .step = 1, .choices = "no|yes"},
    {.name = "seed", .min = 1, .max = LAST_SEED, .initial = 1, .step = 1},
    {.name = "api", .label = N_("API"), .max = 2, .step = 1, .choices = "OpenGL|Vulkan|Direct3D"},
    {.name = "panel", .max = 2, .step = 1, .choices = "formula|probe|code"},
};

const step *moment_step(const moment *m)
{
    return &m->lesson->steps[m->step];
}

const parameter *moment_parameter(const moment *m, int index)
{
    if (index >= GUESS)
        return &shared_parameters[index - GUESS];
    return index < m->lesson->parameter_count ? &m->lesson->parameters[index] : NULL;
}

static int parameter_named(const moment *m, const char *name)
{
    for (int i = 0; i < VALUE_COUNT; i++)
        if (moment_parameter(m, i) && same_name(moment_parameter(m, i)->name, name))
            return i;
    return -1;
}

/* For names in a lesson's own tables, where a wrong one is a bug that the tests meet at once. */
static int declared_parameter(const moment *m, const char *name)
{
    const int index = parameter_named(m, name);
    if (index < 0)
        bug("lesson %s has no parameter '%s'", m->lesson->name, name);
    return index;
}

moment moment_start(const lesson *l, int step_index, unsigned seed)
{
    moment m = {.lesson = l, .step = step_index, .values[SEED] = seed};
    for (int i = 0; i < l->parameter_count; i++)
        m.values[i] = l->parameters[i].initial;

    const step *s = moment_step(&m);
    const char *rest = s->start;
    char *why_not = NULL;
    for (char *assignment; (assignment = next_field(&rest, " ")); free(assignment))
        if (!moment_assign(&m, assignment, &why_not))
            bug("lesson %s: %s", l->name, why_not);

    if (s->challenge)
        s->challenge->pose(&(dice){seed}, m.values);
    return m;
}

int moment_controls(const moment *m, int indices[MOST_PARAMETERS])
{
    const char *rest = moment_step(m)->controls;
    int count = 0;
    for (char *name; count < MOST_PARAMETERS && (name = next_field(&rest, " ")); free(name))
        indices[count++] = declared_parameter(m, name);
    return count;
}

void moment_move(moment *m, int index, double value)
{
    const parameter *p = moment_parameter(m, index);
    if (isnan(value))
        return;
    const double rounded = fmin(fmax(round(value / p->step) * p->step, p->min), p->max);
    if (index < GUESS && fabs(rounded - m->values[index]) > p->step / 100)
        m->values[CHECKED] = 0;
    m->values[index] = rounded;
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

static bool read_value(const parameter *p, const char *text, double *value)
{
    for (int i = 0; p->choices && i <= (int)p->max; i++) {
        AUTO_FREE char *name = choice_name(p->choices, i);
        if (same_name(name, text)) {
            *value = i;
            return true;
        }
    }

    AUTO_FREE char *typed = NEW_ZEROED(char, strlen(text) + 1);
    for (char *out = typed; *text; out++) {
        const bool minus = starts_with(text, "−");
        *out = minus ? '-' : *text;
        text += minus ? strlen("−") : 1;
    }
    if (could_group_thousands(typed))
        return false;
    char *comma = strchr(typed, ','), *end;
    if (comma)
        *comma = '.';
    *value = strtod(typed, &end);
    return *typed && !*end && *value >= p->min && *value <= p->max && (p->step < 1 || *value == floor(*value));
}

bool moment_assign(moment *m, const char *assignment, char **why_not)
{
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        append(why_not, _("'%s' is not NAME=VALUE\n"), assignment);
        return false;
    }
    AUTO_FREE char *name = trimmed(assignment, (size_t)(equals - assignment));
    AUTO_FREE char *text = trimmed(equals + 1, strlen(equals + 1));
    const int index = parameter_named(m, name);
    if (index < 0) {
        append(why_not, _("lesson %s has no parameter '%s'\n"), m->lesson->name, name);
        return false;
    }

    const parameter *p = moment_parameter(m, index);
    double value;
    if (read_value(p, text, &value)) {
        m->values[index] = value;
        return true;
    }
    if (p->choices)
        append(why_not, _("%s must be one of %s, not '%s'\n"), p->name, p->choices, text);
    else if (p->step < 1)
        append(why_not, _("%s must be a number from %g to %g, not '%s'\n"), p->name, p->min, p->max, text);
    else
        append(why_not, _("%s must be a whole number from %g to %g, not '%s'\n"), p->name, p->min, p->max, text);
    return false;
}

char *moment_filled(const moment *m, const char *text)
{
    char *filled = NULL;
    for (const char *field; (field = strstr(text, "#{"));) {
        const char *start = text;
        text = field + 2;
        AUTO_FREE char *name = next_field(&text, "}");
        const int index = declared_parameter(m, name ? name : "");
        AUTO_FREE char *value = parameter_text(moment_parameter(m, index), m->values[index]);
        append(&filled, "%.*s%s", (int)(field - start), start, value);
    }
    append(&filled, "%s", text);
    return filled;
}

prj_convention moment_convention(const moment *m)
{
    const prj_convention conventions[] = {PRJ_OPENGL, PRJ_VULKAN, PRJ_DIRECT3D};
    return conventions[moment_step(m)->api ? (int)m->values[API] : 0];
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
    int decimals = 0;
    while (decimals < 6 && fabs(value) > 0 && fabs(remainder(value, pow(10, -decimals))) > p->step / 10)
        decimals++;
    return printed("%s%.*f", value < -p->step / 10 ? "−" : "", decimals, fabs(value));
}

char *choice_name(const char *choices, int index)
{
    for (; index > 0 && strchr(choices, '|'); index--)
        choices = strchr(choices, '|') + 1;
    return trimmed(choices, strcspn(choices, "|"));
}
