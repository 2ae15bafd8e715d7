/* Reads a 4x4 matrix out of text from any engine, debugger or language.
 *
 * The rule: a matrix is a run of 16 numbers whose four groups are punctuated alike, and that words or the ends of the
 * text set apart from any other number. There must be exactly one. */
#ifndef VIZ_EXPLAIN_PASTE_H
#define VIZ_EXPLAIN_PASTE_H

#include "picture.h"

#include <glib.h>
#include <libproj/proj.h>

typedef struct paste {
    prj_mat4 numbers;  /* in the text's order */
    prj_mat4 rounding; /* how far printing may have moved each */
    bool maybe_exact;  /* so short, like 0.5 and -2, that they were probably not rounded at all */
    bool grid;         /* four to a line */
    unsigned ignored;  /* other numbers in the text */
} paste;

/* False, with a message that says what was found, unless the text holds one matrix. */
bool paste_read(const char *text, size_t length, paste *result, GError **error);

#endif
