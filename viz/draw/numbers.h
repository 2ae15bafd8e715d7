/* Numbers and matrices as markup, which lasts until canvas_end. */
#ifndef DRAW_NUMBERS_H
#define DRAW_NUMBERS_H

#include "canvas.h"

/* With a true minus and never "-0.0"; an infinity is "∞" and NaN is a dash. */
const char *num(canvas *c, double value, int decimals);

/* The value that num() shows. Work a result out from these, so that the arithmetic adds up as shown. */
double as_shown(double value, int decimals);

/* num(), to three significant figures. */
const char *brief(canvas *c, double value);

/* For formulas: num(), padded to `width` characters so that what follows stays put while the value changes. */
const char *slot(canvas *c, double value, int width, int decimals);

/* "(x, y, z)" and "(x, y, z, w)", in slots. With a width of 0 they suit prose too. */
const char *triple(canvas *c, prj_vec3 v, int width, int decimals);
const char *quadruple(canvas *c, prj_vec4 v, int width, int decimals);

/* A column vector, with w in the named ink. */
const char *column_source(canvas *c, prj_vec4 v, const char *w_ink);

/* A 4x4 matrix, with each entry lit that differs from `before`, which may be NULL. */
const char *matrix_source(canvas *c, const prj_mat4 *matrix, const prj_mat4 *before, int decimals);

#endif
