/* Numbers, markup, and the audit that the lesson tests rely on. */
#include "suites.h"

#include "draw/formula.h"

#include <string.h>

static cairo_t *cr;
static canvas sheet;
static audit found;

static canvas *fresh_page(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 200, 200);
    cr = cairo_create(surface);
    sheet = canvas_on_cairo(cr, 200, 200, pt(200, 200), false);
    cairo_surface_destroy(surface);
    found = (audit){0};
    sheet.audit = &found;
    return &sheet;
}

static bool complained(char **log)
{
    const bool any = *log;
    g_clear_pointer(log, free);
    return any;
}

START_TEST(numbers_are_fit_to_print)
{
    canvas *c = fresh_page();
    ck_assert_str_eq(num(c, -1.256, 2), "−1.26");
    ck_assert_str_eq(num(c, -0.001, 2), "0.00");
    ck_assert_str_eq(num(c, -INFINITY, 2), "−∞");
    ck_assert_str_eq(num(c, NAN, 2), "–");
    ck_assert_str_eq(num(c, 3.2e20, 2), "3.2e20");
    ck_assert_str_eq(slot(c, -1.5, 6, 1), "~~−1.5");
}
END_TEST

START_TEST(a_users_text_stays_text)
{
    canvas *c = fresh_page();
    const char *hostile = "<b>&amp; $x @camera{ \\ } \xff";
    EXPECT(text_width(c, 10, literal(c, hostile)) > 4 * (double)strlen(hostile));
    EXPECT(!complained(&found.faults));
}
END_TEST

START_TEST(the_audit_sees_what_readers_should_not)
{
    canvas *c = fresh_page();
    const box small = {0, 0, 60, 26};
    draw_text(c, small, 0, PROSE_SIZE, INK_TEXT, "fits");
    draw_formula(c, small, "x = 1");
    draw_label(c, c->page, pt(50, 50), ABOVE, LABEL_SIZE, INK_TEXT, "infinite");
    EXPECT(!complained(&found.faults) && !complained(&found.overlaps));

    draw_label(c, c->page, pt(60, 55), ABOVE, LABEL_SIZE, INK_TEXT, "two");
    EXPECT(complained(&found.overlaps));
    const char *const bad_lines[] = {"far too long for it", "-nan", "@no{x}", "$x"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad_lines); i++) {
        draw_text(c, small, 0, PROSE_SIZE, INK_TEXT, bad_lines[i]);
        EXPECT_THAT(complained(&found.faults), "%s", bad_lines[i]);
    }
    const char *const bad_formulas[] = {"@frac{1}{@frac{2}{3}}", "inf", "@frac{1}", "x}"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad_formulas); i++) {
        draw_formula(c, small, bad_formulas[i]);
        EXPECT_THAT(complained(&found.faults), "%s", bad_formulas[i]);
    }
    draw_paragraph(c, small, PROSE_SIZE, INK_TEXT, "more words than can ever fit");
    EXPECT(complained(&found.faults));
}
END_TEST

/* cairo's own coordinates wrap at 8.4e6, and would lose this line. */
START_TEST(a_pane_keeps_a_line_that_runs_far_away)
{
    canvas *c = fresh_page();
    const pane p = pane_plot(c, c->page, pt(-1, -1), pt(1, 1));
    pane_line(&p, pt(0, 0), pt(1e9, 1e9), SUBJECT(INK_TEXT));
    pane_line(&p, pt(0, 0), pt(NAN, 1), SUBJECT(INK_TEXT));
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    EXPECT((pixels[200 * 49 + 150] & 0xffffff) == theme_colour(false, INK_TEXT));
    EXPECT((pixels[200 * 50 + 50] & 0xffffff) == theme_colour(false, INK_PAPER));
}
END_TEST

Suite *text_suite(void)
{
    return suite_of("text", (const TTest *[]){numbers_are_fit_to_print, a_users_text_stays_text,
                                              the_audit_sees_what_readers_should_not,
                                              a_pane_keeps_a_line_that_runs_far_away, NULL});
}
