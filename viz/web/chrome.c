/* What surrounds a step, in the course and in homework alike. */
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

void show_steps(canvas *c, const step_mark *marks, int count, int current, bool can_go_back, const char *onward)
{
    static const char *const classes[] = {"", "class=solved", "class=missed"};
    const char *steps = "";
    for (int i = 0; i < count; i++) {
        const char *name = say(c,
                               marks[i] == MARK_SOLVED   ? _("Step %d of %d, solved")
                               : marks[i] == MARK_MISSED ? _("Step %d of %d, no tries left")
                                                         : _("Step %d of %d"),
                               i + 1, count);
        const char *state = say(c, "aria-label='%s' %s %s", html_text(c, name), classes[marks[i]],
                                i == current ? "aria-current=step" : "");
        steps = say(c, "%s%s", steps, html_button(c, ACTION_STEP, i, NULL, state, say(c, "%d", i + 1)));
    }
    const char *back = html_button(c, ACTION_BACK, 0, "ArrowLeft", can_go_back ? "" : "disabled", _("← Back"));
    browser_show("steps", say(c, "%s<div>%s</div>%s", back, steps, onward));
}

void show_dialog(canvas *c, const char *id, const char *title, const char *body)
{
    browser_show(id, say(c, "<form method=dialog><h2 id=%s-name>%s</h2><button>%s</button></form>%s", id, title,
                         _("Close"), body));
}

static void show_help(canvas *c, const char *guide)
{
    static const struct {
        const char *keys, *use;
        bool course_only;
    } all[] = {
        {"← →", N_("Previous and next step"), false},
        {N_("Tab"), N_("Go to the next handle, slider, number or button"), false},
        {N_("Arrow keys"), N_("Move it; with Shift, by the finest step"), false},
        {N_("Enter"), N_("Confirm a number, or check your answer"), false},
        {N_("Esc"), N_("Cancel, let go, or close a page"), false},
        {"+ −", N_("Zoom the 3D view. So does a pinch, or the wheel once you have clicked the view"), false},
        {"K", N_("Play or pause"), true},
        {"1 2 3", N_("Make a prediction"), true},
        {"N, R", N_("New numbers for a challenge; reset the step"), true},
        {"P, C, G", N_("Follow the probe through every space; the libproj calls behind the step; its shader"), true},
        {"A", N_("OpenGL, Vulkan or Direct3D terms"), true},
        {"L, S", N_("Lessons; save the figure"), true},
        {"O, B", N_("Your own picture; back to the built-in ones"), true},
        {"T, I, H", N_("Light or dark; change language; this page"), false},
    };
    const char *rows = "";
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (!all[i].course_only || !visitor.homework.is_set)
            rows = say(c, "%s<dt>%s<dd>%s", rows, _(all[i].keys), _(all[i].use));
    show_dialog(c, "help", _("Help"), say(c, "%s<dl>%s</dl>", guide, rows));
}

/* It names the next language, in that language. */
static const char *language_button(canvas *c)
{
    const int next = (language_chosen() + 1) % language_count;
    return html_button(c, ACTION_LANGUAGE, next, "i", say(c, "lang=%s", languages[next].code), language_name(next));
}

void show_chrome(canvas *c, const char *tools, const char *guide)
{
    show_inks(c);
    browser_set_language(languages[language_chosen()].code);
    browser_show("tools",
                 say(c, "%s%s%s%s", tools, html_button(c, ACTION_THEME, 0, "t", "", c->dark ? _("Light") : _("Dark")),
                     language_button(c), html_button(c, ACTION_HELP, 0, "h", "", _("Help"))));
    browser_show("notice", html_text(c, visitor.notice));
    show_help(c, guide);
}
