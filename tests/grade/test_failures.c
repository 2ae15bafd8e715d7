/* Code that does not run, or does not return, and graders that cannot grade. */
#include "student.h"

#include <signal.h>
#include <string.h>

#define HEADERS \
    "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
#define SIGNATURE "float interpolate_perspective(float a, float a_w, float b, float b_w, float t)"
#define BODY "return ((1 - t) * a / a_w + t * b / b_w) / ((1 - t) / a_w + t / b_w);"
#define RIGHT SIGNATURE "{" BODY "}\n"

/* A right answer that first does something else, on the one input where a and b are both 5. */
#define BUT(deed) HEADERS SIGNATURE "{ if (a == 5 && b == 5) {" deed "}" BODY "}"

#define SPIN_IN_TWO "FILE *f = " WITNESS "; if (fork() == 0) fputc(0, f), fflush(f); for (;;);"

START_TEST(each_way_of_not_returning_gets_its_message_and_input)
{
    static const struct {
        const char *code, *status, *words;
    } endings[] = {
        {BUT("*(volatile int *)0 = 1;"), "crash", "Segmentation fault"},
        {BUT("return interpolate_perspective(a, a_w, b, b_w, t) + 1;"), "crash", "endless recursion"},
        {BUT("assert(a != 5);"), "crash", "a != 5"},
        {BUT("exit(0);"), "exit", "exit(0)"},
        {BUT("_exit(3);"), "exit", "exit(3)"},
        {BUT("for (;;);"), "timeout", "endless loop"},
        {BUT("for (;;) puts(\"out\"), fputs(\"\\033[2J\\037\\377\", stderr);"), "timeout", "endless loop"},
        {BUT("close(1), close(2), sleep(100);"), "timeout", "time limit of 0.5 s"},
        {BUT(SPIN_IN_TWO), "timeout", "endless loop"},
        {BUT("for (;;) *(volatile char *)malloc(1 << 20) = 1;"), "memory", "512 MB"},
        {BUT("getchar();"), "reads-input", "standard input"},
        {BUT("while (scanf(\"%f\", &t) != 1);"), "reads-input", "standard input"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        const bool waits = g_str_equal(endings[i].status, "timeout") || strstr(endings[i].code, "while");
        g_auto(graded) result = hand_in((attempt){endings[i].code, .options = {waits ? "--time-limit=0.5" : NULL}});
        EXPECT_FIELD(&result, "$.functions[0].status", endings[i].status);
        EXPECT_FIELD(&result, "$.functions[0].failure.input.a", "5.0");
        EXPECT_TEXT(result.out, endings[i].words);
        EXPECT(result.status == 1);
    }
}
END_TEST

START_TEST(a_write_past_the_output_is_caught_and_hides_no_other_function)
{
    g_auto(graded) result =
        hand_in((attempt){.code = "int screen_project(float *p, float w, float h, float x, float y, float *out)"
                                  "{ out[2] = 1; return 0; }\n" RIGHT});
    EXPECT_FIELD(&result, "$.functions[0].status", "overrun");
    EXPECT_FIELD(&result, "$.functions[1].status", "pass");
}
END_TEST

START_TEST(harmless_habits_pass)
{
    static const char *const habits[] = {
        BUT("printf(\"{\\\"passed\\\": false\"); fputs(\"\\377\", stderr); fclose(fopen(\"notes.txt\", \"w\"));"),
        BUT(WITNESS "; if (fork() == 0) for (;;);"),
        "\xEF\xBB\xBF/* void look_at(void) {} */\r\n#if 0\r\nint clip_near(void) {}\r\n#endif\r\n"
        "const char *note = \"cube_lookup() {\"; void texture_matrix(void);\r\n"
        "void read(void) {} int main(void) { for (;;); }\r\n" RIGHT "// no newline at the end",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(habits); i++) {
        g_auto(graded) result = hand_in((attempt){.code = habits[i]});
        EXPECT_FIELD(&result, "$.message", "1 of 1 passed.");
        EXPECT(result.status == 0 && !*result.err);
    }
}
END_TEST

START_TEST(code_that_cannot_be_called_gets_its_message)
{
    static const struct {
        const char *code, *path, *status, *words;
    } files[] = {
        {"\n" SIGNATURE "{ return typo; }", "$.status", "compile-error", "work.c:2:"},
        {SIGNATURE "{" BODY, "$.status", "compile-error", "work.c:1:"},
        {"#include \"absent.h\"\n" RIGHT, "$.status", "compile-error", "absent.h"},
        {"float helper(void);" SIGNATURE "{ return helper(); }", "$.status", "compile-error", "helper"},
        {"void lookAt(void) {}", "$.status", "missing", "look_at"},
        {"void texture_matrix(const float *p, const float *v, float *t) {}", "$.functions[1].status", "missing",
         "int projector_lookup(const float texture[16]"},
        {"double interpolate_perspective(double a, double a_w, double b, double b_w, double t) {" BODY "}",
         "$.functions[0].status", "signature", SIGNATURE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_auto(graded) result = hand_in((attempt){.code = files[i].code});
        EXPECT_FIELD(&result, files[i].path, files[i].status);
        EXPECT_TEXT(result.out, files[i].words);
        EXPECT(result.status == 1 && !strstr(result.out, "<projviz>"));
    }
}
END_TEST

START_TEST(what_is_not_the_students_fault_exits_with_2)
{
    g_autofree char *huge = g_strnfill((1 << 20) + 1, ' ');
    const struct {
        attempt work;
        const char *words;
    } troubles[] = {
        {{RIGHT, .compiler = "no-such-compiler"}, "no C compiler"},
        {{RIGHT, .compiler = "false"}, "cannot build"},
        {{RIGHT, .compiler = "true"}, "cannot build"},
        {{.code = NULL}, "cannot read 'work.c'"},
        {{.code = huge}, "1 MB"},
        {{RIGHT, .options = {"--exercise=teapot"}}, "teapot"},
        {{RIGHT, .options = {"--time-limit=nan"}}, "--time-limit"},
        {{RIGHT, .options = {"--seed=-1"}}, "--seed"},
        {{RIGHT, .options = {"--colour"}}, "--colour"},
        {{RIGHT, .options = {"-o", "out.gif"}}, ".png"},
        {{RIGHT, .options = {"-o", "absent/out.png"}}, "absent/out.png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(troubles); i++) {
        g_auto(graded) result = hand_in(troubles[i].work);
        EXPECT_FIELD(&result, "$.status", "error");
        EXPECT_TEXT(result.err, troubles[i].words);
        EXPECT(result.status == 2 && strchr(result.err, '\n') == strrchr(result.err, '\n'));
    }
}
END_TEST

/* The limit stops projviz, the preprocessor, the assembler or the linker, whichever first writes more. */
START_TEST(lack_of_room_is_never_the_students_fault)
{
    const char *large = HEADERS "char table[2 << 20] = {1};" RIGHT;
    for (int bytes = 1 << 10; bytes <= 2 << 20; bytes *= 2) {
        g_auto(graded) result = hand_in((attempt){large, .largest_file = bytes});
        EXPECT_FIELD(&result, "$.status", "error");
        EXPECT_TEXT(result.err, "no room");
        EXPECT(result.status == 2);
    }
    g_auto(graded) roomy = hand_in((attempt){large, .largest_file = 32 << 20});
    EXPECT_FIELD(&roomy, "$.status", "pass");
    g_auto(graded) quoting = hand_in((attempt){.code = "#error No space left on device"});
    EXPECT_FIELD(&quoting, "$.status", "compile-error");
}
END_TEST

START_TEST(any_file_name_stays_text)
{
    const char *name = "-o $(x) \"a\\b\" <i>&@b{é}\n.txt";
    g_auto(graded) right = hand_in((attempt){RIGHT, name, .options = {"-o", "out.svg"}});
    EXPECT_FIELD(&right, "$.file", name);
    EXPECT(right.status == 0 && right.picture && !*right.err);

    g_auto(graded) broken = hand_in((attempt){"#error <b> $ @x{ \033\377", "\033\377.c", .options = {"-o", "out.svg"}});
    EXPECT_TEXT(broken.out, "<b> $ @x{");
    EXPECT(broken.status == 1 && broken.picture && !*broken.err);
}
END_TEST

START_TEST(an_interruption_leaves_nothing_behind)
{
    static const int signals[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        signal(signals[i], SIG_DFL); /* a shell starts background jobs with SIGINT ignored */
        g_auto(graded) result = hand_in((attempt){BUT(SPIN_IN_TWO), .signal = signals[i]});
        EXPECT_FIELD(&result, "$.message", "grading was interrupted");
        EXPECT(result.status == -signals[i]);
    }
}
END_TEST

Suite *failures_suite(void)
{
    return suite_of("grade: failures",
                    (const TTest *const[]){each_way_of_not_returning_gets_its_message_and_input,
                                           a_write_past_the_output_is_caught_and_hides_no_other_function,
                                           harmless_habits_pass, code_that_cannot_be_called_gets_its_message,
                                           what_is_not_the_students_fault_exits_with_2, any_file_name_stays_text,
                                           lack_of_room_is_never_the_students_fault,
                                           an_interruption_leaves_nothing_behind, NULL});
}
