#include "case_file.h"

#include <stdlib.h>
#include <string.h>

static void free_case(void *data)
{
    test_case *c = data;
    g_free(c->name), g_free(c->text), g_ptr_array_unref(c->wants);
    g_free(c);
}

const char *wanted_of(const test_case *c, const char *key)
{
    for (guint i = 0; i < c->wants->len; i++) {
        const char *want = c->wants->pdata[i];
        if (g_str_has_prefix(want, key) && want[strlen(key)] == ' ')
            return want + strlen(key) + 1;
    }
    return NULL;
}

static inquiry inquiry_of(const test_case *c)
{
    const char *at = wanted_of(c, "--point"), *size = wanted_of(c, "--size"), *as = wanted_of(c, "--as");
    inquiry asked = {.has_point = at != NULL};
    char *rest;
    if (at)
        asked.point.x = strtod(at, &rest), asked.point.y = strtod(rest + 1, &rest),
        asked.point.z = strtod(rest + 1, NULL);
    if (size)
        asked.size.x = strtof(size, &rest), asked.size.y = strtof(rest + 1, NULL);
    if (as && !hints_named(as, &asked.as, NULL))
        g_error("%s: --as %s", c->name, as);
    return asked;
}

GPtrArray *read_cases(const char *path)
{
    g_autofree char *all = NULL;
    if (!g_file_get_contents(path, &all, NULL, NULL))
        g_error("cannot read %s", path);
    g_auto(GStrv) parts = g_strsplit(all, "\n== ", -1);
    GPtrArray *cases = g_ptr_array_new_with_free_func(free_case);
    for (char **part = parts + 1; *part; part++) {
        test_case *c = g_new0(test_case, 1);
        const char *line = *part;
        c->name = g_strndup(line, strcspn(line, "\n"));
        c->wants = g_ptr_array_new_with_free_func(g_free);
        while (g_str_has_prefix(line = strchr(line, '\n') + 1, "? "))
            g_ptr_array_add(c->wants, g_strndup(line + 2, strcspn(line + 2, "\n")));
        c->text = g_strdup(line);
        c->asked = inquiry_of(c);
        g_ptr_array_add(cases, c);
    }
    return cases;
}
