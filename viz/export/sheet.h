/* Homework on paper: an A4 page for each problem. */
#ifndef EXPORT_SHEET_H
#define EXPORT_SHEET_H

#include "draw/canvas.h"
#include "homework/work.h"

#include <glib.h>

/* The design size of a canvas for sheet_draw. */
point sheet_size(void);

/* The key has the same page with the answers filled in and worked out. */
void sheet_draw(canvas *c, work *student, int task_index, bool key);

/* Each student's pages in turn. */
bool sheets_write(const char *path, work *const *students, int count, bool key, GError **error);

#endif
