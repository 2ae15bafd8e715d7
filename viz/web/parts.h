/* Fills the parts of page.html. A button names its action, and a slider its parameter, for page.js to hand back. */
#ifndef WEB_PARTS_H
#define WEB_PARTS_H

#include "lessons/study.h"
#include "stage/page.h"

/* What the step says and offers. `c` holds its figure. */
void show_step(canvas *c, const page *p, const controls *offered);

/* What surrounds it: the theme, the toolbar, the way through the course, help, and a notice in plain text or NULL. */
void show_chrome(canvas *c, const page *p, const progress *done, const char *notice);

/* A button that `key`, as KeyboardEvent.key names it, presses too. The label is HTML. */
const char *html_button(canvas *c, action what, int argument, const char *key, const char *attributes,
                        const char *label);

#endif
