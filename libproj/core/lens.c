#include "lens.h"
#include "precise.h"

static prj_lens faulty(prj_status fault) {
    return (prj_lens){NAN, NAN, NAN, NAN, NAN, NAN, .perspective = true, .fault = fault};
}

prj_lens prj_lens_frustum(float left, float right, float bottom, float top, float near_depth, float far_depth) {
    return (prj_lens){left, right, bottom, top, near_depth, far_depth, .perspective = true, .sides_depth = near_depth};
}

prj_lens prj_lens_orthographic(float left, float right, float bottom, float top, float near_depth, float far_depth) {
    return (prj_lens){left, right, bottom, top, near_depth, far_depth, .perspective = false};
}

/* From the sides' slopes, which are their positions at depth 1. */
static prj_lens from_slopes(double left, double right, double bottom, double top, float near_depth, float far_depth) {
    return prj_lens_frustum((float)(left * near_depth), (float)(right * near_depth), (float)(bottom * near_depth),
                            (float)(top * near_depth), near_depth, far_depth);
}

static prj_lens from_fov(double fov, bool horizontal, double aspect, float near_depth, float far_depth) {
    if (!isfinite(fov)) return faulty(PRJ_ERROR_NOT_FINITE);
    if (fov <= 0) return faulty(PRJ_ERROR_FOV_TOO_SMALL);
    if (fov >= PRJ_PI) return faulty(PRJ_ERROR_FOV_TOO_LARGE);
    if (!isfinite(aspect) || aspect <= 0) return faulty(PRJ_ERROR_ASPECT);

    /* The aspect ratio relates the tangents of the two half-angles, not the angles. */
    const double top = horizontal ? tan(fov / 2) / aspect : tan(fov / 2);
    prj_lens lens = from_slopes(-top * aspect, top * aspect, -top, top, near_depth, far_depth);
    lens.fit = PRJ_CHECK_ASPECT;
    return lens;
}

prj_lens prj_lens_perspective(float fov_y, float aspect, float near_depth, float far_depth) {
    return from_fov(fov_y, false, aspect, near_depth, far_depth);
}

prj_lens prj_lens_horizontal(float fov_x, float aspect, float near_depth, float far_depth) {
    return from_fov(fov_x, true, aspect, near_depth, far_depth);
}

prj_lens prj_lens_fov(float fov_y, float near_depth, float far_depth) {
    prj_lens lens = prj_lens_perspective(fov_y, 1, near_depth, far_depth);
    lens.left = lens.right = 0;
    lens.fit = PRJ_FIT_WIDTH;
    return lens;
}

/* A pinhole `focal` behind an image of `width` by `height`, whose axis meets it (x, y) from the top left corner. */
static prj_lens from_pinhole(prj_vec2 focal, double x, double y, double width, double height, float near_depth,
                             float far_depth) {
    if (!isfinite(x + y + width + height + focal.x + focal.y)) return faulty(PRJ_ERROR_NOT_FINITE);
    if (focal.x <= 0 || focal.y <= 0 || width <= 0 || height <= 0) return faulty(PRJ_ERROR_FOCAL_LENGTH);
    return from_slopes(-x / focal.x, (width - x) / focal.x, (y - height) / focal.y, y / focal.y, near_depth, far_depth);
}

prj_lens prj_lens_focal(float focal_length, float sensor_width, float sensor_height, float near_depth,
                        float far_depth) {
    return from_pinhole((prj_vec2){focal_length, focal_length}, sensor_width / 2.0, sensor_height / 2.0, sensor_width,
                        sensor_height, near_depth, far_depth);
}

prj_lens prj_lens_intrinsics(prj_intrinsics intrinsics, float near_depth, float far_depth) {
    return from_pinhole((prj_vec2){intrinsics.fx, intrinsics.fy}, intrinsics.cx + 0.5, intrinsics.cy + 0.5,
                        intrinsics.width, intrinsics.height, near_depth, far_depth);
}

prj_status prj_intrinsics_from_lens(prj_lens lens, float width, float height, prj_intrinsics *intrinsics) {
    prj_camera camera;
    const prj_pose any = {.forward = {0, 0, -1}, .up = {0, 1, 0}};
    const prj_status status = prj_camera_init(&camera, PRJ_OPENGL, any, lens, (prj_viewport){0, 0, width, height});
    if (status != PRJ_OK) return status;
    if (!(camera.terms.pinhole.fx > 0 && camera.terms.pinhole.fy > 0)) return PRJ_ERROR_NOT_PERSPECTIVE;
    *intrinsics = camera.terms.pinhole;
    return PRJ_OK;
}

/* By similar triangles, if the lens is perspective. */
dvec3 prj_lens_corner(const prj_lens *lens, int corner, double depth) {
    const double spread =
        lens->perspective ? depth / (lens->sides_depth > 0 ? lens->sides_depth : lens->near_depth) : 1;
    return (dvec3){spread * (corner & 1 ? lens->right : lens->left), spread * (corner & 2 ? lens->top : lens->bottom),
                   depth};
}

static void move_near(prj_lens *lens, float near_depth) {
    const prj_vec3 low = narrow(prj_lens_corner(lens, 0, near_depth)),
                   high = narrow(prj_lens_corner(lens, 3, near_depth));
    lens->left = low.x, lens->right = high.x, lens->bottom = low.y, lens->top = high.y;
    lens->near_depth = lens->sides_depth = near_depth;
}

prj_lens prj_lens_with_depths(prj_lens lens, float near_depth, float far_depth) {
    const prj_status status = prj_lens_check(lens);
    if (status != PRJ_OK) return faulty(status);
    move_near(&lens, near_depth);
    lens.far_depth = far_depth;
    return lens;
}

static float angle_between(prj_lens lens, double low, double high) {
    if (prj_lens_check(lens) != PRJ_OK || low == high) return NAN;
    return lens.perspective ? (float)fabs(atan(high) - atan(low)) : 0;
}

float prj_lens_fov_x(prj_lens lens) {
    return angle_between(lens, prj_lens_corner(&lens, 0, 1).x, prj_lens_corner(&lens, 3, 1).x);
}

float prj_lens_fov_y(prj_lens lens) {
    return angle_between(lens, prj_lens_corner(&lens, 0, 1).y, prj_lens_corner(&lens, 3, 1).y);
}

prj_status prj_lens_check(prj_lens lens) {
    if (lens.fault != PRJ_OK) return lens.fault;
    if (!finite4((prj_vec4){lens.left, lens.right, lens.bottom, lens.top}) || !isfinite(lens.near_depth) ||
        isnan(lens.far_depth) || !finite4(lens.near_plane))
        return PRJ_ERROR_NOT_FINITE;
    if (lens.perspective && lens.near_depth <= 0) return PRJ_ERROR_NEAR;
    if (lens.far_depth <= lens.near_depth) return PRJ_ERROR_FAR;
    if (!lens.perspective && isinf(lens.far_depth)) return PRJ_ERROR_INFINITE_ORTHOGRAPHIC;
    if ((lens.left == lens.right && lens.fit != PRJ_FIT_WIDTH) ||
        (lens.bottom == lens.top && lens.fit != PRJ_FIT_HEIGHT))
        return PRJ_ERROR_EMPTY_LENS;
    return PRJ_OK;
}

/* 1920 / 1080 is 1 in C, and height / width is an easy slip. Any other difference is taken to be meant. */
static prj_status check_aspect(double aspect, double wanted) {
    if (fabs(aspect - wanted) <= 1e-3 * wanted) return PRJ_OK;
    if (fabs(aspect - floor(wanted)) <= 1e-6 * aspect) return PRJ_ERROR_INTEGER_ASPECT;
    return fabs(aspect * wanted - 1) <= 1e-6 ? PRJ_ERROR_INVERSE_ASPECT : PRJ_OK;
}

static void set_span(float *low, float *high, double size) {
    const double middle = ((double)*low + *high) / 2, half = *low <= *high ? size / 2 : -size / 2;
    *low = (float)(middle - half), *high = (float)(middle + half);
}

prj_status prj_lens_fit(prj_lens *lens, float width, float height) {
    /* The picture comes first: a minimised window spoils the aspect ratio too, and is the real cause. */
    if (!isfinite(width) || !isfinite(height)) return PRJ_ERROR_NOT_FINITE;
    prj_status status = width > 0 && height > 0 ? prj_lens_check(*lens) : PRJ_ERROR_EMPTY_VIEWPORT;
    if (status != PRJ_OK) return status;

    move_near(lens, lens->near_depth);
    const double across = fabs((double)lens->right - lens->left), up = fabs((double)lens->top - lens->bottom);
    if (lens->fit == PRJ_FIT_WIDTH) set_span(&lens->left, &lens->right, up * width / height);
    if (lens->fit == PRJ_FIT_HEIGHT) set_span(&lens->bottom, &lens->top, across * height / width);
    if (lens->fit == PRJ_CHECK_ASPECT) {
        status = check_aspect(across / up, (double)width / height);
        lens->fit = PRJ_STRETCH;
    }
    return is_oblique(lens) && !(prj_near_plane_reach(lens) > 0) ? PRJ_ERROR_PLANE_UNSEEN : status;
}
