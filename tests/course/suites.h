#ifndef TESTS_COURSE_SUITES_H
#define TESTS_COURSE_SUITES_H

#include "lessons/link.h"
#include "property.h"
#include "window/chrome.h"

Suite *file_suite(void);
Suite *lessons_suite(void);
Suite *moment_suite(void);
Suite *page_suite(void);
Suite *progress_suite(void);
Suite *shell_suite(void);
Suite *study_suite(void);
Suite *text_suite(void);

/* Tests that take a lesson's index, up to a NULL. */
const TTest *const *challenge_tests(void);
const TTest *const *taught_tests(void);

/* Records the moment as the command that draws it again. */
void describe_moment(const moment *m);

/* Wherever both sides of a relation are plain numbers, it must hold to the last digit shown. */
void expect_sound_arithmetic(canvas *c, const page *p);

shell *shell_at(const char *progress_file, const char *link);

/* Draws the shell with no window, and fails on a cairo error or anything that the audit finds. Labels may cover each
 * other only if `tidy` is false. */
void draw_checked(shell *sh, int width, int height, bool tidy);

#endif
