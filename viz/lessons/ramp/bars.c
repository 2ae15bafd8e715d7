#include "bars.h"

pane ramp_empty_bar(stage *s, box area, const char *caption, const char *left, const char *right)
{
    box row = box_inset(captioned(s->c, area, caption), 0, 4);
    cut_bottom(&row, 24, 0);
    row = canvas_snap(s->c, row);
    if (s->stacked) { /* no room beside it */
        row = box_inset(row, 16, 0);
        const box ends = cut_top(&row, 26, 0);
        draw_text(s->c, ends, 0, LABEL_SIZE, INK_DEPTH, left);
        draw_text(s->c, ends, 1, LABEL_SIZE, INK_DEPTH, right);
        cut_top(&row, 26, 0);
    } else {
        cut_top(&row, 22, 0);
        draw_text(s->c, cut_left(&row, 106, 18), 1, LABEL_SIZE, INK_DEPTH, left);
        draw_text(s->c, cut_right(&row, 106, 18), 0, LABEL_SIZE, INK_DEPTH, right);
    }
    const pane bar = pane_plot(s->c, row, pt(0, 0), pt(1, 1));
    pane_axis(&bar, pt(0, 0), pt(1, 0), 0.25, BELOW);
    draw_box(s->c, row, 0, HAIRLINE(INK_MUTED));
    return bar;
}

pane ramp_labelled_bar(stage *s, box area, const char *caption, ramp r)
{
    return ramp_empty_bar(s, area, caption, say(s->c, "$w_a = %.5g$", mistaken_w(r.fault, r.w_a)),
                          say(s->c, "$w_b = %.5g$", mistaken_w(r.fault, r.w_b)));
}

/* The stripes grow stronger as the value rises. */
static double strength_of(int stripe)
{
    return 0.08 + 0.1 * stripe;
}

void ramp_fill_stripes(const pane *p, const point corners[4], ramp r)
{
    point last[2] = {corners[0], corners[3]};
    for (int i = 0; i < STRIPES; i++) {
        const double t = where_is(r, (i + 1.0) / (double)STRIPES);
        const point low = between(corners[0], corners[1], t), high = between(corners[3], corners[2], t);
        pane_fill(p, (point[]){last[0], low, high, last[1]}, 4, INK_TEXTURE, strength_of(i));
        if (i > 0 && (low.x - last[0].x) * p->unit.x > 4)
            pane_line(p, last[0], last[1], OBJECT(INK_PAPER));
        last[0] = low;
        last[1] = high;
    }
}

void ramp_fill_bar(const pane *bar, ramp r)
{
    ramp_fill_stripes(bar, whole_bar, r);
    const double room = (text_width(bar->c, LABEL_SIZE, "$0.0$") + 18) / bar->unit.x;
    double taken = -room / 3;
    for (int i = 1; i < STRIPES; i++) {
        const double value = i / (double)STRIPES, t = where_is(r, value);
        if (t - taken >= room && t <= 1 - room / 2) {
            draw_text(bar->c, (box){pane_to_page(bar, pt(t, 1)).x - 20, bar->area.y - 25, 40, 24}, 0.5, LABEL_SIZE,
                      INK_TEXTURE, say(bar->c, "$%.1f$", value));
            taken = t;
        }
    }
}

void ramp_mark_bar(const pane *bar, double t, pen with, const char *label)
{
    pane_line(bar, pt(t, 0), pt(t, 1), (pen){.ink = INK_PAPER, .width = with.width + 4});
    pane_line(bar, pt(t, 0), pt(t, 1), with);
    pane_label(bar, pt(t, mark_height), (t > 0.6 ? LEFT_OF : RIGHT_OF) | PAST_HANDLE, with.ink, label);
}
