#include "frame.h"

#include "panel.h"
#include "sliders.h"

static const double margin = 24, text_width_share = 0.47;

typedef struct layout {
    box title, toolbar, figure, strip, heading, text, footer, panel;
} layout;

static layout lay_out_page(box sheet)
{
    layout l;
    box rest = box_inset(sheet, margin, 10);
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
    return kind == FRAME_FIGURE ? figure_size(NULL, FIGURE_WIDE) : pt(PAGE_WIDTH, PAGE_HEIGHT);
}

static void draw_words(canvas *c, const layout *l, const page *p, int number)
{
    draw_text(c, l->title, 0, HEADING_SIZE - 1, INK_TEXT, say(c, "@muted{%d}  @b{%s}", number, p->lesson_title));
    const double rule = l->title.y + l->title.height + 8;
    draw_line(c, pt(l->title.x, rule), pt(l->toolbar.x + l->toolbar.width, rule), HAIRLINE(INK_GRID));
    draw_text(c, l->heading, 0, HEADING_SIZE - 2, INK_TEXT, say(c, "@b{%s}", p->title));
    draw_paragraph(c, l->text, LABEL_SIZE, INK_TEXT, p->prose);
}

static void draw_place(canvas *c, box area, const page *p, const moment *m)
{
    const char *place = say(c, _("Step %d of %d"), m->step + 1, lesson_step_count(m->lesson));
    draw_text(c, area, 1, SMALL_SIZE, INK_MUTED, p->api.parameter ? say(c, "%s  ·  %s", p->api.readout, place) : place);
}

void frame_draw(canvas *c, frame_kind kind, const moment *m, int number, controls *offered)
{
    if (kind == FRAME_FIGURE) {
        page_figure(c, FIGURE_WIDE, m, offered);
        return;
    }
    const layout l = lay_out_page(c->page);
    const page p = page_figure_in(c, l.figure, m, offered);
    if (draw_sliders(c, l.strip, &p, offered) == 0 && p.hint && kind == FRAME_WINDOW)
        draw_text(c, l.strip, 0, SMALL_SIZE - 1, INK_MUTED, p.hint);
    draw_words(c, &l, &p, number);
    if (kind == FRAME_PAGE)
        draw_place(c, l.toolbar, &p, m);
    draw_panel(c, l.panel, &p, offered, kind == FRAME_WINDOW);
    draw_figure_handles(c, offered, m);
}
