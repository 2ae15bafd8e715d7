/* A lesson is data, and one drawing function per step. Because its parameters are declared, dragging, the keyboard,
 * --set and the tests need no code from it. Its texts are marked with N_(), and translated where they are shown. */
#ifndef STAGE_LESSON_H
#define STAGE_LESSON_H

#include "base/strings.h"
#include "dice.h"
#include "draw/theme.h"

#include <libproj/proj.h>

enum {
    MOST_PARAMETERS = 32,
    MOST_STEPS = 7,
    MOST_OPTIONS = 3
};

typedef struct stage stage;

typedef struct parameter {
    const char *name;  /* for --set, for a step's `controls` and `start`, and for #{name} in its text */
    const char *label; /* markup, beside its slider or buttons */
    double min, max, initial;
    double step; /* dragging rounds to this; 1 or more means whole numbers only */
    ink ink;
    bool logarithmic;    /* the slider and the arrow keys multiply rather than add */
    bool endless;        /* its largest value stands for infinity */
    const char *choices; /* "off|on": the names of the values 0, 1, ... */
} parameter;

/* A prediction. The step's text asks; the figure should give the answer away only once stage.answered is set. */
typedef struct question {
    struct {
        const char *text, *reply;
    } options[MOST_OPTIONS];
    int right; /* counted from 1 */
} question;

typedef struct verdict {
    bool solved;
    int misconception; /* 0, or the lesson's own number for the one that it recognised, so that it can be drawn */
    char message[512]; /* markup */
} verdict;

/* Each function takes the lesson's parameter values. */
typedef struct challenge {
    const char *name;                      /* saved progress refers to this, so it never changes */
    void (*pose)(dice *random, double *v); /* draws the given numbers, and leaves the challenge unsolved */
    void (*solve)(double *v);              /* for the tests: moves only what the student can move */
    verdict (*check)(const double *v);
} challenge;

typedef struct step {
    const char *title;
    const char *text;    /* markup, at most 60 words; #{name} is a parameter's value and #{api} the API's name */
    const char *shows;   /* the figure in a sentence or two, for a screen reader; written as `text` is */
    const char *reveals; /* the same once a guess is made or an answer checked, if the figure then shows more */
    void (*draw)(stage *s);
    const char *controls; /* "near far": what can be changed. Any that the figure gives no handle gets a slider */
    const char *start;    /* "near=1 far=10": where this step departs from the initial values */
    const char *code;     /* the libproj calls behind the step, as plain C */
    bool api;             /* whether OpenGL, Vulkan and Direct3D differ here */
    const question *question;
    const challenge *challenge;
} step;

typedef struct lesson {
    const char *name, *title, *insight;
    const parameter *parameters;
    int parameter_count;
    step steps[MOST_STEPS];
} lesson;

#define LESSON_PARAMETERS(table) .parameters = (table), .parameter_count = COUNT_OF(table)

int lesson_step_count(const lesson *l);

/* These translate the format. Its numbers are written with printf, so keep them finite. */
verdict verdict_right(const char *format, ...) PRINTF_LIKE(1, 2);
verdict verdict_wrong(int misconception, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
