#include "typing.h"

#include <glib.h>

static int place_of(const live_strip *strip, int index)
{
    for (int i = 0; i < strip->field_count; i++)
        if (strip->fields[i].index == index)
            return i;
    return -1;
}

int typing_target(const live_strip *strip, const controls *offered, const moment *m)
{
    if (offered->focus > 0 && offered->focus <= offered->handle_count) {
        const int focused = offered->handles[offered->focus - 1].parameter;
        if (place_of(strip, focused) >= 0)
            return focused;
    }
    if (!moment_step(m)->challenge || strip->field_count == 0)
        return -1;
    const moment posed = moment_start(m->lesson, m->step, (unsigned)m->values[SEED]);
    for (int pass = 0; pass < 2; pass++) /* a blank answer, or else one that has not been set */
        for (const field *f = strip->fields; f < strip->fields + strip->field_count; f++)
            if (m->values[f->index] == posed.values[f->index] && (pass == 1 || moment_parameter(m, f->index)->typed))
                return f->index;
    return strip->fields[0].index;
}

int typing_field_under(const live_strip *strip, point at)
{
    for (int i = 0; i < strip->field_count; i++)
        if (box_holds(strip->fields[i].area, at))
            return strip->fields[i].index;
    return -1;
}

int typing_neighbour(const live_strip *strip, bool backwards)
{
    const int place = place_of(strip, strip->index) + (backwards ? -1 : 1);
    return place >= 0 && place < strip->field_count ? strip->fields[place].index : -1;
}

void typing_begin(live_strip *strip, const moment *m, int index)
{
    AUTO_FREE char *value = moment_readout(m, index);
    g_strlcpy(strip->text, value, sizeof strip->text);
    strip->index = index;
    strip->typing = strip->selected = true;
}

bool typing_add(live_strip *strip, const char *text)
{
    const size_t kept = strip->selected ? 0 : strlen(strip->text);
    if (kept + strlen(text) >= sizeof strip->text || !g_utf8_validate(text, -1, NULL))
        return false;
    g_strlcpy(strip->text + kept, text, sizeof strip->text - kept);
    g_strdelimit(strip->text, "\t\r\n", ' ');
    strip->selected = false;
    return true;
}

void typing_erase(live_strip *strip)
{
    char *last = g_utf8_find_prev_char(strip->text, strchr(strip->text, '\0'));
    *(last && !strip->selected ? last : strip->text) = '\0';
    strip->selected = false;
}

/* By the label beside the field, since a student never sees the parameter's name. */
static void refuse(const parameter *p, const char *text, char **why_not)
{
    canvas c = canvas_blind(pt(1, 1));
    parameter labelled = *p;
    labelled.name = markup_plain(&c, _(p->label));
    parameter_read(&labelled, text, &(double){0}, why_not);
    canvas_end(&c);
}

bool typing_commit(live_strip *strip, moment *m, char **why_not)
{
    if (!strip->typing)
        return true;

    /* The value as shown is rounded, so a field that was only passed through must leave it alone. */
    AUTO_FREE char *shown = moment_readout(m, strip->index);
    const bool untouched = strip->selected && strcmp(shown, strip->text) == 0;
    if (!untouched && !moment_type(m, strip->index, strip->text, NULL)) {
        refuse(moment_parameter(m, strip->index), strip->text, why_not);
        strip->selected = true;
        return false;
    }
    strip->typing = false;
    return true;
}
