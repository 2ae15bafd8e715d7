/* UTF-8 strings, treated alike in every locale. */
#ifndef BASE_STRINGS_H
#define BASE_STRINGS_H

#include "base.h"

#include <string.h>

/* The caller frees these. */
char *printed(const char *format, ...) PRINTF_LIKE(1, 2);
char *printed_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);
char *trimmed(const char *text, size_t length);

/* Adds to a string that the caller frees, and that may start as NULL. Does nothing if `text` itself is NULL. */
void append(char **text, const char *format, ...) PRINTF_LIKE(2, 3);

/* The next field of a list, trimmed, for the caller to free; NULL after the last. `*rest` may start as NULL. */
char *next_field(const char **rest, const char *separators);

/* As in a link. The caller frees it. */
char *percent_encoded(const char *text);

/* These work in place, and return their text. A % that starts no code stays, and so does %00. */
char *percent_decoded(char *text);
char *lowered(char *text); /* A to Z only */

bool starts_with(const char *text, const char *prefix);

/* As people type names: letter case does not matter, and a dash, a minus and an underscore are alike. */
bool same_name(const char *a, const char *b);

/* The bytes in the first character: 0 at the end of the text, or where it is not UTF-8. */
size_t character_length(const char *text);

/* Latin, Greek or Cyrillic. */
bool starts_with_letter(const char *text);

#endif
