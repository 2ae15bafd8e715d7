/* projviz with no command: the event loop. */
#include "cli.h"
#include "cli_language.h"
#include "cli_moment.h"
#include "commands.h"
#include "config.h"
#include "display.h"
#include "keys.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

enum {
    EXIT_NO_DISPLAY = 77,
    FRAME_MILLISECONDS = 16
};

/* Tells whether the picture has changed. */
static bool handle_event(const display *d, shell *sh, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        sh->quit = true;
        return false;
    case SDL_KEYDOWN:
        shell_key(sh, &event->key);
        return true;
    case SDL_TEXTINPUT:
        return shell_text(sh, event->text.text);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        if (event->type == SDL_DROPFILE)
            shell_use_picture(sh, event->drop.file);
        SDL_free(event->drop.file);
        return true;
    case SDL_MOUSEWHEEL:
        return shell_wheel(sh, event->wheel.y);
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT)
            shell_press(sh, display_pixel(d, event->button.x, event->button.y));
        return true;
    case SDL_MOUSEBUTTONUP:
        shell_release(sh);
        return sh->hurried;
    case SDL_MOUSEMOTION:
        return shell_point(sh, display_pixel(d, event->motion.x, event->motion.y));
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_EXPOSED || event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    default:
        return false;
    }
}

/* Sleeps until something changes. Mouse moves that queued up while drawing share one frame; a key or a press gets its
 * own, since the next one acts on the controls that this frame lays out. */
static void wait_for_change(const display *d, shell *sh, Uint64 frame_start)
{
    const int rest_of_frame = MAX(FRAME_MILLISECONDS - (int)(SDL_GetTicks64() - frame_start), 0);
    const int patience = d->fading || shell_is_playing(sh) ? rest_of_frame : -1;
    bool changed = false;
    SDL_Event event;
    while (!sh->quit && SDL_WaitEventTimeout(&event, changed ? 0 : patience)) {
        changed |= handle_event(d, sh, &event) || patience >= 0;
        if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN)
            return;
    }
}

static bool show_and_wait(display *d, shell *sh)
{
    const Uint64 start = SDL_GetTicks64();
    const bool was_playing = shell_is_playing(sh);
    if (!display_show(d, sh))
        return false;
    wait_for_change(d, sh, start);
    if (was_playing)
        shell_advance(sh, (double)(SDL_GetTicks64() - start) / 1000);
    return true;
}

static bool start_video(void)
{
    setlocale(LC_CTYPE, "C"); /* or SDL gives X11 a title that tools such as xdotool cannot read */
    g_setenv("XDG_RUNTIME_DIR", "/nonexistent", FALSE); /* libwayland prints an error if it is unset */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;

    /* With no display SDL falls back to drivers that show nothing. */
    static const char *const unseen[] = {"offscreen", "dummy", "evdev", NULL};
    return !g_strv_contains(unseen, SDL_GetCurrentVideoDriver());
}

/* At the given moment, or else where it was left. */
static int run_window(const char *progress_file, const moment *start, char **images)
{
    g_autoptr(shell) sh = shell_new(progress_file);
    for (; images && *images; images++)
        if (!shell_use_picture(sh, *images))
            return cli_fail("%s", sh->notice);
    if (!start_video()) {
        SDL_Quit();
        cli_fail(
            "there is no display to open a window on: 'projviz export -o course.pdf' writes the lessons to a file");
        return EXIT_NO_DISPLAY;
    }

    if (start)
        shell_open(sh, *start);
    display d = {0};
    bool working = display_open(&d);
    while (working && !sh->quit)
        working = show_and_wait(&d, sh);

    const int status = working ? EXIT_SUCCESS : cli_fail("cannot draw the window: %s", SDL_GetError());
    display_close(&d);
    /* No SDL_Quit. On X11, SDL wakes its window through a second connection, and if a busy server destroys the window
     * before it reads that message, Xlib ends the program with an error. The window goes when the process does. */
    return status;
}

int window_command(int argc, char **argv)
{
    g_autofree char *name = NULL, *step_number = NULL, *code = NULL;
    g_auto(GStrv) assignments = NULL, images = NULL;
    gboolean version = FALSE;
    const GOptionEntry options[] = {
        {"lesson", 0, 0, G_OPTION_ARG_FILENAME, &name, "Open this lesson, or a link such as ramp/4?w_b=20", "NAME"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &step_number, "Open this step of it, counted from 1", "N"},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &assignments, "Set a parameter; may be repeated", "NAME=VALUE"},
        {"image", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &images, "A PNG or JPEG as the slide, or if 2:1, the sky", "FILE"},
        CLI_LANGUAGE_OPTION(&code),
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Show the version", NULL},
        {0},
    };
    const char *summary = "Teaches projection in step-through lessons. With no command, opens the window.\n\n"
                          "Commands, each with its own --help:\n"
                          "  list      The lessons, or one lesson's steps and parameters\n"
                          "  export    Write steps or lessons as PNG, SVG, PDF or a web page, or set homework\n"
                          "  mark      Mark the homework that students hand in\n"
                          "  verify    Compare libproj's pictures with OpenGL's\n"
                          "  explain   Say which camera a matrix or a camera file is\n"
                          "  grade     Check your own C solution to an exercise";
    if (!cli_parse(&argc, &argv, "[COMMAND]", summary, options, 0))
        return EXIT_BAD_INPUT;
    if (version) {
        puts("projviz " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }

    if (!name && (step_number || assignments))
        return cli_fail("--step and --set need --lesson NAME");

    /* Each overrides the one before: the locale, the window's switch, a link, and --lang. */
    g_autofree char *progress_file = progress_path();
    cli_language(NULL);
    progress_load_language(progress_file);
    moment start;
    if ((name && !cli_moment(name, step_number, assignments, &start)) || (code && !cli_language(code)))
        return EXIT_BAD_INPUT;
    return run_window(progress_file, name ? &start : NULL, images);
}
