/* What a lesson claims, in a form that can be checked. Each lesson has its own in taught/NAME.c. */
#ifndef TESTS_COURSE_TAUGHT_H
#define TESTS_COURSE_TAUGHT_H

#include "lessons/link.h"
#include "property.h"

enum {
    MOST_SAMPLES = 32
};

typedef struct taught {
    /* The option, from 1, that libproj's own answer bears out. It must not read the question's key. */
    int (*prediction)(const moment *m);

    /* C declarations of what the Code tabs take as given. */
    const char *given;

    /* Wrong answers, worked out from the mistake: at least one for each named misconception, and each hint's way. */
    struct {
        const char *link;
        int misconception;
        const char *reply; /* a part of it */
    } wrong[MOST_SAMPLES];

    /* Any other facts, or NULL. */
    void (*holds)(void);
} taught;

#define DECLARE_TAUGHT(name) extern const taught name##_taught;
FOR_EACH_LESSON(DECLARE_TAUGHT)

#endif
