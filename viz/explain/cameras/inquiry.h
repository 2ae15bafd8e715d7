/* What the user adds to the text. All zero adds nothing. */
#ifndef VIZ_EXPLAIN_INQUIRY_H
#define VIZ_EXPLAIN_INQUIRY_H

#include "labels.h"

typedef struct graphics_api {
    const char *title; /* NULL for none */
    prj_convention convention;
} graphics_api;

typedef struct inquiry {
    graphics_api api;
    hints as;
    prj_vec2 size; /* of the viewport, in pixels */
    bool has_point;
    prj_dvec3 point;
} inquiry;

#endif
