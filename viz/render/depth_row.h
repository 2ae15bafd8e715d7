/* Private: the depth test, one row of the picture at a time, so that the buffer never leaves the processor's cache. */
#ifndef VIZ_RENDER_DEPTH_ROW_H
#define VIZ_RENDER_DEPTH_ROW_H

#include "geometry.h"

enum {
    NO_OWNER = -1
};

typedef struct depth_row {
    const primitive *primitives;
    int primitive_count;
    int width;
    float sign;     /* -1 if depth is reversed: keys are values times this, so the smaller key is always the nearer */
    float far_key;  /* what a row is cleared to */
    float levels;   /* the largest whole number that the buffer holds; 0 if it holds floats */
    float *keys;    /* per pixel */
    int32_t *owner; /* per pixel: the nearest primitive's index, or NO_OWNER */
    raster_span touched; /* every pixel outside this is clear */
    int *nearby;         /* the primitives that touch the current band of rows */
    int nearby_count;
} depth_row;

depth_row depth_row_new(primitive_list primitives, const prj_camera *camera, int bits);
void depth_row_free(depth_row *row);

/* Fills keys and owner. Rows must come in order from 0. */
void depth_row_draw(depth_row *row, int y);

/* The first pixel after x that has another owner, or else `limit`. */
int depth_row_run_end(const depth_row *row, int x, int limit);

/* The row as depth buffer values. */
void depth_row_values(const depth_row *row, float *values);

#endif
