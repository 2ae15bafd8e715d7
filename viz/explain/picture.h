/* An explanation as a page: its frusta, its numbers, its likeliest reading and its faults. This is all that the window
 * needs. */
#ifndef VIZ_EXPLAIN_PICTURE_H
#define VIZ_EXPLAIN_PICTURE_H

#include "draw/canvas.h"

#include <glib.h>

enum {
    PASTE_MOST_BYTES = 1000000
};

typedef struct explanation explanation;

/* NULL, with a one-line message, unless the text is understood. A matrix that is no camera is still explained. */
explanation *explanation_from_text(const char *text, size_t length, GError **error);
void explanation_free(explanation *);

/* `area` is about 1280 x 750 or a little larger, margins included. */
void explanation_draw(canvas *c, box area, const explanation *);

#endif
