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
    bool full_screen, quit, own_pictures;
    bool hurried; /* frames are too slow for what is moving, so pictures are coarse until it stops */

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

/* A number for the field being typed in, or else a matrix to explain. */
void shell_paste(shell *sh, const char *text);

/* The notice says what the file became, or why it was refused. */
bool shell_use_picture(shell *sh, const char *path);

/* What the keyboard's layout made of a key: part of a number, or + and − to zoom. */
void shell_text(shell *sh, const char *text);

/* Whether a digit would go into a field, and so is no shortcut. */
bool shell_takes_digits(shell *sh);

/* Whether Play is running in view, and so needs shell_advance and a frame as often as can be. */
bool shell_is_playing(const shell *sh);
void shell_advance(shell *sh, double seconds);

/* Positions are in pixels of the surface last drawn. shell_point tells whether the picture has changed. */
void shell_press(shell *sh, point at);
bool shell_point(shell *sh, point at);
void shell_release(shell *sh);
bool shell_wheel(shell *sh, int steps_in);

/* Tab goes to the next handle, or while typing, to the next field. The arrow keys move the focused handle or the list's
 * cursor, or else go to another step. */
void shell_focus_next(shell *sh, bool backwards);
void shell_arrow(shell *sh, point way, bool fine);

#endif
