/* libproj's side: a plan, built with the library's calls, for the software pipeline to draw. */
#ifndef VIZ_VERIFY_SUBJECT_H
#define VIZ_VERIFY_SUBJECT_H

#include "plan.h"
#include "render/render.h"

typedef struct subject {
    scene world;
    prj_camera camera;
    prj_status refusal; /* every plan is valid, so anything but PRJ_OK is libproj's fault. The scene is then empty */
    mesh_vertex *vertices[PLAN_MAX_OBJECTS]; /* of the objects that are cut or wrapped */
    uint32_t *sources[PLAN_MAX_OBJECTS];     /* of the decals */
} subject;

subject subject_new(const scene_plan *plan);
void subject_free(subject *built);

/* A decal's records name the triangles that it was cut from. */
void subject_draw(const subject *built, render_target target);

#endif
