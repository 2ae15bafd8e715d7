#include "class.h"

#include "fold.h"

work *student_of(const char *list, const char *edition, const char *name)
{
    assignment set;
    char *why_not = NULL;
    work *w = assignment_read(&set, list, edition, USUAL_TRIES, &why_not)
                  ? work_begin(&set, name, fold_with_glib, &why_not)
                  : NULL;
    if (!w)
        bug("%s", why_not);
    return w;
}

void answer_tasks(work *w, const char *script)
{
    for (int task_index = 0; *script && task_index < w->set.count; script++) {
        if (*script == ' ') {
            task_index++;
            continue;
        }
        if (moment_is_spent(work_moment(w, task_index)))
            work_check(w, task_index);
        moment *m = work_moment(w, task_index);
        if (*script != 'w') /* a problem starts unsolved */
            *m = moment_solved(*m);
        if (*script != 'd')
            work_check(w, task_index);
    }
}

char *hand_in_of(const char *list, const char *edition, const char *name, const char *script)
{
    work *w = student_of(list, edition, name);
    answer_tasks(w, script);
    char *text = hand_in_text(w);
    work_free(w);
    return text;
}
