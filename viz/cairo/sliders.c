#include "sliders.h"

static const double gap = 32, readout_width = 58, longest_slider = 280;

static double choice_width(canvas *c, const page_control *control)
{
    double widest = 0;
    for (int i = 0; i <= (int)control->parameter->max; i++)
        widest = fmax(widest, text_width(c, SMALL_SIZE, control->choices[i]));
    return widest + 22;
}

/* All but a slider's track, which takes what room is left. */
static double fixed_width(canvas *c, const page_control *control)
{
    return text_width(c, PROSE_SIZE, control->label) + 14 +
           (control->choices ? choice_width(c, control) * (control->parameter->max + 1) : readout_width);
}

static void draw_choices(canvas *c, box area, const page_control *control)
{
    const double width = area.width / (control->parameter->max + 1);
    for (int i = 0; i <= (int)control->parameter->max; i++) {
        const box cell = box_inset(cut_left(&area, width, 0), 2, 0);
        draw_button(c, cell, i == control->value ? BUTTON_CHOSEN : BUTTON_PLAIN, false, control->choices[i]);
    }
}

static void draw_slider(canvas *c, box area, const page_control *control, controls *offered)
{
    const parameter *p = control->parameter;
    draw_text(c, cut_left(&area, text_width(c, PROSE_SIZE, control->label), 14), 0, PROSE_SIZE, p->ink, control->label);
    if (!control->choices)
        draw_text(c, cut_right(&area, readout_width - 4, 4), 0, SMALL_SIZE, p->ink, control->readout);

    /* A row of choices is a slider whose track runs through the middle of each. */
    const box track = box_inset(area, control->choices ? area.width / (p->max + 1) / 2 : 12, 0);
    const point from = box_at(track, 0, 0.5), to = box_at(track, 1, 0.5);
    if (control->choices)
        draw_choices(c, area, control);
    else
        draw_line(c, from, to, SUBJECT(INK_GRID));

    if (offered->handle_count == MOST_HANDLES)
        return;
    handle *h = &offered->handles[offered->handle_count++];
    *h = (handle){between(from, to, parameter_fraction(p, control->value)), p->ink, control->index, -1, .strip = area};
    for (int i = 0; i < TRACK_POINTS; i++)
        h->track[i] = between(from, to, (double)i / (TRACK_POINTS - 1));
}

int draw_sliders(canvas *c, box strip, const page *p, controls *offered)
{
    const page_control *shown[MOST_PARAMETERS];
    int count = 0, tracks = 0;
    double spare = strip.width + gap;
    for (const page_control *control = p->controls; control < p->controls + p->control_count; control++) {
        if (control->handle >= 0)
            continue;
        spare -= fixed_width(c, control) + gap;
        tracks += !control->choices;
        shown[count++] = control;
    }

    const double track_width = fmin(spare / MAX(tracks, 1), longest_slider);
    if (track_width < (tracks ? 70 : 0) && !p->refusal)
        canvas_fault(c, "the sliders do not fit in their strip");
    for (int i = 0; i < count; i++) {
        const double width = fixed_width(c, shown[i]) + (shown[i]->choices ? 0 : fmax(track_width, 30));
        draw_slider(c, cut_left(&strip, width, gap), shown[i], offered);
    }
    return count;
}
