#include "model.h"
#include "replies.h"

/* Half a degree for the answer, and 0.3 for a slope that was rounded to two decimals. */
static const double bearing_tolerance = 0.8;

static void pose_box(dice *random, double *v)
{
    v[BOX_FAR] = random_multiple(random, 50, 1000, 10);
    v[TALL] = random_multiple(random, 0.5, 2, 0.25);
}

static void solve_box(double *v)
{
    v[HALF_SIDE] = largest_half_side(v);
}

static bool within_a_hundredth(double given, double wanted)
{
    return fabs(given - wanted) <= 0.01 * wanted;
}

static verdict check_box(const double *v)
{
    const double given = v[HALF_SIDE], far_depth = v[BOX_FAR], reach = prj_length(top_corner(v));
    if (within_a_hundredth(given, largest_half_side(v)))
        return verdict_right(box_right, v[TALL], far_depth, 2 + v[TALL] * v[TALL], largest_half_side(v));
    if (within_a_hundredth(given, far_depth))
        return verdict_wrong(FACE_AT_FAR, box_face_at_far);
    if (within_a_hundredth(given, far_depth / M_SQRT2))
        return verdict_wrong(EDGE_AT_FAR, box_edge_at_far, given * reach);
    if (within_a_hundredth(given, far_depth / sqrt(3)))
        return verdict_wrong(TAKEN_FOR_A_CUBE, box_taken_for_a_cube, v[TALL]);
    if (within_a_hundredth(given, far_depth / (2 + v[TALL])))
        return verdict_wrong(SIDES_ADDED, box_sides_added);
    return given < largest_half_side(v) ? verdict_wrong(0, box_too_small)
                                        : verdict_wrong(0, box_too_large, given * reach);
}

static void set_switches(double *v, switches set)
{
    v[ORDER] = !set.first;
    v[TRANSLATION] = set.translation;
    v[DIVIDE] = set.divide;
    v[COMPARISON] = set.comparison;
}

static void solve_repair(double *v)
{
    set_switches(v, with_faults(v, 0));
    v[BEARING] = bearing_of(v);
}

static void pose_repair(dice *random, double *v)
{
    static const int two_or_three_faults[] = {3, 5, 6, 7, 9, 10, 11, 12, 13, 14};
    v[FAR] = random_multiple(random, 0, 1, 1);
    v[FAR_VALUE] = random_flip(random);
    v[FAULTS] = two_or_three_faults[random_index(random, 0, COUNT_OF(two_or_three_faults))];
    v[FOV] = random_multiple(random, 70, 120, 10);
    v[HEADING] = random_multiple(random, 5, 30, 5);
    v[HEADING] *= random_flip(random) ? 1 : -1;
    v[EYE_X] = v[HEADING] > 0 ? -2 : 2;
    v[PIXEL_X] = random_multiple(random, 0.3, 0.8, 0.1);
    v[PIXEL_X] *= random_flip(random) ? 1 : -1;
    v[PIXEL_Y] = 0;
    set_switches(v, with_faults(v, (int)v[FAULTS]));
}

static double degrees_past(double angle, double from)
{
    return remainder(angle - from, 360);
}

static verdict check_bearing(const double *v)
{
    const double wanted = bearing_of(v), ahead = degrees_past(wanted, v[HEADING]);
    const double error = degrees_past(v[BEARING], wanted);
    if (fabs(error) <= bearing_tolerance)
        return verdict_right(repair_right, v[FAR_VALUE] > 0 ? "LEQUAL" : "GEQUAL", v[PIXEL_X], v[FOV] / 2,
                             v[PIXEL_X] * tan(v[FOV] * M_PI / 360), as_shown(ahead, 1),
                             as_shown(ahead, 1) + v[HEADING]);
    if (fabs(degrees_past(v[BEARING], v[HEADING] + v[PIXEL_X] * v[FOV] / 2)) <= bearing_tolerance)
        return verdict_wrong(EVEN_ANGLES, repair_even_angles);
    if (fabs(degrees_past(v[BEARING], ahead)) <= bearing_tolerance)
        return verdict_wrong(ROTATION_DROPPED, repair_rotation_dropped);
    return error > 0 ? verdict_wrong(0, repair_further_left) : verdict_wrong(0, repair_further_right);
}

static verdict check_repair(const double *v)
{
    const switches set = switches_of(v);
    if (covers_scenery(set))
        return v[FAR_VALUE] > 0 ? verdict_wrong(BACKWARD_TEST, repair_nearer_is_less)
                                : verdict_wrong(BACKWARD_TEST, repair_nearer_is_greater);
    if (!fills_empty_pixels(set))
        return verdict_wrong(STRICT_TEST, repair_strict_test, v[FAR_VALUE], v[FAR_VALUE]);
    for (int endless = 0; endless < 2; endless++) {
        const prj_camera camera = sure_camera(PRJ_OPENGL, pose_of(v), repair_lens(v, endless), VIEWPORT);
        if (divides_by_zero(set, &camera))
            return verdict_wrong(DIVIDED, repair_divides_by_zero);
        if (translation_fault(set, &camera))
            return verdict_wrong(TRANSLATION_KEPT, repair_translation_kept, slide_of(set, &camera));
    }
    return set.first ? verdict_wrong(DRAWN_FIRST, repair_drawn_first) : check_bearing(v);
}

const challenge sky_box_challenge = {"box",
                                     pose_box,
                                     solve_box,
                                     check_box,
                                     {
                                         [FACE_AT_FAR] = N_("puts the box's faces at the far plane"),
                                         [EDGE_AT_FAR] = N_("forgets that the camera can look up at a corner"),
                                         [TAKEN_FOR_A_CUBE] = N_("uses √3 for a box that is no cube"),
                                         [SIDES_ADDED] = N_("adds coordinates to find a distance"),
                                     }};
const challenge sky_repair_challenge = {"repair",
                                        pose_repair,
                                        solve_repair,
                                        check_repair,
                                        {
                                            [STRICT_TEST] = N_("uses a depth test that rejects equal depths"),
                                            [BACKWARD_TEST] = N_("has the depth test the wrong way round"),
                                            [TRANSLATION_KEPT] = N_("keeps the translation in the sky's matrix"),
                                            [DIVIDED] = N_("divides a direction by w"),
                                            [DRAWN_FIRST] = N_("draws the sky first"),
                                            [EVEN_ANGLES] = N_("spreads pixels evenly in angle"),
                                            [ROTATION_DROPPED] = N_("drops the rotation with the translation"),
                                        }};
