#include "progress.h"

#include "base/language.h"
#include "file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

enum {
    FORMAT_VERSION = 1,
    LARGEST_FILE = 1 << 20
};

char *progress_path(void)
{
    /* g_get_user_state_dir would take a relative path, which the XDG specification says to ignore. */
    const char *state = g_getenv("XDG_STATE_HOME");
    if (state && g_path_is_absolute(state))
        return g_build_filename(state, "projviz", "progress.ini", NULL);
    return g_build_filename(g_get_home_dir(), ".local", "state", "projviz", "progress.ini", NULL);
}

static bool refuse(GError **error, const char *message, const char *path)
{
    g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE, message, path);
    return false;
}

static bool parse_file(const char *path, GKeyFile *keys)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    g_autofree char *text = NULL;
    gsize length;
    if (!g_file_get_contents(path, &text, &length, NULL))
        return false;
    const size_t start = g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    return g_key_file_load_from_data(keys, text + start, length - start, G_KEY_FILE_KEEP_COMMENTS, NULL);
}

static bool read_keys(const char *path, GKeyFile *keys, GError **error)
{
    GStatBuf info;
    if (!g_path_is_absolute(path))
        return refuse(error, _("%s has no fixed place while HOME is not an absolute path, so it is left as it is"),
                      path);
    if (g_stat(path, &info) != 0)
        return true;
    if (g_access(path, R_OK) != 0)
        return refuse(error, _("%s cannot be read, so it is left as it is"), path);
    if (!S_ISREG(info.st_mode) || info.st_size > LARGEST_FILE || !parse_file(path, keys))
        return refuse(error, _("%s is damaged (it is not an INI file), so it is left as it is"), path);

    const int version = g_key_file_get_integer(keys, "projviz", "version", NULL);
    if (version > FORMAT_VERSION)
        return refuse(error, _("%s is from a newer projviz, so it is left as it is"), path);
    if (version < 1 || g_key_file_get_integer(keys, "projviz", "step", NULL) < 1)
        return refuse(
            error, _("%s is damaged ([projviz] lacks a whole-number version or step), so it is left as it is"), path);
    return true;
}

static void read_solved(GKeyFile *keys, progress *p)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        g_autofree char *names = g_key_file_get_value(keys, "solved", course[i]->name, NULL);
        progress_add_solved(p, i, names);
    }
}

/* In the group [spent], or NULL for a step that is no challenge. The caller frees it. */
static char *spent_key(int lesson_index, int step_index)
{
    const challenge *task = course[lesson_index]->steps[step_index].challenge;
    return task ? printed("%s:%s", course[lesson_index]->name, task->name) : NULL;
}

static void read_spent(GKeyFile *keys, progress *p)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int s = 0; s < MOST_STEPS; s++) {
            AUTO_FREE char *key = spent_key(i, s);
            p->spent_seed[i][s] = key ? (unsigned)g_key_file_get_integer(keys, "spent", key, NULL) : 0;
        }
    }
}

static void write_spent(GKeyFile *keys, const progress *p)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int s = 0; s < MOST_STEPS; s++) {
            AUTO_FREE char *key = spent_key(i, s);
            if (key && p->spent_seed[i][s] > 0)
                g_key_file_set_uint64(keys, "spent", key, p->spent_seed[i][s]);
        }
    }
}

/* g_key_file_get_boolean takes True for false. */
static bool is_on(GKeyFile *keys, const char *name)
{
    g_autofree char *value = g_key_file_get_value(keys, "projviz", name, NULL);
    return value && (g_ascii_strcasecmp(g_strstrip(value), "true") == 0 || strcmp(value, "1") == 0);
}

bool progress_load(const char *path, progress *p, GError **error)
{
    *p = (progress){0};
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!read_keys(path, keys, error))
        return false;

    g_autofree char *name = g_key_file_get_string(keys, "projviz", "lesson", NULL);
    const int found = name ? course_find(name, NULL) : -1;
    if (found >= 0) {
        p->lesson = found;
        p->step = MIN(g_key_file_get_integer(keys, "projviz", "step", NULL), lesson_step_count(course[found])) - 1;
    }
    p->dark = is_on(keys, "dark");
    p->still = is_on(keys, "still");
    read_solved(keys, p);
    read_spent(keys, p);
    return true;
}

void progress_load_language(const char *path)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *code =
        read_keys(path, keys, NULL) ? g_key_file_get_value(keys, "projviz", "language", NULL) : NULL;
    if (code)
        language_choose(code);
}

/* Names that this version does not know stay in the file. */
static void add_solved(GKeyFile *keys, progress unlisted)
{
    progress listed = {0};
    read_solved(keys, &listed);
    for (int i = 0; i < LESSON_COUNT; i++) {
        for (int s = 0; s < MOST_STEPS; s++)
            unlisted.solved[i][s] &= !listed.solved[i][s];
        AUTO_FREE char *added = progress_solved_names(&unlisted, i);
        g_autofree char *others = g_key_file_get_value(keys, "solved", course[i]->name, NULL);
        g_autofree char *all = g_strconcat(added, others, NULL);
        if (*added)
            g_key_file_set_value(keys, "solved", course[i]->name, all);
    }
}

bool progress_save(const char *path, const progress *p, const char *language_code, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!read_keys(path, keys, error))
        return false;

    g_key_file_set_integer(keys, "projviz", "version", FORMAT_VERSION);
    g_key_file_set_string(keys, "projviz", "lesson", course[p->lesson]->name);
    g_key_file_set_integer(keys, "projviz", "step", p->step + 1);
    g_key_file_set_boolean(keys, "projviz", "dark", p->dark);
    g_key_file_set_boolean(keys, "projviz", "still", p->still);
    if (language_code)
        g_key_file_set_string(keys, "projviz", "language", language_code);
    add_solved(keys, *p);
    write_spent(keys, p);

    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        const int cause = errno;
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("cannot create %s: %s"), folder, g_strerror(cause));
        return false;
    }
    gsize length;
    g_autofree char *text = g_key_file_to_data(keys, &length, NULL);
    return file_replace(path, text, length, error);
}
