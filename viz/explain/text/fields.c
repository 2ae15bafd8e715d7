#include "fields.h"

#include <string.h>

fields *fields_new(void)
{
    fields *f = g_new0(fields, 1);
    f->list = g_array_new(FALSE, FALSE, sizeof(field));
    f->numbers = g_array_new(FALSE, FALSE, sizeof(numeral));
    f->strings = g_string_chunk_new(4096);
    return f;
}

void fields_free(fields *f)
{
    if (!f)
        return;
    g_array_unref(f->list);
    g_array_unref(f->numbers);
    g_string_chunk_free(f->strings);
    g_free(f);
}

const char *fields_keep(fields *f, const char *text)
{
    return g_string_chunk_insert(f->strings, text);
}

field *fields_add(fields *f, const char *name, int line)
{
    const field added = {
        .name = fields_keep(f, name), .label = "", .factor = 1, .line = line, .first = f->numbers->len};
    g_array_append_val(f->list, added);
    return field_at(f, f->list->len - 1);
}

void fields_add_number(fields *f, numeral n)
{
    g_array_append_val(f->numbers, n);
    field_at(f, f->list->len - 1)->count++;
}

const char *field_title(const fields *f, const field *one)
{
    const char *dot = strchr(one->name, '.');
    return f->nested && dot ? dot + 1 : one->name;
}

bool fields_fit(const fields *f, GError **error)
{
    return MAX(f->numbers->len + f->dropped, f->list->len) <= MOST_NUMBERS ||
           refuse(error, "the input holds over %d million values: give a part of it", MOST_NUMBERS / 1000000);
}
