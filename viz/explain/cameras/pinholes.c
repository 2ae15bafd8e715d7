#include "pinholes.h"

#include <string.h>

enum {
    LEAST_FOCAL_LENGTH = 8, /* in pixels: anything shorter is in other units */
    NOMINAL_SIZE = 1000
};

bool is_intrinsic(const numeral run[9])
{
    const bool by_rows = run[3].value == 0 && run[6].value == 0 && run[7].value == 0;
    const bool by_columns = run[1].value == 0 && run[2].value == 0 && run[5].value == 0;
    const bool unit = fabs(run[0].value) == 1 && fabs(run[4].value) == 1 && by_rows && by_columns;
    return (by_rows || by_columns) && run[8].value != 0 && !unit;
}

inexact intrinsic_rows(const numeral run[9])
{
    const inexact given = inexact_from(run, 9, 3, 1);
    return run[2].value == 0 && run[5].value == 0 && (run[6].value != 0 || run[7].value != 0)
               ? inexact_transpose(&given)
               : given;
}

pinhole pinhole_sized(prj_vec2 size, double first_centre)
{
    return (pinhole){.width = size.x, .height = size.y, .size_asked = size.x > 0, .first_centre = first_centre};
}

bool read_pinhole(pinhole lens, view_axes axes, reading *r)
{
    /* Intrinsics that are fractions of the picture count from its corner. */
    const bool fractions = fmax(lens.fx, lens.fy) < LEAST_FOCAL_LENGTH;
    if (fractions && !(fabs(lens.cx - 0.5) < 0.25 && fabs(lens.cy - 0.5) < 0.25))
        return false;
    if (fractions) {
        lens.nominal = lens.width == 0;
        lens.width = lens.nominal ? NOMINAL_SIZE : lens.width;
        lens.height = lens.nominal ? NOMINAL_SIZE * lens.fx / lens.fy : lens.height;
        lens.fx *= lens.width, lens.skew *= lens.width, lens.cx *= lens.width;
        lens.fy *= lens.height, lens.cy *= lens.height;
        lens.first_centre = 0.5;
    }
    lens.cx -= lens.first_centre, lens.cy -= lens.first_centre;
    *r = blank_reading(axes);
    r->core.kind = PRJ_PROJECTION_MATRIX;
    r->core.transposed = true;
    r->lens = PIXEL_LENS;
    r->pinhole = lens;
    return lens.fx >= 1 && lens.fy >= 1 && lens.width >= 0 && lens.height >= 0 &&
           lens.fx + lens.fy + fabs(lens.cx) + fabs(lens.cy) + fabs(lens.skew) + lens.width + lens.height < 1e9;
}

static double dot(const double *a, const double *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

bool add_pinhole_readings(GArray *readings, const double rows[12], bool sign_is_free, pinhole lens)
{
    /* libproj takes the matrix apart only without skew, so that is measured and sheared away first. */
    const double *u = rows, *v = rows + 4, *w = rows + 8, size = dot(w, w);
    lens.cx = dot(u, w) / size, lens.cy = dot(v, w) / size;
    lens.fy = sqrt(dot(v, v) / size - lens.cy * lens.cy);
    lens.skew = (dot(u, v) / size - lens.cx * lens.cy) / lens.fy;
    lens.fx = sqrt(dot(u, u) / size - lens.cx * lens.cx - lens.skew * lens.skew);
    double square[12];
    memcpy(square, rows, sizeof square);
    for (int i = 0; i < 4; i++)
        square[i] -= lens.skew / lens.fy * (v[i] - lens.cy * w[i]);
    lens.skew = fabs(lens.skew) < 1e-6 * lens.fx ? 0 : lens.skew;

    prj_camera camera;
    reading r;
    const float any_size = (float)(lens.fx + lens.fy);
    if (!(fabs(lens.skew) < 0.2 * lens.fx && lens.fx < 5 * lens.fy && lens.fy < 5 * lens.fx) ||
        prj_camera_init_3x4(&camera, PRJ_OPENGL, square, any_size, any_size, 1, INFINITY) != PRJ_OK ||
        !read_pinhole(lens, AXES_OPENCV, &r))
        return false;
    const prj_pose pose = r.core.pose = camera.pose;
    const float eye[3] = {pose.eye.x, pose.eye.y, pose.eye.z}, doubt = 2e-7f * prj_length(pose.eye);
    for (int i = 0; i < 3; i++)
        r.core.measures[PRJ_MEASURE_EYE_X + i] = (prj_range){eye[i], eye[i] - doubt, eye[i] + doubt};
    const bool mirrors = pose.forward.x * w[0] + pose.forward.y * w[1] + pose.forward.z * w[2] < 0;
    r.posed = mirrors || doubt > 0 || pose.forward.z < 1 || pose.up.y > -1;
    r.core.kind = r.posed ? PRJ_VIEW_PROJECTION_MATRIX : PRJ_PROJECTION_MATRIX;
    if (!mirrors || sign_is_free)
        g_array_append_val(readings, r);
    if (mirrors) {
        /* libproj has negated the matrix. As it stands, it is the camera that looks the other way in a mirror world. */
        r.core.pose.forward = prj_scale(pose.forward, -1), r.core.pose.up = prj_scale(pose.up, -1);
        r.core.convention.left_handed = r.core.z_negated = true;
        r.core.oddness = fabs(size - 1) < 1e-3 && w[3] >= 0 ? -0.5f : 0.5f;
        g_array_append_val(readings, r);
    }
    return true;
}

bool add_intrinsic_reading(GArray *readings, const double rows[12], pinhole lens)
{
    lens.negative_fx = rows[0] * rows[10] < 0, lens.negative_fy = rows[5] * rows[10] < 0;
    for (view_axes axes = AXES_OPENGL; axes <= AXES_PYTORCH3D; axes++) {
        const prj_vec3 signs = axis_signs(axes);
        if (signs.x * rows[0] > 0 && signs.y * rows[5] < 0 && signs.z * rows[10] > 0 &&
            add_pinhole_readings(readings, rows, false, lens)) {
            reading *r = reading_at(readings, readings->len - 1);
            r->axes = axes, r->posed = r->core.z_negated = false;
            r->core.kind = PRJ_PROJECTION_MATRIX, r->core.oddness = 0;
            return true;
        }
    }
    return false;
}
