#include "shell.h"

#include "cairo/pages.h"
#include "cli.h"
#include "explain/paste.h"

#include <glib/gstdio.h>
#include <string.h>

static void set_notice(shell *sh, char *text)
{
    g_free(sh->notice);
    sh->notice = text;
}

static void warn_once(shell *sh, const GError *error)
{
    if (sh->warned)
        return;
    sh->warned = true;
    set_notice(sh, g_strdup_printf(_("Your progress will not be saved: %s"), error->message));
    cli_fail("progress will not be saved: %s", error->message);
}

static void keep_progress(shell *sh)
{
    g_autoptr(GError) error = NULL;
    if (sh->progress_path && !progress_save(sh->progress_path, &sh->study.progress, &error))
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
        set_notice(sh, g_strdup(result.notice));
    if (result.replaced) {
        sh->overlay = OVERLAY_NONE;
        sh->dragging = false;
        sh->offered.focus = sh->offered.handle_count = sh->offered.button_count = 0;
    }
    if (result.keep_progress)
        keep_progress(sh);
}

void shell_open(shell *sh, moment m)
{
    study_open(&sh->study, m);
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
    set_notice(sh, saved ? g_strdup_printf(_("Saved %s"), path) : g_strdup_printf(_("Not saved: %s"), error->message));
}

static void toggle_overlay(shell *sh, overlay which)
{
    sh->overlay = sh->overlay == which ? OVERLAY_NONE : which;
    sh->list_cursor = sh->study.progress.lesson;
    sh->dragging = false;
}

void shell_act(shell *sh, action what, int argument)
{
    set_notice(sh, NULL);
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

void shell_paste(shell *sh, const char *text)
{
    if (!*text) { /* which is also what SDL gives for a text that X11 would send in pieces */
        set_notice(sh, g_strdup(_("The clipboard holds no text, or too much: copy the matrix alone.")));
        return;
    }
    g_autoptr(GError) error = NULL;
    explanation *read = explanation_from_text(text, strnlen(text, PASTE_MOST_BYTES + 1), &error);
    set_notice(sh, read ? NULL : g_strdup_printf(_("Cannot explain the pasted text: %s"), error->message));
    if (!read)
        return;
    g_clear_pointer(&sh->pasted, explanation_free);
    sh->pasted = read;
    sh->overlay = OVERLAY_PASTE;
    sh->dragging = false;
}

static point on_page(const shell *sh, point pixel)
{
    return pt(pixel.x / sh->scale, pixel.y / sh->scale);
}

void shell_press(shell *sh, point at)
{
    const point place = sh->offered.pointer = on_page(sh, at);
    const int pressed = button_under(&sh->offered, place), grabbed = handle_under(&sh->offered, place);
    set_notice(sh, NULL);
    sh->offered.focus = 0;
    if (pressed >= 0) {
        shell_act(sh, sh->offered.buttons[pressed].action, sh->offered.buttons[pressed].argument);
    } else if (grabbed >= 0) {
        sh->dragging = true;
        sh->drag = drag_begin(&sh->offered.handles[grabbed], place, shell_moment(sh));
    } else if (sh->overlay != OVERLAY_PASTE) {
        sh->overlay = OVERLAY_NONE;
    }
}

bool shell_point(shell *sh, point at)
{
    const point before = sh->offered.pointer, place = sh->offered.pointer = on_page(sh, at);
    if (sh->dragging) {
        drag_to(&sh->drag, place, shell_moment(sh));
        return true;
    }
    return button_under(&sh->offered, before) != button_under(&sh->offered, place);
}

void shell_release(shell *sh)
{
    sh->dragging = false;
}

void shell_focus_next(shell *sh, bool backwards)
{
    const int stops = sh->offered.handle_count + 1;
    sh->offered.focus = (sh->offered.focus + (backwards ? stops - 1 : 1)) % stops;
}

void shell_arrow(shell *sh, point way, bool fine)
{
    const int focus = sh->offered.focus;
    if (sh->overlay == OVERLAY_LIST)
        sh->list_cursor = (sh->list_cursor + (int)way.y + (int)way.x * LESSON_COUNT / 2 + LESSON_COUNT) % LESSON_COUNT;
    else if (focus > 0 && focus <= sh->offered.handle_count)
        handle_nudge(&sh->offered.handles[focus - 1], way, fine, shell_moment(sh));
    else if (way.x != 0)
        shell_act(sh, way.x > 0 ? ACTION_NEXT : ACTION_BACK, 0);
}
