/* Why a function's results are wrong. A false name is worse than none, so a name needs all the evidence to fit. */
#ifndef GRADE_DIAGNOSE_H
#define GRADE_DIAGNOSE_H

#include "exercise.h"

typedef struct grade_diagnosis {
    mistake fault;      /* MISTAKE_NONE if no name fits */
    const char *lesson; /* NULL for the function's own */
    char *pattern;      /* what the wrong results have in common, or NULL; the caller frees it */
} grade_diagnosis;

/* `shown` is the wrong result that the report shows: an ordinary input's, if any of those is wrong. */
grade_diagnosis grade_diagnose(const grade_function *function, const GArray *trials, const grade_trial *shown);

#endif
