/* A picture in plain numbers, which is all that the two sides share. Each makes its own cameras and matrices from it.
 * Positions are in the scene's right-handed world, as in render/scene.h, and angles are in degrees. */
#ifndef VIZ_VERIFY_PLAN_H
#define VIZ_VERIFY_PLAN_H

#include "render/scene.h"

enum {
    VIEW_WIDTH = 640,
    VIEW_HEIGHT = 400,
    VIEW_PIXELS = VIEW_WIDTH * VIEW_HEIGHT,
    PLAN_MAX_OBJECTS = 8,
    SHADOW_MAP_SIZE = 1024
};

#define PLAN_BACKGROUND 0xFFFBFAF7u
#define SLIDE_OPACITY 0.875f
#define SHADOW_BIAS 0.05f
#define WIRE_RADIUS 0.015f

typedef enum lens_shape {
    LENS_ANGLE,    /* `degrees` from bottom to top, and `aspect` */
    LENS_SIDES,    /* perspective, with `sides` on the near plane */
    LENS_BOX,      /* orthographic, with `sides` */
    LENS_CUBE_FACE /* one `face` of a cube map about the eye, which leaves target and up no part */
} lens_shape;

typedef struct lens_sides {
    float left, right, bottom, top;
} lens_sides;

typedef struct lens_plan {
    lens_shape shape;
    float degrees, aspect;
    lens_sides sides;
    prj_cube_face face;
    float near_depth, far_depth;
} lens_plan;

typedef struct camera_plan {
    prj_convention convention;
    prj_vec3 eye, target, up;
    lens_plan lens;
    int pose_way, lens_way; /* how libproj is told all this: rows of the tables in ways.h */
} camera_plan;

typedef struct projector_plan {
    bool on;
    camera_plan camera;
    bool v_up; /* the slide's v = 0 is at the bottom */
    bool unfaced, shadows;
    float min_facing; /* of a decal */
    float wire_depth; /* if above 0, twelve rods show the frustum as far as this */
} projector_plan;

typedef enum uv_wrap {
    WRAP_NONE, /* the mesh's own u and v */
    WRAP_PLANAR,
    WRAP_CYLINDRICAL,
    WRAP_SPHERICAL
} uv_wrap;

typedef struct object_plan {
    scene_object look;              /* its matrix stays zero */
    prj_vec3 scale, axis, position; /* scaled, then turned about the axis, then moved */
    float degrees;
    uv_wrap wrap;
    projector_plan stamp; /* if on, only this projector's decal on the object is drawn. The mesh must have flat faces */
} object_plan;

typedef struct scene_plan {
    camera_plan viewer;
    projector_plan projector;
    object_plan objects[PLAN_MAX_OBJECTS];
    int object_count;
    bool sky;
    bool by_matrices; /* on libproj's side, as in a scene */
} scene_plan;

#endif
