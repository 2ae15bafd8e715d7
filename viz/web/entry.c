/* What page.js calls. Texts given to the module are its to free, and those it returns last until the next. */
#include "browser.h"
#include "lessons/link.h"
#include "parts.h"
#include "surface.h"

#define EXPORTED(name) __attribute__((export_name(#name)))

/* page.js: what only a browser can do for an action. */
IMPORTED(page, openDialog) void browser_open_dialog(const char *id);
IMPORTED(page, saveFigure) void browser_save_figure(const char *file_name, int width);
IMPORTED(page, keepProgress) void browser_keep_progress(bool theme_chosen);

static study student;
static controls offered;
static drag held;
static double figure_width;
static char *notice;

static void clear_notice(void)
{
    free(notice);
    notice = NULL;
}

static const char *returned(char *text)
{
    static char *last;
    free(last);
    return last = text;
}

EXPORTED(allocate) char *web_allocate(size_t size)
{
    return NEW_ZEROED(char, size);
}

EXPORTED(begin) void web_begin(void)
{
    study_begin(&student);
}

EXPORTED(setDark) void web_set_dark(bool dark)
{
    student.progress.dark = dark;
}

EXPORTED(isDark) bool web_is_dark(void)
{
    return student.progress.dark;
}

/* ---- The address and the store */

EXPORTED(open) void web_open(char *link)
{
    AUTO_FREE char *ignored = NULL;
    study_open(&student, link_read(*link ? link : NULL, &ignored));
    clear_notice();
    if (ignored)
        append(&notice, _("Part of this link was ignored:\n%s"), ignored);
    free(link);
}

EXPORTED(link) const char *web_link(void)
{
    return returned(link_of(study_moment(&student)));
}

/* A line for each lesson that has a solved challenge: "ramp=middle;half;". */
EXPORTED(solved) const char *web_solved(void)
{
    char *lines = NEW_ZEROED(char, 1);
    for (int i = 0; i < LESSON_COUNT; i++) {
        AUTO_FREE char *names = progress_solved_names(&student.progress, i);
        if (*names)
            append(&lines, "%s=%s\n", course[i]->name, names);
    }
    return returned(lines);
}

EXPORTED(addSolved) void web_add_solved(char *lines)
{
    const char *rest = lines;
    for (char *line; (line = next_field(&rest, "\n")); free(line)) {
        const char *names = line;
        AUTO_FREE char *name = next_field(&names, "=");
        const int index = name ? course_find(name, NULL) : -1;
        if (index >= 0)
            progress_add_solved(&student.progress, index, names);
    }
    free(lines);
}

EXPORTED(warnUnsaved) void web_warn_unsaved(bool refused)
{
    append(&notice, "%s\n",
           refused
               ? _("Your progress will not be saved: this browser refuses to store it.")
               : _("Your progress will not be saved: what this browser holds is damaged, or from a newer version."));
}

/* ---- Drawing */

/* `width` is in device pixels. While a control is `moving`, the chrome cannot change. */
EXPORTED(draw) void web_draw(int width, bool stacked, bool moving, bool hurried)
{
    const moment *m = study_moment(&student);
    const figure_layout layout = stacked ? FIGURE_STACKED : FIGURE_WIDE;
    canvas c = canvas_in_browser(width, figure_size(m, layout), student.progress.dark);
    c.hurried = hurried;
    figure_width = c.page.width;
    const page p = page_figure(&c, layout, m, &offered);
    show_step(&c, &p, &offered);
    if (!moving)
        show_chrome(&c, &p, &student.progress, notice);
    canvas_end(&c);
}

EXPORTED(drawFigure) void web_draw_figure(int width)
{
    const moment *m = study_moment(&student);
    canvas c = canvas_in_browser(width, figure_size(m, FIGURE_WIDE), student.progress.dark);
    page_figure(&c, FIGURE_WIDE, m, &(controls){0});
    canvas_end(&c);
}

/* ---- Input */

/* Returns whether another moment has taken this one's place. */
EXPORTED(act) bool web_act(action what, int argument)
{
    const moment *m = study_moment(&student);
    clear_notice();
    if (what == ACTION_LIST || what == ACTION_HELP)
        browser_open_dialog(what == ACTION_LIST ? "lessons" : "help");
    if (what == ACTION_SAVE)
        browser_save_figure(returned(printed("projviz-%s-%d.png", m->lesson->name, m->step + 1)), 2 * PAGE_WIDTH);
    const outcome result = study_act(&student, what, argument);
    if (result.keep_progress)
        browser_keep_progress(what == ACTION_THEME);
    return result.replaced;
}

EXPORTED(choose) void web_choose(int index, int choice)
{
    moment_move(study_moment(&student), index, choice);
}

/* A screen reader moves a slider by a fraction that can round to nothing, so without a pointer it `must_move`. */
EXPORTED(slide) void web_slide(int index, double fraction, bool must_move)
{
    moment *m = study_moment(&student);
    const double before = m->values[index], wanted = parameter_at(moment_parameter(m, index), fraction);
    moment_move(m, index, wanted);
    if (must_move && m->values[index] == before)
        parameter_nudge(m, index, copysign(1, wanted - before), true);
}

/* An arrow key on a parameter's slider, which may be that of a handle. */
EXPORTED(nudge) void web_nudge(int index, int handle_index, double right, double down, bool fine)
{
    if (handle_index >= 0 && handle_index < offered.handle_count)
        handle_nudge(&offered.handles[handle_index], pt(right, down), fine, study_moment(&student));
    else
        parameter_nudge(study_moment(&student), index, right - down, fine);
}

/* Places are in widths of the figure. Takes the nearest handle, and returns its index or -1. */
EXPORTED(grab) int web_grab(double x, double y)
{
    const point at = {x * figure_width, y * figure_width};
    const int nearest = handle_within(&offered, at, INFINITY);
    if (nearest >= 0)
        held = drag_begin(&offered.handles[nearest], at, study_moment(&student));
    return nearest;
}

EXPORTED(drag) void web_drag(double x, double y)
{
    drag_to(&held, pt(x * figure_width, y * figure_width), study_moment(&student));
}
