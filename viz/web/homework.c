#include "homework.h"

#include "browser.h"
#include "drafts.h"
#include "homework/hand_in.h"
#include "parts.h"
#include "visit.h"

static homework_visit *const here = &visitor.homework;
static char *known; /* the stored text that this tab last read or wrote */
static char *saved; /* the hand-in as it was last downloaded, or as this visit began */

/* Where a student's work is stored; or, for the key "", who is at this tab. The caller frees it. */
static char *place_of(const char *key)
{
    AUTO_FREE char *list = assignment_list(&here->set);
    return printed("projviz-homework/%s/%s/%d/%s", list, here->set.edition, here->set.tries, key);
}

/* Takes up what is stored, if an earlier visit or another tab has put something new there. */
static void take_stored(void)
{
    AUTO_FREE char *place = place_of(here->work->key);
    char *stored = browser_stored(place, false);
    const bool news = stored && (!known || strcmp(stored, known) != 0);
    free(known);
    known = stored;
    if (!news)
        return;
    size_t count;
    AUTO_FREE hand_in *read = hand_ins_read(stored, browser_fold, &count);
    here->storage = read->fault ? STORAGE_UNREADABLE : STORAGE_WORKS;
    if (!read->fault) {
        work_free(here->work);
        here->work = read->work;
        read->work = NULL;
    }
    while (count > 0)
        hand_in_clear(&read[--count]);
}

EXPORTED(keepWork) void web_keep_work(void)
{
    if (!here->work)
        return;
    take_stored();
    if (here->storage == STORAGE_UNREADABLE)
        return;
    AUTO_FREE char *place = place_of(here->work->key), *text = hand_in_text(here->work);
    if (known && strcmp(known, text) == 0) /* to write it again could undo what another tab is writing */
        return;
    here->storage = browser_store(place, text, false) ? STORAGE_WORKS : STORAGE_REFUSED;
    if (here->storage == STORAGE_WORKS) {
        free(known);
        known = printed("%s", text);
    }
}

/* Whether leaving the page would lose answers. */
EXPORTED(workAtRisk) bool web_work_at_risk(void)
{
    AUTO_FREE char *text = here->work ? hand_in_text(here->work) : NULL;
    return text && here->storage != STORAGE_WORKS && strcmp(text, saved) != 0;
}

static void note_saved(void)
{
    free(saved);
    saved = hand_in_text(here->work);
}

static void change_student(work *next)
{
    AUTO_FREE char *place = place_of("");
    browser_store(place, next ? next->name : "", true);
    work_free(here->work);
    here->work = next;
    free(known);
    known = NULL;
    here->storage = STORAGE_WORKS;
    drafts_drop(visit_moment());
}

/* Returns whether the name can be used. */
EXPORTED(beginWork) bool web_begin_work(char *name)
{
    free(here->name_refusal);
    here->name_refusal = NULL;
    work *next = work_begin(&here->set, name, browser_fold, &here->name_refusal);
    free(name);
    if (!next)
        return false;
    char *as_typed_now = printed("%s", next->name);
    change_student(next);
    take_stored();
    free(here->work->name);
    here->work->name = as_typed_now;
    here->task = 0;
    note_saved();
    web_keep_work();
    return true;
}

/* A reload goes on with the same student. A new tab, perhaps another person's, asks for the name. */
EXPORTED(setHomework) void web_set_homework(char *list, char *edition, int tries)
{
    if (!assignment_read(&here->set, list, edition, tries, &here->name_refusal))
        here->set.count = 0;
    here->is_set = true;
    free(list);
    free(edition);
    AUTO_FREE char *place = place_of("");
    char *name = browser_stored(place, true);
    if (name && *name)
        web_begin_work(name);
    else
        free(name);
}

void homework_open(const char *link)
{
    here->task = (int)CLAMP(strtol(link + (*link == '#'), NULL, 10), 1, MAX(here->set.count, 1)) - 1;
}

static outcome go_to(int task_index)
{
    if (task_index < 0 || task_index >= here->set.count)
        return (outcome){0};
    here->task = task_index;
    return (outcome){.replaced = true};
}

static void save_hand_in(void)
{
    AUTO_FREE char *file_name = printed("%s.txt", here->work->name);
    note_saved();
    browser_save_text(file_name, saved);
    append(&visitor.notice, "%s", _("Your file is among your downloads. Send it to your teacher."));
}

outcome homework_act(int what, int argument)
{
    if (!here->work)
        return (outcome){0};
    web_keep_work();
    moment *m = visit_moment();
    switch (what) {
    case ACTION_BACK:
    case ACTION_NEXT:
        return go_to(here->task + (what == ACTION_NEXT ? 1 : -1));
    case ACTION_STEP:
        return go_to(argument);
    case ACTION_CHECK:
        if (moment_has_blank(m) && !moment_is_spent(m))
            return (outcome){.notice = _("Type your answer first.")};
        return (outcome){.replaced = work_check(here->work, here->task)};
    case ACTION_ZOOM: /* as the course would */
        study_open(&visitor.study, *m);
        study_act(&visitor.study, ACTION_ZOOM, argument);
        *m = *study_moment(&visitor.study);
        return (outcome){0};
    case ACTION_SAVE_HAND_IN:
        save_hand_in();
        return (outcome){0};
    case ACTION_CHANGE_STUDENT:
        if (web_work_at_risk() && !browser_confirm(_("Your answers are not saved, and will be lost. Go on?")))
            return (outcome){0};
        change_student(NULL);
        return go_to(0);
    default:
        return (outcome){0};
    }
}
