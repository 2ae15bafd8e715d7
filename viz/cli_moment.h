#ifndef VIZ_CLI_MOMENT_H
#define VIZ_CLI_MOMENT_H

#include "lessons/link.h"

/* From a lesson or a link, --step and each --set. False, after a message, unless all of it is understood. */
bool cli_moment(const char *link, const char *step_number, char **assignments, moment *m);

#endif
