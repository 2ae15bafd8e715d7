/* Model-written wrong answers. Each is a solution with one piece replaced. */
#ifndef TESTS_GRADE_SLIPS_H
#define TESTS_GRADE_SLIPS_H

#include <stddef.h>

typedef struct slip {
    const char *exercise, *right, *wrong;
    const char *mistake; /* "null" if it must fail without a name */
    int function;        /* within the exercise */
} slip;

extern const slip slips[];
extern const size_t slip_count;

/* The solution's code, with the change made. Free it with g_free. */
char *with_slip(const slip *change);

#endif
