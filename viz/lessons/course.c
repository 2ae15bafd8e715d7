#include "course.h"

const lesson *const course[LESSON_COUNT] = {
    &divide_lesson,    &pixels_lesson,  &camera_lesson, &w_lesson,         &frustum_lesson,
    &clip_lesson,      &depth_lesson,   &ramp_lesson,   &trapezoid_lesson, &planar_lesson,
    &projector_lesson, &shadows_lesson, &sky_lesson,    &cubemap_lesson,
};

int course_find(const char *name, char **why_not)
{
    AUTO_FREE char *wanted = trimmed(name, strlen(name));
    const long number = wanted[strspn(wanted, "0123456789")] ? 0 : strtol(wanted, NULL, 10);
    for (int i = 0; i < LESSON_COUNT; i++)
        if (number == i + 1 || same_name(course[i]->name, wanted))
            return i;
    append(why_not, _("no lesson is called '%s'\n"), name);
    return -1;
}
