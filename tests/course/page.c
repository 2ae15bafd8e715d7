/* A page as data, with no front end. */
#include "suites.h"

static canvas sheet;
static controls offered;

/* Its texts last until the next call. */
static page page_at(const char *link)
{
    if (sheet.operations)
        canvas_end(&sheet);
    const moment m = link_read(link, NULL);
    sheet = canvas_blind(figure_size(&m, FIGURE_WIDE));
    return page_figure(&sheet, FIGURE_WIDE, &m, &offered);
}

START_TEST(a_question_keeps_its_answer_until_a_guess)
{
    const page before = page_at("ramp/1");
    EXPECT(before.is_question && before.prompt && !before.verdict && !before.options[1].right);
    AUTO_FREE char *unanswered = printed("%s", before.description);
    const page after = page_at("ramp/1?guess=3");
    EXPECT(after.verdict && !after.right && after.options[1].right && after.options[2].chosen);
    EXPECT(strcmp(unanswered, after.description) != 0);
}
END_TEST

START_TEST(controls_are_named_with_or_without_a_handle)
{
    const page p = page_at("camera/3?eye_z=-1.25&panel=probe&api=vulkan");
    EXPECT(p.control_count == 5 && p.controls[1].handle == 0 && p.controls[4].handle == -1);
    ck_assert_str_eq(markup_plain(&sheet, p.controls[1].label), "eye z");
    ck_assert_str_eq(p.controls[1].readout, "−1.25");
    ck_assert_str_eq(p.api.readout, "Vulkan");
    EXPECT(p.panel == PANEL_PROBE);
    ck_assert_str_eq(p.probe[0].coordinates[2], "$−4.000$");
    EXPECT(page_at("camera/7?panel=probe").panel == PANEL_FORMULA);
}
END_TEST

START_TEST(a_formula_is_a_tree)
{
    sheet = canvas_blind(pt(100, 100));
    const markup_node *x = parse_formula(&sheet, "x_1 = @frac{-2.5}{@depth{w}}")->first->first;
    EXPECT(x->kind == MARKUP_LETTER && x->next->kind == MARKUP_SUBSCRIPT && markup_is_relation(x->next->next));
    const markup_node *top = x->next->next->next->first, *bottom = top->next;
    EXPECT(markup_is_one_of(top->first, "−") && top->first->next->length == 3 && bottom->first->ink == INK_DEPTH);
}
END_TEST

Suite *page_suite(void)
{
    return suite_of("page", (const TTest *[]){a_question_keeps_its_answer_until_a_guess,
                                              controls_are_named_with_or_without_a_handle, a_formula_is_a_tree, NULL});
}
