/* A rotation and a translation may be a view or its inverse, in anybody's axes. */
#ifndef VIZ_EXPLAIN_POSES_H
#define VIZ_EXPLAIN_POSES_H

#include "inexact.h"
#include "labels.h"
#include "reading.h"

/* Appends each reading that the hints allow, with `rows` taken by rows. False if the matrix is not rigid. A matrix
 * that is said to be camera-to-world may also scale, as a scene's node can. */
bool add_pose_readings(GArray *readings, const inexact *rows, hints said);

/* The same for a 4x4 in either order. `by_rows` decides only if there is no translation. */
bool add_pose_readings_4x4(GArray *readings, const inexact *p, bool by_rows, hints said);

/* A lens with a pose. False if they look along different axes. */
bool join_readings(const reading *lens, const reading *pose, reading *joined);

#endif
