/* How handles and buttons look. What they do is decided elsewhere. */
#ifndef DRAW_WIDGETS_H
#define DRAW_WIDGETS_H

#include "canvas.h"

typedef enum button_look {
    BUTTON_PLAIN,
    BUTTON_CHOSEN,
    BUTTON_MAIN,
    BUTTON_DISABLED
} button_look;

/* The only ringed dot in any figure. */
void draw_handle(canvas *c, point at, ink which, bool focused);

/* Says that a view can be turned. */
void draw_orbit_sign(canvas *c, point at, box view, bool focused);

void draw_button(canvas *c, box area, button_look look, bool hovered, const char *markup);

#endif
