/* A function of shaders/, as a step shows it: its one-line comment and its code, in at most 9 lines of 64 columns. */
#ifndef STAGE_SHADER_H
#define STAGE_SHADER_H

#include <stdbool.h>

typedef struct shader_excerpt {
    char *text;       /* the caller frees it; the last line has no line break */
    int marked_line;  /* from 0, or -1 */
    const char *file; /* such as "shaders/sky.glsl" */
} shader_excerpt;

/* A reference is "function", or "function:name" to mark the line that declares or assigns `name`. "function:return"
 * marks the last return. An unknown reference is a bug. */
shader_excerpt shader_excerpt_of(const char *reference, bool hlsl);

#endif
