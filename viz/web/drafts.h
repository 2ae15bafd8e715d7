/* What is typed in a parameter's field, and is not yet its value. A draft lapses if something else moves the value. */
#ifndef WEB_DRAFTS_H
#define WEB_DRAFTS_H

#include "stage/moment.h"

typedef struct draft {
    double typed_over;
    char *text;
    bool refused;
} draft;

/* NULL if there is none. */
const draft *draft_of(int index, double value);

/* Takes `text`, from malloc. NULL drops the draft. */
void draft_edit(const moment *m, int index, char *text);
void drafts_drop(const moment *m);

/* Makes each draft a value, or marks it as refused. Returns whether there was any to try. */
bool drafts_commit(moment *m);
bool drafts_refused(const moment *m);

#endif
