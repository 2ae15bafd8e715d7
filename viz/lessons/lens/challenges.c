#include "model.h"
#include "replies.h"

static double either_way(dice *random, double low, double high, double spacing)
{
    const double size = random_multiple(random, low, high, spacing);
    return random_flip(random) ? size : -size;
}

/* The corner's p_x through a pinhole, and how far a k_1 of 1 moves it: any other moves it in proportion. */
typedef struct corner_path {
    double straight, per_k_1;
} corner_path;

static corner_path path_of_corner(const double *v)
{
    static prj_distortion one; /* kept, since making it would be most of the time that marking takes */
    if (one.q_limit == 0)
        one = radial_bend(1, 0);
    const real_camera camera = {pinhole_of(PRJ_OPENGL, OPENCV_AXES, intrinsics_of(v)), one};
    const double straight = pinhole_pixel(&camera.pinhole, marked_corner(v)).x;
    return (corner_path){straight, pixel_of(&camera, marked_corner(v)).x - straight};
}

double lens_measured_k_1(const double *v)
{
    const corner_path path = path_of_corner(v);
    const double k_1 = (v[SEEN_AT] - path.straight) / path.per_k_1;
    return isfinite(k_1) ? CLAMP(k_1, -1, 1) : 0;
}

/* The corner is a crossing of the grid, so r squared is exact to two decimals. */
static void pose_straighten(dice *random, double *v)
{
    v[FOCAL] = random_multiple(random, 500, 560, 10);
    v[C_X] = random_multiple(random, 312, 328, 1);
    v[POINT_Z] = random_multiple(random, 2, 5, 1);
    const double columns = either_way(random, 4, 5, 1);
    v[POINT_X] = v[POINT_Z] * columns / 10;
    v[POINT_Y] = v[POINT_Z] * either_way(random, fabs(columns) == 4 ? 3 : 2, 3, 1) / 10;

    /* k_1 is -0.23 to -0.08, or 0.08 to 0.32, evenly. The dice give the shift itself, in tenths of a pixel, so that
     * machines cannot round it differently; per_k_1 is a multiple of 0.01, and is nudged off that edge. */
    const corner_path path = path_of_corner(v);
    const int steps = (int)(fabs(path.per_k_1) + 0.005);
    const int barrels = steps * 15 / 10, place = random_index(random, -barrels, steps * 24 / 10);
    const int tenths = place + (place < 0 ? -1 : 1) * (steps * 8 / 10);
    v[SEEN_AT] = (10 * round(path.straight) + (path.per_k_1 > 0 ? tenths : -tenths)) / 10;
}

static void solve_straighten(double *v)
{
    v[FOUND_K_1] = lens_measured_k_1(v);
}

/* The ratio may be rounded to three decimals, and r squared is 0.25 or more. */
static bool same_k(double k, double wanted)
{
    return fabs(k - wanted) <= 0.0026;
}

static verdict check_straighten(const double *v)
{
    const double k_1 = lens_measured_k_1(v), found = v[FOUND_K_1], z = v[POINT_Z];
    const double across = v[POINT_X] / z, down = v[POINT_Y] / z, square = across * across + down * down;
    const double straight = v[FOCAL] * across, bent = v[SEEN_AT] - v[C_X], moved_by = k_1 * square;
    if (same_k(found, k_1))
        return verdict_right(straighten_right, straight, bent, fabs(across), fabs(down), square, fabs(bent),
                             fabs(straight), square, straight != 0 ? (bent / straight - 1) / square : 0);
    if (same_k(found, -k_1))
        return verdict_wrong(WRONG_SIGN, straighten_wrong_sign);
    if (same_k(found, moved_by / sqrt(square)))
        return verdict_wrong(NOT_SQUARED, straighten_not_squared);
    if (same_k(found, moved_by / (across * across)))
        return verdict_wrong(ONLY_X, straighten_only_x);
    if (same_k(found, moved_by))
        return verdict_wrong(NO_RADIUS, straighten_no_radius);
    if (same_k(found, k_1 / (z * z)))
        return verdict_wrong(NOT_DIVIDED, straighten_not_divided);
    return verdict_wrong(0, found > k_1 ? straighten_too_high : straighten_too_low);
}

const challenge lens_straighten_challenge = {
    "straighten",
    pose_straighten,
    solve_straighten,
    check_straighten,
    {
        [WRONG_SIGN] = N_("gives the correction's sign, not the lens's"),
        [NOT_SQUARED] = N_("takes the bend's factor to grow with r, not its square"),
        [ONLY_X] = N_("leaves y out of the distance from the centre"),
        [NOT_DIVIDED] = N_("bends before the perspective divide"),
        [NO_RADIUS] = N_("takes the bend to be the same everywhere"),
    },
};

static void pose_matrix(dice *random, double *v)
{
    static const int sizes[][2] = {{640, 480}, {800, 600}, {1280, 720}, {1280, 960}, {1920, 1080}};
    const int *size = sizes[random_index(random, 0, COUNT_OF(sizes))];
    v[WIDTH] = size[0];
    v[HEIGHT] = size[1];
    v[FOCAL] = 10 * random_index(random, size[1] / 13, size[1] / 10);
    v[C_X] = v[WIDTH] / 2 + either_way(random, 15, 60, 1);
    v[C_Y] = v[HEIGHT] / 2 + either_way(random, 10, 35, 1);
}

static prj_mat4 projection_of(const double *v, float shift)
{
    prj_intrinsics K = calibration_of(v);
    K.cx += shift;
    K.cy += shift;
    return pinhole_of(PRJ_OPENGL, OPENCV_AXES, K).clip_from_view;
}

static void solve_matrix(double *v)
{
    const prj_mat4 P = projection_of(v, 0);
    v[P_11] = P.m[ENTRY_11];
    v[P_13] = P.m[ENTRY_13];
    v[P_23] = P.m[ENTRY_23];
}

/* Half a pixel is 0.0005 or more in NDC. */
static bool same_entry(double entry, double wanted)
{
    return fabs(entry - wanted) <= 0.00022;
}

/* With or without the half pixel. */
static bool roughly(double entry, double wanted)
{
    return fabs(entry - wanted) <= 0.003;
}

static verdict check_matrix(const double *v)
{
    const prj_mat4 P = projection_of(v, 0), shifted = projection_of(v, -0.5f);
    const double scale = P.m[ENTRY_11], x = P.m[ENTRY_13], y = P.m[ENTRY_23], left = v[C_X] + 0.5, top = v[C_Y] + 0.5;
    const double worked_scale = 2 * v[FOCAL] / v[WIDTH]; /* the replies work from their own numbers, not P's floats */
    const bool x_right = same_entry(v[P_13], x), y_right = same_entry(v[P_23], y);
    if (roughly(v[P_11], v[FOCAL]) || roughly(fabs(v[P_13]), v[C_X]))
        return verdict_wrong(IN_PIXELS, matrix_in_pixels);
    if (roughly(v[P_11], scale / 2))
        return verdict_wrong(UNIT_WIDTH, matrix_unit_width);
    if (fabs(v[P_11] - scale) > 0.0006)
        return verdict_wrong(0, matrix_wrong_scale, v[FOCAL], v[WIDTH], worked_scale);
    if (x_right && y_right)
        return verdict_right(matrix_right, v[FOCAL], v[WIDTH], worked_scale, left, v[WIDTH], 1 - 2 * left / v[WIDTH],
                             top, v[HEIGHT], 2 * top / v[HEIGHT] - 1);
    if (v[P_13] == 0 && v[P_23] == 0)
        return verdict_wrong(CENTRED_AXIS, matrix_centred);
    if (roughly(v[P_13], -x))
        return verdict_wrong(Z_AHEAD, matrix_z_ahead);
    if (roughly(v[P_23], -y))
        return verdict_wrong(Y_DOWN, matrix_y_down);
    if (same_entry(v[P_13], shifted.m[ENTRY_13]) || same_entry(v[P_23], shifted.m[ENTRY_23]))
        return verdict_wrong(NO_HALF_PIXEL, matrix_no_half_pixel);
    return x_right ? verdict_wrong(0, matrix_wrong_y, top, v[HEIGHT], -y)
                   : verdict_wrong(0, matrix_wrong_x, left, v[WIDTH], -x);
}

const challenge lens_matrix_challenge = {
    "matrix",
    pose_matrix,
    solve_matrix,
    check_matrix,
    {
        [IN_PIXELS] = N_("copies K's pixels into P"),
        [UNIT_WIDTH] = N_("takes NDC to be 1 wide, not 2"),
        [CENTRED_AXIS] = N_("ignores the principal point"),
        [Z_AHEAD] = N_("forgets that OpenGL looks down negative z"),
        [Y_DOWN] = N_("forgets that pixel rows count down"),
        [NO_HALF_PIXEL] = N_("forgets the half pixel between OpenCV and OpenGL"),
    },
};
