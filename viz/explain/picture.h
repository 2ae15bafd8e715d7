/* A pasted matrix as a page: its frustum, its numbers, its likeliest reading and its faults. */
#ifndef VIZ_EXPLAIN_PICTURE_H
#define VIZ_EXPLAIN_PICTURE_H

#include "draw/canvas.h"

#include <glib.h>

enum {
    PASTE_MOST_BYTES = 1000000
};

typedef struct explanation explanation;

/* NULL, with a one-line message, unless the text holds one 4x4 matrix. One that is no camera is still explained. */
explanation *explanation_from_text(const char *text, size_t length, GError **error);
void explanation_free(explanation *);

/* `area` is about 1280 x 750 or a little larger, margins included. */
void explanation_draw(canvas *c, box area, const explanation *);

#endif
