/* What a moment shows: a figure on a canvas, and the rest as data for a front end to lay out.
 *
 * Texts are translated prose markup unless marked otherwise, last until canvas_end, and are NULL if there is none. */
#ifndef STAGE_PAGE_H
#define STAGE_PAGE_H

#include "controls.h"
#include "probe.h"

typedef enum figure_layout {
    FIGURE_WIDE,   /* panes side by side */
    FIGURE_STACKED /* one under another, for a phone */
} figure_layout;

typedef struct page_option {
    const char *text;
    bool chosen;
    bool right; /* false until a guess is made */
} page_option;

/* A row of choices; or a number, which can be typed and, unless parameter->typed, has a slider or a handle. */
typedef struct page_control {
    int index; /* for moment_move */
    const parameter *parameter;
    const char *label, *readout;
    const char *const *choices; /* parameter->max + 1 of them */
    double value;
    int handle; /* that moves it in the figure, or -1 */
} page_control;

typedef struct page {
    const char *lesson_title, *title, *prose;
    const char *description; /* of the figure, for those who cannot see it */
    const char *refusal;     /* why there is no figure, which the canvas says too */

    page_control controls[MOST_PARAMETERS];
    int control_count;
    page_control api; /* its parameter is NULL where the APIs do not differ */
    bool spent;       /* the controls no longer move: see moment_is_spent */
    bool can_play, can_orbit;
    const char *hint; /* how to move the handles, if there are any; it stands in for the sliders */

    const char *tabs[PANEL_COUNT]; /* the name of each panel on offer */
    int panel;                     /* the one showing */

    /* PANEL_FORMULA: a question's options, or else a formula, and in a challenge the means to check it. */
    page_option options[MOST_OPTIONS];
    const char *formula; /* formula markup */
    bool is_question, is_challenge;
    const char *check;   /* the name of the button for ACTION_CHECK */
    const char *prompt;  /* what to do, until there is a verdict */
    const char *verdict; /* the reply to a guess or to a checked answer */
    bool right;

    probe_row probe[PROBE_ROWS];

    /* PANEL_CODE or PANEL_SHADER, whichever is showing. Plain text. */
    const char *code;
    const char *code_file; /* where a shader comes from */
    int marked_line;       /* from 0, or -1 */
} page;

/* The design size of a canvas for page_figure. Only a stacked one needs the moment. */
point figure_size(const moment *m, figure_layout layout);

/* Fills the canvas with the figure and its handles. Both fill `offered` anew; its focus is an input. */
page page_figure(canvas *c, figure_layout layout, const moment *m, controls *offered);

/* The wide figure in a part of the canvas. The caller ends with draw_figure_handles. */
page page_figure_in(canvas *c, box area, const moment *m, controls *offered);

#endif
