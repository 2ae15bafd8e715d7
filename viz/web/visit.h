/* What the files of entry points share. Texts given to the module are its to free, and those it returns last until the
 * next. */
#ifndef WEB_VISIT_H
#define WEB_VISIT_H

#include "homework/work.h"
#include "lessons/study.h"

#define EXPORTED(name) __attribute__((export_name(#name)))

typedef enum storage_state {
    STORAGE_WORKS,
    STORAGE_REFUSED,
    STORAGE_UNREADABLE /* what it holds is damaged or newer, and is left as it is */
} storage_state;

typedef struct homework_visit {
    bool is_set; /* or else the page is the course */
    assignment set;
    work *work;         /* NULL until a name is given */
    char *name_refusal; /* plain text, or NULL */
    int task;
    storage_state storage;
} homework_visit;

typedef struct visit {
    study study;
    homework_visit homework;
    controls offered;    /* by the last frame */
    bool frozen;         /* its controls no longer move */
    double figure_width; /* in design units */
    char *notice;        /* plain text, until the next action; or NULL */
    const char *remark;  /* the same, beside Check */
    bool names_language; /* it was asked for, so the address holds it */
    bool own_picture;
} visit;

extern visit visitor;

moment *visit_moment(void);
void visit_clear_notice(void);

/* Takes a text from malloc, for an entry point to return. */
const char *returned(char *text);

#endif
