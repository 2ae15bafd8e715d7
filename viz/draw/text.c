#include "text.h"

typedef struct run_list {
    canvas *c;
    double size;
    text_run *runs;
    size_t count;
} run_list;

static void add_runs(run_list *list, const markup_node *node, text_run style)
{
    for (; node; node = node->next) {
        text_run run = style;
        if (node->kind == MARKUP_INK) {
            run.rgb = theme_colour(list->c->dark, node->ink);
        } else if (node->kind == MARKUP_BOLD) {
            run.bold = true;
        } else if (node->kind == MARKUP_CODE) {
            run.face = FACE_CODE;
            run.scale = 0.94;
        } else if (node->kind == MARKUP_MATH) {
            run.face = FACE_MATH;
            run.scale = round(118 * list->c->math_scale) / 100;
        } else if (node->kind == MARKUP_SUBSCRIPT || node->kind == MARKUP_SUPERSCRIPT) {
            run.scale = fmax(0.75, 0.875 * list->c->least_text_size / list->size);
            run.rise = (node->kind == MARKUP_SUPERSCRIPT ? 0.4 : -0.2) * list->size;
        } else if (node->length > 0) {
            run.text = node->text;
            run.length = node->length;
            run.italic = node->kind == MARKUP_LETTER;
            APPEND(list->runs, list->count, run);
        }
        add_runs(list, node->first, run);
    }
}

typedef struct set_text {
    typeset_text *glyphs;
    text_extent extent;
} set_text;

static set_text lay_out(canvas *c, double size, ink which, const char *markup, overflow beyond, double width)
{
    run_list list = {c, size, NEW(text_run, 1), 0};
    add_runs(&list, parse_prose(c, markup), (text_run){.scale = 1, .rgb = theme_colour(c->dark, which)});
    const text_block block = {canvas_keep(c, list.runs), list.count, FACE_PROSE, size, beyond, width};
    set_text text;
    text.glyphs = c->operations->set_text(c->device, &block, &text.extent);
    return text;
}

double legible_size(const canvas *c, double size)
{
    return fmax(size, c->least_text_size);
}

double text_width(canvas *c, double size, const char *markup)
{
    return lay_out(c, legible_size(c, size), INK_TEXT, markup, OVERFLOW_SHOWS, 0).extent.width;
}

double paragraph_height(canvas *c, double width, double size, const char *markup)
{
    size = legible_size(c, size);
    return LINE_PITCH * size * lay_out(c, size, INK_TEXT, markup, OVERFLOW_WRAPS, width).extent.lines;
}

static void show_in_box(canvas *c, set_text text, box area, double align, double size)
{
    const point start = {area.x + align * (area.width - text.extent.width), area.y + area.height / 2 + 0.35 * size};
    c->operations->show_text(c->device, text.glyphs, start, 1.3 * size);
}

void draw_text(canvas *c, box area, double align, double size, ink which, const char *markup)
{
    size = legible_size(c, size);
    set_text text = lay_out(c, size, which, markup, OVERFLOW_SHOWS, 0);
    if (text.extent.width > area.width + 0.5) {
        canvas_fault(c, "text is wider than its box: %s", markup);
        text = lay_out(c, size, which, markup, OVERFLOW_IS_CUT, fmax(area.width, 1));
    }
    show_in_box(c, text, area, align, size);
}

double draw_paragraph(canvas *c, box area, double size, ink which, const char *markup)
{
    for (int shrink = 0;; shrink++) {
        const double used_size = legible_size(c, size - shrink), pitch = LINE_PITCH * used_size;
        const set_text text = lay_out(c, used_size, which, markup, OVERFLOW_WRAPS, area.width);
        const double height = pitch * text.extent.lines;
        if (height > area.height + 0.5 && shrink < 4)
            continue;
        if (shrink > 1 || height > area.height + 0.5)
            canvas_fault(c, "text is taller than its box: %s", markup);
        canvas_clip(c, box_inset(area, -4, -4));
        c->operations->show_text(c->device, text.glyphs, pt(area.x, area.y + 1.05 * used_size), pitch);
        canvas_restore(c);
        return fmin(height, area.height);
    }
}

static void audit_overlap(canvas *c, box b, const char *markup)
{
    for (size_t i = 0; i < c->label_count; i++) {
        const box other = c->label_boxes[i];
        if (box_holds(box_inset(other, 1 - b.width / 2, 3 - b.height / 2), box_at(b, 0.5, 0.5)))
            append(&c->audit->overlaps, "label covers another: %s\n", markup);
    }
    APPEND(c->label_boxes, c->label_count, b);
}

/* The low edge of something `extent` long that lies before, after or astride `at`, kept within low..high. */
static double place(double at, double extent, bool before, bool after, double gap, double low, double high)
{
    const double edge = before ? at - gap - extent : after ? at + gap : at - extent / 2;
    return fmax(low, fmin(edge, high - extent));
}

void draw_label(canvas *c, box bounds, point at, unsigned sides, double size, ink which, const char *markup)
{
    size = legible_size(c, size);
    const set_text text = lay_out(c, size, which, markup, OVERFLOW_SHOWS, 0);
    const bool diagonal = (sides & (ABOVE | BELOW)) && (sides & (LEFT_OF | RIGHT_OF));
    const double gap = (diagonal ? 6 : 11) + (sides & PAST_HANDLE ? 7 : 0);
    box plate = {.width = text.extent.width, .height = 1.25 * size};
    if (plate.width > bounds.width || plate.height > bounds.height)
        canvas_fault(c, "label is larger than its pane: %s", markup);
    plate.x = place(at.x, plate.width, sides & LEFT_OF, sides & RIGHT_OF, gap, bounds.x, bounds.x + bounds.width);
    plate.y = place(at.y, plate.height, sides & ABOVE, sides & BELOW, gap - 2, bounds.y, bounds.y + bounds.height);
    if (c->audit)
        audit_overlap(c, plate, markup);
    fill_box(c, box_inset(plate, -2, 0), 0, INK_PAPER, 0.8);
    show_in_box(c, text, plate, 0, size);
}
