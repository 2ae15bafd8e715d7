/* Colour belongs to a quantity. Text, formulas and figures all name an ink, and the theme gives it a colour. */
#ifndef DRAW_THEME_H
#define DRAW_THEME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum ink {
    INK_TEXT,
    INK_CAMERA,  /* the eye, its rays and its image; marked with a disc */
    INK_LIGHT,   /* a projector or lamp; a triangle */
    INK_TEXTURE, /* attributes and textures; a square */
    INK_DEPTH,   /* depth and w; a diamond */
    INK_MUTED,   /* context: axes, captions, things from earlier steps */
    INK_SLATE,   /* the scene's two posts and its flag, as their lit faces look */
    INK_SAGE,
    INK_CLAY,
    INK_HIGHLIGHT,
    INK_GRID,
    INK_PANEL,
    INK_PAPER,
    INK_COUNT
} ink;

/* 0xRRGGBB */
uint32_t theme_colour(bool dark, ink which);

const char *ink_name(ink which);

/* By its name in markup: text, camera, light, texture, depth or muted. */
bool ink_named(const char *name, size_t length, ink *found);

#endif
