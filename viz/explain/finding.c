#include "finding.h"

#include <string.h>

static void clear_finding(void *data)
{
    g_free(((finding *)data)->message);
}

findings findings_new(void)
{
    const findings list = {g_array_new(FALSE, FALSE, sizeof(finding)), g_array_new(FALSE, FALSE, sizeof(finding)),
                           NULL};
    g_array_set_clear_func(list.faults, clear_finding);
    g_array_set_clear_func(list.notes, clear_finding);
    return list;
}

void findings_clear(findings *list)
{
    g_array_unref(list->faults);
    g_array_unref(list->notes);
}

G_GNUC_PRINTF(4, 0)
static void add(GArray *to, const char *subject, const char *kind, const char *format, va_list arguments)
{
    int alike = 0;
    for (guint i = 0; i < to->len; i++) {
        finding *earlier = &g_array_index(to, finding, i);
        if (strcmp(earlier->name, kind) == 0 && ++alike == 3) {
            earlier->repeats++;
            return;
        }
    }
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    const finding added = {kind, g_strconcat(subject ? subject : "", subject ? ": " : "", message, NULL), 0};
    g_array_append_val(to, added);
}

void add_fault(findings *list, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(list->faults, list->subject, name, format, arguments);
    va_end(arguments);
}

void add_note(findings *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(list->notes, list->subject, format, format, arguments);
    va_end(arguments);
}

char *finding_text(const GArray *list, guint index)
{
    const finding *one = &g_array_index(list, finding, index);
    return one->repeats ? g_strdup_printf("%s (And %u more like this.)", one->message, one->repeats)
                        : g_strdup(one->message);
}
