/* The course as one web page. */
#ifndef EXPORT_HTML_H
#define EXPORT_HTML_H

#include "homework/assignment.h"

#include <glib.h>

typedef struct html_opening {
    const moment *start; /* or NULL, for where its reader left off */
    bool dark;
    const char *language;       /* a code, or NULL to follow the browser */
    const assignment *homework; /* or NULL, for the course */
} html_opening;

bool html_write(const char *path, const html_opening *opening, GError **error);

#endif
