/* What a page offers to the pointer and the keyboard. Drawing fills this in; a front end acts on it. */
#ifndef STAGE_CONTROLS_H
#define STAGE_CONTROLS_H

#include "draw/pane.h"
#include "draw/widgets.h"
#include "moment.h"

enum {
    TRACK_POINTS = 129,
    MOST_HANDLES = 16,
    MOST_BUTTONS = 64
};

typedef enum action {
    ACTION_NONE,
    ACTION_BACK,
    ACTION_NEXT,
    ACTION_STEP,   /* argument: which */
    ACTION_LESSON, /* argument: which */
    ACTION_GUESS,  /* argument: the option, from 1 */
    ACTION_API,    /* argument: which */
    ACTION_PANEL,  /* argument: which */
    ACTION_CHECK,  /* or, after a wrong check, new numbers */
    ACTION_NEW_NUMBERS,
    ACTION_RESET,
    ACTION_PLAY,
    ACTION_ZOOM,     /* of the outside view; argument: steps in, or negative for out */
    ACTION_LANGUAGE, /* argument: which */
    ACTION_THEME,
    ACTION_MOTION,

    /* The window's own. */
    ACTION_SAVE,
    ACTION_BUILT_IN_PICTURES,
    ACTION_FULL_SCREEN,
    ACTION_LIST,
    ACTION_HELP,
    ACTION_CLOSE,
    ACTION_QUIT
} action;

typedef struct button {
    box area;
    action action;
    int argument;
} button;

/* Moves one parameter along a track, two over a pane, or a card among its neighbours. All positions are on the page. */
typedef struct handle {
    point at;
    ink ink;
    int parameter;
    int second;                /* the parameter of y, or -1 on a track */
    point track[TRACK_POINTS]; /* where the handle would be at even steps of the parameter's range */
    pane over;                 /* of a two-parameter handle; its canvas is gone once the frame is */
    box strip;                 /* of a slider, a card or the outside view: a press anywhere in it counts */
    bool orbits;               /* turns and tilts the outside view. Any other handle in reach comes first */
    struct {
        int first, count; /* the parameters that hold the places; no count unless this is a card */
        box row;
    } cards;
} handle;

typedef struct controls {
    handle handles[MOST_HANDLES];
    button buttons[MOST_BUTTONS];
    int handle_count, button_count;
    int focus;     /* in: the handle with the keyboard, counted from 1; 0 for none */
    point pointer; /* in: for hover */
} controls;

/* A handle in the hand. */
typedef struct drag {
    handle held; /* as it was when pressed, so that a figure which moves cannot run from the pointer */
    point
        grip; /* from the pointer to the handle's centre; for the outside view, from its angles' zero to the pointer */
} drag;

/* Those of a spent challenge are drawn as plain points. */
void draw_figure_handles(canvas *c, const controls *offered, const moment *m);

/* Draws a button, and records it unless it is disabled. */
void offer_button(canvas *c, controls *offered, button b, button_look look, const char *markup);

/* The index of what is under a point, or -1. */
int button_under(const controls *offered, point at);
int handle_under(const controls *offered, point at);
int handle_within(const controls *offered, point at, double reach); /* for a finger, which needs more */

/* Sets a handle's parameters to the values that bring it closest to a point. */
void handle_drag(const handle *h, point to, moment *m);

/* A slider jumps to the pointer. A handle in the figure is carried from where it was caught. */
drag drag_begin(const handle *h, point at, moment *m);
void drag_to(const drag *d, point at, moment *m);

/* One press of a slider's key: `sign` is 1 for more and -1 for less. */
void parameter_nudge(moment *m, int index, double sign, bool fine);

/* An arrow key: `way` is one unit along a page axis, and `fine` moves by a single step. */
void handle_nudge(const handle *h, point way, bool fine, moment *m);

#endif
