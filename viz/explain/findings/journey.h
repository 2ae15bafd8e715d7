/* A point at each stage, from the world to the picture. */
#ifndef VIZ_EXPLAIN_JOURNEY_H
#define VIZ_EXPLAIN_JOURNEY_H

#include "explain/cameras/inquiry.h"
#include "explain/cameras/reading.h"

/* Without a lens it gets no further than `view`. */
typedef struct journey {
    prj_vec3 view; /* in the reading's own axes */
    float depth;
    unsigned outside;
    prj_vec2 pixel;  /* OpenCV's, or NaN */
    prj_vec2 unbent; /* where a PIXEL_LENS would put it without its distortion */
    prj_vec4 clip;   /* the rest is for a CLIP_LENS */
    bool divided;    /* false if w <= 0, when there is no NDC or window position */
    prj_vec3 ndc, window;
} journey;

journey follow_point(const reading *r, inquiry asked);

/* Whether the picture's edges are known. */
bool has_edges(const reading *r);

/* Why the point is on screen, or is not. */
phrase journey_verdict(const reading *r, inquiry asked);

#endif
