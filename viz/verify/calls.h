/* Calls each GLSL function of shaders/ on the driver, with many inputs, and compares its answers with libproj's. */
#ifndef VIZ_VERIFY_CALLS_H
#define VIZ_VERIFY_CALLS_H

#include <glib.h>
#include <stdbool.h>

typedef struct function_result {
    char name[40];
    int calls;
    double tolerance_used; /* the largest difference, divided by what is allowed. Infinite for NaN, or with no calls */
} function_result;

static inline bool function_differs(const function_result *result)
{
    return result->tolerance_used > 1;
}

/* An array of function_result, or NULL if OpenGL reports an error. `library` is GLSL that defines the functions. */
GArray *try_functions(const char *library, guint32 seed, GError **error);

#endif
