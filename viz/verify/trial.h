/* Draws the views of a scene on both sides, and compares them. */
#ifndef VIZ_VERIFY_TRIAL_H
#define VIZ_VERIFY_TRIAL_H

#include "compare.h"
#include "opengl.h"
#include "views.h"

typedef struct trial_setting {
    const gl_driver *driver;
    mistake fault;
    int views, seed;
} trial_setting;

typedef struct view_result {
    int number;
    camera_plan viewer;
    prj_status refusal;       /* by libproj, of a valid plan */
    const char *wrong_matrix; /* or NULL */
    figures found;
    uint32_t ours[VIEW_PIXELS], theirs[VIEW_PIXELS];
    float excess[VIEW_PIXELS]; /* each pixel's difference, divided by what is allowed there */
} view_result;

typedef struct case_result {
    const verify_case *which;
    figures worst;
    int simplified_views; /* for want of clip control */
    view_result shown;    /* the first view that disagrees, or else the scene's own */
} case_result;

/* The renderer keeps records, and has the views' size. False if OpenGL reports an error. */
bool try_case(const verify_case *which, trial_setting setting, gl_renderer *renderer, case_result *result,
              GError **error);

#endif
