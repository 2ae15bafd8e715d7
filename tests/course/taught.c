/* Holds each lesson to what it teaches. */
#include "taught.h"

#include "suites.h"

#include <gio/gio.h>

#define LIST_TAUGHT(name) &name##_taught,
static const taught *const claims[LESSON_COUNT] = {FOR_EACH_LESSON(LIST_TAUGHT)};

START_TEST(each_key_is_what_the_library_answers)
{
    EXPECT(claims[_i]->prediction);
    for (int i = 0; i < lesson_step_count(course[_i]); i++) {
        const moment m = moment_start(course[_i], i, 1);
        describe_moment(&m);
        EXPECT(!moment_step(&m)->question || moment_step(&m)->question->right == claims[_i]->prediction(&m));
    }
    if (claims[_i]->holds)
        claims[_i]->holds();
}
END_TEST

START_TEST(each_misconception_is_recognised)
{
    bool sampled[MOST_STEPS][MOST_MISCONCEPTIONS] = {0};
    for (int i = 0; i < MOST_SAMPLES && claims[_i]->wrong[i].link; i++) {
        AUTO_FREE char *ignored = NULL;
        const moment m = link_read(claims[_i]->wrong[i].link, &ignored);
        describe_only("%s", claims[_i]->wrong[i].link);
        EXPECT_THAT(!ignored && m.lesson == course[_i] && moment_step(&m)->challenge, "%s", ignored);
        const verdict result = moment_step(&m)->challenge->check(m.values);
        EXPECT_THAT(!result.solved && result.misconception == claims[_i]->wrong[i].misconception &&
                        strstr(result.message, claims[_i]->wrong[i].reply),
                    "misconception %d: %s", result.misconception, result.message);
        sampled[m.step][result.misconception] = true;
    }
    for (int i = 0; i < lesson_step_count(course[_i]); i++) {
        const challenge *task = course[_i]->steps[i].challenge;
        describe_only("step %d", i + 1);
        EXPECT(!task || task->misconceptions[1]);
        for (int number = 1; task && number < MOST_MISCONCEPTIONS; number++)
            EXPECT_THAT(sampled[i][number] == (task->misconceptions[number] != NULL), "misconception %d", number);
    }
}
END_TEST

/* As the step starts under each API, and with each control at each end. */
static void append_code(GString *program, const moment *start)
{
    int indices[MOST_PARAMETERS];
    const int count = moment_controls(start, indices);
    for (int variant = 0; variant < 3 + 2 * count; variant++) {
        moment m = *start;
        if (variant < 3)
            m.values[API] = variant;
        else
            moment_move(&m, indices[(variant - 3) / 2], variant % 2 ? INFINITY : -INFINITY);
        AUTO_FREE char *code = moment_code(&m), *link = link_of(&m);
        describe_moment(&m);
        EXPECT_THAT(!moment_step(&m)->api || m.values[API] == API_OPENGL || !strstr(code, "PRJ_OPENGL"), "%s", code);
        g_string_append_printf(program, "{\n#line 1 \"%s\"\n%s\n}\n", link, code);
    }
    EXPECT_THAT(strstr(moment_step(start)->code, "#{"), "step %d's code follows no control", start->step + 1);
}

START_TEST(each_code_tab_compiles)
{
    g_autoptr(GString) program = g_string_new(NULL);
    g_string_printf(program,
                    "#include <libproj/proj.h>\n#include <math.h>\n#include <stdio.h>\nvoid tabs(void) {\n%s\n",
                    claims[_i]->given ? claims[_i]->given : "");
    for (int i = 0; i < lesson_step_count(course[_i]); i++) {
        const moment m = moment_start(course[_i], i, 1);
        if (moment_step(&m)->code)
            append_code(program, &m);
    }
    g_string_append(program, "}\n");

    /* Compiled, and not only parsed, since gcc then also sees a dropped status. */
    g_autoptr(GSubprocess) compiler = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh", "-c",
        TEST_CC " -std=c11 -pedantic -Werror -I\"$0\" -x c -S -o /dev/null -", TEST_SOURCE_FOLDER, NULL);
    g_autofree char *complaints = NULL;
    EXPECT(compiler && g_subprocess_communicate_utf8(compiler, program->str, NULL, NULL, &complaints, NULL));
    describe_only("the Code tabs");
    EXPECT_THAT(g_subprocess_get_successful(compiler), "%.1500s", complaints);
}
END_TEST

const TTest *const *taught_tests(void)
{
    static const TTest *tests[4];
    tests[0] = each_key_is_what_the_library_answers;
    tests[1] = each_misconception_is_recognised;
    tests[2] = each_code_tab_compiles;
    return tests;
}
