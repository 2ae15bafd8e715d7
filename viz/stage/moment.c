#include "moment.h"

static const parameter shared_parameters[VALUE_COUNT - GUESS] = {
    {.name = "guess", .max = MOST_OPTIONS, .step = 1},
    {.name = "checked", .max = 1, .step = 1, .choices = "no|yes"},
    {.name = "seed", .min = 1, .max = LAST_SEED, .initial = 1, .step = 1},
    {.name = "api", .label = N_("API"), .max = 2, .step = 1, .choices = "OpenGL|Vulkan|Direct3D"},
    {.name = "panel", .max = 3, .step = 1, .choices = "formula|probe|code|shader"},
    {.name = "paper", .max = 1, .step = 1, .choices = "no|yes"},
    {"view_turn", N_("turn the view"), -180, 180, 0, 1, .ink = INK_MUTED},
    {"view_tilt", N_("tilt the view"), -90, 90, 0, 1, .ink = INK_MUTED},
    {"view_zoom", N_("zoom the view"), 0.25, 8, 1, 0.01, .ink = INK_MUTED, .logarithmic = true},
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

int declared_parameter(const moment *m, const char *name)
{
    const int index = parameter_named(m, name);
    if (index < 0)
        bug("lesson %s has no parameter '%s'", m->lesson->name, name);
    return index;
}

moment moment_start(const lesson *l, int step_index, unsigned seed)
{
    moment m = {.lesson = l, .step = step_index, .values[SEED] = seed};
    for (int i = 0; i < VALUE_COUNT; i++)
        if (moment_parameter(&m, i) && i != SEED)
            m.values[i] = moment_parameter(&m, i)->initial;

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

bool moment_is_spent(const moment *m)
{
    const challenge *task = moment_step(m)->challenge;
    return task && m->values[CHECKED] > 0 && !task->check(m->values).solved;
}

bool moment_has_blank(const moment *m)
{
    int indices[MOST_PARAMETERS];
    bool blank = false;
    for (int i = moment_controls(m, indices); i-- > 0;)
        blank |=
            moment_parameter(m, indices[i])->typed && m->values[indices[i]] <= moment_parameter(m, indices[i])->min;
    return blank;
}

static void change(moment *m, int index, double value)
{
    if (index < GUESS && moment_is_spent(m))
        return;
    if (index < GUESS && fabs(value - m->values[index]) > moment_parameter(m, index)->step * 1e-6)
        m->values[CHECKED] = 0;
    m->values[index] = value;
}

void moment_move(moment *m, int index, double value)
{
    const parameter *p = moment_parameter(m, index);
    if (!isnan(value))
        change(m, index, fmin(fmax(round(value / p->step) * p->step, p->min), p->max));
}

/* From a value to the number that a student reads and types, and back. */
static double in_api(const moment *m, int index, double value)
{
    return moment_parameter(m, index)->handed && moment_convention(m).left_handed ? -value : value;
}

char *moment_readout(const moment *m, int index)
{
    return parameter_text(moment_parameter(m, index), in_api(m, index, m->values[index]));
}

bool moment_type(moment *m, int index, const char *text, char **why_not)
{
    /* TRANSLATORS: as your readers write one and a quarter. A decimal comma cannot be taken for a thousands sign. */
    const bool decimal_comma = strchr(_("1.25"), ',');
    AUTO_FREE char *typed = printed("%s", text);
    char *comma = strchr(typed, ',');
    if (comma && decimal_comma)
        *comma = '.';
    double value;
    if (!parameter_read(moment_parameter(m, index), typed, &value, why_not))
        return false;
    change(m, index, in_api(m, index, value));
    return true;
}

moment moment_solved(moment m)
{
    moment exact = m;
    moment_step(&m)->challenge->solve(exact.values);
    m.values[CHECKED] = 0;
    int indices[MOST_PARAMETERS];
    for (int i = moment_controls(&m, indices); i-- > 0;)
        moment_move(&m, indices[i], exact.values[indices[i]]);
    return m;
}

bool moment_assign(moment *m, const char *assignment, char **why_not)
{
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        append(why_not, _("'%s' is not NAME=VALUE\n"), assignment);
        return false;
    }
    AUTO_FREE char *name = trimmed(assignment, (size_t)(equals - assignment));
    const int index = parameter_named(m, name);
    if (index < 0) {
        append(why_not, _("lesson %s has no parameter '%s'\n"), m->lesson->name, name);
        return false;
    }
    return parameter_read(moment_parameter(m, index), equals + 1, &m->values[index], why_not);
}

static char *as_c(const moment *m, int index)
{
    const parameter *p = moment_parameter(m, index);
    if (index == API)
        return choice_name("PRJ_OPENGL|PRJ_VULKAN|PRJ_DIRECT3D", moment_step(m)->api ? (int)m->values[API] : 0);
    if (p->endless && m->values[index] >= p->max)
        return printed("INFINITY");
    char *digits = printed("%.7g", in_api(m, index, m->values[index]) + 0.0);
    if (!parameter_is_whole(p))
        append(&digits, strpbrk(digits, ".e") ? "f" : ".0f");
    return digits;
}

static char *filled_with(const moment *m, const char *text, char *spelling(const moment *, int))
{
    char *filled = NULL;
    for (const char *field; (field = strstr(text, "#{"));) {
        const char *start = text;
        text = field + 2;
        AUTO_FREE char *inside = next_field(&text, "}");
        const char *picks = inside;
        AUTO_FREE char *name = next_field(&picks, ":");
        const int index = declared_parameter(m, name ? name : "");
        AUTO_FREE char *value = picks && *picks ? choice_name(picks, (int)m->values[index]) : spelling(m, index);
        append(&filled, "%.*s%s", (int)(field - start), start, value);
    }
    append(&filled, "%s", text);
    return filled;
}

char *moment_filled(const moment *m, const char *text)
{
    return filled_with(m, text, moment_readout);
}

char *moment_code(const moment *m)
{
    return filled_with(m, moment_step(m)->code, as_c);
}

bool moment_has_api(const moment *m)
{
    return moment_step(m)->api || moment_step(m)->shader;
}

prj_convention moment_convention(const moment *m)
{
    const prj_convention conventions[] = {PRJ_OPENGL, PRJ_VULKAN, PRJ_DIRECT3D};
    return conventions[moment_step(m)->api ? (int)m->values[API] : 0];
}
