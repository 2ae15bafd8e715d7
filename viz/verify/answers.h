/* libproj's side of calls.h: arguments for the functions of shaders/, and what each should answer. */
#ifndef VIZ_VERIFY_ANSWERS_H
#define VIZ_VERIFY_ANSWERS_H

#include <glib.h>

enum {
    MOST_CALLS = 512, /* of one function */
    MOST_ARGUMENTS = 6
};

/* A value of any GLSL type, padded with zeros. */
typedef struct numbers {
    float at[16];
} numbers;

/* A function with an `out` parameter answers with that, or with this one number if it returns false. */
#define REFUSED (-1e6f)

typedef struct shader_call {
    const char *function;
    numbers answer, arguments[MOST_ARGUMENTS];
} shader_call;

/* An array of shader_call, from random cameras in all 32 conventions. */
GArray *calls_with_answers(guint32 seed);

#endif
