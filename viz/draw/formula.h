/* Typeset mathematics, written as markup.h describes. */
#ifndef DRAW_FORMULA_H
#define DRAW_FORMULA_H

#include "text.h"

/* From the left of `area`, centred vertically, and set smaller if it would not fit. */
void draw_formula(canvas *c, box area, const char *source);

/* The width and height that it takes at full size. */
point formula_extent(canvas *c, const char *source);

#endif
