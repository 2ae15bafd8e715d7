/* GLib has no call for this. g_file_replace_contents keeps what a failed write produced, and writes in place through
 * links; g_file_set_contents replaces a symbolic link or a read-only file, and forgets permissions. */
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40
};

static volatile sig_atomic_t postponed_signal;

static void postpone(int number)
{
    postponed_signal = number;
}

/* Gives the cause in errno, after `why` has said what it applies to. */
static bool fail(GError **error, const char *path, const char *why)
{
    const int cause = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "cannot write '%s': %s%s", path, why,
                g_strerror(cause));
    return false;
}

/* Takes a failed open's -1 too. A full disk may show as late as fsync, which a pipe or a device does not have. */
static bool write_and_close(int descriptor, const void *bytes, size_t length)
{
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file)
        return false;
    const bool written = fwrite(bytes, 1, length, file) == length && fflush(file) == 0 &&
                         (fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP);
    return fclose(file) == 0 && written;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    char *name = g_strdup(path), *link;
    for (int i = 0; i < MOST_LINKS && (link = g_file_read_link(name, NULL)); i++) {
        g_autofree char *folder = g_path_get_dirname(name);
        g_free(name);
        name = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
        g_free(link);
    }
    return name;
}

/* As far as this user and the file system allow. Access lists are among the extended attributes. */
static void copy_permissions(const char *from, const char *to)
{
    static const char *const kinds[] = {"unix::gid", "unix::uid", "unix::mode", "xattr::*,xattr-sys::*"};
    g_autoptr(GFile) source = g_vfs_get_file_for_path(g_vfs_get_local(), from);
    g_autoptr(GFile) copy = g_vfs_get_file_for_path(g_vfs_get_local(), to);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GFileInfo) info = g_file_query_info(source, kinds[i], G_FILE_QUERY_INFO_NONE, NULL, NULL);
        if (info)
            g_file_set_attributes_from_info(copy, info, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    }
}

static bool write_and_rename(const char *path, bool exists, const void *bytes, size_t length, GError **error)
{
    g_autofree char *target = follow_links(path), *folder = g_path_get_dirname(target);
    g_autofree char *draft = g_build_filename(folder, ".projviz-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(draft, O_WRONLY, exists ? 0600 : 0666);
    if (descriptor < 0)
        return fail(error, path, exists ? "its replacement cannot be made in the same folder: " : "");
    if (exists)
        copy_permissions(target, draft);
    if (write_and_close(descriptor, bytes, length) && rename(draft, target) == 0)
        return true;
    fail(error, path, "");
    unlink(draft);
    return false;
}

/* A signal waits until no draft is left. Blocking it would not do: one of Pango's threads would take it instead. */
static bool replace_undisturbed(const char *path, bool exists, const void *bytes, size_t length, GError **error)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
    struct sigaction former[G_N_ELEMENTS(signals)];
    postponed_signal = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = postpone, .sa_flags = SA_RESTART}, &former[i]);
    const bool replaced = write_and_rename(path, exists, bytes, length, error);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        sigaction(signals[i], &former[i], NULL);
    if (postponed_signal)
        raise(postponed_signal);
    return replaced;
}

bool file_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool file_replace(const char *path, const void *bytes, size_t length, GError **error)
{
    struct stat old, output;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? replace_undisturbed(path, false, bytes, length, error) : fail(error, path, "");

    /* These have no name to take over: a link into /dev/fd can even lead to a deleted file. */
    const bool is_output = fstat(STDOUT_FILENO, &output) == 0 && file_same(&old, &output);
    if (is_output || !S_ISREG(old.st_mode) || old.st_nlink == 0) {
        const int descriptor = is_output ? dup(STDOUT_FILENO) : open(path, O_WRONLY | O_APPEND | O_NOCTTY);
        return write_and_close(descriptor, bytes, length) || fail(error, path, "");
    }

    /* Renaming asks only the folder's leave, and root needs none. */
    errno = EACCES;
    if (!(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return fail(error, path, "it is read-only: ");
    return replace_undisturbed(path, true, bytes, length, error);
}
