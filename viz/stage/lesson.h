/* A lesson is data, and one drawing function per step. Because its parameters are declared, dragging, the keyboard,
 * --set and the tests need no code from it. Its texts are marked with N_(), and translated where they are shown. */
#ifndef STAGE_LESSON_H
#define STAGE_LESSON_H

#include "dice.h"
#include "parameter.h"

#include <libproj/proj.h>

enum {
    MOST_PARAMETERS = 48,
    MOST_STEPS = 9,
    MOST_OPTIONS = 3,
    MOST_MISCONCEPTIONS = 8
};

typedef struct stage stage;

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

/* Each function takes the lesson's parameter values. A problem is checked once: a wrong answer is shown up, and the
 * next try has new numbers. */
typedef struct challenge {
    const char *name;                      /* saved progress refers to this, so it never changes */
    void (*pose)(dice *random, double *v); /* draws the given numbers, and leaves the challenge unsolved */
    void (*solve)(double *v);              /* moves only what the student can move; must cope with any given numbers */
    verdict (*check)(const double *v);     /* its reply to a right answer is the worked answer on a teacher's key */
    const char *misconceptions[MOST_MISCONCEPTIONS]; /* by number, from 1: each in a few plain words, for a teacher */
} challenge;

typedef struct step {
    const char *title;
    const char *text;     /* markup, at most 60 words; #{name} is a parameter's value and #{api} the API's name */
    const char *on_paper; /* a challenge's text for a pencil: its controls become blanks to fill in */
    const char *shows;    /* the figure in a sentence or two, for a screen reader; written as `text` is */
    const char *reveals;  /* the same once a guess is made or an answer checked, if the figure then shows more */
    void (*draw)(stage *s);
    const char *controls; /* "near far": what can be changed. Any that the figure gives no handle gets a slider */
    const char *start;    /* "near=1 far=10": where this step departs from the initial values */
    const char *play;     /* the control that the Play button sweeps */
    const char *code;     /* the libproj calls behind the step, as C statements: see moment_code */
    const char *shader;   /* what a GPU does here: see shader_excerpt_of; #{name:a|b} picks one */
    bool api;             /* whether the figure differs in OpenGL, Vulkan and Direct3D */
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
