/* The one way that projviz writes a user's file. */
#ifndef VIZ_FILE_H
#define VIZ_FILE_H

#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

/* Afterwards the file is whole and new, or else as it was. Symbolic links are followed, permissions are kept, and a
 * read-only file is refused. A pipe, a device or standard output is simply written to. */
bool file_replace(const char *path, const void *bytes, size_t length, GError **error);

bool file_same(const struct stat *a, const struct stat *b);

#endif
