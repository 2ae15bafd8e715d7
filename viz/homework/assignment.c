#include "assignment.h"

static const char *challenge_name(task t)
{
    return t.lesson->steps[t.step].challenge->name;
}

static void add_once(assignment *set, task wanted)
{
    for (const task *t = set->tasks; t < set->tasks + set->count; t++)
        if (t->lesson == wanted.lesson && t->step == wanted.step)
            return;
    set->tasks[set->count++] = wanted;
}

static bool add_item(assignment *set, const char *item, char **why_not)
{
    AUTO_FREE char *lesson_name = next_field(&item, ":/");
    AUTO_FREE char *wanted = trimmed(item, strlen(item));
    const int index = course_find(lesson_name, why_not);
    if (index < 0)
        return false;

    AUTO_FREE char *names = NULL;
    bool found = false;
    for (task t = {course[index], 0}; t.step < lesson_step_count(t.lesson); t.step++) {
        if (!t.lesson->steps[t.step].challenge)
            continue;
        AUTO_FREE char *number = printed("%d", t.step + 1);
        append(&names, "%s%s", names ? ", " : "", challenge_name(t));
        if (!*wanted || same_name(wanted, challenge_name(t)) || same_name(wanted, number)) {
            add_once(set, t);
            found = true;
        }
    }
    if (!found)
        append(why_not, _("lesson %s has no challenge '%s': it has %s\n"), course[index]->name, wanted, names);
    return found;
}

static bool add_course(assignment *set)
{
    for (int i = 0; i < LESSON_COUNT; i++)
        add_item(set, course[i]->name, NULL);
    return true;
}

static bool read_edition(assignment *set, const char *edition, char **why_not)
{
    AUTO_FREE char *text = lowered(trimmed(edition, strlen(edition)));
    const bool plain =
        strlen(text) <= MOST_EDITION_BYTES && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-._")];
    if (plain)
        memcpy(set->edition, text, strlen(text) + 1);
    else
        append(why_not, _("an edition is up to %d of a-z, 0-9, '-', '.' and '_', such as 2027-spring\n"),
               MOST_EDITION_BYTES);
    return plain;
}

/* Without the spaces round a colon, so that any other space can part two items. */
static char *closed_up(const char *list)
{
    char *closed = NEW_ZEROED(char, strlen(list) + 1), *out = closed;
    for (; *list; list++)
        if (*list != ' ' || (list[1] != ' ' && list[1] != ':' && (out == closed || out[-1] != ':')))
            *out++ = *list;
    return closed;
}

bool assignment_read(assignment *set, const char *list, const char *edition, int tries, char **why_not)
{
    *set = (assignment){.tries = tries};
    AUTO_FREE char *closed = closed_up(list);
    const char *rest = closed;
    bool understood = true;
    for (char *item; understood && (item = next_field(&rest, ",; \t\r\n")); free(item))
        understood = !*item || (same_name(item, "all") ? add_course(set) : add_item(set, item, why_not));
    if (understood && set->count == 0)
        append(why_not, _("the homework names no lesson and no challenge\n"));
    if (tries < 1 || tries > MOST_TRIES)
        append(why_not, _("a challenge can have 1 to %d tries, not %d\n"), MOST_TRIES, tries);
    return understood && set->count > 0 && tries >= 1 && tries <= MOST_TRIES &&
           read_edition(set, edition ? edition : "", why_not);
}

char *task_name(task t)
{
    return printed("%s:%s", t.lesson->name, challenge_name(t));
}

char *assignment_list(const assignment *set)
{
    char *list = NULL;
    for (int i = 0; i < set->count; i++) {
        AUTO_FREE char *name = task_name(set->tasks[i]);
        append(&list, "%s%s", i ? ", " : "", name);
    }
    return list;
}

uint32_t text_hash(const char *text)
{
    uint32_t hash = 2166136261;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619;
    return hash;
}

moment assignment_problem(const assignment *set, int task_index, const char *key, int try_index)
{
    const task t = set->tasks[task_index];
    AUTO_FREE char *name = task_name(t), *all = printed("%s/%s/%s/%d", key, set->edition, name, try_index);
    return moment_start(t.lesson, t.step, 1 + text_hash(all) % LAST_SEED);
}
