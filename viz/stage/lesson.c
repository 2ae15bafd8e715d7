#include "lesson.h"

#include <stdio.h>

int lesson_step_count(const lesson *l)
{
    int count = 0;
    while (count < MOST_STEPS && l->steps[count].title)
        count++;
    return count;
}

verdict verdict_right(const char *format, ...)
{
    verdict result = {.solved = true};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message, sizeof result.message, _(format), arguments);
    va_end(arguments);
    return result;
}

verdict verdict_wrong(int misconception, const char *format, ...)
{
    verdict result = {.misconception = misconception};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message, sizeof result.message, _(format), arguments);
    va_end(arguments);
    return result;
}
