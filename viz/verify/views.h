/* Any number of views of each scene, and the random cameras that they are made with. */
#ifndef VIZ_VERIFY_VIEWS_H
#define VIZ_VERIFY_VIEWS_H

#include "cases.h"
#include "driver.h"

typedef struct verify_view {
    scene_plan plan;
    bool simplified; /* a convention was changed for want of clip control */
} verify_view;

/* View 0 is the scene's own. The others have a random viewer, and build every camera in a random way. They depend only
 * on the case, the seed and the number; any 32 in a row have all 32 conventions, and any six all faces of a cube. */
verify_view view_of_case(const verify_case *which, int number, guint32 seed, const gl_driver *driver);

/* A few units from the origin, in the convention that the number's low five bits give. */
camera_plan random_camera(GRand *random, int number);

float drawn_between(GRand *random, double low, double high);
prj_vec3 drawn_near(GRand *random, prj_vec3 v, double reach);

#endif
