#include "shell.h"

#include "base/language.h"
#include "cairo/pages.h"
#include "cli.h"
#include "lessons/link.h"
#include "picture_file.h"
#include "typing.h"

#include <glib/gstdio.h>
#include <string.h>

void shell_notify(shell *sh, char *text)
{
    g_free(sh->notice);
    sh->notice = text;
}

static void warn_once(shell *sh, const GError *error)
{
    if (sh->warned)
        return;
    sh->warned = true;
    shell_notify(sh, g_strdup_printf(_("Your progress will not be saved: %s"), error->message));
    cli_fail("progress will not be saved: %s", error->message);
}

static void keep_progress(shell *sh, const char *language_code)
{
    g_autoptr(GError) error = NULL;
    if (sh->progress_path && !progress_save(sh->progress_path, &sh->study.progress, language_code, &error))
        warn_once(sh, error);
}

shell *shell_new(const char *progress_file)
{
    shell *sh = g_new0(shell, 1);
    sh->progress_path = g_strdup(progress_file);
    sh->scale = 1;
    sh->offered.pointer = pt(-1, -1);
    study_begin(&sh->study);

    g_autoptr(GError) error = NULL;
    if (progress_file && !progress_load(progress_file, &sh->study.progress, &error))
        warn_once(sh, error);
    study_resume(&sh->study);
    return sh;
}

void shell_free(shell *sh)
{
    g_clear_pointer(&sh->pasted, explanation_free);
    g_free(sh->progress_path);
    g_free(sh->notice);
    g_free(sh);
}

moment *shell_moment(shell *sh)
{
    return study_moment(&sh->study);
}

static void follow(shell *sh, outcome result)
{
    if (result.notice)
        shell_notify(sh, g_strdup(result.notice));
    if (result.replaced) {
        sh->overlay = OVERLAY_NONE;
        sh->dragging = sh->strip.typing = false;
        sh->offered.focus = sh->offered.handle_count = sh->offered.button_count = sh->strip.field_count = 0;
    }
    if (result.keep_progress)
        keep_progress(sh, NULL);
}

void shell_open(shell *sh, moment m)
{
    /* A link that names no problem must not bring back one whose answer has been shown. */
    const unsigned spent = sh->study.progress.spent_seed[course_find(m.lesson->name, NULL)][m.step];
    AUTO_FREE char *link = link_of(&m);
    study_open(&sh->study, spent && !strchr(link, '?') ? moment_start(m.lesson, m.step, seed_after(spent)) : m);
    follow(sh, (outcome){.replaced = true, .keep_progress = true});
}

static void save_picture(shell *sh)
{
    const moment *m = shell_moment(sh);
    g_autofree char *name = g_strdup_printf("projviz-%s-%d.png", m->lesson->name, m->step + 1);
    GStatBuf taken;
    for (int copy = 2; g_lstat(name, &taken) == 0; copy++) {
        g_free(name);
        name = g_strdup_printf("projviz-%s-%d-%d.png", m->lesson->name, m->step + 1, copy);
    }
    g_autoptr(GError) error = NULL;
    const bool saved =
        pages_write(&(pages){m, 1, FRAME_PAGE, sh->study.progress.dark}, name, 2 * PAGE_WIDTH, 2 * PAGE_HEIGHT, &error);
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    shell_notify(sh,
                 saved ? g_strdup_printf(_("Saved %s"), path) : g_strdup_printf(_("Not saved: %s"), error->message));
}

static void toggle_overlay(shell *sh, overlay which)
{
    sh->overlay = sh->overlay == which ? OVERLAY_NONE : which;
    sh->list_cursor = sh->study.progress.lesson;
    sh->dragging = false;
}

bool shell_commit(shell *sh)
{
    AUTO_FREE char *why_not = NULL;
    const bool taken = typing_commit(&sh->strip, shell_moment(sh), &why_not);
    shell_notify(sh, taken ? NULL : g_strdup(g_strchomp(why_not)));
    return taken;
}

static bool discards_typing(action what)
{
    return what == ACTION_CLOSE || what == ACTION_RESET || what == ACTION_NEW_NUMBERS || what == ACTION_QUIT;
}

void shell_act(shell *sh, action what, int argument)
{
    const bool was_typing = sh->strip.typing;
    sh->strip.typing &= !discards_typing(what);
    if (!shell_commit(sh) || (was_typing && what == ACTION_CLOSE))
        return;
    if (what == ACTION_CHECK && sh->overlay == OVERLAY_LIST) {
        what = ACTION_LESSON;
        argument = sh->list_cursor;
    }
    switch (what) {
    case ACTION_BACK:
    case ACTION_NEXT:
    case ACTION_STEP:
    case ACTION_LESSON:
    case ACTION_THEME:
    case ACTION_MOTION:
        follow(sh, study_act(&sh->study, what, argument));
        break;
    case ACTION_LANGUAGE:
        if (study_act(&sh->study, what, argument).keep_progress)
            keep_progress(sh, languages[language_chosen()].code);
        break;
    case ACTION_BUILT_IN_PICTURES:
        texture_restore();
        sh->own_pictures = false;
        shell_notify(sh, g_strdup(_("The built-in pictures are back.")));
        break;
    case ACTION_FULL_SCREEN:
        sh->full_screen = !sh->full_screen;
        break;
    case ACTION_LIST:
    case ACTION_HELP:
        toggle_overlay(sh, what == ACTION_LIST ? OVERLAY_LIST : OVERLAY_HELP);
        break;
    case ACTION_CLOSE:
        sh->full_screen &= sh->overlay != OVERLAY_NONE || sh->offered.focus > 0;
        sh->overlay = OVERLAY_NONE;
        sh->offered.focus = 0;
        break;
    case ACTION_QUIT:
        sh->quit = true;
        break;
    default: /* these only make sense while the step itself is in view */
        if (sh->overlay == OVERLAY_NONE && what == ACTION_SAVE)
            save_picture(sh);
        else if (sh->overlay == OVERLAY_NONE)
            follow(sh, study_act(&sh->study, what, argument));
    }
}

bool shell_is_playing(const shell *sh)
{
    return sh->study.playing && sh->overlay == OVERLAY_NONE;
}

void shell_advance(shell *sh, double seconds)
{
    if (shell_is_playing(sh))
        study_advance(&sh->study, seconds);
}

bool shell_use_picture(shell *sh, const char *path)
{
    g_autoptr(GError) error = NULL;
    picture_role role;
    if (!picture_file_use(path, &role, &error)) {
        shell_notify(sh, g_strdup(error->message));
        return false;
    }
    g_autofree char *name = g_filename_display_basename(path);
    shell_notify(
        sh, role == PICTURE_SKY
                ? g_strdup_printf(_("%s is now the sky, in the lessons that have one. B undoes this."), name)
                : g_strdup_printf(_("%s is now the slide and texture, in the lessons that have one. B undoes this."),
                                  name));
    sh->own_pictures = true;
    return true;
}
