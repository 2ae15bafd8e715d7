#include "link.h"

#include "base/language.h"

char *link_of(const moment *m)
{
    moment start = moment_start(m->lesson, m->step, (unsigned)m->values[SEED]);
    start.values[SEED] = 1;
    char *link = printed("%s/%d", m->lesson->name, m->step + 1);
    for (int i = 0; i < VALUE_COUNT; i++) {
        const parameter *p = moment_parameter(m, i);
        if (!p || fabs(m->values[i] - start.values[i]) < p->step * 1e-6)
            continue;
        AUTO_FREE char *value =
            p->choices ? choice_name(p->choices, (int)m->values[i]) : printed("%.10g", m->values[i]);
        AUTO_FREE char *coded = percent_encoded(lowered(value));
        append(&link, "%c%s=%s", strchr(link, '?') ? '&' : '?', p->name, coded);
    }
    return link;
}

/* A number out of range goes to the nearer end, and a misspelt name to the one that starts and ends most like it. */
static int nearest_lesson(const char *name)
{
    const long number = strtol(name, NULL, 10);
    if (number > 0)
        return (int)MIN(number, LESSON_COUNT) - 1;
    int nearest = 0;
    size_t most = 2;
    for (int i = 0; i < LESSON_COUNT; i++) {
        const char *known = course[i]->name;
        const size_t length = strlen(name), known_length = strlen(known), shorter = MIN(length, known_length);
        size_t start = 0, end = 0;
        while (start < shorter && name[start] == known[start])
            start++;
        while (start + end < shorter && name[length - 1 - end] == known[known_length - 1 - end])
            end++;
        if (start + end > most) {
            most = start + end;
            nearest = i;
        }
    }
    return nearest;
}

static int read_step(const lesson *l, const char *text, char **ignored)
{
    AUTO_FREE char *digits = trimmed(text, strlen(text));
    char *end;
    const long number = strtol(digits, &end, 10), count = lesson_step_count(l);
    if (*end || number < 1 || number > count)
        append(ignored, _("lesson %s has steps 1 to %ld, not '%s'\n"), l->name, count, digits);
    return (int)CLAMP(number, 1, count) - 1;
}

/* Takes a setting if it is "lang=CODE", and chooses that language. */
static bool take_language(const char *assignment, char **ignored)
{
    AUTO_FREE char *name = next_field(&assignment, "=");
    const bool taken = name && assignment && same_name(name, "lang");
    if (taken && !language_choose(assignment))
        language_refuse(assignment, ignored);
    return taken;
}

static void assign_all(moment *m, const char *settings, char **ignored)
{
    for (char *assignment; (assignment = next_field(&settings, "&")); free(assignment))
        if (*assignment && !take_language(percent_decoded(assignment), ignored))
            moment_assign(m, assignment, ignored);
}

/* Puts the seed's own numbers back if those given leave the challenge with no answer. */
static void keep_solvable(moment *m, char **ignored)
{
    const challenge *task = moment_step(m)->challenge;
    if (!task || task->check(m->values).solved || task->check(moment_solved(*m).values).solved)
        return;
    append(ignored, _("with these numbers, the challenge '%s' has no solution\n"), task->name);
    const moment posed = moment_start(m->lesson, m->step, (unsigned)m->values[SEED]);
    memcpy(m->values, posed.values, GUESS * sizeof *m->values);
}

/* The decoded "lesson/step", for the caller to free, and the settings that follow it. */
static char *place_of(const char *link, const char **query)
{
    const char *hash = link ? strchr(link, '#') : NULL;
    *query = hash ? hash + 1 : link;
    char *place = next_field(query, "?");
    return place ? percent_decoded(place) : NULL;
}

bool link_names_step(const char *link)
{
    const char *query;
    AUTO_FREE char *place = place_of(link, &query);
    const char *slash = place ? strchr(place, '/') : NULL;
    return slash && slash[1];
}

moment link_read_parts(const char *link, const char *step_number, const char *settings, char **ignored)
{
    const char *query;
    AUTO_FREE char *place = place_of(link, &query);
    const char *after_name = place;
    AUTO_FREE char *name = next_field(&after_name, "/");
    AUTO_FREE char *number = next_field(&after_name, "/");
    if (after_name && *after_name)
        append(ignored, _("nothing can follow the step, but '%s' does\n"), after_name);

    const int found = link ? course_find(name ? name : "", ignored) : 0;
    const lesson *l = course[found >= 0 ? found : nearest_lesson(name ? name : "")];
    const int step_index = step_number || number ? read_step(l, step_number ? step_number : number, ignored) : 0;

    /* Twice over, because a challenge's numbers follow from the seed, and the other settings must then override them.
     */
    AUTO_FREE char *all = printed("%s&%s", query ? query : "", settings ? settings : "");
    moment m = moment_start(l, step_index, 1);
    assign_all(&m, all, ignored);
    m = moment_start(l, step_index, (unsigned)m.values[SEED]);
    assign_all(&m, all, NULL);
    keep_solvable(&m, ignored);
    return m;
}

moment link_read(const char *link, char **ignored)
{
    return link_read_parts(link, NULL, NULL, ignored);
}
