#include "frame.h"

#include "panel.h"
#include "sliders.h"

static const double margin = 24, figure_height = 424, text_width_share = 0.47;

typedef struct layout {
    box title, toolbar, figure, strip, heading, text, footer, panel;
} layout;

static layout lay_out_page(box page)
{
    layout l;
    box rest = box_inset(page, margin, 10);
    l.toolbar = cut_top(&rest, 32, 16);
    l.title = cut_left(&l.toolbar, 500, 8);
    l.panel = cut_bottom(&rest, 256, 8);
    l.strip = cut_bottom(&rest, 30, 14);
    l.figure = rest;
    l.text = cut_left(&l.panel, text_width_share * l.panel.width, 24);
    l.heading = cut_top(&l.text, 34, 2);
    l.footer = cut_bottom(&l.text, 34, 6);
    return l;
}

box frame_toolbar(const canvas *c)
{
    return lay_out_page(c->page).toolbar;
}

box frame_footer(const canvas *c)
{
    return lay_out_page(c->page).footer;
}

point frame_design_size(frame_kind kind)
{
    return pt(PAGE_WIDTH, kind == FRAME_FIGURE ? figure_height + 32 : (double)PAGE_HEIGHT);
}

static void draw_figure(stage *s)
{
    canvas_clip(s->c, box_inset(s->area, -margin, -12));
    moment_step(s->moment)->draw(s);
    cairo_restore(s->c->cr);
    if (s->refusal) {
        const box notice = box_inset(s->area, s->area.width / 4, s->area.height / 2 - 50);
        fill_box(s->c, notice, 8, INK_PANEL, 1);
        draw_paragraph(s->c, box_inset(notice, 18, 12), PROSE_SIZE, INK_TEXT,
                       say(s->c, "libproj refuses this camera: %s.", literal(s->c, s->refusal)));
    }
}

static void draw_handles(const stage *s)
{
    for (int i = 0; i < s->offered->handle_count; i++) {
        const handle *h = &s->offered->handles[i];
        const bool focused = i + 1 == s->offered->focus;
        if (h->strip.width == 0 || !moment_parameter(s->moment, h->parameter)->choices)
            draw_handle(s->c, h->at, h->ink, focused);
        else if (focused)
            draw_box(s->c, box_inset(h->strip, -2, -3), 8, (pen){.ink = INK_TEXT, .width = 2.5});
    }
}

static void draw_words(stage *s, const layout *l, frame_kind kind, int number)
{
    canvas *c = s->c;
    const moment *m = s->moment;
    const step *current = moment_step(m);
    draw_text(c, l->title, 0, HEADING_SIZE - 1, INK_TEXT, say(c, "@muted{%d}  @b{%s}", number, m->lesson->title));
    const double rule = l->title.y + l->title.height + 8;
    draw_line(c, pt(l->title.x, rule), pt(l->toolbar.x + l->toolbar.width, rule), HAIRLINE(INK_GRID));

    const char *lead = current->question ? "@muted{Predict:} " : current->challenge ? "@muted{Challenge:} " : "";
    draw_text(c, l->heading, 0, HEADING_SIZE - 2, INK_TEXT, say(c, "@b{%s%s}", lead, current->title));
    g_autofree char *text = moment_text(m);
    draw_paragraph(c, l->text, LABEL_SIZE, INK_TEXT, text);

    if (kind == FRAME_PAGE) {
        g_autofree char *api = parameter_text(moment_parameter(m, API), m->values[API]);
        draw_text(c, l->toolbar, 1, SMALL_SIZE, INK_MUTED,
                  say(c, "%s%sStep %d of %d", current->api ? api : "", current->api ? "  ·  " : "", m->step + 1,
                      lesson_step_count(m->lesson)));
    }
}

void frame_draw(canvas *c, frame_kind kind, const moment *m, int number, controls *offered)
{
    const layout l = lay_out_page(c->page);
    const step *current = moment_step(m);
    stage s = {
        .c = c,
        .area = kind == FRAME_FIGURE ? box_inset(c->page, margin, 16) : l.figure,
        .v = m->values,
        .convention = moment_convention(m),
        .answered = m->values[GUESS] > 0,
        .checked = current->challenge && m->values[CHECKED] > 0,
        .moment = m,
        .offered = offered,
    };
    if (s.checked)
        s.verdict = current->challenge->check(m->values);
    offered->handle_count = offered->button_count = 0;

    draw_figure(&s);
    if (kind != FRAME_FIGURE) {
        if (draw_sliders(&s, l.strip) == 0 && offered->handle_count > 0 && kind == FRAME_WINDOW)
            draw_text(c, l.strip, 0, SMALL_SIZE - 1, INK_MUTED,
                      "Drag a ringed dot, or reach it with Tab and move it with the arrow keys.");
        draw_words(&s, &l, kind, number);
        draw_panel(&s, l.panel, kind == FRAME_WINDOW);
    }
    draw_handles(&s);
}
