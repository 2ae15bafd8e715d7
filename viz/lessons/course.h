/* The course: every lesson, in order. */
#ifndef LESSONS_COURSE_H
#define LESSONS_COURSE_H

#include "stage/lesson.h"

enum {
    LESSON_COUNT = 14
};

extern const lesson divide_lesson, pixels_lesson, camera_lesson, w_lesson, frustum_lesson, clip_lesson, depth_lesson,
    ramp_lesson, trapezoid_lesson, planar_lesson, projector_lesson, shadows_lesson, sky_lesson, cubemap_lesson;
extern const lesson *const course[LESSON_COUNT];

/* How to read the lessons, for a page of help. Markup. */
extern const char course_guide[];

/* The index of a lesson given by name, in any letter case, or by its number from 1. If there is none, gives -1 and
 * appends a line to `*why_not`, which may be NULL. */
int course_find(const char *name, char **why_not);

#endif
