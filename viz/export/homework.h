/* projviz export --homework: a web page for the class, or sheets for named students. */
#ifndef EXPORT_HOMEWORK_H
#define EXPORT_HOMEWORK_H

#include "html.h"

typedef struct homework_request {
    char **lists, **students;
    char *edition, *tries;
    gboolean key;
} homework_request;

/* Each returns the command's exit status. */
int export_homework_page(const homework_request *r, const char *path, html_opening opening);
int export_homework_sheets(const homework_request *r, const char *path);

#endif
