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
    PAPER,     /* a challenge is posed for a pencil */
    VIEW_TURN, /* of the outside view, in degrees from where the step puts it */
    VIEW_TILT,
    VIEW_ZOOM,
    VALUE_COUNT
};

enum {
    PANEL_FORMULA,
    PANEL_PROBE,
    PANEL_CODE,
    PANEL_SHADER,
    PANEL_COUNT
};

enum {
    API_OPENGL,
    API_VULKAN,
    API_DIRECT3D
};

enum {
    LAST_SEED = 999999
};

typedef struct moment {
    const lesson *lesson;
    int step; /* from 0 */
    double values[VALUE_COUNT];
} moment;

/* The next problem's seed. The first follows 0, and the last. */
static inline unsigned seed_after(unsigned seed)
{
    return seed % LAST_SEED + 1;
}

moment moment_start(const lesson *l, int step_index, unsigned seed);
const step *moment_step(const moment *m);

/* NULL for a number that the lesson does not use. */
const parameter *moment_parameter(const moment *m, int index);

/* For a name in a lesson's own tables, where a wrong one is a bug that the tests meet at once. */
int declared_parameter(const moment *m, const char *name);

/* The parameters that the step lets a student change. Returns how many. */
int moment_controls(const moment *m, int indices[MOST_PARAMETERS]);

/* As a student does it: rounded, kept in range, and taking back the verdict on the old value. */
void moment_move(moment *m, int index, double value);

/* A value as its field shows it. The caller frees it. */
char *moment_readout(const moment *m, int index);

/* As moment_move, from a typed number, such as "0,25" or "1/21", which is not rounded. If that cannot be used, appends
 * a line to `*why_not`. */
bool moment_type(moment *m, int index, const char *text, char **why_not);

/* A challenge whose check was wrong. Its answer is on show, so its controls no longer move. */
bool moment_is_spent(const moment *m);

/* Whether a typed answer is still blank, so that a check would be wasted. */
bool moment_has_blank(const moment *m);

/* A challenge with its solution set, as nearly as a student's controls allow. */
moment moment_solved(moment m);

/* From a user's "name=value". If that cannot be used, appends a line to `*why_not`, which may be NULL. */
bool moment_assign(moment *m, const char *assignment, char **why_not);

/* A text with each #{name} filled in. The caller frees it. */
char *moment_filled(const moment *m, const char *text);

/* The step's code, for the caller to free. #{name} is a C constant: a float, or an int if the parameter is whole.
 * #{api} is the convention, and #{name:a|b} picks a text by a parameter that has choices. */
char *moment_code(const moment *m);

/* Whether the API switch changes the figure or the shader. */
bool moment_has_api(const moment *m);

/* OpenGL's, unless the step's figure follows the API. */
prj_convention moment_convention(const moment *m);

#endif
