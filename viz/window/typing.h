/* Typing a number into one of the strip's fields. */
#ifndef WINDOW_TYPING_H
#define WINDOW_TYPING_H

#include "cairo/strip.h"

/* The parameter that a digit would go to: the focused handle's, or else an answer. -1 if there is none. */
int typing_target(const live_strip *strip, const controls *offered, const moment *m);

/* The parameter of the field under a point, or of the one before or after the field last typed in; or -1. */
int typing_field_under(const live_strip *strip, point at);
int typing_neighbour(const live_strip *strip, bool backwards);

/* With the present value selected. */
void typing_begin(live_strip *strip, const moment *m, int index);

/* False, with no change, if the field cannot hold that much. */
bool typing_add(live_strip *strip, const char *text);
void typing_erase(live_strip *strip);

/* Ends the typing, if any. If the text is refused, it goes on, and a line is appended to `*why_not`. */
bool typing_commit(live_strip *strip, moment *m, char **why_not);

#endif
