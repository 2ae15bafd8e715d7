#include "memory.h"

#include "base/language.h"
#include "lessons/link.h"
#include "visit.h"

enum {
    MOST_SKIPS = 1000
};

static char *spent; /* each problem's link, between two line breaks */

EXPORTED(link) const char *web_link(void)
{
    char *link = visitor.homework.is_set ? printed("%d", visitor.homework.task + 1) : link_of(visit_moment());
    if (visitor.names_language)
        append(&link, "%clang=%s", strchr(link, '?') ? '&' : '?', languages[language_chosen()].code);
    return returned(link);
}

/* A line for each lesson that has a solved challenge: "ramp=middle;half;". */
EXPORTED(solved) const char *web_solved(void)
{
    char *lines = NEW_ZEROED(char, 1);
    for (int i = 0; i < LESSON_COUNT; i++) {
        AUTO_FREE char *names = progress_solved_names(&visitor.study.progress, i);
        if (*names)
            append(&lines, "%s=%s\n", course[i]->name, names);
    }
    return returned(lines);
}

EXPORTED(addSolved) void web_add_solved(char *lines)
{
    const char *rest = lines;
    for (char *line; (line = next_field(&rest, "\n")); free(line)) {
        const char *names = line;
        AUTO_FREE char *name = next_field(&names, "=");
        const int index = name ? course_find(name, NULL) : -1;
        if (index >= 0)
            progress_add_solved(&visitor.study.progress, index, names);
    }
    free(lines);
}

static bool was_spent(const char *problem)
{
    AUTO_FREE char *line = printed("\n%s\n", problem);
    return spent && strstr(spent, line);
}

static bool add_spent(const char *problem)
{
    const bool news = *problem && !was_spent(problem);
    if (news)
        append(&spent, "%s%s\n", spent ? "" : "\n", problem);
    return news;
}

EXPORTED(spent) const char *web_spent(void)
{
    return spent ? spent + 1 : "";
}

EXPORTED(addSpent) void web_add_spent(char *lines)
{
    const char *rest = lines;
    for (char *line; (line = next_field(&rest, "\n")); free(line))
        add_spent(line);
    free(lines);
}

/* The link to a challenge with its given numbers, and nothing that the student has done. The caller frees it. */
static char *problem_of(const moment *m)
{
    const moment start = moment_start(m->lesson, m->step, (unsigned)m->values[SEED]);
    moment posed = start;
    memcpy(posed.values, m->values, GUESS * sizeof *m->values);
    int indices[MOST_PARAMETERS];
    for (int i = moment_controls(m, indices); i-- > 0;)
        posed.values[indices[i]] = start.values[indices[i]];
    return link_of(&posed);
}

bool memory_note_spent(void)
{
    if (!moment_is_spent(visit_moment()))
        return false;
    AUTO_FREE char *problem = problem_of(visit_moment());
    return add_spent(problem);
}

bool memory_skip_spent(void)
{
    int skips = 0;
    for (; skips < MOST_SKIPS && moment_step(visit_moment())->challenge && !moment_is_spent(visit_moment()); skips++) {
        AUTO_FREE char *problem = problem_of(visit_moment());
        if (!was_spent(problem))
            break;
        study_act(&visitor.study, ACTION_NEW_NUMBERS, 0);
    }
    return skips > 0;
}

EXPORTED(warnUnsaved) void web_warn_unsaved(bool refused)
{
    if (visitor.homework.is_set) /* which has a warning of its own */
        return;
    append(&visitor.notice, "%s\n",
           refused
               ? _("Your progress will not be saved: this browser refuses to store it.")
               : _("Your progress will not be saved: what this browser holds is damaged, or from a newer version."));
}
