/* An explanation as text. */
#ifndef VIZ_EXPLAIN_REPORTS_H
#define VIZ_EXPLAIN_REPORTS_H

#include "explain/explanation.h"

/* report.c and json.c. `error` stands in for an explanation that is NULL. */
char *text_report(const explanation *e, bool all);
char *json_report(const explanation *e, const char *error);

#endif
