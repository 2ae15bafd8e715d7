#include "bench.h"

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

namespace
{

void transform(const prj_mat4 &matrix, const prj_vec3 *in, size_t count, prj_vec3 *out)
{
    const cv::Mat source(1, static_cast<int>(count), CV_32FC3, const_cast<prj_vec3 *>(in));
    cv::Mat result(1, static_cast<int>(count), CV_32FC3, out);
    cv::perspectiveTransform(source, result, cv::Matx44d(cv::Matx44f(matrix.m).t()));
}

cv::Mat wrapped(const void *floats, const workload *w, int channels)
{
    return {static_cast<int>(w->count), 1, CV_32FC(channels), const_cast<void *>(floats)};
}

cv::Matx33d camera_matrix(const workload *w)
{
    const prj_intrinsics k = w->intrinsics;
    return {k.fx, 0, k.cx, 0, k.fy, k.cy, 0, 0, 1};
}

void enter_lenses()
{
    using Barrel = cv::Vec<double, 5>;
    enter(DISTORT, BINARY, "OpenCV `projectPoints`", LANES, [](const workload *w) {
        cv::projectPoints(wrapped(w->ahead, w, 3), cv::Vec3d(), cv::Vec3d(), camera_matrix(w),
                          Barrel(w->barrel_coefficients), wrapped(w->out, w, 2));
    });
    enter(UNDISTORT, BINARY, "OpenCV `undistortPoints`", LANES, [](const workload *w) {
        cv::undistortPoints(wrapped(w->image_pixels, w, 2), wrapped(w->out, w, 2), camera_matrix(w),
                            Barrel(w->barrel_coefficients));
    });
    enter(FISHEYE, BINARY, "OpenCV `fisheye::projectPoints`", LANES, [](const workload *w) {
        cv::fisheye::projectPoints(wrapped(w->ahead, w, 3), wrapped(w->out, w, 2), cv::Vec3d(), cv::Vec3d(),
                                   camera_matrix(w), cv::Vec4d(w->fisheye_coefficients));
    });
    enter(UNFISHEYE, BINARY, "OpenCV `fisheye::undistortPoints`", LANES, [](const workload *w) {
        cv::fisheye::undistortPoints(wrapped(w->image_pixels, w, 2), wrapped(w->out, w, 2), camera_matrix(w),
                                     cv::Vec4d(w->fisheye_coefficients));
    });
}

void enter_other_calls()
{
    enter(OTHER_CALLS, BINARY, "OpenCV `Rodrigues`", LANES, [](const workload *w) {
        cv::Matx33d rotation;
        cv::Rodrigues(cv::Vec3d(w->barrel_coefficients), rotation);
    });
    enter(OTHER_CALLS, BINARY, "OpenCV `decomposeProjectionMatrix`", LANES, [](const workload *) {
        cv::Matx33d k, rotation;
        cv::Vec4d eye;
        cv::decomposeProjectionMatrix(cv::Matx34d(700, 0, 600, 45, 0, 700, 180, 0.2, 0, 0, 1, 0.003), k, rotation, eye);
    });
    enter(OTHER_CALLS, BINARY, "OpenCV `getPerspectiveTransform`", LANES, [](const workload *) {
        const cv::Point2f from[4] = {{0, 0}, {9, 1}, {8, 7}, {1, 6}}, to[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        cv::getPerspectiveTransform(from, to);
    });
}

__attribute__((constructor)) void enter_all()
{
    enter_lenses();
    enter_other_calls();
    enter(PROJECT, BINARY, "OpenCV `perspectiveTransform`", LANES,
          [](const workload *w) { transform(w->window_from_world, w->world, w->count, w->out); });
    enter(UNPROJECT, BINARY, "OpenCV `perspectiveTransform`", LANES,
          [](const workload *w) { transform(w->world_from_window, w->window, w->count, w->out); });
}

} // namespace
