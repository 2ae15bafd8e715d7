/* Private: flat shapes with smooth edges, for the built-in pictures. */
#ifndef VIZ_RENDER_BRUSH_H
#define VIZ_RENDER_BRUSH_H

#include "wide.h"

/* A square picture, top row first. Its coordinates fill -1..1, with y up. */
typedef struct easel {
    int size;
    uint32_t *pixels;
} easel;

/* The x of a column's centre, or minus the y of a row's. */
PER_PIXEL float easel_position(easel on, int index)
{
    return (float)(2 * index + 1) / (float)on.size - 1;
}

/* Inks a texel whose centre is so far inside a shape; negative is outside. */
PER_PIXEL uint32_t brush_edge(easel on, uint32_t under, uint32_t colour, float inside)
{
    return mix_colours(under, colour, amount_of(inside * (float)on.size / 2 + 0.5f));
}

/* The outline is also drawn, `margin` wide on each side. So one corner makes a disc, and two make a line. */
void brush_polygon(easel on, uint32_t colour, float margin, const prj_vec2 *corners, size_t count);

#define BRUSH(on, colour, margin, ...)                                 \
    brush_polygon(on, colour, margin, (const prj_vec2[]){__VA_ARGS__}, \
                  sizeof((const prj_vec2[]){__VA_ARGS__}) / sizeof(prj_vec2))

void brush_box(easel on, uint32_t colour, float left, float bottom, float right, float top);

/* Capitals from "AEGILOPRTV", starting at a bottom left corner. */
void brush_word(easel on, uint32_t colour, prj_vec2 start, float height, const char *word);

#endif
