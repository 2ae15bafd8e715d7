/* A projector in a flat section through the scene: its beam, its 1D slide, and the surfaces that it lights.
 *
 * Points are the section's, which are also those of the pane that shows it. The projector's viewport is 0..1, so its
 * window coordinates are places on the slide. */
#ifndef STAGE_BEAM_H
#define STAGE_BEAM_H

#include "outside.h"

#define PLAN_HEIGHT 3.0f

typedef enum section {
    SECTION_FLOOR,   /* the plane z = 0, through a slide that is upright on the floor: along its u */
    SECTION_UPRIGHT, /* the same plane, through a slide that is upright on a wall: along its v */
    SECTION_PLAN     /* from above, at PLAN_HEIGHT, with -z up the page: along u */
} section;

typedef struct beam {
    section section;
    point eye;
    prj_camera projector;
    prj_v_direction v; /* as is usual in the projector's API */
    pane pane;         /* see beam_set_pane */
} beam;

/* A line whose outside is on the left of the way from a to b or, given a radius, a circle about a. */
typedef struct surface {
    point a, b;
    double radius;
} surface;

typedef struct spot {
    point at, normal;
} spot;

/* `along` runs from 0 to 1. A circle starts at its foot and runs clockwise. */
spot surface_spot(surface shape, double along);

/* A lesson's ranges must keep the eye off the target and the lens valid: a refusal is a bug, and aborts. */
beam beam_aim(prj_convention convention, section through, point eye, point target, prj_lens lens);

/* A point of the section in the lesson's right-handed world, and in the projector's. */
prj_vec3 beam_scene(const beam *b, point at);
prj_vec3 beam_world(const beam *b, point at);
prj_vec3 beam_normal(const beam *b, spot where);

/* At a depth on the ray that is `across`, 0..1, of the way over the slide. */
point beam_point(const beam *b, double across, double depth);

/* Where, in the lesson's world, the ray through a place on the slide meets a line's whole plane. NaN if it misses. */
prj_vec3 beam_hit(const beam *b, double u, double v, surface line);

prj_lookup beam_lookup(const beam *b, mistake fault, spot where);

/* Where on the 1D slide a lookup lands, or NaN if it is unlit. */
double beam_across(const beam *b, prj_lookup lookup);

/* A diagram under a caption, in which all that follows is drawn. */
void beam_set_pane(beam *b, canvas *c, box area, const char *caption, point low, point high);

/* The beam as far as a depth or a line, and the 1D slide as stripes at a depth. */
void beam_draw(const beam *b, double to_depth, surface stop, ink which);
void beam_draw_slide(const beam *b, double depth);

/* A body, which hides the beam. A line is given some thickness on its inside. */
void beam_draw_solid(const beam *b, surface shape, double thickness);

/* Lays the slide's stripes on a surface. `shade` answers as beam_across does; NULL asks the projector. */
typedef double shade_function(spot where, const void *context);
void beam_paint(const beam *b, surface shape, shade_function *shade, const void *context);

/* Writes a caption, and returns a square under it that leaves room for numbers on its left and below. */
box slide_square(canvas *c, box area, const char *caption);

/* A square pane of u and v with numbered edges: empty, or with the slide upright in it. */
pane slide_axes(canvas *c, box area, prj_v_direction v, const char *caption);
pane slide_pane(canvas *c, box area, prj_v_direction v, const char *caption);

/* For the outside view: the projector as far as its slide, and then the beam's edges as far as a depth or a plane. */
outside_camera beam_outside(const beam *b, float slide_depth);
void beam_draw_outside(const beam *b, const view *v, float slide_depth, double to_depth, surface stop);

/* The probe's table where the projector is the only camera. Its window is the slide or the shadow map. */
void beam_probe(stage *s, const beam *b, prj_vec3 at, int texels);

/* A matrix times a point as a reader would find it, from entries with three decimals and coordinates with two. */
prj_vec4 product_as_shown(const prj_mat4 *matrix, prj_vec3 at);

#endif
