#include "screen.h"
#include "precise.h"

/* Each factor is the one that sends the edge of the view to the edge of the screen. */
static prj_status find_factors(prj_screen *screen, float w, float h, double tan_ax, double tan_ay) {
    const double fx = w / (2 * tan_ax);
    const double fy = h / (2 * tan_ay);

    if (!isfinite(w) || !isfinite(h)) return PRJ_ERROR_NOT_FINITE;
    if (w <= 0 || h <= 0) return PRJ_ERROR_EMPTY_VIEWPORT;
    if (!isnormal((float)fx) || !isnormal((float)fy)) return PRJ_ERROR_OVERFLOW;
    *screen = (prj_screen){w, h, (float)fx, (float)fy};
    return PRJ_OK;
}

prj_status prj_screen_init(prj_screen *screen, float width, float height, float half_angle_x, float half_angle_y) {
    prj_status status = prj_lens_check(prj_lens_fov(2 * half_angle_x, 1, INFINITY)); /* a lens tests the angle */
    if (status == PRJ_OK) status = prj_lens_check(prj_lens_fov(2 * half_angle_y, 1, INFINITY));
    if (status != PRJ_OK) return status;
    return find_factors(screen, width, height, tan((double)half_angle_x), tan((double)half_angle_y));
}

prj_status prj_screen_init_ratio(prj_screen *screen, float width, float height, float half_angle_x, float ratio) {
    prj_lens lens = prj_lens_horizontal(2 * half_angle_x, ratio, 1, INFINITY);
    const prj_status status = prj_lens_fit(&lens, width, height);
    if (status != PRJ_OK) return status;
    const double tan_ax = tan((double)half_angle_x);
    return find_factors(screen, width, height, tan_ax, tan_ax / ratio);
}

prj_vec3 prj_screen_unproject(const prj_screen *screen, prj_vec3 window) {
    const prj_vec3 at_depth_one = {(window.x - screen->width / 2) / screen->factor_x,
                                   (window.y - screen->height / 2) / screen->factor_y, 1};
    return prj_scale(at_depth_one, window.z > 0 ? window.z : NAN);
}

prj_status prj_camera_init_screen(prj_camera *camera, const prj_screen *screen, float near_depth, float far_depth) {
    const float width = screen->width, height = screen->height;
    const prj_intrinsics k = {screen->factor_x, screen->factor_y, (width - 1) / 2, (height - 1) / 2, width, height};
    const prj_pose pose = {.forward = {0, 0, 1}, .up = {0, -1, 0}};
    return prj_camera_init(camera, PRJ_WEBGPU, pose, prj_lens_intrinsics(k, near_depth, far_depth),
                           (prj_viewport){0, 0, width, height});
}
