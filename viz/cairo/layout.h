/* Where the parts of a page go. The words and the panel take what the step needs, and the figure has the rest. */
#ifndef VIZ_CAIRO_LAYOUT_H
#define VIZ_CAIRO_LAYOUT_H

#include "stage/page.h"

typedef struct layout {
    box title, toolbar, figure, strip, heading, text, footer, panel;
} layout;

/* It depends on the step, its tab and the language, and not on any value: nothing jumps under a student's hand.
 * Only a `live` page has buttons, and so a footer. */
layout layout_of(canvas *c, const moment *m, bool live);

#endif
