/* What the commands share: option parsing and one-line errors. */
#ifndef VIZ_CLI_H
#define VIZ_CLI_H

#include <glib.h>
#include <stdbool.h>

/* 1 is kept for "it ran, and the answer is no": a failed grade, a disagreement with OpenGL. */
enum {
    EXIT_BAD_INPUT = 2
};

/* Prints "projviz: ..." as one line on standard error. Returns EXIT_BAD_INPUT. */
int cli_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Takes the options out of argv, which keeps argv[0] and at most `most_arguments` more. Handles --help.
 * `usage` is such as "export [LESSON] -o FILE". False, after a message, if the command line is wrong,
 * as it is when -o would overwrite an input. */
bool cli_parse(int *argc, char ***argv, const char *usage, const char *summary, const GOptionEntry *options,
               int most_arguments);

#endif
