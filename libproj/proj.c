/* The whole library: compile this one file. It also emits each inline function as a symbol, for function pointers and
 * other languages' bindings. */
#ifdef __GNUC__
#define PRJ_INLINE __attribute__((always_inline)) extern inline
#else
#define PRJ_INLINE
#endif
#include "proj.h"

// NOLINTBEGIN(bugprone-suspicious-include)
#include "core/camera.c"
#include "core/clip.c"
#include "core/convention.c"
#include "core/depth.c"
#include "core/frustum.c"
#include "core/homography.c"
#include "core/interpolate.c"
#include "core/lens.c"
#include "core/matrix.c"
#include "core/pose.c"
#include "core/project.c"
#include "core/projection.c"
#include "core/projector.c"
#include "core/screen.c"
#include "core/sky.c"
#include "core/stages.c"
#include "core/status.c"
#include "core/vector.c"

#include "tools/analyse.c"
#include "tools/decal.c"
#include "tools/derived.c"
#include "tools/distortion.c"
#include "tools/hit.c"
#include "tools/import_pose.c"
#include "tools/import_projection.c"
#include "tools/overlay.c"

#include "batch/batch.c"
// NOLINTEND(bugprone-suspicious-include)
