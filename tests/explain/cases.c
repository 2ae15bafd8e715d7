/* Every text in cases.txt gives what its "?" lines want. */
#include "case_file.h"
#include "explain/output/words.h"
#include "suites.h"

#include <json-glib/json-glib.h>
#include <string.h>

static GPtrArray *all_cases(void)
{
    g_autofree char *path = g_build_filename(g_getenv("srcdir"), "tests/explain/cases.txt", NULL);
    GPtrArray *cases = read_cases(path);
    ck_assert_uint_gt(cases->len, 150);
    return cases;
}

static JsonNode *node_at(JsonNode *node, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    for (char **name = steps; *name && node; name++) {
        const guint index = (guint)g_ascii_strtoull(*name, NULL, 10);
        JsonArray *array = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
        node = !array                                 ? json_object_get_member(json_node_get_object(node), *name)
               : index < json_array_get_length(array) ? json_array_get_element(array, index)
                                                      : NULL;
    }
    return node;
}

/* Pixels within 0.005, and all else within 0.0001. */
static bool matches(JsonNode *node, const char *path, const char *wanted)
{
    if (!node)
        return strcmp(wanted, "absent") == 0;
    if (json_node_get_value_type(node) == G_TYPE_STRING)
        return strcmp(json_node_get_string(node), wanted) == 0;
    if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
        return strcmp(json_node_get_boolean(node) ? "true" : "false", wanted) == 0;
    const double tolerance = g_regex_match_simple("(pixel|[fc][xy])$", path, 0, 0) ? 0.005 : 1e-4;
    JsonArray *array = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    bool near = true;
    for (guint i = 0; i < (array ? json_array_get_length(array) : 1); i++) {
        char *rest;
        const double got = json_node_get_double(array ? json_array_get_element(array, i) : node);
        near &= fabs(got - g_ascii_strtod(wanted, &rest)) <= tolerance && rest > wanted;
        wanted = rest;
    }
    return near && !*wanted;
}

static void expect_wants(const test_case *c, const char *text, size_t length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(explanation) e = explanation_from_bytes(text, length, c->asked, &error);
    g_autofree char *json = json_report(e, e ? NULL : error->message), *report = e ? text_report(e, true) : NULL;
    g_autoptr(GString) said = g_string_new(e ? report : error->message);
    g_string_replace(said, "\n    ", " ", 0);
    const char *status = wanted_of(c, "status");
    EXPECT_THAT((!e ? '2' : first_camera(e) ? '0' : '1') == (status ? *status : '0'), "%s: %.600s", c->name, said->str);

    g_autoptr(JsonNode) root = json_from_string(json, NULL);
    for (guint i = 0; i < c->wants->len; i++) {
        g_auto(GStrv) want = g_strsplit(c->wants->pdata[i], " ", 2);
        bool met = *want[0] == '-' || strcmp(want[0], "status") == 0;
        if (strcmp(want[0], "says") == 0)
            met = strstr(said->str, want[1]);
        else if (strcmp(want[0], "cameras") == 0)
            met = e && e->survey.cameras->len == g_ascii_strtoull(want[1], NULL, 10);
        else if (strcmp(want[0], "faults") == 0)
            met = matches(node_at(root, "faults.0.name"), "", strcmp(want[1], "none") ? want[1] : "absent") &&
                  !node_at(root, "faults.1");
        else if (!met)
            met = matches(node_at(root, want[0]), want[0], want[1]);
        EXPECT_THAT(met, "%s: wanted %s %s of %.600s", c->name, want[0], want[1], said->str);
    }
}

START_TEST(every_case_gives_what_it_wants_as_unix_and_windows_save_it)
{
    g_autoptr(GPtrArray) cases = all_cases();
    for (guint i = 0; i < cases->len; i++) {
        const test_case *c = cases->pdata[i];
        expect_wants(c, c->text, strlen(c->text));
        g_autoptr(GString) windows = g_string_new("\xef\xbb\xbf");
        g_string_replace(g_string_append(windows, c->text), "\n", "\r\n", 0);
        gsize length;
        g_autofree char *wide = g_convert(windows->str, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);
        expect_wants(c, wide, length);
    }
}
END_TEST

START_TEST(as_chooses_each_reading_that_it_is_offered_for)
{
    g_autoptr(GPtrArray) cases = all_cases();
    int followed = 0;
    for (guint i = 0; i < cases->len; i++) {
        const test_case *c = cases->pdata[i];
        g_autoptr(explanation) e = explanation_from_bytes(c->text, strlen(c->text), (inquiry){0}, NULL);
        const reading *rivals[MOST_RIVALS], *left[MOST_RIVALS];
        const size_t count = e && first_camera(e) ? find_rivals(first_camera(e), rivals) : 0;
        for (size_t j = 0; count > 1 && j < count && as_can_choose(rivals, count); j++, followed++) {
            const phrase words = rival_name(rivals[j], rivals, count);
            inquiry asked = {0};
            EXPECT(hints_named(words.text, &asked.as, NULL));
            g_autoptr(explanation) chosen = explanation_from_bytes(c->text, strlen(c->text), asked, NULL);
            EXPECT_THAT(chosen && find_rivals(first_camera(chosen), left) == 1 && same_pose(left[0], rivals[j]) &&
                            g_strcmp0(left[0]->pinhole.model, rivals[j]->pinhole.model) == 0,
                        "%s: --as %s", c->name, words.text);
        }
    }
    ck_assert_int_gt(followed, 50);
}
END_TEST

START_TEST(every_case_fits_on_the_page)
{
    g_autoptr(GPtrArray) cases = all_cases();
    for (guint i = 0; i < cases->len; i++) {
        const test_case *c = cases->pdata[i];
        g_autoptr(explanation) e = explanation_from_bytes(c->text, strlen(c->text), c->asked, NULL);
        describe_only("%s", c->name);
        if (e)
            expect_clean_page(e);
    }
}
END_TEST

Suite *cases_suite(void)
{
    return suite_of("cases", (const TTest *const[]){every_case_gives_what_it_wants_as_unix_and_windows_save_it,
                                                    as_chooses_each_reading_that_it_is_offered_for,
                                                    every_case_fits_on_the_page, NULL});
}
