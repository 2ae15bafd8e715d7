/* Meshes that only verify draws. They are made on first use and never freed. */
#ifndef VIZ_VERIFY_SHAPES_H
#define VIZ_VERIFY_SHAPES_H

#include "render/mesh.h"

/* A unit ball with flat faces. It is tilted, so that no vertex is on a wrap's pole or seam, where u has two values. */
mesh mesh_faceted_ball(void);

/* mesh_floor, in tiles that grow outwards. A driver may move a vertex by a little, and a triangle from behind the eye
 * to the horizon would magnify that a hundredfold near the eye. */
mesh mesh_tiled_floor(void);

/* Whole-numbered points within -3..3, with one corner left out so that a flip shows. */
mesh mesh_lattice(void);

/* Bars that cover equal rectangles under a square 90 degree lens. Bar 0 has w = 1, and bar 1 has w from 1 to 20. */
mesh mesh_bar(int which);

#endif
