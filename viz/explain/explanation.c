#include "explanation.h"

#include "findings/faults.h"
#include "text/number.h"
#include "text/text.h"

#include <string.h>

static void find_faults(explanation *e)
{
    const GPtrArray *matrices = e->survey.matrices;
    for (guint i = 0; i < matrices->len; i++) {
        const pasted_matrix *m = matrices->pdata[i];
        e->found.subject = matrices->len > 1 ? m->name : NULL;
        if (m->accounted_for)
            continue;
        if (m->readings->len == 0 && m->status != PRJ_OK)
            explain_broken(&e->found, m);
        else
            check_matrix(&e->found, m, e->asked);
    }
    check_cameras(&e->found, &e->survey, e->asked);
    if (!first_camera(e) && e->found.faults->len == 0)
        add_fault(&e->found, "not-a-camera", "None of these matrices is a camera's: give its view or its projection.");
}

/* Whether the first lines each end in a position and a unit quaternion, after any rising time. */
static bool is_trajectory(const char *text)
{
    g_autofree char *start = g_utf8_make_valid(text, (gssize)MIN(strlen(text), 4096));
    g_autoptr(GArray) numbers = scan_numbers(start, false, true);
    const guint width = numbers->len ? run_end(numbers, 0, GAP_NEWLINE) : 0;
    bool fits = width == 7 || width == 8;
    for (guint at = 0; fits && at < MIN(numbers->len, 3 * width); at += width) {
        if (run_end(numbers, at, GAP_NEWLINE) != at + width)
            return false;
        const numeral *q = number_at(numbers, at + width - 4);
        fits = fabs(hypot(hypot(q[0].value, q[1].value), hypot(q[2].value, q[3].value)) - 1) < 1e-3 &&
               (at == 0 || width == 7 || number_at(numbers, at)->value > number_at(numbers, at - width)->value);
    }
    return fits;
}

/* For a text that gave no camera: what it is and what to give instead, or NULL. */
static const char *unread_format(const char *text)
{
    if (strstr(text, "aslam_cv"))
        return "this is Kalibr's report, which is not read: give the camchain YAML file that Kalibr wrote with it";
    if (is_trajectory(text))
        return "this looks like a trajectory of positions and quaternions, such as TUM's, which is not read: give each "
               "pose as a 3x4 or 4x4 matrix";
    return NULL;
}

explanation *explanation_new(const char *text, inquiry asked, GError **error)
{
    g_autoptr(explanation) e = g_new0(explanation, 1);
    e->asked = asked;
    e->found = findings_new();
    const bool read = survey_text(text, asked, &e->survey, &e->found, error);
    const char *unread = read && first_camera(e) ? NULL : unread_format(text);
    if (unread) {
        g_clear_error(error);
        refuse(error, "%s", unread);
    }
    if (!read || unread)
        return NULL;
    find_faults(e);
    return g_steal_pointer(&e);
}

explanation *explanation_from_bytes(const char *bytes, size_t length, inquiry asked, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    return text_append(text, length ? bytes : "", length, error) ? explanation_new(text->str, asked, error) : NULL;
}

explanation *explanation_from_text(const char *text, size_t length, GError **error)
{
    if (length <= PASTE_MOST_BYTES)
        return explanation_from_bytes(text, length, (inquiry){0}, error);
    refuse(error, "the text is over 1 MB: save it, and give the file to projviz explain");
    return NULL;
}

void explanation_free(explanation *e)
{
    if (e) {
        survey_clear(&e->survey);
        findings_clear(&e->found);
    }
    g_free(e);
}

const found_camera *first_camera(const explanation *e)
{
    return e->survey.cameras->len ? camera_at(e->survey.cameras, 0) : NULL;
}

const pasted_matrix *first_matrix(const explanation *e)
{
    const found_camera *c = first_camera(e);
    return c && c->matrix ? c->matrix : e->survey.matrices->len ? e->survey.matrices->pdata[0] : NULL;
}
