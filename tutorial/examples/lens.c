#include <libproj/proj.h>

#include <stdio.h>

int main(void)
{
    /* A calibration. This pose gives the world OpenCV's axes: y down and z ahead. */
    const prj_intrinsics K = {.fx = 500, .fy = 500, .cx = 299.5f, .cy = 263.5f, .width = 640, .height = 480};
    const double coefficients[] = {-0.2, 0, 0, 0}; /* k1, k2, p1, p2 */
    const prj_pose pose = {.forward = {0, 0, 1}, .up = {0, -1, 0}};

    prj_camera camera;
    prj_distortion bend;
    prj_status status = prj_camera_init(&camera, PRJ_OPENGL, pose, prj_lens_intrinsics(K, 0.1f, 100),
                                        (prj_viewport){0, 0, K.width, K.height});
    if (status == PRJ_OK)
        status = prj_distortion_init(&bend, "opencv", coefficients, 4);
    if (status != PRJ_OK) {
        fprintf(stderr, "%s\n", prj_status_message(status));
        return 1;
    }

    const float *P = camera.clip_from_view.m; /* column by column */
    printf("P11 = %.4f, P13 = %.4f, P23 = %.4f\n", P[0], P[8], P[9]);

    const float across[] = {0.1f, 0.5f, 2};
    for (int i = 0; i < 3; i++) {
        const prj_imaged seen = prj_project_distorted(&camera, &bend, (prj_vec3){across[i], 0, 1});
        if (seen.outside == PRJ_BEYOND_LENS)
            printf("x/z = %.1f is past the turn\n", across[i]);
        else
            printf("x/z = %.1f is at %.1f, and a pinhole says %.1f\n", across[i], seen.pixel.x,
                   K.fx * across[i] + K.cx);
    }

    const prj_vec3 d = prj_distorted_ray(&camera, &bend, (prj_vec2){537, K.cy}).direction;
    printf("pixel 537 looks along x/z = %.3f\n", d.x / d.z);
    return 0;
}
