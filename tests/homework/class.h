/* Made-up students. */
#ifndef TESTS_HOMEWORK_CLASS_H
#define TESTS_HOMEWORK_CLASS_H

#include "homework/hand_in.h"
#include "property.h"

Suite *marks_suite(void);
Suite *problems_suite(void);

work *student_of(const char *list, const char *edition, const char *name);

/* A letter for each try, and a space between tasks: r is right, w is wrong, and d is right but never checked. */
void answer_tasks(work *w, const char *script);

/* The caller frees it. */
char *hand_in_of(const char *list, const char *edition, const char *name, const char *script);

#endif
