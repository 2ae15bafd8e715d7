/* What a teacher sets, and the problems that it gives each student. */
#ifndef HOMEWORK_ASSIGNMENT_H
#define HOMEWORK_ASSIGNMENT_H

#include "lessons/course.h"
#include "stage/moment.h"

enum {
    MOST_TASKS = LESSON_COUNT * MOST_STEPS,
    USUAL_TRIES = 3,
    MOST_TRIES = 20,
    MOST_EDITION_BYTES = 40
};

/* A step that is a challenge. */
typedef struct task {
    const lesson *lesson;
    int step;
} task;

typedef struct assignment {
    task tasks[MOST_TASKS];
    int count;
    int tries;                            /* at each task */
    char edition[MOST_EDITION_BYTES + 1]; /* another one gives other problems; may be empty */
} assignment;

/* From a list of lessons and single challenges, such as "ramp:middle, depth", or "all". `edition` may be NULL. If these
 * cannot be used, appends a line to `*why_not`. */
bool assignment_read(assignment *set, const char *list, const char *edition, int tries, char **why_not);

/* "ramp:middle", and all of them with commas between. The caller frees these. */
char *task_name(task t);
char *assignment_list(const assignment *set);

/* For the student whose name_key this is. Tries count from 0, and paper has the first. */
moment assignment_problem(const assignment *set, int task_index, const char *key, int try_index);

/* FNV-1a: the same on every machine. */
uint32_t text_hash(const char *text);

#endif
