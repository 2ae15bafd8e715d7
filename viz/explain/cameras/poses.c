#include "poses.h"

#include <float.h>
#include <string.h>

typedef struct rigid {
    double r[9], t[3];
    double r_doubt, t_doubt, scale;
    bool mirrored;
} rigid;

static void multiply_transposed(const double a[9], const double b[9], double product[9])
{
    for (int i = 0; i < 9; i++)
        product[i] =
            a[i / 3 * 3] * b[i % 3 * 3] + a[i / 3 * 3 + 1] * b[i % 3 * 3 + 1] + a[i / 3 * 3 + 2] * b[i % 3 * 3 + 2];
}

static void transpose(double m[9])
{
    const double turned[9] = {m[0], m[3], m[6], m[1], m[4], m[7], m[2], m[5], m[8]};
    memcpy(m, turned, sizeof turned);
}

/* Moves to the nearest rotation, by Newton's method. Returns how far from square it was. */
static double square_up(double r[9])
{
    double first_error = 0;
    for (int step = 0; step < 4; step++) {
        double gram[9], next[9];
        multiply_transposed(r, r, gram);
        for (int i = 0; i < 9; i++) {
            const double error = fabs(gram[i] - (i % 4 == 0));
            first_error = step == 0 && !(error <= first_error) ? error : first_error;
            gram[i] = (3 * (i % 4 == 0) - gram[i]) / 2;
        }
        transpose(r);
        multiply_transposed(gram, r, next);
        memcpy(r, next, sizeof next);
    }
    return first_error;
}

static bool read_rigid(const inexact *rows, bool may_scale, rigid *found)
{
    const double *m = rows->at;
    rigid g = {.t = {m[3], m[7], m[11]}, .scale = 1};
    for (int i = 0; i < 16; i++) {
        if (!(fabs(m[i]) < 1e30) || (i >= 12 && fabs(m[i] - (i == 15)) > rows->rounding.m[i] + 1e-6))
            return false;
        double *doubt = i % 4 < 3 ? &g.r_doubt : &g.t_doubt;
        *doubt = i < 12 ? fmax(*doubt, rows->rounding.m[i]) : *doubt;
    }
    const double slack = 2e-3 + 3.5 * fmin(g.r_doubt, 0.05);
    for (int column = 0; column < 3; column++) {
        const double size = hypot(hypot(m[column], m[4 + column]), m[8 + column]);
        const bool scaled = may_scale && fabs(size - 1) > slack / 2;
        g.scale = scaled ? size : g.scale;
        for (int row = 0; row < 3; row++)
            g.r[3 * row + column] = m[4 * row + column] / (scaled ? size : 1);
    }
    const double error = square_up(g.r), *r = g.r;
    if (!(error <= fmin(slack / fmin(g.scale, 1), 0.2)))
        return false;
    if (rows->maybe_exact && error == 0)
        g.r_doubt = g.t_doubt = 0;
    g.mirrored =
        r[0] * (r[4] * r[8] - r[5] * r[7]) - r[1] * (r[3] * r[8] - r[5] * r[6]) + r[2] * (r[3] * r[7] - r[4] * r[6]) <
        0;
    *found = g;
    return true;
}

/* Cameras tend to be upright, and to look at the origin. */
static float pose_oddness(const reading *r)
{
    const prj_pose p = r->core.pose;
    const prj_vec3 right = prj_cross(p.forward, p.up);
    const float up_y = r->axes == AXES_OPENCV ? -p.up.y : p.up.y; /* the first camera sets a vision world's axes */
    const bool level_in_y = fabsf(right.y) < 0.01f, level_in_z = fabsf(right.z) < 0.01f && p.up.z > 0.01f;
    const float askew = r->axes == AXES_DIRECT3D ? 1.3f : 1; /* as a game's camera seldom is */
    const float tilt = level_in_y && p.up.y > 0.01f                 ? 0
                       : level_in_z || (level_in_y && up_y > 0.01f) ? 0.5f
                       : level_in_y && up_y < -0.01f                ? 2.5f
                                                                    : askew;
    const float towards_origin = -prj_dot(p.forward, p.eye) / prj_length(p.eye);
    return tilt - (towards_origin > 0.9f ? 0.5f : 0);
}

static bool read_pose(rigid g, view_axes axes, bool inverted, reading *r)
{
    *r = blank_reading(axes);
    if (inverted)
        transpose(g.r);

    /* In OpenCV's axes, with x turned if need be to leave a rotation: x moves neither the eye, forward nor up. */
    const prj_vec3 signs = axis_signs(axes);
    const double flips[3] = {(g.mirrored ? -1 : 1) * -signs.y * signs.z, -signs.y, signs.z};
    double t[3];
    for (int i = 0; i < 9; i++)
        g.r[i] *= flips[i / 3], t[i / 3] = g.t[i / 3] * flips[i / 3];
    if (prj_pose_from_opencv(PRJ_OPENGL, g.r, t, &r->core.pose) != PRJ_OK)
        return false;
    if (inverted)
        r->core.pose = prj_pose_at(r->core.pose, (prj_dvec3){g.t[0], g.t[1], g.t[2]});

    const double reach = fabs(g.t[0]) + fabs(g.t[1]) + fabs(g.t[2]);
    const double doubt = inverted ? g.t_doubt : sqrt(3) * g.t_doubt + (g.r_doubt + 2 * FLT_EPSILON) * reach;
    const double eye[3] = {eye_of(r).x, eye_of(r).y, eye_of(r).z};
    for (int i = 0; i < 3; i++)
        r->core.measures[PRJ_MEASURE_EYE_X + i] =
            (prj_range){(float)eye[i], (float)(eye[i] - doubt), (float)(eye[i] + doubt)};
    r->core.convention.left_handed ^= g.mirrored;
    r->core.z_negated = g.mirrored;
    r->core.scale = (float)g.scale;
    r->core.transposed = r->posed = r->rigid = true;
    r->inverted = inverted;
    return true;
}

bool add_pose_readings(GArray *readings, const inexact *rows, hints said)
{
    static const float axes_oddness[] = {0, 0.25f, 0.4f};
    rigid g;
    if (!read_rigid(rows, (said.says & ANY_DIRECTION) == AS_TRANSFORM, &g))
        return false;
    const guint before = readings->len;
    for (int inverted = 0; inverted < 2; inverted++)
        for (view_axes axes = AXES_OPENGL; axes <= AXES_OPENCV; axes++) {
            const unsigned direction = inverted ? AS_TRANSFORM : AS_VIEW;
            reading r;
            if (!hints_allow(said, ANY_DIRECTION, direction) || !hints_allow(said, ANY_AXES, 1u << axes) ||
                !read_pose(g, axes, inverted, &r))
                continue;

            /* Unity's are the only common mirrored poses. A view ranks well ahead of prj_analyse's other kinds. */
            r.core.oddness = pose_oddness(&r) + axes_oddness[axes] + (inverted ? 0.75f : 0) - 3;
            r.core.oddness += g.mirrored && axes != AXES_OPENGL ? 4 : 0;
            r.core.oddness -= (said.leans & direction ? 1.5f : 0) + (said.leans & (1u << axes) ? 1.25f : 0);
            g_array_append_val(readings, r);
        }
    return readings->len > before;
}

bool add_pose_readings_4x4(GArray *readings, const inexact *p, bool by_rows, hints said)
{
    const inexact turned = inexact_transpose(p);
    const guint before = readings->len;
    for (int turn = 0; turn < 2; turn++) {
        const bool rows = by_rows != turn;
        if (!add_pose_readings(readings, rows ? p : &turned, said))
            continue;
        for (guint i = before; i < readings->len; i++)
            reading_at(readings, i)->core.transposed = rows;
        return true;
    }
    return false;
}

bool join_readings(const reading *lens, const reading *pose, reading *joined)
{
    reading r = *lens;
    prj_convention *c = &r.core.convention;
    const bool signed_k = lens->pinhole.negative_fx || lens->pinhole.negative_fy;
    const bool pytorch3d = lens->axes == AXES_PYTORCH3D && !signed_k;
    if ((lens->lens == CLIP_LENS && c->left_handed != (pose->axes != AXES_OPENGL)) ||
        (pytorch3d && pose->axes != AXES_DIRECT3D))
        return false;
    if (lens->lens == CLIP_LENS && pose->axes == AXES_OPENCV) {
        /* The lens took view y as up. If it is down, then so is NDC y. */
        if (c->clip_y_down)
            return false;
        const prj_range shift = r.core.measures[PRJ_MEASURE_SHIFT_Y];
        r.core.measures[PRJ_MEASURE_SHIFT_Y] = (prj_range){-shift.value, -shift.high, -shift.low};
        r.core.lens.bottom = -lens->core.lens.top, r.core.lens.top = -lens->core.lens.bottom;
        c->clip_y_down = true;
        r.core.oddness += 1;
    }

    /* A lens with axes of its own reads the pose's numbers in those. */
    r.axes = signed_k || pytorch3d ? lens->axes : pose->axes;
    const prj_vec3 from = axis_signs(pose->axes), to = axis_signs(r.axes);
    c->left_handed = pose->core.convention.left_handed != (from.x * from.y * from.z != to.x * to.y * to.z);
    r.core.kind = PRJ_VIEW_PROJECTION_MATRIX;
    r.core.pose = pose->core.pose;
    r.core.pose.up = prj_scale(r.core.pose.up, from.y * to.y);
    r.core.pose.forward = prj_scale(r.core.pose.forward, from.z * to.z);
    r.core.z_negated = pose->core.z_negated;
    r.core.oddness += pose->core.oddness;
    memcpy(&r.core.measures[PRJ_MEASURE_EYE_X], &pose->core.measures[PRJ_MEASURE_EYE_X], 3 * sizeof(prj_range));
    r.posed = true, r.rigid = pose->rigid, r.inverted = pose->inverted, r.turned = pose->turned;
    *joined = r;
    return true;
}
