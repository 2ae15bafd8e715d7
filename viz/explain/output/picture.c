#include "draw/pane.h"
#include "explain/findings/journey.h"
#include "facts.h"
#include "figures.h"
#include "words.h"

#include <string.h>

enum {
    MARGIN = 28,
    GAP = 16,
    ROW_HEIGHT = 23,
    MATRIX_ROW_HEIGHT = 27,
    MOST_FINDINGS = 3
};

/* Report text as markup, with the signs that a terminal may lack. */
static const char *typeset(canvas *c, const char *text)
{
    g_autoptr(GString) signs = g_string_new(text);
    g_string_replace(signs, " deg ", "° ", 0);
    g_string_replace(signs, " -", " −", 0);
    g_string_replace(signs, " −-", " --", 0);
    g_string_replace(signs, "(-", "(−", 0);
    return literal(c, say(c, "%s%s", *text == '-' ? "−" : "", signs->str + (*text == '-')));
}

static void draw_facts(canvas *c, box *rest, fact_list list, double label_width)
{
    for (size_t i = 0; i < list.count && rest->height >= ROW_HEIGHT; i++) {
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
static void draw_matrix(canvas *c, box *rest, const pasted_matrix *m, const reading *r)
{
    const bool turned = r && !r->core.transposed;
    const prj_mat4 matrix = turned ? m->entries.numbers : prj_mat4_transpose(m->entries.numbers);
    const int rows = m->count == 16 || (m->count == 12 && !r && m->columns == 3) ? 4 : 3,
              columns = (int)m->count / rows;
    box area = captioned(c, cut_top(rest, rows * MATRIX_ROW_HEIGHT + 32, GAP),
                         r ? "The matrix, for column vectors" : "The numbers as pasted");
    const box names = cut_left(&area, r ? 24 : 0, 0);
    const double width = (area.width - 16) / columns, height = area.height / rows;
    for (int row = 0; row < rows; row++) {
        const ink which = !r ? INK_TEXT : row < 2 ? INK_CAMERA : INK_DEPTH;
        if (r)
            draw_text(c, (box){names.x, names.y + row * height, names.width, height}, 0, LABEL_SIZE, which,
                      say(c, "$%c$", "xyzw"[row]));
        for (int column = 0; column < columns; column++)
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
static void draw_findings(canvas *c, box *rest, box (*cut)(box *, double, double), const explanation *e, double size)
{
    const GArray *faults = e->found.faults, *notes = e->found.notes;
    const guint count = faults->len + notes->len;
    g_autoptr(GString) markup = g_string_new(count ? "" : "No common fault shows.");
    double lines = (count == 0) + (count > MOST_FINDINGS);
    for (guint i = 0; i < MIN(count, MOST_FINDINGS); i++) {
        g_autofree char *text = i < faults->len ? finding_text(faults, i) : finding_text(notes, i - faults->len);
        const char *line = say(c, "%s%s", i < faults->len ? "@b{Likely fault.} " : "@b{Note.} ", typeset(c, text));
        g_string_append_printf(markup, "%s%s", markup->len ? "\n" : "", line);
        lines += ceil(text_width(c, size, line) / (rest->width - 130)); /* less the margins and a ragged edge */
    }
    if (count > MOST_FINDINGS)
        g_string_append_printf(markup, "\nThe text report has %u more.", count - MOST_FINDINGS);
    box area = cut(rest, 20 + 1.4 * size * lines, 12);
    fill_box(c, area, 6, INK_PANEL, 1);
    area = box_inset(area, GAP, 10);
    const point sign = box_at(cut_left(&area, GAP, 12), 0.5, 0);
    if (faults->len || !notes->len)
        draw_tick_or_cross(c, faults->len == 0, pt(sign.x, sign.y + 0.6 * size), INK_TEXT);
    draw_paragraph(c, area, size, INK_TEXT, markup->str);
}

static void draw_journey(canvas *c, box area, const reading *r, inquiry asked)
{
    box rest = captioned(c, area, "The point");
    draw_marker(
        c,
        pt(area.x + (area.width + text_width(c, SMALL_SIZE, "The point")) / 2 + (double)GAP, (area.y + rest.y) / 2 - 2),
        INK_TEXTURE);
    box outcome = cut_right(&rest, 220, GAP);
    draw_facts(c, &rest, journey_facts(r, asked), 100);
    draw_paragraph(c, outcome, SMALL_SIZE, INK_TEXTURE, typeset(c, journey_verdict(r, asked).text));
}

/* The rivals of an undecided camera, numbered as in the figure; or else the likeliest other readings. */
static void draw_readings(canvas *c, box area, const found_camera *camera)
{
    const reading *rivals[MOST_RIVALS], *others[3];
    const size_t count = find_rivals(camera, rivals), room = (size_t)fmax(0, (area.height - 30) / (2 * ROW_HEIGHT - 3));
    size_t likely;
    other_readings(camera, others, G_N_ELEMENTS(others), &likely);
    g_autoptr(GString) markup = g_string_new(NULL);
    for (size_t i = 0; i < MIN(count > 1 ? count : likely, room); i++) {
        g_string_append(markup, i ? "\n" : "");
        if (count == 1) {
            g_string_append_printf(markup, "• %s", typeset(c, reading_difference(rivals[0], others[i]).text));
            continue;
        }
        const prj_pose pose = rivals[i]->core.pose;
        g_string_append_printf(markup, "@b{%zu. %s}", i + 1, rival_name(rivals[i], rivals, count).text);
        if (poses_differ(rivals, count))
            g_string_append(markup,
                            typeset(c, phrase_of(": eye %s, forward %s, up %s", eye_phrase(rivals[i]).text,
                                                 direction_phrase(pose.forward).text, direction_phrase(pose.up).text)
                                           .text));
    }
    const char *caption = count == 1     ? "It can also be read as"
                          : count > room ? say(c, "The likeliest of %zu readings that the numbers fit", count)
                                         : "The numbers fit each of these";
    if (markup->len)
        draw_paragraph(c, captioned(c, area, caption), SMALL_SIZE, INK_TEXT, markup->str);
}

void explanation_draw(canvas *c, box area, const explanation *e)
{
    const found_camera *camera = first_camera(e);
    box rest = box_inset(area, MARGIN, GAP);
    draw_text(c, cut_top(&rest, 40, 8), 0, HEADING_SIZE + 3, INK_TEXT,
              say(c, "@b{%s}", literal(c, explanation_title(e).text)));
    if (!camera) {
        box middle = box_inset(rest, (rest.width - 720) / 2, 0.1 * rest.height);
        box numbers = box_inset(cut_top(&middle, e->survey.matrices->len == 1 ? 170 : 0, GAP), 100, 0);
        if (e->survey.matrices->len == 1)
            draw_matrix(c, &numbers, first_matrix(e), NULL);
        draw_findings(c, &middle, cut_top, e, PROSE_SIZE);
        return;
    }

    const reading *r = first_reading(camera);
    draw_findings(c, &rest, cut_bottom, e, SMALL_SIZE);
    box words = cut_right(&rest, 470, 2 * GAP);
    if (e->survey.cameras->len > 1)
        words =
            captioned(c, words, say(c, "The first camera%s%s", *camera->name ? ": " : "", literal(c, camera->name)));
    if (camera->matrix)
        draw_matrix(c, &words, camera->matrix, r);
    draw_facts(c, &words, camera_facts(e, camera), 112);
    cut_top(&words, 0, (double)GAP / 2.0);
    draw_readings(c, words, camera);
    if (e->asked.has_point)
        draw_journey(c,
                     cut_bottom(&rest, 38 + (double)(ROW_HEIGHT * (1 + MAX(journey_facts(r, e->asked).count, 4))), 8),
                     r, e->asked);
    draw_figures(c, rest, e);
}
