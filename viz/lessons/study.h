/* A student's way through the course, whatever the front end: where they are, and what each action does. */
#ifndef LESSONS_STUDY_H
#define LESSONS_STUDY_H

#include "course.h"
#include "stage/controls.h"

/* What a front end keeps between visits. */
typedef struct progress {
    int lesson, step; /* from 0 */
    bool dark, still;
    bool solved[LESSON_COUNT][MOST_STEPS];
    unsigned spent_seed[LESSON_COUNT][MOST_STEPS]; /* of the last problem that a wrong check showed up, or 0 */
} progress;

typedef struct study {
    progress progress;
    moment moments[LESSON_COUNT][MOST_STEPS]; /* each step keeps its values as they were left */
    bool playing;                             /* the front end calls study_advance for each frame */
    double sweep;                             /* how far Play has gone: up the range from 0 to 1, and back to 2 */
} study;

/* What the front end must do after an action, besides drawing. */
typedef struct outcome {
    bool replaced;      /* the moment is another one: let go of its handles */
    bool keep_progress; /* it has changed */
    const char *notice; /* plain text to show, or NULL */
} outcome;

void study_begin(study *s);

/* Once progress has been loaded: poses each challenge past its spent seed. */
void study_resume(study *s);

moment *study_moment(study *s);

/* Goes to a moment, such as a link's. */
void study_open(study *s, moment m);

/* Does nothing for the window's own actions, or for an argument that is out of range. */
outcome study_act(study *s, action what, int argument);

/* Moves the played parameter on by so many seconds. A front end stops Play, with ACTION_PLAY, when the student takes
 * hold of that parameter; going to another step stops it too. */
void study_advance(study *s, double seconds);

bool progress_lesson_solved(const progress *p, int lesson_index);

/* A lesson's solved challenges by name, as "middle;half;". Adding never unsolves one. The caller frees the text. */
char *progress_solved_names(const progress *p, int lesson_index);
void progress_add_solved(progress *p, int lesson_index, const char *names);

#endif
