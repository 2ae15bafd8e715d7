/* A moment as text, for links, the command line and tests: "ramp/4?w_b=20&api=vulkan". */
#ifndef LESSONS_LINK_H
#define LESSONS_LINK_H

#include "course.h"
#include "stage/moment.h"

/* Names only what differs from the step's start. The caller frees it. */
char *link_of(const moment *m);

/* The nearest valid moment to any text. Appends a line to `*ignored` for each part that it could not use: plain text,
 * which quotes the link. The setting "lang=fr" is no part of the moment, and chooses the language. */
moment link_read(const char *link, char **ignored);

/* The same in parts, each of which may be NULL. The first may be a whole link, which the others then override. */
moment link_read_parts(const char *link, const char *step_number, const char *settings, char **ignored);

/* Or else it names only a lesson, or is NULL. */
bool link_names_step(const char *link);

#endif
