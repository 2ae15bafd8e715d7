#include "student.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>

char *source_of(const char *folder, const char *name)
{
    EXPECT_THAT(g_getenv("srcdir"), "srcdir is not set: run make check");
    g_autofree char *path = g_strdup_printf("%s/%s/%s.c", g_getenv("srcdir"), folder, name);
    char *text;
    EXPECT_THAT(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return text;
}

void graded_clear(graded *result)
{
    g_free(result->out);
    g_free(result->err);
    g_clear_pointer(&result->json, json_node_unref);
    g_clear_pointer(&result->picture, g_bytes_unref);
}

char *field(const graded *result, const char *path)
{
    g_autoptr(JsonNode) matches = json_path_query(path, result->json, NULL);
    EXPECT_THAT(json_array_get_length(json_node_get_array(matches)) == 1, "no %s in\n%.1500s", path, result->out);
    JsonNode *node = json_array_get_element(json_node_get_array(matches), 0);
    if (JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == G_TYPE_STRING)
        return json_node_dup_string(node);
    return json_to_string(node, FALSE);
}

static void limit_files(void *bytes)
{
    const rlim_t most = (rlim_t)GPOINTER_TO_INT(bytes);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){most, most});
}

static GSubprocess *start(attempt work, const char *folder, const char *witness)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_setenv(launcher, "TMPDIR", folder, TRUE);
    g_subprocess_launcher_setenv(launcher, "WITNESS", witness, TRUE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C.UTF-8", TRUE);
    if (work.largest_file)
        g_subprocess_launcher_set_child_setup(launcher, limit_files, GINT_TO_POINTER(work.largest_file), NULL);
    if (work.compiler)
        g_subprocess_launcher_setenv(launcher, "CC", work.compiler, TRUE);

    const char *argv[G_N_ELEMENTS(work.options) + 6] = {g_getenv("PROJVIZ"), "grade"};
    size_t count = 2;
    if (!work.as_text)
        argv[count++] = "--json";
    for (const char **option = work.options; *option; option++)
        argv[count++] = *option;
    argv[count++] = "--";
    argv[count] = work.name;
    GSubprocess *projviz = g_subprocess_launcher_spawnv(launcher, argv, NULL);
    EXPECT_THAT(projviz, "cannot run $PROJVIZ: run make check");
    return projviz;
}

static GBytes *take_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *bytes;
    gsize size;
    if (!g_file_get_contents(path, &bytes, &size, NULL))
        return NULL;
    g_remove(path);
    return g_bytes_new_take(bytes, size);
}

/* A read gives 0 only when no process has the pipe open for writing. */
static bool nobody_holds(int witness)
{
    char bytes[4096];
    ssize_t count;
    while ((count = read(witness, bytes, sizeof bytes)) > 0)
        continue;
    return count == 0;
}

graded hand_in(attempt work)
{
    work.name = work.name ? work.name : "work.c";
    g_autofree char *folder = g_dir_make_tmp("grade test XXXXXX", NULL);
    g_autofree char *file = g_build_filename(folder, work.name, NULL),
                    *fifo = g_build_filename(folder, "witness", NULL);
    EXPECT(!work.code || g_file_set_contents_full(file, work.code, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    EXPECT(mkfifo(fifo, 0600) == 0);
    const int witness = open(fifo, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

    graded result = {0};
    g_autoptr(GSubprocess) projviz = start(work, folder, fifo);
    if (work.signal) {
        EXPECT(poll(&(struct pollfd){.fd = witness, .events = POLLIN}, 1, 30000) == 1);
        g_subprocess_send_signal(projviz, work.signal);
    }
    EXPECT(g_subprocess_communicate_utf8(projviz, NULL, NULL, &result.out, &result.err, NULL));
    result.status = g_subprocess_get_if_exited(projviz) ? g_subprocess_get_exit_status(projviz)
                                                        : -g_subprocess_get_term_sig(projviz);
    if (work.options[0] && g_str_equal(work.options[0], "-o"))
        result.picture = take_file(folder, work.options[1]);

    EXPECT_THAT(nobody_holds(witness), "a process is left");
    close(witness);
    g_remove(fifo);
    g_remove(file);
    EXPECT_THAT(g_rmdir(folder) == 0, "a file is left in %s", folder);

    for (const char *c = result.out; *c; c++)
        EXPECT_THAT(!g_ascii_iscntrl(*c) || *c == '\n' || *c == '\t', "control character %d is printed", *c);
    result.json = work.as_text ? NULL : json_from_string(result.out, NULL);
    EXPECT_THAT(work.as_text || result.json, "not JSON:\n%.1500s%.500s", result.out, result.err);
    return result;
}
