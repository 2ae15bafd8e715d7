#include "explanation.h"

#include "findings/faults.h"
#include "text/text.h"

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

explanation *explanation_new(const char *text, inquiry asked, GError **error)
{
    g_autoptr(explanation) e = g_new0(explanation, 1);
    e->asked = asked;
    e->found = findings_new();
    if (!survey_text(text, asked, &e->survey, &e->found, error))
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
