/* What the files of entry points share. Texts given to the module are its to free, and those it returns last until the
 * next. */
#ifndef WEB_VISIT_H
#define WEB_VISIT_H

#include "lessons/study.h"

#define EXPORTED(name) __attribute__((export_name(#name)))

typedef struct visit {
    study study;
    controls offered;    /* by the last frame */
    double figure_width; /* in design units */
    char *notice;        /* plain text, until the next action; or NULL */
    bool names_language; /* it was asked for, so the address holds it */
    bool own_picture;
} visit;

extern visit visitor;

moment *visit_moment(void);
void visit_clear_notice(void);

/* Takes a text from malloc, for an entry point to return. */
const char *returned(char *text);

#endif
