#include "report.h"

enum {
    MOST_REPORTED = 10
};

/* A spreadsheet would run "=..." as a formula, and take "007", "May 3" or "TRUE" for a value. After an apostrophe they
 * stay text. */
static bool could_be_misread(const char *text)
{
    static const char value[] =
        "^(true|false|vrai|faux|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\\d[ ,./0-9-]*)$";
    return !g_unichar_isalpha(g_utf8_get_char(text)) || g_regex_match_simple(value, text, G_REGEX_CASELESS, 0);
}

static bool could_be_formula(const char *text)
{
    return text && *text && strchr("=+-@", text[strspn(text, " \t\r\n")]);
}

static void append_cell(GString *table, const char *text, bool guarded, const char *after)
{
    if (text && *text) {
        g_string_append(table, guarded ? "\"'" : "\"");
        for (; *text; text++) {
            if (*text == '"')
                g_string_append_c(table, '"');
            g_string_append_c(table, g_ascii_iscntrl(*text) ? ' ' : *text);
            if (*text == ';' && could_be_formula(text + 1)) /* a French spreadsheet starts a cell there */
                g_string_append_c(table, '\'');
        }
        g_string_append_c(table, '"');
    }
    g_string_append(table, after);
}

static void append_row(GString *table, const row *r, int task_count)
{
    static const char *const statuses[] = {"marked", "repeated", "damaged", "newer", "foreign", "unreadable"};
    const bool marked = r->status == ROW_MARKED;
    append_cell(table, r->name, r->name && could_be_misread(r->name), ",");
    for (int i = 0; i < task_count; i++)
        g_string_append(table, !marked || r->tasks[i].tries == 0 ? "," : r->tasks[i].solved ? "1," : "0,");
    if (marked)
        g_string_append_printf(table, "%d,%d,", r->total, r->tries);
    else
        g_string_append(table, ",,");
    append_cell(table, r->file, could_be_formula(r->file), ",");
    g_string_append_printf(table, "%s,", statuses[r->status]);
    append_cell(table, r->note, could_be_formula(r->note), "\r\n");
}

char *marks_table(const marks *m)
{
    GString *table = g_string_new("\ufeffname,"); /* without the mark, Excel does not read UTF-8 */
    const int task_count = m->set ? m->set->count : 0;
    for (int i = 0; i < task_count; i++) {
        AUTO_FREE char *name = task_name(m->set->tasks[i]);
        g_string_append_printf(table, "%s,", name);
    }
    g_string_append(table, "total,tries,file,status,note\r\n");
    for (guint i = 0; i < m->rows->len; i++)
        append_row(table, m->rows->pdata[i], task_count);
    return g_string_free(table, FALSE);
}

typedef struct tally {
    int students, task_index, misconception;
} tally;

static int commonest_first(const void *a, const void *b)
{
    return ((const tally *)b)->students - ((const tally *)a)->students;
}

static GArray *tally_misconceptions(const marks *m)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(tally));
    for (int t = 0; m->set && t < m->set->count; t++) {
        for (int number = 1; number < MOST_MISCONCEPTIONS; number++) {
            tally found = {0, t, number};
            for (guint i = 0; i < m->rows->len; i++) {
                const row *r = m->rows->pdata[i];
                found.students += r->status == ROW_MARKED && (r->tasks[t].misconceptions >> number & 1);
            }
            if (found.students > 0)
                g_array_append_val(tallies, found);
        }
    }
    g_array_sort(tallies, commonest_first);
    return tallies;
}

char *marks_summary(const marks *m)
{
    int marked = 0;
    for (guint i = 0; i < m->rows->len; i++)
        marked += ((const row *)m->rows->pdata[i])->status == ROW_MARKED;
    GString *summary = g_string_new(NULL);
    g_string_printf(summary, _("Students marked: %d.\n"), marked);
    if (marked < (int)m->rows->len)
        g_string_append_printf(summary, _("Not marked: %d. The last rows say why.\n"), (int)m->rows->len - marked);

    g_autoptr(GArray) tallies = tally_misconceptions(m);
    g_string_append(summary, tallies->len > 0 ? _("The commonest misconceptions, and how many students showed each:\n")
                                              : _("No answer showed a known misconception.\n"));
    for (guint i = 0; i < MIN(tallies->len, MOST_REPORTED); i++) {
        const tally *found = &g_array_index(tallies, tally, i);
        const task t = m->set->tasks[found->task_index];
        AUTO_FREE char *name = task_name(t);
        g_string_append_printf(summary, "%5d  %-20s %s\n", found->students, name,
                               _(t.lesson->steps[t.step].challenge->misconceptions[found->misconception]));
    }
    return g_string_free(summary, FALSE);
}
