#ifndef VIZ_FOLD_H
#define VIZ_FOLD_H

/* A fold_function (homework/name.h) from GLib's tables. */
char *fold_with_glib(const char *text);

#endif
