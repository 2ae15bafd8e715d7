/* One student's work on an assignment: their tries at each task. */
#ifndef HOMEWORK_WORK_H
#define HOMEWORK_WORK_H

#include "assignment.h"
#include "name.h"

/* Every try but the last has been checked. */
typedef struct task_work {
    moment *tries;
    size_t count; /* 0 until the task is opened */
} task_work;

typedef struct work {
    assignment set;
    char *name, *key;
    task_work tasks[MOST_TASKS];
} work;

/* NULL, with a line appended to `*why_not`, if the name cannot be used. */
work *work_begin(const assignment *set, const char *name, fold_function *fold, char **why_not);
void work_free(work *w);

/* The try in hand. A front end changes it with moment_move and moment_type, but only until it is checked. It lasts
 * until the task's next try. */
moment *work_moment(work *w, int task_index);

/* Checks the try in hand; or, after a wrong check, starts the next if there is one left. Returns whether it started
 * one. */
bool work_check(work *w, int task_index);

/* Tries that are yet to be checked. */
int work_tries_left(const work *w, int task_index);

/* By a checked try. */
bool work_solved(const work *w, int task_index);

/* Poses a task's next try, whatever became of the last. */
moment *work_add_try(work *w, int task_index);

#endif
