#include "suites.h"

int main(void)
{
    Suite *const suites[] = {
        status_suite(),     vector_suite(),      matrix_suite(),      convention_suite(),
        pose_suite(),       lens_suite(),        camera_suite(),      depth_suite(),
        project_suite(),    screen_suite(),      stages_suite(),      clip_suite(),
        frustum_suite(),    interpolate_suite(), homography_suite(),  projector_suite(),
        decal_suite(),      sky_suite(),         import_pose_suite(), import_projection_suite(),
        distortion_suite(), derived_suite(),     overlay_suite(),     hit_suite(),
        finite_suite(),     batch_suite(),       accuracy_suite(),    NULL,
    };
    return run_suites(suites);
}
