#include "draw/pane.h"
#include "figures.h"
#include "words.h"

#include <string.h>

enum {
    MARGIN = 28,
    GAP = 16,
    ROW_HEIGHT = 23,
    MATRIX_ROW_HEIGHT = 27
};

/* Report text as markup, with the signs that a terminal may lack. */
static const char *typeset(canvas *c, const char *text)
{
    g_autoptr(GString) signs = g_string_new(text);
    g_string_replace(signs, " deg ", "° ", 0);
    g_string_replace(signs, " -", " −", 0);
    g_string_replace(signs, "(-", "(−", 0);
    return literal(c, say(c, "%s%s", *text == '-' ? "−" : "", signs->str + (*text == '-')));
}

static void draw_facts(canvas *c, box *rest, fact_list list, double label_width)
{
    for (size_t i = 0; i < list.count; i++) {
        box row = {rest->x, rest->y, rest->width, fmin(2 * ROW_HEIGHT, rest->height)};
        draw_paragraph(c, cut_left(&row, label_width, 0), SMALL_SIZE, INK_MUTED, list.facts[i].label);
        cut_top(rest, draw_paragraph(c, row, SMALL_SIZE, INK_TEXT, typeset(c, list.facts[i].text)), 3);
    }
}

static void draw_entry(canvas *c, box cell, float value, ink which)
{
    if (!isfinite(value)) {
        draw_cross(c, box_at(cell, 0.7, 0.5), INK_TEXT);
        return;
    }
    const char *digits =
        say(c, "%s%.*g", value < 0 ? "−" : "", fabsf(value) < 1e-2f || fabsf(value) >= 1e6f ? 3 : 6, fabsf(value));
    draw_text(c, cell, 1, SMALL_SIZE, value == 0 ? INK_MUTED : which, digits);
}

/* As on paper, to multiply column vectors; or as pasted, if there is no reading to say which that is. */
static void draw_matrix(canvas *c, box *rest, const explanation *e)
{
    const prj_reading *r = first_reading(e);
    const prj_mat4 matrix = r && !r->transposed ? e->paste.numbers : prj_mat4_transpose(e->paste.numbers);
    box area = captioned(c, cut_top(rest, 4 * MATRIX_ROW_HEIGHT + 32, GAP),
                         r ? "The matrix, for column vectors" : "The numbers as pasted");
    const box names = cut_left(&area, r ? 24 : 0, 0);
    const double width = (area.width - 16) / 4, height = area.height / 4;
    for (int row = 0; row < 4; row++) {
        const ink which = !r ? INK_TEXT : row < 2 ? INK_CAMERA : INK_DEPTH;
        if (r)
            draw_text(c, (box){names.x, names.y + row * height, names.width, height}, 0, LABEL_SIZE, which,
                      say(c, "$%c$", "xyzw"[row]));
        for (int column = 0; column < 4; column++)
            draw_entry(c, (box){area.x + 2 + column * width, area.y + row * height, width, height},
                       matrix.m[4 * column + row], which);
    }
    for (int edge = 0; edge < 2; edge++) {
        const point top = box_at(area, edge, 0), bottom = box_at(area, edge, 1), inwards = pt(edge ? -7 : 7, 0);
        draw_line(c, top, bottom, HAIRLINE(INK_TEXT));
        draw_line(c, top, moved(top, inwards, 1), HAIRLINE(INK_TEXT));
        draw_line(c, bottom, moved(bottom, inwards, 1), HAIRLINE(INK_TEXT));
    }
}

/* Cuts a banner as tall as its text off the bottom or the top of `rest`. */
static void draw_faults(canvas *c, box *rest, box (*cut)(box *, double, double), const explanation *e, double size)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    double lines = e->faults->len == 0;
    for (guint i = 0; i < e->faults->len; i++) {
        const char *fault = say(c, "@b{Likely fault.} %s", typeset(c, g_array_index(e->faults, finding, i).message));
        g_string_append_printf(markup, "%s%s", i ? "\n" : "", fault);
        lines += ceil(text_width(c, size, fault) / (rest->width - 130)); /* less the margins and a ragged edge */
    }
    box area = cut(rest, 20 + 1.4 * size * lines, 12);
    fill_box(c, area, 6, INK_PANEL, 1);
    area = box_inset(area, GAP, 10);
    const point sign = box_at(cut_left(&area, GAP, 12), 0.5, 0);
    draw_tick_or_cross(c, e->faults->len == 0, pt(sign.x, sign.y + 0.6 * size), INK_TEXT);
    draw_paragraph(c, area, size, INK_TEXT, e->faults->len ? markup->str : "No common fault shows in this matrix.");
}

static void draw_journey(canvas *c, box area, const explanation *e)
{
    box rest = captioned(c, area, "The point");
    draw_marker(c, pt(area.x + text_width(c, SMALL_SIZE, "The point") + (double)GAP, (area.y + rest.y) / 2 - 2),
                INK_TEXTURE);
    box verdict = cut_right(&rest, 250, GAP);
    draw_facts(c, &rest, journey_facts(e), 70);
    draw_paragraph(c, verdict, SMALL_SIZE, INK_TEXTURE, typeset(c, journey_verdict(e).text));
}

static void draw_other_readings(canvas *c, box area, const explanation *e)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    const size_t room = (size_t)fmax(0, (area.height - 30) / (2 * ROW_HEIGHT));
    for (size_t i = 1; i < MIN(likely_readings(e), 1 + room); i++)
        g_string_append_printf(markup, "%s• %s", i > 1 ? "\n" : "",
                               typeset(c, reading_difference(e, &e->analysis.readings[i]).text));
    if (markup->len)
        draw_paragraph(c, captioned(c, area, "It can also be read as"), SMALL_SIZE, INK_TEXT, markup->str);
}

void explanation_draw(canvas *c, box area, const explanation *e)
{
    const prj_reading *r = first_reading(e);
    box rest = box_inset(area, MARGIN, GAP);
    draw_text(c, cut_top(&rest, 40, 8), 0, HEADING_SIZE + 3, INK_TEXT,
              say(c, "@b{%s}", (r ? reading_title(e, r) : no_reading_title(e)).text));
    if (!r) {
        box middle = box_inset(rest, (rest.width - 720) / 2, 0.15 * rest.height);
        box numbers = box_inset(cut_top(&middle, 170, GAP), 100, 0);
        draw_matrix(c, &numbers, e);
        draw_faults(c, &middle, cut_top, e, PROSE_SIZE);
        return;
    }

    draw_faults(c, &rest, cut_bottom, e, SMALL_SIZE);
    box words = cut_right(&rest, 470, 2 * GAP);
    draw_matrix(c, &words, e);
    draw_facts(c, &words, reading_facts(e, r), 112);
    cut_top(&words, 0, (double)GAP / 2.0);
    draw_other_readings(c, words, e);
    if (e->asked.has_point)
        draw_journey(c, cut_bottom(&rest, 38 + (double)(ROW_HEIGHT * (1 + MAX(journey_facts(e).count, 4))), 8), e);
    draw_figures(c, rest, e);
}
