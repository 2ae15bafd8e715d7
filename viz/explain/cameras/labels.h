/* What the words around a matrix say that its numbers cannot. */
#ifndef VIZ_EXPLAIN_LABELS_H
#define VIZ_EXPLAIN_LABELS_H

#include "explain/phrase.h"

enum {
    AS_OPENGL = 1, /* in the order of view_axes */
    AS_DIRECT3D = 2,
    AS_OPENCV = 4,
    AS_VIEW = 8,
    AS_TRANSFORM = 16, /* camera-to-world */
    AS_PINHOLE = 32,
    AS_FISHEYE = 64,
    AS_HALF_PIXEL = 128, /* the first pixel's centre is at 0.5 */
    AS_ONE_PIXEL = 256,
    AS_MODEL = 512, /* an object's matrix */
    AS_INVERSE = 1024,
    AS_TRANSPOSED = 4096, /* of an R beside a t */
    AS_COLUMNS = 2048,    /* printed by columns, however it is laid out */

    ANY_AXES = AS_OPENGL | AS_DIRECT3D | AS_OPENCV,
    ANY_DIRECTION = AS_VIEW | AS_TRANSFORM,
    ANY_LENS = AS_PINHOLE | AS_FISHEYE,
    ANY_CENTRE = AS_HALF_PIXEL | AS_ONE_PIXEL
};

typedef struct hints {
    unsigned says;  /* settles it, unless the label also says the opposite */
    unsigned leans; /* only makes it likelier */
} hints;

hints hints_in(const char *label);

/* `over` wins wherever it says something. */
hints hints_under(hints under, hints over);

/* Whether `choice`, one of `among`, is still possible. */
bool hints_allow(hints h, unsigned among, unsigned choice);

double first_pixel_centre(hints h);

/* The words of --as. */
bool hints_named(const char *words, hints *named, GError **error);

#endif
