/* The course: every lesson, in order. */
#ifndef LESSONS_COURSE_H
#define LESSONS_COURSE_H

#include "stage/lesson.h"

/* NAME stands for NAME_lesson, in the folder NAME. Users know lessons by number too, so add one at the end. */
/* clang-format off */
#define FOR_EACH_LESSON(DO) \
    DO(divide) DO(pixels) DO(camera) DO(w) DO(frustum) DO(clip) DO(depth) DO(ramp) DO(trapezoid) DO(planar) \
    DO(projector) DO(shadows) DO(sky) DO(cubemap) DO(lens)
/* clang-format on */

#define DECLARE_LESSON(name) extern const lesson name##_lesson;
FOR_EACH_LESSON(DECLARE_LESSON)

#define NUMBER_LESSON(name) name##_lesson_index,
enum {
    FOR_EACH_LESSON(NUMBER_LESSON) LESSON_COUNT
};

extern const lesson *const course[LESSON_COUNT];

/* How to read the lessons, for a page of help. Markup. */
extern const char course_guide[];

/* The index of a lesson given by name, in any letter case, or by its number from 1. If there is none, gives -1 and
 * appends a line to `*why_not`, which may be NULL. */
int course_find(const char *name, char **why_not);

#endif
