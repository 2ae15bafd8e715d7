#include "layout.h"

#include "base/language.h"
#include "panel.h"
#include "strip.h"

static const double margin = 24, column_gap = 24, heading_height = 32, footer_height = 40;
static const double widest_panel_share = 0.51, narrowest_panel_share = 0.27, tallest_panel = 256;

enum {
    MOST_SAMPLES = 24
};

/* The room that a step asks for under its figure. */
typedef struct needs {
    double strip, band, panel_width;
} needs;

/* Enough states of a step to find the most room that it takes. Returns how many. */
static int sample_step(const moment *m, moment samples[MOST_SAMPLES])
{
    moment start = moment_start(m->lesson, m->step, 1);
    start.values[PANEL] = m->values[PANEL];
    for (int i = 0; i < MOST_SAMPLES; i++)
        samples[i] = start;
    moment *next = samples + 1;

    const step *current = moment_step(m);
    for (int guess = 1; current->question && guess <= MOST_OPTIONS; guess++)
        next++->values[GUESS] = guess;
    if (current->challenge) {
        next++->values[CHECKED] = 1;
        *next = moment_solved(start);
        next++->values[CHECKED] = 1;
    }
    for (int api = API_VULKAN; moment_has_api(m) && api <= API_DIRECT3D; api++)
        next++->values[API] = api;

    int indices[MOST_PARAMETERS];
    const int count = moment_controls(m, indices);
    for (int end = 0; end < 2; end++, next++)
        for (int i = 0; i < count; i++)
            moment_move(next, indices[i], end ? INFINITY : -INFINITY);
    for (int i = 0; i < count; i++) {
        const parameter *p = moment_parameter(m, indices[i]);
        for (int choice = 0; p->choices && choice <= (int)p->max && next < samples + MOST_SAMPLES; choice++)
            if (choice != start.values[indices[i]])
                moment_move(next++, indices[i], choice);
    }
    return (int)(next - samples);
}

static needs measure(canvas *c, double width, const moment *m, bool live)
{
    moment samples[MOST_SAMPLES];
    const char *prose[MOST_SAMPLES];
    const int count = sample_step(m, samples);
    canvas blind = canvas_blind(figure_size(m, FIGURE_WIDE));
    needs most = {.panel_width = narrowest_panel_share * width};
    controls offered = {0};
    for (int i = 0; i < count; i++) {
        const page p = page_figure(&blind, FIGURE_WIDE, &samples[i], &offered);
        const point panel = panel_size(c, widest_panel_share * width, &p, live);
        most.strip = fmax(most.strip, strip_height(c, width, &p, live));
        most.band = fmax(most.band, fmin(panel.y, tallest_panel));
        most.panel_width = fmax(most.panel_width, ceil(panel.x));
        prose[i] = p.prose;
    }

    /* A little narrower than it will be, since other numbers in the prose may be longer. */
    const double text_width = width - most.panel_width - column_gap - (strstr(moment_step(m)->text, "#{") ? 20 : 0);
    for (int i = 0; i < count; i++)
        if (i == 0 || strcmp(prose[i], prose[0]) != 0)
            most.band = fmax(most.band, heading_height + paragraph_height(c, text_width, LABEL_SIZE, prose[i]) +
                                            (live ? footer_height : 0));
    canvas_end(&blind);
    return most;
}

/* Measuring costs several frames' worth, so the last answer is kept. */
static needs needs_of(canvas *c, double width, const moment *m, bool live)
{
    static struct {
        const step *step;
        double width, panel;
        int language;
        bool live;
        needs needs;
    } last;
    if (last.step != moment_step(m) || last.width != width || last.panel != m->values[PANEL] ||
        last.language != language_chosen() || last.live != live) {
        last.step = moment_step(m);
        last.width = width;
        last.panel = m->values[PANEL];
        last.language = language_chosen();
        last.live = live;
        last.needs = measure(c, width, m, live);
    }
    return last.needs;
}

layout layout_of(canvas *c, const moment *m, bool live)
{
    layout l;
    box rest = box_inset(c->page, margin, 10);
    needs wanted = needs_of(c, floor(rest.width), m, live);
    if (m->values[PAPER] > 0) /* its words are other ones, and longer */
        wanted.band = fmax(wanted.band, tallest_panel);
    l.toolbar = cut_top(&rest, 32, 16);
    l.title = cut_left(&l.toolbar, live ? l.toolbar.width - 770 : 0.7 * l.toolbar.width, 8);
    l.text = cut_bottom(&rest, ceil(wanted.band), 8);
    l.strip = cut_bottom(&rest, wanted.strip, wanted.strip > 0 ? 14 : 6);
    l.figure = rest;
    l.panel = cut_right(&l.text, wanted.panel_width, column_gap);
    l.heading = cut_top(&l.text, heading_height - 2, 2);
    l.footer = cut_bottom(&l.text, live ? footer_height - 8 : 0, live ? 8 : 0);
    return l;
}
