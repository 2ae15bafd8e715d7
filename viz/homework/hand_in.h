/* The file that a student hands in, which docs/teaching.md describes. It holds answers, and never verdicts. */
#ifndef HOMEWORK_HAND_IN_H
#define HOMEWORK_HAND_IN_H

#include "work.h"

#define HAND_IN_OPENING "projviz-homework"

typedef enum hand_in_fault {
    HAND_IN_WHOLE,
    HAND_IN_FOREIGN,
    HAND_IN_NEWER,
    HAND_IN_DAMAGED
} hand_in_fault;

typedef struct hand_in {
    hand_in_fault fault;
    char *why_not; /* one line of English, if there is a fault */
    char *name;    /* if it could be read, even from a damaged file */
    work *work;    /* if there is no fault */
} hand_in;

/* All of the work, with any answer that is set but not yet checked. The caller frees it. */
char *hand_in_text(const work *w);

/* Each hand-in of a text; at least one, which may be a fault. The caller frees the array, and
 * clears each. */
hand_in *hand_ins_read(const char *text, fold_function *fold, size_t *count);
void hand_in_clear(hand_in *read);

#endif
