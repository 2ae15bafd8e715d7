#include "workshop.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum {
    COMPILER_WORDS = 16384, /* bytes */
    STUDENT_WORDS = 2048,
    USUAL_ROOM = 1 << 20, /* ten times what an ordinary build takes */
    LARGEST_FILE = 64 << 20,
    TICK_MILLISECONDS = 2
};

static const int stopping_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction former_actions[G_N_ELEMENTS(stopping_signals)], former_size_action;
static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
}

int workshop_interruption(void)
{
    return interruption;
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *entry = g_build_filename(path, name, NULL);
        remove_tree(entry);
    }
    g_remove(path);
}

void workshop_close(char *folder)
{
    if (folder)
        remove_tree(folder);
    g_free(folder);
    for (size_t i = 0; i < G_N_ELEMENTS(stopping_signals); i++)
        sigaction(stopping_signals[i], &former_actions[i], NULL);
    sigaction(SIGXFSZ, &former_size_action, NULL);
}

char *workshop_open(GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(stopping_signals); i++) {
        sigaction(stopping_signals[i], NULL, &former_actions[i]);
        if (former_actions[i].sa_handler != SIG_IGN)
            sigaction(stopping_signals[i], &(struct sigaction){.sa_handler = note_interruption}, NULL);
    }
    signal(SIGCHLD, SIG_DFL); /* if a caller left it ignored, children would vanish with their status */

    /* A write past `ulimit -f` is then an error to report, like one to a full disk. */
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, &former_size_action);

    g_autofree char *folder = g_dir_make_tmp("projviz-XXXXXX", error);
    if (!folder) {
        workshop_close(NULL);
        return NULL;
    }
    return g_canonicalize_filename(folder, NULL);
}

bool workshop_write(const char *path, const void *bytes, gssize size, GError **error)
{
    /* The quick way of writing, with no sync to disk, leaves the tail of a longer file in place. */
    g_remove(path);
    if (g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, error))
        return true;
    g_prefix_error(error, "no room to work in the temporary folder; make some, or set TMPDIR: ");
    return false;
}

bool workshop_has_room(const char *folder, const char *words, GError **error)
{
    /* A compiler removes what it wrote when it fails, so only a trial can tell. Its words may quote the student's, so
     * they decide no more than the size of the trial. */
    const bool complains = strstr(words, g_strerror(ENOSPC)) || strstr(words, g_strerror(EDQUOT)) ||
                           strstr(words, g_strerror(EFBIG)) || strstr(words, g_strsignal(SIGXFSZ));
    const gssize size = complains ? LARGEST_FILE : USUAL_ROOM;
    g_autofree char *path = g_build_filename(folder, "projviz-room", NULL);
    void *zeros = g_malloc0((gsize)size);
    const bool fits = workshop_write(path, zeros, size, error);
    g_free(zeros);
    g_remove(path);
    return fits;
}

/* Never raises a limit that the user has set. */
static void limit(int resource, rlim_t most)
{
    struct rlimit present;
    if (getrlimit(resource, &present) == 0)
        most = MIN(most, present.rlim_cur);
    setrlimit(resource, &(struct rlimit){most, most});
}

/* In a session of its own the child has no terminal, and one signal reaches all that it starts. */
static void confine(void *data)
{
    const workshop_job *job = data;
    setsid();
    limit(RLIMIT_CORE, 0);
    signal(SIGXFSZ, SIG_DFL);
    limit(RLIMIT_FSIZE, LARGEST_FILE);
    limit(RLIMIT_CPU, (rlim_t)job->seconds + 2); /* ends a loop even if projviz itself is killed */
    if (!job->is_student)
        limit(RLIMIT_DATA, (rlim_t)2 << 30); /* the harness sets the student's limit */
}

/* Waits one tick for output. False once every writer has closed the pipe. */
static bool collect(int pipe_end, GString *words, bool keep_end)
{
    if (poll(&(struct pollfd){.fd = pipe_end, .events = POLLIN}, 1, TICK_MILLISECONDS) <= 0)
        return true;
    char bytes[65536];
    const ssize_t count = read(pipe_end, bytes, sizeof bytes);
    g_string_append_len(words, bytes, MAX(count, 0));
    if (keep_end && words->len > STUDENT_WORDS)
        g_string_erase(words, 0, (gssize)(words->len - STUDENT_WORDS));
    g_string_truncate(words, COMPILER_WORDS);
    return count != 0;
}

/* Leaves the child to be reaped, so that its id cannot go to another process before its group is ended. */
static bool has_ended(GPid child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == child;
}

static gint64 time_in(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

static workshop_outcome supervise(GPid child, int pipe_end, workshop_job job)
{
    workshop_outcome outcome = {0};
    GString *words = g_string_new(NULL);
    const gint64 deadline = time_in(job.seconds);
    while (!has_ended(child) && !interruption && !(outcome.timed_out = time_in(0) > deadline))
        if (!collect(pipe_end, words, job.is_student))
            g_usleep(200);

    /* The pipe closes when the last process that holds it has gone. */
    kill(-child, SIGKILL);
    const gint64 patience = time_in(1);
    while (collect(pipe_end, words, job.is_student) && time_in(0) < patience)
        continue;
    while (waitpid(child, &outcome.wait_status, 0) < 0 && errno == EINTR)
        continue;

    if (words->len == COMPILER_WORDS)
        g_string_append(words, "\n[the rest is left out]\n");
    outcome.words = g_string_free(words, FALSE);
    return outcome;
}

/* A short file whose position tells afterwards whether a child read it. */
static int open_input(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "projviz-input", NULL);
    if (!workshop_write(path, "\n", -1, error))
        return -1;
    const int input = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (input < 0)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot open '%s': %s", path, g_strerror(errno));
    return input;
}

bool workshop_run(const char *folder, workshop_job job, workshop_outcome *outcome, GError **error)
{
    int ends[2];
    const int input = open_input(folder, error);
    if (input < 0)
        return false;
    if (!g_unix_open_pipe(ends, FD_CLOEXEC, error)) {
        close(input);
        return false;
    }

    /* Whatever temporary files the child makes go with the folder. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "TMPDIR", folder, TRUE);
    const GSpawnFlags flags =
        G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH | (job.is_student ? G_SPAWN_STDOUT_TO_DEV_NULL : 0);
    GPid child;
    const bool started = g_spawn_async_with_pipes_and_fds(
        job.is_student ? folder : NULL, job.argv, (const char *const *)environment, flags, confine, &job, input,
        job.is_student ? -1 : ends[1], ends[1], NULL, NULL, 0, &child, NULL, NULL, NULL, error);
    close(ends[1]);
    if (started) {
        *outcome = supervise(child, ends[0], job);
        outcome->read_input = lseek(input, 0, SEEK_CUR) > 0;
    }
    close(ends[0]);
    close(input);

    if (started && interruption) {
        g_clear_pointer(&outcome->words, g_free);
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INTR, "grading was interrupted");
        return false;
    }
    return started;
}
