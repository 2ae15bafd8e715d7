/* Entries are m[4 * column + row]. */
#include "faults.h"

bool explain_w_row(findings *found, inexact p, float to_beat)
{
    float *m = p.numbers.m;
    const float was[] = {m[11], m[15]};
    prj_reading repaired;
    if (was[0] != roundf(was[0]))
        return false;
    for (int ahead = -1; ahead <= 1; ahead += 2) {
        m[11] = (float)ahead, m[15] = 0;
        const bool sound_depth_row = m[10] * m[11] >= 1 && m[14] < 0; /* not reversed, which fits too much */
        if (sound_depth_row && reads_as_camera(&p, &repaired) && repaired.kind == PRJ_PROJECTION_MATRIX &&
            repaired.oddness < to_beat) {
            add_fault(found, "w-row",
                      "The w row ends in %g, %g. With %d, 0 this is a perspective projection with near %.4g: %s.",
                      was[0], was[1], ahead, repaired.lens.near_depth,
                      was[0] == -m[11] ? "the depth row has the other handedness" : "an entry was never set");
            return true;
        }
    }
    return false;
}

/* Which entries are spoilt tells which argument was. */
static void explain_not_finite(findings *found, const float *m)
{
    unsigned spoilt = 0;
    for (int i = 0; i < 16; i++)
        spoilt |= (unsigned)!isfinite(m[i]) << i;
    const unsigned x_scale = 1u << 0, y_scale = 1u << 5, depth_terms = 1u << 10 | 1u << 11 | 1u << 14;

    if (spoilt == x_scale && isinf(m[0]))
        add_fault(found, "integer-aspect",
                  "The x scale is infinite, so the aspect ratio was 0: was it an integer division "
                  "such as 600 / 800? Write (float)width / height.");
    const char *cause = spoilt == x_scale               ? "The aspect ratio was 0, or 0 / 0 from a minimised window."
                        : spoilt == (x_scale | y_scale) ? "The field of view was 0 or NaN, or the lens has no size."
                        : (spoilt & ~depth_terms) == 0
                            ? "Near equals far, or an infinite far went into the formula for a finite one."
                            : "Look for a look-at whose eye is at its target or whose up is along the view, a zero "
                              "vector that was normalised, or the inverse of a singular matrix.";
    add_fault(found, "nan", "The matrix holds NaN or infinity, so nothing is drawn. %s", cause);
}

const char order_advice[] = "With column vectors write projection * view; with row vectors, as in DirectXMath, "
                            "view * projection.";

static bool explain_wrong_order(findings *found, const inexact *p)
{
    const float *m = p->numbers.m;
    if (is_view_times_projection(p, false)) {
        add_fault(found, "wrong-order",
                  "It rotates after it scales. Either this is a model matrix, or a view and an orthographic projection "
                  "were multiplied in the wrong order. %s",
                  order_advice);
    } else if (!is_view_times_projection(p, true)) {
        return false;
    } else if (m[1] == 0 && m[2] == 0 && m[6] == 0 && m[0] > 0 && m[14] > 0 && m[10] * m[11] >= 1) {
        add_fault(found, "depth-row",
                  "No point ahead of the eye gets a depth in range. Were near and far negative? Both "
                  "are distances, so positive. Otherwise check the sign of the depth row's last entry.");
    } else {
        add_fault(found, "wrong-order", "The view and the projection were probably multiplied in the wrong order. %s",
                  order_advice);
    }
    return true;
}

static bool explain_zero_scale(findings *found, const inexact *p)
{
    const float *m = p->numbers.m;
    if ((m[0] != 0 && m[5] != 0) || m[1] != 0 || m[2] != 0 || m[4] != 0 || m[6] != 0)
        return false;
    if (!last_row_is(p, 1, 0) && !last_row_is(p, 0, 1))
        return false;
    if (last_row_is(p, 1, 0) && m[0] == 0 && m[5] == 0 && m[14] == 0)
        add_fault(found, "zero-near",
                  "Near is 0, which also makes a frustum's x and y scales 0. Use a near such as 0.1.");
    else
        add_fault(found, "zero-scale",
                  "The %c scale is 0, so the picture collapses: a window of height 0, an integer "
                  "division such as 2 / width, or too few printed digits.",
                  m[0] == 0 ? 'x' : 'y');
    return true;
}

/* With w = +z, a depth row that was written for w = -z is out of range everywhere, and so is the reverse. */
static bool explain_depth_sign(findings *found, inexact p)
{
    const prj_mat4 rows = prj_mat4_transpose(p.numbers);
    const float z_scale = prj_dot(column_of(&rows, 2), column_of(&rows, 3));
    for (int i = 2; i < 16; i += 4) {
        p.numbers.m[i] -= 2 * z_scale * p.numbers.m[i + 1];
        p.rounding.m[i] += 2 * fabsf(z_scale) * (p.rounding.m[i + 1] + p.rounding.m[3] * fabsf(p.numbers.m[i + 1]));
    }
    prj_analysis mended;
    if (z_scale > -0.99f || prj_analyse(p.numbers, p.rounding, &mended) != PRJ_OK)
        return false;
    const prj_reading *by_range[2] = {NULL, NULL};
    for (size_t i = mended.count; i-- > 0;) {
        const prj_reading *r = &mended.readings[i];
        if (!r->transposed && r->lens.perspective && !r->convention.reversed_z)
            by_range[r->convention.depth_zero_to_one] = r;
    }
    if (!by_range[0] || !by_range[1])
        return false;
    add_fault(found, "depth-row",
              "No point ahead of the eye gets a depth in range. The depth row is OpenGL's for near %.4g and far %.4g "
              "(near %.4g with depth 0..1), but for the other sign of w. In the projection, negate the depth row's z "
              "entry, which is %.4g times w's.",
              by_range[0]->lens.near_depth, by_range[0]->lens.far_depth, by_range[1]->lens.near_depth, z_scale);
    return true;
}

static bool explain_depth_row(findings *found, const inexact *p)
{
    const inexact sound = with_sound_depth_row(p);
    prj_reading mended;
    if (!reads_as_camera(&sound, &mended) || !mended.lens.perspective)
        return false;
    if (explain_depth_sign(found, *p))
        return true;
    const prj_mat4 rows = prj_mat4_transpose(p->numbers), doubt = prj_mat4_transpose(p->rounding);
    const prj_vec3 z = column_of(&rows, 2);
    const bool tilted = prj_length(prj_cross(z, column_of(&rows, 3))) >
                        prj_length(column_of(&doubt, 2)) + prj_length(z) * (prj_length(column_of(&doubt, 3)) + 1e-4f);
    add_fault(found, "depth-row",
              "The x, y and w rows make a perspective camera %.4g degrees high, but the depth row %s.",
              prj_degrees(prj_lens_fov_y(mended.lens)),
              tilted ? "is tilted, as by an oblique near plane for a mirror or a portal"
                     : "gives no near and far ahead of the eye: check their signs");
    return true;
}

static bool explain_inverse(findings *found, const inexact *p)
{
    prj_reading inverse;
    if (!inverse_reads_as_camera(p, &inverse))
        return false;
    add_fault(found, "inverse", "This is the inverse of a %s matrix: paste that one.",
              inverse.kind == PRJ_PROJECTION_MATRIX ? "perspective" : "view-projection");
    return true;
}

static bool explain_unset_w(findings *found, const inexact *p)
{
    return explain_w_row(found, *p, 4);
}

static void explain_4x4(findings *found, const pasted_matrix *m)
{
    static bool (*const causes[])(findings *, const inexact *) = {
        explain_zero_scale, explain_unset_w, explain_wrong_order, explain_inverse, explain_depth_row};
    const inexact orders[] = {m->entries, inexact_transpose(&m->entries)};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(causes); i++)
        if (causes[i / 2](found, &orders[i % 2]))
            return;
    add_fault(found, "not-a-camera",
              "It is no projection, view or view-projection in either order. A model matrix that "
              "shears or scales unevenly hides the camera: print the matrix without it.");
}

void explain_broken(findings *found, const pasted_matrix *m)
{
    bool all_zero = true, finite = true;
    for (guint i = 0; i < m->count; i++)
        all_zero &= m->values[i] == 0, finite &= isfinite((float)m->values[i]);

    if (!finite && m->count == 16)
        explain_not_finite(found, m->entries.numbers.m);
    else if (!finite)
        add_fault(found, "nan",
                  "The matrix holds NaN or infinity: the calibration or the tracking that made it failed.");
    else if (all_zero)
        add_fault(found, "all-zero", "Every entry is 0: the matrix was never set, or never uploaded.");
    else if (m->count == 9)
        add_fault(found, "not-a-camera",
                  "It is neither a rotation nor an intrinsic matrix, which has the rows fx 0 cx, 0 fy cy and 0 0 1. A "
                  "homography, or an essential or fundamental matrix, holds no one camera.");
    else if (m->count == 12)
        add_fault(found, "not-a-camera",
                  "It is neither a pose [R | t] nor a projection K [R | t] in pixels. If these are three rows of a 4x4 "
                  "matrix, paste the fourth too.");
    else if (m->status == PRJ_ERROR_NEAR)
        add_fault(found, "zero-near",
                  "Near is 0, or too small for the printed digits. With a near of 0 every point gets "
                  "the same depth value, and the matrix has no inverse. Use a near such as 0.1.");
    else
        explain_4x4(found, m);
}
