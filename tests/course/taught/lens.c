#include "shown.h"

#include "lessons/lens/photograph.h"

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

/* Answers worked out as the chapter does it, and rounded at each stage as the text asks, pass. */
static void pencil_answers_pass(void)
{
    for (unsigned seed = 1; seed <= 300; seed++) {
        moment m = moment_start(&lens_lesson, 7, seed);
        double *v = m.values;
        const double x = v[POINT_X] / v[POINT_Z], y = v[POINT_Y] / v[POINT_Z];
        const double thousandths = round(1000 * (v[SEEN_AT] - v[C_X]) / (v[FOCAL] * x));
        v[FOUND_K_1] = round((thousandths - 1000) / (x * x + y * y)) / 1000;
        EXPECT_THAT(lens_straighten_challenge.check(v).solved && fabs(v[FOUND_K_1]) > 0.07, "step 8, seed %u", seed);

        m = moment_start(&lens_lesson, 8, seed);
        v = m.values;
        v[P_11] = round(2e4 * v[FOCAL] / v[WIDTH]) / 1e4;
        v[P_13] = round(1e4 * (v[WIDTH] - 1 - 2 * v[C_X]) / v[WIDTH]) / 1e4;
        v[P_23] = round(1e4 * (2 * v[C_Y] + 1 - v[HEIGHT]) / v[HEIGHT]) / 1e4;
        EXPECT_THAT(lens_matrix_challenge.check(v).solved, "step 9, seed %u", seed);
        v[P_13] += 1 / v[WIDTH];
        EXPECT_THAT(lens_matrix_challenge.check(v).misconception == NO_HALF_PIXEL, "half a pixel, seed %u", seed);
    }
}

/* Whether the left post, which alone is dark and bluish, is at (x, y) focal lengths from the principal point. */
static bool shows_post(texture taken, double f, double x, double y)
{
    const uint32_t colour = taken.pixels[(int)(240 + f * y) * taken.width + (int)(320 + f * x)];
    const uint32_t red = colour >> 16 & 255, blue = colour & 255;
    return blue > red + 15 && blue < 175;
}

/* The photographs put the scene where the formulas do, worked out here by hand. */
static void photographs_agree(void)
{
    canvas c = canvas_blind(pt(640, 480));
    c.blind = false; /* nothing is shown, but the pictures are wanted */
    const pane p = pane_plot(&c, (box){0, 0, 640, 480}, pt(0, 0), pt(1, 1));

    /* A point high on the post is at x/z = -0.56 and y/z = -0.33, so r = 0.65. */
    real_camera camera = real_camera_of(FACING_THE_GATE, (prj_intrinsics){500, 500, 319.5f, 239.5f, 640, 480}, -0.3);
    const double factor = 1 - 0.3 * 0.65 * 0.65;
    const texture bent = photograph_take(&p, &camera, false), straightened = photograph_take(&p, &camera, true);
    EXPECT(shows_post(bent, 500, -0.56 * factor, -0.33 * factor) && !shows_post(bent, 500, -0.56, -0.33));
    EXPECT(shows_post(straightened, 500, -0.56, -0.33) &&
           !shows_post(straightened, 500, -0.56 * factor, -0.33 * factor));
    EXPECT(bent.pixels[0] == (0xff000000 | theme_colour(false, INK_PANEL)));

    /* From between the posts, a fisheye sees one at 90 degrees. */
    prj_pose between_posts = FACING_THE_GATE;
    between_posts.eye = (prj_vec3){0, 2, gate_corners[0].z};
    camera.pinhole = pinhole_of(PRJ_OPENGL, between_posts, (prj_intrinsics){180, 180, 319.5f, 239.5f, 640, 480});
    camera.bend = sure_distortion("fisheye", (const double[4]){0}, 4);
    const texture round_view = photograph_take(&p, &camera, false);
    EXPECT(shows_post(round_view, 180, -M_PI_2 * cos(0.3), -M_PI_2 * sin(0.3)));
    EXPECT(!shows_post(round_view, 180, -1.5 * cos(0.3), -1.5 * sin(0.3)));
    canvas_end(&c);
}

static void holds(void)
{
    pencil_answers_pass();
    photographs_agree();

    expect_shown("lens/2?k_1=-0.2&across=0.6&down=0", "@camera{0.557}");
    expect_shown("lens/3?k_1=-0.2&f=500&c_x=320&across=0.5&down=0.3", "553.0");
    expect_shown("lens/5?k_1=-0.2", "@texture{34.3}");
    expect_shown("lens/6?k_1=-0.2&r=2", "@camera{0.400}");
    expect_shown("lens/7?f=320", "@camera{90°}");
    expect_shown("lens/7?f=320", "@camera{115°}");

    /* The principal point is a quarter of the way across and down, so the axis is at NDC (-0.5, 0.5) with y up. */
    static const struct {
        const char *api, *x, *y;
    } signs[] = {{"opengl", "P_{13} = 1 -", "{H} - 1"},
                 {"vulkan", "P_{13} = 1 -", "P_{23} = 1 -"},
                 {"direct3d", "{W} - 1", "P_{23} = 1 -"}};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        AUTO_FREE char *link = printed("lens/4?c_x=159.5&c_y=119.5&api=%s", signs[i].api);
        expect_shown(link, signs[i].x);
        expect_shown(link, signs[i].y);
        const prj_intrinsics K = {400, 400, 159.5f, 119.5f, 640, 480};
        const moment m = link_read(link, NULL);
        const prj_mat4 P = pinhole_of(moment_convention(&m), OPENCV_AXES, K).clip_from_view;
        EXPECT_NEAR(P.m[ENTRY_13], strstr(signs[i].x, "= 1 -") ? 0.5 : -0.5, 1e-6);
        EXPECT_NEAR(P.m[ENTRY_23], strstr(signs[i].y, "= 1 -") ? 0.5 : -0.5, 1e-6);
    }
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
            {CORNER "0.2", WRONG_SIGN, "doubles the bend"},
            {CORNER "-0.117", NOT_SQUARED, "divide by $r^2$"},
            {CORNER "-0.272", ONLY_X, "$y/z$ counts too"},
            {CORNER "-0.05", NOT_DIVIDED, "after the divide"},
            {CORNER "-0.068", NO_RADIUS, "Divide it"},
            {CORNER "-0.19", 0, "a barrel is left"},
            {CORNER "-0.21", 0, "a pincushion is left"},
            {CALIBRATION "p_11=400&p_13=300&p_23=260", IN_PIXELS, "scale by"},
            {CALIBRATION "p_11=0.625&p_13=0.0609&p_23=0.0854", UNIT_WIDTH, "half what"},
            {CALIBRATION "p_11=1.25&p_13=0&p_23=0", CENTRED_AXIS, "Zeros"},
            {CALIBRATION "p_11=1.25&p_13=-0.0609&p_23=-0.0854", Z_AHEAD, "by $-z$"},
            {CALIBRATION "p_11=1.25&p_13=0.0609&p_23=-0.0854", Y_DOWN, "counts down"},
            {CALIBRATION "p_11=1.25&p_13=0.0625&p_23=0.0833", NO_HALF_PIXEL, "Half a pixel"},
            {CALIBRATION "p_11=1.6667&p_13=0.0609&p_23=0.0854", 0, "= 1.2500"},
            {CALIBRATION "p_11=1.25&p_13=0.47&p_23=0.0854", 0, "$-0.0609$"},
            {CALIBRATION "p_11=1.25&p_13=0.0609&p_23=0.54", 0, "$-0.0854$"},
        },
    .holds = holds,
};
