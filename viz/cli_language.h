/* The language of a command. */
#ifndef VIZ_CLI_LANGUAGE_H
#define VIZ_CLI_LANGUAGE_H

#include "base/language.h"

#include <glib.h>

/* The entry for --lang. `code` points to a char *, which the caller frees. */
#define CLI_LANGUAGE_OPTION(code)                                                           \
    {                                                                                       \
        "lang", 0, 0, G_OPTION_ARG_FILENAME, code, "The language, such as en or fr", "CODE" \
    }

/* Chooses the language of --lang or, if `code` is NULL, the first there is among those of LANGUAGE, LC_ALL, LC_MESSAGES
 * or LANG. False, after a message, if `code` names none. */
bool cli_language(const char *code);

#endif
