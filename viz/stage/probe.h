/* One point's coordinates in every space. */
#ifndef STAGE_PROBE_H
#define STAGE_PROBE_H

#include "draw/canvas.h"

enum {
    PROBE_ROWS = 6
};

typedef struct probe {
    bool present, has_projector;
    prj_vec3 world;
    prj_camera camera, projector;
} probe;

/* As markup. Only clip space has a fourth coordinate, and it alone has no note. */
typedef struct probe_row {
    const char *space, *note;
    ink ink;
    const char *coordinates[4];
} probe_row;

void probe_table(canvas *c, const probe *p, probe_row rows[PROBE_ROWS]);

#endif
