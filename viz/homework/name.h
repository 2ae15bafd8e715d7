/* A student's name, and the key that it has however it is typed. */
#ifndef HOMEWORK_NAME_H
#define HOMEWORK_NAME_H

#include "base/strings.h"

enum {
    MOST_NAME_CHARACTERS = 100
};

/* Unicode's tables are the front end's: this gives a text in form NFKD, with each character's case fully folded to
 * lower, in NFKD again. The caller frees the result with free(). */
typedef char *fold_function(const char *text);

/* With single spaces and no control characters, for the caller to free. NULL, with a line appended to `*why_not`, if it
 * is blank, too long or not UTF-8. */
char *name_tidied(const char *typed, char **why_not);

/* Without spaces, and with one kind each of apostrophe, hyphen and letter i. The caller frees it. */
char *name_key(const char *name, fold_function *fold);

#endif
