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

/* The seven formulas of the course. Matrices are built in double, with the helpers at the top of core/precise.h. */
#include "core/screen.h"      /* u = fx x / z + w / 2         prj_screen_project */
#include "core/pose.h"        /* the view matrix V            prj_view_matrix, in pose.c */
#include "core/lens.h"        /* the perspective matrix P     perspective_matrix, in projection.c; skim lens.c */
#include "core/stages.h"      /* the divide and the viewport  prj_ndc_from_clip and prj_window_from_ndc, in stages.c */
#include "core/interpolate.h" /* a / w and 1 / w              prj_lerp_perspective */
#include "core/projector.h"   /* bias * P * V                 prj_texture_from_model, in projector.c */
#include "core/sky.h"         /* the sky direction            prj_sky_matrix, in sky.c */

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
