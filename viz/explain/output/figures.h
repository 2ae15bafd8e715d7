/* The drawings on an explanation's page. Each needs a camera. */
#ifndef VIZ_EXPLAIN_FIGURES_H
#define VIZ_EXPLAIN_FIGURES_H

#include "explain/explanation.h"

/* Those that suit the cameras, with the point if there is one. */
void draw_figures(canvas *c, box area, const explanation *e);

/* world.c: the frusta among the world's axes. Those that face away from where the rest look stand out. */
void draw_world(canvas *c, box area, const explanation *e);

#endif
