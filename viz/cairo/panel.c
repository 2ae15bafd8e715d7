#include "panel.h"

#include "draw/formula.h"

static const point padding = {18, 10};
static const double option_pitch = 40, mark_width = 26, probe_head = 22, probe_pitch = 26;
static const double reply_size = PROSE_SIZE - 1, reply_line = LINE_PITCH * (PROSE_SIZE - 1);
static const double foot_height = 30, foot_gap = 6, formula_gap = 6;

static void draw_judgement(canvas *c, box area, bool right, const char *markup)
{
    const point mark = box_at(cut_left(&area, mark_width - 10, 10), 0.5, 0);
    draw_tick_or_cross(c, right, moved(mark, pt(0, 12), 1), INK_TEXT);
    draw_paragraph(c, area, reply_size, INK_TEXT, markup);
}

static void draw_question(canvas *c, box area, const page *p, controls *offered)
{
    for (int i = 0; i < MOST_OPTIONS; i++) {
        const page_option *option = &p->options[i];
        box row = cut_top(&area, option_pitch - 6, 6);
        offer_button(c, offered, (button){row, ACTION_GUESS, i + 1}, option->chosen ? BUTTON_CHOSEN : BUTTON_PLAIN, "");
        draw_text(c, cut_left(&row, 36, 0), 0.5, SMALL_SIZE, INK_MUTED, say(c, "%d", i + 1));
        if (option->right)
            draw_tick(c, box_at(cut_right(&row, 34, 0), 0.5, 0.5), INK_TEXT);
        draw_text(c, row, 0, PROSE_SIZE, INK_TEXT, option->text);
    }
    if (p->verdict)
        draw_judgement(c, area, p->right, p->verdict);
    else
        draw_paragraph(c, area, SMALL_SIZE, INK_MUTED, p->prompt);
}

/* The reply has the room that the formula leaves, and at least three lines. */
static void draw_challenge(canvas *c, box area, const page *p, bool live)
{
    if (p->formula) {
        const double height = fmin(formula_extent(c, p->formula).y + 1, area.height - 3 * reply_line - formula_gap);
        const double reply = p->verdict ? paragraph_height(c, area.width - mark_width, reply_size, p->verdict) : 0;
        const double yielded = CLAMP(area.height - reply - formula_gap, 0.82 * height, height);
        draw_formula(c, cut_top(&area, yielded, formula_gap), p->formula);
    }
    if (p->verdict)
        draw_judgement(c, area, p->right, p->verdict);
    else if (live)
        draw_text(c, cut_bottom(&area, reply_line, 0), 0, SMALL_SIZE, INK_MUTED, p->prompt);
}

static void draw_probe(canvas *c, box area, const probe_row rows[PROBE_ROWS])
{
    box heads = cut_top(&area, probe_head, 0);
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

static const char *code_markup(canvas *c, const page *p)
{
    return say(c, "@code{%s}", literal(c, p->code));
}

static void draw_code(canvas *c, box area, const page *p)
{
    const double pitch = LINE_PITCH * (double)SMALL_SIZE;
    if (p->marked_line >= 0)
        fill_box(c, (box){area.x - 8, area.y + p->marked_line * pitch, area.width + 16, pitch}, 4, INK_HIGHLIGHT, 0.4);
    draw_paragraph(c, area, SMALL_SIZE, INK_TEXT, code_markup(c, p));
}

double button_width(canvas *c, const char *markup)
{
    return text_width(c, SMALL_SIZE, markup) + 22;
}

static bool has_tabs(const page *p)
{
    return p->tabs[PANEL_PROBE] || p->tabs[PANEL_CODE] || p->tabs[PANEL_SHADER];
}

static bool has_foot(const page *p, bool live)
{
    return p->code_file || (live && (has_tabs(p) || p->is_challenge));
}

/* The tabs are at the bottom right, which stays under the pointer when another tab needs a panel of another size. */
static void draw_foot(canvas *c, box row, const page *p, controls *offered, bool live)
{
    for (int i = PANEL_COUNT; live && has_tabs(p) && i-- > 0;)
        if (p->tabs[i])
            offer_button(c, offered, (button){cut_right(&row, button_width(c, p->tabs[i]), 4), ACTION_PANEL, i},
                         i == p->panel ? BUTTON_CHOSEN : BUTTON_PLAIN, p->tabs[i]);
    if (p->code_file) {
        draw_text(c, row, 0, SMALL_SIZE - 1, INK_MUTED, literal(c, p->code_file));
    } else if (p->is_challenge) {
        offer_button(c, offered, (button){cut_left(&row, fmax(button_width(c, p->check), 116), 8), ACTION_CHECK, 0},
                     p->right ? BUTTON_CHOSEN : BUTTON_MAIN, p->check);
        const char *again = _("New numbers");
        offer_button(c, offered, (button){cut_left(&row, button_width(c, again), 0), ACTION_NEW_NUMBERS, 0},
                     BUTTON_PLAIN, again);
    }
}

/* As panel_size, within the padding and above the foot. */
static point content_size(canvas *c, double widest, const page *p, bool live)
{
    if (p->panel == PANEL_PROBE)
        return pt(widest, probe_head + (double)PROBE_ROWS * probe_pitch);
    if (p->code)
        return pt(widest, paragraph_height(c, widest, SMALL_SIZE, code_markup(c, p)));
    const double reply = p->verdict ? paragraph_height(c, widest - mark_width, reply_size, p->verdict) : 0;
    if (p->is_question)
        return pt(widest, (double)MOST_OPTIONS * option_pitch + fmax(reply, reply_line));
    const point formula = p->formula ? formula_extent(c, p->formula) : pt(0, 0);
    if (p->is_challenge) /* a mistake can get a longer reply than any that was measured */
        return pt(widest, formula.y + formula_gap + fmax(reply, 4 * reply_line));

    double tabs = 0;
    for (int i = 0; live && i < PANEL_COUNT; i++)
        tabs += p->tabs[i] ? button_width(c, p->tabs[i]) + 4 : 0;
    return pt(fmin(fmax(1.06 * formula.x, tabs), widest), formula.y + 8);
}

point panel_size(canvas *c, double widest, const page *p, bool live)
{
    const point size = moved(content_size(c, widest - 2 * padding.x, p, live), padding, 2);
    return pt(size.x, size.y + (has_foot(p, live) ? foot_height + foot_gap : 0));
}

void draw_panel(canvas *c, box area, const page *p, controls *offered, bool live)
{
    fill_box(c, area, 8, INK_PANEL, 1);
    area = box_inset(area, padding.x, padding.y);
    if (has_foot(p, live))
        draw_foot(c, cut_bottom(&area, foot_height, foot_gap), p, offered, live);

    if (p->panel == PANEL_PROBE)
        draw_probe(c, area, p->probe);
    else if (p->code)
        draw_code(c, area, p);
    else if (p->is_question)
        draw_question(c, area, p, offered);
    else if (p->is_challenge)
        draw_challenge(c, area, p, live);
    else if (p->formula)
        draw_formula(c, area, p->formula);
}
