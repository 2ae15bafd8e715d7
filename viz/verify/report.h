/* What verify found, as lines of text and as pages. */
#ifndef VIZ_VERIFY_REPORT_H
#define VIZ_VERIFY_REPORT_H

#include "calls.h"
#include "trial.h"

typedef struct verify_report {
    trial_setting setting;
    case_result *cases;
    int case_count;
    const GArray *functions; /* of function_result, or NULL if they were not tried */
} verify_report;

void print_heading(const verify_report *report);
void print_case(const case_result *result);
void print_conclusion(const verify_report *report);

bool all_agree(const verify_report *report);

/* The first page sums up, and a PDF has another for each scene. */
bool write_report(const verify_report *report, const char *path, GError **error);

#endif
