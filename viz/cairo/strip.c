#include "strip.h"

static const double row_height = 30, row_gap = 6, gap = 22, label_gap = 8;
static const double answer_width = 150, shortest_track = 96, longest_track = 280;

static bool has_track(const page_control *control)
{
    return control->handle < 0 && !control->choices && !control->parameter->typed;
}

static double choice_width(canvas *c, const page_control *control)
{
    double widest = 0;
    for (int i = 0; i <= (int)control->parameter->max; i++)
        widest = fmax(widest, text_width(c, SMALL_SIZE, control->choices[i]));
    return widest + 22;
}

/* For the longest value that dragging gives, so that it does not change. */
static double field_width(const parameter *p)
{
    const double whole = floor(log10(fmax(fmax(p->max, -p->min), 1))) + 1, decimals = ceil(-log10(p->step) - 1e-9);
    return p->typed ? answer_width : 16 + 9.6 * fmax(whole + (decimals > 0 ? decimals + 0.5 : 0) + (p->min < 0), 4);
}

/* All but a slider's track, which takes what room is left. */
static double fixed_width(canvas *c, const page_control *control)
{
    return text_width(c, PROSE_SIZE, control->label) + label_gap +
           (control->choices ? choice_width(c, control) * (control->parameter->max + 1)
                             : field_width(control->parameter));
}

static double play_width(canvas *c)
{
    return fmax(text_width(c, SMALL_SIZE, _("Play")), text_width(c, SMALL_SIZE, _("Pause"))) + 44;
}

/* The controls from `first` up to `end`, and the room that they leave with the shortest tracks. */
typedef struct row {
    int first, end, tracks;
    double spare;
} row;

/* Fills each row in turn, and lets the last that is allowed overflow. Returns how many. */
static int break_rows(canvas *c, double width, const page *p, bool live, int most, row *rows)
{
    row *last = rows;
    *last = (row){.spare = width + gap - (live && p->can_play ? play_width(c) + gap : 0)};
    for (int i = 0; i < p->control_count; i++) {
        const bool track = has_track(&p->controls[i]);
        const double needed = fixed_width(c, &p->controls[i]) + gap + (track ? shortest_track : 0);
        if (needed > last->spare && last + 1 < rows + most)
            *++last = (row){.first = i, .spare = width + gap};
        last->end = i + 1;
        last->tracks += track;
        last->spare -= needed;
    }
    return (int)(last - rows) + 1;
}

double strip_height(canvas *c, double width, const page *p, bool live)
{
    row rows[MOST_PARAMETERS];
    if (p->control_count == 0 && !(live && p->hint))
        return 0;
    return break_rows(c, width, p, live, MOST_PARAMETERS, rows) * (row_height + row_gap) - row_gap;
}

static void draw_play(canvas *c, box area, controls *offered, bool playing)
{
    offer_button(c, offered, (button){area, ACTION_PLAY, 0}, playing ? BUTTON_CHOSEN : BUTTON_PLAIN, "");
    const point icon = moved(box_at(cut_left(&area, 32, 0), 0.5, 0.5), pt(1, 0), 1);
    if (playing) {
        fill_box(c, (box){icon.x - 5, icon.y - 6, 4, 12}, 0, INK_TEXT, 1);
        fill_box(c, (box){icon.x + 2, icon.y - 6, 4, 12}, 0, INK_TEXT, 1);
    } else {
        for (int corner = 0; corner < 3; corner++)
            canvas_line_to(c, polar(icon, 7.5, 2 * M_PI * corner / 3));
        canvas_fill(c, INK_TEXT, 1);
    }
    draw_text(c, area, 0, SMALL_SIZE, INK_TEXT, playing ? _("Pause") : _("Play"));
}

/* A text that is too long is set smaller, since a number with its end cut off would be another number. */
static void draw_field_text(canvas *c, box area, double size, ink which, const char *markup, const live_strip *typing)
{
    const double width = text_width(c, size, markup), shrink = fmin(area.width / fmax(width, 1), 1);
    const box words = {-width / 2, -10, width, 20};
    canvas_zoom(c, box_at(area, 0.5, 0.5), shrink);
    if (typing && typing->selected && width > 0)
        fill_box(c, box_inset(words, -2, 0), 2, INK_HIGHLIGHT, 0.4);
    else if (typing)
        draw_line(c, pt(width / 2 + 1.5, -10), pt(width / 2 + 1.5, 10), OBJECT(INK_TEXT));
    draw_text(c, words, 0, size, which, markup);
    canvas_restore(c);
}

static void draw_field(canvas *c, box area, const page_control *control, bool frozen, live_strip *live)
{
    const parameter *p = control->parameter;
    const bool open = live && !frozen, typing = open && live->typing && live->index == control->index;
    if (open)
        live->fields[live->field_count++] = (field){area, control->index};
    if (frozen || p->typed)
        fill_box(c, area, 4, frozen ? INK_MUTED : p->ink, WASH);
    if (typing || (p->typed && !frozen))
        draw_box(c, area, 4, (pen){.ink = typing ? INK_TEXT : p->ink, .width = 2.5});
    else if (open)
        draw_box(c, area, 4, FAINT(INK_MUTED));

    const box inside = box_inset(area, 5, 0);
    const double size = p->typed ? LABEL_SIZE : SMALL_SIZE;
    if (typing)
        draw_field_text(c, inside, size, INK_TEXT, literal(c, live->text), live);
    else if (*control->readout)
        draw_field_text(c, inside, size, frozen ? INK_MUTED : p->ink, control->readout, NULL);
    else if (open)
        draw_field_text(c, inside, SMALL_SIZE, INK_MUTED, _("type a number"), NULL);
}

static void draw_choices(canvas *c, box area, const page_control *control, bool frozen)
{
    const double width = area.width / (control->parameter->max + 1);
    const button_look others = frozen ? BUTTON_DISABLED : BUTTON_PLAIN;
    for (int i = 0; i <= (int)control->parameter->max; i++) {
        const box cell = box_inset(cut_left(&area, width, 0), 2, 0);
        draw_button(c, cell, i == control->value ? BUTTON_CHOSEN : others, false, control->choices[i]);
    }
}

/* A row of choices is a slider whose track runs through the middle of each. */
static void draw_slider(canvas *c, box area, const page_control *control, bool frozen, controls *offered)
{
    const parameter *p = control->parameter;
    const box track = box_inset(area, control->choices ? area.width / (p->max + 1) / 2 : 16, 0);
    const point from = box_at(track, 0, 0.5), to = box_at(track, 1, 0.5);
    const point at = between(from, to, parameter_fraction(p, control->value));
    if (control->choices)
        draw_choices(c, area, control, frozen);
    else
        draw_line(c, from, to, SUBJECT(INK_GRID));
    if (frozen && !control->choices)
        draw_marker(c, at, INK_MUTED);

    if (frozen || offered->handle_count == MOST_HANDLES)
        return;
    handle *h = &offered->handles[offered->handle_count++];
    *h = (handle){at, p->ink, control->index, -1, .strip = area};
    for (int i = 0; i < TRACK_POINTS; i++)
        h->track[i] = between(from, to, (double)i / (TRACK_POINTS - 1));
}

/* Returns the room that is left. */
static box draw_row(canvas *c, box line, row r, const page *p, controls *offered, live_strip *live)
{
    const double track = fmin(shortest_track + r.spare / MAX(r.tracks, 1), longest_track);
    if ((r.tracks ? track < 60 : r.spare < 0) && !p->refusal)
        canvas_fault(c, "the controls do not fit in their strip");
    for (const page_control *control = p->controls + r.first; control < p->controls + r.end; control++) {
        box area = cut_left(&line, fixed_width(c, control) + (has_track(control) ? fmax(track, 30) : 0), gap);
        draw_text(c, cut_left(&area, text_width(c, PROSE_SIZE, control->label), label_gap), 0, PROSE_SIZE,
                  control->parameter->ink, control->label);
        if (!control->choices)
            draw_field(c, cut_left(&area, field_width(control->parameter), 0), control, p->spent, live);
        if (control->choices || has_track(control))
            draw_slider(c, area, control, p->spent, offered);
    }
    return line;
}

void draw_strip(canvas *c, box area, const page *p, controls *offered, live_strip *live)
{
    row rows[MOST_PARAMETERS];
    const int most = MAX((int)round((area.height + row_gap) / (row_height + row_gap)), 1);
    const int count = break_rows(c, area.width, p, live, most, rows);
    if (live)
        live->field_count = 0;
    box line = {0};
    for (int i = 0; i < count; i++) {
        line = cut_top(&area, row_height, row_gap);
        if (i == 0 && live && p->can_play)
            draw_play(c, cut_left(&line, play_width(c), gap), offered, live->playing);
        line = draw_row(c, line, rows[i], p, offered, live);
    }
    if (live && p->hint && !p->spent && text_width(c, SMALL_SIZE - 1, p->hint) <= line.width)
        draw_text(c, line, 1, SMALL_SIZE - 1, INK_MUTED, p->hint);
}
