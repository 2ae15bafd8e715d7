#include "chrome.h"

#include "base/language.h"
#include "cairo/panel.h"

static void offer(canvas *c, shell *sh, box area, action what, int argument, button_look look, const char *name)
{
    offer_button(c, &sh->offered, (button){area, what, argument}, look, name);
}

static void offer_at_right(canvas *c, shell *sh, box *row, action what, int argument, bool chosen, const char *name)
{
    offer(c, sh, cut_right(row, button_width(c, name) - 4, 4), what, argument, chosen ? BUTTON_CHOSEN : BUTTON_PLAIN,
          name);
}

static void draw_toolbar(canvas *c, shell *sh, box row)
{
    const int next_language = (language_chosen() + 1) % language_count;
    offer_at_right(c, sh, &row, ACTION_HELP, 0, false, _("Help"));
    offer_at_right(c, sh, &row, ACTION_LANGUAGE, next_language, false, language_name(next_language));
    offer_at_right(c, sh, &row, ACTION_THEME, 0, false, sh->study.progress.dark ? _("Light") : _("Dark"));
    offer_at_right(c, sh, &row, ACTION_SAVE, 0, false, _("Save"));
    offer_at_right(c, sh, &row, ACTION_RESET, 0, false, _("Reset"));
    offer_at_right(c, sh, &row, ACTION_LIST, 0, false, _("Lessons"));
    cut_right(&row, 14, 0);

    const moment *m = shell_moment(sh);
    for (int api = API_DIRECT3D; moment_has_api(m) && api >= 0; api--)
        offer_at_right(c, sh, &row, ACTION_API, api, m->values[API] == api,
                       canvas_keep(c, parameter_text(moment_parameter(m, API), api)));
    if (row.width < -8)
        canvas_fault(c, "the toolbar runs into the title");
}

static void draw_footer(canvas *c, shell *sh, box row)
{
    const progress *p = &sh->study.progress;
    const int count = lesson_step_count(course[p->lesson]);
    const bool last = p->step + 1 == count, first = p->lesson == 0 && p->step == 0;
    const char *back = _("← Back");
    offer(c, sh, cut_left(&row, button_width(c, back), 12), ACTION_BACK, 0, first ? BUTTON_DISABLED : BUTTON_PLAIN,
          back);
    for (int i = 0; i < count; i++) {
        const box cell = cut_left(&row, 30, 4);
        offer(c, sh, cell, ACTION_STEP, i, i == p->step ? BUTTON_CHOSEN : BUTTON_PLAIN, say(c, "%d", i + 1));
        if (p->solved[p->lesson][i]) {
            fill_disc(c, box_at(cell, 0.9, 0.1), 9, INK_PAPER, 1);
            draw_tick(c, box_at(cell, 0.9, 0.1), INK_TEXT);
        }
    }
    cut_left(&row, 8, 0);
    const bool at_end = last && p->lesson + 1 == LESSON_COUNT;
    const char *next = at_end ? _("All lessons") : last ? _("Next lesson →") : _("Next →");
    offer(c, sh, cut_left(&row, button_width(c, next), 0), at_end ? ACTION_LIST : ACTION_NEXT, 0, BUTTON_MAIN, next);
}

static void draw_step(canvas *c, shell *sh)
{
    sh->strip.playing = sh->study.playing;
    const layout l = frame_draw_live(c, shell_moment(sh), sh->study.progress.lesson + 1, &sh->offered, &sh->strip);
    draw_toolbar(c, sh, l.toolbar);
    draw_footer(c, sh, l.footer);
}

/* A page of its own, with a way back. Returns the room under its title. */
static box begin_overlay(canvas *c, shell *sh, const char *title)
{
    sh->offered.handle_count = sh->offered.button_count = sh->strip.field_count = 0;
    box rest = box_inset(c->page, 24, 10), row = cut_top(&rest, 32, 8);
    offer_at_right(c, sh, &row, ACTION_CLOSE, 0, false, _("Close (Esc)"));
    if (sh->own_pictures)
        offer_at_right(c, sh, &row, ACTION_BUILT_IN_PICTURES, 0, false, _("Built-in pictures"));
    draw_text(c, row, 0, HEADING_SIZE - 1, INK_TEXT, say(c, "@b{%s}", title));
    draw_line(c, box_at(rest, 0, 0), box_at(rest, 1, 0), HAIRLINE(INK_GRID));
    return rest;
}

static void draw_list(canvas *c, shell *sh)
{
    const int rows = LIST_ROWS;
    const box area = box_inset(begin_overlay(c, sh, _("Lessons")), 0, 10);
    for (int i = 0; i < LESSON_COUNT; i++) {
        const int column = i / rows;
        const point corner = box_at(area, column / 2.0, (double)(i % rows) / rows);
        box card = box_inset((box){corner.x, corner.y, area.width / 2, area.height / rows}, 6, 4);
        offer(c, sh, card, ACTION_LESSON, i, i == sh->list_cursor ? BUTTON_CHOSEN : BUTTON_PLAIN, "");
        draw_text(c, cut_left(&card, 56, 0), 0.5, HEADING_SIZE, INK_MUTED, say(c, "%d", i + 1));

        const char *insight = _(course[i]->insight);
        cut_right(&card, 10, 0);
        card = box_inset(card, 0, (card.height - 30 - paragraph_height(c, card.width, SMALL_SIZE - 1, insight)) / 2);
        box title = cut_top(&card, 30, 0);
        if (progress_lesson_solved(&sh->study.progress, i)) {
            draw_text(c, cut_right(&title, text_width(c, SMALL_SIZE, _("solved")), 0), 0, SMALL_SIZE, INK_TEXT,
                      _("solved"));
            draw_tick(c, box_at(cut_right(&title, 26, 0), 0.5, 0.5), INK_TEXT);
        }
        draw_text(c, title, 0, LABEL_SIZE, INK_TEXT, say(c, "@b{%s}", _(course[i]->title)));
        draw_paragraph(c, card, SMALL_SIZE - 1, INK_MUTED, insight);
    }
}

static void draw_help(canvas *c, shell *sh)
{
    static const char *const keys[][2] = {
        {"←  →", N_("Previous and next step")},
        {N_("Page Up, Page Down"), N_("The same, even while a handle has the keys")},
        {"L", N_("The list of lessons")},
        {N_("Tab"), N_("Go to the next handle, slider or 3D view")},
        {N_("Arrow keys"), N_("Move it; with Shift, by the finest step")},
        {N_("A number"), N_("Type its value, or your answer; or click a field")},
        {N_("Esc"), N_("Cancel, let go, or close a page")},
        {N_("+  −  or the wheel"), N_("Zoom the 3D view; drag it to turn it")},
        {"1  2  3", N_("Make a prediction")},
        {N_("Enter"), N_("Confirm a number, or check your answer")},
        {"N", N_("New numbers for a challenge")},
        {"R", N_("Reset the step")},
        {"K", N_("Play or pause")},
        {N_("Drop a PNG or JPEG"), N_("Use it as the slide and texture, or the sky")},
        {"B", N_("Back to the built-in pictures")},
        {"P", N_("Follow the probe through every space")},
        {"C", N_("The libproj calls behind the step")},
        {"G", N_("The shader, in GLSL or HLSL")},
        {"A", N_("OpenGL, Vulkan or Direct3D terms")},
        {"S", N_("Save the step as a PNG, in this folder")},
        {N_("Ctrl+V"), N_("Explain a pasted 4×4 matrix")},
        {"F,  F11", N_("Full screen")},
        {"T", N_("Light or dark")},
        {"I", N_("Change language")},
        {"M", N_("Transitions on or off")},
        {"H,  F1", N_("This page")},
        {"Q", N_("Quit")},
    };
    box area = box_inset(begin_overlay(c, sh, _("Help")), 12, 24);
    draw_paragraph(c, cut_top(&area, 110, 10), LABEL_SIZE, INK_TEXT, _(course_guide));
    const size_t rows = (G_N_ELEMENTS(keys) + 1) / 2;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const point corner = box_at(area, i < rows ? 0 : 0.58, (double)(i % rows) / (double)rows);
        box row = {corner.x, corner.y, area.width * (i < rows ? 0.57 : 0.42), 34};
        draw_text(c, cut_left(&row, i < rows ? 235 : 80, 10), 0, PROSE_SIZE, INK_TEXT, say(c, "@b{%s}", _(keys[i][0])));
        draw_text(c, row, 0, PROSE_SIZE, INK_TEXT, _(keys[i][1]));
    }
}

/* At the top, or over the fields if it is about one. */
static void draw_notice(canvas *c, const shell *sh)
{
    const char *markup = literal(c, sh->notice);
    const double width = fmin(text_width(c, PROSE_SIZE, markup) + 2, 900);
    const double height = fmin(paragraph_height(c, width, PROSE_SIZE, markup), 150);
    box words = {c->page.x + (c->page.width - width) / 2, c->page.y + 104, width, height};
    for (const field *f = sh->strip.fields; f < sh->strip.fields + sh->strip.field_count; f++)
        if (sh->strip.typing && f->index == sh->strip.index) {
            words.x = fmin(f->area.x + 18, c->page.x + c->page.width - width - 42);
            words.y = f->area.y - height - 16;
        }
    fill_box(c, box_inset(words, -18, -10), 8, INK_TEXT, 0.95);
    draw_paragraph(c, words, PROSE_SIZE, INK_PAPER, markup);
}

void shell_draw(shell *sh, cairo_t *cr, double width, double height, audit *checks)
{
    canvas c = canvas_on_cairo(cr, width, height, frame_design_size(FRAME_PAGE), sh->study.progress.dark);
    c.audit = checks;
    c.hurried = sh->hurried;
    sh->scale = c.scale;
    switch (sh->overlay) {
    case OVERLAY_NONE:
        draw_step(&c, sh);
        break;
    case OVERLAY_LIST:
        draw_list(&c, sh);
        break;
    case OVERLAY_HELP:
        draw_help(&c, sh);
        break;
    case OVERLAY_PASTE:
        explanation_draw(&c, box_inset(begin_overlay(&c, sh, _("What you pasted")), -24, 0), sh->pasted);
        break;
    }
    if (sh->notice)
        draw_notice(&c, sh);
    canvas_end(&c);
}
