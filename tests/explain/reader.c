#include "suites.h"

#include <string.h>

/* The matrix in forms.txt, by rows. */
static const prj_mat4 sample = {{0.75f, 0, 0.125f, 0, 0, 1.5f, -0.375f, 0, 0, 0, -1.25f, -4.5f, 0, 0, -1, 0}};

/* The one matrix in a text. */
static inexact read_bytes(const char *name, const char *text, size_t length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(explanation) e = explanation_from_text(text, length, &error);
    EXPECT_THAT(e, "%s: %s", name, error->message);
    EXPECT_THAT(e->survey.matrices->len == 1, "%s: %u matrices", name, e->survey.matrices->len);
    return first_matrix(e)->entries;
}

static void expect_sample(const char *name, const char *text, size_t length)
{
    const prj_mat4 found = read_bytes(name, text, length).numbers;
    const prj_mat4 rows = found.m[2] == 0 ? prj_mat4_transpose(found) : found;
    for (int i = 0; i < 16; i++)
        EXPECT_THAT(rows.m[i] == sample.m[i], "%s: entry %d is %g", name, i, rows.m[i]);
}

static inexact read_or_fail(const char *text)
{
    return read_bytes(text, text, strlen(text));
}

START_TEST(every_form_gives_the_same_matrix_in_every_encoding)
{
    g_autofree char *path = g_build_filename(g_getenv("srcdir"), "tests/explain/forms.txt", NULL), *all = NULL;
    ck_assert(g_file_get_contents(path, &all, NULL, NULL));
    g_auto(GStrv) forms = g_strsplit(all, "\n== ", -1);
    ck_assert_uint_gt(g_strv_length(forms), 40);
    for (char **form = forms + 1; *form; form++) {
        char *text = strchr(*form, '\n');
        *text++ = 0;
        expect_sample(*form, text, strlen(text));

        g_autoptr(GString) windows = g_string_new("\xef\xbb\xbf"
                                                  "Übersicht\n\n");
        g_string_replace(g_string_append(windows, text), "\n", "\r\n", 0);
        expect_sample(*form, windows->str, windows->len);
        gsize length;
        g_autofree char *wide =
            g_convert(windows->str, -1, (form - forms) % 2 ? "UTF-16LE" : "UTF-16BE", "UTF-8", NULL, &length, NULL);
        expect_sample(*form, wide, length);
    }
}
END_TEST

START_TEST(nan_and_infinity_are_numbers)
{
    const inexact found = read_or_fail("nan -nan(ind) NaN -1.#IND00\n1.#QNAN NaN32 null nan(0x400000)\n"
                                       "inf Infinity 1.#INF ∞\n-inf -1.#INF00 -Inf32 −∞");
    for (int i = 0; i < 16; i++)
        EXPECT(i < 8 ? isnan(found.numbers.m[i]) : found.numbers.m[i] == (i < 12 ? INFINITY : -INFINITY));
}
END_TEST

START_TEST(rounding_follows_the_printed_digits)
{
    inexact found =
        read_or_fail("0.50 0.00 0.00 0.00\n0.00 1.00 0.00 0.00\n0.00 0.00 -1.00 -0.20\n0.00 0.00 -1.00 0.00");
    EXPECT_NEAR(found.rounding.m[10], 0.005, 1e-9);
    EXPECT(!found.maybe_exact);

    found = read_or_fail("0.974279 0 0 0\n0 1.73205 0 0\n0 0 -1.0002 -200.02\n0 0 -1 0");
    EXPECT_NEAR(found.rounding.m[0], 5e-7, 1e-12);
    EXPECT_NEAR(found.rounding.m[10], 5e-6, 1e-12);
    EXPECT_NEAR(found.rounding.m[11], 5e-4, 1e-10);

    found = read_or_fail("1.0e+03 *\n0.0013 0 0 0\n0 0.0017 0 0\n0 0 -0.0010 -2.0020\n0 0 -0.0010 0");
    EXPECT_NEAR(found.rounding.m[0], 0.05, 1e-8);
    EXPECT(read_or_fail("[1.0, 0, 0, 0, 0, 1.0, 0, 0, 0, 0, -1.5, -1, 0, 0, -2.5, 0]").maybe_exact);
}
END_TEST

#define THREE_ROWS "1 0 0 0\n0 2 0 0\n0 0 3 0\n"

START_TEST(doubtful_text_is_refused_with_what_was_found)
{
    static const char *const cases[][2] = {
        {"", "found no numbers"},
        {"mat4x4 M11 0x7ffe", "found no numbers"},
        {THREE_ROWS "0 0 0", "found 15 numbers (4 on line 1, 4 on line 2, 4 on line 3, 3 on line 4)"},
        {THREE_ROWS "0 0 0 1 7", "found 17 numbers"},
        {"7\n" THREE_ROWS "0 0 0 1", "found 17 numbers"},
        {THREE_ROWS "0 0 0 1\n5 6 7 8", "found 20 numbers"},
        {"Frame 120\n" THREE_ROWS "0 0 0", "not laid out"},
        {"0,5 0,0 0,0 0,0\n0,0 1,5 0,0 0,0", "found 8 numbers"},
        {"0,5,0,0,0\n0,1,5,0,0\n0,0,1,0\n0,0,0,1", "found 18 numbers"},
        {THREE_ROWS "0 0 1,000 1", "line 4: the comma may mean 1 or 1000"},
        {THREE_ROWS "0 0 1e99 1", "too large"},
        {THREE_ROWS "0 0 \x96"
                    "1 0",
         "line 4 holds a symbol"},
        {THREE_ROWS "0 0 1- 0", "minus in front"},
        {THREE_ROWS "0 0 (1.5) 0", "minus in front"},
        {THREE_ROWS "0 0 1,234.5 0", "thousands separators"},
        {THREE_ROWS "0 0 #DIV/0! 0", "a cell holds an error"},
        {THREE_ROWS "0 2*3 1", "formula"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        EXPECT_THAT(!explanation_from_text(cases[i][0], strlen(cases[i][0]), &error), "case %zu was read", i);
        EXPECT_THAT(strstr(error->message, cases[i][1]), "case %zu: %s", i, error->message);
    }
}
END_TEST

Suite *reader_suite(void)
{
    return suite_of("reader", (const TTest *const[]){every_form_gives_the_same_matrix_in_every_encoding,
                                                     nan_and_infinity_are_numbers, rounding_follows_the_printed_digits,
                                                     doubtful_text_is_refused_with_what_was_found, NULL});
}
