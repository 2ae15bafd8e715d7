/* Prose and labels, written as markup.h describes. */
#ifndef DRAW_TEXT_H
#define DRAW_TEXT_H

#include "markup.h"
#include "numbers.h"

#define LINE_PITCH 1.42 /* of a paragraph, in ems */

enum {
    SMALL_SIZE = 15,
    PROSE_SIZE = 17,
    LABEL_SIZE = 18,
    HEADING_SIZE = 21
};

/* Where text lies relative to its point. One horizontal and one vertical side can be combined with |. */
typedef enum side {
    CENTRED = 0,
    ABOVE = 1,
    BELOW = 2,
    LEFT_OF = 4,
    RIGHT_OF = 8,
    PAST_HANDLE = 16 /* further out, to clear a handle's ring */
} side;

/* The size at which the calls below set text that asks for `size`. */
double legible_size(const canvas *c, double size);

double text_width(canvas *c, double size, const char *markup);
double paragraph_height(canvas *c, double width, double size, const char *markup);

/* One line, centred vertically in `area`; align is 0 for left, 0.5 for centre and 1 for right. */
void draw_text(canvas *c, box area, double align, double size, ink which, const char *markup);

/* Wrapped from the top of `area`, and set smaller if it would not fit. Returns the height used. */
double draw_paragraph(canvas *c, box area, double size, ink which, const char *markup);

/* Beside a point, on a plate of paper, and moved if need be to stay inside `bounds`. */
void draw_label(canvas *c, box bounds, point at, unsigned sides, double size, ink which, const char *markup);

#endif
