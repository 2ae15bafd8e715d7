/* What surrounds a step of the course: the way through it, the list of lessons, and a reader's own picture. */
#include "browser.h"
#include "html.h"
#include "parts.h"
#include "visit.h"

static void show_lesson_steps(canvas *c, const progress *done)
{
    const int count = lesson_step_count(course[done->lesson]);
    const bool last = done->step + 1 == count;
    step_mark marks[MOST_STEPS];
    for (int i = 0; i < count; i++)
        marks[i] = done->solved[done->lesson][i] ? MARK_SOLVED : MARK_NONE;
    show_steps(
        c, marks, count, done->step, done->lesson > 0 || done->step > 0,
        last && done->lesson + 1 == LESSON_COUNT
            ? html_button(c, ACTION_LIST, 0, NULL, "class=main", _("All lessons"))
            : html_button(c, ACTION_NEXT, 0, "ArrowRight", "class=main", last ? _("Next lesson →") : _("Next →")));
}

static void show_lessons(canvas *c, const progress *done)
{
    const char *cards = "";
    for (int i = 0; i < LESSON_COUNT; i++) {
        const char *mark = progress_lesson_solved(done, i) ? say(c, "<i>✓ %s</i>", _("solved")) : "";
        const char *card = say(c, "<span class=number>%d</span> <b>%s %s</b> <span>%s</span>", i + 1,
                               html_prose(c, _(course[i]->title)), mark, html_prose(c, _(course[i]->insight)));
        const char *state = i == done->lesson ? "aria-current=page autofocus" : "";
        cards = say(c, "%s%s", cards, html_button(c, ACTION_LESSON, i, NULL, state, card));
    }
    show_dialog(c, "lessons", _("Lessons"), say(c, "<div class=cards>%s</div>", cards));
}

static void show_pictures(canvas *c)
{
    const char *uses =
        _("Choose a PNG or JPEG, or drop one on the page. It becomes the slide and the texture; a panorama "
          "twice as wide as high becomes the sky. It stays on your device, until you leave the page.");
    show_dialog(c, "pictures", _("Your own picture"),
                say(c, "<p>%s</p><div class=buttons>%s%s</div>", uses,
                    html_button(c, ACTION_CHOOSE_PICTURE, 0, NULL, "class=main autofocus", _("Choose a file")),
                    html_button(c, ACTION_BUILT_IN_PICTURES, 0, "b", visitor.own_picture ? "" : "disabled",
                                _("Back to the built-in pictures"))));
}

void show_course_chrome(canvas *c, const page *p)
{
    const progress *done = &visitor.study.progress;
    browser_show("lesson", say(c, "<span class=number>%d</span> %s", done->lesson + 1, html_prose(c, p->lesson_title)));
    show_lesson_steps(c, done);
    show_lessons(c, done);
    show_pictures(c);
    const char *tools =
        say(c, "%s%s%s%s", html_button(c, ACTION_LIST, 0, "l", "", _("Lessons")),
            html_button(c, ACTION_RESET, 0, "r", "", _("Reset")), html_button(c, ACTION_SAVE, 0, "s", "", _("Save")),
            html_button(c, ACTION_PICTURES, 0, "o", "", _("Picture")));
    const char *sharing = _("The address holds the step and its settings, so you can send it to someone who has this "
                            "page. Your progress stays in this browser.");
    show_chrome(c, tools, say(c, "<p>%s</p><p>%s</p>", html_prose(c, _(course_guide)), sharing));
}
