#include "panel.h"

#include "draw/formula.h"

static void draw_judgement(canvas *c, box area, bool right, const char *markup)
{
    const point mark = box_at(cut_left(&area, 16, 10), 0.5, 0);
    draw_tick_or_cross(c, right, moved(mark, pt(0, 12), 1), INK_TEXT);
    draw_paragraph(c, area, PROSE_SIZE - 1, INK_TEXT, markup);
}

static void draw_question(canvas *c, box area, const page *p, controls *offered)
{
    for (int i = 0; i < MOST_OPTIONS; i++) {
        const page_option *option = &p->options[i];
        box row = cut_top(&area, 34, 6);
        offer_button(c, offered, (button){row, ACTION_GUESS, i + 1}, option->chosen ? BUTTON_CHOSEN : BUTTON_PLAIN, "");
        draw_text(c, cut_left(&row, 36, 0), 0.5, SMALL_SIZE, INK_MUTED, say(c, "%d", i + 1));
        if (option->right)
            draw_tick(c, box_at(cut_right(&row, 34, 0), 0.5, 0.5), INK_TEXT);
        draw_text(c, row, 0, PROSE_SIZE, INK_TEXT, option->text);
    }
    cut_top(&area, 4, 0);
    if (p->verdict)
        draw_judgement(c, area, p->right, p->verdict);
    else
        draw_paragraph(c, area, SMALL_SIZE, INK_MUTED, p->prompt);
}

static void draw_challenge(canvas *c, box area, const page *p, controls *offered, bool live)
{
    box bottom = cut_bottom(&area, 92, 6);
    if (p->formula)
        draw_formula(c, area, p->formula);
    if (live) {
        box buttons = cut_right(&bottom, 124, 14);
        offer_button(c, offered, (button){cut_bottom(&buttons, 34, 8), ACTION_NEW_NUMBERS, 0}, BUTTON_PLAIN,
                     _("New numbers"));
        offer_button(c, offered, (button){cut_bottom(&buttons, 34, 0), ACTION_CHECK, 0},
                     p->right ? BUTTON_CHOSEN : BUTTON_MAIN, p->check);
    }
    if (p->verdict)
        draw_judgement(c, bottom, p->right, p->verdict);
    else if (live)
        draw_text(c, cut_bottom(&bottom, 76, 0), 0, SMALL_SIZE, INK_MUTED, p->prompt);
}

static void draw_probe(canvas *c, box area, const probe_row rows[PROBE_ROWS])
{
    box heads = cut_top(&area, 22, 0);
    cut_left(&heads, 76, 0);
    for (const char *axis = "xyzw"; *axis; axis++)
        draw_text(c, cut_left(&heads, 96, 0), 1, SMALL_SIZE, INK_MUTED, say(c, "$%c$", *axis));
    const double height = fmin(area.height / (double)PROBE_ROWS, 34);
    for (const probe_row *row = rows; row < rows + PROBE_ROWS; row++) {
        box line = cut_top(&area, height, 0);
        draw_text(c, cut_left(&line, 76, 0), 0, PROSE_SIZE, row->ink, row->space);
        for (int i = 0; i < 4 && row->coordinates[i]; i++)
            draw_text(c, cut_left(&line, 96, 0), 1, PROSE_SIZE, INK_TEXT, row->coordinates[i]);
        if (row->note)
            draw_text(c, line, 1, SMALL_SIZE, INK_MUTED, row->note);
    }
}

static void draw_tabs(canvas *c, box row, const page *p, controls *offered)
{
    for (int i = PANEL_COUNT; i-- > 0;)
        if (p->tabs[i])
            offer_button(c, offered, (button){cut_right(&row, 84, 4), ACTION_PANEL, i},
                         i == p->panel ? BUTTON_CHOSEN : BUTTON_PLAIN, p->tabs[i]);
}

void draw_panel(canvas *c, box area, const page *p, controls *offered, bool live)
{
    fill_box(c, area, 8, INK_PANEL, 1);
    area = box_inset(area, 18, 10);
    if (live && (p->tabs[PANEL_PROBE] || p->tabs[PANEL_CODE]))
        draw_tabs(c, cut_top(&area, 26, 4), p, offered);

    if (p->panel == PANEL_PROBE)
        draw_probe(c, area, p->probe);
    else if (p->code)
        draw_paragraph(c, area, SMALL_SIZE, INK_TEXT, say(c, "@code{%s}", literal(c, p->code)));
    else if (p->is_question)
        draw_question(c, area, p, offered);
    else if (p->is_challenge)
        draw_challenge(c, area, p, offered, live);
    else if (p->formula)
        draw_formula(c, area, p->formula);
}
