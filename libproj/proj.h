/* libproj: camera math. camera = convention + pose + lens + viewport.
 *
 * A point travels world -> view -> clip -> NDC -> window. Transforms are named dest_from_source, angles are radians,
 * and "depth" is distance along the view axis in world units.
 *
 * This is the one header to include. The list below is the reading order; read each header, then its source file. */
#ifndef PRJ_PROJ_H
#define PRJ_PROJ_H

#include "core/api.h"

// clang-format off
PRJ_BEGIN_API

/* The seven formulas of the course. Each is the first function of its header or source file. Matrices are built in
 * double, with the helpers at the top of core/precise.h. */
#include "core/screen.h"      /* u = fx x / z + w / 2 */
#include "core/pose.h"        /* the view matrix V */
#include "core/lens.h"        /* the perspective matrix P, in projection.c */
#include "core/stages.h"      /* the divide and the viewport */
#include "core/interpolate.h" /* interpolate a / w and 1 / w, then divide */
#include "core/projector.h"   /* bias * P * V */
#include "core/sky.h"         /* the sky direction */

/* The camera that holds them, and the rest of the course. */
#include "core/convention.h"
#include "core/camera.h"
#include "core/depth.h"
#include "core/project.h" /* V, P, the divide and the viewport, fused for speed */
#include "core/clip.h"
#include "core/frustum.h"
#include "core/homography.h"

/* The parts that they are made of. */
#include "core/status.h"
#include "core/vector.h"
#include "core/matrix.h"

/* What real programs need besides. */
#include "tools/import.h"
#include "tools/analyse.h"
#include "tools/distortion.h"
#include "tools/derived.h"
#include "tools/overlay.h"
#include "tools/hit.h"
#include "tools/decal.h"
#include "batch/batch.h"

PRJ_END_API
// clang-format on

#endif
