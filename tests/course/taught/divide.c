#include "course/taught.h"

#include "lessons/divide/model.h"
#include "shown.h"

static double image_height(double height, double z)
{
    const prj_screen screen = {3, 2.25f, 2, 2};
    return prj_screen_project(&screen, (prj_vec3){0, (float)height, (float)z}).window.y -
           prj_screen_project(&screen, (prj_vec3){0, 0, (float)z}).window.y;
}

static int prediction(const moment *m)
{
    const double *v = m->values;
    const double share = image_height(v[SECOND_HEIGHT], v[SECOND_Z]) / image_height(v[FIRST_HEIGHT], v[FIRST_Z]);
    return fabs(share - 0.5) < 1e-5 ? 1 : fabs(share - 0.25) < 1e-5 ? 2 : 3;
}

/* A student may round x / z as the answer is rounded, but may not divide by the distance. */
static void image_is_fair(unsigned seed)
{
    moment m = moment_start(&divide_lesson, 5, seed);
    double *v = m.values;
    v[IMAGE] = as_shown(v[SCREEN] * as_shown(v[X] / v[Z], 2), 2);
    EXPECT(divide_image_challenge.check(v).solved);
    v[IMAGE] = as_shown(v[SCREEN] * v[X] / hypot(v[X], v[Z]), 2);
    EXPECT(!divide_image_challenge.check(v).solved);
}

/* A student may start from the height that the picture shows, but may not measure from the screen. */
static void match_is_fair(unsigned seed)
{
    moment m = moment_start(&divide_lesson, 6, seed);
    double *v = m.values;
    const double tall = image_height(v[FIRST_HEIGHT], v[FIRST_Z]);
    divide_match_challenge.solve(v);
    EXPECT_NEAR(image_height(v[SECOND_HEIGHT], v[SECOND_Z]), tall, 1e-5);
    v[SECOND_Z] = as_shown(2 * v[SECOND_HEIGHT] / as_shown(tall, 3), 1);
    EXPECT(divide_match_challenge.check(v).solved);
    v[SECOND_Z] = as_shown(2 + (v[FIRST_Z] - 2) * v[SECOND_HEIGHT] / v[FIRST_HEIGHT], 1);
    EXPECT(!divide_match_challenge.check(v).solved);
}

static void holds(void)
{
    expect_shown("divide/5?x=1.2&y=0.6&free_z=-2", "no image");
    for (unsigned seed = 1; seed <= 1000; seed++) {
        describe_only("seed %u", seed);
        image_is_fair(seed);
        match_is_fair(seed);
    }
}

#define BALL "divide/6?x=3&z=4&screen=1.6&image="
#define POSTS "divide/7?first_height=1.5&first_z=4&second_height=3&second_z="

const taught divide_taught = {
    .prediction = prediction,
    .wrong =
        {
            {BALL "1.5", DEPTH_DROPPED, "drops the depth"},
            {BALL "0.75", SCREEN_FORGOTTEN, "depth 1.6"},
            {BALL "0.96", BY_DISTANCE, "distance"},
            {BALL "1.21", 0, "passes right"},
            {BALL "1.19", 0, "passes left"},
            {POSTS "5.5", ADDED, "adds"},
            {POSTS "6", FROM_THE_SCREEN, "from the screen"},
            {POSTS "2", RATIO_INVERTED, "upside down"},
            {POSTS "7.8", 0, "too tall"},
            {POSTS "8.2", 0, "too short"},
            {POSTS "-8", 0, "in front"},
        },
    .holds = holds,
};
