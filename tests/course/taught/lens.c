#include "shown.h"

#include "lessons/lens/model.h"

/* Whether the picture of a segment's quarter point leaves the line between the pictures of its ends. */
static bool bows(const real_camera *camera, prj_vec3 a, prj_vec3 b)
{
    const point from = pixel_of(camera, a), chord = moved(pixel_of(camera, b), from, -1);
    const point part = moved(pixel_of(camera, prj_add(prj_scale(a, 0.75f), prj_scale(b, 0.25f))), from, -1);
    return fabs(chord.x * part.y - chord.y * part.x) > 1e-4;
}

static int prediction(const moment *m)
{
    const real_camera camera = real_camera_of(OPENCV_AXES, UNIT_INTRINSICS, m->values[K_1]);
    const prj_vec3 top_left = {-0.8f, -0.6f, 1}, top_right = {0.8f, -0.6f, 1}, bottom_right = {0.8f, 0.6f, 1};
    if (!bows(&camera, top_left, top_right) && !bows(&camera, top_right, bottom_right))
        return 1;
    return bows(&camera, top_left, bottom_right) ? 2 : 3;
}

/* Answers worked out as the chapter does it, and rounded as the text asks, pass. */
static void pencil_answers_pass(void)
{
    for (unsigned seed = 1; seed <= 300; seed++) {
        moment m = moment_start(&lens_lesson, 7, seed);
        double *v = m.values;
        const double x = v[POINT_X] / v[POINT_Z], y = v[POINT_Y] / v[POINT_Z];
        v[FOUND_K_1] = round(1000 * ((v[SEEN_AT] - v[C_X]) / (v[FOCAL] * x) - 1) / (x * x + y * y)) / 1000;
        EXPECT_THAT(lens_straighten_challenge.check(v).solved && fabs(v[FOUND_K_1]) > 0.07, "step 8, seed %u", seed);

        m = moment_start(&lens_lesson, 8, seed);
        v[P_11] = round(2e4 * v[FOCAL] / v[WIDTH]) / 1e4;
        v[P_13] = round(1e4 * (v[WIDTH] - 1 - 2 * v[C_X]) / v[WIDTH]) / 1e4;
        v[P_23] = round(1e4 * (2 * v[C_Y] + 1 - v[HEIGHT]) / v[HEIGHT]) / 1e4;
        EXPECT_THAT(lens_matrix_challenge.check(v).solved, "step 9, seed %u", seed);
        v[P_13] += 1 / v[WIDTH];
        EXPECT_THAT(lens_matrix_challenge.check(v).misconception == 6, "half a pixel, seed %u", seed);
    }
}

static void holds(void)
{
    pencil_answers_pass();
}

/* x/z = 0.5 and y/z = 0.3, so r squared is 0.34. A k_1 of -0.2 takes the pinhole's 250 px to 233. */
#define CORNER "lens/8?f=500&c_x=320&x=1&y=0.6&z=2&p_x=553&found_k_1="

/* The axis is 300.5 px from the left and 260.5 from the top: P_13 = 0.0609 and P_23 = 0.0854. */
#define CALIBRATION "lens/9?width=640&height=480&f=400&c_x=300&c_y=260&"

const taught lens_taught = {
    .prediction = prediction,
    .given = "prj_camera camera, unit; prj_distortion bend; prj_pose pose; prj_viewport port; prj_vec3 vertex; "
             "prj_vec2 window;",
    .wrong =
        {
            {CORNER "0.2", 1, "doubles the bend"},
            {CORNER "-0.117", 2, "divide by $r^2$"},
            {CORNER "-0.272", 3, "$y/z$ counts too"},
            {CORNER "-0.05", 4, "after the divide"},
            {CORNER "-0.068", 5, "Divide it"},
            {CORNER "-0.19", 0, "a barrel is left"},
            {CORNER "-0.21", 0, "a pincushion is left"},
            {CALIBRATION "p_11=400&p_13=300&p_23=260", 1, "scale by"},
            {CALIBRATION "p_11=0.625&p_13=0.0609&p_23=0.0854", 2, "half what"},
            {CALIBRATION "p_11=1.25&p_13=0&p_23=0", 3, "Zeros"},
            {CALIBRATION "p_11=1.25&p_13=-0.0609&p_23=-0.0854", 4, "by $-z$"},
            {CALIBRATION "p_11=1.25&p_13=0.0609&p_23=-0.0854", 5, "counts down"},
            {CALIBRATION "p_11=1.25&p_13=0.0625&p_23=0.0833", 6, "Half a pixel"},
            {CALIBRATION "p_11=1.6667&p_13=0.0609&p_23=0.0854", 0, "= 1.2500"},
            {CALIBRATION "p_11=1.25&p_13=0.47&p_23=0.0854", 0, "$-0.0609$"},
            {CALIBRATION "p_11=1.25&p_13=0.0609&p_23=0.54", 0, "$-0.0854$"},
        },
    .holds = holds,
};
