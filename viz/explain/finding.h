/* Things worth telling: faults, and notes on what is sound but may surprise. */
#ifndef VIZ_EXPLAIN_FINDING_H
#define VIZ_EXPLAIN_FINDING_H

#include "phrase.h"

typedef struct finding {
    const char *name; /* of its kind: for a fault, as JSON gives it */
    char *message;
    guint repeats; /* how many more of this kind were left out */
} finding;

typedef struct findings {
    GArray *faults, *notes; /* of finding */
    const char *subject;    /* if set, it leads each message that is added */
} findings;

findings findings_new(void);
void findings_clear(findings *list);

/* A long file does not repeat itself: after three of a kind, the rest are counted. */
void add_fault(findings *list, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
void add_note(findings *list, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* With the count of its repeats. */
char *finding_text(const GArray *list, guint index);

#endif
