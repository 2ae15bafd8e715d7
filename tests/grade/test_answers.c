/* Code that runs: right, unfinished, and with each known mistake. */
#include "slips.h"
#include "student.h"

#include <string.h>

static const char *const exercises[] = {"screen", "look-at", "perspective", "clip", "interpolate", "projector", "cube"};

static char *all_in_one(const char *folder)
{
    GString *code = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(exercises); i++) {
        g_autofree char *part = source_of(folder, exercises[i]);
        g_string_append(code, part);
    }
    return g_string_free(code, FALSE);
}

START_TEST(each_starter_compiles_cleanly_and_fails)
{
    g_autofree char *strict = g_strdup_printf("%s -Wextra -Wconversion -Wshadow", g_getenv("CC"));
    for (size_t i = 0; i < G_N_ELEMENTS(exercises); i++) {
        g_autofree char *code = source_of("tutorial/exercises", exercises[i]);
        g_auto(graded) result = hand_in((attempt){code, .compiler = strict});
        EXPECT(result.status == 1);
        EXPECT_FIELD(&result, "$.compiler_output", "");
        EXPECT_FIELD(&result, "$.functions[0].exercise", exercises[i]);
        EXPECT_FIELD(&result, "$.functions[0].status", "wrong");
        EXPECT_FIELD(&result, "$.functions[0].mistake", "null");
        EXPECT(!strstr(result.out, "\"pass\""));
    }
}
END_TEST

START_TEST(both_ways_of_writing_each_solution_pass)
{
    FOR_EACH_CASE (6) {
        g_autofree char *code = all_in_one(case_number % 2 ? "tests/grade/others" : "tests/grade/solutions");
        g_autofree char *seed = g_strdup_printf("--seed=%u", case_number < 2 ? 1 : random_below(1000000));
        describe("%s", seed);
        g_auto(graded) result = hand_in((attempt){code, .options = {seed}, .as_text = true});
        EXPECT_TEXT(result.out, "8 of 8 passed");
        EXPECT(result.status == 0);
    }
}
END_TEST

START_TEST(formulas_that_only_round_worse_pass)
{
    static const slip styles[] = {
        {"perspective", "1 / tanf(fov_y / 2)", .wrong = "tanf(1.57079633f - fov_y / 2)"},
        {"perspective", "1 / tanf(fov_y / 2)", .wrong = "sqrtf((1 + cosf(fov_y)) / (1 - cosf(fov_y)))"},
        {"screen", "width / (2 * tanf(half_x))", .wrong = "width / 2 * sinf(2 * half_x) / (1 - cosf(fov_x))"},
        {"screen", "point[0] / point[2]", .wrong = "tanf(atan2f(point[0], point[2]))"},
        {"interpolate", "return",
         .wrong = "return a_w != b_w ? a + (b - a) * (1 / (a_weight + b_weight) - a_w) / (b_w - a_w) :"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_autofree char *code = with_slip(&styles[i]);
        g_auto(graded) result = hand_in((attempt){.code = code});
        EXPECT_FIELD(&result, "$.status", "pass");
    }
}
END_TEST

START_TEST(a_pattern_is_told_in_text_and_json)
{
    static const struct {
        slip change;
        const char *pattern;
    } cases[] = {
        {{"perspective", "2 * f * n", .wrong = "f * n"}, "Only projection[14] differs: it is half the right value."},
        {{"perspective", "{0, 0, -1, 0}", .wrong = "{0, 3, -1, zoom}"},
         "Only projection[7] and [15] differ: projection[7] is always 3; projection[15] holds what belongs in "
         "projection[5]."},
        {{"screen", "{width / 2,", .wrong = "{width / 2 - 0.5f,"}, "Only pixel[0] differs: it is too small by 0.5."},
        {{"cube", "return face;", .wrong = "st[1] *= face == 3 ? 3 : 1; return face;"},
         "It is right except where it returns 3. There, only st[1] differs: it is 3 times the right value."},
        {{"clip", "? 0 : count", .wrong = "? 0 : 3"},
         "It returns the wrong number for some inputs that should give 4."},
        {{"screen", "point[2] <= 0", .wrong = "point[2] < 0"}, "Only inputs on a boundary fail, where z is 0."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *code = with_slip(&cases[i].change);
        g_auto(graded) json = hand_in((attempt){.code = code}), text = hand_in((attempt){code, .as_text = true});
        EXPECT_FIELD(&json, "$.functions[0].pattern", cases[i].pattern);
        EXPECT_TEXT(text.out, cases[i].pattern);
    }
}
END_TEST

/* For the mistakes that several exercises share, where one lesson cannot serve for all. */
START_TEST(a_mistake_points_to_a_chapter_that_covers_it)
{
    static const struct {
        const char *exercise, *mistake, *chapter, *words;
    } pointers[] = {
        {"perspective", "transposed", "03-camera", "transposed"},
        {"perspective", "handedness", "05-frustum", "left-handed"},
        {"screen", "back-projection", "01-divide", "Test `z > 0`"},
        {"screen", "flipped-v", "02-pixels", "let `y` run down"},
        {"clip", "depth-range", "06-clip", "| near | `w + z` | `z` |"},
        {"projector", "wrong-order", "11-projector", "rightmost matrix acts first"},
        {"cube", "flipped-v", "14-cubemap", "| `down` |"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pointers); i++) {
        const slip *change = slips;
        while (!g_str_equal(change->exercise, pointers[i].exercise) ||
               !g_str_equal(change->mistake, pointers[i].mistake))
            change++;
        g_autofree char *code = with_slip(change), *chapter = NULL;
        g_autofree char *path = g_strdup_printf("%s/tutorial/%s.md", g_getenv("srcdir"), pointers[i].chapter);
        g_auto(graded) result = hand_in((attempt){.code = code});
        EXPECT_FIELD(&result, "$.functions[0].lesson", pointers[i].chapter + strlen("00-"));
        EXPECT(g_file_get_contents(path, &chapter, NULL, NULL));
        EXPECT_TEXT(chapter, pointers[i].words);
    }
}
END_TEST

START_TEST(each_known_mistake_gets_its_name_and_no_other_does)
{
    for (const slip *change = slips; change < slips + slip_count; change++) {
        g_autofree char *code = with_slip(change);
        g_autofree char *status = g_strdup_printf("$.functions[%d].status", change->function);
        g_autofree char *path = g_strdup_printf("$.functions[%d].mistake", change->function);
        g_auto(graded) result = hand_in((attempt){.code = code});
        g_autofree char *name = field(&result, path);
        EXPECT_THAT(g_str_equal(name, change->mistake), "%s with '%s' for '%s' is named %s, not %s", change->exercise,
                    change->wrong, change->right, name, change->mistake);
        EXPECT_FIELD(&result, status, "wrong");
        EXPECT(result.status == 1);
    }
}
END_TEST

/* Halfway across the screen is a quarter of the way from w = 1 to w = 3. */
START_TEST(a_failure_shows_the_simplest_input_and_the_lesson)
{
    const char *affine = "float interpolate_perspective(float a, float a_w, float b, float b_w, float t)"
                         "{ return a + t * (b - a); }";
    g_auto(graded) json = hand_in((attempt){.code = affine});
    EXPECT_FIELD(&json, "$.functions[0].failure",
                 "{\"input\":{\"a\":0.0,\"a_w\":1.0,\"b\":1.0,\"b_w\":3.0,\"t\":0.5},"
                 "\"expected\":{\"returns\":0.25},\"actual\":{\"returns\":0.5}}");
    g_auto(graded) text = hand_in((attempt){affine, .as_text = true});
    EXPECT_TEXT(text.out, "b_w        = 3\n");
    EXPECT_TEXT(text.out, "Expected:\n    returns      0.25\n  Actual:\n    returns      0.5\n");
    EXPECT_TEXT(text.out, "Known mistake: affine.");
    EXPECT_TEXT(text.out, "lesson 'ramp'");
}
END_TEST

START_TEST(a_teacher_can_require_an_exercise)
{
    g_autofree char *code = source_of("tests/grade/solutions", "cube");
    g_auto(graded) result =
        hand_in((attempt){code, .name = "clip.c", .options = {"--exercise=clip", "--exercise=cube"}});
    EXPECT(result.status == 1);
    EXPECT_FIELD(&result, "$.functions[0].status", "missing");
    EXPECT_FIELD(&result, "$.functions[1].status", "pass");
}
END_TEST

/* The strokes of a picture, without its words, which differ anyway. */
static GBytes *lines_drawn(const char *code)
{
    g_auto(graded) result = hand_in((attempt){code, .options = {"-o", "out.svg"}});
    EXPECT(result.picture);
    g_autofree char *svg = g_strndup(g_bytes_get_data(result.picture, NULL), g_bytes_get_size(result.picture));
    g_auto(GStrv) lines = g_strsplit(svg, "\n", -1);
    GString *strokes = g_string_new(NULL);
    for (char **line = lines; *line; line++)
        if (strstr(*line, "stroke-width") && strstr(*line, "<path"))
            g_string_append(strokes, *line);
    return g_string_free_to_bytes(strokes);
}

START_TEST(each_picture_shows_the_students_own_result)
{
    for (const slip *change = slips; change < slips + slip_count; change++) {
        if (change > slips && g_str_equal(change->exercise, change[-1].exercise) &&
            change->function == change[-1].function)
            continue;
        g_autofree char *right = source_of("tests/grade/solutions", change->exercise), *wrong = with_slip(change);
        g_autoptr(GBytes) of_right = lines_drawn(right), of_wrong = lines_drawn(wrong);
        EXPECT_THAT(!g_bytes_equal(of_right, of_wrong), "%s does not show in %s", change->mistake, change->exercise);
    }
}
END_TEST

START_TEST(unfinished_work_is_drawn_in_each_format)
{
    static const char *const formats[][2] = {{"out.png", "\x89PNG"}, {"out.PDF", "%PDF"}};
    g_autofree char *code = all_in_one("tutorial/exercises");
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_auto(graded) result = hand_in((attempt){code, .options = {"-o", formats[i][0]}});
        EXPECT(result.status == 1 && !*result.err);
        EXPECT(result.picture && memcmp(g_bytes_get_data(result.picture, NULL), formats[i][1], 4) == 0);
    }
}
END_TEST

Suite *answers_suite(void)
{
    return suite_of("grade: answers",
                    (const TTest *const[]){
                        each_starter_compiles_cleanly_and_fails, both_ways_of_writing_each_solution_pass,
                        formulas_that_only_round_worse_pass, a_pattern_is_told_in_text_and_json,
                        a_mistake_points_to_a_chapter_that_covers_it,
                        each_known_mistake_gets_its_name_and_no_other_does,
                        a_failure_shows_the_simplest_input_and_the_lesson, a_teacher_can_require_an_exercise,
                        each_picture_shows_the_students_own_result, unfinished_work_is_drawn_in_each_format, NULL});
}
