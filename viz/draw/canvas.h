/* A page to draw on, in units that are pixels at the design size and scale with the surface.
 *
 * The shapes here trust their coordinates. For geometry that can run off to infinity, draw through a pane. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "base/strings.h"
#include "device.h"
#include "theme.h"

enum {
    PAGE_WIDTH = 1280,
    PAGE_HEIGHT = 800
};

/* What a test learns about a page: one line for each thing that no reader should see, or NULL. */
typedef struct audit {
    char *faults;   /* text outside its box, "nan" or "inf", unknown markup */
    char *overlaps; /* labels that cover each other */
} audit;

typedef struct canvas {
    box page;
    double scale;           /* device pixels per unit */
    double least_text_size; /* smaller text is enlarged to this */
    bool dark;
    bool blind;    /* nothing is shown, so costly pictures can be left out */
    bool hurried;  /* a finer frame will follow, so costly pictures can be coarse */
    bool seamless; /* set it while filling shapes that tile, or a line shows between them */
    audit *audit;  /* NULL unless a test sets it */

    /* For draw/ alone. */
    const device_operations *operations;
    device *device;
    double math_scale; /* shrinks a stand-in for STIX, so that formulas keep their width */
    void **kept;
    box *label_boxes;
    size_t kept_count, label_count;
} canvas;

typedef struct pen {
    ink ink;
    double width;
    bool dashed;
    double fade; /* 0 is opaque */
} pen;

#define HAIRLINE(ink) ((pen){ink, 1, false, 0})  /* construction */
#define FAINT(ink) ((pen){ink, 1, false, 0.6})   /* one of many, or from an earlier step */
#define OBJECT(ink) ((pen){ink, 1.75, false, 0}) /* things in the scene */
#define SUBJECT(ink) ((pen){ink, 3, false, 0})   /* what the step is about */
#define WRONG(ink) ((pen){ink, 1.75, true, 0})   /* a mistake; put a cross beside it */
#define HALO ((pen){INK_PAPER, 7, false, 0})     /* under a line, on a picture that may be as pale or dark as it */
#define WASH 0.1                                 /* the alpha of fills */

/* Device pixels per unit on a surface of width x height pixels: the design size just fits. */
double canvas_scale(double width, double height, point design_size);

/* On a device that is cleared to INK_PAPER and scaled by canvas_scale. The page is the design size or, on a surface of
 * another shape, up to a quarter wider or taller. */
canvas canvas_begin(const device_operations *operations, device *d, double width, double height, point design_size,
                    bool dark);
canvas canvas_blind(point size);
void canvas_end(canvas *c);

/* Returns a block from malloc, which canvas_end will free. */
void *canvas_keep(canvas *c, void *block);

/* printf into a string that lasts until canvas_end. */
const char *say(canvas *c, const char *format, ...) PRINTF_LIKE(2, 3);

void canvas_fault(canvas *c, const char *format, ...) PRINTF_LIKE(2, 3);

/* A path, which a fill or a stroke uses up. The first line_to starts it. */
void canvas_move_to(canvas *c, point to);
void canvas_line_to(canvas *c, point to);
void canvas_curve_to(canvas *c, point first_control, point second_control, point to);
void canvas_circle(canvas *c, point centre, double radius);
void canvas_fill(canvas *c, ink which, double alpha);
void canvas_stroke(canvas *c, pen p);
void canvas_stroke_square(canvas *c, pen p); /* with ends that stop exactly at their points */

/* The box with its sides on the edges of device pixels. */
box canvas_snap(const canvas *c, box b);

/* Each lasts until the matching canvas_restore. */
void canvas_clip(canvas *c, box area);
void canvas_zoom(canvas *c, point origin, double factor);
void canvas_restore(canvas *c);

void draw_line(canvas *c, point a, point b, pen p);
void draw_arrow(canvas *c, point from, point to, pen p);
void draw_box(canvas *c, box b, double corner_radius, pen p);
void fill_box(canvas *c, box b, double corner_radius, ink which, double alpha);
void fill_disc(canvas *c, point centre, double radius, ink which, double alpha);

/* A point, in its ink's own shape, so that colour is never the only cue. */
void draw_marker(canvas *c, point at, ink which);
void draw_tick(canvas *c, point at, ink which);
void draw_cross(canvas *c, point at, ink which);
void draw_tick_or_cross(canvas *c, bool right, point at, ink which);

/* Opaque 0xAARRGGBB pixels, top row first, stretched over `area`. */
void draw_pixels(canvas *c, box area, const uint32_t *pixels, int width, int height, bool smooth);

#endif
