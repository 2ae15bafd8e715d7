/* Cameras whose matrices give pixels: intrinsics, and K [R | t]. */
#ifndef VIZ_EXPLAIN_PINHOLES_H
#define VIZ_EXPLAIN_PINHOLES_H

#include "inexact.h"
#include "reading.h"

/* Whether a 3x3 has the zeros of an intrinsic matrix, by rows or by columns, and is no rotation. */
bool is_intrinsic(const numeral run[9]);

/* The matrix by rows, whichever way it came. */
inexact intrinsic_rows(const numeral run[9]);

/* Appends the readings of three rows of four. False unless they give pixels, or fractions of the picture. `lens` gives
 * the picture's size and first_centre. A matrix whose sign is free and that mirrors has two readings. */
bool add_pinhole_readings(GArray *readings, const double rows[12], bool sign_is_free, pinhole lens);

/* From a pinhole whose cx and cy are still as the text has them. False if libproj can make no camera of it. */
bool read_pinhole(pinhole lens, view_axes axes, reading *r);

/* A pinhole with only a size, which may be 0, that the user gave. */
pinhole pinhole_sized(prj_vec2 size, double first_centre);

/* For K alone, as three rows of four. Pixel rows count downwards, so its signs say which way the view's axes run. */
bool add_intrinsic_reading(GArray *readings, const double rows[12], pinhole lens);

#endif
