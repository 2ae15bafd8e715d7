/* The language that _() translates into. The catalogues are built in, so no system locale is needed. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include "strings.h"

typedef struct language {
    const char *code;
    const unsigned char *catalogue; /* gettext's .mo format, little-endian; NULL for English */
} language;

/* English first. po/embed.sh writes these. */
extern const language languages[];
extern const int language_count;

/* From a code or a locale's name, such as "fr", "fr-CA" or "fr_FR.UTF-8". False, with no change, if there is no such
 * translation. */
bool language_choose(const char *name);

/* Appends a line that says so, and which there are. */
void language_refuse(const char *name, char **why_not);

/* An index into `languages`. */
int language_chosen(void);

/* What a language calls itself. */
const char *language_name(int index);

#endif
