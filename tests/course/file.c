/* A file is whole and new, or as it was. Check gives each test a process of its own to limit or to demote. */
#include "suites.h"

#include "cairo/output.h"
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
    SIZE_LIMIT = 4096
};

static const char too_much[2 * SIZE_LIMIT];

/* As an ordinary user, in a new folder that holds a.png. */
static void enter_folder(void)
{
    char folder[] = "/tmp/projviz test XXXXXX"; /* root's TMPDIR may be closed to others */
    EXPECT(getuid() != 0 || seteuid(NOBODY) == 0);
    EXPECT(g_mkdtemp(folder) && chdir(folder) == 0 && g_file_set_contents("a.png", "old", -1, NULL));
}

/* Fails unless the folder holds just so many names. */
static void leave_folder(int names)
{
    g_autofree char *folder = g_get_current_dir();
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing)); names--)
        EXPECT(g_remove(name) == 0);
    EXPECT(names == 0 && chdir("/") == 0 && g_rmdir(folder) == 0 && seteuid(getuid()) == 0);
}

static bool holds(const char *path, const char *wanted)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && strcmp(text, wanted) == 0;
}

static bool refused(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    return !file_replace(path, too_much, sizeof too_much, &error) && strstr(error->message, path) &&
           strstr(error->message, cause);
}

static void limit_size(rlim_t bytes)
{
    struct rlimit limit;
    EXPECT(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    EXPECT(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

START_TEST(a_failed_write_changes_nothing_under_any_name)
{
    enter_folder();
    EXPECT(link("a.png", "hard.png") == 0 && symlink("a.png", "soft.png") == 0 && symlink("no.png", "loose.png") == 0);
    signal(SIGXFSZ, SIG_IGN);
    limit_size(SIZE_LIMIT);
    const bool all = refused("a.png", "too large") && refused("hard.png", "too large") &&
                     refused("soft.png", "too large") && refused("loose.png", "too large") &&
                     refused("new.png", "too large");
    limit_size(RLIM_INFINITY);
    EXPECT(all && holds("a.png", "old") && holds("hard.png", "old") && holds("soft.png", "old"));
    leave_folder(4);
}
END_TEST

/* The size limit's signal is one that is sure to arrive in mid-write. */
START_TEST(a_signal_still_stops_the_program_but_leaves_no_draft)
{
    enter_folder();
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        limit_size(SIZE_LIMIT);
        _exit(file_replace("a.png", too_much, sizeof too_much, NULL));
    }
    int status;
    EXPECT(waitpid(child, &status, 0) == child && WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    EXPECT(holds("a.png", "old"));
    leave_folder(1);
}
END_TEST

static void paint_badly(cairo_t *cr, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height, G_GNUC_UNUSED int number,
                        G_GNUC_UNUSED void *data)
{
    cairo_scale(cr, 0, 0);
}

START_TEST(a_drawing_error_writes_nothing)
{
    enter_folder();
    EXPECT(!output_write("a.png", 64, 64, 1, paint_badly, NULL, NULL) && holds("a.png", "old"));
    EXPECT(!output_write("new.pdf", 64, 64, 2, paint_badly, NULL, NULL));
    leave_folder(1);
}
END_TEST

START_TEST(links_are_followed)
{
    enter_folder();
    EXPECT(mkdir("in", 0700) == 0 && symlink("../a.png", "in/up.png") == 0 && symlink("in/up.png", "chain.png") == 0);
    EXPECT(file_replace("chain.png", "new", 3, NULL) && holds("a.png", "new") && unlink("in/up.png") == 0);
    EXPECT(file_replace("chain.png", "made", 4, NULL) && holds("in/up.png", "made") && unlink("in/up.png") == 0);
    EXPECT(g_file_test("chain.png", G_FILE_TEST_IS_SYMLINK));
    EXPECT(symlink("loop.png", "loop.png") == 0 && refused("loop.png", g_strerror(ELOOP)));
    leave_folder(4);
}
END_TEST

START_TEST(permissions_are_kept_and_obeyed)
{
    enter_folder();
    struct stat facts;
    umask(027);
    EXPECT(chmod("a.png", 0664) == 0 && file_replace("a.png", "new", 3, NULL));
    EXPECT(stat("a.png", &facts) == 0 && (facts.st_mode & 0777) == 0664);
    g_autofree char *longest = g_strnfill(255, 'n');
    EXPECT(file_replace(longest, "new", 3, NULL) && stat(longest, &facts) == 0 && (facts.st_mode & 0777) == 0640);

    EXPECT(chmod(".", 0500) == 0 && refused("a.png", "folder") && refused("new.png", "denied"));
    EXPECT(chmod(".", 0700) == 0 && chmod("a.png", 0464) == 0 && refused("a.png", "read-only"));
    EXPECT(holds("a.png", "new"));
    leave_folder(2);
}
END_TEST

START_TEST(a_pipe_or_a_device_is_written_to)
{
    enter_folder();
    EXPECT(mkfifo("pipe.png", 0600) == 0 && symlink("/dev/null", "null.png") == 0);
    const int reader = open("pipe.png", O_RDONLY | O_NONBLOCK);
    char got[8] = "";
    EXPECT(file_replace("pipe.png", "new", 3, NULL) && read(reader, got, sizeof got) == 3 && close(reader) == 0);
    EXPECT(file_replace("null.png", "new", 3, NULL) && g_file_test("null.png", G_FILE_TEST_IS_SYMLINK));
    EXPECT(mkdir("folder.png", 0700) == 0 && refused("folder.png", "directory"));
    leave_folder(4);
}
END_TEST

START_TEST(saving_a_step_takes_a_name_that_nothing_has)
{
    g_autoptr(shell) sh = shell_at(NULL, "ramp");
    draw_checked(sh, 960, 600, true); /* loads the fonts while their cache is this user's */
    enter_folder();
    EXPECT(symlink("elsewhere.png", "projviz-ramp-1.png") == 0);
    shell_act(sh, ACTION_SAVE, 0);
    EXPECT(g_str_has_suffix(sh->notice, "/projviz-ramp-1-2.png") && access("projviz-ramp-1-2.png", R_OK) == 0);
    leave_folder(3);
}
END_TEST

Suite *file_suite(void)
{
    return suite_of("file", (const TTest *[]){a_failed_write_changes_nothing_under_any_name,
                                              a_signal_still_stops_the_program_but_leaves_no_draft,
                                              a_drawing_error_writes_nothing, links_are_followed,
                                              permissions_are_kept_and_obeyed, a_pipe_or_a_device_is_written_to,
                                              saving_a_step_takes_a_name_that_nothing_has, NULL});
}
