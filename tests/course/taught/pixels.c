#include "course/taught.h"

#include "lessons/pixels/model.h"
#include "shown.h"

static int prediction(UNUSED const moment *m)
{
    prj_screen screen;
    EXPECT(prj_screen_init_ratio(&screen, 640, 480, prj_radians(60), 4.0f / 3) == PRJ_OK);
    const float column = prj_screen_project(&screen, (prj_vec3){1, 0, sqrtf(3)}).window.x;
    EXPECT_NEAR(column, 427, 0.5);
    return fabsf(column - 480) < 1 ? 1 : column > 480 ? 2 : 3;
}

static bool solves(const char *link)
{
    const moment m = link_read(link, NULL);
    return moment_step(&m)->challenge->check(m.values).solved;
}

/* From a tangent rounded to three figures, and with f_y worked from the rounded f_x. */
static void rounding_is_allowed(unsigned seed)
{
    moment m = moment_start(&pixels_lesson, 6, seed);
    double *v = m.values;
    const double tangent = tan(v[FOV] * M_PI / 360);
    describe_only("seed %u", seed);
    v[FACTOR_X] = round(v[WIDTH] / (2 * as_shown(tangent, tangent < 1 ? 3 : 2)));
    v[FACTOR_Y] = round(v[FACTOR_X] * 4 / 3 * v[HEIGHT] / v[WIDTH]);
    EXPECT(pixels_round_challenge.check(v).solved);
}

/* 320 √3, 960 √3, and 200 · 4 / 3, each to the nearest pixel. */
static void holds(void)
{
    EXPECT(solves("pixels/6?width=640&fov=60&factor=554"));
    EXPECT(solves("pixels/6?width=1920&fov=60&factor=1663"));
    EXPECT(solves("pixels/7?width=640&height=400&fov=90&factor_x=320&factor_y=267"));
    expect_shown("pixels/4?ratio_from=1", "@frac{400}{2 · 0.75} = @camera{266.7}");
    for (unsigned seed = 1; seed <= 2000; seed++)
        rounding_is_allowed(seed);
}

#define WIDE "pixels/6?width=640&fov=60&factor="
#define TUBE "pixels/7?width=640&height=400&fov=60&factor_x="

const taught pixels_taught = {
    .prediction = prediction,
    .given = "prj_screen zoomed, wide = {640, 480, 381, 381}; prj_vec3 tip = {0};",
    .wrong =
        {
            {WIDE "185", WHOLE_ANGLE, "twice the angle"},
            {WIDE "370", NOTHING_HALVED, "do not cancel"},
            {WIDE "611", NO_TANGENT, "curved"},
            {WIDE "560", 0, "column 643, not 640, so $f$ is too large"},
            {WIDE "550", 0, "too small"},
            {TUBE "185&factor_y=154", WHOLE_ANGLE, "twice the angle"},
            {TUBE "500&factor_y=462", 0, "Start with"},
            {TUBE "554&factor_y=554", SQUARE_PIXELS, "square pixels"},
            {TUBE "554&factor_y=346", SAME_ANGLE, "same angle"},
            {TUBE "554&factor_y=483", ANGLE_DIVIDED, "divides the angle"},
            {TUBE "554&factor_y=470", 0, "too tall"},
            {TUBE "554&factor_y=450", 0, "too wide"},
        },
    .holds = holds,
};
