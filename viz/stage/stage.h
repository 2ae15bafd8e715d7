/* What a step's drawing function is given, and what it can ask for. It draws its figure in `area`, and declares its
 * panes, handles, formula and probe as it goes.
 *
 * Lessons describe a right-handed world. Under Direct3D the calls here negate z, so the picture stays the same. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include "controls.h"
#include "draw/formula.h"
#include "mistakes.h"
#include "probe.h"

/* On a phone 390 px wide, this leaves a label 16 px high, and no text in a stacked figure is smaller. */
#define STACK_WIDTH 414.0
#define STACK_MARGIN 12.0

/* Heights for a stacked pane that holds a 4:3 picture and its caption, and for one with a diagram or a chart. */
#define PICTURE_HEIGHT (0.75 * STACK_WIDTH + (double)CAPTION_HEIGHT)
#define DIAGRAM_HEIGHT 380.0

struct stage {
    canvas *c;
    box area;        /* 1232 x 424, or up to a third larger either way */
    bool stacked;    /* the panes go one under another */
    const double *v; /* the parameters' values */
    prj_convention convention;
    bool answered;   /* a prediction has been made */
    bool checked;    /* a challenge's answer has been handed in */
    bool on_paper;   /* a challenge is posed for a pencil: draw the problem, and no trace of the student's answer */
    verdict verdict; /* all zero until then */

    /* For the page. */
    const moment *moment;
    controls *offered;
    const char *formula, *refusal;
    probe probe;
    int pane_count;
    box outside; /* the outside view, if there is one */
};

typedef struct declared_pane {
    box *area;
    double stacked_height;
} declared_pane;

/* Declares the figure's panes in reading order: once, and before anything that can fail. The step has cut them from
 * `area`, side by side, and they stay so unless the figure is stacked. Then each becomes STACK_WIDTH wide, and `area`
 * is all of them. They are on one canvas either way, so a line can run from one to another.
 *
 *     box map = s->area, picture = cut_right(&map, 0.4 * map.width, 24);
 *     STAGE_PANES(s, {&map, DIAGRAM_HEIGHT}, {&picture, PICTURE_HEIGHT}); */
#define STAGE_PANES(s, ...) stage_panes(s, (const declared_pane[]){__VA_ARGS__, {NULL, 0}})
void stage_panes(stage *s, const declared_pane *panes);

/* Handles. Each does nothing in a step whose `controls` leave its parameter out, and is drawn last, over the figure.
 * Positions are in the pane's coordinates. */
void handle_point(stage *s, const pane *p, int x_parameter, int y_parameter);
void handle_line(stage *s, const pane *p, int index, point at_zero, point per_unit);
void handle_arc(stage *s, const pane *p, int index, point centre, double radius, double radians_at_zero,
                double radians_per_unit);
void handle_track(stage *s, const pane *p, int index, curve_function *position, const void *context);

/* A card that is caught anywhere on its face, and changes places with the others in `row`; both are on the page. Their
 * places are the `count` parameters from `first`, as order_cards reads them. */
void handle_card(stage *s, box face, box row, int index, int first, int count);

/* For the panel under the figure: see draw/markup.h. It holds about 600 x 200, and half that height in a challenge. */
void stage_formula(stage *s, const char *format, ...) PRINTF_LIKE(2, 3);

/* A camera in the chosen API's terms. If libproj refuses it, the page says why and the step should return. */
PRJ_MUST_CHECK bool stage_camera(stage *s, prj_camera *camera, prj_pose pose, prj_lens lens, prj_viewport viewport);

/* For a camera that the lesson's ranges keep valid, as in a check: a refusal is a bug, and aborts. */
prj_camera sure_camera(prj_convention convention, prj_pose pose, prj_lens lens, prj_viewport viewport);

/* A point or direction of the lesson's world in the API's world, and back again. */
prj_vec3 stage_world(const stage *s, prj_vec3 world);

/* The same camera in OpenGL's terms, whose matrices matrix_source() can light the differences from. */
prj_camera stage_in_opengl(const prj_camera *camera);

/* Offers a table of one point's coordinates in every space. With no projector, texture space is the camera's own. */
void stage_probe(stage *s, const prj_camera *camera, const prj_camera *projector, prj_vec3 world);

/* A parameter as a float, for libproj. */
float value_of(const stage *s, int index);

#endif
