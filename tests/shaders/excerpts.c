/* What a step's Shader tab is given. */
#include "base/strings.h"
#include "property.h"
#include "stage/shader.h"

#include <signal.h>

static void expect_marked(const char *reference, bool hlsl, const char *start)
{
    const shader_excerpt excerpt = shader_excerpt_of(reference, hlsl);
    AUTO_FREE char *text = excerpt.text;
    const char *line = text;
    for (int i = 0; i < excerpt.marked_line; i++)
        line = strchr(line, '\n') + 1;
    ck_assert_msg(starts_with(line + strspn(line, " "), start), "%s marks %s", reference, line);
}

START_TEST(an_excerpt_is_one_function_with_its_comment)
{
    /* The first is also called in its file, and the second is the last in its. */
    static const char *const functions[][2] = {{"prj_distort", "shaders/lens."},
                                               {"prj_slide_lookup", "shaders/projector."}};
    const bool hlsl = _i % 2;
    const shader_excerpt excerpt = shader_excerpt_of(functions[_i / 2][0], hlsl);
    AUTO_FREE char *text = excerpt.text, *file = printed("%s%s", functions[_i / 2][1], hlsl ? "hlsl" : "glsl");
    ck_assert_str_eq(excerpt.file, file);
    ck_assert_int_eq(excerpt.marked_line, -1);
    ck_assert(starts_with(text, "// "));
    ck_assert(starts_with(strchr(strchr(text, '\n'), ' ') + 1, functions[_i / 2][0]));
    ck_assert_str_eq(strchr(text, '}'), "}");
}
END_TEST

START_TEST(the_marked_line_declares_or_assigns_the_name)
{
    expect_marked("prj_clip_from_model:view", false, "vec4 view = V * world;");
    expect_marked("prj_clip_from_model:view", true, "float4 view = mul(V, world);");
    expect_marked("prj_lerp_perspective:value", false, "float value = ");
    expect_marked("prj_distort:ideal", false, "vec2 prj_distort("); /* its comment has "ideal = " too */
    expect_marked("prj_slide_lookup:at", true, "at = ");
    expect_marked("prj_in_shadow:ortho", false, "vec2 ends, bool ortho)");
    expect_marked("prj_lamp_depth:return", false, "return 1.0 / ");
}
END_TEST

START_TEST(an_unknown_reference_is_a_bug)
{
    static const char *const references[] = {"prj_teapot", "prj_sky", "", "prj_sky_box:", "prj_sky_box:far"};
    free(shader_excerpt_of(references[_i], false).text);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("excerpts");
    TCase *tests = tcase_create("excerpts");
    tcase_add_loop_test(tests, an_excerpt_is_one_function_with_its_comment, 0, 4);
    tcase_add_test(tests, the_marked_line_declares_or_assigns_the_name);
    tcase_add_loop_test_raise_signal(tests, an_unknown_reference_is_a_bug, SIGABRT, 0, 5);
    suite_add_tcase(suite, tests);
    return run_suites((Suite *const[]){suite, NULL});
}
