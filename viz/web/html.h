/* Text and markup as HTML and MathML. The results last until canvas_end, and NULL gives "". */
#ifndef WEB_HTML_H
#define WEB_HTML_H

#include "draw/markup.h"

/* Also safe between an attribute's quotes. */
const char *html_text(canvas *c, const char *plain);

const char *html_prose(canvas *c, const char *markup);

/* Markup as plain words, for an attribute. */
const char *html_spoken(canvas *c, const char *markup);

/* A button for an action, which the `keys`, as KeyboardEvent.key names them, press too. The label is HTML. */
const char *html_button(canvas *c, int what, int argument, const char *keys, const char *attributes, const char *label);

/* A <div> for each line, of two <span>s that meet at its first relation. MathML does not wrap, so each span holds a
 * series of <math> elements, between which it can. */
const char *html_formula(canvas *c, const char *markup);

#endif
