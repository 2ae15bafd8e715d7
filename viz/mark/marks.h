/* A class's marks, from the texts that it handed in. */
#ifndef MARK_MARKS_H
#define MARK_MARKS_H

#include "homework/assignment.h"

#include <glib.h>

typedef enum row_status {
    ROW_MARKED,
    ROW_REPEATED,
    ROW_DAMAGED,
    ROW_NEWER,
    ROW_FOREIGN,
    ROW_UNREADABLE
} row_status;

typedef struct task_mark {
    uint8_t tries;
    bool solved;
    uint8_t misconceptions; /* a bit for each that any try showed */
} task_mark;

_Static_assert(MOST_MISCONCEPTIONS <= 8, "a task_mark has 8 bits for them");

typedef struct row {
    row_status status;
    char *file, *name, *note; /* the last two may be NULL */
    char *key, *homework;     /* who, and the assignment in words; NULL unless the file was whole */
    task_mark tasks[MOST_TASKS];
    int total, tries;
} row;

typedef struct marks {
    GPtrArray *rows;
    GHashTable *assignments; /* by row.homework */
    const assignment *set;   /* once settled: the one that most students did, or NULL if none is whole */
} marks;

marks *marks_new(void);
void marks_free(marks *m);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(marks, marks_free)

/* A row for each hand-in in the file, or one that says why there is none. */
void marks_add_file(marks *m, const char *path);

/* Sets aside the files for another homework and the repeats, and sorts the rows by name. */
void marks_settle(marks *m);

#endif
