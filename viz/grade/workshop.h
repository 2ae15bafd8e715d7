/* A private temporary folder, and child processes that cannot outlast it. */
#ifndef GRADE_WORKSHOP_H
#define GRADE_WORKSHOP_H

#include <glib.h>
#include <stdbool.h>

/* Returns the folder. Until it is closed, Ctrl+C and its kin end the running child instead of projviz. */
char *workshop_open(GError **error);

/* Removes the folder and frees its name. */
void workshop_close(char *folder);

/* Replaces a file in the folder. A size of -1 means a string. */
bool workshop_write(const char *path, const void *bytes, gssize size, GError **error);

/* After a compiler has failed and printed `words`: false if lack of room in the folder may be the reason. */
bool workshop_has_room(const char *folder, const char *words, GError **error);

/* The signal that asked projviz to stop, or 0. The caller raises it again once it has tidied up. */
int workshop_interruption(void);

typedef struct workshop_job {
    const char *const *argv;
    double seconds;

    /* A student's program runs inside the folder, has its standard output dropped, and has the end of its standard
     * error kept. A compiler runs where the user is, and has the start of both kept. */
    bool is_student;
} workshop_job;

typedef struct workshop_outcome {
    int wait_status;
    bool timed_out, read_input;
    char *words; /* what it printed; the caller frees it */
} workshop_outcome;

/* Waits for the job, then ends every process that it started. False if it could not start or was interrupted. */
bool workshop_run(const char *folder, workshop_job job, workshop_outcome *outcome, GError **error);

#endif
