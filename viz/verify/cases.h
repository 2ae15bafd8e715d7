/* The scenes that verify draws. */
#ifndef VIZ_VERIFY_CASES_H
#define VIZ_VERIFY_CASES_H

#include "plan.h"

typedef struct verify_case {
    const char *name, *summary;
    scene_plan (*plan)(void); /* with its own view */
    prj_vec3 focus;           /* random cameras look at about here */
    float distance;           /* from about so far */
} verify_case;

extern const verify_case verify_cases[];
extern const int verify_case_count;

#endif
