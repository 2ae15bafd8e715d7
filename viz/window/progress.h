/* Where a student left off and what they have solved, in $XDG_STATE_HOME/projviz/progress.ini. */
#ifndef WINDOW_PROGRESS_H
#define WINDOW_PROGRESS_H

#include "lessons/study.h"

#include <glib.h>

/* The caller frees it. */
char *progress_path(void);

/* A missing file is a fresh start. So is a damaged or newer one, but with an error. */
bool progress_load(const char *path, progress *p, GError **error);

/* Chooses the language that the file names, if it does. */
void progress_load_language(const char *path);

/* Atomic, and adds to what the file has solved, so two windows lose nothing. Leaves a damaged, newer or read-only file
 * alone. `language_code` is NULL unless the student has switched. */
bool progress_save(const char *path, const progress *p, const char *language_code, GError **error);

#endif
