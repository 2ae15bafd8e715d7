/* The main entry points: begin, open a link, draw, and act. */
#include "base/language.h"
#include "browser.h"
#include "drafts.h"
#include "homework.h"
#include "lessons/link.h"
#include "memory.h"
#include "parts.h"
#include "render/texture.h"
#include "surface.h"
#include "visit.h"

static const double tallest_figure = 1.25; /* times its design height, as canvas_begin allows */

EXPORTED(begin) void web_begin(void)
{
    study_begin(&visitor.study);
}

EXPORTED(setDark) void web_set_dark(bool dark)
{
    visitor.study.progress.dark = dark;
}

/* Takes the first of a list, such as "de,fr-CA,en", that there is a translation for. */
EXPORTED(preferLanguage) void web_prefer_language(char *names, bool asked_for)
{
    const char *rest = names;
    bool found = false;
    for (char *name; !found && (name = next_field(&rest, ",")); free(name))
        found = language_choose(name);
    visitor.names_language |= found && asked_for;
    free(names);
}

/* An address that the page wrote itself is `revisited`: the language may have been switched since. */
EXPORTED(open) void web_open(char *link, bool revisited)
{
    const int before = language_chosen();
    AUTO_FREE char *ignored = NULL;
    const moment linked = link_read(*link ? link : NULL, visitor.homework.is_set ? NULL : &ignored);
    if (visitor.homework.is_set)
        homework_open(link);
    else
        study_open(&visitor.study, linked);
    if (revisited)
        language_choose(languages[before].code);
    visitor.names_language |= language_chosen() != before || strstr(link, "lang=");
    drafts_drop(visit_moment());
    visit_clear_notice();
    if (ignored)
        append(&visitor.notice, _("Part of this link was ignored:\n%s"), ignored);
    if (!visitor.homework.is_set && memory_skip_spent())
        append(&visitor.notice, "%s\n", _("That problem has had its check, so this one has new numbers."));
    free(link);
}

/* `width` is in device pixels, and `room` is the height that a wide figure may grow to, in widths. While a control is
 * `moving`, the chrome cannot change. */
EXPORTED(draw) void web_draw(int width, double room, bool stacked, bool moving, bool hurried)
{
    const moment *m = visit_moment();
    const figure_layout layout = stacked ? FIGURE_STACKED : FIGURE_WIDE;
    point size = figure_size(m, layout);
    if (!stacked)
        size.y = floor(CLAMP(room * size.x, size.y, tallest_figure * size.y));
    canvas c = canvas_in_browser(width, size, visitor.study.progress.dark);
    c.hurried = hurried;
    visitor.figure_width = c.page.width;
    page p = {0};
    if (!visitor.homework.is_set || visitor.homework.work) {
        p = page_figure(&c, layout, m, &visitor.offered);
        if (visitor.homework.work)
            pose_as_homework(&c, &p);
        visitor.frozen = p.spent;
        show_step(&c, &p, moving ? NULL : visitor.remark);
    }
    if (!moving && visitor.homework.is_set)
        show_homework_chrome(&c);
    else if (!moving)
        show_course_chrome(&c, &p);
    canvas_end(&c);
}

EXPORTED(drawFigure) void web_draw_figure(int width)
{
    const moment *m = visit_moment();
    canvas c = canvas_in_browser(width, figure_size(m, FIGURE_WIDE), visitor.study.progress.dark);
    page_figure(&c, FIGURE_WIDE, m, &(controls){0});
    canvas_end(&c);
}

/* Returns false for an action that is the course's or the homework's to take. */
static bool act_in_browser(int what, int argument)
{
    const moment *m = visit_moment();
    switch (what) {
    case ACTION_LIST:
    case ACTION_HELP:
    case ACTION_PICTURES:
        browser_open_dialog(what == ACTION_LIST ? "lessons" : what == ACTION_HELP ? "help" : "pictures");
        return true;
    case ACTION_THEME:
        study_act(&visitor.study, ACTION_THEME, 0);
        browser_keep_theme(visitor.study.progress.dark);
        return true;
    case ACTION_LANGUAGE:
        study_act(&visitor.study, ACTION_LANGUAGE, argument);
        visitor.names_language = true;
        browser_keep_language(languages[language_chosen()].code);
        return true;
    case ACTION_CHOOSE_PICTURE:
        browser_choose_picture();
        return true;
    case ACTION_BUILT_IN_PICTURES:
        texture_restore();
        visitor.own_picture = false;
        append(&visitor.notice, "%s", _("The built-in pictures are back."));
        return true;
    case ACTION_SAVE:
        browser_save_figure(returned(printed("projviz-%s-%d.png", m->lesson->name, m->step + 1)), 2 * PAGE_WIDTH);
        return true;
    default:
        return false;
    }
}

static outcome act_in_course(action what, int argument)
{
    const outcome result = study_act(&visitor.study, what, argument);
    if (result.replaced)
        memory_skip_spent();
    if (memory_note_spent() || result.keep_progress)
        browser_keep_progress();
    return result;
}

/* As input.js numbers them. */
typedef enum aftermath {
    SAME_MOMENT,
    OTHER_MOMENT,
    FIELD_REFUSED
} aftermath;

EXPORTED(act) aftermath web_act(int what, int argument)
{
    visit_clear_notice();
    drafts_commit(visit_moment());
    if (act_in_browser(what, argument))
        return SAME_MOMENT;
    /* Homework counts an answer that is not checked, so one that cannot be read is not left behind. */
    if ((what == ACTION_CHECK || visitor.homework.is_set) && drafts_refused(visit_moment()))
        return FIELD_REFUSED;
    const outcome result =
        visitor.homework.is_set ? homework_act(what, argument) : act_in_course((action)what, argument);
    visitor.remark = result.notice;
    if (result.replaced)
        drafts_drop(visit_moment());
    return result.replaced ? OTHER_MOMENT : SAME_MOMENT;
}
