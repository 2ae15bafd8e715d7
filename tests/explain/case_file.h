/* cases.txt: texts, each with what explain must make of it. */
#ifndef TESTS_EXPLAIN_CASE_FILE_H
#define TESTS_EXPLAIN_CASE_FILE_H

#include "explain/cameras/inquiry.h"

typedef struct test_case {
    char *name, *text;
    inquiry asked;
    GPtrArray *wants; /* of strings such as "cameras.0.fx 500" */
} test_case;

/* An array of test_case. */
GPtrArray *read_cases(const char *path);

/* What follows the key, or NULL. */
const char *wanted_of(const test_case *c, const char *key);

#endif
