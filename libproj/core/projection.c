/* A lens as a projection matrix. The first two are for a right-handed view, where depth d = -z, with clip y up. */
#include "precise.h"

/* Chapter 5. NDC z = -A + B / d must be z_near at depth n and z_far at depth f. With OpenGL's -1 and 1, that gives
 * A = -(f + n) / (f - n) and B = -2 f n / (f - n); as written here, f may also be infinite. For a centred lens,
 * 2 n / (t - b) is c = 1 / tan(fov / 2), and 2 n / (r - l) is c / aspect. */
static dmat4 perspective_matrix(double l, double r, double b, double t, double n, double f, double z_near,
                                double z_far) {
    const double B = (z_near - z_far) / (1 / n - 1 / f);
    const double A = B / f - z_far;
    // clang-format off
    return (dmat4){{
        {2 * n / (r - l),               0, (r + l) / (r - l), 0},
        {              0, 2 * n / (t - b), (t + b) / (t - b), 0},
        {              0,               0,                 A, B},
        {              0,               0,                -1, 0},
    }};
    // clang-format on
}

/* Here w = 1, and NDC z = -A d + B. */
static dmat4 orthographic_matrix(double l, double r, double b, double t, double n, double f, double z_near,
                                 double z_far) {
    const double A = (z_near - z_far) / (f - n);
    const double B = z_near + A * n;
    // clang-format off
    return (dmat4){{
        {2 / (r - l),           0, 0, -(r + l) / (r - l)},
        {          0, 2 / (t - b), 0, -(t + b) / (t - b)},
        {          0,           0, A,                  B},
        {          0,           0, 0,                  1},
    }};
    // clang-format on
}

dmat4 prj_projection_matrix(prj_convention convention, const prj_lens *lens) {
    const double z_near = prj_ndc_near(convention), z_far = prj_ndc_far(convention);
    dmat4 P = (lens->perspective ? perspective_matrix : orthographic_matrix)(
        lens->left, lens->right, lens->bottom, lens->top, lens->near_depth, lens->far_depth, z_near, z_far);

    /* A new z row puts z_near on the oblique plane and z_far at the farthest corner. Lengyel, "Oblique view frustum
     * depth projection and clipping", 2005. */
    if (is_oblique(lens)) {
        const double plane[4] = {lens->near_plane.x, lens->near_plane.y, -lens->near_plane.z, lens->near_plane.w};
        const double reach = prj_near_plane_reach(lens);
        for (int i = 0; i < 4; i++)
            P.at[2][i] = z_near * P.at[3][i] + (z_far - z_near) * plane[i] / reach;
    }

    for (int i = 0; i < 4; i++) {
        P.at[1][i] *= convention.clip_y_down ? -1 : 1; /* the second row */
        P.at[i][2] *= convention.left_handed ? -1 : 1; /* the third column */
    }
    return P;
}

/* The most that plane / w reaches in the view. It is positive only if the view enters the plane and goes past it. */
double prj_near_plane_reach(const prj_lens *lens) {
    const prj_vec4 plane = lens->near_plane;
    if (lens->perspective ? plane.w >= 0 : plane.z <= 0) return 0;
    double reach = 0;
    for (int corner = 0; corner < 4; corner++) {
        const dvec3 over_w = prj_lens_corner(lens, corner, lens->perspective ? 1 : lens->far_depth);
        const double far_w = lens->perspective ? lens->far_depth : 1;
        reach = fmax(reach, dot((dvec3){plane.x, plane.y, plane.z}, over_w) + plane.w / far_w);
    }
    return reach;
}

/* In closed form. Clip x is a view x + shift_x w, and likewise y. That leaves a 2x2 block for z and w, once an oblique
 * plane's share of clip x and y (its tilt) is taken out of the z row. */
dmat4 prj_projection_inverse(dmat4 clip_from_view) {
    const double *x = clip_from_view.at[0], *y = clip_from_view.at[1], *z = clip_from_view.at[2];
    const double *w = clip_from_view.at[3];
    const double shift_x = x[2] * w[2] + x[3] * w[3], tilt_x = z[0] / x[0];
    const double shift_y = y[2] * w[2] + y[3] * w[3], tilt_y = z[1] / y[1];
    const double A = z[2] - tilt_x * x[2] - tilt_y * y[2], B = z[3] - tilt_x * x[3] - tilt_y * y[3];
    const double k = 1 / (A * w[3] - B * w[2]);
    return (dmat4){{
        {1 / x[0], 0, 0, -shift_x / x[0]},
        {0, 1 / y[1], 0, -shift_y / y[1]},
        {-k * w[3] * tilt_x, -k * w[3] * tilt_y, k * w[3], -k * B},
        {k * w[2] * tilt_x, k * w[2] * tilt_y, -k * w[2], k * A},
    }};
}
