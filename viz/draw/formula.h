/* Typeset mathematics, written as markup.h describes. */
#ifndef DRAW_FORMULA_H
#define DRAW_FORMULA_H

#include "text.h"

/* From the left of `area`, centred vertically, and set smaller if it would not fit. */
void draw_formula(canvas *c, box area, const char *source);

#endif
