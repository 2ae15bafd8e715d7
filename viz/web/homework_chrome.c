/* What surrounds a problem of the homework: the name, the way through the tasks, and handing in. */
#include "browser.h"
#include "html.h"
#include "parts.h"
#include "visit.h"

static const homework_visit *const here = &visitor.homework;

static const char *rules(canvas *c)
{
    return say(c,
               _("Challenges: %d. Tries at each: %d. After a wrong check, the next try has new numbers. "
                 "Your work stays in this browser: when you have finished, press Hand in, and send the file to your "
                 "teacher."),
               here->set.count, here->set.tries);
}

static const char *welcome_html(canvas *c)
{
    const char *refusal = html_text(c, here->name_refusal);
    if (here->set.count == 0)
        return refusal;
    return say(c,
               "<p>%s</p><form><label for=name>%s</label><p id=name-use class=note>%s</p><div class=buttons>"
               "<input id=name type=text autocomplete=off spellcheck=false aria-describedby='name-use name-why'>"
               "<button class=main>%s</button></div><p id=name-why role=alert>%s</p></form>",
               rules(c), _("Your full name"),
               _("Type it as your teacher knows it. It decides your problems, and brings your work back."), _("Start"),
               refusal);
}

static step_mark mark_of(int task_index)
{
    return work_solved(here->work, task_index)            ? MARK_SOLVED
           : work_tries_left(here->work, task_index) == 0 ? MARK_MISSED
                                                          : MARK_NONE;
}

static const char *tries_left(canvas *c, int task_index)
{
    return say(c, _("Tries left: %d."), work_tries_left(here->work, task_index));
}

static void show_hand_in(canvas *c)
{
    const char *cards = "";
    for (int i = 0; i < here->set.count; i++) {
        const task t = here->set.tasks[i];
        const char *state = mark_of(i) == MARK_SOLVED ? say(c, "✓ %s", _("Solved")) : tries_left(c, i);
        const char *card = say(c, "<span class=number>%d</span> <b>%s</b> <span>%s</span>", i + 1,
                               html_prose(c, _(t.lesson->steps[t.step].title)), state);
        cards = say(c, "%s%s", cards, html_button(c, ACTION_STEP, i, NULL, "", card));
    }
    show_dialog(c, "lessons", _("Hand in"),
                say(c, "<p>%s</p><p>%s</p><div class='cards tasks'>%s</div>",
                    _("Save the file and send it, unchanged, to your teacher. It holds your answers, even those that "
                      "you have not checked. You can go on working, and save it again."),
                    html_button(c, ACTION_SAVE_HAND_IN, 0, NULL, "class=main autofocus", _("Save the file")), cards));
}

static void show_student(canvas *c)
{
    step_mark marks[MOST_TASKS];
    int solved = 0;
    for (int i = 0; i < here->set.count; i++) {
        marks[i] = mark_of(i);
        solved += marks[i] == MARK_SOLVED;
    }
    const bool last = here->task + 1 == here->set.count;
    show_steps(c, marks, here->set.count, here->task, here->task > 0,
               last ? html_button(c, ACTION_LIST, 0, NULL, "class=main", _("Finish"))
                    : html_button(c, ACTION_NEXT, 0, "ArrowRight", "class=main", _("Next →")));
    browser_show("lesson", say(c, "<bdi>%s</bdi> <span class=number>(%s)</span>", html_text(c, here->work->name),
                               say(c, _("%d of %d solved"), solved, here->set.count)));
    show_hand_in(c);
}

static const char *storage_warning(void)
{
    if (!here->work || here->storage == STORAGE_WORKS)
        return "";
    return here->storage == STORAGE_REFUSED
               ? _("This browser refuses to keep your work. Hand in before you close or reload this page.")
               : _("This browser holds work of yours that is damaged, or from another version, and will keep no more. "
                   "Hand in before you close or reload this page.");
}

void show_homework_chrome(canvas *c)
{
    const char *tools = "";
    browser_show("welcome", here->work ? "" : welcome_html(c));
    browser_show("warning", storage_warning());
    if (here->work) {
        show_student(c);
        tools = say(c, "%s%s", html_button(c, ACTION_LIST, 0, "l", "class=main", _("Hand in")),
                    html_button(c, ACTION_CHANGE_STUDENT, 0, NULL, "", _("Change student")));
    } else {
        browser_show("title", _("Homework"));
        browser_show("lesson", _("Homework"));
    }
    show_chrome(c, tools, say(c, "<p>%s</p>", rules(c)));
}

void pose_as_homework(canvas *c, page *p)
{
    const bool more = work_tries_left(here->work, here->task) > 0;
    memset((void *)p->tabs, 0, sizeof p->tabs);
    p->api.parameter = NULL;
    p->can_play = false;
    p->lesson_title = _("Homework");
    if (p->prompt)
        p->prompt = tries_left(c, here->task);
    if (p->spent)
        p->verdict = say(c, "%s @b{%s}", p->verdict, tries_left(c, here->task));
    if (p->right || (p->spent && !more))
        p->check = NULL;
    p->spent |= p->right;
}
