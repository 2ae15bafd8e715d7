#ifndef TESTS_EXPLAIN_SUITES_H
#define TESTS_EXPLAIN_SUITES_H

#include "cameras.h"
#include "explain/output/reports.h"

/* Fails if the page hides any of the explanation. */
void expect_clean_page(const explanation *e);

Suite *reader_suite(void);
Suite *cases_suite(void);
Suite *faults_suite(void);
Suite *command_suite(void);

#endif
