/* The window without SDL: a study, with overlays, a pointer and a progress file. */
#ifndef WINDOW_SHELL_H
#define WINDOW_SHELL_H

#include "cairo/frame.h"
#include "explain/picture.h"
#include "progress.h"

typedef enum overlay {
    OVERLAY_NONE,
    OVERLAY_LIST,
    OVERLAY_HELP,
    OVERLAY_PASTE
} overlay;

enum {
    LIST_ROWS = (LESSON_COUNT + 1) / 2
};

typedef struct shell {
    study study;
    char *progress_path; /* NULL keeps nothing */
    bool warned;         /* that progress cannot be kept: once is enough */
    overlay overlay;
    int list_cursor;
    explanation *pasted;
    char *notice; /* plain text, shown until the next action */
    bool full_screen, quit;
    bool own_pictures; /* the user's have replaced built-in ones */
    bool hurried;      /* frames are too slow for what is moving, so pictures are coarse until it stops */

    /* From the last frame drawn. */
    controls offered;
    live_strip strip;
    double scale;

    bool dragging;
    drag drag;
} shell;

/* Opens where the student left off. */
shell *shell_new(const char *progress_file);
void shell_free(shell *sh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(shell, shell_free)

moment *shell_moment(shell *sh);
void shell_open(shell *sh, moment m);
void shell_act(shell *sh, action what, int argument);

/* Takes over a text from g_malloc, or NULL. */
void shell_notify(shell *sh, char *text);

/* Ends any typing, as each action does first. False, with a notice, if what was typed is refused. */
bool shell_commit(shell *sh);

/* The notice says what the file became, or why it was refused. */
bool shell_use_picture(shell *sh, const char *path);

/* Whether Play is running in view, and so needs shell_advance and a frame as often as can be. */
bool shell_is_playing(const shell *sh);
void shell_advance(shell *sh, double seconds);

#endif
