/* What the pointer, typed text and the clipboard do to the shell. */
#ifndef WINDOW_INPUT_H
#define WINDOW_INPUT_H

#include "shell.h"

/* A number for the field being typed in, or else a matrix to explain. */
void shell_paste(shell *sh, const char *text);

/* What the keyboard's layout made of a key: part of a number, or + and − to zoom. Tells whether it was either. */
bool shell_text(shell *sh, const char *text);

/* Whether a digit would go into a field, and so is no shortcut. */
bool shell_takes_digits(shell *sh);

/* Positions are in pixels of the surface last drawn. Each bool tells whether the picture has changed. */
void shell_press(shell *sh, point at);
bool shell_point(shell *sh, point at);
void shell_release(shell *sh);
bool shell_wheel(shell *sh, int steps_in);

/* Tab goes to the next handle, or while typing, to the next field. The arrow keys move the focused handle or the list's
 * cursor, or else go to another step. */
void shell_focus_next(shell *sh, bool backwards);
void shell_arrow(shell *sh, point way, bool fine);

#endif
