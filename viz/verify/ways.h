/* The ways to tell libproj about one camera. Those that read another library's numbers are given cglm's. */
#ifndef VIZ_VERIFY_WAYS_H
#define VIZ_VERIFY_WAYS_H

#include "plan.h"

typedef struct pose_way {
    const char *name;
    prj_status (*build)(const camera_plan *plan, prj_pose *pose);
    bool right_handed_only;
} pose_way;

typedef struct lens_way {
    const char *name;
    prj_status (*build)(const camera_plan *plan, prj_lens *lens);
    unsigned shapes; /* a bit for each lens_shape that it can express */
} lens_way;

/* The first of each is the plainest, and suits every camera. */
extern const pose_way pose_ways[];
extern const lens_way lens_ways[];
extern const int pose_way_count, lens_way_count;

bool lens_way_suits(int way, lens_shape shape);

PRJ_MUST_CHECK prj_status camera_from_plan(const camera_plan *plan, prj_camera *camera);

#endif
