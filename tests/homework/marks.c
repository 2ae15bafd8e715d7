/* From hand-ins to the table. */
#include "class.h"
#include "fold.h"
#include "mark/report.h"

#include <glib/gstdio.h>

static const char both[] = "ramp:middle,ramp:half";

static void add_bytes(marks *m, const char *bytes, gssize length)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("hand-in-XXXXXX", &path, NULL), NULL);
    EXPECT(g_file_set_contents_full(path, bytes, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    marks_add_file(m, path);
    g_unlink(path);
}

static void add_student(marks *m, const char *list, const char *edition, const char *name, const char *script)
{
    AUTO_FREE char *text = hand_in_of(list, edition, name, script);
    add_bytes(m, text, -1);
}

/* With each file's name as F. */
static char *settled_table(marks *m)
{
    marks_settle(m);
    g_autofree char *table = marks_table(m);
    g_autoptr(GRegex) paths = g_regex_new("[^\",]*hand-in-\\w+", 0, 0, NULL);
    return g_regex_replace_literal(paths, table, -1, 0, "F", 0, NULL);
}

static char *table_of_bytes(const char *bytes, gssize length)
{
    g_autoptr(marks) m = marks_new();
    add_bytes(m, bytes, length);
    return settled_table(m);
}

static char *replaced(const char *text, const char *pattern, const char *by)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, by, 0, NULL);
}

START_TEST(a_class_gets_a_row_each)
{
    g_autoptr(marks) m = marks_new();
    add_student(m, both, "2026", "Student 9", "r r");
    add_student(m, both, NULL, "Student 2", "w");
    add_student(m, both, NULL, "student  2", "wr www");
    add_bytes(m, "Here is my homework.\n", -1);
    add_student(m, both, NULL, "Élève \"B\", 3", " d");
    add_student(m, both, NULL, "=1+1", "r r");
    add_student(m, both, NULL, "May 3", "");
    g_autofree char *table = settled_table(m);
    ck_assert_str_eq(
        table, "\ufeffname,ramp:middle,ramp:half,total,tries,file,status,note\r\n"
               "\"'=1+1\",1,1,2,2,\"F\",marked,\r\n"
               "\"Élève \"\"B\"\", 3\",,1,1,1,\"F\",marked,\r\n"
               "\"'May 3\",,,0,0,\"F\",marked,\r\n"
               "\"student 2\",1,0,1,5,\"F\",marked,\r\n"
               "\"Student 2\",,,,,\"F\",repeated,\"F counts for this name, and this one would score 0\"\r\n"
               "\"Student 9\",,,,,\"F\",foreign,\"it is for another homework, so mark it apart: ramp:middle, ramp:half "
               "(edition '2026', 3 tries)\"\r\n"
               ",,,,,\"F\",foreign,\"it is not a projviz hand-in\"\r\n");
}
END_TEST

static char *attached(const char *bytes, size_t length)
{
    g_autofree char *coded = g_base64_encode((const guchar *)bytes, length),
                    *lines = replaced(coded, ".{76}", "\\0\r\n");
    return g_strdup_printf(
        "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\ncontent-transfer-encoding: BASE64\r\n"
        "Content-Disposition: attachment;\r\n filename=a\r\n\r\n%s\r\n--b--\r\n",
        lines);
}

START_TEST(mail_and_windows_change_nothing)
{
    AUTO_FREE char *text = hand_in_of(both, "2027", "Élève: 学生; 1", "wr d");
    g_autofree char *clean = table_of_bytes(text, -1);
    EXPECT_THAT(strstr(clean, "\"Élève: 学生; 1\",1,1,2,3,"), "%s", clean);

    const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \n\n"},
        {"^", "> "},
        {"(.{13})", "\\1\n"},
        {" ", "\u00a0"},
        {" ", "\t"},
        {"\\A", "\ufeffSubject: my homework; late\n\n"},
        {"\\z", "-- \nSent from a phone: the end; 1"},
        {"\n\\z", ""},
        {"^", "| "},
        {"\\A", "Subject: projviz-homework: mine\n\nIf a<b, then\n"},
        {"\\A((?s).*)", "a<b\n\\1> a quotation"},
        {"\\A((?s).*)", "\\1\n\\1"},
        {"([ -~]{13})", "\\1=\r\n"},
        {"\\.", "=2E"},
        {" ", "=C2=A0"},
        {"\n", "<br cla=\nss=3D\"a;b\">&nbsp;&gt;"},
        {"-", "&#45;"},
        {":", "&#x3a;"},
        {"\n", "\\\\par }{\\\\f0\\\\li-20 \\\\'a0"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        g_autofree char *changed = replaced(text, changes[i][0], changes[i][1]), *table = table_of_bytes(changed, -1);
        ck_assert_str_eq(table, clean);
    }
    const char *const encodings[] = {"UTF-16", "UTF-16BE", "WINDOWS-1252"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        gsize length;
        g_autofree char *bytes = g_convert_with_fallback(text, -1, encodings[i], "UTF-8", "?", NULL, &length, NULL);
        g_autofree char *table = table_of_bytes(bytes, (gssize)length);
        ck_assert_str_eq(table, clean);

        g_autofree char *mail = attached(bytes, length), *forwarded = attached(mail, strlen(mail));
        g_autofree char *by_mail = table_of_bytes(forwarded, -1);
        ck_assert_str_eq(by_mail, clean);
    }
}
END_TEST

START_TEST(a_note_says_what_to_do)
{
    g_autoptr(marks) m = marks_new();
    add_student(m, both, NULL, "a;=1", "r w");
    add_student(m, both, NULL, "a;=1", " r");
    add_bytes(m, "PK\3\4", -1);
    add_bytes(m, "<!doctype html><html data-start=\"\" data-homework=\"ramp:half\">", -1);
    g_autofree char *table = settled_table(m);
    const char *const parts[] = {"\"a;'=1\",1,0,", "it solves ramp:half\"", "unpack it", "press Hand in"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        EXPECT_THAT(strstr(table, parts[i]), "%s is not in %s", parts[i], table);
}
END_TEST

START_TEST(one_students_copies_do_not_outvote_the_class)
{
    g_autoptr(marks) m = marks_new();
    for (int copy = 0; copy < 3; copy++)
        add_student(m, both, "2026", "Student 1", "r r");
    add_student(m, both, "2027", "Student 2", "r r");
    add_student(m, both, "2027", "Student 3", "r r");
    marks_settle(m);
    ck_assert_str_eq(m->set->edition, "2027");
}
END_TEST

START_TEST(a_right_answer_counts_though_the_page_asked_again)
{
    work *w = student_of(both, NULL, "Student 1");
    answer_tasks(w, "r");
    work_add_try(w, 0)->values[CHECKED] = 1;
    AUTO_FREE char *text = hand_in_text(w);
    work_free(w);
    g_autofree char *table = table_of_bytes(text, -1);
    EXPECT_THAT(strstr(table, "\"Student 1\",1,,1,2,"), "%s", table);
}
END_TEST

static hand_in_fault fault_of(const char *text)
{
    size_t count;
    AUTO_FREE hand_in *found = hand_ins_read(text, fold_with_glib, &count);
    EXPECT(count == 1 && !found->work == (found->fault != HAND_IN_WHOLE) && !found->why_not == !found->fault);
    hand_in_clear(found);
    return found->fault;
}

START_TEST(no_damage_goes_unnoticed)
{
    AUTO_FREE char *text = hand_in_of(both, NULL, "Student 1", "wr r");
    const size_t first = (size_t)(strstr(text, "projviz") - text);
    for (size_t i = first; i + 1 < strlen(text); i++) {
        g_autofree char *cut = g_strndup(text, i), *changed = g_strdup(text);
        changed[i] = text[i] == '0' ? '7' : '0';
        describe_only("at byte %zu of\n%s", i, text);
        EXPECT(fault_of(cut) != HAND_IN_WHOLE && fault_of(changed) != HAND_IN_WHOLE);
    }
    g_autofree char *newer = replaced(text, "homework: 1", "homework: 2"),
                    *lost_line = replaced(text, "^try.*half.*", "");
    EXPECT(fault_of(newer) == HAND_IN_NEWER && fault_of(lost_line) == HAND_IN_DAMAGED);
    EXPECT(fault_of(text + first + 9) == HAND_IN_DAMAGED && fault_of("") == HAND_IN_FOREIGN);
}
END_TEST

START_TEST(answers_count_only_for_the_name_that_they_were_for)
{
    work *w = student_of(both, NULL, "Student 1");
    answer_tasks(w, "r r");
    w->name[strlen(w->name) - 1] = '2';
    AUTO_FREE char *text = hand_in_text(w);
    work_free(w);
    EXPECT(fault_of(text) == HAND_IN_FOREIGN);
}
END_TEST

START_TEST(work_on_every_challenge_survives_its_file)
{
    FOR_EACH_CASE (20L * LESSON_COUNT) {
        AUTO_FREE char *name = printed("Student %u", random_below(1000000));
        work *w = student_of(course[case_number % LESSON_COUNT]->name, NULL, name);
        answer_tasks(w, "wr d wwr r");
        AUTO_FREE char *text = hand_in_text(w);
        describe_only("%s", text);
        size_t count;
        AUTO_FREE hand_in *found = hand_ins_read(text, fold_with_glib, &count);
        EXPECT_THAT(found->work, "%s", found->why_not);
        for (int i = 0; i < w->set.count; i++)
            for (int index = 0; index < VALUE_COUNT; index++)
                EXPECT(work_moment(found->work, i)->values[index] == work_moment(w, i)->values[index]);
        hand_in_clear(found);
        work_free(w);
    }
}
END_TEST

START_TEST(the_teacher_learns_the_commonest_misconception)
{
    g_autoptr(marks) m = marks_new();
    for (int number = 0; number < 3; number++) {
        AUTO_FREE char *name = printed("Student %d", number);
        work *w = student_of("ramp:half", NULL, name);
        for (int again = 0; again < 2; again++) { /* as far along the screen as along the wall, twice over */
            moment *answer = work_moment(w, 0);
            answer->values[declared_parameter(answer, "t")] = answer->values[declared_parameter(answer, "value")];
            EXPECT(!work_check(w, 0) && work_check(w, 0));
        }
        AUTO_FREE char *text = hand_in_text(w);
        add_bytes(m, text, -1);
        work_free(w);
    }
    marks_settle(m);
    g_autofree char *summary = marks_summary(m);
    EXPECT_THAT(g_regex_match_simple("\n +3 +ramp:half +.*linear.*\n$", summary, 0, 0), "%s", summary);
}
END_TEST

START_TEST(an_unfinished_answer_shows_no_misconception)
{
    g_autoptr(marks) m = marks_new();
    add_student(m, "projector:quarter", NULL, "Student 1", "w"); /* the cards as dealt, and no number typed */
    marks_settle(m);
    g_autofree char *summary = marks_summary(m);
    EXPECT_THAT(strstr(summary, "marked: 1.\nNo answer showed"), "%s", summary);
}
END_TEST

Suite *marks_suite(void)
{
    return suite_of(
        "marks",
        (const TTest *[]){a_class_gets_a_row_each, a_note_says_what_to_do, one_students_copies_do_not_outvote_the_class,
                          a_right_answer_counts_though_the_page_asked_again, mail_and_windows_change_nothing,
                          no_damage_goes_unnoticed, answers_count_only_for_the_name_that_they_were_for,
                          work_on_every_challenge_survives_its_file, the_teacher_learns_the_commonest_misconception,
                          an_unfinished_answer_shows_no_misconception, NULL});
}
