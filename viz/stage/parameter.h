/* A number or a choice that a lesson declares, and how people read and type it. */
#ifndef STAGE_PARAMETER_H
#define STAGE_PARAMETER_H

#include "base/strings.h"
#include "draw/theme.h"

typedef struct parameter {
    const char *name;  /* for --set, for a step's `controls` and `start`, and for #{name} in its text */
    const char *label; /* markup, beside its slider or buttons */
    double min, max, initial;
    double step; /* dragging rounds to this; 1 or more means whole numbers only, unless `continuous` */
    ink ink;
    bool logarithmic;    /* the slider and the arrow keys multiply rather than add */
    bool endless;        /* its largest value stands for infinity */
    bool continuous;     /* fractions can be typed although it drags in whole steps, as an angle does */
    bool unshown;        /* a given of a challenge that no page shows as a number, since it is the answer */
    bool typed;          /* a computed answer: it has a field and no slider, and is blank while at `min` */
    bool handed;         /* a z of the world, with a range even about 0: Direct3D shows it negated, but no link does */
    const char *choices; /* "off|on": the names of the values 0, 1, ... */
} parameter;

bool parameter_is_whole(const parameter *p);

/* The value that lies `t`, 0..1, of the way along a parameter's range, and the inverse. */
double parameter_at(const parameter *p, double t);
double parameter_fraction(const parameter *p, double value);

/* With no more decimals than it needs, or as the name of the choice; empty for a blank answer.
 * The caller frees it. */
char *parameter_text(const parameter *p, double value);

/* One name from a list such as "off|on". The caller frees it. */
char *choice_name(const char *choices, int index);

/* From a choice's name, or a number as people type it: "−1,5", "1/21", "60°". If that cannot be used, leaves `*value`
 * and appends a line to `*why_not`, which may be NULL. */
bool parameter_read(const parameter *p, const char *text, double *value, char **why_not);

#endif
