/* What probably went wrong in the code that made a matrix or a camera, and what else is worth a note. */
#ifndef VIZ_EXPLAIN_FAULTS_H
#define VIZ_EXPLAIN_FAULTS_H

#include "explain/cameras/survey.h"

/* broken.c: a matrix that is no camera. */
void explain_broken(findings *found, const pasted_matrix *m);

/* Whether only the w row stands between this matrix and a projection with round numbers. `to_beat` is an oddness. */
bool explain_w_row(findings *found, inexact p, float to_beat);
extern const char order_advice[];

/* suspect.c: a graphics matrix that is a camera, but probably not the one meant. */
void check_matrix(findings *found, const pasted_matrix *m, inquiry asked);

/* calibrated.c: lenses in pixels, poses, and how a file's cameras stand to one another. */
void check_cameras(findings *found, const survey *s, inquiry asked);

/* The point that the view axes pass closest to. False if there are too few, or they are all but parallel. */
bool axes_meet(const GArray *cameras, prj_dvec3 *at);
bool faces(const reading *r, prj_dvec3 at);

#endif
