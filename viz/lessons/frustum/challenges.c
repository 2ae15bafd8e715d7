#include "model.h"
#include "replies.h"

enum {
    EVEN_IN_DEPTH = 1,
    FROM_THE_FAR_END,
    NOT_TURNED_OVER
};

enum {
    WHOLE_ANGLE = 1,
    TIMES_ASPECT,
    NO_ASPECT,
    TIMES_TANGENT,
    OTHER_DEPTH_RANGE,
    WRONG_SIGN
};

/* NaN throughout for a lens that libproj refuses, so that no answer matches. */
static prj_mat4 matrix_if(mistake fault, const double *v)
{
    prj_camera camera;
    if (prj_camera_init(&camera, PRJ_OPENGL, pose_at(0), lens_of(fault, v), viewport_of(v)) != PRJ_OK)
        return (prj_mat4){{[ENTRY_11] = NAN, [ENTRY_33] = NAN, [ENTRY_34] = NAN}};
    return mistaken_projection(fault, &camera);
}

/* Two decimals, and a little for rounding on the way. */
static bool close_to(double answer, double wanted)
{
    return fabs(answer - wanted) <= 0.007 + 0.008 * fabs(wanted);
}

static void pose_planes(dice *random, double *v)
{
    v[NEAR] = random_multiple(random, 1, 4, 0.5);
    v[FAR] = random_multiple(random, 8, 20, 1);
}

static void pose_centre(dice *random, double *v)
{
    static const double fractions[] = {0.25, 0.4, 0.5, 0.6, 0.75, 0.8, 0.9};
    pose_planes(random, v);
    v[BOX_Z] = fractions[random_index(random, 0, COUNT_OF(fractions))];
    v[WALL] = v[FAR];
    v[FOV] = 40;
}

static void solve_centre(double *v)
{
    v[WALL] = depth_stored_as(v, v[BOX_Z]);
}

static verdict check_centre(const double *v)
{
    const double stored = v[BOX_Z], wanted = depth_stored_as(v, stored);
    if (isnan(wanted))
        return verdict_wrong(0, no_frustum);
    if (close_to(v[WALL], wanted))
        return verdict_right(centre_right, 1 - stored, v[NEAR], stored, v[FAR], wanted,
                             100 * (wanted - v[NEAR]) / (v[FAR] - v[NEAR]));
    if (close_to(v[WALL], prj_lerp((float)v[NEAR], (float)v[FAR], (float)stored)))
        return verdict_wrong(EVEN_IN_DEPTH, centre_even_in_depth);
    if (close_to(v[WALL], depth_stored_as(v, 1 - stored)))
        return verdict_wrong(FROM_THE_FAR_END, centre_from_the_far_end);
    if (close_to(v[WALL], 1 / wanted))
        return verdict_wrong(NOT_TURNED_OVER, centre_not_turned_over);
    return verdict_wrong(0, v[WALL] > wanted ? centre_beyond : centre_short);
}

static void pose_entries(dice *random, double *v)
{
    static const double aspects[] = {0.75, 1.25, 1.5, 1.6, 2};
    pose_planes(random, v);
    v[FOV] = random_multiple(random, 30, 80, 5);
    v[ASPECT] = aspects[random_index(random, 0, COUNT_OF(aspects))];
}

static void solve_entries(double *v)
{
    const prj_mat4 wanted = matrix_if(MISTAKE_NONE, v);
    v[P_11] = wanted.m[ENTRY_11];
    v[P_34] = wanted.m[ENTRY_34];
}

static verdict check_first_row(const double *v, double wanted)
{
    if (close_to(v[P_11], matrix_if(MISTAKE_HALF_ANGLE, v).m[ENTRY_11]))
        return verdict_wrong(WHOLE_ANGLE, entries_whole_angle);
    if (close_to(v[P_11], matrix_if(MISTAKE_INVERSE_ASPECT, v).m[ENTRY_11]))
        return verdict_wrong(TIMES_ASPECT, entries_times_aspect);
    if (close_to(v[P_11], wanted * v[ASPECT]))
        return verdict_wrong(NO_ASPECT, entries_no_aspect);
    if (close_to(v[P_11], 1 / wanted) || close_to(v[P_11], 1 / (wanted * v[ASPECT] * v[ASPECT])))
        return verdict_wrong(TIMES_TANGENT, entries_times_tangent);
    return verdict_wrong(0, v[P_11] > wanted ? entries_too_wide : entries_too_narrow);
}

static verdict check_entries(const double *v)
{
    const prj_mat4 wanted = matrix_if(MISTAKE_NONE, v);
    const double across = wanted.m[ENTRY_11], offset = wanted.m[ENTRY_34];
    if (isnan(across))
        return verdict_wrong(0, no_frustum);
    if (!close_to(v[P_11], across))
        return check_first_row(v, across);
    if (close_to(v[P_34], offset))
        return verdict_right(entries_right, v[ASPECT], v[FOV] / 2, across, v[FAR], v[NEAR], v[FAR], v[NEAR], offset);
    if (close_to(v[P_34], matrix_if(MISTAKE_DEPTH_RANGE, v).m[ENTRY_34]))
        return verdict_wrong(OTHER_DEPTH_RANGE, entries_other_depth_range);
    if (close_to(v[P_34], -offset))
        return verdict_wrong(WRONG_SIGN, entries_wrong_sign);
    return verdict_wrong(0, v[P_34] > offset ? entries_near_too_deep : entries_near_too_shallow);
}

const challenge frustum_centre_challenge = {
    "centre",
    pose_centre,
    solve_centre,
    check_centre,
    {
        [EVEN_IN_DEPTH] = N_("takes NDC z to be even in depth"),
        [FROM_THE_FAR_END] = N_("measures along the box from the far plane"),
        [NOT_TURNED_OVER] = N_("gives 1/depth for the depth"),
    },
};

const challenge frustum_entries_challenge = {
    "entries",
    pose_entries,
    solve_entries,
    check_entries,
    {
        [WHOLE_ANGLE] = N_("takes the tangent of the whole field of view"),
        [TIMES_ASPECT] = N_("multiplies by the aspect ratio"),
        [NO_ASPECT] = N_("leaves out the aspect ratio"),
        [TIMES_TANGENT] = N_("multiplies by the tangent"),
        [OTHER_DEPTH_RANGE] = N_("uses the depth range of another API"),
        [WRONG_SIGN] = N_("forgets that view z is negative"),
    },
};
