/* What a function's wrong results have in common, found from the numbers alone. */
#ifndef GRADE_PATTERN_H
#define GRADE_PATTERN_H

#include "exercise.h"

/* A sentence or two that hold for all these trials, of which at least one is wrong. Free them with g_free.
 * *evident is the mistake that the pattern amounts to, if any: MISTAKE_UNWRITTEN or MISTAKE_WRONG_SIGN. */
char *grade_pattern(const grade_function *function, const GArray *trials, mistake *evident);

#endif
