/* Which problems a name gets, on the screen and on paper. */
#include "base/language.h"
#include "cairo/surface.h"
#include "class.h"
#include "export/sheet.h"

static double seed_of(const char *name, const char *edition)
{
    work *w = student_of("ramp:half", edition, name);
    const double seed = work_moment(w, 0)->values[SEED];
    work_free(w);
    return seed;
}

START_TEST(a_name_is_the_same_however_it_is_typed)
{
    const char *const alike[][2] = {
        {"Élève B", "  éLÈVE\tb\r\n"},
        {"Élève B", "E\u0301le\u0300veB"},
        {"Élève B", "\ufeffÉlève\u00a0Ｂ"},
        {"طالب", "\u061c\u200fطالب"},
        {"Straße", "STRASSE"},
        {"ΜΑΘΗΤΗΣ", "μαθητης"},
        {"İKİNCİ SINIF", "ikinci sınıf"},
        {"l'élève-2", "L’élève–2"},
        {"학생", "\u1112\u1161\u11a8\u1109\u1162\u11bc"},
    };
    for (size_t i = 0; i < COUNT_OF(alike); i++)
        EXPECT_THAT(seed_of(alike[i][0], NULL) == seed_of(alike[i][1], NULL), "%s", alike[i][1]);
    EXPECT(seed_of("Élève B", NULL) != seed_of("Élève C", NULL));
    EXPECT(seed_of("Élève B", "2027") != seed_of("Élève B", "2028"));
    EXPECT(seed_of("Élève B", "Spring") == seed_of("Élève B", " spring "));
}
END_TEST

START_TEST(what_cannot_be_used_is_refused_by_name)
{
    g_autofree char *long_name = g_strnfill(MOST_NAME_CHARACTERS + 1, 'a');
    const char *const names[][2] = {{" \u00a0\u200b", "blank"}, {"\xe9l\xe8ve", "UTF-8"}, {long_name, "at most"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        AUTO_FREE char *why_not = NULL;
        EXPECT(!name_tidied(names[i][0], &why_not) && strstr(why_not, names[i][1]));
    }
    const char *const lists[][3] = {
        {"ramp,rump", "", "'rump'"}, {"ramp:mid", "", "middle, half"}, {"ramp/2", "", "no challenge '2'"},
        {" , ", "", "no lesson"},    {":half", "", "called ''"},       {"ramp", "é", "edition"},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        AUTO_FREE char *why_not = NULL;
        EXPECT(!assignment_read(&(assignment){0}, lists[i][0], lists[i][1], USUAL_TRIES, &why_not));
        EXPECT_THAT(strstr(why_not, lists[i][2]), "%s", why_not);
    }
}
END_TEST

START_TEST(a_list_reads_as_people_type_it)
{
    const char *const forms[] = {"ramp:half,ramp:middle", " RAMP : Half ;\r\n8:middle,",
                                 "ramp/7 ramp:middle ramp:half"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assignment set;
        EXPECT(assignment_read(&set, forms[i], NULL, USUAL_TRIES, NULL));
        AUTO_FREE char *list = assignment_list(&set);
        ck_assert_str_eq(list, "ramp:half, ramp:middle");
    }
}
END_TEST

START_TEST(each_wrong_check_brings_new_numbers_until_the_tries_run_out)
{
    work *w = student_of("ramp:half", NULL, "Student 1");
    for (int left = USUAL_TRIES; left > 0; left--) {
        const double seed = work_moment(w, 0)->values[SEED];
        EXPECT(work_tries_left(w, 0) == left && !work_check(w, 0) && moment_is_spent(work_moment(w, 0)));
        EXPECT(work_check(w, 0) == (left > 1) && (work_moment(w, 0)->values[SEED] != seed) == (left > 1));
    }
    EXPECT(work_tries_left(w, 0) == 0 && !work_solved(w, 0));
    work_free(w);
}
END_TEST

START_TEST(every_sheet_and_key_fits_its_page)
{
    g_autofree char *long_name = g_strnfill(MOST_NAME_CHARACTERS, 'W');
    work *w = student_of(course[_i]->name, "2027-spring", _i % 2 ? long_name : "<b>@b{$x_1$} \\ &amp;");
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 595, 842);
    cairo_t *cr = cairo_create(surface);
    for (int variant = 0; variant < 2 * language_count * w->set.count; variant++) {
        const int task_index = variant / 2 / language_count;
        language_choose(languages[variant / 2 % language_count].code);
        AUTO_FREE char *name = task_name(w->set.tasks[task_index]);
        describe_only("%s in %s%s", name, languages[language_chosen()].code, variant % 2 ? ", key" : "");
        audit found = {0};
        canvas c = canvas_on_cairo(cr, 595, 842, sheet_size(), false);
        c.audit = &found;
        sheet_draw(&c, w, task_index, variant % 2);
        canvas_end(&c);
        EXPECT_THAT(!found.faults, "%s", found.faults);
        free(found.overlaps);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    work_free(w);
}
END_TEST

Suite *problems_suite(void)
{
    Suite *suite =
        suite_of("problems", (const TTest *[]){a_name_is_the_same_however_it_is_typed,
                                               what_cannot_be_used_is_refused_by_name, a_list_reads_as_people_type_it,
                                               each_wrong_check_brings_new_numbers_until_the_tries_run_out, NULL});
    TCase *sheets = tcase_create("sheets");
    tcase_set_timeout(sheets, 0);
    tcase_add_loop_test(sheets, every_sheet_and_key_fits_its_page, 0, LESSON_COUNT);
    suite_add_tcase(suite, sheets);
    return suite;
}
