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

typedef struct shell {
    study study;
    char *progress_path; /* NULL keeps nothing */
    bool warned;         /* that progress cannot be kept: once is enough */
    overlay overlay;
    int list_cursor;
    explanation *pasted;
    char *notice; /* plain text, shown until the next action */
    bool full_screen, quit;

    /* From the last frame drawn. */
    controls offered;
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
void shell_paste(shell *sh, const char *text);

/* Positions are in pixels of the surface last drawn. shell_point tells whether the picture has changed. */
void shell_press(shell *sh, point at);
bool shell_point(shell *sh, point at);
void shell_release(shell *sh);

/* Tab, and the arrow keys: these move the focused handle or the list's cursor, or else go to another step. */
void shell_focus_next(shell *sh, bool backwards);
void shell_arrow(shell *sh, point way, bool fine);

#endif
