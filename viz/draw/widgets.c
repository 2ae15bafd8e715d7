#include "widgets.h"

#include "text.h"

static void draw_ring(canvas *c, point centre, double radius, pen with)
{
    canvas_circle(c, centre, radius);
    canvas_stroke(c, with);
}

void draw_handle(canvas *c, point at, ink which, bool focused)
{
    fill_disc(c, at, 10, INK_PAPER, 0.85);
    fill_disc(c, at, 6, which, 1);
    draw_ring(c, at, 10, OBJECT(which));
    if (focused)
        draw_ring(c, at, 15, (pen){.ink = INK_TEXT, .width = 2.5});
}

void draw_orbit_sign(canvas *c, point at, box view, bool focused)
{
    fill_disc(c, at, 17, INK_PAPER, 0.85);
    fill_disc(c, at, 3, INK_MUTED, 1);
    for (int i = 0; i <= 20; i++) {
        const point round = polar(pt(0, 0), 1, 2.2 + 0.245 * i);
        canvas_line_to(c, pt(at.x + 13 * round.x, at.y + 7 * round.y));
    }
    canvas_stroke(c, OBJECT(INK_MUTED));
    draw_arrow(c, moved(at, pt(9, 5), 1), moved(at, pt(0, 8), 1), OBJECT(INK_MUTED));
    if (focused)
        draw_box(c, view, 0, (pen){.ink = INK_TEXT, .width = 2.5});
}

void draw_button(canvas *c, box area, button_look look, bool hovered, const char *markup)
{
    const bool filled = look == BUTTON_MAIN, lifted = hovered && look != BUTTON_DISABLED;
    if (filled)
        fill_box(c, area, 6, INK_TEXT, lifted ? 0.8 : 1);
    else if (look == BUTTON_CHOSEN || lifted)
        fill_box(c, area, 6, INK_TEXT, look == BUTTON_CHOSEN ? 0.13 : 0.06);
    if (!filled)
        draw_box(c, area, 6, HAIRLINE(look == BUTTON_CHOSEN ? INK_TEXT : INK_GRID));

    const ink words = filled ? INK_PAPER : look == BUTTON_DISABLED ? INK_GRID : INK_TEXT;
    draw_text(c, box_inset(area, 3, 0), 0.5, SMALL_SIZE, words, markup);
}
