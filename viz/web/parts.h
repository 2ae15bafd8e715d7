/* Fills the parts of page.html. A button names its action, and an input its parameter, for input.js to hand back. */
#ifndef WEB_PARTS_H
#define WEB_PARTS_H

#include "stage/page.h"

/* The page's own, numbered after those of controls.h. */
enum {
    ACTION_PICTURES = ACTION_QUIT + 1,
    ACTION_CHOOSE_PICTURE,
    ACTION_SAVE_HAND_IN,
    ACTION_CHANGE_STUDENT
};

typedef enum step_mark {
    MARK_NONE,
    MARK_SOLVED,
    MARK_MISSED
} step_mark;

/* What the step says and offers. `c` holds its figure. A remark, in plain text, stands in for the prompt. */
void show_step(canvas *c, const page *p, const char *remark);

/* Its handles, sliders, fields and choices. */
void show_controls(canvas *c, const page *p);

/* What surrounds it, in the course or in homework. */
void show_course_chrome(canvas *c, const page *p);
void show_homework_chrome(canvas *c);

/* Takes the tabs from a challenge's page, counts its tries, and freezes it once it is solved. */
void pose_as_homework(canvas *c, page *p);

/* What those two share: the theme, the language, the toolbar, the notice and help. The texts are HTML. */
void show_chrome(canvas *c, const char *tools, const char *guide);
void show_steps(canvas *c, const step_mark *marks, int count, int current, bool can_go_back, const char *onward);
void show_dialog(canvas *c, const char *id, const char *title, const char *body);

#endif
