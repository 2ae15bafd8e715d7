/* Removes the numbers that printers put around a matrix's own. Each call takes an array of `numeral`. */
#ifndef VIZ_EXPLAIN_TIDY_H
#define VIZ_EXPLAIN_TIDY_H

#include "number.h"

/* What is never part of a matrix: a union's repeats, and row and column numbers. Also rejoins wrapped columns. */
void tidy_tables(GArray *numbers);

/* A debugger's one-line summary, cut short, above the full values. */
void drop_summaries(GArray *numbers);

/* On a line that has one unbroken row, numbers that words set apart from it belong to a log's prefix. */
void drop_prefixes(GArray *numbers);

#endif
