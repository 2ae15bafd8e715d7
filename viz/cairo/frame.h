/* A page laid out for the window or for paper: a pure function of a moment, a size and a theme. */
#ifndef VIZ_CAIRO_FRAME_H
#define VIZ_CAIRO_FRAME_H

#include "stage/page.h"

typedef enum frame_kind {
    FRAME_WINDOW, /* with buttons, and room left for the window's own */
    FRAME_PAGE,   /* for paper */
    FRAME_FIGURE  /* the figure alone */
} frame_kind;

/* The size to give canvas_begin. */
point frame_design_size(frame_kind kind);

/* Fills `offered` anew; its focus and pointer are inputs. `number` is the lesson's place in the course, from 1. */
void frame_draw(canvas *c, frame_kind kind, const moment *m, int number, controls *offered);

/* The places that the window fills: right of the title, and under the text. */
box frame_toolbar(const canvas *c);
box frame_footer(const canvas *c);

#endif
