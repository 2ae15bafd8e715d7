#include "cli_language.h"

#include "cli.h"

bool cli_language(const char *code)
{
    if (!code) {
        for (const char *const *name = g_get_language_names(); *name && !language_choose(*name);)
            name++;
        return true;
    }
    if (language_choose(code))
        return true;
    AUTO_FREE char *why_not = NULL;
    language_refuse(code, &why_not);
    cli_fail("--%s", g_strchomp(why_not));
    return false;
}
