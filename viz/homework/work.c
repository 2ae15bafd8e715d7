#include "work.h"

work *work_begin(const assignment *set, const char *name, fold_function *fold, char **why_not)
{
    char *tidy = name_tidied(name, why_not);
    if (!tidy)
        return NULL;
    work *w = NEW_ZEROED(work, 1);
    w->set = *set;
    w->name = tidy;
    w->key = name_key(tidy, fold);
    return w;
}

void work_free(work *w)
{
    if (!w)
        return;
    for (int i = 0; i < w->set.count; i++)
        free(w->tasks[i].tries);
    free(w->name);
    free(w->key);
    free(w);
}

moment *work_add_try(work *w, int task_index)
{
    task_work *t = &w->tasks[task_index];
    const moment posed = assignment_problem(&w->set, task_index, w->key, (int)t->count);
    APPEND(t->tries, t->count, posed);
    return &t->tries[t->count - 1];
}

moment *work_moment(work *w, int task_index)
{
    const task_work *t = &w->tasks[task_index];
    return t->count > 0 ? &t->tries[t->count - 1] : work_add_try(w, task_index);
}

bool work_check(work *w, int task_index)
{
    moment *m = work_moment(w, task_index);
    const bool again = moment_is_spent(m) && work_tries_left(w, task_index) > 0;
    m->values[CHECKED] = 1;
    if (again)
        work_add_try(w, task_index);
    return again;
}

static const moment *last_if_checked(const task_work *t)
{
    return t->count > 0 && t->tries[t->count - 1].values[CHECKED] > 0 ? &t->tries[t->count - 1] : NULL;
}

int work_tries_left(const work *w, int task_index)
{
    const task_work *t = &w->tasks[task_index];
    return w->set.tries - (int)t->count + (t->count > 0 && !last_if_checked(t));
}

bool work_solved(const work *w, int task_index)
{
    const moment *m = last_if_checked(&w->tasks[task_index]);
    return m && !moment_is_spent(m);
}
