/* Which runs of a paste's numbers are matrices.
 *
 * A matrix is 16, 12 or 9 numbers whose rows are punctuated alike, and that names, a blank line, brackets or the ends
 * of the text set apart from any other number. */
#ifndef VIZ_EXPLAIN_LAYOUT_H
#define VIZ_EXPLAIN_LAYOUT_H

#include "number.h"

typedef struct layout {
    guint count;   /* 0 if no matrix starts here */
    guint columns; /* 0 for a flat list */
    guint copies;  /* how many such matrices follow one another with nothing between */
} layout;

layout layout_at(const GArray *numbers, guint start, const char *plain);

/* Puts the numbers in the order of their keys, as for JSON whose keys were sorted as text. */
void order_by_keys(numeral *run, layout shape);

/* The line of the plain text that a number is on, cut to what lies near it. */
phrase line_around(const char *plain, const numeral *n);

#endif
