#include "survey.h"

#include "calibration.h"
#include "combine.h"
#include "pinholes.h"
#include "records.h"

#include <string.h>

enum {
    MOST_PASTED_BYTES = 10000000
};

/* A file is read as a tree only if its format is known. Anything else is a paste, which may still have a format's keys.
 */
static fields *read_fields(const char *text, const camera_format **format, GError **doubt, GError **error)
{
    *format = &colmap_format;
    g_autoptr(GError) broken = NULL;
    g_autoptr(fields) read = read_colmap(text, &broken);
    if (read)
        return g_steal_pointer(&read);

    if (!broken) {
        bool whole;
        read = read_tree(text, &whole, &broken);
        *format = format_of(read);
        *format = *format ? *format : read->opencv ? &opencv_format : NULL;
        if (*format && !fields_fit(read, error))
            return NULL;
        if (*format && whole)
            return g_steal_pointer(&read);
    }
    if (*format && broken) {
        g_propagate_error(error, g_steal_pointer(&broken));
        return NULL;
    }

    if (strlen(text) > MOST_PASTED_BYTES) {
        refuse(error, "the input is over %d MB, and is no camera file of a known format: give a part of it",
               MOST_PASTED_BYTES / 1000000);
        return NULL;
    }
    fields_free(read);
    read = read_paste(text, doubt);
    *format = format_of(read);
    *format = *format ? *format : &paste_format;
    return fields_fit(read, error) ? g_steal_pointer(&read) : NULL;
}

static bool same_numbers(const fields *text, const field *a, const field *b)
{
    bool same = a->count == b->count;
    for (guint i = 0; i < a->count && same; i++)
        same = same_value(&numbers_of(text, a)[i], &numbers_of(text, b)[i]);
    return same;
}

/* A format's own spare matrices are no cameras, but a pose or a bare matrix that was put beside the file is. */
static bool is_spare(const fields *text, const field *f, const camera_format *format)
{
    if (!f->matrix || f->used || reads_by_shape(format))
        return !f->matrix || f->used;
    const char *name = field_title(text, f);
    const hints said = hints_in(name);
    return name[strspn(name, "0123456789")] && !((said.says | said.leans) & ANY_DIRECTION);
}

static bool read_matrices(fields *text, const camera_format *format, inquiry asked, survey *s, GError **error)
{
    guint count = 0, large = 0;
    bool all_alike = true; /* a debugger shows a union twice */
    const field *first = NULL;
    for (guint i = 0; i < text->list->len; i++) {
        const field *f = field_at(text, i);
        if (!is_spare(text, f, format)) {
            first = first ? first : f;
            count++, large += f->count > 9;
            all_alike &= same_numbers(text, first, f);
        }
    }
    if (count > MOST_CAMERAS)
        return refuse(error, "the input holds over %d matrices: give a part of it", MOST_CAMERAS);

    const bool calibrated = s->cameras->len > 0;
    const hints leanings = {0, calibrated || text->opencv ? AS_OPENCV : 0};
    for (guint i = 0; i < text->list->len && !(all_alike && s->matrices->len); i++) {
        field *f = field_at(text, i);
        if (is_spare(text, f, format))
            continue;
        if (f->spoilt)
            return refuse(error, "%s", f->spoilt);

        /* Beside a calibration or a larger matrix, a 3x3 is a fundamental, a normal or a rectifying matrix. Q is for
         * disparity. */
        pasted_matrix *m = matrix_read(text, f, leanings, asked, count > MOST_COMPARED);
        const bool beside = f->count == 9 ? large || (calibrated && (count > 1 || !m->readings->len))
                                          : text->opencv && count + calibrated > 1 &&
                                                (!m->readings->len || g_str_has_suffix(f->name, ".Q"));
        f->used = !beside;
        if (beside)
            matrix_free(m);
        else
            g_ptr_array_add(s->matrices, m);
    }
    return true;
}

/* In a paste the matrices' cameras come first, and in a file its calibrations. */
static void add_matrix_cameras(survey *s)
{
    const guint calibrated = s->format ? 0 : s->cameras->len;
    for (guint i = 0; i < s->matrices->len; i++) {
        const pasted_matrix *m = s->matrices->pdata[i];
        if (m->readings->len && !m->accounted_for)
            add_camera(s->cameras, m->name, m->readings, m);
    }
    for (guint i = 0; i < calibrated; i++) {
        const found_camera moved = *camera_at(s->cameras, i);
        add_camera(s->cameras, moved.name, moved.readings, NULL);
    }
    g_array_remove_range(s->cameras, 0, calibrated);
}

/* A list that was left out may be what a rotation or a lens lacks, and then the eye or the pixel would be wrong. */
static bool check_left_out(const fields *text, const survey *s, GError **error)
{
    const reading *first = s->cameras->len ? first_reading(camera_at(s->cameras, 0)) : NULL;
    const bool unplaced = s->matrices->len == 1 && ((pasted_matrix *)s->matrices->pdata[0])->count == 9 && first;
    const bool unbent = first && first->lens == PIXEL_LENS && !first->pinhole.stated;
    for (guint i = 0; i < text->list->len; i++) {
        const field *f = field_at(text, i);
        bool small = true, whole = true;
        for (guint j = 0; j < f->count && !f->used; j++) {
            const double value = numbers_of(text, f)[j].value;
            small &= fabs(value) < 100, whole &= value == round(value);
        }
        const char *name = *f->name ? field_title(text, f) : "the list";
        const key_match match = !f->used && f->count == 3 && first && !first->posed && first->lens == PIXEL_LENS
                                    ? match_key(&paste_format, f)
                                    : (key_match){0};
        if (!f->used && f->count == 3 && (unplaced || (match.fits && match.key->slots[0] == SLOT_TRANSLATION)))
            return refuse(error,
                          "line %d: cannot tell how %s places the camera: give the pose as R and t, or as one matrix",
                          f->line, name);
        if (unbent && small && !whole && (f->count == 4 || f->count == 5 || f->count == 8 || f->count == 14))
            return refuse(
                error,
                "line %d: cannot tell what %s is: if it is OpenCV's distortion, name it dist, and otherwise remove it",
                f->line, name);
    }
    return true;
}

/* A topic repeats its message. */
static void drop_echoes(GArray *cameras, findings *found)
{
    for (guint period = 1; period <= 2 && period < cameras->len; period++) {
        bool repeats = cameras->len % period == 0;
        for (guint i = period; i < cameras->len && repeats; i++) {
            const found_camera *a = camera_at(cameras, i), *b = camera_at(cameras, i - period);
            const pinhole *p = &first_reading(a)->pinhole, *q = &first_reading(b)->pinhole;
            const prj_dvec3 here = eye_of(first_reading(a)), there = eye_of(first_reading(b));
            repeats = strcmp(a->name, b->name) == 0 && p->fx > 0 && p->fx == q->fx && p->fy == q->fy &&
                      p->cx == q->cx && p->cy == q->cy && p->coefficients[0] == q->coefficients[0] &&
                      here.x == there.x && here.y == there.y && here.z == there.z &&
                      same_pose(first_reading(a), first_reading(b));
        }
        if (repeats) {
            add_note(found, "The text says the same %u times.", cameras->len / period);
            g_array_set_size(cameras, period);
        }
    }
}

static void count_unread(const fields *text, survey *s)
{
    s->left_out = s->format ? 0 : text->dropped;
    for (guint i = 0, named = 0; i < text->list->len; i++) {
        const field *f = field_at(text, i);
        s->left_out += f->used || s->format ? 0 : f->count;
        const char *dot = strrchr(f->name, '.'), *name = dot && dot[1] ? dot + 1 : f->name;
        if (!f->used && f->count >= 3 && *name && named < 4 && !strstr(s->unread.text, name))
            s->unread = phrase_of("%s%s%s", s->unread.text, named++ ? ", " : "", excerpt(name, strlen(name), 24).text);
    }
}

static bool has_matrix(const fields *text, guint count)
{
    for (guint i = 0; i < text->list->len; i++)
        if (field_at(text, i)->matrix && field_at(text, i)->count == count)
            return true;
    return false;
}

/* A bracket is still open, dots follow three rows, or the last of a row of numbers such as 1.0000e+00 has lost its end.
 * A whole 4x4 may still be taken from the middle of something longer. */
static bool is_cut_off(const char *text, const fields *read)
{
    const field *last = NULL;
    for (guint i = 0; i < read->list->len; i++)
        last = field_at(read, i)->count ? field_at(read, i) : last;
    if (!last || (last->matrix && last->count == 16) || (last->count == 1 && *last->name && has_matrix(read, 16)))
        return false;
    const char *tail = text + strlen(text) - MIN(strlen(text), 100);
    return numbers_of(read, last)[last->count - 1].left_open ||
           (last->count == 12 && g_regex_match_simple("(\\.\\.\\.|…)\\W*$", tail, G_REGEX_RAW, 0)) ||
           g_regex_match_simple("(\\d\\.\\d{4,}e[-+]\\d\\d +-?){2}(?![01]\\s*$)[\\d.]+(e[-+]?\\d?)?\\s*$", tail,
                                G_REGEX_RAW, 0);
}

bool survey_text(const char *text, inquiry asked, survey *s, findings *found, GError **error)
{
    *s = (survey){.matrices = g_ptr_array_new_with_free_func(matrix_free), .cameras = cameras_new()};
    const camera_format *format;
    g_autoptr(GError) doubt = NULL;
    g_autoptr(GError) refusal = NULL;
    g_autoptr(fields) read = read_fields(text, &format, &doubt, error);
    if (!read)
        return false;

    if (is_cut_off(text, read))
        return refuse(error, "the text is cut short, within its last list of numbers: give all of it");

    const char *first_line = text + strspn(text, " \n");
    const hints title = hints_in(excerpt(first_line, strcspn(first_line, "\n"), 80).text);
    asked.as = hints_under((hints){format->title ? 0 : title.says & AS_FISHEYE, 0}, asked.as);

    /* Beside a 4x4, a stray fx or rotation is only some of the log. */
    const bool any_matrix = has_matrix(read, 9) || has_matrix(read, 12) || has_matrix(read, 16);
    if (!read_calibrations(read, format, asked, s->cameras, found, &refusal) && format == &paste_format &&
        has_matrix(read, 16) && !has_matrix(read, 9)) {
        g_clear_error(&refusal);
        g_array_set_size(s->cameras, 0);
    }
    const bool calibrated = s->cameras->len || found->faults->len;
    if (doubt && (any_matrix ? !refusal || !format->title : !calibrated && !refusal))
        return refuse(error, "%s", doubt->message);
    if (refusal)
        return refuse(error, "%s", refusal->message);
    if (!read_matrices(read, format, asked, s, error))
        return false;
    if (!calibrated && s->matrices->len == 0)
        return refuse(error, "this looks like %s, but it holds no camera", format->title ? format->title : "a matrix");

    s->format = calibrated ? format->title : NULL;
    s->own_frame = format->note;
    if (format->note)
        add_note(found, "%s", format->note);
    drop_echoes(s->cameras, found);
    if (s->matrices->len) {
        relate_matrices(s->matrices, found);
        add_matrix_cameras(s);
        combine_cameras(s->cameras, s->matrices, found);
    }
    if (s->matrices->len > 2 && strstr(text, "...,"))
        add_note(found, "The printer left matrices out at the dots.");
    count_unread(read, s);
    return !reads_by_shape(format) || check_left_out(read, s, error);
}

void survey_clear(survey *s)
{
    g_clear_pointer(&s->cameras, g_array_unref);
    g_clear_pointer(&s->matrices, g_ptr_array_unref);
}
