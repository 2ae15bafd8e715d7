#ifndef WINDOW_KEYS_H
#define WINDOW_KEYS_H

#include "input.h"

#include <SDL.h>

void shell_key(shell *sh, const SDL_KeyboardEvent *press);

#endif
