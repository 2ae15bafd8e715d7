/* The SDL window, and the cairo surface that is copied to it. */
#ifndef WINDOW_DISPLAY_H
#define WINDOW_DISPLAY_H

#include "shell.h"

#include <SDL.h>
#include <cairo.h>

typedef struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    cairo_surface_t *surface;
    cairo_surface_t *fading; /* the step before, while it fades out */
    Uint64 fade_start;
    const moment *shown;
} display;

/* Both give false with the cause in SDL_GetError. */
bool display_open(display *d);
bool display_show(display *d, shell *sh);
void display_close(display *d);

/* From a mouse position, which is in the window's own units, to the surface's pixels. */
point display_pixel(const display *d, int x, int y);

#endif
