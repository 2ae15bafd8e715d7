/* Fills the parts of page.html. A button names its action, and an input its parameter, for input.js to hand back. */
#ifndef WEB_PARTS_H
#define WEB_PARTS_H

#include "stage/page.h"

/* The page's own, numbered after those of controls.h. */
enum {
    ACTION_PICTURES = ACTION_QUIT + 1,
    ACTION_CHOOSE_PICTURE
};

/* What the step says and offers. `c` holds its figure. A remark, in plain text, stands in for the prompt. */
void show_step(canvas *c, const page *p, const char *remark);

/* Its handles, sliders, fields and choices. */
void show_controls(canvas *c, const page *p);

/* What surrounds it: the theme, the toolbar, the way through the course, help, and the visitor's notice. */
void show_chrome(canvas *c, const page *p);

#endif
