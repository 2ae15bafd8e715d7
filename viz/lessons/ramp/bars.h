/* The striped bar, which stands for the wall or for the screen. */
#ifndef LESSONS_RAMP_BARS_H
#define LESSONS_RAMP_BARS_H

#include "model.h"

enum {
    STRIPES = 10
};

static const double mark_height = 0.5;
static const point whole_bar[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/* x is t. The bar fills y = 0..1, with room below it for a scale and above it for the values. */
pane ramp_empty_bar(stage *s, box area, const char *caption, const char *left, const char *right);
pane ramp_labelled_bar(stage *s, box area, const char *caption, ramp r);

/* On a picture of the wall, whose corners run counter-clockwise from the bottom of end a. */
void ramp_fill_stripes(const pane *p, const point corners[4], ramp r);

/* With the value written where one stripe meets the next, as often as there is room. */
void ramp_fill_bar(const pane *bar, ramp r);

void ramp_mark_bar(const pane *bar, double t, pen with, const char *label);

#endif
