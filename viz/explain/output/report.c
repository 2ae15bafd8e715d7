/* The explanation for a terminal: what it is, what is wrong, then the details. */
#include "call.h"
#include "explain/findings/journey.h"
#include "facts.h"
#include "reports.h"
#include "words.h"

#include <string.h>

enum {
    LINE_LENGTH = 100,
    MOST_IN_FULL = 4, /* cameras */
    MOST_ROWS = 12,
    COLUMNS = 5
};

static void append_wrapped(GString *out, const char *lead, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    size_t column = strlen(lead);
    g_string_append(out, lead);
    for (char **word = words; *word; word++) {
        if (column + 1 + strlen(*word) > LINE_LENGTH) {
            g_string_append(out, "\n   ");
            column = 3;
        }
        g_string_append_printf(out, " %s", *word);
        column += 1 + strlen(*word);
    }
    g_string_append_c(out, '\n');
}

static void append_facts(GString *out, fact_list list)
{
    for (size_t i = 0; i < list.count; i++)
        g_string_append_printf(out, "  %-14s %s\n", list.facts[i].label, list.facts[i].text);
}

/* `cells` holds COLUMNS strings for each row. */
static void append_table(GString *out, const GPtrArray *cells)
{
    long widths[COLUMNS] = {0};
    for (guint i = 0; i < cells->len; i++)
        widths[i % COLUMNS] = MAX(widths[i % COLUMNS], g_utf8_strlen(cells->pdata[i], -1));
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        g_string_append_printf(out, "  %s%*s", cell, (int)(widths[i % COLUMNS] - g_utf8_strlen(cell, -1)), "");
        while (i % COLUMNS == COLUMNS - 1 && out->str[out->len - 1] == ' ')
            g_string_truncate(out, out->len - 1);
        g_string_append(out, i % COLUMNS == COLUMNS - 1 ? "\n" : "");
    }
}

/* The headings, if `r` is NULL. */
static void add_row(GPtrArray *cells, const char *name, const reading *r, inquiry asked)
{
    g_ptr_array_add(cells, g_strdup(name));
    g_ptr_array_add(cells, g_strdup(r ? eye_phrase(r).text : "eye"));
    g_ptr_array_add(cells, g_strdup(r ? direction_phrase(r->core.pose.forward).text : "forward"));
    g_ptr_array_add(cells, g_strdup(r ? direction_phrase(r->core.pose.up).text : "up"));
    g_ptr_array_add(cells, g_strdup(!asked.has_point ? "" : r ? journey_end(r, asked).text : "the point"));
}

static void append_rivals(GString *out, const explanation *e, const found_camera *c)
{
    const reading *rivals[MOST_RIVALS];
    const size_t count = find_rivals(c, rivals);
    if (count == 1)
        return;
    const bool choosable = as_can_choose(rivals, count);
    g_string_append_printf(out, "\nThe numbers cannot decide between these, likeliest first.%s\n",
                           choosable ? " --as chooses one." : "");
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    add_row(cells, choosable ? "--as" : "", NULL, e->asked);
    for (size_t i = 0; i < count; i++)
        add_row(cells, rival_name(rivals[i], rivals, count).text, rivals[i], e->asked);
    append_table(out, cells);
}

static bool is_undecided(const found_camera *c)
{
    const reading *rivals[MOST_RIVALS];
    return find_rivals(c, rivals) > 1;
}

static void append_journey(GString *out, const explanation *e, const found_camera *c)
{
    if (!e->asked.has_point)
        return;
    g_string_append_printf(out, "\nThe point%s%s:\n",
                           e->survey.own_frame ? ", in the frame that the note below names" : "",
                           is_undecided(c) ? ", in the likeliest reading" : "");
    append_facts(out, journey_facts(first_reading(c), e->asked));
    append_wrapped(out, " ", journey_verdict(first_reading(c), e->asked).text);
}

/* A few cameras in full. Of many, the first, and then a row each. */
static void append_cameras(GString *out, const explanation *e, bool all)
{
    const GArray *cameras = e->survey.cameras;
    const bool few = cameras->len <= MOST_IN_FULL;
    for (guint i = 0; i < (few ? cameras->len : 1); i++) {
        const found_camera *c = camera_at(cameras, i);
        if (cameras->len > 1 || (e->survey.format && is_undecided(c)))
            g_string_append_printf(out, "\n%s%s%s\n", c->name, *c->name ? ": " : "", camera_title(e, c).text);
        append_facts(out, camera_facts(e, c));
        append_rivals(out, e, c);
        if (cameras->len > 1)
            append_journey(out, e, c);
    }
    if (few)
        return;

    const guint shown = all ? cameras->len : MIN(cameras->len, MOST_ROWS);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    add_row(cells, "", NULL, e->asked);
    for (guint i = 0; i < shown; i++)
        add_row(cells, camera_at(cameras, i)->name, first_reading(camera_at(cameras, i)), e->asked);
    g_string_append_printf(out, "\nThe cameras%s:\n",
                           is_undecided(first_camera(e)) ? ", in the likeliest reading" : "");
    append_table(out, cells);
    if (shown < cameras->len)
        g_string_append_printf(out, "  and %u more: --all lists them, and --json has each lens\n",
                               cameras->len - shown);
}

static void append_numbers(GString *out, const pasted_matrix *m)
{
    const guint width = m->columns ? m->columns : m->count == 9 ? 3 : 4;
    for (guint i = 0; i < m->count; i++)
        g_string_append_printf(out, " %13.7g%s", m->values[i], i % width == width - 1 ? "\n" : "");
}

static void append_left_out(GString *out, const survey *s)
{
    if (s->left_out)
        g_string_append_printf(out, "  (left out: %u other number%s in the text%s%s)\n", s->left_out,
                               plural(s->left_out), *s->unread.text ? ", as in " : "", s->unread.text);
    else if (*s->unread.text)
        g_string_append_printf(out, "  (left out: %s)\n", s->unread.text);
}

static void append_findings(GString *out, const char *lead, const GArray *list)
{
    for (guint i = 0; i < list->len; i++) {
        g_autofree char *text = finding_text(list, i);
        append_wrapped(g_string_append_c(out, '\n'), lead, text);
    }
}

static void append_other_readings(GString *out, const explanation *e, bool all)
{
    const found_camera *c = first_camera(e);
    g_autofree const reading **others = g_new(const reading *, c->readings->len);
    size_t likely;
    const size_t count = other_readings(c, others, c->readings->len, &likely), shown = all ? count : likely;
    if (shown > 0)
        g_string_append(out, "\nOther readings, likeliest first:\n");
    for (size_t i = 0; i < shown; i++)
        append_wrapped(out, phrase_of("  %td.", others[i] - first_reading(c) + 1).text,
                       reading_difference(first_reading(c), others[i]).text);
    if (shown > 0 && shown < count)
        g_string_append_printf(out, "  and %zu more: --all lists them%s\n", count - shown,
                               e->asked.api.title ? "" : ", --api narrows them");
}

static void append_call(GString *out, const explanation *e)
{
    const found_camera *c = first_camera(e);
    g_autofree char *call = rebuilding_call(c, first_reading(c), e->asked.size);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(call), "\n", -1);
    g_string_append_printf(out, "\nTo rebuild %s with libproj:\n",
                           e->survey.cameras->len > 1 ? "the first camera"
                           : is_undecided(c)          ? "the likeliest reading"
                                                      : "it");
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "  %s\n", *line);
}

char *text_report(const explanation *e, bool all)
{
    GString *out = g_string_new(NULL);
    const found_camera *c = first_camera(e);
    const bool numbers_only = !c && e->survey.matrices->len == 1;
    g_string_append_printf(out, "%s%s\n", explanation_title(e).text, numbers_only ? ":" : "");
    if (numbers_only)
        append_numbers(out, first_matrix(e));
    append_cameras(out, e, all);
    append_left_out(out, &e->survey);
    append_findings(out, "Likely fault:", e->found.faults);
    append_findings(out, "Note:", e->found.notes);
    if (c && e->survey.cameras->len == 1) {
        append_journey(out, e, c);
        append_other_readings(out, e, all);
    }
    if (c)
        append_call(out, e);
    return g_string_free(out, FALSE);
}
