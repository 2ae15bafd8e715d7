/* What there is to draw. A scene is a plain value: copy it and change any field. It owns no memory.
 *
 * Scenes are right-handed, with y up. A left-handed camera, be it the viewer or the projector, lives in the same world
 * with z negated, and so sees the same picture if its pose has z negated too. scene_camera_init does that. */
#ifndef VIZ_RENDER_SCENE_H
#define VIZ_RENDER_SCENE_H

#include "mesh.h"
#include "mistakes.h"
#include "texture.h"

/* Soft enough for a light page, a dark page and coloured overlays. */
#define TINT_FLOOR 0xFFC4C6C8u
#define TINT_STONE 0xFFB4B0A8u
#define TINT_SLATE 0xFF9CABBCu
#define TINT_SAGE 0xFFA3B8A6u
#define TINT_CLAY 0xFFCBA897u
#define TINT_WIRE 0xFF80858Cu

typedef enum surface_paint {
    PAINT_TINT,
    PAINT_CHEQUER,  /* the tint, one square per unit of uv, averaged over each pixel so that it cannot shimmer */
    PAINT_STRIPES,  /* the tint, from dark to full once per unit of u */
    PAINT_TEXTURE,  /* the texture alone */
    PAINT_MIRROR,   /* the sky, looked up along the reflected ray */
    PAINT_SKY,      /* the sky, looked up along the eye's ray: a skybox that is a real box */
    PAINT_SKY_LIGHT /* the sky, looked up along the normal */
} surface_paint;

typedef enum texture_filter {
    FILTER_BILINEAR,
    FILTER_NEAREST
} texture_filter;

typedef struct scene_object {
    mesh mesh;
    prj_mat4 world_from_model; /* affine */
    surface_paint paint;
    uint32_t tint;
    texture texture;
    texture_filter filter;
    prj_vec2 uv_scale; /* multiplies the mesh's uv: the number of squares or stripes */
    bool two_sided;    /* back faces are drawn, not culled */
    bool unshaded;     /* no directional shading */
    bool overlay;      /* takes no slide and casts no shadow */
    float dot_size;    /* if above 0, each vertex is a square dot of so many pixels, placed by the screen formula */
} scene_object;

typedef struct scene_projector {
    bool on;
    prj_camera camera; /* its viewport does not matter */
    texture slide;
    prj_v_direction v; /* textures are stored top row first, so PRJ_V_DOWN is upright */
    float opacity;     /* of the slide over the surface, 0..1 */
    bool behind_test;  /* without it only u and v are tested, as in MISTAKE_BACK_PROJECTION */
    bool facing_test;
    bool shadow_test;
    int shadow_size;            /* texels a side; kept within 1..RENDER_MAX_SIZE */
    float shadow_bias;          /* world units of depth */
    float shadow_slope_bias;    /* more of it, times the tangent of the angle between normal and ray */
    float shadow_normal_offset; /* lifts the point that is tested along its normal, times the sine of that angle */
} scene_projector;

typedef enum sky_order {
    SKY_NONE,
    SKY_LAST, /* at the far plane's depth, so only where nothing else is */
    SKY_FIRST /* everywhere, with no depth test */
} sky_order;

enum {
    SCENE_MAX_OBJECTS = 64
};

typedef struct scene {
    scene_projector projector;
    scene_object objects[SCENE_MAX_OBJECTS]; /* in drawing order: at equal depth the first stays */
    int object_count;
    sky_order sky;
    uint32_t background;
    int depth_bits; /* 1..24, or 0 for a float buffer */
    mistake fault;
    bool by_matrices; /* use the camera's, slide's and sky's matrices, as a shader would, and not the per-point calls */

    /* A good view of the scene, for a picture of SCENE_ASPECT. The renderer does not read these. */
    prj_convention convention;
    prj_pose pose;
    prj_lens lens;
} scene;

#define SCENE_ASPECT 1.6f

/* No objects, a light background, and a view of the origin. */
scene scene_empty(void);

/* Each adds an object and returns it for further changes. To exceed SCENE_MAX_OBJECTS is a bug, and aborts. */
scene_object *scene_add(scene *world, mesh shape, prj_mat4 world_from_model, uint32_t tint);
scene_object *scene_add_floor(scene *world, float half_side); /* at y = 0, with squares of one unit */
scene_object *scene_add_box(scene *world, prj_vec3 centre, prj_vec3 half_size, uint32_t tint);
scene_object *scene_add_sphere(scene *world, prj_vec3 centre, float radius, uint32_t tint);
scene_object *scene_add_post(scene *world, prj_vec3 foot, float height, uint32_t tint);
scene_object *scene_add_mark(scene *world, prj_vec3 foot, float height);
scene_object *scene_add_rod(scene *world, prj_vec3 from, prj_vec3 to, float radius, uint32_t tint); /* an overlay */

/* A two-sided rectangle that faces +z, then is turned by `turn` radians about y. */
scene_object *scene_add_wall(scene *world, prj_vec3 centre, prj_vec2 half_size, float turn, uint32_t tint);

/* Twelve rods along a camera's frustum, from its near plane to a finite depth. */
void scene_add_frustum(scene *world, const prj_camera *camera, float to_depth, float radius);

/* What prj_cut_decal leaves of an object, in the scene's world. Both arrays are the caller's to free. */
typedef struct scene_decal {
    mesh_vertex *vertices;
    size_t count;
    uint32_t *sources; /* for each triangle, the object's triangle that it was cut from */
} scene_decal;

PRJ_MUST_CHECK prj_status scene_cut_decal(const scene_object *object, const prj_camera *projector, prj_v_direction v,
                                          float min_facing, scene_decal *decal);

/* Cuts a decal, lifts it a little towards the projector, and adds it with the slide as its texture. Returns the new
 * object's vertices, to free after the last render; NULL if nothing was cut. */
mesh_vertex *scene_add_decal(scene *world, int object, const prj_camera *projector, float min_facing);

/* Turns the projector on, with the upright slide, the behind and facing tests, and no shadows. */
void scene_set_projector(scene *world, const prj_camera *camera);

/* prj_camera_init for a pose given in the scene's right-handed world, whatever the convention. */
PRJ_MUST_CHECK prj_status scene_camera_init(prj_camera *camera, prj_convention convention, prj_pose pose, prj_lens lens,
                                            float width, float height);

/* A point or a direction from the scene's world to a convention's, or back. */
static inline prj_vec3 scene_handed(prj_convention convention, prj_vec3 v)
{
    return (prj_vec3){v.x, v.y, v.z * (convention.left_handed ? -1.0f : 1.0f)};
}

/* The same for a pose, and as a matrix. */
prj_pose scene_handed_pose(prj_convention convention, prj_pose pose);
prj_mat4 scene_handed_matrix(prj_convention convention);

/* The way that a camera's ray runs through a point, both in the scene's world. It has no set length. */
static inline prj_vec3 scene_ray_through(const prj_camera *camera, prj_vec3 position)
{
    return camera->lens.perspective ? prj_sub(position, scene_handed(camera->convention, camera->pose.eye))
                                    : scene_handed(camera->convention, camera->pose.forward);
}

#endif
