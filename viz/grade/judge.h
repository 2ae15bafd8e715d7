/* Runs a student's functions and compares them with libproj. */
#ifndef GRADE_JUDGE_H
#define GRADE_JUDGE_H

#include "diagnose.h"

typedef enum grade_status {
    GRADE_PASS,
    GRADE_WRONG,
    GRADE_MISSING,
    GRADE_SIGNATURE,
    GRADE_CRASH,
    GRADE_EXIT,
    GRADE_TIMEOUT,
    GRADE_MEMORY,
    GRADE_READS_INPUT,
    GRADE_OVERRUN,

    /* Of a whole file only. */
    GRADE_FAIL,
    GRADE_COMPILE_ERROR,
    GRADE_ERROR /* grading could not be done */
} grade_status;

typedef struct grade_verdict {
    const grade_function *function;
    grade_status status;
    char *message;
    char *last_words; /* the end of standard error, if the function did not return */
    GArray *trials;
    guint first_drawn, passed;
    const grade_trial *failure; /* the simplest wrong result, or the call that did not return; may be NULL */
    grade_diagnosis diagnosis;
} grade_verdict;

typedef struct grade_report {
    const char *path;
    guint32 seed;
    grade_status status;
    char *message, *compiler_words;
    grade_verdict verdicts[GRADE_FUNCTIONS];
    int count;
} grade_report;

typedef struct grade_request {
    const char *path;
    const char *const *exercises; /* those that must be there; NULL for whichever the file holds */
    guint32 seed;
    double seconds; /* for each function, over all its inputs */
} grade_request;

/* Leaves no process or file behind. */
grade_report grade_file(const grade_request *request);

/* Makes it a report that grading could not be done. */
void grade_report_error(grade_report *report, const char *message);
void grade_report_clear(grade_report *report);

#endif
