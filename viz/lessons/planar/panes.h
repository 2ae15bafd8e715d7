/* The slab from the side and from outside, as most steps show it. */
#ifndef LESSONS_PLANAR_PANES_H
#define LESSONS_PLANAR_PANES_H

#include "model.h"

static const double stacked_side = 330, stacked_square = 280, stacked_outside = 380;

beam planar_free_slab(const stage *s);

/* The x at which a ray of the section meets the floor. */
double planar_landing(const beam *b, double u);

/* 1, unless a low beam needs more room than the usual frame has. */
double planar_zoom_out(const beam *b);

void planar_show_slab(const beam *b, double reach);

void planar_show_side(const stage *s, beam *b, box area, double zoom, double height, double reach);

/* The diagram and the outside view. */
box planar_two_panes(stage *s, double stacked_height, box *outside);

/* The same with the slide between them. */
box planar_three_panes(stage *s, box *middle, box *outside);

void planar_aiming_handles(stage *s, const beam *b);

scene planar_lit_floor(const beam *b, bool on);

view planar_show_outside(stage *s, const beam *b, box area, scene *world, bool shining);

/* The angle between the beam and the floor's normal, and the slide's width. */
void planar_draw_tilt(const beam *b, double target, const char *label, bool label_inside);
void planar_draw_width(const beam *b, const char *label);

/* The sides on which a label clears the beam. */
unsigned planar_behind_slide(const beam *b);

#endif
