/* A page laid out for the window or for paper: a pure function of a moment, a size and a theme. */
#ifndef VIZ_CAIRO_FRAME_H
#define VIZ_CAIRO_FRAME_H

#include "layout.h"
#include "strip.h"

typedef enum frame_kind {
    FRAME_PAGE,  /* the whole page */
    FRAME_FIGURE /* the figure alone */
} frame_kind;

/* The size to give canvas_begin. */
point frame_design_size(frame_kind kind);

/* For paper. `number` is the lesson's place in the course, from 1. */
void frame_draw(canvas *c, frame_kind kind, const moment *m, int number);

/* With buttons and fields. Fills `offered` anew; its focus and pointer are inputs. The window fills the layout's
 * toolbar and footer. */
layout frame_draw_live(canvas *c, const moment *m, int number, controls *offered, live_strip *live);

#endif
