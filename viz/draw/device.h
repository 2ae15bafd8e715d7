/* All that a front end implements to give the course a canvas. Coordinates are the canvas's units, with y down. */
#ifndef DRAW_DEVICE_H
#define DRAW_DEVICE_H

#include "geometry.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct device device; /* the front end's own */
typedef struct typeset_text typeset_text;

typedef struct device_colour {
    uint32_t rgb; /* 0xRRGGBB */
    double alpha;
} device_colour;

enum {
    DASH_LENGTH = 6 /* and that of the gap */
};

/* Joins are round, and so are ends unless they are `square`, which stop exactly at their points. */
typedef struct line_style {
    double width;
    bool dashed, square;
} line_style;

typedef enum typeface {
    FACE_PROSE,
    FACE_MATH,
    FACE_CODE
} typeface;

typedef struct text_run {
    const char *text; /* UTF-8, not ended by a zero */
    size_t length;
    typeface face;
    double scale; /* of the block's size */
    double rise;  /* of the baseline */
    bool italic, bold;
    uint32_t rgb;
} text_run;

typedef enum overflow {
    OVERFLOW_SHOWS,
    OVERFLOW_WRAPS,
    OVERFLOW_IS_CUT /* with an ellipsis */
} overflow;

typedef struct text_block {
    const text_run *runs; /* these and their text last until canvas_end. A \n starts a line */
    size_t count;
    typeface face; /* that of most runs */
    double size;
    overflow overflow;
    double width; /* that text overflows */
} text_block;

typedef struct text_extent {
    double width;
    int lines;
} text_extent;

typedef struct device_operations {
    /* The path, as in PostScript or an HTML canvas: with no current point, a line or an arc starts one. */
    void (*move_to)(device *d, point to);
    void (*line_to)(device *d, point to);
    void (*curve_to)(device *d, point first_control, point second_control, point to);
    void (*arc)(device *d, point centre, double radius, double from_radians, double to_radians);
    void (*close_path)(device *d);

    /* Each uses the path up. A `seamless` fill must leave no line where it meets another. */
    void (*fill)(device *d, device_colour colour, bool seamless);
    void (*stroke)(device *d, device_colour colour, line_style style);

    /* Each lasts until its own `restore`. After a zoom, p is drawn where origin + factor * p was. */
    void (*clip)(device *d, box area);
    void (*zoom)(device *d, point origin, double factor);
    void (*restore)(device *d);

    /* Opaque 0xAARRGGBB, top row first, stretched over `area`. They are gone after the call. */
    void (*pixels)(device *d, box area, const uint32_t *pixels, int width, int height, bool smooth);

    /* Measures text, and returns what `show_text` needs, which lasts until `finish`. */
    typeset_text *(*set_text)(device *d, const text_block *block, text_extent *extent);
    void (*show_text)(device *d, typeset_text *text, point first_baseline, double line_pitch);

    void (*finish)(device *d);
} device_operations;

#endif
