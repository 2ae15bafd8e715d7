/* The course as one web page. */
#ifndef EXPORT_HTML_H
#define EXPORT_HTML_H

#include "stage/moment.h"

#include <glib.h>

/* The page opens at `start`, or if that is NULL, where its reader left off. */
bool html_write(const char *path, const moment *start, bool dark, GError **error);

#endif
