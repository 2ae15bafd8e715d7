/* What the figures and the challenges share. */
#ifndef LESSONS_CAMERA_MODEL_H
#define LESSONS_CAMERA_MODEL_H

#include "lesson.h"
#include "stage/cards.h"
#include "stage/view.h"

enum {
    POSTS = 3, /* the mark stands in the third's place, but for the photograph */
    CARDS = 3,
    FLOOR_HALF_SIDE = 3
};

static const float floor_y = -1.2f, floor_z = -4.5f, post_height = 2;
static const prj_vec3 feet[POSTS] = {{-1.5f, -1.2f, -3.5f}, {1.5f, -1.2f, -4}, {0, -1.2f, -6}};

static inline prj_lens course_lens(void)
{
    return prj_lens_horizontal(prj_radians(64), VIEWPORT_ASPECT, 0.5f, 30);
}

static inline prj_vec3 top_of(int post)
{
    return prj_add(feet[post], prj_scale(WORLD_UP, post_height));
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

static inline prj_vec4 applied(prj_mat4 matrix, prj_vec3 p)
{
    return prj_mat4_transform(matrix, (prj_vec4){p.x, p.y, p.z, 1});
}

static inline prj_pose pose_of(const double *x_z_turn)
{
    const prj_vec4 ahead = applied(turn_left(x_z_turn[2]), (prj_vec3){0, 0, -1});
    return (prj_pose){
        .eye = {(float)x_z_turn[0], 0, (float)x_z_turn[1]}, .forward = {ahead.x, 0, ahead.z}, .up = WORLD_UP};
}

typedef struct hand {
    prj_mat4 cards[CARDS]; /* P, V and M */
    int order[CARDS];      /* from the left */
} hand;

static inline prj_vec3 mark_foot(const double *v)
{
    return (prj_vec3){(float)v[MARK_X], floor_y, -5};
}

static inline hand deal(const double *v, const prj_camera *camera)
{
    const prj_mat4 model = prj_mat4_multiply(prj_mat4_translation(scene_handed(camera->convention, mark_foot(v))),
                                             prj_mat4_scaling((prj_vec3){post_height, post_height, post_height}));
    hand h = {.cards = {camera->clip_from_view, camera->view_from_world, model}};
    order_cards(v + CARD_P, CARDS, h.order);
    return h;
}

/* Where the cards, in their present order, send a corner of the mark. NaN behind the eye. */
static inline point through_cards(const hand *h, const prj_camera *camera, int corner)
{
    prj_vec4 p = {mark_outline[corner].x, mark_outline[corner].y, 0, 1};
    for (int i = CARDS - 1; i >= 0; i--)
        p = prj_mat4_transform(h->cards[h->order[i]], p);
    prj_vec3 ndc;
    if (prj_ndc_from_clip(p, &ndc) != PRJ_OK)
        return pt(NAN, NAN);
    const prj_vec3 window = prj_window_from_ndc(camera, ndc);
    return pt(window.x, window.y);
}

#endif
