#include "cli_moment.h"

#include "cli.h"

bool cli_moment(const char *link, const char *step_number, char **assignments, moment *m)
{
    if (assignments && g_strv_contains((const char *const *)assignments, "")) {
        cli_fail("'' is not NAME=VALUE");
        return false;
    }
    g_autofree char *settings = assignments ? g_strjoinv("&", assignments) : NULL;
    AUTO_FREE char *ignored = NULL;
    *m = link_read_parts(link, step_number, settings, &ignored);
    if (ignored) {
        cli_fail("%.*s ('projviz list' shows the lessons, and 'projviz list %s' that one's parameters)",
                 (int)strcspn(ignored, "\n"), ignored, m->lesson->name);
    }
    return !ignored;
}
