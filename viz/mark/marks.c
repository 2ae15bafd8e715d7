#include "marks.h"

#include "fold.h"
#include "homework/hand_in.h"
#include "unwrap.h"

#include <gio/gio.h>

enum {
    MOST_FILE_BYTES = 25 << 20 /* a mail, with whatever else is attached */
};

static void row_free(void *data)
{
    row *r = data;
    g_free(r->file);
    g_free(r->name);
    g_free(r->note);
    g_free(r->key);
    g_free(r->homework);
    g_free(r);
}

marks *marks_new(void)
{
    marks *m = g_new0(marks, 1);
    m->rows = g_ptr_array_new_with_free_func(row_free);
    m->assignments = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return m;
}

void marks_free(marks *m)
{
    g_ptr_array_unref(m->rows);
    g_hash_table_unref(m->assignments);
    g_free(m);
}

static row *add_row(marks *m, const char *path, row_status status, const char *note)
{
    row *r = g_new0(row, 1);
    r->status = status;
    r->file = g_utf8_make_valid(path, -1);
    r->note = note ? g_utf8_make_valid(note, -1) : NULL;
    g_ptr_array_add(m->rows, r);
    return r;
}

static void mark_work(marks *m, row *r, const work *w)
{
    AUTO_FREE char *list = assignment_list(&w->set);
    r->key = g_strdup(w->key);
    r->homework = g_strdup_printf("%s (edition '%s', %d tries)", list, w->set.edition, w->set.tries);
    if (!g_hash_table_contains(m->assignments, r->homework))
        g_hash_table_insert(m->assignments, g_strdup(r->homework), g_memdup2(&w->set, sizeof w->set));

    for (int i = 0; i < w->set.count; i++) {
        task_mark *mark = &r->tasks[i];
        for (; mark->tries < w->tasks[i].count; mark->tries++) {
            const moment *answered = &w->tasks[i].tries[mark->tries];
            const verdict result = moment_step(answered)->challenge->check(answered->values);
            mark->solved |= result.solved;
            if (!moment_has_blank(answered)) /* half a draft shows nothing */
                mark->misconceptions |= (uint8_t)(1 << result.misconception);
        }
        r->total += mark->solved;
        r->tries += mark->tries;
    }
}

/* What a student may send in place of a hand-in; NULL for anything else. */
static const char *wrong_kind(const char *bytes, size_t length)
{
    if (length >= 4 && memcmp(bytes, "PK\3\4", 4) == 0)
        return "it is a zip archive or a word processor's file: unpack it, or save it as plain text";
    if (g_strstr_len(bytes, (gssize)MIN(length, 1000), " data-homework="))
        return "it is the homework's page, which holds no answers: ask the student to press Hand in";
    return length > MOST_FILE_BYTES ? "at over 25 MB, it is too large for a hand-in or a mail" : NULL;
}

/* NULL, after adding a row that says why, if the file cannot hold a hand-in. */
static char *read_text(marks *m, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &error);
    static char bytes[MOST_FILE_BYTES + 1];
    gsize length;
    if (!stream || !g_input_stream_read_all(G_INPUT_STREAM(stream), bytes, sizeof bytes, &length, NULL, &error)) {
        add_row(m, path, ROW_UNREADABLE, error->message);
        return NULL;
    }
    const char *why_not = wrong_kind(bytes, length);
    if (!why_not)
        return unwrapped(bytes, length);
    add_row(m, path, ROW_FOREIGN, why_not);
    return NULL;
}

void marks_add_file(marks *m, const char *path)
{
    static const row_status statuses[] = {[HAND_IN_WHOLE] = ROW_MARKED,
                                          [HAND_IN_FOREIGN] = ROW_FOREIGN,
                                          [HAND_IN_NEWER] = ROW_NEWER,
                                          [HAND_IN_DAMAGED] = ROW_DAMAGED};
    g_autofree char *text = read_text(m, path);
    if (!text)
        return;
    size_t count;
    AUTO_FREE hand_in *found = hand_ins_read(text, fold_with_glib, &count);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    for (hand_in *read = found; read < found + count; hand_in_clear(read++)) {
        if (count > 1 && read->work && !g_hash_table_add(seen, hand_in_text(read->work)))
            continue; /* a mail has its text twice, plain and as HTML */
        row *r = add_row(m, path, statuses[read->fault], read->why_not);
        r->name = g_strdup(read->name);
        if (read->work)
            mark_work(m, r, read->work);
    }
}

/* By students, however many files each sent. Of equals, the one that gets there first. */
static const char *commonest_homework(const GPtrArray *rows)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) voters = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *commonest = NULL;
    int most = 0;
    for (guint i = 0; i < rows->len; i++) {
        const row *r = rows->pdata[i];
        if (!r->homework || !g_hash_table_add(voters, g_strconcat(r->homework, r->key, NULL)))
            continue;
        if (!g_hash_table_contains(counts, r->homework))
            g_hash_table_insert(counts, r->homework, g_new0(int, 1));
        int *count = g_hash_table_lookup(counts, r->homework);
        if (++*count > most) {
            most = *count;
            commonest = r->homework;
        }
    }
    return commonest;
}

/* Marked rows come first, by name, and a student's best file before their others. The sort keeps equals in order. */
static int in_order(const void *first, const void *second)
{
    const row *a = *(row *const *)first, *b = *(row *const *)second;
    if (a->status != b->status || a->status != ROW_MARKED)
        return (int)a->status - (int)b->status;
    const int by_name = strcmp(a->key, b->key);
    return by_name ? by_name : a->total != b->total ? b->total - a->total : b->tries - a->tries;
}

static char *repeat_note(const assignment *set, const row *repeat, const row *counted)
{
    GString *note = g_string_new(NULL);
    g_string_printf(note, "%s counts for this name, and this one would score %d", counted->file, repeat->total);
    const char *before = ". Unlike that one, it solves";
    for (int i = 0; i < set->count; i++) {
        if (!repeat->tasks[i].solved || counted->tasks[i].solved)
            continue;
        AUTO_FREE char *name = task_name(set->tasks[i]);
        g_string_append_printf(note, "%s %s", before, name);
        before = ",";
    }
    return g_string_free(note, FALSE);
}

void marks_settle(marks *m)
{
    const char *homework = commonest_homework(m->rows);
    if (!homework)
        return;
    m->set = g_hash_table_lookup(m->assignments, homework);
    for (guint i = 0; i < m->rows->len; i++) {
        row *r = m->rows->pdata[i];
        if (r->homework && strcmp(r->homework, homework) != 0) {
            r->status = ROW_FOREIGN;
            r->note = g_strdup_printf("it is for another homework, so mark it apart: %s", r->homework);
        }
    }

    g_ptr_array_sort(m->rows, in_order);
    const row *counted = NULL;
    for (guint i = 0; i < m->rows->len; i++) {
        row *r = m->rows->pdata[i];
        if (r->status == ROW_MARKED && counted && strcmp(counted->key, r->key) == 0) {
            r->status = ROW_REPEATED;
            r->note = repeat_note(m->set, r, counted);
        } else if (r->status == ROW_MARKED) {
            counted = r;
        }
    }
    g_ptr_array_sort(m->rows, in_order);
}
