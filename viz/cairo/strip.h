/* The rows under the figure: Play, and each control as a field, a slider or a row of choices. */
#ifndef VIZ_CAIRO_STRIP_H
#define VIZ_CAIRO_STRIP_H

#include "stage/page.h"

/* Where a number can be typed. */
typedef struct field {
    box area;
    int index; /* of its parameter */
} field;

/* The strip in a window. */
typedef struct live_strip {
    field fields[MOST_PARAMETERS]; /* drawing fills these in; the rest are inputs */
    int field_count;

    bool playing, typing;
    int index;     /* of the parameter being typed */
    char text[32]; /* so far */
    bool selected; /* the next character replaces it */
} live_strip;

/* 0 if the page has nothing to put there. */
double strip_height(canvas *c, double width, const page *p, bool live);

/* `live` is NULL on paper. */
void draw_strip(canvas *c, box area, const page *p, controls *offered, live_strip *live);

#endif
