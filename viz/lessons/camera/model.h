/* What the figures and the challenges share. */
#ifndef LESSONS_CAMERA_MODEL_H
#define LESSONS_CAMERA_MODEL_H

#include "lesson.h"
#include "stage/cards.h"
#include "stage/plan.h"

enum {
    CARDS = 3,
    FLOOR_HALF_SIDE = 3
};

static const float floor_y = -1.2f, floor_z = -4, post_height = 2;
static const prj_vec3 feet[] = {{-1.5f, -1.2f, -3.5f}, {1.5f, -1.2f, -4}, {-1, -1.2f, -6}}; /* posts, then flag */

enum {
    TURNED_WITH_THE_WORLD = 1,
    SLIDE_FOR_EYE,
    SLIDE_NOT_TURNED
};

enum {
    READING_ORDER = 1,
    VIEW_BEFORE_MODEL,
    PROJECTION_NOT_LAST,
    EYE_NOT_TURNED,
    SIGN_FORGOTTEN,
    TRANSPOSED
};

static inline prj_lens course_lens(void)
{
    return prj_lens_horizontal(prj_radians(64), VIEWPORT_ASPECT, 0.1f, 40);
}

static inline scene bare_floor(void)
{
    scene world = scene_empty();
    prj_mat4 *placing = &scene_add_floor(&world, FLOOR_HALF_SIDE)->world_from_model;
    *placing = prj_mat4_multiply(prj_mat4_translation((prj_vec3){0, floor_y, floor_z}), *placing);
    return world;
}

static inline prj_vec3 eye_of(const double *v)
{
    return (prj_vec3){(float)v[EYE_X], 0, (float)v[EYE_Z]};
}

static inline prj_vec3 target_of(const double *v)
{
    return (prj_vec3){(float)v[TARGET_X], (float)v[TARGET_Y], (float)v[TARGET_Z]};
}

static inline prj_mat4 turn_left(double degrees)
{
    return prj_mat4_rotation(WORLD_UP, prj_radians((float)degrees));
}

/* By a matrix that only turns and slides. */
static inline prj_vec3 carried(prj_mat4 matrix, prj_vec3 p)
{
    const prj_vec4 q = prj_mat4_transform(matrix, (prj_vec4){p.x, p.y, p.z, 1});
    return (prj_vec3){q.x, q.y, q.z};
}

static inline prj_pose pose_of(const double *x_z_turn)
{
    return (prj_pose){.eye = {(float)x_z_turn[0], 0, (float)x_z_turn[1]},
                      .forward = carried(turn_left(x_z_turn[2]), (prj_vec3){0, 0, -1}),
                      .up = WORLD_UP};
}

/* ---- Cards. P, V and M are numbered 0, 1 and 2, which is their right order */

#define CARD_VIEWPORT ((prj_viewport){0, 0, 480, 480})

/* One decimal shows every entry of its matrix exactly. */
static inline prj_lens card_lens(void)
{
    return prj_lens_focal(3, 4, 4, 1, 11);
}

static inline prj_vec3 mark_foot(const double *v)
{
    return (prj_vec3){(float)v[MARK_X], floor_y, -5};
}

/* The matrix on the challenge's card A, B or C. */
static inline int dealt_matrix(const double *v, int card)
{
    static const int shuffles[][CARDS] = {{0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    return shuffles[(int)v[DEAL]][card];
}

/* The entry at the end of the first row: the same in every API. */
static inline double slide_across(const prj_camera *camera)
{
    return camera->view_from_world.m[12];
}

#endif
