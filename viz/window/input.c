#include "input.h"

#include "typing.h"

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

bool shell_text(shell *sh, const char *text)
{
    const bool minus = strcmp(text, "-") == 0 || strcmp(text, "−") == 0, plus = *text == '+' || *text == '=';
    const bool view_has_keys = focused_handle(sh) && focused_handle(sh)->orbits;
    if (!sh->strip.typing && (g_ascii_isdigit(*text) || *text == '.' || *text == ',' || (minus && !view_has_keys)))
        begin_typing(sh, typing_target(&sh->strip, &sh->offered, shell_moment(sh)));
    if (sh->strip.typing)
        shell_notify(sh, typing_add(&sh->strip, text) ? NULL : g_strdup(_("That is too long for a number.")));
    else if ((plus || minus) && can_orbit(sh))
        shell_act(sh, ACTION_ZOOM, plus ? 1 : -1);
    return sh->strip.typing || plus || minus;
}

void shell_paste(shell *sh, const char *text)
{
    if (sh->strip.typing) {
        shell_text(sh, text);
        return;
    }
    if (!*text) { /* which is also what SDL gives for a text that X11 would send in pieces */
        shell_notify(sh, g_strdup(_("The clipboard holds no text, or too much: copy the matrix alone.")));
        return;
    }
    g_autoptr(GError) error = NULL;
    explanation *read = explanation_from_text(text, strnlen(text, PASTE_MOST_BYTES + 1), &error);
    shell_notify(sh, read ? NULL : g_strdup_printf(_("Cannot explain the pasted text: %s"), error->message));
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
    const int clicked_field = typing_field_under(&sh->strip, place);
    sh->offered.focus = 0;
    if (pressed >= 0) {
        shell_act(sh, sh->offered.buttons[pressed].action, sh->offered.buttons[pressed].argument);
        return;
    }
    if (!shell_commit(sh))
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
        if (shell_commit(sh)) {
            sh->offered.focus = 0;
            begin_typing(sh, typing_neighbour(&sh->strip, backwards));
        }
        return;
    }
    const int stops = sh->offered.handle_count + 1;
    do
        sh->offered.focus = (sh->offered.focus + (backwards ? stops - 1 : 1)) % stops;
    while (focused_handle(sh) && !focused_handle(sh)->orbits && moment_is_spent(shell_moment(sh)));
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
