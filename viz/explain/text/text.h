/* From bytes to text. */
#ifndef VIZ_EXPLAIN_TEXT_H
#define VIZ_EXPLAIN_TEXT_H

#include "explain/phrase.h"

#include <stdio.h>

enum {
    TEXT_MOST_BYTES = 64000000 /* not counting COLMAP's points */
};

/* Appends UTF-8, or UTF-16 with a byte-order mark, as UTF-8 with \n line ends. */
bool text_append(GString *text, const char *bytes, size_t length, GError **error);

/* The same from a file. COLMAP's points, which can be gigabytes, are dropped as they arrive. */
bool text_append_file(GString *text, FILE *file, const char *name, GError **error);

/* One spelling for the many that signs, exponents and decoration have. Lines keep their numbers. */
char *plain_text(const char *text);

#endif
