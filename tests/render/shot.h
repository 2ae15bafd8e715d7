/* A small rendered picture, with its records. */
#ifndef TESTS_RENDER_SHOT_H
#define TESTS_RENDER_SHOT_H

#include "render/render.h"
#include "render/scenes.h"
#include "suites.h"
#include "verify/plan.h"

#include <glib.h>

/* Wider than one batch of fragments, and odd so that a pixel lies at the very centre. */
enum {
    WIDTH = 301,
    HEIGHT = 101,
    PIXELS = WIDTH * HEIGHT,
    CENTRE = PIXELS / 2
};

typedef struct shot {
    uint32_t pixels[PIXELS];
    pixel_record records[PIXELS];
    size_t sky_pixels;
} shot;

/* Through the scene's own pose, lens and convention. Free with g_free. */
shot *shoot(const scene *world);

/* One of verify's scenes, with its own view. The scene has no wire frustum, and its meshes are never freed. */
scene_plan plan_named(const char *name);
scene scene_named(const char *name);

prj_camera own_camera(const scene *world);
prj_convention numbered_convention(unsigned number);
prj_pose upright(prj_vec3 eye, prj_vec3 target);
int count_object(const shot *picture, int object);

/* The largest difference of any channel. */
int colour_distance(uint32_t a, uint32_t b);

#endif
