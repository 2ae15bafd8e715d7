/* From a student's file to a program that holds it and the harness. */
#ifndef GRADE_COMPILE_H
#define GRADE_COMPILE_H

#include "exercise.h"

typedef struct grade_build {
    char *program;        /* NULL if the file does not compile */
    char *compiler_words; /* errors or warnings */
    bool defines[GRADE_FUNCTIONS];
} grade_build;

/* Builds inside `folder`, with $CC or cc. False only if the fault is not the student's: the file cannot be read, or
 * there is no working compiler or no room. Either way the caller frees the build's strings. */
bool grade_compile(const char *folder, const char *path, grade_build *build, GError **error);

#endif
