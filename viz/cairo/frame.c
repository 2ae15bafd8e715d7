#include "frame.h"

#include "panel.h"

point frame_design_size(frame_kind kind)
{
    return kind == FRAME_FIGURE ? figure_size(NULL, FIGURE_WIDE) : pt(PAGE_WIDTH, PAGE_HEIGHT);
}

static void draw_heading(canvas *c, box area, double size, const char *markup)
{
    const double fitting = floor(size * area.width / text_width(c, size, markup));
    draw_text(c, area, 0, CLAMP(fitting, SMALL_SIZE, size), INK_TEXT, markup);
}

static void draw_words(canvas *c, const layout *l, const page *p, int number)
{
    const char *title = say(c, "@muted{%d}  @b{%s}", number, p->lesson_title);
    draw_heading(c, l->title, HEADING_SIZE - 1, title);
    const double rule = l->title.y + l->title.height + 8;
    draw_line(c, pt(l->title.x, rule), pt(l->toolbar.x + l->toolbar.width, rule), HAIRLINE(INK_GRID));
    draw_heading(c, l->heading, HEADING_SIZE - 2, say(c, "@b{%s}", p->title));
    draw_paragraph(c, l->text, LABEL_SIZE, INK_TEXT, p->prose);
}

static void draw_place(canvas *c, box area, const page *p, const moment *m)
{
    const char *place = say(c, _("Step %d of %d"), m->step + 1, lesson_step_count(m->lesson));
    draw_text(c, area, 1, SMALL_SIZE, INK_MUTED, p->api.parameter ? say(c, "%s  ·  %s", p->api.readout, place) : place);
}

static page draw_step(canvas *c, const layout *l, const moment *m, int number, controls *offered, live_strip *live)
{
    const page p = page_figure_in(c, l->figure, m, offered);
    draw_strip(c, l->strip, &p, offered, live);
    draw_words(c, l, &p, number);
    draw_panel(c, l->panel, &p, offered, live);
    draw_figure_handles(c, offered, m);
    return p;
}

void frame_draw(canvas *c, frame_kind kind, const moment *m, int number)
{
    controls offered = {.pointer = {-1, -1}};
    if (kind == FRAME_FIGURE) {
        page_figure(c, FIGURE_WIDE, m, &offered);
        return;
    }
    const layout l = layout_of(c, m, false);
    const page p = draw_step(c, &l, m, number, &offered, NULL);
    draw_place(c, l.toolbar, &p, m);
}

layout frame_draw_live(canvas *c, const moment *m, int number, controls *offered, live_strip *live)
{
    const layout l = layout_of(c, m, true);
    draw_step(c, &l, m, number, offered, live);
    return l;
}
