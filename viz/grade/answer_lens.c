/* The screen formula and the perspective matrix, which both start from the tangent of half an angle. */
#include "answers.h"

const grade_suspect screen_suspects[] = {
    {MISTAKE_HALF_ANGLE, 2, NULL},
    {MISTAKE_DEGREES, 1, NULL},
    {MISTAKE_NOT_TANGENT, 4, NULL},
    {MISTAKE_TIMES_TANGENT, 1, NULL},
    {MISTAKE_BACK_PROJECTION, 1, "divide"},
    {MISTAKE_FLIPPED_V, 1, NULL},
    {MISTAKE_NO_CENTRE, 1, NULL},
    {MISTAKE_HANDEDNESS, 1, "camera"},
    {MISTAKE_EVEN_ANGLES, 1, NULL},
    {MISTAKE_NO_DIVIDE, 1, "divide"},
    {MISTAKE_BY_DISTANCE, 1, "divide"},
    {MISTAKE_WHOLE_SIZE, 3, NULL},
    {MISTAKE_MIXED_AXES, 15, NULL},
    {MISTAKE_OFF_SCREEN, 1, NULL},
    {MISTAKE_ROUNDED, 3, NULL},
    {0},
};

const grade_suspect perspective_suspects[] = {
    {MISTAKE_TRANSPOSED, 1, "camera"}, {MISTAKE_HALF_ANGLE, 2, NULL},     {MISTAKE_DEGREES, 1, NULL},
    {MISTAKE_NOT_TANGENT, 4, NULL},    {MISTAKE_TIMES_TANGENT, 1, NULL},  {MISTAKE_DEPTH_RANGE, 1, NULL},
    {MISTAKE_HANDEDNESS, 1, NULL},     {MISTAKE_INVERSE_ASPECT, 1, NULL}, {MISTAKE_NO_ASPECT, 1, NULL},
    {MISTAKE_MIXED_AXES, 2, NULL},     {MISTAKE_IDENTITY_LEFT, 1, NULL},  {0},
};

/* The half-angle whose tangent is the number that the mistake uses. */
static float half_angle_of(grade_guess guess, float fov)
{
    const float half = fov / 2, stand_ins[] = {half, sinf(half), atanf(half), cosf(half)};
    if (guess.fault == MISTAKE_NOT_TANGENT)
        return atanf(stand_ins[guess.form]);
    if (guess.fault == MISTAKE_TIMES_TANGENT)
        return (float)G_PI_2 - half;
    if (guess.fault == MISTAKE_HALF_ANGLE && answer_is_tie(fov - (float)G_PI_2))
        return NAN;
    if (guess.fault == MISTAKE_HALF_ANGLE && guess.form == 1)
        return atanf(tanf(fov) / 2);
    return mistaken_half_angle(guess.fault, half);
}

static prj_vec3 mistaken_point(mistake fault, prj_vec3 at, float half_x, float half_y)
{
    if (fault == MISTAKE_HANDEDNESS)
        at.z = -at.z;
    if (at.z > 0 && fault == MISTAKE_NO_DIVIDE)
        at.z = 1;
    if (at.z > 0 && fault == MISTAKE_BY_DISTANCE)
        at.z = prj_length(at);
    if (at.z > 0 && fault == MISTAKE_EVEN_ANGLES)
        return (prj_vec3){atan2f(at.x, at.z) / half_x * tanf(half_x), atan2f(at.y, at.z) / half_y * tanf(half_y), 1};
    return at;
}

/* Changes one coordinate of a pixel, along a side of this size. False on a tie. */
static bool spoil_coordinate(grade_guess guess, float size, float *coordinate, double *returned)
{
    const float right = *coordinate, centre = size / 2;
    if (guess.fault == MISTAKE_WHOLE_SIZE) {
        /* In the factor, in the centre, or in both. */
        *coordinate += (guess.form != 1 ? right - centre : 0) + (guess.form != 0 ? centre : 0);
    } else if (guess.fault == MISTAKE_ROUNDED) {
        *coordinate = (float[]){truncf(right), floorf(right), roundf(right)}[guess.form];
        return !answer_is_tie(remainderf(right, 0.5f));
    } else if (guess.fault == MISTAKE_OFF_SCREEN) {
        *returned = right < 0 || right > size ? 0 : *returned;
        return !answer_is_tie(fabsf(right / centre - 1) - 1);
    }
    return true;
}

bool answer_screen(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    /* Each bit hands one quantity to the other axis. */
    const int mixed = guess.fault == MISTAKE_MIXED_AXES ? guess.form + 1 : 0;
    const float *size = trial->in + 3, *fov = trial->in + 5;
    const float half_x = half_angle_of(guess, fov[mixed & 1 ? 1 : 0]);
    const float half_y = half_angle_of(guess, fov[mixed & 2 ? 0 : 1]);
    const float factor_height = size[mixed & 4 ? 0 : 1], centre_height = size[mixed & 8 ? 0 : 1];
    prj_screen screen;
    if (prj_screen_init(&screen, size[0], factor_height, half_x, half_y) != PRJ_OK)
        return false;

    const prj_vec3 at = mistaken_point(guess.fault, grade_vec3(trial->in), half_x, half_y);
    const prj_projected seen = mistaken_screen_project(guess.fault, &screen, at);
    *result = (grade_result){!(seen.outside & PRJ_BEHIND),
                             {seen.window.x, seen.window.y + (centre_height - factor_height) / 2}};
    return (seen.outside & PRJ_BEHIND) || (spoil_coordinate(guess, size[0], &result->out[0], &result->returned) &&
                                           spoil_coordinate(guess, size[1], &result->out[1], &result->returned));
}

bool answer_perspective(grade_guess guess, const grade_trial *trial, grade_result *result)
{
    const float *in = trial->in, fov = 2 * half_angle_of(guess, in[0]);
    prj_lens lens = mistaken_lens(guess.fault == MISTAKE_INVERSE_ASPECT ? guess.fault : MISTAKE_NONE, fov,
                                  guess.fault == MISTAKE_NO_ASPECT ? 1 : in[1], in[2], in[3]);
    if (guess.fault == MISTAKE_MIXED_AXES)
        lens = prj_lens_horizontal(fov, guess.form ? 1 / in[1] : in[1], in[2], in[3]);
    if (prj_lens_check(lens) != PRJ_OK)
        return false;
    const prj_camera camera = grade_camera(GRADE_AT_ORIGIN, lens);
    *result = grade_matrix_result(mistaken_projection(guess.fault, &camera));
    if (guess.fault == MISTAKE_IDENTITY_LEFT)
        result->out[15] = 1;
    return true;
}
