/* Reading NAME=VALUE as people type it. */
#include "suites.h"

#include <string.h>

static const parameter parameters[] = {
    {"far_end", "far", -10, 5000, 3, .step = 0.1},
    {"lamp", "lamp", 0, 1, 0, .step = 1, .choices = "off|on"},
};
static const lesson sample = {
    .name = "sample",
    LESSON_PARAMETERS(parameters),
    .steps = {{.title = "One",
               .text = "#{far_end} and #{lamp} in #{api}",
               .start = "lamp=on",
               .api = true,
               .code = "f(#{api}, #{far_end}, #{lamp}, #{lamp:dark|lit});"}},
};

START_TEST(reads_values_as_people_type_them)
{
    const char *const forms[] = {"far_end=-1.5",   " FAR-END = -1.50\r", "far_end=-1,5",
                                 "far_end=−15e-1", "far_end=-3 / 2",     "far_end=-1.5°"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        moment m = moment_start(&sample, 0, 1);
        EXPECT_THAT(moment_assign(&m, forms[i], NULL) && m.values[0] == -1.5, "%s", forms[i]);
        EXPECT(moment_assign(&m, "api=VULKAN", NULL));
        g_autofree char *text = moment_filled(&m, moment_step(&m)->text);
        ck_assert_str_eq(text, "−1.5 and on in Vulkan");
    }
}
END_TEST

START_TEST(code_follows_the_values_as_typed)
{
    moment m = moment_start(&sample, 0, 1);
    AUTO_FREE char *at_first = moment_code(&m);
    ck_assert_str_eq(at_first, "f(PRJ_OPENGL, 3.0f, 1, lit);");
    EXPECT(moment_type(&m, 0, "-1/8", NULL) && moment_assign(&m, "api=direct3d", NULL) &&
           moment_type(&m, 1, "Off", NULL));
    AUTO_FREE char *later = moment_code(&m), *readout = parameter_text(&parameters[0], m.values[0]);
    ck_assert_str_eq(later, "f(PRJ_DIRECT3D, -0.125f, 0, dark);");
    ck_assert_str_eq(readout, "−0.125");
}
END_TEST

START_TEST(refuses_the_rest_by_name)
{
    const char *const cases[][2] = {
        {"far_end", "NAME=VALUE"},
        {"near=1", "no parameter 'near'"},
        {"far_end=", "-10 to 5000"},
        {"far_end=nan", "not 'nan'"},
        {"far_end=5001", "-10 to 5000"},
        {"far_end=2px", "not '2px'"},
        {"far_end=1,000", "'1,000'"},
        {"lamp=0.5", "off|on"},
        {"seed=1.5", "whole"},
        {"far_end=1/0", "not '1/0'"},
        {"far_end=1/2/3", "not '1/2/3'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        moment m = moment_start(&sample, 0, 1);
        AUTO_FREE char *error = NULL;
        EXPECT_THAT(!moment_assign(&m, cases[i][0], &error), "%s", cases[i][0]);
        EXPECT_THAT(strstr(error, cases[i][1]), "%s", error);
        EXPECT(m.values[0] == 3 && m.values[1] == 1);
    }
}
END_TEST

START_TEST(a_link_names_what_differs_from_the_start)
{
    moment m = moment_start(&ramp_lesson, 3, 1);
    EXPECT(moment_assign(&m, "w_b=20", NULL) && moment_assign(&m, "api=Vulkan", NULL));
    AUTO_FREE char *link = link_of(&m);
    ck_assert_str_eq(link, "ramp/4?w_b=20&api=vulkan");
}
END_TEST

START_TEST(every_moment_survives_its_link)
{
    FOR_EACH_CASE (600) {
        const lesson *l = course[random_below(LESSON_COUNT)];
        moment m = moment_start(l, (int)random_below((unsigned)lesson_step_count(l)), 1 + random_below(LAST_SEED));
        for (int i = 0; i < VALUE_COUNT; i++)
            if (moment_parameter(&m, i) && random_below(2))
                moment_move(&m, i, parameter_at(moment_parameter(&m, i), random_between(-0.1, 1.1)));
        if (moment_step(&m)->challenge && !moment_step(&m)->challenge->check(moment_solved(m).values).solved)
            continue;
        AUTO_FREE char *link = link_of(&m), *ignored = NULL;
        describe_only("%s", link);
        const moment read = link_read(link, &ignored);
        EXPECT_THAT(!ignored, "%s", ignored);
        EXPECT(read.lesson == l && read.step == m.step);
        for (int i = 0; i < VALUE_COUNT; i++)
            EXPECT_NEAR(read.values[i], m.values[i], 1e-6);
    }
}
END_TEST

START_TEST(a_bad_link_opens_the_nearest_step_and_says_why)
{
    const char *const cases[][3] = {
        {"#RAMP/4/?W-B=2%2C5&", "ramp/4?w_b=2.5", NULL},
        {"file:///home/me/course.html#ramp/4?w_b=2.5", "ramp/4?w_b=2.5", NULL},
        {"8", "ramp/1", NULL},
        {"ramp/99999999999999999999", "ramp/7", "steps 1 to 7"},
        {"ramp/-3", "ramp/1", "not '-3'"},
        {"ramp/4).", "ramp/4", "not '4).'"},
        {"ramp/4/5", "ramp/4", "'5'"},
        {"rump/2", "ramp/2", "called 'rump'"},
        {"99", "lens/1", "called '99'"},
        {"", "divide/1", "called ''"},
        {"ramp/4?w_b=0&t=0.25", "ramp/4?t=0.25", "w_b must be a number from"},
        {"ramp/4?%3Cb%3E=%&%00", "ramp/4", "no parameter '<b>'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AUTO_FREE char *ignored = NULL;
        const moment m = link_read(cases[i][0], &ignored);
        AUTO_FREE char *link = link_of(&m);
        ck_assert_str_eq(link, cases[i][1]);
        EXPECT_THAT(cases[i][2] ? ignored && strstr(ignored, cases[i][2]) : !ignored, "%s", cases[i][0]);
    }
}
END_TEST

/* SplitMix64's published outputs for the seed 1234567 start 6457827717110365317, 3203168211198807973. */
START_TEST(a_seed_gives_the_same_numbers_everywhere)
{
    dice random = {1234567};
    ck_assert_int_eq(random_index(&random, 0, 1000000), 365317);
    ck_assert_int_eq(random_index(&random, 0, 1000000), 807973);
}
END_TEST

Suite *moment_suite(void)
{
    return suite_of("moment",
                    (const TTest *[]){reads_values_as_people_type_them, code_follows_the_values_as_typed,
                                      refuses_the_rest_by_name, a_link_names_what_differs_from_the_start,
                                      every_moment_survives_its_link, a_bad_link_opens_the_nearest_step_and_says_why,
                                      a_seed_gives_the_same_numbers_everywhere, NULL});
}
