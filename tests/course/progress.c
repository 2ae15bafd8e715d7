/* The progress file is never lost, and never stops a lesson. */
#include "suites.h"

#include "base/language.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static char *file_holding(const char *contents)
{
    g_autofree char *folder = g_dir_make_tmp("projviz test XXXXXX", NULL);
    char *path = g_build_filename(folder, "progress.ini", NULL);
    EXPECT(!contents || g_file_set_contents(path, contents, -1, NULL));
    return path;
}

static void remove_file(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    EXPECT(g_remove(path) == 0 && g_rmdir(folder) == 0);
}

static void solve_step(shell *sh, int step_index)
{
    shell_act(sh, ACTION_STEP, step_index);
    moment_step(shell_moment(sh))->challenge->solve(shell_moment(sh)->values);
    shell_act(sh, ACTION_CHECK, 0);
}

/* Version 1 as it is on students' disks. This text must go on loading. */
START_TEST(opens_version_1)
{
    g_autofree char *path =
        file_holding("[projviz]\r\nversion=1\r\nlesson=ramp\r\nstep=3\r\ndark=true\r\nstill=false\r\n"
                     "\r\n[solved]\r\nfrustum=centre;\r\nramp=middle;\r\n");
    g_autoptr(shell) sh = shell_new(path);
    EXPECT(shell_moment(sh)->lesson == &ramp_lesson && shell_moment(sh)->step == 2 && sh->study.progress.dark);
    AUTO_FREE char *solved = progress_solved_names(&sh->study.progress, course_find("frustum", NULL));
    ck_assert_str_eq(solved, "centre;");
    EXPECT(!progress_lesson_solved(&sh->study.progress, course_find("ramp", NULL)));
    remove_file(path);
}
END_TEST

START_TEST(only_the_switch_is_remembered_as_a_language)
{
    g_autofree char *path = file_holding(NULL);
    language_choose("fr"); /* as --lang or the locale does */
    g_autoptr(shell) sh = shell_at(path, "ramp");
    language_choose("en");
    progress_load_language(path);
    EXPECT(language_chosen() == 0);

    shell_act(sh, ACTION_LANGUAGE, 1);
    language_choose("en");
    shell_free(shell_at(path, "sky"));
    progress_load_language(path);
    g_autofree char *text = NULL;
    EXPECT(language_chosen() == 1 && g_file_get_contents(path, &text, NULL, NULL) && strstr(text, "version=1\n"));
    language_choose("en");
    remove_file(path);
}
END_TEST

START_TEST(a_spent_problem_does_not_come_back_with_the_window)
{
    g_autofree char *path = file_holding(NULL);
    g_autoptr(shell) sh = shell_at(path, "ramp/7?seed=41");
    shell_act(sh, ACTION_CHECK, 0);
    g_autoptr(shell) later = shell_new(path);
    EXPECT(shell_moment(later)->step == 6 && shell_moment(later)->values[SEED] == 42);
    g_autoptr(shell) by_link = shell_at(path, "ramp/7");
    EXPECT(shell_moment(by_link)->values[SEED] == 42);
    remove_file(path);
}
END_TEST

START_TEST(two_windows_lose_nothing)
{
    g_autofree char *path = file_holding(NULL);
    const int ramp = course_find("ramp", NULL);
    g_autoptr(shell) one = shell_at(path, "ramp");
    g_autoptr(shell) two = shell_at(path, "ramp");
    solve_step(one, 5);
    solve_step(two, 6);
    g_autoptr(shell) later = shell_new(path);
    EXPECT(later->study.progress.lesson == ramp && later->study.progress.step == 6);
    EXPECT(progress_lesson_solved(&later->study.progress, ramp));
    remove_file(path);
}
END_TEST

START_TEST(leaves_a_damaged_or_newer_file_alone)
{
    const char *const cases[][2] = {
        {"\x01 not a key file", "damaged"},
        {"", "damaged"},
        {"[projviz]\nversion=1\nlesson=ramp\nst", "damaged"},
        {"[projviz]\nversion=1\nlesson=ramp\nstep=many\n", "damaged"},
        {"[projviz]\nversion=2\n", "newer"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = file_holding(cases[i][0]);
        g_autoptr(shell) sh = shell_new(path);
        EXPECT(sh->notice && strstr(sh->notice, cases[i][1]));
        draw_checked(sh, 960, 600, true);
        shell_act(sh, ACTION_NEXT, 0);
        g_autofree char *after = NULL;
        EXPECT(shell_moment(sh)->step == 1 && g_file_get_contents(path, &after, NULL, NULL));
        ck_assert_str_eq(after, cases[i][0]);
        remove_file(path);
    }
}
END_TEST

START_TEST(an_unwritable_folder_does_not_stop_the_lesson)
{
    g_autofree char *file = file_holding("a file, where a folder should be");
    g_autofree char *path = g_build_filename(file, "projviz", "progress.ini", NULL);
    g_autoptr(shell) sh = shell_new(path);
    shell_act(sh, ACTION_NEXT, 0);
    EXPECT(shell_moment(sh)->step == 1 && strstr(sh->notice, "will not be saved"));
    shell_act(sh, ACTION_NEXT, 0);
    EXPECT(shell_moment(sh)->step == 2 && !sh->notice);
    remove_file(file);
}
END_TEST

static const char ramp_3[] = "[projviz]\nversion=1\nlesson=ramp\nstep=3\n";

START_TEST(opens_and_keeps_what_an_editor_saved)
{
    g_autofree char *path = file_holding("\xEF\xBB\xBF# mine\r\n[projviz]\r\nversion = 1\r\nlesson = Ramp \r\n"
                                         "step = 3\r\ndark = True\r\n[solved]\r\nfrustum=centre");
    g_autoptr(shell) sh = shell_new(path);
    shell_act(sh, ACTION_NEXT, 0);
    g_autoptr(shell) later = shell_new(path);
    EXPECT(!sh->warned && shell_moment(later)->lesson == &ramp_lesson && shell_moment(later)->step == 3);
    AUTO_FREE char *solved = progress_solved_names(&later->study.progress, course_find("frustum", NULL));
    EXPECT(later->study.progress.dark && strcmp(solved, "centre;") == 0);
    remove_file(path);
}
END_TEST

START_TEST(saves_through_a_link)
{
    g_autofree char *real = file_holding(ramp_3), *path = file_holding(NULL);
    EXPECT(symlink(real, path) == 0);
    g_autoptr(shell) sh = shell_new(path);
    shell_act(sh, ACTION_NEXT, 0);
    g_autoptr(shell) later = shell_new(real);
    EXPECT(shell_moment(later)->step == 3 && g_file_test(path, G_FILE_TEST_IS_SYMLINK));
    remove_file(path);
    remove_file(real);
}
END_TEST

START_TEST(opens_a_read_only_file_and_leaves_it_alone)
{
    g_autofree char *path = file_holding(ramp_3), *after = NULL;
    EXPECT(g_chmod(path, 0444) == 0);
    g_autoptr(shell) sh = shell_new(path);
    shell_act(sh, ACTION_NEXT, 0);
    EXPECT(shell_moment(sh)->step == 3 && sh->notice && strstr(sh->notice, "read-only"));
    EXPECT(g_file_get_contents(path, &after, NULL, NULL) && strcmp(after, ramp_3) == 0);
    remove_file(path);
}
END_TEST

START_TEST(only_an_absolute_state_folder_counts)
{
    g_setenv("HOME", "/home/student", TRUE);
    const char *const usual = "/home/student/.local/state/projviz/progress.ini";
    const char *const cases[][2] = {
        {"/state", "/state/projviz/progress.ini"}, {"state", usual}, {"~/state", usual}, {"", usual}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_setenv("XDG_STATE_HOME", cases[i][0], TRUE);
        g_autofree char *path = progress_path();
        ck_assert_str_eq(path, cases[i][1]);
    }
    EXPECT(!progress_save("relative home/progress.ini", &(progress){0}, NULL, NULL));
}
END_TEST

Suite *progress_suite(void)
{
    return suite_of(
        "progress",
        (const TTest *[]){opens_version_1, only_the_switch_is_remembered_as_a_language, two_windows_lose_nothing,
                          a_spent_problem_does_not_come_back_with_the_window, leaves_a_damaged_or_newer_file_alone,
                          an_unwritable_folder_does_not_stop_the_lesson, opens_and_keeps_what_an_editor_saved,
                          saves_through_a_link, opens_a_read_only_file_and_leaves_it_alone,
                          only_an_absolute_state_folder_counts, NULL});
}
