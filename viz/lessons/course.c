#include "course.h"

#define LIST_LESSON(name) &name##_lesson,
const lesson *const course[LESSON_COUNT] = {FOR_EACH_LESSON(LIST_LESSON)};

const char course_guide[] =
    N_("Each lesson asks for a prediction, lets you drag the geometry while its formula fills in, and ends "
       "with a challenge. Anything with a ring round it can be dragged. One quantity has one colour "
       "everywhere: @camera{camera and image}, @light{projector and light}, @texture{attribute and "
       "texture}, @depth{depth and $w$}. What is dashed and crossed is a mistake.");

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
