/* A moment is everything that a frame shows: a lesson, a step and the value of each parameter. */
#ifndef STAGE_MOMENT_H
#define STAGE_MOMENT_H

#include "lesson.h"

#include <libproj/proj.h>

/* Parameters that every lesson has, numbered after its own. */
enum {
    GUESS = MOST_PARAMETERS, /* the option chosen in a prediction, from 1; 0 for none yet */
    CHECKED,                 /* whether a challenge's verdict is showing */
    SEED,
    API,
    PANEL,
    VALUE_COUNT
};

enum {
    PANEL_FORMULA,
    PANEL_PROBE,
    PANEL_CODE,
    PANEL_COUNT
};

enum {
    LAST_SEED = 999999
};

typedef struct moment {
    const lesson *lesson;
    int step; /* from 0 */
    double values[VALUE_COUNT];
} moment;

moment moment_start(const lesson *l, int step_index, unsigned seed);
const step *moment_step(const moment *m);

/* NULL for a number that the lesson does not use. */
const parameter *moment_parameter(const moment *m, int index);

/* The parameters that the step lets a student change. Returns how many. */
int moment_controls(const moment *m, int indices[MOST_PARAMETERS]);

/* As a student does it: rounded, kept in range, and taking back the verdict on the old value. */
void moment_move(moment *m, int index, double value);

/* From a user's "name=value". If that cannot be used, appends a line to `*why_not`, which may be NULL. */
bool moment_assign(moment *m, const char *assignment, char **why_not);

/* A text with each #{name} filled in. The caller frees it. */
char *moment_filled(const moment *m, const char *text);

/* OpenGL's, unless the step has the API switch. */
prj_convention moment_convention(const moment *m);

/* The value that lies `t`, 0..1, of the way along a parameter's range, and the inverse. */
double parameter_at(const parameter *p, double t);
double parameter_fraction(const parameter *p, double value);

/* With no more decimals than it needs, or as the name of the choice. The caller frees it. */
char *parameter_text(const parameter *p, double value);

/* One name from a list such as "off|on". The caller frees it. */
char *choice_name(const char *choices, int index);

#endif
