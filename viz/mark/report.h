/* Settled marks, for a spreadsheet and for the teacher. The caller frees each text with g_free. */
#ifndef MARK_REPORT_H
#define MARK_REPORT_H

#include "marks.h"

/* The same in every language. */
char *marks_table(const marks *m);

/* How many were marked, and the commonest misconceptions. */
char *marks_summary(const marks *m);

#endif
