#include "course/taught.h"

#include "lessons/divide/model.h"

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

/* The solved posts look alike to libproj, and an answer that is rounded as the text asks is taken. */
static void holds(void)
{
    for (unsigned seed = 1; seed <= 200; seed++) {
        moment m = moment_solved(moment_start(&divide_lesson, 6, seed));
        double *v = m.values;
        describe_only("seed %u", seed);
        EXPECT_NEAR(image_height(v[SECOND_HEIGHT], v[SECOND_Z]), image_height(v[FIRST_HEIGHT], v[FIRST_Z]), 2e-3);
        v[SECOND_Z] = as_shown(v[SECOND_Z], 1);
        EXPECT(divide_match_challenge.check(v).solved);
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
            {BALL "1.25", 0, "passes right"},
            {BALL "1.15", 0, "passes left"},
            {POSTS "5.5", ADDED, "adds"},
            {POSTS "6", FROM_THE_SCREEN, "from the screen"},
            {POSTS "2", RATIO_INVERTED, "upside down"},
            {POSTS "7.8", 0, "too tall"},
            {POSTS "8.2", 0, "too short"},
            {POSTS "-8", 0, "in front"},
        },
    .holds = holds,
};
