/* Holds our picture against OpenGL's, pixel by pixel. docs/verify.md derives the tolerances. */
#ifndef VIZ_VERIFY_COMPARE_H
#define VIZ_VERIFY_COMPARE_H

#include "render/render.h"

/* The s and t of a lookup so near a face's edge that a driver may blend in the next face. */
#define TEXEL_UNKNOWN (-1.0f)

typedef struct driver_slack {
    int subpixel_bits;
    const float *leverage; /* how many times each pixel magnifies a move of its triangle's vertices; NULL if all 1 */
} driver_slack;

/* Of one view, or the worst of several. */
typedef struct figures {
    double coverage, colour; /* the fractions of pixels that differ so */
    long off_edge, beyond;   /* pixels with another surface away from any edge, and with a value beyond its tolerance */
    double depth, varying;   /* the largest differences inside triangles; a varying's is a fraction of its range */
    double tolerance_used;   /* the largest of any difference divided by its tolerance */
    bool disagrees;
} figures;

/* Both targets have records and one size, and depth that runs as in the scene's convention. Writes each pixel's
 * difference divided by what is allowed there: the pictures disagree just when one of these is above 1. */
figures compare_pictures(const scene *world, render_target ours, render_target theirs, driver_slack slack,
                         float *excess);

figures worst_figures(figures a, figures b);

#endif
