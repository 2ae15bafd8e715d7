#include "shell.h"

#include "base/language.h"
#include "cairo/pages.h"
#include "cli.h"
#include "picture_file.h"
#include "typing.h"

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
        sh->dragging = sh->strip.typing = false;
        sh->offered.focus = sh->offered.handle_count = sh->offered.button_count = sh->strip.field_count = 0;
    }
    if (result.keep_progress)
        keep_progress(sh, NULL);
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

/* False, with a notice, if what was typed is refused. */
static bool commit(shell *sh)
{
    AUTO_FREE char *why_not = NULL;
    const bool taken = typing_commit(&sh->strip, shell_moment(sh), &why_not);
    set_notice(sh, taken ? NULL : g_strdup(g_strchomp(why_not)));
    return taken;
}

/* Play lets go of a parameter that the student takes hold of. */
static void take_hold(shell *sh, int index)
{
    const moment *m = shell_moment(sh);
    if (sh->study.playing && declared_parameter(m, moment_step(m)->play) == index)
        study_act(&sh->study, ACTION_PLAY, 0);
}

static void take_handle(shell *sh, const handle *h)
{
    take_hold(sh, h->parameter);
    take_hold(sh, h->second);
}

static void begin_typing(shell *sh, int index)
{
    if (index < 0)
        return;
    take_hold(sh, index);
    typing_begin(&sh->strip, shell_moment(sh), index);
}

static bool discards_typing(action what)
{
    return what == ACTION_CLOSE || what == ACTION_RESET || what == ACTION_NEW_NUMBERS || what == ACTION_QUIT;
}

void shell_act(shell *sh, action what, int argument)
{
    const bool was_typing = sh->strip.typing;
    sh->strip.typing &= !discards_typing(what);
    if (!commit(sh) || (was_typing && what == ACTION_CLOSE))
        return;
    if (what == ACTION_CHECK && sh->overlay == OVERLAY_LIST) {
        what = ACTION_LESSON;
        argument = sh->list_cursor;
    }
    switch (what) {
    case ACTION_NONE:
        break;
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
        set_notice(sh, g_strdup(_("The built-in pictures are back.")));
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

static bool can_orbit(const shell *sh)
{
    for (int i = 0; i < sh->offered.handle_count; i++)
        if (sh->offered.handles[i].orbits)
            return true;
    return false;
}

static const handle *focused_handle(const shell *sh)
{
    const int focus = sh->offered.focus;
    return focus > 0 && focus <= sh->offered.handle_count ? &sh->offered.handles[focus - 1] : NULL;
}

bool shell_takes_digits(shell *sh)
{
    return sh->strip.typing || typing_target(&sh->strip, &sh->offered, shell_moment(sh)) >= 0;
}

void shell_text(shell *sh, const char *text)
{
    const bool minus = strcmp(text, "-") == 0 || strcmp(text, "−") == 0, plus = *text == '+' || *text == '=';
    const bool view_has_keys = focused_handle(sh) && focused_handle(sh)->orbits;
    if (!sh->strip.typing && (g_ascii_isdigit(*text) || *text == '.' || *text == ',' || (minus && !view_has_keys)))
        begin_typing(sh, typing_target(&sh->strip, &sh->offered, shell_moment(sh)));
    if (sh->strip.typing)
        set_notice(sh, typing_add(&sh->strip, text) ? NULL : g_strdup(_("That is too long for a number.")));
    else if ((plus || minus) && can_orbit(sh))
        shell_act(sh, ACTION_ZOOM, plus ? 1 : -1);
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

void shell_paste(shell *sh, const char *text)
{
    if (sh->strip.typing) {
        shell_text(sh, text);
        return;
    }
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

bool shell_use_picture(shell *sh, const char *path)
{
    g_autoptr(GError) error = NULL;
    picture_role role;
    if (!picture_file_use(path, &role, &error)) {
        set_notice(sh, g_strdup(error->message));
        return false;
    }
    g_autofree char *name = g_filename_display_basename(path);
    set_notice(sh, role == PICTURE_SKY
                       ? g_strdup_printf(_("%s is now the sky, in the lessons that have one."), name)
                       : g_strdup_printf(_("%s is now the slide and texture, in the lessons that have one."), name));
    sh->own_pictures = true;
    return true;
}

static point on_page(const shell *sh, point pixel)
{
    return pt(pixel.x / sh->scale, pixel.y / sh->scale);
}

void shell_press(shell *sh, point at)
{
    const point place = sh->offered.pointer = on_page(sh, at);
    const int pressed = button_under(&sh->offered, place), grabbed = handle_under(&sh->offered, place);
    const int clicked_field = typing_field_under(&sh->strip, place);
    sh->offered.focus = 0;
    if (pressed >= 0) {
        shell_act(sh, sh->offered.buttons[pressed].action, sh->offered.buttons[pressed].argument);
        return;
    }
    if (!commit(sh))
        return;
    if (clicked_field >= 0) {
        begin_typing(sh, clicked_field);
    } else if (grabbed >= 0) {
        take_handle(sh, &sh->offered.handles[grabbed]);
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

bool shell_wheel(shell *sh, int steps_in)
{
    if (can_orbit(sh))
        study_act(&sh->study, ACTION_ZOOM, steps_in);
    return can_orbit(sh);
}

void shell_focus_next(shell *sh, bool backwards)
{
    if (sh->strip.typing) {
        if (commit(sh)) {
            sh->offered.focus = 0;
            begin_typing(sh, typing_neighbour(&sh->strip, backwards));
        }
        return;
    }
    const int stops = sh->offered.handle_count + 1;
    sh->offered.focus = (sh->offered.focus + (backwards ? stops - 1 : 1)) % stops;
    if (sh->offered.focus == 0) /* an answer's field comes after the handles */
        begin_typing(sh, typing_target(&sh->strip, &sh->offered, shell_moment(sh)));
}

void shell_arrow(shell *sh, point way, bool fine)
{
    const handle *h = focused_handle(sh);
    if (sh->overlay == OVERLAY_LIST) {
        const int across = (sh->list_cursor + LIST_ROWS) % (2 * LIST_ROWS);
        sh->list_cursor =
            way.x != 0 ? MIN(across, LESSON_COUNT - 1) : (sh->list_cursor + (int)way.y + LESSON_COUNT) % LESSON_COUNT;
    } else if (h) {
        take_handle(sh, h);
        handle_nudge(h, way, fine, shell_moment(sh));
    } else if (way.x != 0) {
        shell_act(sh, way.x > 0 ? ACTION_NEXT : ACTION_BACK, 0);
    }
}
