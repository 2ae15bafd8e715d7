#include "shell.h"

#include "cli.h"
#include "explain/paste.h"
#include "lessons/pages.h"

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
    set_notice(sh, g_strdup_printf("Your progress will not be saved: %s", error->message));
    cli_fail("progress will not be saved: %s", error->message);
}

static void keep_progress(shell *sh)
{
    g_autoptr(GError) error = NULL;
    if (sh->progress_path && !progress_save(sh->progress_path, &sh->progress, &error))
        warn_once(sh, error);
}

shell *shell_new(const char *progress_file, int lesson_index)
{
    shell *sh = g_new0(shell, 1);
    sh->progress_path = g_strdup(progress_file);
    sh->scale = 1;
    sh->offered.pointer = pt(-1, -1);
    for (int i = 0; i < LESSON_COUNT; i++)
        for (int s = 0; s < lesson_step_count(course[i]); s++)
            sh->moments[i][s] = moment_start(course[i], s, 1);

    g_autoptr(GError) error = NULL;
    if (progress_file && !progress_load(progress_file, &sh->progress, &error))
        warn_once(sh, error);
    if (lesson_index >= 0) {
        sh->progress.lesson = lesson_index;
        sh->progress.step = 0;
        keep_progress(sh);
    }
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
    return &sh->moments[sh->progress.lesson][sh->progress.step];
}

/* Each step keeps its values as they were left, but the API and the panel are the student's own, and come along. */
static void show(shell *sh, int lesson_index, moment next)
{
    next.values[API] = shell_moment(sh)->values[API];
    const bool asks = moment_step(&next)->question || moment_step(&next)->challenge;
    next.values[PANEL] = asks ? (double)PANEL_FORMULA : shell_moment(sh)->values[PANEL];
    sh->progress.lesson = lesson_index;
    sh->progress.step = next.step;
    *shell_moment(sh) = next;
    sh->overlay = OVERLAY_NONE;
    sh->dragging = false;
    sh->offered.focus = sh->offered.handle_count = sh->offered.button_count = 0;
}

static void go_to(shell *sh, int lesson_index, int step_index)
{
    if (step_index < 0 && lesson_index > 0) {
        lesson_index--;
        step_index = lesson_step_count(course[lesson_index]) - 1;
    } else if (step_index == lesson_step_count(course[lesson_index]) && lesson_index + 1 < LESSON_COUNT) {
        lesson_index++;
        step_index = 0;
    }
    if (step_index < 0 || step_index == lesson_step_count(course[lesson_index]))
        return;
    show(sh, lesson_index, sh->moments[lesson_index][step_index]);
    keep_progress(sh);
}

static void hand_in(shell *sh)
{
    moment *m = shell_moment(sh);
    m->values[CHECKED] = 1;
    m->values[PANEL] = PANEL_FORMULA;
    if (moment_step(m)->challenge->check(m->values).solved) {
        sh->progress.solved[sh->progress.lesson][sh->progress.step] = true;
        keep_progress(sh);
    }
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
        pages_write(&(pages){m, 1, FRAME_PAGE, sh->progress.dark}, name, 2 * PAGE_WIDTH, 2 * PAGE_HEIGHT, &error);
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    set_notice(sh, saved ? g_strdup_printf("Saved %s", path) : g_strdup_printf("Not saved: %s", error->message));
}

static void toggle_overlay(shell *sh, overlay which)
{
    sh->overlay = sh->overlay == which ? OVERLAY_NONE : which;
    sh->list_cursor = sh->progress.lesson;
    sh->dragging = false;
}

/* What only makes sense while the step itself is in view. */
static void act_on_step(shell *sh, action what, int argument)
{
    moment *m = shell_moment(sh);
    const step *current = moment_step(m);
    const unsigned seed = (unsigned)m->values[SEED];
    if (what == ACTION_GUESS && current->question) {
        m->values[GUESS] = argument;
        m->values[PANEL] = PANEL_FORMULA;
    } else if (what == ACTION_API && current->api) {
        m->values[API] = argument;
    } else if (what == ACTION_API) {
        set_notice(sh, g_strdup("This step is the same in OpenGL, Vulkan and Direct3D."));
    } else if (what == ACTION_PANEL) {
        m->values[PANEL] = m->values[PANEL] == argument ? PANEL_FORMULA : argument;
    } else if (what == ACTION_CHECK && current->challenge) {
        hand_in(sh);
    } else if (what == ACTION_RESET || (what == ACTION_NEW_NUMBERS && current->challenge)) {
        show(sh, sh->progress.lesson, moment_start(m->lesson, m->step, seed + (what == ACTION_NEW_NUMBERS)));
    } else if (what == ACTION_SAVE) {
        save_picture(sh);
    }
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
        go_to(sh, sh->progress.lesson, sh->progress.step + (what == ACTION_NEXT ? 1 : -1));
        break;
    case ACTION_STEP:
        go_to(sh, sh->progress.lesson, argument);
        break;
    case ACTION_LESSON:
        go_to(sh, argument, 0);
        break;
    case ACTION_THEME:
        sh->progress.dark = !sh->progress.dark;
        keep_progress(sh);
        break;
    case ACTION_MOTION:
        sh->progress.still = !sh->progress.still;
        set_notice(sh, g_strdup(sh->progress.still ? "Transitions are off." : "Transitions are on."));
        keep_progress(sh);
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
    default:
        if (sh->overlay == OVERLAY_NONE)
            act_on_step(sh, what, argument);
    }
}

void shell_paste(shell *sh, const char *text)
{
    if (!*text) { /* which is also what SDL gives for a text that X11 would send in pieces */
        set_notice(sh, g_strdup("The clipboard holds no text, or too much: copy the matrix alone."));
        return;
    }
    g_autoptr(GError) error = NULL;
    explanation *read = explanation_from_text(text, strnlen(text, PASTE_MOST_BYTES + 1), &error);
    set_notice(sh, read ? NULL : g_strdup_printf("Cannot explain the pasted text: %s", error->message));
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
    const point page = sh->offered.pointer = on_page(sh, at);
    const int pressed = button_under(&sh->offered, page), grabbed = handle_under(&sh->offered, page);
    set_notice(sh, NULL);
    sh->offered.focus = 0;
    if (pressed >= 0) {
        shell_act(sh, sh->offered.buttons[pressed].action, sh->offered.buttons[pressed].argument);
    } else if (grabbed >= 0) {
        sh->dragging = true;
        sh->dragged = sh->offered.handles[grabbed];
        /* A slider jumps to the pointer. A handle in the figure is carried from where it was caught. */
        sh->grip = sh->dragged.strip.width > 0 ? pt(0, 0) : moved(sh->dragged.at, page, -1);
        if (sh->dragged.strip.width > 0)
            handle_drag(&sh->dragged, page, shell_moment(sh));
    } else if (sh->overlay != OVERLAY_PASTE) {
        sh->overlay = OVERLAY_NONE;
    }
}

bool shell_point(shell *sh, point at)
{
    const point before = sh->offered.pointer, page = sh->offered.pointer = on_page(sh, at);
    if (sh->dragging) {
        handle_drag(&sh->dragged, moved(page, sh->grip, 1), shell_moment(sh));
        return true;
    }
    return button_under(&sh->offered, before) != button_under(&sh->offered, page);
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
