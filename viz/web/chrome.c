#include "base/language.h"
#include "browser.h"
#include "html.h"
#include "parts.h"
#include "visit.h"

static void show_inks(canvas *c)
{
    const char *css = c->dark ? "color-scheme:dark" : "color-scheme:light";
    for (ink i = 0; i < INK_COUNT; i++)
        css = say(c, "%s;--%s:#%06x", css, ink_name(i), theme_colour(c->dark, i));
    browser_show("inks", say(c, ":root{%s}", css));
}

static void show_steps(canvas *c, const progress *done)
{
    const int count = lesson_step_count(course[done->lesson]);
    const bool first = done->lesson == 0 && done->step == 0, last = done->step + 1 == count;
    const char *steps = "";
    for (int i = 0; i < count; i++) {
        const bool solved = done->solved[done->lesson][i];
        const char *name = say(c, solved ? _("Step %d of %d, solved") : _("Step %d of %d"), i + 1, count);
        const char *state = say(c, "aria-label='%s' %s %s", html_text(c, name), solved ? "class=solved" : "",
                                i == done->step ? "aria-current=step" : "");
        steps = say(c, "%s%s", steps, html_button(c, ACTION_STEP, i, NULL, state, say(c, "%d", i + 1)));
    }
    const char *back = html_button(c, ACTION_BACK, 0, "ArrowLeft", first ? "disabled" : "", _("← Back"));
    const char *next =
        last && done->lesson + 1 == LESSON_COUNT
            ? html_button(c, ACTION_LIST, 0, NULL, "class=main", _("All lessons"))
            : html_button(c, ACTION_NEXT, 0, "ArrowRight", "class=main", last ? _("Next lesson →") : _("Next →"));
    browser_show("steps", say(c, "%s<div>%s</div>%s", back, steps, next));
}

static void show_dialog(canvas *c, const char *id, const char *title, const char *body)
{
    browser_show(id, say(c, "<form method=dialog><h2 id=%s-name>%s</h2><button>%s</button></form>%s", id, title,
                         _("Close"), body));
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

static void show_help(canvas *c)
{
    static const char *const keys[][2] = {
        {"← →", N_("Previous and next step")},
        {N_("Tab"), N_("Go to the next handle, slider, number or button")},
        {N_("Arrow keys"), N_("Move it; with Shift, by the finest step")},
        {N_("Esc"), N_("Let go of it, or close a page")},
        {"1 2 3", N_("Make a prediction")},
        {N_("Enter"), N_("Check your answer to a challenge")},
        {"N, R", N_("New numbers for a challenge; reset the step")},
        {"+ −", N_("Zoom the 3D view. So does a pinch, or the wheel once you have clicked the view")},
        {"K", N_("Play or pause")},
        {"P, C, G", N_("Follow the probe through every space; the libproj calls behind the step; its shader")},
        {"A", N_("OpenGL, Vulkan or Direct3D terms")},
        {"L, S, I, T, H", N_("Lessons; save the figure; your own picture; light or dark; this page")},
    };
    const char *rows = "";
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        rows = say(c, "%s<dt>%s<dd>%s", rows, _(keys[i][0]), _(keys[i][1]));
    const char *sharing = _("The address holds the step and its settings, so you can send it to someone who has this "
                            "page. Your progress stays in this browser.");
    show_dialog(c, "help", _("Help"),
                say(c, "<p>%s</p><p>%s</p><dl>%s</dl>", html_prose(c, _(course_guide)), sharing, rows));
}

static void show_pictures(canvas *c)
{
    const char *uses = _("Choose a PNG or JPEG, or drop one on the page. It becomes the slide and the texture; a panorama "
                         "twice as wide as high becomes the sky. It stays on your device, until you leave the page.");
    show_dialog(c, "pictures", _("Your own picture"),
                say(c, "<p>%s</p><div class=buttons>%s%s</div>", uses,
                    html_button(c, ACTION_CHOOSE_PICTURE, 0, NULL, "class=main autofocus", _("Choose a file")),
                    html_button(c, ACTION_BUILT_IN_PICTURES, 0, "b", visitor.own_picture ? "" : "disabled",
                                _("Back to the built-in pictures"))));
}

/* It names the next language, in that language. */
static const char *language_button(canvas *c)
{
    const int next = (language_chosen() + 1) % language_count;
    return html_button(c, ACTION_LANGUAGE, next, "i", say(c, "lang=%s", languages[next].code), language_name(next));
}

void show_chrome(canvas *c, const page *p)
{
    const progress *done = &visitor.study.progress;
    show_inks(c);
    browser_set_language(languages[language_chosen()].code);
    browser_show("lesson", say(c, "<span class=number>%d</span> %s", done->lesson + 1, html_prose(c, p->lesson_title)));
    browser_show("tools", say(c, "%s%s%s%s%s%s%s", html_button(c, ACTION_LIST, 0, "l", "", _("Lessons")),
                              html_button(c, ACTION_RESET, 0, "r", "", _("Reset")),
                              html_button(c, ACTION_SAVE, 0, "s", "", _("Save")), html_button(c, ACTION_PICTURES, 0, "o", "", _("Picture")),
                              html_button(c, ACTION_THEME, 0, "t", "", done->dark ? _("Light") : _("Dark")),
                              language_button(c), html_button(c, ACTION_HELP, 0, "h", "", _("Help"))));
    browser_show("notice", html_text(c, visitor.notice));
    show_steps(c, done);
    show_lessons(c, done);
    show_pictures(c);
    show_help(c);
}
