/* A camera and a point's journey as labelled lines, shared by the report and the picture. */
#ifndef VIZ_EXPLAIN_FACTS_H
#define VIZ_EXPLAIN_FACTS_H

#include "explain/explanation.h"

typedef struct fact {
    const char *label;
    char text[200];
} fact;

typedef struct fact_list {
    size_t count;
    fact facts[16];
} fact_list;

/* An undecided camera's leave out what its rivals disagree on. */
fact_list camera_facts(const explanation *e, const found_camera *c);

fact_list journey_facts(const reading *r, inquiry asked);

/* Where the point lands, in a few words. */
phrase journey_end(const reading *r, inquiry asked);

#endif
