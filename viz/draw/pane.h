/* A pane is a box on the page with coordinates of its own, where y runs up. Everything drawn through it is cut to the
 * box before the device sees it, and whatever is not finite is left out, so geometry may run off to infinity. */
#ifndef DRAW_PANE_H
#define DRAW_PANE_H

#include "text.h"

enum {
    CAPTION_HEIGHT = 28
};

typedef struct pane {
    canvas *c;
    box area;
    point origin, unit; /* page = origin + unit * coordinates */
} pane;

/* Writes a caption along the top of `area`, on two lines if need be, and returns the rest. */
box captioned(canvas *c, box area, const char *caption);
double caption_height(canvas *c, double width, const char *caption);

/* `low` lands at the bottom left and `high` at the top right. A plot stretches each axis to fill the box; a diagram
 * keeps them equal, so that angles are true, and shows more than was asked along one. */
pane pane_plot(canvas *c, box area, point low, point high);
pane pane_diagram(canvas *c, box area, point low, point high);

point pane_to_page(const pane *p, point at);
point pane_from_page(const pane *p, point on_page);

void pane_line(const pane *p, point a, point b, pen with);
void pane_arrow(const pane *p, point from, point to, pen with);
void pane_path(const pane *p, const point *points, size_t count, pen with); /* broken where a point is not finite */
void pane_outline(const pane *p, const point *corners, size_t count, pen with);
void pane_arc(const pane *p, point centre, double radius, double from_radians, double to_radians, pen with);

/* The path through `count` points, at even steps of a variable. */
typedef point curve_function(double value, const void *context);
void pane_curve(const pane *p, curve_function *position, const void *context, double from, double to, size_t count,
                pen with);

/* A convex polygon of up to 24 corners. */
void pane_fill(const pane *p, const point *corners, size_t count, ink which, double alpha);

/* A point outside the pane becomes an arrow on its edge. */
void pane_marker(const pane *p, point at, ink which);

/* Left out if the point is outside the pane. */
void pane_label(const pane *p, point at, unsigned sides, ink which, const char *markup);

/* A length, as a line with end stops, labelled at its middle. */
void pane_measure(const pane *p, point a, point b, unsigned sides, ink which, const char *markup);

/* "right" or "wrong" in the top left corner, for a pane that is right or wrong as a whole. */
void pane_verdict(const pane *p, bool right);

/* The 1, 2 or 5 times a power of ten that cuts a span into 3 to 8 parts. */
double round_spacing(double span);

/* Lines across the whole pane at multiples of `spacing`; 0 leaves that direction out. */
void pane_grid(const pane *p, point spacing);

/* A horizontal or vertical axis from a to b, numbered on the given side at multiples of `spacing`. */
void pane_axis(const pane *p, point a, point b, double spacing, unsigned sides);

/* A plot with a grid, and both axes numbered and named in margins that are cut from `area`. */
pane pane_chart(canvas *c, box area, point low, point high, point spacing, const char *x_name, const char *y_name);

#endif
