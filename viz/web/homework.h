/* The page as homework: one student's work at a time, kept in the browser as their hand-in file. */
#ifndef WEB_HOMEWORK_H
#define WEB_HOMEWORK_H

#include "lessons/study.h"

/* An address is the number of a task. */
void homework_open(const char *link);

/* In place of study_act. */
outcome homework_act(int what, int argument);

#endif
