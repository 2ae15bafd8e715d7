#include "drafts.h"

static draft drafts[MOST_PARAMETERS];

const draft *draft_of(int index, double value)
{
    if (drafts[index].typed_over != value) {
        free(drafts[index].text);
        drafts[index].text = NULL;
    }
    return drafts[index].text ? &drafts[index] : NULL;
}

void draft_edit(const moment *m, int index, char *text)
{
    free(drafts[index].text);
    drafts[index] = (draft){.typed_over = m->values[index]};
    drafts[index].text = text;
}

void drafts_drop(const moment *m)
{
    for (int i = 0; i < MOST_PARAMETERS; i++)
        draft_edit(m, i, NULL);
}

bool drafts_commit(moment *m)
{
    bool tried = false;
    for (int i = 0; i < MOST_PARAMETERS; i++) {
        if (!draft_of(i, m->values[i]) || drafts[i].refused)
            continue;
        tried = true;
        if (moment_type(m, i, drafts[i].text, NULL))
            draft_edit(m, i, NULL);
        else
            drafts[i].refused = true;
    }
    return tried;
}

bool drafts_refused(const moment *m)
{
    for (int i = 0; i < MOST_PARAMETERS; i++)
        if (draft_of(i, m->values[i]) && drafts[i].refused)
            return true;
    return false;
}
